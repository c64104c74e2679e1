//! Takes the keypad's place once the puzzle is solved.

use leptos::prelude::*;
use nonet_core::finish::{self, Comparison, Finish};
use nonet_core::play::dealer::{self, Dealer};
use nonet_core::play::{Msg, Play};
use nonet_core::route::Route;
use nonet_core::words::clock;
use web_sys::ShareData;

use super::new_game::Dealing;
use crate::lazy::lazy_views;
use crate::reactive::{effect, live, show};
use crate::runtime::{Machine, address};
use crate::screens::daily::{rescue_line, watch_for_midnight};
use crate::screens::replay::{pace_chart, pause_words};
use crate::share::SendButton;
use crate::widgets::{Button, CopyButton, Dialog, Icon, Look};
use crate::words::{say, text, text_of};

/// The words that end the game show at once, even if the rest must be fetched.
#[component]
pub fn Ending(
    play: Machine<Play>,
    dealer: Machine<Dealer>,
    new_game: RwSignal<bool>,
) -> impl IntoView {
    let time = play.read(|it| clock(it.save().elapsed_ms));
    view! {
        <div class="finish">
            <div class="finish-head" role="alert">
                <h2>{say!("finish-solved")}</h2> " "
                <p>{text(&time)}</p>
            </div>
            {finish_report(play, dealer, new_game)}
        </div>
    }
}

lazy_views! {
    fn finish_report(play: Machine<Play>, dealer: Machine<Dealer>, new_game: RwSignal<bool>) in tools = view! { <Report play dealer new_game /> };
}

#[component]
fn Report(play: Machine<Play>, dealer: Machine<Dealer>, new_game: RwSignal<bool>) -> impl IntoView {
    let (key, save) = play.read(|it| (it.game_key(), it.save().clone()));
    let finish = Machine::start(|cx| Finish::open(key, save, cx));
    let appraisal = play.watch(|it| (it.save().level, it.save().verdict.clone()));
    effect(move || {
        let (level, verdict) = appraisal.get();
        finish.send(finish::Msg::Appraised(level, verdict));
    });
    let comparison = |it: Option<Comparison>| {
        it.map(|it| view! { <span class:best=it.is_best>{text(&it.words)}</span> })
    };
    let next = move || match finish.read(Finish::alike) {
        Some(choice) => dealer.send(dealer::Msg::Deal(choice)),
        None => new_game.set(true),
    };
    let onward = move |(is_set, todays): (bool, Option<Route>)| {
        let link = |to: Route, label: String| {
            view! { <a class="button primary" href=to.hash()>{label}</a> }.into_any()
        };
        match todays {
            _ if is_set => link(Route::Learn(None), say!("learn-continue")),
            Some(route) => link(route, say!("daily-today")),
            None => view! { <Button label=say!("finish-next") look=Look::Primary on_press=next /> }
                .into_any(),
        }
    };
    watch_for_midnight(move || finish.read(|it| it.today), move || finish.send(finish::Msg::Tick));
    let shares = RwSignal::new(false);
    view! {
        <p class="comparison-line" role="status">{show(move || finish.read(Finish::comparison), comparison)}</p>
        {live(move || finish.read(figures))}
        {show(move || finish.read(Finish::rescue), rescue_line)}
        {live(move || finish.read(pace_card))}
        <Dealing dealer />
        <div class="finish-actions">
            <Button label=say!("share-button") icon=Icon::SHARE on_press=move || shares.set(true) />
            {show(move || finish.read(|it| (it.subject.is_some(), it.todays_puzzle())), onward)}
        </div>
        <Button label=say!("finish-again") look=Look::Quiet name="again" on_press=move || play.send(Msg::PlayAgain) />
        <Dialog open=shares title=say!("finish-share-title")>{untrack(|| finish.read(result))}</Dialog>
    }
}

fn figures(finish: &Finish) -> AnyView {
    let figure = |number: String, words: String| view! { <strong>{number}</strong> " " {words} };
    let streak = finish.streak().map(|count| {
        view! { <a href=Route::Calendar(None).hash()>{figure(count.to_string(), say!("finish-days", count))}</a> }
    });
    let mistakes =
        finish.mistakes().map(|count| figure(count.to_string(), say!("finish-mistakes", count)));
    let hints = match finish.hints() {
        Some(count) => figure(count.to_string(), say!("finish-hints", count)),
        None => figure(say!("finish-uncounted"), say!("finish-uncounted.hints")),
    };
    view! {
        <div class="finish-figures" role="status">
            {streak} " "
            {mistakes.map(|mistakes| view! { <p>{mistakes}</p> })} " "
            <p>{hints}</p>
        </div>
    }
    .into_any()
}

fn pace_card(finish: &Finish) -> AnyView {
    let card = |replay: Route| {
        view! {
            <section class="panel pace">
                <div class="page-head">
                    <h3>{say!("pace-title")}</h3>
                    <a class="button quiet" href=replay.hash()>{say!("replay-title")}</a>
                </div>
                {pace_chart(&finish.pace)}
                <p class="muted">{finish.pace.pauses.first().map(pause_words)} {text_of(finish.pace.remark())}</p>
            </section>
        }
    };
    finish.replay().map(card).into_any()
}

fn result(finish: &Finish) -> AnyView {
    let lines: Vec<String> =
        finish.result().iter().map(text).chain([address::url(&finish.invitation())]).collect();
    let whole = StoredValue::new(lines.join("\n"));
    view! {
        <label class="field result">
            <span>{say!("finish-share-label")}</span>
            <textarea readonly rows="6" prop:value=whole.get_value()></textarea>
        </label>
        <p class="muted">{say!("finish-share-note")}</p>
        <div class="row">
            <CopyButton label=say!("finish-copy") text=whole.get_value() look=Look::Primary />
            <SendButton fill=Callback::new(move |data: ShareData| data.set_text(&whole.get_value())) />
        </div>
    }
    .into_any()
}
