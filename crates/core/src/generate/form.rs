//! The options, as the person has set them.

use std::str::FromStr;

use nonet_engine::generate::{Method, Order};
use nonet_engine::grid::{Puzzle, Shape, Symmetry};
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::Phrase;

use crate::choice::Choice;

/// Size and level are remembered. The rest is folded away, where it would be forgotten about, so
/// it starts afresh at each visit.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub choice: Choice,
    pub method: Method,
    pub symmetry: Symmetry,
    pub technique: Option<Technique>,
    pub max_clues: String,
    pub seed: String,
    /// The puzzle to disguise.
    pub source: String,
    /// The puzzle from which to search for fewest clues.
    pub start: String,
}

impl Form {
    pub(super) fn new(choice: Choice) -> Self {
        let (method, symmetry, max_clues, seed, source, start) = Default::default();
        Self { choice, method, symmetry, technique: None, max_clues, seed, source, start }
    }

    /// Choosing a technique sets its level, and choosing a level below it drops the technique.
    pub(super) fn reconciled(mut self, before: &Self) -> Self {
        if let Some(technique) = self.technique.filter(|_| self.technique != before.technique) {
            self.choice.wanted = technique.level();
        }
        self.technique = self.technique.filter(|it| it.level() <= self.choice.level());
        self
    }

    pub(super) fn order(&self) -> Result<Order, Phrase> {
        let mut order = self.choice.order();
        (order.method, order.symmetry) = (self.method, self.symmetry);
        order.technique = self.technique;
        order.max_clues = number(&self.max_clues).map_err(|()| phrase!("generate-bad-clues"))?;
        if order.method == Method::Transform {
            order.from = self.read_puzzle(&self.source)?;
        }
        Ok(order)
    }

    pub(super) fn read_seed(&self) -> Result<Option<u64>, Phrase> {
        number(&self.seed).map_err(|()| phrase!("generate-bad-seed"))
    }

    /// The puzzle line in `text`, if there is any. It gets the chosen boxes if they suit its size.
    pub(super) fn read_puzzle(&self, text: &str) -> Result<Option<Puzzle>, Phrase> {
        let line: String = text.split_whitespace().collect();
        let shape = Some(self.choice.shape).filter(|shape| shape.cell_count() == line.len());
        let puzzle = (!line.is_empty()).then(|| Puzzle::from_line(&line, shape));
        puzzle.transpose().map_err(|cause| phrase!("generate-bad-line", cause = cause.phrase()))
    }

    pub fn is_nikoli(&self) -> bool {
        (self.choice.shape, self.symmetry) == (Shape::CLASSIC, Symmetry::Rotational)
            && self.max_clues.trim().parse() == Ok(Order::NIKOLI_CLUES)
    }

    pub fn toggle_nikoli(&mut self) {
        if self.is_nikoli() {
            return self.max_clues.clear();
        }
        (self.choice.shape, self.symmetry) = (Shape::CLASSIC, Symmetry::Rotational);
        self.max_clues = Order::NIKOLI_CLUES.to_string();
    }

    /// The techniques that can be had with the chosen size and symmetry. Choosing one sets its
    /// level, so only the one that is chosen already is judged at the chosen level.
    pub fn techniques(&self) -> Vec<Technique> {
        let is_offered = |&technique: &Technique| {
            let mut order = self.choice.order();
            (order.symmetry, order.technique) = (self.symmetry, Some(technique));
            if order.technique != self.technique {
                order.level = technique.level();
            }
            order.is_on_offer()
        };
        Technique::ALL.iter().copied().filter(is_offered).collect()
    }
}

fn number<T: FromStr>(text: &str) -> Result<Option<T>, ()> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose().map_err(drop)
}
