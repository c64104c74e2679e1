mod entering;
mod random;
mod rules;
mod tools;

use super::*;
use crate::route::Route;
use crate::testing::{Disk, SMALL, TALL, Tab, digit, puzzle, said};

type Desk = Tab<Solve>;

const EMPTY: &str = "................";

/// It has two solutions.
const RECTANGLE: &str = "..343412..434321";

fn open(disk: &Disk, line: Option<&str>) -> Desk {
    Tab::open(disk, |cx| Solve::open(line.map(|line| puzzle(line).into()), cx))
}

fn enter(line: &str) -> Desk {
    open(&Disk::default(), Some(line))
}

impl Desk {
    fn press(&mut self, key: Key) -> &mut Self {
        self.send(Msg::Key(key))
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        for value in text.chars().map(|symbol| symbol.to_digit(10)) {
            self.press(value.map_or(Key::Blank, |value| Key::Digit(digit(value as u8), None)));
        }
        self
    }

    /// The digits on the board, as a puzzle line.
    fn line(&self) -> String {
        let cells = self.screen.board(&self.cx.settings).cells.into_iter();
        cells.map(|cell| cell.value.map_or('.', |digit| digit.symbol())).collect()
    }

    fn verdict(&self) -> String {
        said(&self.screen.verdict(&self.cx.settings))
    }
}
