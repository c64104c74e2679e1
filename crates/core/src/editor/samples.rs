//! A small picture of each brush, for choosing among them.

use nonet_engine::drawing::Drawing;
use nonet_engine::grid::{Cell, Shape};
use nonet_engine::rules::{Clue, Extra, Form, Rule, Sort, Takes};

use super::Brush;
use super::clues::clue_along;

/// What `brush` draws in the top left corner of a grid: two cells down and across.
pub fn sample(brush: Brush) -> Drawing {
    let shape = Shape::CLASSIC;
    let cells =
        |indices: &[usize]| indices.iter().map(|&index| Cell::new(index)).collect::<Vec<_>>();
    let rule: Option<Rule> = match brush {
        Brush::Clue(sort @ Sort::Clone) => {
            Some(Clue::new(sort, cells(&[0, 10]), Vec::new()).into())
        }
        Brush::Clue(sort) => {
            let path = match sort.form() {
                Form::Cell | Form::Corner => cells(&[0]),
                Form::Pair | Form::Across => cells(&[0, 1]),
                Form::Slant => cells(&[0, 10]),
                _ => cells(&[9, 0, 1, 10]),
            };
            let values = match sort.takes() {
                Takes::Sum => vec![12],
                Takes::Digits => vec![1, 2],
                _ => Vec::new(),
            };
            clue_along(sort, shape, &path, values).map(Rule::from)
        }
        _ => Some(Extra::new(cells(&[0, 1, 10])).into()),
    };
    Drawing::with_rules(shape, rule.as_slice())
}
