//! What the rules between two cells tell: dots, signs, whispers, chess moves and the like.

use super::MAX_PLACES;
use crate::bits::count;
use crate::grid::{Candidate, Cell, DigitSet};
use crate::logic::board::Board;
use crate::logic::sink::{Found, Sink};
use crate::proof::{Constraint, Fact, Inference, Net, Proof, Rule, shared_constraint};
use crate::rules::{Bar, Kind};

/// The places of a digit in a house are harder to see than the digits of a cell.
const IN_A_HOUSE: usize = 100;

/// A candidate goes if clues of `kind` set it against every digit of another cell, or, with the
/// houses, against every place for some digit in a house.
pub(in crate::logic) fn find(board: &Board, sink: &mut Sink, kind: Option<Kind>) {
    let is_ours = |bar: &&Bar| board.givens.rules().kind_of(bar.rule) == kind;
    for cell in board.cells().filter(|&cell| !board.digits(cell).is_empty()) {
        for bar in board.geometry.bars(cell).iter().filter(is_ours) {
            if sink.spend(10) {
                across(board, sink, cell, bar);
            }
        }
    }
    for constraint in board.tables.cell_count..board.open.len() {
        let size = count(board.open[constraint]);
        if (2..=MAX_PLACES).contains(&size) && sink.wants(IN_A_HOUSE + size) && sink.spend(50) {
            let places: Vec<_> = board.options(constraint).collect();
            let needs_clue = |&victim: &Candidate| {
                let mut bars = board.geometry.bars(victim.cell).iter().filter(is_ours);
                let bars_out = |bar: &Bar, it: &Candidate| {
                    it.cell == bar.other && bar.by(victim.digit).contains(it.digit)
                };
                bars.any(|bar| {
                    places.iter().any(|it| bars_out(bar, it) && !is_plain(board, victim, *it))
                })
            };
            let mut victims = board.victims_of(&places);
            victims.retain(needs_clue);
            let proof = Proof::Single(board.tables.constraint(constraint));
            sink.offer(Found::new(IN_A_HOUSE + size, victims, proof));
        }
    }
}

/// Offers the digits beyond `bar` that no digit of `cell` can go with. Any other rule between the
/// two cells may help, as when the lack of a dot rules out both a step and a double.
fn across(board: &Board, sink: &mut Sink, cell: Cell, bar: &Bar) {
    let digits = board.digits(cell);
    let barred = |digit| board.geometry.barred(Candidate::new(cell, digit), bar.other, |_| true);
    let touched: DigitSet = digits.iter().flat_map(|digit| bar.by(digit)).collect();
    let gone =
        digits.iter().fold(board.digits(bar.other) & touched, |all, digit| all & barred(digit));
    // A lone candidate is a naked single.
    if !gone.is_empty() && digits.len() > 1 {
        let victims = gone.iter().map(|digit| Candidate::new(bar.other, digit)).collect();
        sink.offer(Found::new(digits.len(), victims, Proof::Single(Constraint::Cell(cell))));
    }
}

/// A candidate goes if it leaves the same one digit to two cells that see each other.
pub(in crate::logic) fn shared_partner(board: &Board, sink: &mut Sink) {
    for victim in board.candidates() {
        let bars = board.geometry.bars(victim.cell);
        if bars.len() < 2 || !sink.spend(10 * bars.len()) {
            continue;
        }
        let partners: Vec<_> =
            bars.iter().filter_map(|bar| only_partner(board, victim, bar)).collect();
        let rival = |(place, &first): (usize, &Candidate)| {
            let is_rival = |it: &&Candidate| {
                it.digit == first.digit && board.geometry.sees(it.cell, first.cell)
            };
            Some([first, *partners[place..].iter().find(is_rival)?])
        };
        if let Some(rivals) = partners.iter().enumerate().find_map(rival) {
            let net = rivalry(board, victim, rivals);
            sink.offer(Found::new(net.size(), vec![victim], Proof::Contradiction(net)));
        }
    }
}

/// The one candidate beyond `bar` that can go with `chosen`, if the bar does more than keep digits apart.
fn only_partner(board: &Board, chosen: Candidate, bar: &Bar) -> Option<Candidate> {
    let digits = board.digits(bar.other);
    let is_needed = !(digits & (bar.by(chosen.digit) - DigitSet::only(chosen.digit))).is_empty();
    let barred = board.geometry.barred(chosen, bar.other, |_| true);
    let left = (digits - barred).single().filter(|_| is_needed)?;
    Some(Candidate::new(bar.other, left))
}

/// `victim` forces the first of the `rivals`, and that empties the cell of the second.
fn rivalry(board: &Board, victim: Candidate, [first, second]: [Candidate; 2]) -> Net {
    let denial = |candidate, cause| Inference {
        fact: Fact::no(candidate),
        premises: vec![Fact::yes(cause)],
        rule: Rule::Barred,
    };
    let others = |kept: Candidate| {
        let digits = board.digits(kept.cell) - DigitSet::only(kept.digit);
        digits.iter().map(move |digit| Candidate::new(kept.cell, digit))
    };
    let mut inferences: Vec<_> =
        others(first).chain(others(second)).map(|it| denial(it, victim)).collect();
    let (premises, rule) =
        (others(first).map(Fact::no).collect(), Rule::Last(Constraint::Cell(first.cell)));
    inferences
        .extend([Inference { fact: Fact::yes(first), premises, rule }, denial(second, first)]);
    Net { assumption: victim, inferences, contradiction: Some(Constraint::Cell(second.cell)) }
}

/// Whether two candidates conflict by the classic rules too.
fn is_plain(board: &Board, a: Candidate, b: Candidate) -> bool {
    shared_constraint(board.geometry, &[a, b]).is_some()
}
