//! The questions that a player can ask. Their answers come in the hint's card.

use leptos::html::Button as ButtonElement;
use leptos::prelude::*;
use nonet_core::jobs::logic::Question;
use nonet_core::play::{Msg, Play};
use nonet_engine::grid::{Candidate, Cell, Digit};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::lazy::lazy_views;
use crate::markup::{filled, symbol};
use crate::reactive::when;
use crate::runtime::Machine;
use crate::settings;
use crate::widgets::{Button, Choice, Dialog, Icon, Look};
use crate::words::{say, text};

const ASK: Icon = Icon("M4 4h16v13h-8l-5 4v-4H4zM9.7 8.6a2.3 2.3 0 1 1 2.3 2.6v.5M12 14.2v.1");
const CELL: Icon = Icon("M4 4h16v16H4zM9 9h6v6H9z");
const STRUCK: Icon = Icon("M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M6.5 17.5l11-11");
const LIST: Icon = Icon("M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1");

#[component]
pub fn AskButton(play: Machine<Play>) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=say!("ask-button") icon=ASK look=Look::Tool disabled=move || !play.read(Play::can_help) on_press=move || open.set(true) />
        <Dialog open title=say!("ask-title")>{questions(play, open)}</Dialog>
    }
}

lazy_views! {
    fn questions(play: Machine<Play>, open: RwSignal<bool>) in tools = view! { <Questions play open /> };
}

#[component]
fn Questions(play: Machine<Play>, open: RwSignal<bool>) -> impl IntoView {
    let (shape, cell, has_links) =
        play.read(|it| (it.save().game.puzzle().shape(), it.chosen_cell(), it.has_links()));
    let (symbols, wants_digit) = (untrack(settings::symbols).at(shape), RwSignal::new(false));
    let ask = move |question: Option<Question>| {
        open.set(false);
        question.into_iter().for_each(|question| play.send(Msg::Ask(question)));
    };
    let key = move |digit: Digit| {
        let face = filled::<ButtonElement>(move || symbol(digit, symbols));
        let why_not = move |_| ask(cell.map(|cell| Question::WhyNot(Candidate::new(cell, digit))));
        view! { <button type="button" class="key" aria-label=symbols.text(digit) on:click=why_not node_ref=face></button> }
    };
    let digits = move || {
        view! { <div class="keypad" class:few={shape.size() <= 6} class:many={shape.size() > 10} role="group" aria-label=say!("ask-digits")>{shape.digits().iter().map(key).collect_view()}</div> }
    };
    let of_cell = move |cell: Cell| {
        let about = |words: Phrase| text(&words.on(shape));
        view! {
            <Choice label=say!("ask-cell") about=about(phrase!("ask-cell-about", cell)) on_press=move || ask(Some(Question::Cell(cell)))>
                {CELL.view()}
            </Choice>
            <Choice label=say!("ask-digit") about=about(phrase!("ask-digit-about", cell)) is_usual=wants_digit on_press=move || wants_digit.set(true)>
                {STRUCK.view()}
            </Choice>
            {when(wants_digit, digits)}
        }
    };
    let no_links = move || !has_links;
    let chain = if has_links { say!("ask-chain.about") } else { say!("ask-chain.none") };
    view! {
        {cell.is_none().then(|| view! { <p class="muted">{say!("ask-no-cell")}</p> })}
        <div class="choices questions">
            {cell.map(of_cell)}
            <Choice label=say!("ask-moves") about=say!("ask-moves.about") on_press=move || ask(Some(Question::Moves))>
                {LIST.view()}
            </Choice>
            <Choice label=say!("ask-chain") about=chain disabled=no_links on_press=move || ask(Some(Question::Chain(cell)))>
                {Icon::MARK_UP.view()}
            </Choice>
        </div>
    }
}
