//! The line that says how to draw with each brush, and how far the drawing has got.

use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::rules::{Form, Sort, Takes};
use nonet_engine::words::Phrase;

use super::{Brush, Editor};

impl Editor {
    /// Any fault, or else what is being drawn, or else how to begin.
    pub fn guidance(&self, puzzle: &Puzzle) -> Phrase {
        if let Some(fault) = self.fault(puzzle) {
            return phrase!("app-fault", fault = fault.phrase);
        }
        let (count, size, made) =
            (self.selection.cells().len(), puzzle.shape().size(), self.sketch.is_rule);
        match (self.brush, count, self.sketch.number) {
            (Brush::Given, ..) => phrase!("editor-given-how"),
            (Brush::Cage, 0, _) => phrase!("editor-cage-how"),
            (Brush::Cage, _, None) => phrase!("editor-cage-cells", count, made),
            (Brush::Cage, _, Some(sum)) => phrase!("editor-cage-sum", sum, made),
            (Brush::Region, 0, _) => phrase!("editor-region-how", size),
            (Brush::Region, ..) => phrase!("editor-region-cells", count, size, made),
            (Brush::Extra, 0, _) => phrase!("editor-extra-how"),
            (Brush::Extra, ..) => phrase!("editor-extra-cells", count, made),
            (Brush::Clue(_), _, Some(sum)) if !made => phrase!("editor-cage-sum", sum, made),
            (Brush::Clue(sort), ..) => self.clue_guidance(sort),
        }
    }

    fn clue_guidance(&self, sort: Sort) -> Phrase {
        let (count, name) = (self.selection.cells().len(), sort.phrase());
        match (sort.form(), count) {
            (Form::Cell, _) => phrase!("editor-mark-how"),
            _ if self.sketch.is_rule => match sort.takes() {
                _ if sort == Sort::Arrow => phrase!("editor-arrow-made"),
                Takes::Nothing => phrase!("editor-clue-made", name),
                Takes::Digits => phrase!("editor-corner-made"),
                _ => phrase!("editor-number-made", name),
            },
            (Form::Pair, _) if sort == Sort::GreaterThan => phrase!("editor-sign-how"),
            (Form::Pair, _) => phrase!("editor-pair-how"),
            (Form::Corner, 0) => phrase!("editor-corner-how"),
            (Form::Corner, _) => phrase!("editor-corner-digits"),
            (Form::Twins, 0) => phrase!("editor-twins-how"),
            (Form::Twins, _) => phrase!("editor-twins-copy"),
            (Form::Across, ..=1) => phrase!("editor-across-how"),
            (Form::Slant, ..=1) => phrase!("editor-slant-how"),
            (Form::Across | Form::Slant, _) => phrase!("editor-outside-sum"),
            _ => phrase!(
                "editor-line-how",
                name,
                has_bulb = matches!(sort, Sort::Thermometer | Sort::Arrow)
            ),
        }
    }
}
