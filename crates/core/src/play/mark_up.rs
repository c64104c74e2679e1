//! The expert's tools: coloured candidates, links, lines and the filter.

use nonet_engine::game::{Annotation, Strength};
use nonet_engine::grid::{Candidate, Cell, Digit};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use super::session::Move;
use super::{Context, Play};
use crate::board::Anchor;
use crate::input::Tool;

/// More cells than this are counted aloud, and not named.
const MOST_SPOKEN: usize = 12;

/// Which empty cells to pick out. With both parts, a cell must pass both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Filter {
    pub digit: Option<Digit>,
    pub pairs: bool,
}

fn is_filter(annotation: Annotation) -> bool {
    matches!(annotation, Annotation::DigitFilter(_) | Annotation::PairFilter)
}

impl Play {
    pub fn filter(&self) -> Option<Filter> {
        let all = self.save().game.annotations();
        let digit = all
            .iter()
            .find_map(|it| if let Annotation::DigitFilter(it) = it { Some(*it) } else { None });
        let pairs = all.contains(&Annotation::PairFilter);
        (digit.is_some() || pairs).then_some(Filter { digit, pairs })
    }

    /// Whether Clear mark-up would take anything away.
    pub fn has_mark_up(&self) -> bool {
        let game = &self.save().game;
        !game.annotations().is_empty() || game.marks().iter().any(|it| it.colour > 0)
    }

    /// Whether there are any links to check.
    pub fn has_links(&self) -> bool {
        self.save().game.annotations().iter().any(|it| matches!(it, Annotation::Link(..)))
    }

    /// The cells that the filter picks out.
    pub(super) fn filtered(&self) -> Vec<Cell> {
        let Some(Filter { digit, pairs }) = self.filter() else { return Vec::new() };
        let (game, open) = (&self.save().game, self.save().game.open_marks());
        let passes = |cell: &Cell| {
            let candidates = open[cell.index()].candidates;
            digit.is_none_or(|it| candidates.contains(it)) && (!pairs || candidates.len() == 2)
        };
        game.puzzle().shape().cells().filter(passes).collect()
    }

    /// What the filter picks out, if there is one.
    pub(super) fn filter_words(&self) -> Option<Phrase> {
        let (Filter { digit, pairs }, count) = (self.filter()?, self.filtered().len());
        Some(match digit {
            Some(digit) => phrase!("mark-filter-digit", count, digit, pairs),
            None => phrase!("mark-filter-pairs", count),
        })
    }

    /// What to do next with the tool in hand, if it needs telling.
    pub(super) fn guidance(&self) -> Option<Phrase> {
        Some(match (self.hand.tool, self.hand.anchor) {
            (_, Some(Anchor::Cell(cell))) => phrase!("mark-line-from", cell),
            (_, Some(Anchor::Candidate(it))) => {
                phrase!("mark-link-from", digit = it.digit, cell = it.cell)
            }
            (Tool::Colour, _) => phrase!("mark-colour-how"),
            (Tool::Tint, _) => phrase!("mark-tint-how"),
            (Tool::Strong | Tool::Weak, _) => phrase!("mark-link-how"),
            (Tool::Line, _) => phrase!("mark-line-how"),
            (Tool::Filter, _) => self.filter_words().unwrap_or(phrase!("mark-filter-how")),
            _ => return None,
        })
    }

    /// What a digit does with a tool of mark-up.
    pub(super) fn mark_up(&mut self, cells: &[Cell], digit: Digit, tool: Tool, cx: &mut Context) {
        let marks = self.save().game.open_marks();
        let open = cells.iter().filter(|cell| marks[cell.index()].all().contains(digit));
        let candidates: Vec<_> = open.map(|&cell| Candidate::new(cell, digit)).collect();
        match (tool, &candidates[..]) {
            (Tool::Filter, _) => self.toggle_filter(Annotation::DigitFilter(digit), cx),
            (Tool::Tint, [_, ..]) => {
                let colour = self.hand.tint;
                let tints: Vec<_> =
                    candidates.iter().map(|&it| Annotation::Tint(it, colour)).collect();
                let drawn = self.toggle(&tints, cx);
                self.say_of(cells, phrase!("mark-tinted", drawn, digit, colour));
            }
            (Tool::Strong, &[.., end]) => self.end_link_at(end, Strength::Strong, cx),
            (Tool::Weak, &[.., end]) => self.end_link_at(end, Strength::Weak, cx),
            (Tool::Colour | Tool::Line, _) => {
                self.say_of(cells, phrase!("play-nothing-written", cells))
            }
            _ => self.say_of(cells, phrase!("mark-no-candidate", digit)),
        }
    }

    pub(super) fn choose_tint(&mut self, colour: u8) {
        self.hand.tint = colour;
        self.say(phrase!("key-colour", colour));
    }

    pub(super) fn toggle_filter(&mut self, part: Annotation, cx: &mut Context) {
        self.toggle(&[part], cx);
        self.say_filter();
    }

    pub(super) fn clear_filter(&mut self, cx: &mut Context) {
        self.session.make(Move::RubOut(&is_filter), cx);
        self.say_filter();
    }

    /// Takes from `cells` what the tool in hand draws.
    pub(super) fn rub_out_mark_up(&mut self, cells: &[Cell], cx: &mut Context) -> bool {
        let tool = self.hand.tool;
        let is_of_tool = |it: Annotation| match it {
            Annotation::Tint(..) => tool == Tool::Tint,
            Annotation::Line(_) => tool == Tool::Line,
            _ => matches!(tool, Tool::Strong | Tool::Weak),
        };
        self.hand.anchor = None;
        let is_here =
            |it: Annotation| is_of_tool(it) && it.cells().iter().any(|it| cells.contains(it));
        self.session.make(Move::RubOut(&is_here), cx)
    }

    /// Begins a line at `cell`, or ends there the one that has been begun.
    pub(super) fn end_line_at(&mut self, cell: Cell, cx: &mut Context) {
        match self.hand.anchor {
            Some(Anchor::Cell(from)) if from == cell => self.drop_anchor(),
            Some(Anchor::Cell(from)) => self.draw_line(from, cell, cx),
            _ => self.hand.anchor = Some(Anchor::Cell(cell)),
        }
    }

    pub(super) fn draw_line(&mut self, from: Cell, to: Cell, cx: &mut Context) {
        self.hand.anchor = None;
        if from != to && !self.is_resting() {
            let drawn = self.toggle(&[Annotation::Line([from, to])], cx);
            self.say_of(&[to], phrase!("mark-line", drawn, from, to));
        }
    }

    pub(super) fn drop_anchor(&mut self) {
        self.hand.anchor = None;
        self.say(phrase!("mark-dropped"));
    }

    fn end_link_at(&mut self, end: Candidate, strength: Strength, cx: &mut Context) {
        match self.hand.anchor.take() {
            Some(Anchor::Candidate(start)) if start == end => self.drop_anchor(),
            Some(Anchor::Candidate(start)) => {
                let drawn = self.toggle(&[Annotation::Link([start, end], strength)], cx);
                let [from, to] = [start, end]
                    .map(|it| phrase!("mark-candidate", digit = it.digit, cell = it.cell));
                let link = phrase!("mark-link-kind", strong = strength == Strength::Strong);
                self.say_of(&[end.cell], phrase!("mark-link", drawn, link, from, to));
            }
            _ => self.hand.anchor = Some(Anchor::Candidate(end)),
        }
    }

    /// Draws `annotations` or rubs them out, and gives which.
    fn toggle(&mut self, annotations: &[Annotation], cx: &mut Context) -> bool {
        self.session.make(Move::Annotate(annotations), cx);
        annotations.iter().any(|&it| self.save().game.has_annotation(it))
    }

    fn say_filter(&mut self) {
        let (cells, shape) = (self.filtered(), self.save().game.puzzle().shape());
        self.say(match self.filter_words() {
            Some(found) if (1..=MOST_SPOKEN).contains(&cells.len()) => {
                phrase!("mark-filter-cells", found, cells).on(shape)
            }
            found => found.unwrap_or(phrase!("mark-filter-off")),
        });
    }
}
