//! Lays out a replay, and draws where a game's time went.

use leptos::prelude::*;
use nonet_core::pace::{Pace, Pause, Stretch};
use nonet_core::replay::{Msg, Replay, saved_game};
use nonet_core::route::Route;
use nonet_core::words::puzzle_name;
use nonet_engine::game::Save;
use nonet_engine::grid::Puzzle;
use nonet_engine::phrase;
use nonet_engine::words::Span;
use web_sys::ScrollLogicalPosition;

use super::BrokenLink;
use crate::board::{Board, Zoom, ZoomButton};
use crate::platform;
use crate::reactive::{live, live_text, when};
use crate::reader::{Card, Overlay, Reader};
use crate::runtime::Machine;
use crate::storage::shelf;
use crate::widgets::{Button, Icon, Look, back_link};
use crate::words::{say, sentence, text, text_of};

/// A chart is never narrower than this many bars, so that a few are not slabs.
const FEWEST_BARS: usize = 16;

#[component]
pub fn ReplayScreen(puzzle: Puzzle, copy: u32) -> impl IntoView {
    match saved_game(&puzzle, copy, &shelf()) {
        Some(save) => view! { <Stage save back=Route::saved_game(puzzle, copy) /> }.into_any(),
        None => view! { <BrokenLink words=phrase!("replay-missing") /> }.into_any(),
    }
}

#[component]
fn Stage(save: Save, back: Route) -> impl IntoView {
    let (replay, shape, zoom) =
        (Machine::start(|cx| Replay::open(&save, cx)), save.game.puzzle().shape(), Zoom::new());
    let reader = Reader::new(shape, move || replay.read(|it| it.scene().cloned()));
    let (has_scene, pauses) =
        (replay.watch(|it| it.scene().is_some()), replay.watch(|it| it.pace.pauses.clone()));
    let place = move || text(&replay.read(Replay::place));
    let told = replay.watch(Replay::told);
    let step = move |label: String, icon, by: isize| {
        let target = move || {
            replay.read(|it| it.moves().checked_add_signed(by).filter(|&to| to <= it.total()))
        };
        let seek = move || target().into_iter().for_each(|to| replay.send(Msg::Seek(to)));
        view! { <Button label icon name="icon-only" disabled=move || target().is_none() on_press=seek /> }
    };
    let seek = move |event| {
        event_target_value(&event).parse().into_iter().for_each(|to| replay.send(Msg::Seek(to)))
    };
    let row = move |(place, pause): (usize, &Pause)| {
        let pressed = move || replay.read(|it| it.chosen == Some(place));
        let show = move || {
            replay.send(Msg::Choose(place));
            request_animation_frame(|| {
                platform::bring_into_view(".reading", ScrollLogicalPosition::Nearest)
            });
        };
        view! {
            <div class="fact">
                <p>{pause_words(pause)}</p>
                <Button label=say!("pace-show") pressed on_press=show />
            </div>
        }
    };
    view! {
        <div class="stage replay">
            <div class="stage-bar">
                {back_link(&back, say!("replay-back"))}
                <div class="stage-title card-text">
                    <h1>{say!("replay-title")}</h1>
                    <span class="muted">{text(&puzzle_name(save.game.puzzle(), save.level))}</span>
                </div>
                <ZoomButton zoom shape=move || shape />
                <span class="clock">{live_text(place)}</span>
            </div>
            <Board view=move || replay.read(Replay::board) zoom margin=when(has_scene, move || reader.labels())>
                <Overlay reader />
            </Board>
            <div class="stage-panel scrolls">
                <input
                    type="range"
                    aria-label=say!("replay-moves")
                    aria-valuetext=place
                    max=replay.read(Replay::total).to_string()
                    prop:value=move || replay.read(Replay::moves).to_string()
                    on:input=seek
                />
                <div class="hint-buttons">
                    {step(say!("replay-previous"), Icon::BACK, -1)}
                    <Button
                        label=move || if replay.read(Replay::is_playing) { say!("action-pause") } else { say!("replay-play") }
                        look=Look::Primary
                        on_press=move || replay.send(Msg::Toggle)
                    />
                    {step(say!("replay-next"), Icon::FORWARD, 1)}
                </div>
                <section class="panel pace">
                    <h2>{say!("pace-title")}</h2>
                    {replay.read(|it| pace_chart(&it.pace))}
                    <p class="muted">{replay.read(|it| text_of(it.pace.remark()))}</p>
                    {live(move || pauses.get().iter().enumerate().map(row).collect_view())}
                </section>
                {when(has_scene, move || view! { <Card reader /> })}
            </div>
            <p class="visually-hidden" aria-live="polite">{live_text(move || text_of(told.get()))}</p>
        </div>
    }
}

/// A bar for each digit placed, with the pauses picked out. Its height goes by the square root of
/// the time, or one pause would flatten all the rest.
pub fn pace_chart(Pace { stretches, pauses, .. }: &Pace) -> AnyView {
    let longest = stretches.iter().map(|it| it.ms).max().unwrap_or(0).max(1) as f32;
    let bar = |stretch: &Stretch| {
        let height = format!("{}%", (100.0 * (stretch.ms as f32 / longest).sqrt()) as u32);
        view! { <i class:lit=pauses.iter().any(|it| it.stretch == *stretch) style=("height", height)></i> }
    };
    view! {
        <div
            class="bars"
            role="img"
            aria-label=say!("pace-chart")
            hidden=stretches.is_empty()
            style=("--bars", stretches.len().max(FEWEST_BARS).to_string())
        >
            {stretches.iter().map(bar).collect_view()}
        </div>
    }
    .into_any()
}

/// What is said of a pause, with its technique as a link to the lesson.
pub fn pause_words(pause: &Pause) -> AnyView {
    let part = |span: &Span| match span {
        Span::Technique(technique, name) => {
            view! { <a href=Route::lesson(*technique).hash()>{name.clone()}</a> }.into_any()
        }
        _ => span.text(&|digit| digit.to_string()).into_owned().into_any(),
    };
    sentence(&pause.words()).spans().iter().map(part).collect_view().into_any()
}
