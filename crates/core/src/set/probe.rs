//! What the solver makes of the puzzle being set. It is asked again after every change.

use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::repair::{Ambiguity, Redundancy};
use nonet_engine::solve::Verdict;
use nonet_engine::words::Phrase;

use super::{Context, Msg};
use crate::board::{BoardView, Shade};
use crate::jobs::play::FindVerdict;
use crate::jobs::set::{FindRedundant, FindTrueCandidates};
use crate::task::{News, Task};

#[derive(Default)]
pub struct Probe {
    /// The puzzle that all else here is about.
    puzzle: Option<Puzzle>,
    verdict: Answer<Verdict>,
    pub shows_candidates: bool,
    candidates: Answer<Option<Ambiguity>>,
    pub shows_redundant: bool,
    redundant: Answer<Option<Redundancy>>,
    /// The redundant rule that is being shown on the board, by its place in the list.
    pub pointed: Option<usize>,
    judging: Task<FindVerdict>,
    listing: Task<FindTrueCandidates>,
    thinning: Task<FindRedundant>,
}

#[derive(Default)]
enum Answer<T> {
    #[default]
    Unasked,
    Awaited,
    Known(T),
}

pub enum Word {
    Verdict(News<FindVerdict>),
    Candidates(News<FindTrueCandidates>),
    Redundant(News<FindRedundant>),
}

/// How many solutions the puzzle has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    Pending,
    None,
    One,
    Many,
    Undecided,
}

impl<T> Answer<T> {
    /// Returns whether it had yet to be asked for.
    fn ask(&mut self) -> bool {
        let is_new = matches!(self, Self::Unasked);
        if is_new {
            *self = Self::Awaited;
        }
        is_new
    }

    fn hear(&mut self, reply: Option<T>) {
        reply.into_iter().for_each(|reply| *self = Self::Known(reply));
    }
}

impl Probe {
    /// Drops whatever was about another puzzle, and asks for all that is wanted of this one.
    pub(super) fn follow(&mut self, puzzle: &Puzzle, cx: &mut Context) {
        if self.puzzle.as_ref() != Some(puzzle) {
            self.puzzle = Some(puzzle.clone());
            (self.verdict, self.candidates, self.redundant, self.pointed) = Default::default();
            self.listing.cancel(cx);
            self.thinning.cancel(cx);
        }
        if self.verdict.ask() {
            self.judging.start(
                &FindVerdict(puzzle.clone()),
                |it| Msg::Heard(Word::Verdict(it)),
                cx,
            );
        }
        // The rest wait for the verdict, so that it has the processor to itself.
        let outlook = self.outlook();
        if self.shows_candidates
            && matches!(outlook, Outlook::One | Outlook::Many)
            && self.candidates.ask()
        {
            self.listing.start(
                &FindTrueCandidates(puzzle.clone()),
                |it| Msg::Heard(Word::Candidates(it)),
                cx,
            );
        }
        if self.shows_redundant && outlook == Outlook::One && self.redundant.ask() {
            self.thinning.start(
                &FindRedundant(puzzle.clone()),
                |it| Msg::Heard(Word::Redundant(it)),
                cx,
            );
        }
    }

    pub(super) fn hear(&mut self, word: Word) {
        match word {
            Word::Verdict(news) => self.verdict.hear(self.judging.hear(news)),
            Word::Candidates(news) => self.candidates.hear(self.listing.hear(news)),
            Word::Redundant(news) => self.redundant.hear(self.thinning.hear(news)),
        }
    }

    pub fn outlook(&self) -> Outlook {
        match &self.verdict {
            Answer::Known(Verdict::NoSolution) => Outlook::None,
            Answer::Known(Verdict::Unique(_)) => Outlook::One,
            Answer::Known(Verdict::Many(..)) => Outlook::Many,
            _ if self.judging.is_running() => Outlook::Pending,
            _ => Outlook::Undecided,
        }
    }

    /// The outlook in a few words.
    pub fn headline(&self) -> Phrase {
        match self.outlook() {
            Outlook::Pending => phrase!("set-pending"),
            Outlook::None => phrase!("set-none"),
            Outlook::One => phrase!("set-one"),
            Outlook::Many => phrase!("set-many"),
            Outlook::Undecided => phrase!("set-undecided"),
        }
    }

    /// Why there is no solution, or no telling, if that is plain.
    pub fn cause(&self) -> Option<Phrase> {
        let puzzle = self.puzzle.as_ref()?;
        let unknown = puzzle.rules().unknown().map(|unknown| unknown.cause());
        let fault = unknown.or_else(|| Some(puzzle.plain_fault()?.phrase))?;
        Some(phrase!("app-fault", fault))
    }

    /// What the true candidates come to, while they are shown.
    pub fn candidates_words(&self) -> Option<Phrase> {
        self.shows_candidates.then(|| match (&self.candidates, self.outlook()) {
            (Answer::Known(Some(open)), _) => {
                let count = open.possible.iter().filter(|digits| digits.len() > 1).count();
                phrase!("set-open-cells", count, exact = open.exact)
            }
            (_, Outlook::None | Outlook::Undecided) => phrase!("set-needs-a-solution"),
            _ => phrase!("set-looking"),
        })
    }

    /// How many clues are redundant, while those are shown.
    pub fn redundant_words(&self) -> Option<Phrase> {
        self.shows_redundant.then(|| match (self.spare(), self.outlook()) {
            (Some(Redundancy { givens, rules, exact, .. }), _) => {
                let givens =
                    (!givens.is_empty()).then(|| phrase!("set-spare-givens", count = givens.len()));
                let rules =
                    (!rules.is_empty()).then(|| phrase!("set-spare-rules", count = rules.len()));
                phrase!(
                    "set-spare",
                    clues = givens.into_iter().chain(rules).collect::<Vec<_>>(),
                    exact
                )
            }
            (_, Outlook::One | Outlook::Pending) => phrase!("set-looking"),
            _ => phrase!("set-needs-one-solution"),
        })
    }

    /// The redundant rules, each by its place in the list and by its name.
    pub fn spare_rules(&self) -> Vec<(usize, Phrase)> {
        let Some((spare, puzzle)) = self.spare().zip(self.puzzle.as_ref()) else {
            return Vec::new();
        };
        let name = |place: usize| {
            phrase!("app-rules", rules = puzzle.rules().list()[place].phrase(puzzle.shape()))
        };
        spare.rules.iter().map(|&place| (place, name(place))).collect()
    }

    fn spare(&self) -> Option<&Redundancy> {
        let Answer::Known(spare) = &self.redundant else { return None };
        spare.as_ref().filter(|_| self.shows_redundant)
    }

    pub(super) fn decorate(&self, view: &mut BoardView) {
        if let (Answer::Known(Some(open)), true) = (&self.candidates, self.shows_candidates) {
            for (cell, &digits) in view.cells.iter_mut().zip(&open.possible) {
                match digits.single() {
                    Some(digit) => cell.value = Some(digit),
                    None => cell.candidates = cell.value.is_none().then_some(digits),
                }
            }
        }
        if let Some(spare) = self.spare() {
            spare.givens.iter().for_each(|&cell| view[cell].shade = Shade::Filtered);
            let pointed = self.pointed.and_then(|place| view.rules.list().get(place));
            view.subject = pointed.map_or(Vec::new(), |rule| rule.cells().to_vec());
            view.subject.clone().into_iter().for_each(|cell| view[cell].shade = Shade::Match);
        }
    }
}
