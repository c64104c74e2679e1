//! Nets. A line is one forced digit, with the reason that each rival is gone, so that a reader
//! need not keep a list of eliminations in mind.

use super::story::{Story, cells_of, digits_of, figure_of, grouped};
use super::{Figure, Role, clauses};
use crate::grid::{Candidate, Cell};
use crate::phrase;
use crate::proof::{Agreement, Constraint, Inference, Net, Rule};
use crate::words::Phrase;

/// With more inferences than this, arrows show only on their own line: together they are a tangle.
const MAX_LASTING_INFERENCES: usize = 24;

/// What a net, and the nets around it, have inferred so far.
struct Trail<'a> {
    inferences: Vec<&'a Inference>,
    arrows_last: bool,
}

impl Trail<'_> {
    /// The true candidate that rules `candidate` out, unless an inner net refuted it.
    fn cause(&self, candidate: Candidate) -> Option<Candidate> {
        let is_about = |it: &&&Inference| it.fact.candidate == candidate && !it.fact.holds;
        let inference = self.inferences.iter().rfind(is_about)?;
        let is_excluded = matches!(inference.rule, Rule::Excluded(_));
        inference.premises.first().filter(|_| is_excluded).map(|premise| premise.candidate)
    }
}

impl Story<'_> {
    pub(super) fn contradiction(&mut self, net: &Net) {
        self.look_at(&[net.assumption]);
        let arrows_last = net.inferences.len() <= MAX_LASTING_INFERENCES;
        self.say(phrase!("step-net-ahead", fact = clauses::is_true(&[net.assumption])));
        self.mark(Role::Supposed, &[net.assumption]);
        self.net(net, &mut Trail { inferences: Vec::new(), arrows_last });
        self.conclude(|effects| phrase!("step-impossible", effects));
    }

    pub(super) fn agreement(&mut self, agreement: &Agreement) {
        self.look_at(&self.options(agreement.constraint));
        self.introduce_cases(agreement.constraint);
        let size: usize = agreement.nets.iter().map(|net| net.inferences.len()).sum();
        for net in &agreement.nets {
            let opened = self.open();
            let mut trail =
                Trail { inferences: Vec::new(), arrows_last: size <= MAX_LASTING_INFERENCES };
            self.say(phrase!("step-suppose", fact = clauses::is_true(&[net.assumption])));
            self.mark(Role::Supposed, &[net.assumption]);
            self.depth += 1;
            self.net(net, &mut trail);
            for &victim in &self.step.eliminations {
                if let Some(cause) = trail.cause(victim) {
                    let (Candidate { cell, digit }, fact) = (cause, clauses::is_false(&[victim]));
                    self.say(phrase!("step-rules-out", digit, cell, fact));
                    self.link(Role::Weak, &[cause], &[victim]);
                    self.mark(Role::False, &[victim]);
                }
            }
            self.depth -= 1;
            self.close(opened, true);
        }
        self.conclude(|effects| phrase!("step-every-case-agrees", effects));
    }

    /// Tells what follows from the net's assumption, which has been stated.
    fn net<'n>(&mut self, net: &'n Net, trail: &mut Trail<'n>) {
        for inference in &net.inferences {
            let candidate = inference.fact.candidate;
            match &inference.rule {
                Rule::Excluded(_) => {}
                Rule::Last(constraint) => self.forced(*constraint, Some(candidate), trail),
                Rule::Refuted(inner) => self.refutation(inner, trail),
            }
            trail.inferences.push(inference);
        }
        if let Some(constraint) = net.contradiction {
            self.forced(constraint, None, trail);
        }
    }

    fn refutation<'n>(&mut self, inner: &'n Net, trail: &mut Trail<'n>) {
        let (opened, known) = (self.open(), trail.inferences.len());
        let assumption = [inner.assumption];
        self.say(phrase!("step-suppose-also", fact = clauses::is_true(&assumption)));
        self.mark(Role::Supposed, &assumption);
        self.depth += 1;
        self.net(inner, trail);
        self.depth -= 1;
        self.close(opened, false);
        trail.inferences.truncate(known);
        self.say(phrase!("step-inner-fails", fact = clauses::is_false(&assumption)));
        self.mark(Role::False, &assumption);
    }

    /// Tells how `constraint` loses every candidate but the `survivor`, if it has one.
    fn forced(&mut self, constraint: Constraint, survivor: Option<Candidate>, trail: &Trail) {
        let mut losers = self.options(constraint);
        losers.retain(|&option| Some(option) != survivor);
        let losses = losses(constraint, &losers, trail);
        self.say(match (constraint, survivor) {
            (_, Some(only)) if losses.is_empty() => {
                phrase!("step-already-alone", fact = clauses::is_true(&[only]))
            }
            (Constraint::Cell(cell), Some(only)) => {
                phrase!("step-cell-forced", cell, losses, digit = only.digit)
            }
            (Constraint::Cell(cell), None) => phrase!("step-cell-emptied", cell, losses),
            (Constraint::Digit(house, digit), Some(only)) => {
                phrase!("step-place-forced", house, digit, losses, cell = only.cell)
            }
            (Constraint::Digit(house, digit), None) => {
                phrase!("step-house-emptied", house, digit, losses)
            }
        });
        let show = if trail.arrows_last || survivor.is_none() { Self::draw } else { Self::flash };
        for &loser in &losers {
            if let Some(cause) = trail.cause(loser) {
                show(self, Role::Weak, Figure::Link(vec![cause], vec![loser]));
            }
            if let Some(only) = survivor {
                show(self, Role::Strong, Figure::Link(vec![loser], vec![only]));
            }
            show(self, Role::False, Figure::Candidates(vec![loser]));
        }
        match survivor {
            Some(only) => {
                self.spotlight(constraint);
                self.mark(Role::True, &[only]);
            }
            None => self.draw(Role::Broken, figure_of(constraint)),
        }
    }
}

/// Why a candidate is gone.
#[derive(PartialEq)]
enum Loss {
    /// Its cell has another digit.
    Taken,
    /// It sees its digit in this cell.
    Sees(Cell),
    /// An inner net refuted it.
    Refuted,
}

/// Some of a constraint's digits or places, with why they are gone.
fn losses(constraint: Constraint, losers: &[Candidate], trail: &Trail) -> Vec<Phrase> {
    let why = |loser: Candidate| match trail.cause(loser) {
        Some(cause) if cause.cell == loser.cell => Loss::Taken,
        Some(cause) => Loss::Sees(cause.cell),
        None => Loss::Refuted,
    };
    let loss = |(why, losers): (Loss, Vec<Candidate>)| {
        let (cells, digits) = (cells_of(&losers), digits_of(&losers));
        match (constraint, why) {
            (Constraint::Cell(_), Loss::Sees(cell)) => phrase!("step-digit-lost-to", digits, cell),
            (Constraint::Cell(_), _) => phrase!("step-digits-lost-above", digits),
            (_, Loss::Sees(cell)) => phrase!("step-places-see", cells, digit = digits, cell),
            (_, Loss::Taken) => phrase!("step-places-taken", cells),
            (_, Loss::Refuted) => phrase!("step-places-lost-above", cells),
        }
    };
    grouped(losers.iter().map(|&loser| (why(loser), loser))).into_iter().map(loss).collect()
}
