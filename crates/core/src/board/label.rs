//! What a screen reader says of a cell.

use nonet_engine::grid::{Cell, Shape};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::{CellView, Ink, Remark};

pub fn label(shape: Shape, cell: Cell, view: &CellView) -> Phrase {
    let mut facts = match (view.value, view.ink) {
        (Some(digit), Ink::Given) => vec![phrase!("cell-given", digit)],
        (Some(digit), Ink::Entry) => vec![phrase!("cell-entry", digit)],
        (Some(digit), Ink::Trial) => vec![phrase!("cell-trial", digit)],
        (None, _) => blank(view),
    };
    if view.colour > 0 {
        facts.push(phrase!("cell-colour", colour = view.colour));
    }
    facts.extend(view.remark.map(|remark| match remark {
        Remark::Wrong => phrase!("cell-wrong"),
        Remark::Marked => phrase!("cell-marked"),
        Remark::JustFixed => phrase!("cell-just-fixed"),
    }));
    phrase!("cell-label", row = shape.row_of(cell) + 1, column = shape.column_of(cell) + 1, facts)
}

fn blank(view: &CellView) -> Vec<Phrase> {
    let mut facts = vec![phrase!("cell-empty")];
    facts.extend(view.candidates.map(|digits| match digits.is_empty() {
        true => phrase!("cell-no-candidates"),
        false => phrase!("cell-candidates", digits),
    }));
    if !view.struck.is_empty() {
        facts.push(phrase!("cell-struck", digits = view.struck));
    }
    if !view.corner.is_empty() {
        facts.push(phrase!("cell-corner", digits = view.corner));
    }
    if !view.centre.is_empty() {
        facts.push(phrase!("cell-centre", digits = view.centre));
    }
    facts
}
