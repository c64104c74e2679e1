//! Inks the engine's description of a board. The style sheets give each class its pen.

use nonet_core::symbols::Symbols;
use nonet_engine::drawing::{Brush, Drawing, Ink, Sign, Stroke};

use super::marks::marks;
use crate::markup::{Markup, html};
use crate::settings::settings;

/// The drawing's lines, marks and sums, with the widths that `width` gives, if they are not the style sheet's.
pub fn strokes(drawing: &Drawing, width: &dyn Fn(Brush) -> Option<f32>) -> Markup {
    html! {
        @for is_over in [false, true] {
            (layer(drawing, is_over, width))
            (marks(drawing, is_over))
        }
    }
}

/// The lines under the digits, or those over them.
fn layer(drawing: &Drawing, is_over: bool, width: &dyn Fn(Brush) -> Option<f32>) -> Markup {
    html! {
        @for stroke in drawing.strokes.iter().filter(|it| it.is_ground() != is_over) { (path(stroke, width(stroke.brush))) }
        @if is_over { (sums(drawing)) }
    }
}

fn path(stroke: &Stroke, width: Option<f32>) -> Markup {
    let class = match stroke.brush {
        Brush::Cell => "thin",
        Brush::Frame => "thick frame",
        Brush::Shade => "shade",
        Brush::Diagonal => "diagonal",
        Brush::Cage => "cage",
        _ => "thick",
    };
    html! { path class=(class) d=(stroke.path(1.0)) fill="none" stroke-width=[width] {} }
}

fn sums(drawing: &Drawing) -> Markup {
    html! {
        @for label in &drawing.labels {
            @let [x, y] = label.foot.rounded();
            text.sum x=(x) y=(y) font-size=(label.size.round() as u32) { (label.text) }
        }
    }
}

/// The drawing's digits, in the player's symbols. Reactive.
pub fn glyphs(drawing: &Drawing) -> Markup {
    let symbols = match drawing.needs_numbers {
        true => Symbols::for_sums(drawing.shape),
        false => settings().symbols.at(drawing.shape),
    };
    html! {
        @for (ink, class) in [(Ink::Given, "givens"), (Ink::Entry, "entries"), (Ink::Note, "marks")] {
            g class=(class) text-anchor="middle" font-size=[drawing.glyphs_of(ink).next().map(|it| it.size)] {
                @for glyph in drawing.glyphs_of(ink) {
                    @let [x, y] = glyph.foot().rounded();
                    @match symbols.sign(glyph.digit) {
                        Sign::Text(text) => text x=(x) y=(y) { (text) },
                        Sign::Shape { path, colour } => path d=(path) fill=(colour) transform=(glyph.shape_transform(1.0)) {},
                    }
                }
            }
        }
    }
}

/// The `viewBox` of a drawing, with a margin before it and one after.
pub fn extent(drawing: &Drawing, [before, after]: [i32; 2]) -> String {
    format!("{0} {0} {1} {1}", -before, before + drawing.side() as i32 + after)
}

/// What lies under a grid's digits.
pub fn ground(drawing: &Drawing) -> Markup {
    html! {
        @if drawing.strokes.iter().any(Stroke::is_ground) {
            svg.lines viewBox=(extent(drawing, [0, 0])) aria-hidden="true" { (layer(drawing, false, &|_| None)) }
        }
    }
}

/// What lies over them, as vectors so that it is crisp at any zoom.
pub fn lines(drawing: &Drawing) -> Markup {
    html! {
        svg.lines viewBox=(extent(drawing, [0, 0])) aria-hidden="true" { (layer(drawing, true, &|_| None)) }
    }
}
