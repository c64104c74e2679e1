//! Nets. A line is one forced digit or one pattern, with the reason that each rival is gone, so that
//! a reader need not keep a list of eliminations in mind. A long net is told as lemmas.

use std::ops::Range;

use super::lemmas::{Stretch, stretches};
use super::losses::Trail;
use super::story::{Story, cells_of, figure_of};
use super::{Figure, Role, clauses};
use crate::grid::{Candidate, House};
use crate::phrase;
use crate::proof::{Agreement, Constraint, Inference, Net, Rule, Tridagon, digits_of};
use crate::words::Phrase;

/// With more inferences than this, arrows show only on their own line: together they are a tangle.
const MAX_LASTING_INFERENCES: usize = 24;

impl Story<'_> {
    pub(super) fn contradiction(&mut self, net: &Net) {
        self.look_at(&[net.assumption]);
        let arrows_last = net.size() <= MAX_LASTING_INFERENCES;
        self.say(phrase!("step-net-ahead", fact = clauses::is_true(&[net.assumption])));
        self.mark(Role::Supposed, &[net.assumption]);
        self.net(net, &mut Trail { arrows_last, ..Trail::default() });
        self.conclude(|effects| phrase!("step-impossible", effects));
    }

    pub(super) fn agreement(&mut self, agreement: &Agreement) {
        self.look_at(&self.options(agreement.constraint));
        self.introduce_cases(agreement.constraint);
        let size: usize = agreement.nets.iter().map(|net| net.inferences.len()).sum();
        for net in &agreement.nets {
            let opened = self.open();
            let mut trail =
                Trail { arrows_last: size <= MAX_LASTING_INFERENCES, ..Trail::default() };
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
        // Lemmas within a lemma would be harder to follow than what they divide.
        let stretches = if self.depth == 0 { stretches(net) } else { Vec::new() };
        let mut next = 0;
        for Stretch { inferences, results } in stretches {
            self.infer(net, next..inferences.start, trail);
            next = inferences.end;
            trail.lemmas.push(None);
            let (number, effects) = (trail.lemmas.len(), clauses::effects(&results, &[]));
            self.say(phrase!("step-lemma", number, effects));
            self.flash(Role::Pattern, Figure::Cells(cells_of(&results)));
            self.within_lemma(&mut |story| story.infer(net, inferences.clone(), trail));
            self.mark(Role::True, &results);
        }
        self.infer(net, next..net.inferences.len(), trail);
        match (unguarded(net), net.contradiction) {
            (Some(tridagon), _) => {
                let losses = trail.scattered_losses(&tridagon.guardians);
                self.say(phrase!(
                    "step-tridagon-unguarded",
                    losses,
                    tridagon = self.name_of(tridagon)
                ));
                self.show_losers(&tridagon.guardians, None, trail, Self::draw);
                self.draw(Role::Broken, Figure::Cells(cells_of(&tridagon.guardians)));
            }
            (None, Some(constraint)) => self.forced(constraint, None, trail),
            (None, None) => {}
        }
    }

    fn infer<'n>(&mut self, net: &'n Net, some: Range<usize>, trail: &mut Trail<'n>) {
        for index in some {
            let inference = &net.inferences[index];
            let alike = || net.inferences.iter().filter(|it| is_same_pattern(it, inference));
            match &inference.rule {
                Rule::Excluded(_) | Rule::Barred => {}
                Rule::Last(constraint) => {
                    self.forced(*constraint, Some(inference.fact.candidate), trail);
                }
                Rule::Refuted(inner) => self.refutation(inference, inner, trail),
                Rule::Tridagon(_)
                    if empties_cell_of(net, inference) && unguarded(net).is_some() => {}
                // A pattern is told once, with all that the net needs of it.
                _ if alike().next() != Some(inference) => {}
                _ => {
                    let victims: Vec<_> = alike().map(|it| it.fact.candidate).collect();
                    self.pattern(inference, &victims, trail);
                }
            }
            trail.inferences.push(inference);
        }
    }

    /// Tells a lemma's proof, which leaves the board when it is over.
    fn within_lemma(&mut self, tell: &mut dyn FnMut(&mut Self)) {
        let opened = self.open();
        self.depth += 1;
        tell(self);
        self.depth -= 1;
        self.close(opened, false);
    }

    fn refutation<'n>(&mut self, inference: &'n Inference, inner: &'n Net, trail: &mut Trail<'n>) {
        let (assumption, known) = ([inner.assumption], trail.inferences.len());
        let effects = clauses::effects(&[], &assumption);
        if let Some(number) = trail.number_of(inference) {
            self.say(phrase!("step-lemma-again", number, effects));
            return self.mark(Role::False, &assumption);
        }
        trail.lemmas.push(Some(inference));
        self.say(phrase!("step-lemma", number = trail.lemmas.len(), effects));
        self.mark(Role::False, &assumption);
        self.within_lemma(&mut |story| {
            story.say(phrase!("step-suppose", fact = clauses::is_true(&assumption)));
            story.mark(Role::Supposed, &assumption);
            story.net(inner, trail);
        });
        trail.inferences.truncate(known);
    }

    /// Tells how locked candidates, a subset or a tridagon come to rule out `victims`.
    fn pattern(&mut self, inference: &Inference, victims: &[Candidate], trail: &Trail) {
        let losers: Vec<_> = inference.premises.iter().map(|premise| premise.candidate).collect();
        let (losses, effects) = (trail.scattered_losses(&losers), clauses::effects(&[], victims));
        let (pattern, members, houses) = match &inference.rule {
            Rule::Covered { base, cover } => {
                let mut members: Vec<_> = base.iter().flat_map(|&it| self.options(it)).collect();
                members.retain(|member| !losers.contains(member));
                let houses = [base[0], cover[0]].map(Constraint::house);
                (locked_pattern(houses, &members), members, houses)
            }
            Rule::Tridagon(tridagon) => {
                let (cell, tridagon) = (victims[0].cell, self.name_of(tridagon));
                (phrase!("step-net-tridagon", cell, tridagon), Vec::new(), [None; 2])
            }
            &Rule::Unfillable(rule) => {
                let rules = self.position.rules();
                self.say(match rules.kind_of(rule) {
                    None => phrase!("step-net-cage", losses, rule = rules.name(rule), effects),
                    Some(_) => phrase!("step-net-clue", losses, rule = rules.name(rule), effects),
                });
                self.show_losers(&losers, None, trail, Self::flash);
                self.flash(Role::Pattern, Figure::Cells(rules.list()[rule].cells().to_vec()));
                return self.mark(Role::False, victims);
            }
            _ => return,
        };
        self.say(phrase!("step-net-pattern", losses, pattern, effects));
        self.show_losers(&losers, None, trail, Self::flash);
        houses.into_iter().flatten().for_each(|it| self.flash(Role::Base, Figure::House(it)));
        if !members.is_empty() {
            self.flash(Role::Key, Figure::Candidates(members));
        }
        self.mark(Role::False, victims);
    }

    /// Tells how `constraint` loses every candidate but the `survivor`, if it has one.
    fn forced(&mut self, constraint: Constraint, survivor: Option<Candidate>, trail: &Trail) {
        let mut losers = self.options(constraint);
        losers.retain(|&option| Some(option) != survivor);
        let losses = trail.losses(constraint, &losers);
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
        self.show_losers(&losers, survivor, trail, show);
        match survivor {
            Some(only) => {
                self.spotlight(constraint);
                self.mark(Role::True, &[only]);
            }
            None => self.draw(Role::Broken, figure_of(constraint)),
        }
    }

    fn show_losers(
        &mut self,
        losers: &[Candidate],
        survivor: Option<Candidate>,
        trail: &Trail,
        show: fn(&mut Self, Role, Figure),
    ) {
        for &loser in losers {
            if let Some(cause) = trail.cause(loser) {
                show(self, Role::Weak, Figure::Link(vec![cause], vec![loser]));
            }
            if let Some(only) = survivor {
                show(self, Role::Strong, Figure::Link(vec![loser], vec![only]));
            }
            show(self, Role::False, Figure::Candidates(vec![loser]));
        }
    }
}

/// Locked candidates or a subset, given the house of its base and of its cover, where each has one.
fn locked_pattern(houses: [Option<House>; 2], members: &[Candidate]) -> Phrase {
    let (cells, digits) = (cells_of(members), digits_of(members));
    match houses {
        [Some(house), Some(cover)] => phrase!("step-net-locked", house, digit = digits, cover),
        [Some(house), None] => phrase!("step-net-hidden", cells, digits, house),
        [None, house] => phrase!("step-net-naked", cells, digits, house = house.as_slice()),
    }
}

fn is_same_pattern(a: &Inference, b: &Inference) -> bool {
    a.rule == b.rule && a.premises == b.premises
}

/// The tridagon that a net ends by leaving with no guardian, which its proof says by way of a cell.
fn unguarded(net: &Net) -> Option<&Tridagon> {
    let is_cited =
        |it: &Inference| net.inferences.iter().any(|later| later.premises.contains(&it.fact));
    let mut found = None;
    for inference in net.inferences.iter().filter(|it| empties_cell_of(net, it)) {
        match &inference.rule {
            Rule::Tridagon(_) if is_cited(inference) => return None,
            Rule::Tridagon(tridagon) => found = Some(&**tridagon),
            _ => {}
        }
    }
    found
}

fn empties_cell_of(net: &Net, inference: &Inference) -> bool {
    net.contradiction == Some(Constraint::Cell(inference.fact.candidate.cell))
}
