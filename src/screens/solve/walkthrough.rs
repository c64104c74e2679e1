//! A puzzle's whole path, to step through.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::jobs::logic::{Item, Listing};
use nonet_core::solve::walk::{Msg, Walk};
use nonet_core::symbols::Symbols;
use nonet_engine::grid::{Level, Puzzle, Shape};
use nonet_engine::proof::Technique;

use crate::board::{Board, Zoom, ZoomButton};
use crate::markup::{self, Markup, filled, html, number_at, spans};
use crate::reactive::{effect, live_text, memo};
use crate::reader::{Card, Overlay, Reader, mark_current};
use crate::runtime::Machine;
use crate::settings;
use crate::widgets::{Busy, Button, Icon, Look, Switch};
use crate::words::{plain, say, text};

/// The height of the chart's tallest possible bar.
const CHART_HEIGHT: u32 = 44;

/// The whole path of a puzzle, as a complete `.stage` with its own board.
#[component]
pub fn Walkthrough(puzzle: Puzzle, on_close: Callback<()>) -> impl IntoView {
    let (shape, zoom) = (puzzle.shape(), Zoom::new());
    let walk = Machine::lasting(|cx| Walk::start(puzzle.clone(), cx));
    let reader = Reader::new(shape, move || walk.read(|it| it.scene.clone()));
    let is_short = walk.bind(|it| it.is_short, Msg::Shorten);
    let step = move |label: String, icon, by: isize| {
        let to =
            move || walk.read(|it| it.place.checked_add_signed(by).filter(|&to| to <= it.end()));
        let go = move || to().into_iter().for_each(|to| walk.send(Msg::Go(to)));
        view! { <Button label icon look=Look::IconOnly disabled=move || to().is_none() on_press=go /> }
    };
    view! {
        <div class="stage walkthrough">
            <h1 class="visually-hidden">{say!("walk-title")}</h1>
            <div class="stage-bar">
                <div class="stage-title">{live_text(move || text(&walk.read(Walk::title)))}</div>
                <ZoomButton zoom shape=move || shape />
                {step(say!("walk-previous"), Icon::BACK, -1)}
                {step(say!("walk-next"), Icon::FORWARD, 1)}
                <Button label=say!("action-close") icon=Icon::CLOSE look=Look::IconOnly on_press=move || on_close.run(()) />
            </div>
            <Board view=move || reader.scene().board(&puzzle) zoom margin=reader.labels()>
                <Overlay reader />
            </Board>
            <div class="stage-panel scrolls">
                <Busy activity=walk.activity(Walk::pathfinding) on_cancel=move || on_close.run(()) />
                <div class="chart-row">
                    <Chart walk />
                    <Switch label=say!("walk-short") on=is_short />
                </div>
                <Busy activity=walk.activity(Walk::shortening) on_cancel=move || is_short.set(false) />
                <Card reader />
                <Lists walk shape />
            </div>
        </div>
    }
}

/// Each step's difficulty, under a slider that moves along them.
#[component]
fn Chart(walk: Machine<Walk>) -> impl IntoView {
    let path = walk.watch(|it| it.path.clone());
    let (place, bars) =
        (move || walk.read(|it| it.place.to_string()), filled::<Div>(move || bars(&path.get())));
    view! {
        <div
            class="chart"
            style=("--bars", move || (walk.read(Walk::end) + 1).to_string())
            style=("--place", place)
        >
            <div node_ref=bars></div>
            <input
                type="range"
                aria-label=say!("walk-chart")
                aria-valuetext=move || text(&walk.read(Walk::title))
                max=move || walk.read(Walk::end).to_string()
                prop:value=place
                on:input=move |event| walk.send(Msg::Go(event_target_value(&event).parse().unwrap_or(0)))
            />
        </div>
    }
}

/// On a logarithmic scale, since the hardest step weighs a thousand times the easiest.
fn bars(path: &Listing) -> Markup {
    let scale = |weight: u32| (u64::from(weight) + 1).pow(4).ilog2();
    let tallest = scale(Technique::NestedForcingNet.weight());
    html! {
        svg viewBox={ "0 0 " (10 * path.items.len()) " " (CHART_HEIGHT) } preserveAspectRatio="none" aria-hidden="true" {
            @for (index, (_, level, weight)) in path.items.iter().filter_map(|item| item.grade).enumerate() {
                @let height = scale(weight) * CHART_HEIGHT / tallest;
                path class=(if level > Level::Medium { "hard" } else { "easy" })
                    d={ "M" (10 * index + 1) " " (CHART_HEIGHT) "v-" (height) "h8v" (height) "z" } {}
            }
        }
    }
}

#[component]
fn Lists(walk: Machine<Walk>, shape: Shape) -> impl IntoView {
    let (listing, current) = (walk.watch(|it| it.list().0.clone()), walk.watch(|it| it.list().1));
    let (is_exploring, symbols) =
        (walk.watch(Walk::is_exploring), memo(move || settings::symbols().at(shape)));
    let pane = NodeRef::<Div>::new();
    effect(move || {
        let Some(pane) = pane.get() else { return };
        markup::set(&pane, list(&listing.get(), is_exploring.get(), symbols.get()));
        // Created here, it runs after the list is filled, and again whenever the choice moves.
        effect(move || drop(mark_current(&pane, "data-item", Some(current.get()))));
    });
    let choose = move |event: web_sys::MouseEvent| {
        if let Some(index) = number_at(&event, "data-item") {
            walk.send(Msg::Choose(index));
            bring_card_into_view();
        }
    };
    let tab = move |label: String, exploring: bool| {
        let pressed = move || is_exploring.get() == exploring;
        view! { <Button label look=Look::Quiet pressed on_press=move || walk.send(Msg::Explore(exploring)) /> }
    };
    view! {
        <div class="segments">{tab(say!("walk-path"), false)} {tab(say!("walk-others"), true)}</div>
        <p class="muted" role="status">{live_text(move || plain(&listing.get().summary))}</p>
        <Busy activity=walk.activity(Walk::exploring) on_cancel=move || walk.send(Msg::Explore(false)) />
        <div class="step-list" node_ref=pane on:click=choose></div>
    }
}

/// On a phone the list lies below the card, which has scrolled away by the time that a step is chosen.
fn bring_card_into_view() -> Option<()> {
    let card = document().query_selector(".walkthrough .reading").ok()??;
    let panel = card.parent_element()?;
    let hidden = panel.get_bounding_client_rect().top() - card.get_bounding_client_rect().top();
    panel.set_scroll_top(panel.scroll_top() - hidden.max(0.0).ceil() as i32);
    Some(())
}

/// A button for each item, in order or else folded away by technique.
fn list(listing: &Listing, is_by_technique: bool, symbols: Symbols) -> Markup {
    let items: Vec<(usize, &Item)> = listing.items.iter().enumerate().collect();
    let technique = |&(_, item): &(usize, &Item)| item.grade.map(|(technique, ..)| technique);
    let buttons = |items: &[(usize, &Item)]| {
        html! {
            @for (index, item) in items {
                li { button type="button" data-item=(index) {
                    strong { (plain(&item.title)) } " " span { (spans(&item.effects, symbols)) }
                } }
            }
        }
    };
    html! {
        @if is_by_technique {
            @for alike in items.chunk_by(|a, b| technique(a) == technique(b)) {
                details open[alike[0].0 == 0] {
                    summary { @if let Some(it) = technique(&alike[0]) { (text(&it.phrase())) } " " span { (alike.len()) } }
                    ul { (buttons(alike)) }
                }
            }
        } @else {
            ol { (buttons(&items)) }
        }
    }
}
