use leptos::prelude::*;
use nonet_engine::grid::{Cell, Shape};
use web_sys::{Element, ScrollLogicalPosition};

use crate::platform::bring_into_view;
use crate::reactive::{Derived, when};
use crate::widgets::{Button, Icon, Look};
use crate::words::say;

const WHOLE: u32 = 100;
const CLOSEST: u32 = 500;

/// How far a board is magnified, in per cent.
#[derive(Clone, Copy)]
pub struct Zoom(RwSignal<u32>);

impl Zoom {
    pub fn new() -> Self {
        Self(RwSignal::new(WHOLE))
    }

    /// Whether a grid's cells can be too small to read or to touch.
    pub(super) fn suits(shape: Shape) -> bool {
        shape.size() > 9
    }

    pub(super) fn percent(self) -> u32 {
        self.0.get()
    }

    pub(super) fn is_magnified(self) -> bool {
        self.percent() > WHOLE
    }

    pub(super) fn set(self, percent: u32) {
        self.0.set(percent.clamp(WHOLE, CLOSEST));
    }

    pub(super) fn reset(self) {
        self.set(WHOLE);
    }

    /// Scrolls a magnified board's `frame` no further than it takes to show `cells`.
    pub(super) fn reveal(self, frame: Element, shape: Shape, cells: Vec<Cell>) {
        if cells.is_empty() || !untrack(|| self.is_magnified()) {
            return;
        }
        // A hint that has just opened may leave the frame less room.
        request_animation_frame(move || {
            let scroll = |now: i32, room: i32, place: fn(Shape, Cell) -> usize| {
                let edge = |place: usize| place as i32 * frame.scroll_width() / shape.size() as i32;
                let places = || cells.iter().map(|&cell| place(shape, cell));
                let (first, last) = (places().min().unwrap_or(0), places().max().unwrap_or(0));
                f64::from(now.max(edge(last + 1) - room).min(edge(first)))
            };
            frame.scroll_to_with_x_and_y(
                scroll(frame.scroll_left(), frame.client_width(), Shape::column_of),
                scroll(frame.scroll_top(), frame.client_height(), Shape::row_of),
            );
        });
    }
}

/// Steps through the magnifications, and back to the whole board. Small grids show no button.
#[component]
pub fn ZoomButton(zoom: Zoom, #[prop(into)] shape: Derived<Shape>) -> impl IntoView {
    // At the last step, about six cells fill the frame.
    let next = move || {
        let steps = [WHOLE * 2, WHOLE * 3, WHOLE * 4].into_iter();
        let mut steps =
            steps.filter(|&step| step <= WHOLE * (shape.get().size() as u32 / 6).max(2));
        steps.find(|&step| step > zoom.percent())
    };
    let label =
        move || if next().is_some() { say!("board-zoom-in") } else { say!("board-zoom-out") };
    let step = move || {
        zoom.set(next().unwrap_or(WHOLE));
        request_animation_frame(|| {
            bring_into_view(".cell[aria-selected=true]", ScrollLogicalPosition::Center)
        });
    };
    let button = move || view! { <Button label icon=Icon::ZOOM look=Look::IconOnly name="zoom" on_press=step /> };
    when(move || Zoom::suits(shape.get()), button)
}
