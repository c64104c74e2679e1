//! Strokes that mean something only together.

use nonet_engine::grid::{Digit, Shape};

use super::{Key, Stroke};
use crate::symbols::Symbols;

/// With numbers as symbols, two figures within this time are one value.
const SECOND_FIGURE_MS: f64 = 700.0;

#[derive(Default)]
pub struct Keyboard {
    /// A figure that may be the first of two, and when it was typed.
    first_figure: Option<(u8, f64)>,
}

impl Keyboard {
    /// Something else has been pressed, so the next figure begins a new number.
    pub fn interrupt(&mut self) {
        self.first_figure = None;
    }

    /// Hands what `stroke` means to `handle`, which says whether it used the key. Returns whether
    /// the stroke was the board's, and so is not the browser's. A held key repeats only movement.
    pub fn press(
        &mut self,
        stroke: Stroke<'_>,
        (shape, symbols): (Shape, Symbols),
        handle: &dyn Fn(Key) -> bool,
    ) -> bool {
        if stroke.repeats {
            return match stroke.meaning(shape, symbols) {
                Some(key @ Key::Move(..)) => handle(key),
                other => other.is_some(),
            };
        }
        let recent =
            self.first_figure.take().filter(|(_, at)| stroke.at_ms - at < SECOND_FIGURE_MS);
        let number = recent
            .zip(stroke.figure())
            .and_then(|((tens, _), units)| Digit::new(tens * 10 + units));
        let meaning = match number.filter(|&digit| shape.digits().contains(digit)) {
            Some(digit) => Some(Key::Amend(digit, stroke.tool())),
            None => stroke.meaning(shape, symbols),
        };
        let Some(meaning) = meaning else { return false };
        let is_digit = matches!(meaning, Key::Digit(..));
        let is_used = handle(meaning);
        if is_used && is_digit && symbols == Symbols::Numbers {
            self.first_figure = stroke.figure().map(|tens| (tens, stroke.at_ms));
        }
        is_used
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::testing::digit;

    fn typed(symbols: Symbols, strokes: &[(&str, f64)]) -> Vec<Key> {
        let (mut keyboard, keys) = (Keyboard::default(), RefCell::new(Vec::new()));
        for &(key, at_ms) in strokes {
            let grid = (Shape::for_size(16).unwrap(), symbols);
            keyboard.press(Stroke { key, at_ms, ..Stroke::default() }, grid, &|key| {
                keys.borrow_mut().push(key);
                true
            });
        }
        keys.into_inner()
    }

    #[test]
    fn a_held_key_repeats_only_movement() {
        let (mut keyboard, grid) = (Keyboard::default(), (Shape::CLASSIC, Symbols::Numbers));
        for key in ["h", "p", "1", " ", "Backspace", "Escape", "ArrowUp"] {
            let (held, heard) =
                (Stroke { key, repeats: true, ..Stroke::default() }, RefCell::new(false));
            assert!(keyboard.press(held, grid, &|_| !heard.replace(true)));
            assert_eq!(heard.into_inner(), key == "ArrowUp", "{key}");
        }
    }

    #[test]
    fn figures_with_a_move_between_them_stay_apart() {
        let keys = typed(Symbols::Numbers, &[("1", 0.0), ("ArrowRight", 50.0), ("2", 100.0)]);
        assert_eq!(keys[2], Key::Digit(digit(2), None));
    }

    #[test]
    fn two_prompt_figures_are_one_number_if_the_grid_has_it() {
        let plain = |value| Key::Digit(digit(value), None);
        let twelve = [("1", 0.0), ("2", 300.0)];
        assert_eq!(typed(Symbols::Numbers, &twelve), [plain(1), Key::Amend(digit(12), None)]);
        assert_eq!(typed(Symbols::Digits, &twelve), [plain(1), plain(2)]);
        assert_eq!(typed(Symbols::Numbers, &[("1", 0.0), ("2", 900.0)]), [plain(1), plain(2)]);
        assert_eq!(typed(Symbols::Numbers, &[("1", 0.0), ("7", 300.0)]), [plain(1), plain(7)]);
    }
}
