//! What the player has learned, as read from the tallies.

use nonet_engine::explain::builds_on;
use nonet_engine::proof::Technique;
use serde::{Deserialize, Serialize};

use super::record::{PUZZLE, RULES, Tally};
use crate::screen::{Change, Context, Screen};
use crate::storage::Shelf;

/// The drills to get right, first time and with little help, for a technique to count as known.
pub const DRILLS_TO_PASS: u64 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress(Vec<(String, u64)>);

/// How far the player has come with one technique.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub is_read: bool,
    /// The drills passed, as far as are needed.
    pub drills: u64,
    pub is_solved: bool,
    /// The player says that they know it.
    pub is_claimed: bool,
}

/// The part of a technique's course that is still to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Lesson,
    Drills,
    Puzzle,
    Done,
}

impl Standing {
    pub fn is_known(self) -> bool {
        self.is_claimed || self.drills == DRILLS_TO_PASS
    }

    pub fn stage(self) -> Stage {
        match self.drills {
            _ if self.is_claimed => Stage::Done,
            0 if !self.is_read => Stage::Lesson,
            ..DRILLS_TO_PASS => Stage::Drills,
            _ if !self.is_solved => Stage::Puzzle,
            _ => Stage::Done,
        }
    }
}

/// What a hint needs to know of the player.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Learner {
    known: Vec<Technique>,
    met: Vec<Technique>,
}

impl Learner {
    /// Whoever knows a technique knows what it builds on, and all that is two levels easier.
    pub(crate) fn knows(&self, technique: Technique) -> bool {
        self.known.iter().any(|&known| {
            std::iter::successors(Some(known), |&it| builds_on(it)).any(|it| it == technique)
                || technique.level() as usize + 2 <= known.level() as usize
        })
    }

    pub(crate) fn is_new_to(&self, technique: Technique) -> bool {
        !self.met.contains(&technique) && !self.knows(technique)
    }
}

impl Progress {
    pub fn read(shelf: &Shelf) -> Self {
        Self(shelf.tallies())
    }

    pub fn knows_the_rules(&self) -> bool {
        self.of_subject(RULES, Tally::Solved) > 0
    }

    pub fn standing(&self, technique: Technique) -> Standing {
        let get = |tally| self.get(technique, tally);
        Standing {
            is_read: get(Tally::Read) > 0,
            drills: get(Tally::Right).min(DRILLS_TO_PASS),
            is_solved: get(Tally::Solved) > 0,
            is_claimed: get(Tally::Claims) % 2 == 1,
        }
    }

    pub(crate) fn learner(&self) -> Learner {
        let those = |test: &dyn Fn(Technique) -> bool| {
            Technique::ALL.iter().copied().filter(|&it| test(it)).collect()
        };
        Learner {
            known: those(&|it| self.standing(it).is_known()),
            met: those(&|it| self.get(it, Tally::Met) > 0 || self.standing(it).is_read),
        }
    }

    /// The hashes of the puzzles that have been set for `technique`.
    pub(super) fn puzzles(&self, technique: Technique) -> Vec<u64> {
        let prefix = format!("{technique}.{PUZZLE}");
        let hash =
            |(name, _): &(String, u64)| u64::from_str_radix(name.strip_prefix(&prefix)?, 16).ok();
        self.0.iter().filter_map(hash).collect()
    }

    pub(super) fn get(&self, technique: Technique, tally: Tally) -> u64 {
        self.of_subject(technique.id(), tally)
    }

    fn of_subject(&self, subject: &str, tally: Tally) -> u64 {
        let name = tally.of(subject);
        self.0.iter().find(|it| it.0 == name).map_or(0, |it| it.1)
    }
}

/// The course's front page, which only shows it.
impl Screen for Progress {
    type Msg = ();

    fn update(&mut self, (): (), _: &mut Context<()>) {}

    fn follow(&mut self, _: Change<'_>, cx: &mut Context<()>) {
        *self = Self::read(&cx.shelf);
    }
}
