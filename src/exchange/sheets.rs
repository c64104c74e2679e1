//! Pages in black ink, as SVG measured in millimetres. Everything is a stroke or a fill, because
//! printers leave out backgrounds.

use nonet_core::print::{Block, Frame, LETTER_WIDTH, Paper};
use nonet_core::words::{fitted, length};
use nonet_engine::drawing::Brush;

use crate::board::lines::{glyphs, strokes};
use crate::markup::{Markup, html};
use crate::words::text;

const THIN_MM: f32 = 0.15;

pub fn sheet(paper: Paper, blocks: &[Block<'_>]) -> Markup {
    let (width, height) = paper.size();
    html! {
        svg class={ "sheet " (paper.id()) } viewBox={ "0 0 " (width) " " (height) } {
            @for block in blocks {
                (heading(block))
                (grid(block))
                @if let Some((frame, rules, font)) = &block.rules { (paragraph(*frame, &text(rules), *font)) }
                @if let Some((frame, code)) = block.code {
                    (within(frame, code.side as f32, html! { path.code d=(code.path) {} }))
                }
            }
        }
    }
}

fn heading(Block { frame, title, subtitle, .. }: &Block<'_>) -> Markup {
    let (y, font) = (frame.y - 2.4, (frame.width / 22.0).clamp(3.2, 5.0));
    let room = (frame.width / (LETTER_WIDTH * font)) as usize;
    let (title, left) = fitted(text(title), room);
    // The title comes first, and the subtitle only if there is room for both.
    let subtitle = subtitle.as_ref().map(text).filter(|it| length(it) < left);
    html! {
        g font-size=(font) {
            text.title x=(frame.x) y=(y) { (title) }
            @if let Some(subtitle) = subtitle {
                text x=(frame.x + frame.width) y=(y) text-anchor="end" { (subtitle) }
            }
        }
    }
}

fn grid(Block { frame, drawing, .. }: &Block<'_>) -> Markup {
    let thick_mm = (frame.width / 140.0).clamp(0.5, 1.0);
    let millimetres = |brush| match brush {
        Brush::Cell | Brush::Cage => THIN_MM,
        Brush::Diagonal => thick_mm / 2.0,
        _ => thick_mm,
    };
    let [before, after] = drawing.rim();
    let side = before + drawing.side() + after;
    let width = |brush| Some(millimetres(brush) * side / frame.width);
    let grid = html! { g transform={ "translate(" (before) " " (before) ")" } { (strokes(drawing, &width)) (glyphs(drawing)) } };
    within(*frame, side, grid)
}

/// SVG cannot break lines, so this is HTML, ten times as large so that no least font size applies.
fn paragraph(Frame { x, y, width, height }: Frame, text: &str, font: f32) -> Markup {
    html! {
        foreignObject transform={ "translate(" (x) " " (y) ") scale(0.1)" } width=(10.0 * width) height=(10.0 * height) font-size=(10.0 * font) {
            p.prose-lines { (text) }
        }
    }
}

/// `content`, which is `side` units across, scaled to fill a square `frame`.
fn within(frame: Frame, side: f32, content: Markup) -> Markup {
    html! {
        g transform={ "translate(" (frame.x) " " (frame.y) ") scale(" (frame.width / side) ")" } { (content) }
    }
}
