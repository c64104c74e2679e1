//! Writes down what the player does. docs/storage.md lists the tallies.

use nonet_engine::game::Save;
use nonet_engine::proof::Technique;

use super::DRILLS_TO_PASS;
use crate::screen::Context;
use crate::storage::{GameKey, Shelf, is_own};

/// The rules are a subject like each technique.
pub(super) const RULES: &str = "rules";
/// How the tally of a puzzle that has been set begins. The puzzle's hash follows.
pub(super) const PUZZLE: &str = "puzzle-";

/// One number about one subject. Its id is stored, so it is permanent.
#[derive(Clone, Copy)]
pub(super) enum Tally {
    /// 1 once a hint has introduced it.
    Met,
    Read,
    /// The turns of "I know this", which is on after an odd number.
    Claims,
    Right,
    Missed,
    Hints,
    Pauses,
    /// How many of those misses, hints and pauses have been made up for in drills.
    Mended,
    Solved,
    StudiedAt,
    StumbledAt,
    /// When the last game ended whose pause has been counted.
    PausedAt,
}

impl Tally {
    /// The ways to stumble.
    pub(super) const STUMBLES: [Self; 3] = [Self::Hints, Self::Pauses, Self::Missed];

    pub(super) fn of(self, subject: &str) -> String {
        let id = match self {
            Self::Met => "met",
            Self::Read => "read",
            Self::Claims => "claims",
            Self::Right => "right",
            Self::Missed => "missed",
            Self::Hints => "hints",
            Self::Pauses => "pauses",
            Self::Mended => "mended",
            Self::Solved => "solved",
            Self::StudiedAt => "studied-at",
            Self::StumbledAt => "stumbled-at",
            Self::PausedAt => "paused-at",
        };
        [subject, ".", id].concat()
    }
}

/// The pen for one subject.
pub struct Record {
    subject: &'static str,
    shelf: Shelf,
    unix_time: u64,
}

impl Record {
    pub fn of<M>(technique: Technique, cx: &Context<M>) -> Self {
        Self::named(technique.id(), cx)
    }

    pub fn of_rules<M>(cx: &Context<M>) -> Self {
        Self::named(RULES, cx)
    }

    fn named<M>(subject: &'static str, cx: &Context<M>) -> Self {
        Self { subject, shelf: cx.shelf.clone(), unix_time: cx.now.unix_time }
    }

    pub fn met(&self) {
        self.raise(Tally::Met, 1);
    }

    pub fn read(&self) {
        self.raise(Tally::Read, 1);
    }

    pub fn claim(&self, is_known: bool) {
        if (self.get(Tally::Claims) % 2 == 1) != is_known {
            self.add(Tally::Claims);
            self.raise(Tally::Mended, if is_known { self.stumbles() } else { 0 });
            self.raise(Tally::StudiedAt, self.unix_time);
        }
    }

    /// However often the player has stumbled, passing the drills once more makes up for it.
    pub fn right(&self) {
        let stumbles = self.stumbles();
        let at_least = stumbles.saturating_sub(DRILLS_TO_PASS - 1);
        self.raise(
            Tally::Mended,
            self.get(Tally::Mended).saturating_add(1).max(at_least).min(stumbles),
        );
        self.add(Tally::Right);
        self.raise(Tally::StudiedAt, self.unix_time);
    }

    pub fn missed(&self) {
        self.stumble(Tally::Missed);
    }

    pub fn hinted(&self) {
        self.stumble(Tally::Hints);
    }

    /// A game counts once, however often its finish is looked at.
    pub fn paused(&self, game_ended_at: u64) {
        if game_ended_at > self.get(Tally::PausedAt) {
            self.raise(Tally::PausedAt, game_ended_at);
            self.stumble(Tally::Pauses);
        }
    }

    pub fn set_puzzle(&self, game: GameKey) {
        self.shelf.raise(&puzzle_tally(self.subject, game), self.unix_time);
    }

    pub fn solved(&self) {
        self.raise(Tally::Solved, 1);
        self.raise(Tally::StudiedAt, self.unix_time);
    }

    fn stumbles(&self) -> u64 {
        Tally::STUMBLES.into_iter().map(|it| self.get(it)).fold(0, u64::saturating_add)
    }

    fn stumble(&self, how: Tally) {
        self.add(how);
        self.raise(Tally::StumbledAt, self.unix_time);
    }

    fn get(&self, tally: Tally) -> u64 {
        self.shelf.tally(&tally.of(self.subject))
    }

    fn add(&self, tally: Tally) {
        self.raise(tally, self.get(tally).saturating_add(1));
    }

    fn raise(&self, tally: Tally, to: u64) {
        self.shelf.raise(&tally.of(self.subject), to);
    }
}

fn puzzle_tally(subject: &str, game: GameKey) -> String {
    format!("{subject}.{PUZZLE}{:x}", game.puzzle_hash())
}

/// The technique for which the course set this game's puzzle, if it did.
pub fn subject_of(game: GameKey, shelf: &Shelf) -> Option<Technique> {
    Technique::ALL.iter().copied().find(|it| shelf.tally(&puzzle_tally(it.id(), game)) > 0)
}

/// Notes that a game has just been finished.
pub fn finish<M>(game: GameKey, save: &Save, cx: &Context<M>) {
    let subject = subject_of(game, &cx.shelf).filter(|_| is_own(save));
    subject.into_iter().for_each(|it| Record::of(it, cx).solved());
}
