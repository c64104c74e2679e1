//! Turns keys and taps into gestures, and says aloud what they did.

use nonet_engine::game::{COLOURS, Gesture, Layer, Marks};
use nonet_engine::grid::{Cell, Digit, DigitSet};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::session::Move;
use super::{Context, Msg, Play};
use crate::board::{Pick, Selection};
use crate::input::{Key, Tool};
use crate::settings::Settings;

/// The state of the player's hand: none of it is saved or undone.
pub struct Hand {
    pub selection: Selection,
    pub tool: Tool,
    /// The digit that cells receive when tapped, if digits are chosen first.
    pub held: Option<Digit>,
    /// Whether the last digit changed the board, so that a second figure must take it back.
    digit_took_effect: bool,
}

impl Default for Hand {
    fn default() -> Self {
        let selection = Selection::multiple();
        Self { selection, tool: Tool::Digit, held: None, digit_took_effect: false }
    }
}

impl Hand {
    /// The tools on offer. Striking out needs candidates to strike.
    pub fn tools(settings: &Settings) -> &'static [Tool] {
        let all = &[Tool::Digit, Tool::Corner, Tool::Centre, Tool::Colour, Tool::Strike];
        if settings.show_candidates { all } else { &all[..4] }
    }

    /// Puts down whatever `settings` no longer offer.
    pub(super) fn fit(&mut self, settings: &Settings) {
        if !Self::tools(settings).contains(&self.tool) {
            self.tool = Tool::Digit;
        }
        self.held = self.held.filter(|_| settings.digit_first);
    }
}

impl Play {
    /// Whether `key` means something just now.
    pub fn takes(&self, key: Key) -> bool {
        matches!(key, Key::Pause | Key::Help) || !self.save().paused
    }

    pub(super) fn key(&mut self, key: Key, cx: &mut Context) {
        let (shape, cells) = (self.save().game.puzzle().shape(), self.chosen());
        match key {
            _ if !self.takes(key) => {}
            Key::Digit(digit, tool) => self.write(&cells, digit, tool, cx),
            Key::Amend(digit, tool) => {
                if self.hand.digit_took_effect {
                    self.session.make(Move::Undo, cx);
                }
                self.write(&cells, digit, tool, cx);
            }
            Key::Blank | Key::Backspace | Key::Delete => self.erase(cx),
            Key::Move(by, extend) => self.hand.selection.step(shape, by, extend),
            Key::Escape if self.hints.is_open() => self.hints.close(cx),
            Key::Escape => {
                self.hand.selection.clear();
                self.hand.held = None;
            }
            Key::Tool(tool) => self.choose_tool(tool, cx),
            Key::Space => {
                let tools = Hand::tools(&cx.settings).iter();
                let after = tools.skip_while(|&&tool| tool != self.hand.tool).nth(1);
                self.choose_tool(after.copied().unwrap_or_default(), cx);
            }
            Key::Undo => self.handle(Msg::Undo, cx),
            Key::Redo => self.handle(Msg::Redo, cx),
            Key::Hint => self.handle(Msg::Hint, cx),
            Key::Pause => self.handle(Msg::Pause, cx),
            Key::Help => self.shows_keys = true,
        }
    }

    pub(super) fn keypad(&mut self, key: Option<Digit>, cx: &mut Context) {
        match key {
            None => self.erase(cx),
            Some(_) if cx.settings.digit_first => {
                self.hand.held = key.filter(|_| self.hand.held != key);
            }
            Some(digit) => self.write(&self.chosen(), digit, None, cx),
        }
    }

    pub(super) fn pick(&mut self, pick: Pick, cx: &mut Context) {
        let shape = self.save().game.puzzle().shape();
        if let (Some(cell), Some(digit)) = (self.hand.selection.pick(shape, pick), self.hand.held) {
            self.write(&[cell], digit, None, cx);
        }
    }

    pub(super) fn choose_tool(&mut self, tool: Tool, cx: &Context) {
        if Hand::tools(&cx.settings).contains(&tool) {
            self.hand.tool = tool;
            self.say(phrase!("play-tool-chosen", tool = tool.name()));
        }
    }

    fn chosen(&self) -> Vec<Cell> {
        self.hand.selection.cells().to_vec()
    }

    fn erase(&mut self, cx: &mut Context) {
        let cells = self.chosen();
        if self.hand.tool == Tool::Strike && self.unstrike(&cells, cx) {
            return;
        }
        let words = match self.session.make(Move::Gesture(&cells, Gesture::Erase), cx) {
            true => phrase!("play-erased", cells),
            false => phrase!("play-nothing-to-erase", cells),
        };
        self.say_of(&cells, words);
    }

    /// Only with the tool that strikes does Erase undo strikes, which a hint may have made.
    fn unstrike(&mut self, cells: &[Cell], cx: &mut Context) -> bool {
        let board = self.save().game.marks();
        let open = cells.iter().map(|&cell| (cell, board[cell.index()]));
        let mut open: Vec<_> = open.filter(|(_, marks)| marks.value.is_none()).collect();
        open.iter_mut().for_each(|(_, marks)| marks.struck = DigitSet::EMPTY);
        self.make(Move::Write(&open), phrase!("play-unstruck"), cx)
    }

    fn write(&mut self, cells: &[Cell], digit: Digit, tool: Option<Tool>, cx: &mut Context) {
        let tool = tool.unwrap_or(self.hand.tool);
        self.hand.digit_took_effect = false;
        let gesture = match tool {
            Tool::Digit => Gesture::Place { digit, tidy: cx.settings.tidy_notes },
            Tool::Corner => Gesture::Note(Layer::Corner, digit),
            Tool::Centre => Gesture::Note(Layer::Centre, digit),
            Tool::Strike => Gesture::Note(Layer::Struck, digit),
            Tool::Colour if digit.value() <= COLOURS => Gesture::Colour(digit.value()),
            Tool::Colour => return,
        };
        self.hand.digit_took_effect = self.session.make(Move::Gesture(cells, gesture), cx);
        let marks = self.save().game.marks();
        let is_there = cells.iter().any(|cell| holds(marks[cell.index()], tool, digit));
        let words = match (self.hand.digit_took_effect, is_there) {
            (false, _) => phrase!("play-nothing-written", cells),
            (true, true) => phrase!("play-written", tool = tool.name(), digit, cells),
            (true, false) => phrase!("play-removed", tool = tool.name(), digit, cells),
        };
        self.say_of(cells, words);
    }

    fn say_of(&mut self, cells: &[Cell], words: Phrase) {
        let words = words.on(self.save().game.puzzle().shape());
        self.say(if cells.is_empty() { phrase!("play-choose-a-cell") } else { words });
    }
}

fn holds(marks: Marks, tool: Tool, digit: Digit) -> bool {
    match tool {
        Tool::Digit => marks.value == Some(digit),
        Tool::Corner => marks.corner.contains(digit),
        Tool::Centre => marks.centre.contains(digit),
        Tool::Strike => marks.struck.contains(digit),
        Tool::Colour => marks.colour == digit.value(),
    }
}
