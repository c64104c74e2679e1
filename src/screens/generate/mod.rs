//! Lays out Generate: make a puzzle to order, then play, copy, share or print it.

mod fewest;
mod form;

use leptos::prelude::*;
use nonet_core::board::BoardView;
use nonet_core::generate::{Generate, Msg, Shown};
use nonet_core::jobs::generate::Make;
use nonet_core::route::Route;
use nonet_engine::format::write_line;
use nonet_engine::game::Game;
use nonet_engine::grid::Puzzle;

use self::fewest::FewestClues;
use self::form::MoreOptions;
use crate::board::Board;
use crate::difficulty::Difficulty;
use crate::exchange::{Booklet, ExportButton, PrintButton};
use crate::reactive::{Derived, live_text, when};
use crate::runtime::{Machine, address};
use crate::share::ShareButton;
use crate::widgets::{Busy, Button, ChoicePicker, CopyButton, Icon, Look};
use crate::words::{say, text_of};

#[component]
pub fn GenerateScreen(link: Option<Make>) -> impl IntoView {
    let generate = Machine::start(|cx| Generate::open(link, cx));
    let form = generate.bind(|it| it.form.clone(), Msg::Edit);
    let puzzle = generate.watch(|it| match &it.shown {
        Some(shown) => shown.puzzle.clone(),
        None => Puzzle::empty(it.form.choice.shape),
    });
    let is_classic = generate.watch(|it| it.form.is_classic());
    let summary = move || generate.read(|it| it.shown.as_ref().map(Shown::summary));
    view! {
        <div class="generate">
            <h1 class="visually-hidden">{say!("generate-title")}</h1>
            <div class="generate-order">
                <ChoicePicker choice=form.part(|it| it.choice, |it, choice| it.choice = choice) />
                <div class="row">
                    <Button label=say!("generate-button") on_press=move || generate.send(Msg::Make) />
                    <Button label=say!("generate-daily") look=Look::Quiet on_press=move || generate.send(Msg::MakeDaily) />
                </div>
                <Busy activity=generate.activity(Generate::activity) on_cancel=move || generate.send(Msg::Cancel) />
                <p role="alert">{live_text(move || text_of(generate.read(|it| it.problem.clone())))}</p>
            </div>
            <Board view=move || BoardView::of(&puzzle.get()) />
            <div class="generate-rest">
                <div class="generate-result">
                    // With its seed it differs for every puzzle, so each one is announced.
                    <p class="generate-summary visually-hidden" role="status">{live_text(move || text_of(summary()))}</p>
                    {when(move || summary().is_some(), move || view! { <Actions generate puzzle /> })}
                </div>
                <a class="button" href=Route::Set(None).hash()>{Icon::NOTES.view()} {say!("set-your-own")}</a>
                <MoreOptions generate form />
                {when(move || is_classic.get() && puzzle.get().rules().is_classic(), move || view! { <FewestClues generate form /> })}
            </div>
        </div>
    }
}

#[component]
fn Actions(generate: Machine<Generate>, puzzle: Derived<Puzzle>) -> impl IntoView {
    let route = move || Route::play(puzzle.get());
    let play =
        move || generate.read(|it| it.shown.as_ref().map(Shown::game)).iter().for_each(address::go);
    let booklet = Booklet {
        count: RwSignal::new("1".to_owned()),
        first: generate.watch(Generate::booklet),
        on_renew: Callback::new(move |()| generate.send(Msg::OtherBooklet)),
    };
    let quotes_rating = generate.watch(|it| it.shown.as_ref().is_some_and(Shown::is_by_rating));
    let caption = move || text_of(generate.read(|it| it.shown.as_ref().map(Shown::caption)));
    view! {
        <div class="generate-next">
            <Difficulty puzzle level=move || generate.read(|it| it.shown.as_ref()?.level) quotes_rating />
            <Button label=say!("action-play") icon=Icon::PLAY look=Look::Primary on_press=play />
        </div>
        <p class="muted" aria-hidden="true">{live_text(caption)}</p>
        <div class="toolbar">
            <CopyButton label=say!("action-copy") text=move || write_line(&puzzle.get()) look=Look::Tool />
            <ShareButton route look=Look::Tool />
            <PrintButton puzzle booklet look=Look::Tool />
            <ExportButton game=move || Game::new(puzzle.get()) look=Look::Tool />
        </div>
    }
}
