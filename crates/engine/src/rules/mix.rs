//! The names that players know variants by.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Extra, Rule, Sort};
use crate::grid::{Shape, UnknownName};
use crate::phrase;
use crate::words::Phrase;

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident = $id:literal,)*) => {
        /// A kind of variant.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $kind,)*
        }

        impl Kind {
            /// Every kind.
            pub const ALL: &'static [Self] = &[$(Self::$kind),*];

            /// The stable, lower-case name.
            pub const fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }
        }
    };
}

// Programs can get a kind's place by a cast, and it is its bit in a `Mix`, so append only.
kinds! {
    /// It has cages.
    Killer = "killer",
    /// It has regions in place of boxes.
    Jigsaw = "jigsaw",
    /// One diagonal has no repeat, or neither has.
    Diagonal = "diagonal",
    /// It has all the windows.
    Windoku = "windoku",
    /// It has disjoint groups.
    Disjoint = "disjoint",
    /// No digit repeats a knight's move away.
    AntiKnight = "anti-knight",
    /// No digit repeats a king's move away.
    AntiKing = "anti-king",
    /// Neighbours are not consecutive.
    NonConsecutive = "non-consecutive",
    /// It has white or black dots.
    Kropki = "kropki",
    /// It has pairs that make 10 or 5.
    Xv = "xv",
    /// It has signs between cells.
    GreaterThan = "greater-than",
    /// It has cells that are marked odd or even.
    OddEven = "odd-even",
    /// It has thermometers.
    Thermo = "thermo",
    /// It has arrows.
    Arrow = "arrow",
    /// It has German whispers lines.
    Whispers = "whispers",
    /// It has renban lines.
    Renban = "renban",
    /// It has sandwich sums.
    Sandwich = "sandwich",
    /// It has sums for diagonals.
    LittleKiller = "little-killer",
    /// It has palindromes.
    Palindrome = "palindrome",
    /// It has between lines.
    Between = "between",
    /// It has region sum lines.
    RegionSum = "region-sum",
    /// It has quadruples.
    Quadruple = "quadruple",
    /// It has clones.
    Clones = "clones",
    /// It has maximum or minimum cells.
    MinMax = "min-max",
    /// It has extra regions of its own.
    ExtraRegions = "extra-regions",
    /// It has a rule that Nonet cannot follow. That may change any other, so it has no other kind.
    Unknown = "unknown",
}

impl Kind {
    /// Those that can be generated.
    pub const TO_ORDER: &'static [Self] = &{
        let mut kinds = [Self::Killer; Self::ALL.len() - 2];
        let (mut from, mut to) = (0, 0);
        while from < Self::ALL.len() {
            if !matches!(Self::ALL[from], Self::ExtraRegions | Self::Unknown) {
                kinds[to] = Self::ALL[from];
                to += 1;
            }
            from += 1;
        }
        kinds
    };

    /// Its name, to say in any language. In English it has no capital.
    pub fn phrase(self) -> Phrase {
        Phrase::of_family("kind", self.id())
    }

    /// The sorts of clue that it has, if it is a modern variant.
    pub fn sorts(self) -> impl Iterator<Item = Sort> + Clone {
        Sort::ALL.iter().copied().filter(move |sort| sort.kind() == self)
    }

    /// Its rule as a sentence, unless its clues state their own.
    pub(super) fn statement(self) -> Option<Phrase> {
        let is_stated = self != Self::Unknown && self.sorts().next().is_none();
        is_stated.then(|| Phrase::of_family("kind", &[self.id(), ".statement"].concat()))
    }
}

/// Some kinds of variant together, or none for a classic. It parses from and displays as their
/// ids, with commas between them.
///
/// ```
/// use nonet_engine::rules::{Kind, Mix};
///
/// let mix: Mix = "Diagonal, killer".parse()?;
/// assert!(mix.has(Kind::Killer));
/// assert_eq!(mix.to_string(), "killer,diagonal");
/// # Ok::<(), nonet_engine::grid::UnknownName>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Mix(u32);

const _: () = assert!(Kind::ALL.len() <= u32::BITS as usize, "a mix has a bit for each kind");

impl Mix {
    /// No variant.
    pub const CLASSIC: Self = Self(0);

    /// The kinds of the rules in `list`.
    pub(crate) fn of(shape: Shape, list: &[Rule]) -> Self {
        let mut windows = Extra::windows(shape);
        if !windows
            .iter()
            .all(|window| list.iter().any(|rule| matches!(rule, Rule::Extra(it) if it == window)))
        {
            windows.clear();
        }
        let kind = |rule: &Rule| match rule {
            Rule::Regions(_) => Some(Kind::Jigsaw),
            Rule::Diagonal(_) => Some(Kind::Diagonal),
            Rule::Extra(extra) if windows.contains(extra) => Some(Kind::Windoku),
            Rule::Extra(_) => Some(Kind::ExtraRegions),
            Rule::Disjoint(_) => Some(Kind::Disjoint),
            Rule::Cage(_) => Some(Kind::Killer),
            Rule::Clue(clue) => Some(clue.sort.kind()),
            Rule::Drawn(_) => None,
            Rule::Unknown(_) => Some(Kind::Unknown),
        };
        let mix: Self = list.iter().filter_map(kind).collect();
        if mix.has(Kind::Unknown) { Kind::Unknown.into() } else { mix }
    }

    /// Whether it has `kind`.
    pub const fn has(self, kind: Kind) -> bool {
        self.0 >> kind as u32 & 1 != 0
    }

    /// Whether any of its kinds has clues.
    #[doc(hidden)]
    pub fn is_modern(self) -> bool {
        Sort::ALL.iter().any(|sort| self.has(sort.kind()))
    }

    /// The same with `kind`, or without it.
    #[must_use]
    pub const fn with(self, kind: Kind, has: bool) -> Self {
        Self(self.0 & !(1 << kind as u32) | (has as u32) << kind as u32)
    }

    /// Its kinds, in order.
    pub fn kinds(self) -> impl Iterator<Item = Kind> + Clone {
        Kind::ALL.iter().copied().filter(move |&kind| self.has(kind))
    }

    /// Its name, to say in any language. In English it has no capital.
    pub fn phrase(self) -> Phrase {
        phrase!("mix", kinds = self.kinds().map(Kind::phrase).collect::<Vec<_>>())
    }
}

impl From<Kind> for Mix {
    fn from(kind: Kind) -> Self {
        Self::CLASSIC.with(kind, true)
    }
}

impl FromIterator<Kind> for Mix {
    fn from_iter<I: IntoIterator<Item = Kind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::CLASSIC, |mix, kind| mix.with(kind, true))
    }
}

const CLASSIC: &str = "classic";

impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ids: Vec<_> = self.kinds().map(Kind::id).collect();
        f.pad(&if ids.is_empty() { CLASSIC.into() } else { ids.join(",") })
    }
}

impl FromStr for Mix {
    type Err = UnknownName;

    /// Only the kinds that can be generated.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let names = text.split([',', ' ', '+']);
        let names = names.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case(CLASSIC));
        names
            .map(|name| UnknownName::find(name, Kind::TO_ORDER.iter().copied(), Kind::id))
            .collect()
    }
}
