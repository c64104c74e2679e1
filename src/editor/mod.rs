//! The panel for drawing a puzzle's rules, on Solve and in the setter.

mod palette;

use leptos::prelude::*;
use nonet_core::editor::{Brush, Editor, Entry, Msg};
use nonet_core::input::Key;
use nonet_engine::grid::{Digit, Puzzle};
use nonet_engine::rules::{Form, Sort, Takes};
use nonet_engine::words::Phrase;

use self::palette::PaletteChip;
use crate::input::Keypad;
use crate::reactive::{Derived, live_text, memo, show};
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text};

/// What the panel shows of an editor and its entry.
#[derive(Clone, PartialEq)]
pub struct Easel {
    puzzle: Puzzle,
    brush: Brush,
    chosen_rule: Option<bool>,
    guidance: Phrase,
    is_faulty: bool,
}

impl Easel {
    pub fn of(editor: &Editor, entry: &Entry) -> Self {
        let puzzle = entry.puzzle().clone();
        let (guidance, is_faulty) = (editor.guidance(&puzzle), editor.fault(&puzzle).is_some());
        Self { puzzle, brush: editor.brush, chosen_rule: editor.chosen_rule(), guidance, is_faulty }
    }
}

/// Its children are the toolbar at its foot.
#[component]
pub fn RulesPanel(
    easel: Derived<Easel>,
    send: Callback<Msg>,
    /// The brushes that have a chip of their own.
    brushes: &'static [Brush],
    children: Children,
) -> impl IntoView {
    let brush = memo(move || easel.get().brush);
    let chip = move |&choice: &Brush| {
        view! { <Button label=text(&choice.name()) name="chip" pressed=move || brush.get() == choice on_press=move || send.run(Msg::Brush(choice)) /> }
    };
    let digits = move || {
        let press = move |digit: Option<Digit>| send.run(digit.map_or(Msg::Erase, Msg::Digit));
        view! { <Keypad shape=memo(move || easel.get().puzzle.shape()) on_key=Callback::new(press) /> }.into_any()
    };
    let controls = move |brush: Brush| match brush {
        Brush::Given => digits(),
        Brush::Cage => figure_keys(send, say!("editor-no-sum")),
        Brush::Clue(sort) if sort.takes() == Takes::Digits => digits(),
        Brush::Clue(sort) if sort.takes() != Takes::Nothing || sort == Sort::Arrow => {
            figure_keys(send, say!("editor-done"))
        }
        Brush::Clue(sort) if sort.form() == Form::Cell => ().into_any(),
        Brush::Clue(_) => buttons(easel, send, say!("editor-done"), |made| made.is_none()),
        Brush::Region | Brush::Extra => {
            buttons(easel, send, say!("editor-add"), |made| made != Some(false))
        }
    };
    view! {
        <div class="editor">
            <div class="row chips" role="group" aria-label=say!("editor-brushes")>
                {brushes.iter().map(chip).collect_view()}
                <PaletteChip easel send brushes />
            </div>
            <p class="verdict" class:faulty=move || easel.get().is_faulty role="status">
                {live_text(move || text(&easel.get().guidance))}
            </p>
            <div class="editor-controls">{show(move || brush.get(), controls)}</div>
            <div class="toolbar">{children()}</div>
        </div>
    }
}

/// Undo and Redo, given whether there is a state so many steps on.
pub fn history(can_go: Callback<isize, bool>, press: Callback<Key>) -> AnyView {
    let button = move |label: String, icon, steps, key| {
        view! { <Button label icon look=Look::Tool disabled=move || !can_go.run(steps) on_press=move || press.run(key) /> }
    };
    view! {
        {button(say!("action-undo"), Icon::UNDO, -1, Key::Undo)}
        {button(say!("action-redo"), Icon::REDO, 1, Key::Redo)}
    }
    .into_any()
}

fn figure_keys(send: Callback<Msg>, done: String) -> AnyView {
    let figures = move |figures: [u8; 5]| {
        let key = move |figure: u8| {
            view! { <button type="button" class="key" on:click=move |_| send.run(Msg::Figure(figure))>{figure.to_string()}</button> }
        };
        figures.into_iter().map(key).collect_view()
    };
    let action = move |label: String, icon: Icon, msg: fn() -> Msg| {
        view! { <button type="button" class="key erase" on:click=move |_| send.run(msg())>{icon.view()} <span>{label}</span></button> }
    };
    view! {
        <div class="keypad sum-keys" role="group" aria-label=say!("editor-sum-keys")>
            {figures([1, 2, 3, 4, 5])}
            {action(say!("key-erase"), Icon::ERASE, || Msg::Erase)}
            {figures([6, 7, 8, 9, 0])}
            {action(done, Icon::CHECK, || Msg::Done)}
        </div>
    }
    .into_any()
}

/// Remove, and a button that ends a rule unless that `is_barred`, given whether one has been made.
fn buttons(
    easel: Derived<Easel>,
    send: Callback<Msg>,
    done: String,
    is_barred: fn(Option<bool>) -> bool,
) -> AnyView {
    let made = memo(move || easel.get().chosen_rule);
    view! {
        <div class="toolbar">
            <Button label=say!("editor-remove") disabled=move || made.get().is_none() on_press=move || send.run(Msg::Erase) />
            <Button label=done disabled=move || is_barred(made.get()) on_press=move || send.run(Msg::Done) />
        </div>
    }
    .into_any()
}
