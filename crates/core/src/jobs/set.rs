//! The searches behind the setter, and its links to other sites.

use nonet_engine::format::{Entry, Site, write_site_link};
use nonet_engine::game::Credits;
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::repair::{Ambiguity, Redundancy, redundancy, true_candidates};
use nonet_engine::rules::Kind;
use nonet_engine::solve::Solver;
use serde::{Deserialize, Serialize};

use super::solve::only_solution;
use super::{Call, Job, Worker};

/// A link is better without its solution than kept waiting for it.
const LINK_GUESSES: u64 = 200_000;

pub(super) fn serve(call: &Call<'_>) -> bool {
    call.answer::<FindTrueCandidates>()
        || call.answer::<FindRedundant>()
        || call.answer::<LinkOut>()
}

#[derive(Serialize, Deserialize)]
pub struct FindTrueCandidates(pub Puzzle);

impl Job for FindTrueCandidates {
    const NAME: &'static str = "true-candidates";
    type Progress = ();
    type Reply = Option<Ambiguity>;

    fn run(self, _: &Worker<'_, ()>) -> Self::Reply {
        true_candidates(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindRedundant(pub Puzzle);

impl Job for FindRedundant {
    const NAME: &'static str = "redundant";
    type Progress = ();
    type Reply = Option<Redundancy>;

    fn run(self, _: &Worker<'_, ()>) -> Self::Reply {
        redundancy(&self.0)
    }
}

/// Writes a puzzle's links to SudokuPad and to f-puzzles, unless it has a rule that they would lose.
#[derive(Serialize, Deserialize)]
pub struct LinkOut(pub Puzzle, pub Credits);

impl Job for LinkOut {
    const NAME: &'static str = "link-out";
    type Progress = ();
    type Reply = Option<[String; 2]>;

    fn run(self, worker: &Worker<'_, ()>) -> Self::Reply {
        let Self(puzzle, Credits { title, author, .. }) = self;
        if puzzle.rules().unknown().is_some() {
            return None;
        }
        let solution = only_solution(&mut Solver::with_budget(LINK_GUESSES), &puzzle);
        let classic =
            phrase!("link-out-classic", has_boxes = !puzzle.rules().mix().has(Kind::Jigsaw));
        let statements = [classic].into_iter().chain(puzzle.rules().statements());
        let lines: Vec<String> = statements
            .map(|it| worker.voice.say(&it.with("elsewhere", &true)).to_string())
            .collect();
        let mut entry = Entry::from(puzzle);
        (entry.title, entry.author) = (title, author);
        let rules = lines.join("\n");
        let link = |site| write_site_link(site, &entry, &rules, solution.as_ref());
        Some([Site::SudokuPad, Site::Fpuzzles].map(link))
    }
}
