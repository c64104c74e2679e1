//! The sorts of clue, each with its rule in a file of its own.

mod arrow;
mod between;
mod chess;
mod clone;
mod extremes;
mod greater_than;
mod kropki;
mod little_killer;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod thermometer;
mod whispers;
mod xv;

use serde::{Deserialize, Serialize};

use super::{Clue, Form, Kind, Parts, Rule, Takes};
use crate::grid::{Cell, Shape};
use crate::phrase;
use crate::words::Phrase;

/// All that the engine needs to know of a sort.
pub(super) struct Spec {
    /// That of its messages.
    pub id: &'static str,
    pub kind: Kind,
    pub form: Form,
    pub takes: Takes,
    /// Its number where none is written.
    pub usual: fn(Shape) -> u16,
    /// Whether it means something else when its cells are read backwards.
    pub is_directed: bool,
    /// Its key in f-puzzles' JSON, and the value there that tells it from others of that key.
    pub key: (&'static str, &'static str),
    /// What is wrong with a clue that has the right form.
    pub fault: fn(&Clue, Shape) -> Option<Phrase>,
    /// Adds a clue's primitives. It may depend on the puzzle's other rules.
    pub lay: fn(&Clue, &mut Parts, &[Rule]),
}

impl Spec {
    /// A sort with no number, no direction and no faults of its own.
    const fn new(
        id: &'static str,
        kind: Kind,
        form: Form,
        key: &'static str,
        lay: fn(&Clue, &mut Parts, &[Rule]),
    ) -> Self {
        let (takes, key) = (Takes::Nothing, (key, ""));
        Self {
            id,
            kind,
            form,
            takes,
            usual: |_| 0,
            is_directed: false,
            key,
            fault: |_, _| None,
            lay,
        }
    }
}

macro_rules! sorts {
    ($($(#[$doc:meta])* $sort:ident = $spec:path,)*) => {
        /// Which rule a [`Clue`] is. Cells are beside each other if they share an edge.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Sort {
            $($(#[$doc])* $sort,)*
        }

        impl Sort {
            /// Every sort.
            pub const ALL: &'static [Self] = &[$(Self::$sort),*];

            pub(super) fn spec(self) -> &'static Spec {
                static SPECS: [Spec; Sort::ALL.len()] = [$($spec),*];
                &SPECS[self as usize]
            }
        }
    };
}

// Saves and links spell a sort by its place here, so append only. Clues are laid in this order too,
// and a sum makes use of the cells that earlier ones keep apart.
sorts! {
    /// Equal digits are not a knight's move apart.
    AntiKnight = chess::ANTI_KNIGHT,
    /// Equal digits are not a king's move apart.
    AntiKing = chess::ANTI_KING,
    /// Cells beside each other do not differ by 1, unless a dot joins them.
    NonConsecutive = kropki::NON_CONSECUTIVE,
    /// The digits differ by 1, or by its number.
    WhiteDot = kropki::WHITE_DOT,
    /// One digit is twice the other, or its number of times.
    BlackDot = kropki::BLACK_DOT,
    /// No cell is twice one beside it, unless a dot joins them.
    AllRatios = kropki::ALL_RATIOS,
    /// The digits add up to 10.
    X = xv::X,
    /// The digits add up to 5.
    V = xv::V,
    /// Cells beside each other do not make 5 or 10, unless they are marked.
    AllXv = xv::ALL_XV,
    /// The first digit is greater than the second.
    GreaterThan = greater_than::GREATER_THAN,
    /// The digit is odd.
    Odd = parity::ODD,
    /// The digit is even.
    Even = parity::EVEN,
    /// The digit is greater than each beside it that is no maximum.
    Maximum = extremes::MAXIMUM,
    /// The digit is less than each beside it that is no minimum.
    Minimum = extremes::MINIMUM,
    /// Digits rise from the first cell.
    Thermometer = thermometer::THERMOMETER,
    /// Neighbours on the line differ by at least half the grid's size, or by its number.
    Whispers = whispers::WHISPERS,
    /// The digits are consecutive, in any order.
    Renban = renban::RENBAN,
    /// The line reads the same both ways.
    Palindrome = palindrome::PALINDROME,
    /// The second half of the cells repeats the first, in order.
    Clone = clone::CLONE,
    /// The inner digits lie strictly between those at the ends.
    Between = between::BETWEEN,
    /// Each of its digits is in the four cells, as often as it is listed.
    Quadruple = quadruple::QUADRUPLE,
    /// The line adds up to the number in the bulb.
    Arrow = arrow::ARROW,
    /// Each stretch of the line in one box or region has the same sum.
    RegionSum = region_sum::REGION_SUM,
    /// The digits between the lowest and the highest add up to its sum.
    Sandwich = sandwich::SANDWICH,
    /// The diagonal adds up to its sum.
    LittleKiller = little_killer::LITTLE_KILLER,
}

impl Sort {
    /// The kind of variant that has it.
    pub fn kind(self) -> Kind {
        self.spec().kind
    }

    /// How its cells lie.
    pub fn form(self) -> Form {
        self.spec().form
    }

    /// What is written on it.
    pub fn takes(self) -> Takes {
        self.spec().takes
    }

    /// Its name, to say in any language. In English it has no capital.
    pub fn phrase(self) -> Phrase {
        self.words("")
    }

    /// The stable, lower-case name.
    pub fn id(self) -> &'static str {
        self.spec().id
    }

    pub(crate) fn key(self) -> (&'static str, &'static str) {
        self.spec().key
    }

    /// The fault of a clue whose cells do not have its form.
    pub(crate) fn misshapen(self) -> Phrase {
        let sort = self.phrase();
        match self.form() {
            Form::Whole | Form::Cell => phrase!("rules-wrong-cells", sort),
            Form::Pair => phrase!("rules-needs-pair", sort),
            Form::Corner => phrase!("rules-needs-corner", sort),
            Form::Line | Form::Arrow => phrase!("rules-needs-line", sort),
            Form::Twins => phrase!("rules-needs-twins", sort),
            Form::Across => phrase!("rules-needs-side", sort),
            Form::Slant => phrase!("rules-needs-diagonal", sort),
        }
    }

    pub(super) fn words(self, attribute: &str) -> Phrase {
        Phrase::of_family("clue", &[self.id(), attribute].concat())
    }
}

/// Every two cells that are one of `moves` apart, where a move goes down or else right.
fn pairs_apart(shape: Shape, moves: &[(isize, isize)]) -> Vec<[Cell; 2]> {
    let from =
        |cell: Cell| moves.iter().filter_map(move |&by| Some([cell, shape.moved(cell, by)?]));
    shape.cells().flat_map(from).collect()
}

/// Every two cells beside each other that no clue of one of `sorts` joins.
fn unmarked_pairs(shape: Shape, all: &[Rule], sorts: [Sort; 2]) -> Vec<[Cell; 2]> {
    let mut pairs = pairs_apart(shape, &[(0, 1), (1, 0)]);
    for mark in all.iter().filter_map(Rule::as_clue).filter(|it| sorts.contains(&it.sort)) {
        pairs.retain(|pair| pair[..] != mark.cells);
    }
    pairs
}
