//! The digits that were read, beside the straightened picture, to check and to correct.

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use nonet_core::input::Key;
use nonet_core::route::Route;
use nonet_engine::grid::Cell;
use web_sys::KeyboardEvent;

use super::{Another, Scan, Stage, browser, sentence};
use crate::exchange::Choices;
use crate::input::{Keypad, with_stroke};
use crate::reactive::{effect, live_text};
use crate::widgets::{Button, Look};
use crate::words::{say, text, text_of};
use crate::{platform, settings};

#[component]
pub fn Checker(scan: Scan, index: usize, on_done: Callback<()>) -> impl IntoView {
    let (corners, check, has_others) = scan.grids.with_value(|all| {
        (all[index].corners, RwSignal::from(all[index].check.clone()), all.len() > 1)
    });
    scan.last_checked.set_value(Some(index));
    let shape = check.read_untracked().puzzle().shape();
    let (grid, size) = (NodeRef::<Div>::new(), shape.size());
    let focus = move || {
        let cell = check.read_untracked().selected().index();
        platform::focus(&format!(".scan-digits [data-cell='{cell}']"));
    };
    effect(move || grid.get().into_iter().for_each(|_| focus()));
    let press = move |event: KeyboardEvent| {
        let symbols = untrack(settings::symbols);
        match with_stroke(&event, &|stroke| stroke.meaning(shape, symbols)) {
            Some(Key::Move(by, _)) => check.update(|it| it.step(by)),
            Some(Key::Digit(digit, None)) => check.update(|it| it.enter(Some(digit))),
            Some(Key::Blank | Key::Backspace | Key::Delete) => check.update(|it| it.enter(None)),
            _ => return,
        }
        event.prevent_default();
        focus();
    };
    let class = move |cell: Cell| {
        let check = check.read();
        let shape = check.puzzle().shape();
        let [row, column] =
            [shape.row_of(cell) % shape.box_height(), shape.column_of(cell) % shape.box_width()];
        let flags = [
            (check.is_doubtful(cell), "doubtful"),
            (check.selected() == cell, "selected"),
            (row == 0, "top"),
            (column == 0, "left"),
        ];
        flags.iter().filter(|it| it.0).map(|it| it.1).collect::<Vec<_>>().join(" ")
    };
    let select = move |cell: Cell| {
        check.update(|it| it.select(cell));
        focus();
    };
    let in_picture = move |cell: Cell| view! { <span class=move || class(cell) on:click=move |_| select(cell)></span> };
    let as_read = move |cell: Cell| {
        let digit = move || check.read().puzzle()[cell].map(|it| settings::symbols().text(it));
        view! {
            <button
                type="button"
                class=move || class(cell)
                data-cell=cell.index().to_string()
                tabindex=move || (check.read().selected() != cell).then_some("-1")
                aria-label=move || text(&check.read().label(cell))
                aria-pressed=move || (check.read().selected() == cell).to_string()
                data-clashes=move || check.read().clashes(cell).then_some("")
                on:click=move |_| select(cell)
            >
                {live_text(move || digit().unwrap_or_default())}
            </button>
        }
    };
    let game = move || Route::play(check.read().puzzle().clone()).game_link();
    let other_grid = move || view! { <Button label=say!("scan-other-grid") look=Look::Quiet on_press=move || _ = scan.go(Stage::Several, None) /> };
    view! {
        <div class="scan-check" style=("--size", move || size.to_string()) on:keydown=press>
            <div class="scan-picture">
                <Straightened scan index />
                <div class="scan-cells" aria-hidden="true">{shape.cells().map(in_picture).collect_view()}</div>
            </div>
            <div class="scan-advice" role="status">
                <p class="trouble">{live_text(move || text_of(check.read().trouble().map(sentence)))}</p>
                <p>{live_text(move || text(&check.read().advice()))}</p>
            </div>
            <div class="scan-cells scan-digits" role="group" aria-label=say!("scan-cells") node_ref=grid>
                {shape.cells().map(as_read).collect_view()}
            </div>
            <Keypad shape=move || shape on_key=Callback::new(move |digit| check.update(|it| it.enter(digit))) />
            <div class="row">
                {has_others.then(other_grid)}
                <Button label=say!("scan-corners") look=Look::Quiet on_press=move || _ = scan.go(Stage::Outlining(corners), None) />
                <Another scan />
            </div>
        </div>
        <Choices game on_done />
    }
}

/// One of the grids in the picture, square and upright.
#[component]
pub fn Straightened(scan: Scan, index: usize) -> impl IntoView {
    let (canvas, side) =
        (NodeRef::<Canvas>::new(), scan.grids.read_value()[index].straightened.width());
    effect(move || {
        if let Some(canvas) = canvas.get() {
            browser::paint(&canvas, &scan.grids.read_value()[index].straightened);
        }
    });
    view! { <canvas width=side.to_string() height=side.to_string() role="img" aria-label=say!("scan-straightened") node_ref=canvas></canvas> }
}
