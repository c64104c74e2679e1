//! The lines, dots and marks of modern variants. A classic board never needs their code.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_engine::drawing::Drawing;
use nonet_engine::rules::{Mark, Pen, Rules};

use super::lines::extent;
use crate::lazy::lazy_views;
use crate::markup::{Markup, filled, html};
use crate::reactive::{Derived, effect, memo};

/// What half of the frame's line takes, on a side with no clues.
const FRAME_ROOM: u32 = 4;

lazy_views! {
    pub(super) fn clue_marks(rules: Derived<Rules>, is_over: bool, rim: RwSignal<[u32; 2]>) in tools = view! { <Layer rules is_over rim /> };
}

/// The marks under a board's digits, or those over them. It tells the board what `rim` they need.
#[component]
fn Layer(rules: Derived<Rules>, is_over: bool, rim: RwSignal<[u32; 2]>) -> impl IntoView {
    let drawing = memo(move || Drawing::grid(rules.get()));
    effect(move || {
        let needed = drawing.get().rim().map(|length| length as u32);
        rim.set(if needed == [0, 0] {
            needed
        } else {
            needed.map(|length| length.max(FRAME_ROOM))
        });
    });
    let layer = filled::<Div>(move || in_place(&drawing.get(), is_over));
    view! { <div node_ref=layer></div> }
}

/// One layer of marks, to lie on a board or a thumbnail.
pub fn in_place(drawing: &Drawing, is_over: bool) -> Markup {
    html! { svg.lines viewBox=(extent(drawing, [0, 0])) aria-hidden="true" { (marks(drawing, is_over)) } }
}

pub fn marks(drawing: &Drawing, is_over: bool) -> Markup {
    html! { @for it in drawing.marks.iter().filter(|it| it.is_over == is_over) { (mark(it)) } }
}

/// It has its colour on paper, for which the screen's style sheet has others.
fn mark(mark: &Mark) -> Markup {
    let (paint, colour, [x, y]) = (mark.paint.id(), mark.paint.on_paper(), mark.foot());
    let pen = match mark.pen {
        Pen::Line => "line",
        Pen::Dashes => "line dashes",
        _ => "fill",
    };
    let class = format!("mark paint-{paint} pen-{pen}");
    html! {
        @if let Pen::Text(text) = &mark.pen {
            text class=(class) color=(colour) x=(x) y=(y) font-size=(mark.size) { (text) }
        } @else {
            path class=(class) color=(colour) d=(mark.path()) stroke-width=(mark.size) {}
        }
    }
}
