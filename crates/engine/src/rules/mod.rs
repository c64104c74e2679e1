//! The rules of a puzzle beyond its rows, columns and boxes.
//!
//! A [`Rule`] is what a setter writes down, and may be faulty. [`Rules`] are known to fit their
//! grid, and travel with each [`Puzzle`], so that nothing which solves,
//! explains or stores one can take it for a classic.
//!
//! Each rule comes down to three primitives, and the rest of the engine knows only those: houses,
//! pairs of candidates that cannot both be true, and groups of cells that must pass a test.
//!
//! ```
//! use nonet_engine::grid::{Cell, Puzzle, Shape};
//! use nonet_engine::rules::{Cage, Rules};
//!
//! let cage = Cage::new(vec![Cell::new(0), Cell::new(1)], Some(3));
//! let puzzle = Puzzle::under(Rules::new(Shape::for_size(4)?, vec![cage.into()])?);
//! assert_eq!(puzzle.fitting_digits()[0].to_string(), "1 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod area;
mod arrange;
mod breach;
mod cage;
mod clue;
mod diagonal;
mod disjoint;
mod drawn;
mod extra;
mod fault;
mod masks;
mod mix;
mod parts;
mod regions;
mod rule;
mod sorts;
mod sum;
mod tally;
#[cfg(test)]
mod tests;
mod unknown;

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub(crate) use area::Area;
pub use cage::Cage;
pub use clue::{Clue, Form, Takes};
pub use diagonal::Diagonal;
pub use disjoint::Disjoint;
pub use drawn::Drawn;
pub use extra::Extra;
pub use fault::Fault;
pub(crate) use masks::{Mask, Masks, ODD_DIGITS, is_filled};
pub use mix::{Kind, Mix};
pub(crate) use parts::{Bar, Group, Parts, Test};
pub use regions::Regions;
pub use rule::Rule;
pub use sorts::Sort;
pub(crate) use sum::DistinctSum;
pub(crate) use tally::Tally;
pub use unknown::{Trace, Unknown};

// These belong with `drawing`.
#[doc(hidden)]
pub use drawn::{Mark, Paint, Pen};

use crate::bits::Set;
use crate::grid::{Cell, Geometry, Puzzle, Shape, Tables};
use crate::phrase;
use crate::words::Phrase;

/// A grid, and all that its digits must obey. Equal rules compare equal however they were listed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "(Shape, Vec<Rule>)", into = "(Shape, Vec<Rule>)")]
pub struct Rules {
    shape: Shape,
    /// None for a classic grid, whose tables are built once for all.
    variant: Option<Arc<Variant>>,
}

/// Counting solutions needs only the parts, so all else is built when first wanted.
struct Variant {
    list: Vec<Rule>,
    parts: Parts,
    mix: Mix,
    geometry: OnceLock<Arc<Geometry>>,
    tables: OnceLock<Tables>,
    areas: OnceLock<Vec<Area>>,
}

impl Rules {
    /// The largest grid that may have rules beyond the classic ones.
    pub const MAX_SIZE: usize = 16;
    /// The most rules in a list.
    pub(crate) const MAX_RULES: usize = 1024;

    /// The rules of `list` on a grid of `shape`, or the first fault in them. Regions that are
    /// boxes become the shape's, and any others take the place of its boxes.
    pub fn new(shape: Shape, mut list: Vec<Rule>) -> Result<Self, Fault> {
        if list.is_empty() {
            return Ok(shape.into());
        }
        list.iter_mut().for_each(|rule| rule.law_mut().tidy());
        // Under an unknown rule, a sum that seems impossible may not be.
        let is_known = !list.iter().any(Rule::is_unknown);
        list.iter().try_for_each(|rule| match rule {
            Rule::Cage(_) | Rule::Clue(_) if !is_known => rule.check_drawing(shape),
            _ => rule.check(shape),
        })?;
        list.sort_unstable();
        list.dedup();
        let shape = regions::settle(shape, &mut list)?;
        if list.is_empty() {
            return Ok(shape.into());
        }
        let extras = list.iter().filter(|rule| matches!(rule, Rule::Extra(_))).count();
        let excess = if shape.size() > Self::MAX_SIZE {
            phrase!("rules-grid-too-large", most = Self::MAX_SIZE)
        } else if list.len() > Self::MAX_RULES {
            phrase!("rules-too-many", most = Self::MAX_RULES)
        } else if extras > Extra::MOST {
            phrase!("rules-too-many-extras", most = Extra::MOST)
        } else {
            return Self::laid_out(shape, list).checked();
        };
        Err(Fault::new(excess, &[]))
    }

    fn laid_out(shape: Shape, list: Vec<Rule>) -> Self {
        let (geometry, tables, areas) = Default::default();
        let (parts, mix) = (Parts::of(shape, &list), Mix::of(shape, &list));
        Self {
            shape,
            variant: Some(Arc::new(Variant { list, parts, mix, geometry, tables, areas })),
        }
    }

    /// Refuses what shows only once the rules have been laid out.
    fn checked(self) -> Result<Self, Fault> {
        if self.groups().len() > Set::CAPACITY {
            return Err(Fault::new(phrase!("rules-too-many-groups", most = Set::CAPACITY), &[]));
        }
        let Some(rule) = self.parts().and_then(Parts::impossible_rule) else { return Ok(self) };
        let fault = phrase!("rules-impossible", rule = self.name(rule), size = self.shape.size());
        Err(Fault::new(fault, self.list()[rule].cells()).on(self.shape))
    }

    /// The grid. Under [`Regions`] its boxes mean nothing.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether rows, columns and boxes are all there is.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.variant.is_none()
    }

    /// The rules beyond those, in an order of their own.
    pub fn list(&self) -> &[Rule] {
        self.variant.as_ref().map_or(&[], |variant| &variant.list)
    }

    /// Every cage, in the row order of their first cells.
    pub fn cages(&self) -> impl Iterator<Item = &Cage> + Clone {
        self.list().iter().filter_map(Rule::as_cage)
    }

    /// The first cage that holds `cell`.
    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().find(|cage| cage.cells.contains(&cell))
    }

    /// The kinds of rule that there are.
    pub fn mix(&self) -> Mix {
        self.variant.as_ref().map_or(Mix::CLASSIC, |variant| variant.mix)
    }

    /// Every line, dot and other clue, by sort.
    pub fn clues(&self) -> impl Iterator<Item = &Clue> + Clone {
        self.list().iter().filter_map(Rule::as_clue)
    }

    /// What is known of any rule that Nonet cannot follow. Under one, no digit breaks a rule, the
    /// solver gives up at once, and there are no steps.
    pub fn unknown(&self) -> Option<&Unknown> {
        if let Some(Rule::Unknown(unknown)) = self.list().last() { Some(unknown) } else { None }
    }

    /// Whether digits count as numbers, and so must be shown as numbers.
    #[doc(hidden)]
    pub fn needs_numbers(&self) -> bool {
        use Kind::*;
        let counts = |kind: Kind| match kind {
            Killer => self.cages().any(|cage| cage.sum.is_some()),
            AntiKnight | AntiKing | Palindrome | Clones => false,
            _ => kind == Unknown || kind.sorts().next().is_some(),
        };
        self.mix().kinds().any(counts)
    }

    /// A sentence for each rule that a player must know, beyond the classic ones.
    pub fn statements(&self) -> Vec<Phrase> {
        let mut statements: Vec<Phrase> = self.mix().kinds().filter_map(Kind::statement).collect();
        statements.extend(self.clues().map(|clue| clue.statement(self.shape)));
        crate::sort::distinct(statements)
    }

    /// A test of whether `solution` obeys a clue. It is quick enough to try thousands.
    pub(crate) fn obeyed_by(solution: &Puzzle) -> impl FnMut(&Clue) -> bool {
        let shape = solution.shape();
        let mut parts = Parts::of(shape, solution.rules().list());
        move |clue| {
            let rule = Rule::from(clue.clone());
            rule.check(shape).is_ok() && parts.would_pass(&rule, solution)
        }
    }

    /// The houses and how they meet, and which other cells see each other.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        match &self.variant {
            None => self.shape.geometry(),
            Some(variant) => variant.geometry(),
        }
    }

    pub(crate) fn tables(&self) -> &Tables {
        match &self.variant {
            None => Tables::of(self.shape),
            Some(it) => it.tables.get_or_init(|| Tables::new(it.geometry().clone())),
        }
    }

    /// The primitives, unless the grid is classic.
    #[inline]
    pub(crate) fn parts(&self) -> Option<&Parts> {
        self.variant.as_ref().map(|variant| &variant.parts)
    }

    #[inline]
    pub(crate) fn groups(&self) -> &[Group] {
        self.parts().map_or(&[], |parts| &parts.groups)
    }

    /// The group of the rule at `place` in the [`list`](Self::list), if it has one.
    pub(crate) fn group_of(&self, place: usize) -> Option<&Group> {
        let groups = self.groups();
        groups.binary_search_by_key(&place, |group| group.rule).ok().map(|it| &groups[it])
    }

    /// The kind of the rule at `place` in the [`list`](Self::list), if it is a clue.
    pub(crate) fn kind_of(&self, place: usize) -> Option<Kind> {
        self.list()[place].as_clue().map(|clue| clue.sort.kind())
    }

    /// Where the rule of 45 may be of use.
    pub(crate) fn areas(&self) -> &[Area] {
        self.variant.as_ref().map_or(&[], |it| it.areas.get_or_init(|| Area::all(&it.parts)))
    }

    /// What a sentence calls the rule at `place` in the [`list`](Self::list).
    pub(crate) fn name(&self, place: usize) -> Phrase {
        self.list()[place].phrase(self.shape)
    }
}

impl Variant {
    fn geometry(&self) -> &Arc<Geometry> {
        self.geometry.get_or_init(|| Arc::new(Geometry::new(&self.parts)))
    }
}

impl From<Shape> for Rules {
    /// The classic rules or, for a shape with no boxes, those of a Latin square.
    #[inline]
    fn from(shape: Shape) -> Self {
        match shape.has_boxes() {
            true => Self { shape, variant: None },
            false => Self::laid_out(shape, vec![Regions::none(shape).into()]),
        }
    }
}

impl From<&Self> for Rules {
    fn from(rules: &Self) -> Self {
        rules.clone()
    }
}

impl TryFrom<(Shape, Vec<Rule>)> for Rules {
    // With no words, since the catalogue may not be at hand where rules are deserialised.
    type Error = &'static str;

    fn try_from((shape, list): (Shape, Vec<Rule>)) -> Result<Self, Self::Error> {
        Self::new(shape, list).map_err(|_| "the rules do not fit the grid")
    }
}

impl From<Rules> for (Shape, Vec<Rule>) {
    fn from(rules: Rules) -> Self {
        (rules.shape, rules.list().to_vec())
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.list(), other.list());
        self.shape == other.shape && (std::ptr::eq(ours, theirs) || ours == theirs)
    }
}

impl Eq for Rules {}

impl Ord for Rules {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.shape, self.list()).cmp(&(other.shape, other.list()))
    }
}

impl PartialOrd for Rules {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape.hash(state);
        Rule::hash_slice(self.list(), state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.shape)?;
        self.list().iter().try_for_each(|rule| write!(f, " {rule:?}"))
    }
}
