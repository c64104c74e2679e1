//! The daily puzzles: today's card, the calendar, and the wait for a day's puzzle.

use leptos::prelude::*;
use nonet_core::choice::popular;
use nonet_core::daily::calendar::{Calendar, Msg, Square};
use nonet_core::daily::opening::{self, Opening};
use nonet_core::daily::{Rescue, Standing};
use nonet_core::day::Day;
use nonet_core::route::Route;
use nonet_core::words::rules_name;
use nonet_engine::grid::Level;
use nonet_engine::phrase;
use nonet_engine::rules::Mix;
use nonet_engine::words::Phrase;

use crate::dates::{self, written};
use crate::platform;
use crate::reactive::{live_text, show};
use crate::runtime::{Machine, address, now};
use crate::widgets::{Busy, Button, Icon, Look, Select, choose};
use crate::words::{say, text};

/// How soon a screen that is left open notices midnight.
const TICK_MS: u32 = 1000;

/// Goes on to the game as soon as its puzzle is made.
#[component]
pub fn DailyScreen(level: Level, day: Option<Day>, rules: Mix) -> impl IntoView {
    let opening = Machine::start(|cx| Opening::begin(level, day, rules, cx));
    let failure = move |problem: Option<Phrase>| {
        problem.map(|problem| {
            view! {
                <p role="alert">{text(&problem)}</p>
                <div class="row">
                    <Button label=say!("action-try-again") on_press=move || opening.send(opening::Msg::TryAgain) />
                </div>
            }
        })
    };
    let activity = opening.activity(|it| it.problem.is_none().then(|| phrase!("daily-making")));
    view! {
        <div class="page narrow">
            <h1 class="visually-hidden">{say!("daily-title")}</h1>
            <Busy activity on_cancel=move || address::redirect(&Route::Calendar(day)) />
            {show(move || opening.read(|it| it.problem.clone()), failure)}
        </div>
    }
}

/// Calls `tick` once the date is no longer the one that `today` gives.
pub fn watch_for_midnight(today: impl Fn() -> Day + 'static, tick: impl Fn() + 'static) {
    platform::every(TICK_MS, move || {
        if today() != now().today() {
            tick();
        }
    });
}

fn start_calendar(day: Option<Day>) -> Machine<Calendar> {
    let calendar = Machine::start(|cx| Calendar::open(day, cx));
    watch_for_midnight(move || calendar.read(|it| it.today), move || calendar.send(Msg::Tick));
    calendar
}

/// The way to yesterday's game, while finishing it would keep the streak.
pub fn rescue_line(rescue: Option<Rescue>) -> AnyView {
    let line = |Rescue { words, route }| {
        view! { <a class="rescue" href=route.hash()><span>{text(&words)}</span> {Icon::FORWARD.view()}</a> }
    };
    rescue.map(line).into_any()
}

/// Today's puzzle, over the last seven days, which lead to the calendar.
#[component]
pub fn TodayCard() -> impl IntoView {
    let calendar = start_calendar(None);
    let day = |square: &Square| {
        view! { <span>{written(square.day, dates::WEEKDAY_LETTER)} <i class=class(square)>{tick(square)}</i></span> }
    };
    view! {
        <section class="panel today">
            <Today calendar />
            <a class="week" href=Route::Calendar(None).hash() aria-label=say!("daily-calendar") title=say!("daily-calendar")>
                {show(move || calendar.read(Calendar::week), move |week| week.iter().map(day).collect_view())}
                {Icon::FORWARD.view()}
            </a>
        </section>
    }
}

#[component]
fn Today(calendar: Machine<Calendar>) -> impl IntoView {
    let about = move || {
        let (level, days) = calendar.read(|it| (it.name(), it.streak()));
        say!("daily-level-and-streak", level, days, streak = phrase!("daily-streak", days))
    };
    let invitation = calendar.watch(Calendar::invitation);
    view! {
        <div class="page-head">
            <div class="card-text">
                <strong>{say!("daily-today")}</strong>
                <span class="muted">{live_text(about)}</span>
            </div>
            <a class="button" class:primary=move || !invitation.get().is_solved href=move || invitation.get().route.hash()>
                {live_text(move || text(&invitation.get().label))}
            </a>
        </div>
        {show(move || calendar.read(Calendar::rescue), rescue_line)}
    }
}

#[component]
pub fn CalendarScreen(day: Option<Day>) -> impl IntoView {
    let calendar = start_calendar(day);
    let kinds = || popular().map(|rules| (rules, rules_name(rules))).collect();
    let kinds = choose(calendar.bind(|it| it.rules, Msg::Rules), kinds);
    let levels =
        choose(calendar.bind(|it| it.level, Msg::Level), move || calendar.read(Calendar::levels));
    let turn = move |label: String, icon, forward: bool| {
        let disabled = move || forward && !calendar.read(Calendar::has_next_month);
        view! { <Button label icon look=Look::IconOnly disabled on_press=move || calendar.send(Msg::Turn { forward }) /> }
    };
    let month = calendar.watch(|it| it.month);
    view! {
        <div class="page narrow daily">
            <h1>{say!("daily-title")}</h1>
            <div class="fields">
                <Select label=say!("app-rules-label") options=kinds />
                <Select label=say!("app-level-label") options=levels />
            </div>
            <section class="panel today"><Today calendar /></section>
            <section class="panel">
                <div class="page-head">
                    {turn(say!("daily-previous-month"), Icon::BACK, false)}
                    <h2 aria-live="polite">{live_text(move || written(month.get(), dates::MONTH_AND_YEAR))}</h2>
                    {turn(say!("daily-next-month"), Icon::FORWARD, true)}
                </div>
                <div class="month">{show(move || calendar.read(Calendar::squares), month_grid)}</div>
            </section>
            <p class="muted">{say!("daily-rule")}</p>
        </div>
    }
}

fn month_grid(squares: Vec<Square>) -> Vec<AnyView> {
    let Some(first) = squares.first().map(|it| it.day) else { return Vec::new() };
    let letter = |column: i64| {
        written(first.plus(column - i64::from(first.of_week())), dates::WEEKDAY_LETTER)
    };
    let heads = (0..7).map(letter).chain((0..first.of_week()).map(|_| String::new()));
    let day = |square: &Square| {
        let label = square
            .route
            .as_ref()
            .map(|_| text(&square.standing.label(&written(square.day, dates::IN_FULL))));
        view! {
            <a class=class(square) href=square.route.as_ref().map(Route::hash) aria-label=label aria-current=square.is_today.then_some("date")>
                {square.day.of_month().to_string()} {tick(square)}
            </a>
        }
        .into_any()
    };
    heads
        .map(|head| view! { <span aria-hidden="true">{head}</span> }.into_any())
        .chain(squares.iter().map(day))
        .collect()
}

fn class(square: &Square) -> &'static str {
    match square.standing {
        Standing::OnTime => "day on-time",
        Standing::Late => "day late",
        Standing::Begun => "day begun",
        Standing::OtherLevel => "day other-level",
        Standing::Open if square.is_today => "day is-today",
        Standing::Open => "day",
    }
}

fn tick(square: &Square) -> Option<AnyView> {
    (square.standing >= Standing::Late).then(|| Icon::CHECK.view())
}
