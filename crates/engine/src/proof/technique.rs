use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::grid::{Level, UnknownName};
use crate::rules::{Kind, Rules};
use crate::words::Phrase;

struct Row {
    id: &'static str,
    name: &'static str,
    level: Level,
    weight: u32,
}

macro_rules! catalogue {
    ($($variant:ident $(= $number:literal)?, $id:literal, $name:literal, $level:ident, $weight:literal;)*) => {
        /// A named way to make progress. Techniques compare in the order in which they are
        /// tried, easiest first, and parse from and display as their ids.
        ///
        /// ```
        /// use nonet_engine::grid::Level;
        /// use nonet_engine::proof::Technique;
        ///
        /// let technique: Technique = "x-wing".parse()?;
        /// assert_eq!((technique.name(), technique.level()), ("X-Wing", Level::Expert));
        /// # Ok::<(), nonet_engine::grid::UnknownName>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(into = "&str", try_from = "String")]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($name, ": `", $id, "`.")] $variant $(= $number)?,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            const fn row(self) -> &'static Row {
                match self {
                    $(Self::$variant => {
                        &Row { id: $id, name: $name, level: Level::$level, weight: $weight }
                    })*
                }
            }
        }
    };
}

// Where one technique includes another, the narrower comes first, so that each gets its turn.
// A released technique keeps its number, which programs can get by a cast.
catalogue! {
    FullHouse, "full-house", "Full House", Beginner, 1;
    LastInCage = 63, "last-in-cage", "Last Cell of a Cage", Beginner, 1;
    LastOfClue = 72, "last-of-clue", "Last Cell of a Clue", Beginner, 1;
    HiddenSingle = 1, "hidden-single", "Hidden Single", Beginner, 2;
    RuleOf45 = 64, "rule-of-45", "Rule of 45", Easy, 4;
    NakedSingle = 2, "naked-single", "Naked Single", Medium, 5;
    CageCombinations = 65, "cage-combinations", "Cage Combinations", Medium, 7;
    AntiKnight = 73, "knights-move", "Knight's Move", Medium, 8;
    AntiKing, "kings-move", "King's Move", Medium, 8;
    NonConsecutive, "non-consecutive", "Non-Consecutive Neighbours", Medium, 8;
    KropkiDot, "kropki-dot", "Kropki Dot", Medium, 8;
    XvSum, "xv-sum", "XV Sum", Medium, 8;
    GreaterThan, "greater-than", "Greater Than", Medium, 8;
    ParityCount, "parity-count", "Parity Count", Medium, 8;
    Thermometer, "thermometer", "Thermometer", Medium, 8;
    ArrowSum, "arrow-sum", "Arrow Sum", Medium, 8;
    Whispers, "whispers", "German Whispers", Medium, 8;
    Renban, "renban", "Renban Line", Medium, 8;
    Sandwich, "sandwich", "Sandwich Sum", Medium, 8;
    LittleKiller, "little-killer", "Little Killer Sum", Medium, 8;
    Palindrome, "palindrome", "Palindrome", Medium, 8;
    BetweenLine, "between-line", "Between Line", Medium, 8;
    RegionSum, "region-sum", "Region Sum Line", Medium, 8;
    Quadruple, "quadruple", "Quadruple", Medium, 8;
    Clones, "clones", "Clones", Medium, 8;
    MinMax, "min-max", "Minimum and Maximum", Medium, 8;
    SharedPartner, "shared-partner", "Shared Partner", Medium, 9;
    Pointing = 3, "pointing", "Pointing Candidates", Medium, 10;
    Claiming, "claiming", "Claiming Candidates", Medium, 12;
    CageDigit = 66, "cage-digit", "Digit a Cage Must Hold", Medium, 14;
    Crossover, "crossover", "Crossover", Medium, 16;
    NakedPair = 5, "naked-pair", "Naked Pair", Hard, 20;
    HiddenPair, "hidden-pair", "Hidden Pair", Hard, 24;
    Leftovers = 68, "law-of-leftovers", "Law of Leftovers", Hard, 25;
    SplitCage, "split-cage", "Split Cage", Hard, 26;
    InniesOuties, "innies-outies", "Innies and Outies", Hard, 28;
    NakedTriple = 7, "naked-triple", "Naked Triple", Hard, 30;
    HiddenTriple, "hidden-triple", "Hidden Triple", Hard, 36;
    NakedQuad, "naked-quad", "Naked Quad", Hard, 44;
    HiddenQuad, "hidden-quad", "Hidden Quad", Hard, 50;
    InnieOutieDifference = 71, "innie-outie-difference", "Innie-Outie Difference", Expert, 55;
    XWing = 11, "x-wing", "X-Wing", Expert, 60;
    RemotePair, "remote-pair", "Remote Pair", Expert, 62;
    Skyscraper, "skyscraper", "Skyscraper", Expert, 64;
    TwoStringKite, "two-string-kite", "Two-String Kite", Expert, 66;
    TurbotFish, "turbot-fish", "Turbot Fish", Expert, 68;
    EmptyRectangle, "empty-rectangle", "Empty Rectangle", Expert, 70;
    Swordfish, "swordfish", "Swordfish", Expert, 74;
    XyWing, "xy-wing", "XY-Wing", Expert, 78;
    XyzWing, "xyz-wing", "XYZ-Wing", Expert, 82;
    WWing, "w-wing", "W-Wing", Expert, 84;
    UniqueRectangle, "unique-rectangle", "Unique Rectangle", Expert, 86;
    AvoidableRectangle, "avoidable-rectangle", "Avoidable Rectangle", Expert, 88;
    HiddenRectangle, "hidden-rectangle", "Hidden Rectangle", Expert, 90;
    Bug, "bug", "Bivalue Universal Grave", Expert, 92;
    UniqueLoop, "unique-loop", "Unique Loop", Expert, 96;
    FinnedXWing, "finned-x-wing", "Finned X-Wing", Expert, 100;
    SimpleColouring, "simple-colouring", "Simple Colouring", Expert, 105;
    Jellyfish, "jellyfish", "Jellyfish", Expert, 110;
    FinnedSwordfish, "finned-swordfish", "Finned Swordfish", Expert, 120;
    MultiColouring, "multi-colouring", "Multi-Colouring", Expert, 130;
    FinnedJellyfish, "finned-jellyfish", "Finned Jellyfish", Expert, 140;
    XChain, "x-chain", "X-Chain", Extreme, 160;
    WxyzWing, "wxyz-wing", "WXYZ-Wing", Extreme, 170;
    XyChain, "xy-chain", "XY-Chain", Extreme, 180;
    SueDeCoq, "sue-de-coq", "Sue de Coq", Extreme, 190;
    Medusa, "medusa", "3D Medusa", Extreme, 200;
    Aic, "aic", "Alternating Inference Chain", Extreme, 220;
    FrankenFish, "franken-fish", "Franken Fish", Extreme, 230;
    GroupedAic, "grouped-aic", "Grouped Chain", Extreme, 240;
    Fireworks = 54, "fireworks", "Fireworks", Extreme, 250;
    AlsXz = 40, "als-xz", "ALS-XZ", Extreme, 260;
    AhsXzDouble, "ahs-xz-double", "Doubly Linked AHS-XZ", Extreme, 270;
    AhsXz, "ahs-xz", "AHS-XZ", Extreme, 280;
    AlignedExclusion, "aligned-exclusion", "Aligned Exclusion", Extreme, 290;
    AlsXyWing, "als-xy-wing", "ALS-XY-Wing", Extreme, 300;
    DeathBlossom, "death-blossom", "Death Blossom", Extreme, 320;
    AlsChain, "als-chain", "ALS Chain", Extreme, 340;
    AlsAic, "als-aic", "Chain with ALS Nodes", Extreme, 360;
    MutantFish, "mutant-fish", "Mutant Fish", Extreme, 380;
    Template, "template", "Pattern Overlay", Extreme, 400;
    Tridagon = 55, "tridagon", "Tridagon", Extreme, 410;
    TridagonChain, "tridagon-chain", "Tridagon Chain", Extreme, 415;
    Nishio = 50, "nishio", "Nishio", Extreme, 420;
    ForcingChain, "forcing-chain", "Forcing Chains", Extreme, 460;
    ForcingNet, "forcing-net", "Forcing Net", Extreme, 600;
    SkLoop = 57, "sk-loop", "SK Loop", Extreme, 640;
    DoubleExocet, "double-exocet", "Double Exocet", Extreme, 660;
    JuniorExocet, "junior-exocet", "Junior Exocet", Extreme, 680;
    Msls, "msls", "Multi-Sector Locked Set", Extreme, 700;
    SubsetForcingNet, "subset-forcing-net", "Forcing Net with Subsets", Extreme, 800;
    TridagonForcingNet, "tridagon-forcing-net", "Tridagon Forcing Net", Extreme, 900;
    NestedForcingNet = 53, "nested-forcing-net", "Nested Forcing Net", Extreme, 1500;
}

impl Technique {
    /// The stable, lower-case id.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    /// The name that players know it by.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Its name, to say in any language.
    #[doc(hidden)]
    pub fn phrase(self) -> Phrase {
        Phrase::of_family("technique", self.id())
    }

    /// The lowest level that uses it. A hidden single is beginner in a box but easy in a line,
    /// which [`Step::level`](super::Step::level) tells apart.
    pub const fn level(self) -> Level {
        self.row().level
    }

    /// What one use adds to a puzzle's effort. Later techniques weigh no less.
    pub const fn weight(self) -> u32 {
        self.row().weight
    }

    /// Whether the first release had it.
    pub(crate) const fn is_original(self) -> bool {
        self as usize <= Self::NestedForcingNet as usize
    }

    /// The kind of variant that it is taught on, if it is of no use in a classic.
    pub const fn variant(self) -> Option<Kind> {
        match self {
            Self::LastInCage
            | Self::RuleOf45
            | Self::CageCombinations
            | Self::CageDigit
            | Self::SplitCage
            | Self::InniesOuties
            | Self::InnieOutieDifference => Some(Kind::Killer),
            Self::Leftovers => Some(Kind::Jigsaw),
            Self::Crossover => Some(Kind::Diagonal),
            Self::LastOfClue => Some(Kind::Arrow),
            Self::SharedPartner => Some(Kind::Kropki),
            _ => self.clue_kind(),
        }
    }

    /// The kind of modern variant whose rule it applies, and nothing more. Each has one technique.
    pub(crate) const fn clue_kind(self) -> Option<Kind> {
        Some(match self {
            Self::AntiKnight => Kind::AntiKnight,
            Self::AntiKing => Kind::AntiKing,
            Self::NonConsecutive => Kind::NonConsecutive,
            Self::KropkiDot => Kind::Kropki,
            Self::XvSum => Kind::Xv,
            Self::GreaterThan => Kind::GreaterThan,
            Self::ParityCount => Kind::OddEven,
            Self::Thermometer => Kind::Thermo,
            Self::ArrowSum => Kind::Arrow,
            Self::Whispers => Kind::Whispers,
            Self::Renban => Kind::Renban,
            Self::Sandwich => Kind::Sandwich,
            Self::LittleKiller => Kind::LittleKiller,
            Self::Palindrome => Kind::Palindrome,
            Self::BetweenLine => Kind::Between,
            Self::RegionSum => Kind::RegionSum,
            Self::Quadruple => Kind::Quadruple,
            Self::Clones => Kind::Clones,
            Self::MinMax => Kind::MinMax,
            _ => return None,
        })
    }

    /// Whether it could have a step under `rules`.
    pub(crate) fn suits(self, rules: &Rules) -> bool {
        match self.variant() {
            None => true,
            Some(_) if self == Self::Crossover => !rules.is_classic(),
            Some(_) if self == Self::LastOfClue => rules.groups().iter().any(|it| !it.is_cage()),
            Some(_) if self == Self::SharedPartner => rules.mix().is_modern(),
            Some(Kind::Jigsaw) => !rules.geometry().has_boxes(),
            Some(kind) => rules.mix().has(kind),
        }
    }

    /// Whether it applies only to a puzzle known to have one solution.
    pub const fn needs_uniqueness(self) -> bool {
        matches!(
            self,
            Self::UniqueRectangle
                | Self::AvoidableRectangle
                | Self::HiddenRectangle
                | Self::Bug
                | Self::UniqueLoop
        )
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.weight(), *self as usize).cmp(&(other.weight(), *other as usize))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(id: &str) -> Result<Self, UnknownName> {
        UnknownName::find(id, Self::ALL.iter().copied(), Self::id)
    }
}

impl From<Technique> for &str {
    fn from(technique: Technique) -> Self {
        technique.id()
    }
}

impl TryFrom<String> for Technique {
    type Error = UnknownName;

    fn try_from(id: String) -> Result<Self, UnknownName> {
        id.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_techniques_weigh_more_and_are_never_of_a_lower_level() {
        for pair in Technique::ALL.windows(2) {
            // A last cell is as plain in a cage as in a house, and one clue's rule is like another's.
            let is_level =
                pair[1].weight() == 1 || pair[0].clue_kind().and(pair[1].clue_kind()).is_some();
            let least = pair[0].weight() + u32::from(!is_level);
            assert!(least <= pair[1].weight() && pair[0].level() <= pair[1].level());
        }
    }

    #[test]
    fn a_released_technique_keeps_its_number() {
        let numbers = Technique::ALL.iter().filter(|it| it.is_original()).map(|&it| it as usize);
        assert!(numbers.eq(0..54) && Technique::ALL.is_sorted());
    }

    #[test]
    fn a_technique_is_stored_as_its_id() {
        for &technique in Technique::ALL {
            let json = serde_json::to_string(&technique).unwrap();
            assert_eq!(json, format!("\"{technique}\""));
            assert_eq!(serde_json::from_str::<Technique>(&json).unwrap(), technique);
        }
    }
}
