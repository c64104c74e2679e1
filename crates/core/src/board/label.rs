//! What a screen reader says of a cell.

use nonet_engine::game::{Annotation, Strength};
use nonet_engine::grid::{Cell, House, HouseKind, Shape};
use nonet_engine::phrase;
use nonet_engine::rules::{Clue, Form, Rule, Rules, Sort};
use nonet_engine::words::Phrase;

use super::{BoardView, CellView, Ink, Remark, Shade};

pub fn label(board: &BoardView, cell: Cell) -> Phrase {
    let (shape, view) = (board.shape, &board[cell]);
    let mut facts = match (view.value.or(view.settled), view.ink) {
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
    facts.extend(board.annotations.iter().filter_map(|&it| drawn_on(shape, cell, it)));
    facts.extend((view.shade == Shade::Filtered).then(|| phrase!("cell-filtered")));
    if !board.rules.is_classic() {
        facts.extend(memberships(&board.rules, cell));
    }
    phrase!("cell-label", row = shape.row_of(cell) + 1, column = shape.column_of(cell) + 1, facts)
}

/// The cages, clues and regions that `cell` is in. Its row, column and box go without saying.
fn memberships(rules: &Rules, cell: Cell) -> Vec<Phrase> {
    let (shape, geometry) = (rules.shape(), rules.geometry());
    let group = |rule: &Rule| {
        let (count, place) = (rule.cells().len(), place(shape, *rule.cells().first()?));
        match rule {
            Rule::Cage(cage) => {
                Some(phrase!("cell-cage", sum = cage.sum.unwrap_or(0), count, place))
            }
            Rule::Extra(_) if count < shape.size() => Some(phrase!("cell-extra", count, place)),
            Rule::Clue(clue) => Some(part_of(clue, cell, shape)),
            _ => None,
        }
    };
    let groups = rules.list().iter().filter(|rule| rule.cells().contains(&cell)).filter_map(group);
    let is_unusual = |&&house: &&House| {
        !matches!(geometry.kind(house), HouseKind::Row | HouseKind::Column | HouseKind::Box)
    };
    let houses = geometry.houses_of(cell).iter().filter(is_unusual);
    groups.chain(houses.map(|&house| phrase!("cell-house", house).on(rules))).collect()
}

/// Where `cell` is in `clue`, in a way that lets a listener follow the clue from cell to cell.
fn part_of(clue: &Clue, cell: Cell, shape: Shape) -> Phrase {
    let (sort, count) = (clue.sort.phrase(), clue.line().len());
    let at = clue.cells.iter().position(|&it| it == cell).unwrap_or_default();
    let other = |at: usize| place(shape, clue.cells[at % clue.cells.len()]);
    let number: Vec<u16> =
        clue.values.iter().copied().filter(|_| clue.sort != Sort::Arrow).collect();
    let name = phrase!("cell-clue-name", sort, number);
    match clue.sort.form() {
        Form::Pair if clue.sort == Sort::GreaterThan => {
            phrase!("cell-sign", is_greater = at == 0, place = other(at + 1))
        }
        Form::Pair => phrase!("cell-pair", name, place = other(at + 1)),
        Form::Twins => phrase!("cell-pair", name, place = other(at + count / 2)),
        Form::Arrow if at >= count => phrase!("cell-bulb", place = other(0)),
        Form::Line | Form::Arrow => {
            let next: Vec<Phrase> = (at + 1..count).take(1).map(other).collect();
            phrase!("cell-on-line", name, number = at + 1, count, next)
        }
        Form::Cell => name,
        _ => phrase!("cell-in-clue", name, first = other(0), last = other(count - 1)),
    }
}

fn place(shape: Shape, cell: Cell) -> Phrase {
    phrase!("cell-place", row = shape.row_of(cell) + 1, column = shape.column_of(cell) + 1)
}

fn blank(view: &CellView) -> Vec<Phrase> {
    let mut facts = vec![phrase!("cell-empty")];
    facts.extend(view.candidates.map(|digits| match digits.is_empty() {
        true => phrase!("cell-no-candidates"),
        false => phrase!("cell-candidates", digits),
    }));
    if !view.impossible.is_empty() {
        facts.push(phrase!("cell-impossible", digits = view.impossible));
    }
    if !view.notes.is_empty() {
        facts.push(phrase!("cell-notes", digits = view.notes));
    }
    if !view.corner.is_empty() {
        facts.push(phrase!("cell-corner", digits = view.corner));
    }
    if !view.centre.is_empty() {
        facts.push(phrase!("cell-centre", digits = view.centre));
    }
    facts
}

/// What `annotation` adds to `cell`, if it is drawn there.
fn drawn_on(shape: Shape, cell: Cell, annotation: Annotation) -> Option<Phrase> {
    match annotation {
        Annotation::Tint(it, colour) if it.cell == cell => {
            Some(phrase!("cell-tint", digit = it.digit, colour))
        }
        Annotation::Line([here, there] | [there, here]) if here == cell => {
            Some(phrase!("cell-line", place = place(shape, there)))
        }
        Annotation::Link([here, there] | [there, here], strength) if here.cell == cell => {
            let (strong, place) = (strength == Strength::Strong, place(shape, there.cell));
            Some(phrase!("cell-link", strong, from = here.digit, to = there.digit, place))
        }
        _ => None,
    }
}
