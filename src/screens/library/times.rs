//! The statistics: a table by level, and a chart of the row that is chosen.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::library::{Library, Msg, Tally, Trend};
use nonet_core::words::{clock, number};

use crate::markup::{Markup, filled, html};
use crate::reactive::{Derived, show, when};
use crate::runtime::Machine;
use crate::widgets::{Button, Look};
use crate::words::{say, text};

/// The chart's plot, in the units of its `viewBox`.
const LEFT: usize = 52;
const WIDTH: usize = 296;
const TOP: u64 = 10;
const HEIGHT: u64 = 120;

#[component]
pub fn Times(library: Machine<Library>) -> impl IntoView {
    let trend = library.watch(Library::trend);
    when(move || trend.get().is_some(), move || view! { <Statistics library trend /> })
}

#[component]
fn Statistics(library: Machine<Library>, trend: Derived<Option<Trend>>) -> impl IntoView {
    let row = move |tally: Tally| {
        let figures = [number(tally.games), clock(tally.best_ms), clock(tally.average_ms())];
        let (kind, pressed) =
            (tally.kind, move || trend.get().is_some_and(|it| it.kind == tally.kind));
        view! {
            <tr>
                <th scope="row">
                    <Button label=text(&kind.name()) look=Look::Quiet pressed on_press=move || library.send(Msg::Chart(kind)) />
                </th>
                {figures.iter().map(|figure| view! { <td>{text(figure)}</td> }).collect_view()}
            </tr>
        }
    };
    let headings = [
        say!("library-puzzle"),
        say!("library-solved"),
        say!("library-best"),
        say!("library-average"),
    ];
    let drawn = filled::<Div>(move || trend.get().as_ref().map(chart).unwrap_or_default());
    view! {
        <h2>{say!("library-times")}</h2>
        <div class="statistics">
            <div class="panel">
                <table class="figures">
                    <thead>
                        <tr>{headings.into_iter().map(|text| view! { <th scope="col">{text}</th> }).collect_view()}</tr>
                    </thead>
                    <tbody>{show(move || library.read(Library::times), move |all| all.into_iter().map(row).collect_view())}</tbody>
                </table>
            </div>
            <div class="panel trend" aria-live="polite" node_ref=drawn></div>
        </div>
    }
}

fn chart(trend: &Trend) -> Markup {
    // An even number of minutes, so that the middle line has a round time too.
    let longest = trend.times.iter().max().map_or(0, |&it| it).min(u32::MAX.into());
    let most = longest.div_ceil(120_000).max(1) * 120_000;
    let x = |place: usize| LEFT + WIDTH * (2 * place + 1) / (2 * trend.times.len());
    let y = |ms: u64| TOP + HEIGHT - HEIGHT * ms.min(most) / most;
    let points =
        trend.averages.iter().enumerate().map(|(place, &ms)| format!("{},{} ", x(place), y(ms)));
    html! {
        h3 { (text(&trend.kind.name())) }
        svg viewBox="0 0 350 140" role="img" aria-label=(say!("library-chart", kind = trend.kind.name())) {
            @for ms in [0, most / 2, most] {
                path d={ "M" (LEFT) " " (y(ms)) "h" (WIDTH) } {}
                text x=(LEFT - 8) y=(y(ms) + 4) { (text(&clock(ms))) }
            }
            @for (place, &ms) in trend.times.iter().enumerate() {
                circle cx=(x(place)) cy=(y(ms)) r="3.5" { title { (text(&clock(ms))) } }
            }
            polyline points=(points.collect::<String>()) {}
        }
        p { (text(&trend.summary())) }
        @if trend.times.len() > 1 { p.muted { (say!("library-chart-key")) } }
    }
}
