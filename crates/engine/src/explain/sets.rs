//! The almost locked and almost hidden sets of a chain, which go by letters.

use super::story::{Story, cells_of};
use super::{Figure, Role};
use crate::grid::Cell;
use crate::phrase;
use crate::proof::{Constraint, Link, Reason, Technique, digits_of};
use crate::sort::distinct;
use crate::words::{Phrase, Term};

/// With more sets than this, the spare of each is labelled only on its own line.
const MAX_LASTING_SPARES: usize = 2;

/// In the order of their letters.
pub(super) struct Sets<'a>(Vec<&'a Reason>);

impl Sets<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn letter(&self, reason: &Reason) -> Option<char> {
        self.0.iter().position(|&set| set == reason).map(|number| Role::letter(number as u8))
    }
}

/// Whether players speak of a cell with two candidates as a set, in this technique.
fn is_all_sets(technique: Technique) -> bool {
    use Technique::*;
    matches!(technique, WxyzWing | AlsXz | AlsXyWing | DeathBlossom | AlsChain)
}

fn cells_in(reason: &Reason) -> Vec<Cell> {
    match reason {
        Reason::Als { cells, .. } | Reason::Ahs { cells, .. } => cells.clone(),
        Reason::Constraint(Constraint::Cell(cell)) => vec![*cell],
        Reason::Constraint(Constraint::Digit(..)) | Reason::Tridagon(_) => Vec::new(),
    }
}

impl Story<'_> {
    pub(super) fn introduce_sets<'l>(&mut self, links: impl Iterator<Item = &'l Link>) -> Sets<'l> {
        let mut sets = distinct(links.map(|link| &link.reason));
        sets.retain(|reason| match reason {
            Reason::Constraint(Constraint::Cell(_)) => is_all_sets(self.step.technique),
            Reason::Constraint(Constraint::Digit(..)) | Reason::Tridagon(_) => false,
            _ => true,
        });
        for (number, &reason) in (0..).zip(&sets) {
            let (set, cells, first) = (Role::letter(number), cells_in(reason), number == 0);
            self.say(match *reason {
                Reason::Als { house, digits, .. } => {
                    phrase!("step-almost-locked", first, set, cells, house, digits)
                }
                Reason::Ahs { house, digits, .. } => {
                    phrase!("step-almost-hidden", first, set, cells, house, digits)
                }
                _ => {
                    let digits = digits_of(&self.candidates_in(&cells));
                    phrase!("step-cell-as-set", first, set, cell = cells, digits)
                }
            });
            self.draw(Role::Set(number), Figure::Cells(cells));
        }
        Sets(sets)
    }

    /// Says what players call the sets of this technique, or what lies between them.
    pub(super) fn relate_sets(&mut self, links: &[Link], sets: &Sets) {
        match (self.step.technique, links, &sets.0[..]) {
            (Technique::WxyzWing | Technique::AlsXz, [first, second], [_, _]) => {
                let places = [&first.to[..], &second.from].concat();
                if let Some(digit) = digits_of(&places).single() {
                    self.say(phrase!("step-restricted-common", digit, cells = cells_of(&places)));
                    self.flash(Role::Key, Figure::Candidates(places));
                }
            }
            (Technique::AlsXyWing, _, [_, _, _]) => {
                self.say(phrase!("step-sets-as-wing"));
                self.label_sets(sets, &[Term::Pincer, Term::Pivot, Term::Pincer]);
            }
            _ => {}
        }
    }

    /// Labels each set with the next of `terms`, which go round.
    pub(super) fn label_sets(&mut self, sets: &Sets, terms: &[Term]) {
        for ((number, reason), &term) in (0..).zip(&sets.0).zip(terms.iter().cycle()) {
            let label = cells_in(reason).last().map(|&cell| Figure::Label(term, cell));
            label.into_iter().for_each(|label| self.flash(Role::Set(number), label));
        }
    }

    /// What a link's set needs once its `from` is false, if the link is in a set.
    pub(super) fn set_needs(&self, link: &Link, sets: &Sets) -> Option<Phrase> {
        let (set, cells, digits) =
            (sets.letter(&link.reason)?, cells_of(&link.to), digits_of(&link.to));
        Some(match link.reason {
            Reason::Ahs { .. } => phrase!("step-spare-cell", set, cell = cells, digits),
            _ => phrase!(
                "step-spare-digit",
                set,
                spare = digits_of(&link.from),
                cells,
                digit = digits
            ),
        })
    }

    pub(super) fn label_spare(&mut self, link: &Link, sets: &Sets) {
        let is_hidden = matches!(link.reason, Reason::Ahs { .. });
        let term = if is_hidden { Term::SpareCell } else { Term::SpareDigit };
        let show = if sets.0.len() <= MAX_LASTING_SPARES { Self::draw } else { Self::flash };
        show(self, Role::False, Figure::Label(term, link.from[0].cell));
    }
}
