//! Why each candidate that a line of a net does without is gone.

use super::story::{cells_of, grouped};
use crate::grid::{Candidate, Cell};
use crate::phrase;
use crate::proof::{Constraint, Inference, digits_of};
use crate::words::Phrase;

/// What a net, and the nets around it, have inferred so far.
#[derive(Default)]
pub(super) struct Trail<'a> {
    pub inferences: Vec<&'a Inference>,
    /// Each lemma told so far, anywhere in the step; with its inference, if it is an inner net.
    pub lemmas: Vec<Option<&'a Inference>>,
    pub arrows_last: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Loss {
    /// Its cell has another digit.
    Taken,
    /// It sees its digit in this cell.
    Sees(Cell),
    /// A rule forbids it along with the other digit that this cell has.
    Barred(Cell),
    /// The lemma of this number refuted it.
    Lemma(usize),
    /// A pattern on an earlier line ruled it out.
    Above,
}

impl Trail<'_> {
    fn denial_of(&self, candidate: Candidate) -> Option<&Inference> {
        let is_about = |it: &&Inference| it.fact.candidate == candidate && !it.fact.holds;
        self.inferences.iter().copied().rfind(is_about)
    }

    /// The true candidate that rules `candidate` out, if it is as simple as that.
    pub fn cause(&self, candidate: Candidate) -> Option<Candidate> {
        let inference = self.denial_of(candidate)?;
        let is_excluded = inference.rule.is_exclusion();
        inference.premises.first().filter(|_| is_excluded).map(|premise| premise.candidate)
    }

    /// The number, from 1, of the lemma that told `inference`.
    pub fn number_of(&self, inference: &Inference) -> Option<usize> {
        self.lemmas.iter().position(|&told| told == Some(inference)).map(|index| index + 1)
    }

    fn loss(&self, loser: Candidate) -> Loss {
        match self.cause(loser) {
            Some(cause) if cause.cell == loser.cell => Loss::Taken,
            Some(cause) if cause.digit == loser.digit => Loss::Sees(cause.cell),
            Some(cause) => Loss::Barred(cause.cell),
            None => self
                .denial_of(loser)
                .and_then(|it| self.number_of(it))
                .map_or(Loss::Above, Loss::Lemma),
        }
    }

    /// Some of a constraint's digits or places, with why they are gone.
    pub fn losses(&self, constraint: Constraint, losers: &[Candidate]) -> Vec<Phrase> {
        let loss = |(why, losers): (Loss, Vec<Candidate>)| {
            let (cells, digits) = (cells_of(&losers), digits_of(&losers));
            match (constraint, why) {
                (Constraint::Cell(_), Loss::Sees(cell)) => {
                    phrase!("step-digit-lost-to", digits, cell)
                }
                (Constraint::Cell(_), Loss::Lemma(number)) => {
                    phrase!("step-digit-lost-by", digits, number)
                }
                (Constraint::Cell(_), Loss::Barred(cell)) => {
                    phrase!("step-digits-barred", digits, cell)
                }
                (Constraint::Cell(_), _) => phrase!("step-digits-lost-above", digits),
                (_, Loss::Sees(cell)) => phrase!("step-places-see", cells, digit = digits, cell),
                (_, Loss::Barred(cell)) => phrase!("step-places-barred", cells, cell),
                (_, Loss::Taken) => phrase!("step-places-taken", cells),
                (_, Loss::Lemma(number)) => phrase!("step-place-lost-by", cells, number),
                (_, Loss::Above) => phrase!("step-places-lost-above", cells),
            }
        };
        grouped(losers.iter().map(|&loser| (self.loss(loser), loser)))
            .into_iter()
            .map(loss)
            .collect()
    }

    /// As [`losses`](Self::losses), for candidates of any cells and digits.
    pub fn scattered_losses(&self, losers: &[Candidate]) -> Vec<Phrase> {
        let (taken, lost): (Vec<_>, Vec<_>) =
            losers.iter().copied().partition(|&it| self.loss(it) == Loss::Taken);
        let of_cell = |(cell, losers): (Cell, Vec<Candidate>)| {
            phrase!("step-cell-loses", cell, losses = self.losses(Constraint::Cell(cell), &losers))
        };
        let filled = cells_of(&taken);
        let lost = lost.into_iter().filter(|it| !filled.contains(&it.cell));
        let by_cell = grouped(lost.map(|it| (it.cell, it))).into_iter().map(of_cell);
        by_cell
            .chain((!filled.is_empty()).then(|| phrase!("step-places-taken", cells = filled)))
            .collect()
    }
}
