//! A picture of the board, black on white, that needs no style sheet or script.

use quick_xml::escape::escape;

use crate::drawing::{Brush, Drawing, Glyph, Ink, Label, Sign, Stroke};
use crate::format::{Entry, text};
use crate::grid::Digit;
use crate::rules::{Mark, Pen};

/// A cell's side in pixels.
const CELL: usize = 60;
const SCALE: f32 = CELL as f32 / crate::drawing::CELL;
const MARGIN: usize = 12;
const TITLE_HEIGHT: usize = 36;

const HANDS: [(Ink, &str); 3] = [
    (Ink::Given, r#"font-weight="bold""#),
    (Ink::Entry, r##"class="entries" fill="#1d4ed8""##),
    (Ink::Note, r##"class="marks" fill="#555""##),
];

/// One picture, with each puzzle below the one before.
pub(super) fn write(entries: &[Entry]) -> String {
    write_svg(entries, &|digit| Sign::Text(digit.to_string()))
}

/// What [`Format::Svg`](super::Format::Svg) writes, with another `sign` for each digit.
pub fn write_svg(entries: &[Entry], sign: &dyn Fn(Digit) -> Sign) -> String {
    let (mut boards, mut width, mut height) = (String::new(), 0, 0);
    for entry in entries {
        let title = text::title(&entry.title);
        let drawing = entry.drawing();
        let [before, after] = drawing.rim().map(|length| (length * SCALE).ceil() as usize);
        let side = before + entry.puzzle.shape().size() * CELL + after;
        let top = height + MARGIN + if title.is_empty() { 0 } else { TITLE_HEIGHT };
        boards += &board(&drawing, &title, top, before, sign);
        (width, height) = (width.max(side + 2 * MARGIN), top + side + MARGIN);
    }
    let title = if let [only] = entries { text::title(&only.title) } else { String::new() };
    let name = escape(if title.is_empty() { "Sudoku" } else { &title });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\">\n\
         <title>{name}</title>\n<rect class=\"paper\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
         {boards}</svg>\n"
    )
}

fn board(
    drawing: &Drawing,
    title: &str,
    top: usize,
    rim: usize,
    sign: &dyn Fn(Digit) -> Sign,
) -> String {
    let mut svg = String::new();
    if !title.is_empty() {
        let room = drawing.shape.size() * CELL / 11;
        let ellipsis = if title.chars().count() > room { "…" } else { "" };
        let shown = escape(title.chars().take(room).collect::<String>());
        let y = top - 16;
        svg +=
            &format!("<text x=\"{MARGIN}\" y=\"{y}\" font-size=\"20\">{shown}{ellipsis}</text>\n");
    }
    let (x, y) = (MARGIN + rim, top + rim);
    svg += &format!("<g transform=\"translate({x} {y})\" text-anchor=\"middle\">\n");
    let (ground, lines): (Vec<_>, Vec<_>) = drawing.strokes.iter().partition(|it| it.is_ground());
    for (strokes, is_over) in [(ground, false), (lines, true)] {
        svg.extend(strokes.into_iter().map(stroke));
        svg.extend(drawing.marks.iter().filter(|it| it.is_over == is_over).map(mark));
    }
    svg.extend(drawing.labels.iter().map(label));
    svg.extend(HANDS.map(|(ink, style)| digits(drawing, ink, style, sign)));
    svg + "</g>\n"
}

fn stroke(stroke: &Stroke) -> String {
    let style = match stroke.brush {
        Brush::Shade => {
            return format!(
                "<path d=\"{}\" class=\"shade\" fill=\"#e2e2e2\"/>\n",
                stroke.path(SCALE)
            );
        }
        Brush::Diagonal => r##"class="diagonal" stroke="#bbb" stroke-width="2""##,
        Brush::Cage => r##"class="cage" stroke="#333" stroke-dasharray="2 4""##,
        Brush::Cell => r##"class="thin" stroke="#999""##,
        Brush::Region | Brush::Frame => r##"class="thick" stroke="#000" stroke-width="3""##,
    };
    format!(
        "<path d=\"{}\" fill=\"none\" stroke-linecap=\"square\" {style}/>\n",
        stroke.path(SCALE)
    )
}

fn mark(mark: &Mark) -> String {
    let (path, size, colour, [x, y]) = (mark.path(), mark.size, mark.paint.on_paper(), mark.foot());
    let (scaled, dashes) = (
        format!("transform=\"scale({SCALE})\""),
        if mark.pen == Pen::Dashes { "6 6" } else { "none" },
    );
    match &mark.pen {
        Pen::Text(text) => format!(
            "<text {scaled} x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\">{}</text>\n",
            escape(text)
        ),
        Pen::Fill => format!("<path {scaled} d=\"{path}\" fill=\"{colour}\"/>\n"),
        Pen::Line | Pen::Dashes => format!(
            "<path {scaled} d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{size}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" stroke-dasharray=\"{dashes}\"/>\n"
        ),
    }
}

fn label(Label { text, foot, size }: &Label) -> String {
    let ([x, y], size) = (foot.scaled(SCALE).rounded(), (size * SCALE).round());
    format!(
        "<text class=\"sum\" x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"start\">{}</text>\n",
        escape(text)
    )
}

fn digits(drawing: &Drawing, ink: Ink, style: &str, sign: &dyn Fn(Digit) -> Sign) -> String {
    let Some(first) = drawing.glyphs_of(ink).next() else { return String::new() };
    let text = |glyph: &Glyph| match sign(glyph.digit) {
        Sign::Text(text) => {
            let [x, y] = glyph.foot().scaled(SCALE).rounded();
            format!("<text x=\"{x}\" y=\"{y}\">{}</text>", escape(&text))
        }
        Sign::Shape { path, colour } => {
            let (path, colour, place) =
                (escape(path), escape(colour), glyph.shape_transform(SCALE));
            format!("<path d=\"{path}\" fill=\"{colour}\" transform=\"{place}\"/>")
        }
    };
    let texts: String = drawing.glyphs_of(ink).map(text).collect();
    format!("<g font-size=\"{}\" {style}>{texts}</g>\n", (first.size * SCALE).round() as u32)
}

impl Entry {
    /// The board with its entries and its marks, as [`Format::Svg`](super::Format::Svg) draws it.
    #[doc(hidden)]
    pub fn drawing(&self) -> Drawing {
        Drawing::filled(&self.puzzle, &self.values())
            .with_notes(self.marks.sets(), self.puzzle.rules())
    }
}
