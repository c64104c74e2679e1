//! Draws a [`BoardView`], and reports which cells are picked.

mod cells;
pub mod figures;
mod labels;
pub mod lines;
mod mark_up;
mod marks;
mod paint;
mod pointer;
mod thumbnail;
mod zoom;

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::board::{BoardView, Pick, Selection};
use nonet_engine::drawing::{CELL, Drawing, NoteArea, note_grid};
use nonet_engine::rules::Rule;

pub use labels::Labels;
use mark_up::MarkUp;
pub use thumbnail::Thumbnail;
pub use zoom::{Zoom, ZoomButton};

use crate::lazy::lazy_views;
use crate::markup::filled;
use crate::reactive::{Derived, effect, memo, when};
use crate::settings::{self, settings};
use crate::words::say;

/// The largest square that fits its parent, which must have a height of its own.
#[component]
pub fn Board(
    #[prop(into)] view: Derived<BoardView>,
    /// Without it, the board is only to be looked at.
    #[prop(optional)]
    on_pick: Option<Callback<Pick>>,
    #[prop(optional)] zoom: Option<Zoom>,
    /// Shown round the edge, such as [`Labels`].
    #[prop(optional)]
    margin: Option<AnyView>,
    /// Drawn over the cells, and zoomed with them.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let view = Memo::new(move |_| view.get());
    let shape = memo(move || view.read().shape);
    let rules = memo(move || view.read().rules.clone());
    let drawing = memo(move || Drawing::unmarked(shape.get(), rules.get().list()));
    let notes = memo(move || NoteArea::of(&view.read().rules));
    effect(move || settings::set_summed(rules.get().needs_numbers().then(|| shape.get())));
    // The room for clues outside the grid, before it and after, in hundredths of a cell.
    let rim = RwSignal::new([0, 0]);
    let is_clued = memo(move || {
        rules.get().list().iter().any(|it| matches!(it, Rule::Clue(_) | Rule::Drawn(_)))
    });
    let marks = move |is_over| when(is_clued, move || marks::clue_marks(rules, is_over, rim));
    on_cleanup(|| settings::set_summed(None));
    let zoom = zoom.unwrap_or_else(Zoom::new);
    let (frame, grid) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let style = move || cells::Style { symbols: settings::symbols(), notes: settings().notes };
    let extent = move || format!("0 0 {0} {0}", shape.get().size() * CELL as usize);
    let is_multiple = view.read().selection.as_ref().is_some_and(|it| it.is_multiple());

    let painter = paint::Painter::default();
    effect(move || grid.get().iter().for_each(|grid| painter.paint(grid, &view.read(), style())));
    effect(move || {
        if let (Some(frame), Some(grid), Some(on_pick)) = (frame.get(), grid.get(), on_pick) {
            pointer::attach(frame.into(), grid.into(), notes, zoom, on_pick);
        }
    });
    effect(move || {
        shape.get();
        zoom.reset();
    });
    let cursor = memo(move || view.read().selection.iter().map(Selection::cursor).collect());
    for cells in [cursor, memo(move || view.read().subject.clone())] {
        effect(move || {
            let (cells, shape) = (cells.get(), shape.get());
            frame
                .get()
                .into_iter()
                .for_each(|frame| zoom.reveal(frame.into(), shape, cells.clone()));
        });
    }
    let ground = filled::<Div>(move || lines::ground(&drawing.get()));
    let lines = filled::<Div>(move || lines::lines(&drawing.get()));
    let is_marked_up = move || view.with(|it| it.anchor.is_some() || !it.annotations.is_empty());

    view! {
        <div class="board-slot">
            <div
                class="board-box"
                class:rimmed=move || is_clued.get() && rim.get() != [0, 0]
                style=("--size", move || shape.get().size().to_string())
                style=("--before", move || rim.get()[0].to_string())
                style=("--after", move || rim.get()[1].to_string())
            >
                {margin}
                <div class="board-frame" node_ref=frame class:zoomed=move || zoom.is_magnified()>
                    <div
                        class="board"
                        class:caged=move || notes.get().is_caged
                        class:hemmed=move || notes.get().is_hemmed
                        class:clued=move || is_clued.get()
                        style=("--note-columns", move || note_grid(shape.get()).0.to_string())
                        style=("--note-rows", move || note_grid(shape.get()).1.to_string())
                        style=("--zoom", move || format!("{}%", zoom.percent()))
                    >
                        <div node_ref=ground></div>
                        {marks(false)}
                        <div
                            role="grid"
                            aria-label=say!("board-name")
                            aria-multiselectable=is_multiple.then_some("true")
                            aria-readonly=on_pick.is_none().then_some("true")
                            node_ref=grid
                        ></div>
                        <svg class="spots" viewBox=extent aria-hidden="true">
                            <path d=move || cells::spots(&view.read(), style()) />
                        </svg>
                        <div node_ref=lines></div>
                        {marks(true)}
                        {when(is_marked_up, move || mark_up_drawing(view))}
                        {children.map(|children| children())}
                    </div>
                </div>
            </div>
        </div>
    }
}

lazy_views! {
    fn mark_up_drawing(view: Memo<BoardView>) in tools = view! { <MarkUp view /> };
}
