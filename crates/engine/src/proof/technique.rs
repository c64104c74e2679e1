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
    scope: Scope,
    builds_on: Option<Technique>,
}

/// The puzzles that a technique is for.
#[derive(Clone, Copy)]
enum Scope {
    Any,
    /// Those known to have one solution.
    Unique,
    /// Variants, and this kind above all.
    TaughtOn(Kind),
    /// This kind of modern variant, whose rule it applies, and nothing more.
    RuleOf(Kind),
}

macro_rules! catalogue {
    (@earlier) => { None };
    (@earlier $earlier:ident) => { Some(Technique::$earlier) };
    ($(
        $variant:ident $(= $number:literal)?, $id:literal, $name:literal, $level:ident, $weight:literal,
        $scope:ident $(($kind:ident))? $(, after $earlier:ident)?;
    )*) => {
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
                    $(Self::$variant => const {
                        &Row {
                            id: $id,
                            name: $name,
                            level: Level::$level,
                            weight: $weight,
                            scope: Scope::$scope $((Kind::$kind))?,
                            builds_on: catalogue!(@earlier $($earlier)?),
                        }
                    },)*
                }
            }
        }
    };
}

// A row has the id, the name, the level, the weight, the scope, and the technique to learn first.
// Where one technique includes another, the narrower comes first, so that each gets its turn.
// A released technique keeps its number, which programs can get by a cast.
catalogue! {
    FullHouse, "full-house", "Full House", Beginner, 1, Any;
    LastInCage = 63, "last-in-cage", "Last Cell of a Cage", Beginner, 1, TaughtOn(Killer), after FullHouse;
    LastOfClue = 72, "last-of-clue", "Last Cell of a Clue", Beginner, 1, TaughtOn(Arrow), after FullHouse;
    HiddenSingle = 1, "hidden-single", "Hidden Single", Beginner, 2, Any, after FullHouse;
    RuleOf45 = 64, "rule-of-45", "Rule of 45", Easy, 4, TaughtOn(Killer), after LastInCage;
    NakedSingle = 2, "naked-single", "Naked Single", Medium, 5, Any, after HiddenSingle;
    CageCombinations = 65, "cage-combinations", "Cage Combinations", Medium, 7, TaughtOn(Killer), after LastInCage;
    AntiKnight = 73, "knights-move", "Knight's Move", Medium, 8, RuleOf(AntiKnight), after Pointing;
    AntiKing, "kings-move", "King's Move", Medium, 8, RuleOf(AntiKing), after Pointing;
    NonConsecutive, "non-consecutive", "Non-Consecutive Neighbours", Medium, 8, RuleOf(NonConsecutive), after KropkiDot;
    KropkiDot, "kropki-dot", "Kropki Dot", Medium, 8, RuleOf(Kropki), after NakedSingle;
    XvSum, "xv-sum", "XV Sum", Medium, 8, RuleOf(Xv), after KropkiDot;
    GreaterThan, "greater-than", "Greater Than", Medium, 8, RuleOf(GreaterThan), after NakedSingle;
    ParityCount, "parity-count", "Parity Count", Medium, 8, RuleOf(OddEven), after NakedSingle;
    Thermometer, "thermometer", "Thermometer", Medium, 8, RuleOf(Thermo), after GreaterThan;
    ArrowSum, "arrow-sum", "Arrow Sum", Medium, 8, RuleOf(Arrow), after LastOfClue;
    Whispers, "whispers", "German Whispers", Medium, 8, RuleOf(Whispers), after KropkiDot;
    Renban, "renban", "Renban Line", Medium, 8, RuleOf(Renban), after KropkiDot;
    Sandwich, "sandwich", "Sandwich Sum", Medium, 8, RuleOf(Sandwich), after ArrowSum;
    LittleKiller, "little-killer", "Little Killer Sum", Medium, 8, RuleOf(LittleKiller), after ArrowSum;
    Palindrome, "palindrome", "Palindrome", Medium, 8, RuleOf(Palindrome), after NakedSingle;
    BetweenLine, "between-line", "Between Line", Medium, 8, RuleOf(Between), after Thermometer;
    RegionSum, "region-sum", "Region Sum Line", Medium, 8, RuleOf(RegionSum), after ArrowSum;
    Quadruple, "quadruple", "Quadruple", Medium, 8, RuleOf(Quadruple), after NakedSingle;
    Clones, "clones", "Clones", Medium, 8, RuleOf(Clones), after Palindrome;
    MinMax, "min-max", "Minimum and Maximum", Medium, 8, RuleOf(MinMax), after GreaterThan;
    SharedPartner, "shared-partner", "Shared Partner", Medium, 9, TaughtOn(Kropki), after KropkiDot;
    Pointing = 3, "pointing", "Pointing Candidates", Medium, 10, Any, after HiddenSingle;
    Claiming, "claiming", "Claiming Candidates", Medium, 12, Any, after Pointing;
    CageDigit = 66, "cage-digit", "Digit a Cage Must Hold", Medium, 14, TaughtOn(Killer), after CageCombinations;
    Crossover, "crossover", "Crossover", Medium, 16, TaughtOn(Diagonal), after Pointing;
    NakedPair = 5, "naked-pair", "Naked Pair", Hard, 20, Any, after NakedSingle;
    HiddenPair, "hidden-pair", "Hidden Pair", Hard, 24, Any, after NakedPair;
    Leftovers = 68, "law-of-leftovers", "Law of Leftovers", Hard, 25, TaughtOn(Jigsaw), after Pointing;
    SplitCage, "split-cage", "Split Cage", Hard, 26, TaughtOn(Killer), after RuleOf45;
    InniesOuties, "innies-outies", "Innies and Outies", Hard, 28, TaughtOn(Killer), after RuleOf45;
    NakedTriple = 7, "naked-triple", "Naked Triple", Hard, 30, Any, after NakedPair;
    HiddenTriple, "hidden-triple", "Hidden Triple", Hard, 36, Any, after HiddenPair;
    NakedQuad, "naked-quad", "Naked Quad", Hard, 44, Any, after NakedTriple;
    HiddenQuad, "hidden-quad", "Hidden Quad", Hard, 50, Any, after HiddenTriple;
    InnieOutieDifference = 71, "innie-outie-difference", "Innie-Outie Difference", Expert, 55, TaughtOn(Killer), after InniesOuties;
    XWing = 11, "x-wing", "X-Wing", Expert, 60, Any, after Claiming;
    RemotePair, "remote-pair", "Remote Pair", Expert, 62, Any, after NakedPair;
    Skyscraper, "skyscraper", "Skyscraper", Expert, 64, Any, after XWing;
    TwoStringKite, "two-string-kite", "Two-String Kite", Expert, 66, Any, after Skyscraper;
    TurbotFish, "turbot-fish", "Turbot Fish", Expert, 68, Any, after TwoStringKite;
    EmptyRectangle, "empty-rectangle", "Empty Rectangle", Expert, 70, Any, after TurbotFish;
    Swordfish, "swordfish", "Swordfish", Expert, 74, Any, after XWing;
    XyWing, "xy-wing", "XY-Wing", Expert, 78, Any, after NakedPair;
    XyzWing, "xyz-wing", "XYZ-Wing", Expert, 82, Any, after XyWing;
    WWing, "w-wing", "W-Wing", Expert, 84, Any, after XyWing;
    UniqueRectangle, "unique-rectangle", "Unique Rectangle", Expert, 86, Unique, after NakedPair;
    AvoidableRectangle, "avoidable-rectangle", "Avoidable Rectangle", Expert, 88, Unique, after UniqueRectangle;
    HiddenRectangle, "hidden-rectangle", "Hidden Rectangle", Expert, 90, Unique, after UniqueRectangle;
    Bug, "bug", "Bivalue Universal Grave", Expert, 92, Unique, after UniqueRectangle;
    UniqueLoop, "unique-loop", "Unique Loop", Expert, 96, Unique, after UniqueRectangle;
    FinnedXWing, "finned-x-wing", "Finned X-Wing", Expert, 100, Any, after XWing;
    SimpleColouring, "simple-colouring", "Simple Colouring", Expert, 105, Any, after Skyscraper;
    Jellyfish, "jellyfish", "Jellyfish", Expert, 110, Any, after Swordfish;
    FinnedSwordfish, "finned-swordfish", "Finned Swordfish", Expert, 120, Any, after FinnedXWing;
    MultiColouring, "multi-colouring", "Multi-Colouring", Expert, 130, Any, after SimpleColouring;
    FinnedJellyfish, "finned-jellyfish", "Finned Jellyfish", Expert, 140, Any, after FinnedSwordfish;
    XChain, "x-chain", "X-Chain", Extreme, 160, Any, after TurbotFish;
    WxyzWing, "wxyz-wing", "WXYZ-Wing", Extreme, 170, Any, after XyzWing;
    XyChain, "xy-chain", "XY-Chain", Extreme, 180, Any, after XyWing;
    SueDeCoq, "sue-de-coq", "Sue de Coq", Extreme, 190, Any, after NakedTriple;
    Medusa, "medusa", "3D Medusa", Extreme, 200, Any, after SimpleColouring;
    Aic, "aic", "Alternating Inference Chain", Extreme, 220, Any, after XyChain;
    FrankenFish, "franken-fish", "Franken Fish", Extreme, 230, Any, after FinnedSwordfish;
    GroupedAic, "grouped-aic", "Grouped Chain", Extreme, 240, Any, after Aic;
    Fireworks = 54, "fireworks", "Fireworks", Extreme, 250, Any, after HiddenTriple;
    AlsXz = 40, "als-xz", "ALS-XZ", Extreme, 260, Any, after WxyzWing;
    AhsXzDouble, "ahs-xz-double", "Doubly Linked AHS-XZ", Extreme, 270, Any, after AhsXz;
    AhsXz, "ahs-xz", "AHS-XZ", Extreme, 280, Any, after HiddenTriple;
    AlignedExclusion, "aligned-exclusion", "Aligned Exclusion", Extreme, 290, Any, after XyzWing;
    AlsXyWing, "als-xy-wing", "ALS-XY-Wing", Extreme, 300, Any, after AlsXz;
    DeathBlossom, "death-blossom", "Death Blossom", Extreme, 320, Any, after AlsXyWing;
    AlsChain, "als-chain", "ALS Chain", Extreme, 340, Any, after AlsXyWing;
    AlsAic, "als-aic", "Chain with ALS Nodes", Extreme, 360, Any, after GroupedAic;
    MutantFish, "mutant-fish", "Mutant Fish", Extreme, 380, Any, after FrankenFish;
    Template, "template", "Pattern Overlay", Extreme, 400, Any, after XChain;
    Tridagon = 55, "tridagon", "Tridagon", Extreme, 410, Any, after UniqueRectangle;
    TridagonChain, "tridagon-chain", "Tridagon Chain", Extreme, 415, Any, after Tridagon;
    Nishio = 50, "nishio", "Nishio", Extreme, 420, Any, after XChain;
    ForcingChain, "forcing-chain", "Forcing Chains", Extreme, 460, Any, after Aic;
    ForcingNet, "forcing-net", "Forcing Net", Extreme, 600, Any, after ForcingChain;
    SkLoop = 57, "sk-loop", "SK Loop", Extreme, 640, Any, after SueDeCoq;
    DoubleExocet, "double-exocet", "Double Exocet", Extreme, 660, Any, after JuniorExocet;
    JuniorExocet, "junior-exocet", "Junior Exocet", Extreme, 680, Any, after FinnedSwordfish;
    Msls, "msls", "Multi-Sector Locked Set", Extreme, 700, Any, after SkLoop;
    SubsetForcingNet, "subset-forcing-net", "Forcing Net with Subsets", Extreme, 800, Any, after ForcingNet;
    TridagonForcingNet, "tridagon-forcing-net", "Tridagon Forcing Net", Extreme, 900, Any, after TridagonChain;
    NestedForcingNet = 53, "nested-forcing-net", "Nested Forcing Net", Extreme, 1500, Any, after SubsetForcingNet;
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
        match self.row().scope {
            Scope::TaughtOn(kind) | Scope::RuleOf(kind) => Some(kind),
            Scope::Any | Scope::Unique => None,
        }
    }

    /// The kind of modern variant whose rule it applies, and nothing more. Each has one technique.
    pub(crate) const fn clue_kind(self) -> Option<Kind> {
        if let Scope::RuleOf(kind) = self.row().scope { Some(kind) } else { None }
    }

    pub(crate) const fn builds_on(self) -> Option<Self> {
        self.row().builds_on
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
        matches!(self.row().scope, Scope::Unique)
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
