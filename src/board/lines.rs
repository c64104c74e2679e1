//! Inks the engine's description of a board. The style sheets give each class its pen.

use nonet_engine::drawing::{Brush, Drawing, Ink, Sign};

use crate::markup::{Markup, html};
use crate::settings::settings;

/// The drawing's lines, with the widths that `width` gives, if they are not the style sheet's.
pub fn strokes(drawing: &Drawing, width: &dyn Fn(Brush) -> Option<f32>) -> Markup {
    let class = |brush: Brush| match brush {
        Brush::Cell => "thin",
        Brush::Frame => "thick frame",
        _ => "thick",
    };
    html! {
        @for stroke in &drawing.strokes {
            path class=(class(stroke.brush)) d=(stroke.path(1.0)) fill="none"
                stroke-width=[width(stroke.brush)] {}
        }
    }
}

/// The drawing's digits, in the player's symbols. Reactive.
pub fn glyphs(drawing: &Drawing) -> Markup {
    let symbols = settings().symbols.at(drawing.shape);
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

/// The `viewBox` of a drawing, with a margin all round.
pub fn extent(drawing: &Drawing, margin: i32) -> String {
    format!("{0} {0} {1} {1}", -margin, drawing.side() as i32 + 2 * margin)
}

/// A grid's lines, as vectors so that they are crisp at any zoom.
pub fn lines(drawing: &Drawing) -> Markup {
    html! { svg.lines viewBox=(extent(drawing, 0)) aria-hidden="true" { (strokes(drawing, &|_| None)) } }
}
