//! Lays out a game: the bar, the board, and the controls.

mod ask;
mod controls;
mod finish;
mod help;
mod hints;
mod menu;
mod moments;
mod new_game;
mod palette;
mod status;
mod sums;

use leptos::prelude::*;
use nonet_core::daily::day_of;
use nonet_core::day::Day;
use nonet_core::play::dealer::Dealer;
use nonet_core::play::{Msg, Play};
use nonet_core::route::GameLink;
use nonet_core::words::{byline, clock, rules_name};
use nonet_engine::rules::Mix;

use self::controls::Controls;
use self::finish::Ending;
use self::help::KeysDialog;
use self::hints::HintViews;
use self::menu::MenuButton;
use self::moments::Moments;
use self::new_game::NewGameDialog;
use self::status::{StatusLine, WhatIf};
use self::sums::SumsStrip;
use crate::board::{Board, Zoom, ZoomButton};
use crate::difficulty::Difficulty;
use crate::input::listen_to_keys;
use crate::notice::ScreenNotices;
use crate::reactive::{Derived, effect, live_text, show, when};
use crate::runtime::Machine;
use crate::settings::settings;
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text, text_of};
use crate::{dates, feel, platform};

const TICK_MS: u32 = 250;

/// The game that `link` names, or else the last one played, or else a new one.
#[component]
pub fn PlayScreen(link: Option<GameLink>) -> impl IntoView {
    let play = Machine::lasting(|cx| Play::open(link, !document().hidden(), cx));
    let shape = play.read(|it| it.save().game.puzzle().shape());
    keep_time(play);
    let press = move |key| {
        let is_taken = play.read(|it| it.takes(key));
        play.send(Msg::Key(key));
        is_taken
    };
    listen_to_keys(Derived::new(move || shape), Callback::new(press));

    let (zoom, new_game) = (Zoom::new(), RwSignal::new(false));
    let (hint, dealer) = (HintViews::new(play), Machine::start(Dealer::new));
    let rules = play.read(|it| it.save().game.puzzle().rules().mix());
    let byline = play.read(|it| byline(&it.save().credits)).as_ref().map(text);
    let subtitle = byline.clone().or_else(|| subtitle(rules, play.read(|it| day_of(it.save()))));
    let is_paused = move || play.read(|it| it.save().paused);
    let is_finished = move || play.read(Play::is_finished);
    let cover = move || {
        view! {
            <div class="board-cover">
                <p role="status">{say!("play-paused")}</p>
                <Button label=say!("play-resume") icon=Icon::PLAY look=Look::Primary on_press=move || play.send(Msg::Pause) />
            </div>
        }
    };
    let hand = move |is_finished| match is_finished {
        true => view! { <Ending play dealer new_game /> }.into_any(),
        false => view! { <Controls play /> }.into_any(),
    };
    view! {
        <div
            class="stage play"
            class:paused=is_paused
            class:finished=is_finished
            class:marking=move || play.read(|it| it.hand().tool.is_mark_up() && !it.is_finished())
            class:hinting=move || play.read(|it| it.hints().is_open())
        >
            <h1 class="visually-hidden">{say!("play-title")}</h1>
            <div class="stage-bar">
                <div class="stage-title">
                    <Difficulty
                        puzzle=move || play.read(|it| it.save().game.puzzle().clone())
                        level=move || play.read(|it| it.save().level)
                        subtitle
                    />
                </div>
                <Timer play />
                <ZoomButton zoom shape=move || shape />
                <Button label=say!("play-new-game") icon=Icon::PLUS name="new-game" on_press=move || new_game.set(true) />
                <MenuButton play />
            </div>
            <Board
                view=move || play.read(|it| it.board(&settings()))
                on_pick=Callback::new(move |pick| play.send(Msg::Pick(pick)))
                zoom
                margin=hint.labels()
            >
                <Moments play />
                {hint.drawing()}
                {when(is_paused, cover)}
            </Board>
            <div class="stage-panel">
                <p class="byline">{byline}</p>
                {(rules != Mix::CLASSIC).then(|| view! { <SumsStrip play /> })}
                <StatusLine play />
                <WhatIf play />
                <ScreenNotices />
                {show(is_finished, move |is_finished| untrack(|| hand(is_finished)))}
                {hint.card()}
            </div>
            <Announcer play />
            <NewGameDialog open=new_game dealer in_play=play.watch(Play::game_key) />
            <KeysDialog open=play.bind(Play::shows_keys, Msg::ShowKeys) />
        </div>
    }
}

/// What a game is besides its level, if anything.
fn subtitle(rules: Mix, day: Option<Day>) -> Option<String> {
    match (rules, day) {
        (Mix::CLASSIC, day) => day.map(dates::daily_title),
        (_, None) => Some(text(&rules_name(rules))),
        (_, Some(day)) => {
            Some(say!("daily-variant-subtitle", rules = rules.phrase(), date = dates::briefly(day)))
        }
    }
}

fn keep_time(play: Machine<Play>) {
    // Each message has the views look at the whole game again.
    platform::every(TICK_MS, move || {
        if play.read(|it| it.is_tick_due(platform::steady_ms())) {
            play.send(Msg::Tick);
        }
    });
    let is_running = play.watch(Play::is_clock_running);
    effect(move || feel::stay_awake(is_running.get()));
    on_cleanup(|| feel::stay_awake(false));
    let follow = move |_: web_sys::Event| play.send(Msg::Visible(!document().hidden()));
    platform::listen(&document(), "visibilitychange", follow);
    platform::listen(&window(), "pageshow", follow);
    platform::listen(&window(), "pagehide", move |_: web_sys::Event| {
        play.send(Msg::Visible(false))
    });
}

#[component]
fn Timer(play: Machine<Play>) -> impl IntoView {
    let shown_ms = play.watch(Play::shown_ms);
    view! {
        <span class="clock" role="timer" aria-label=say!("play-time")>
            {live_text(move || text_of(settings().show_clock.then(|| clock(shown_ms.get()))))}
        </span>
        <Button
            label=say!("action-pause")
            icon=Icon::PAUSE
            name="pause"
            look=Look::IconOnly
            pressed=move || play.read(|it| it.save().paused)
            disabled=move || play.read(Play::is_finished)
            on_press=move || play.send(Msg::Pause)
        />
    }
}

#[component]
fn Announcer(play: Machine<Play>) -> impl IntoView {
    let latest = play.watch(|it| it.announcement().cloned());
    // A live region speaks only when its text changes, so every other one ends in a space.
    let words =
        move || latest.get().map(|it| text(&it.words) + &" ".repeat(it.number as usize % 2));
    view! { <p class="visually-hidden" aria-live="polite">{live_text(move || words().unwrap_or_default())}</p> }
}
