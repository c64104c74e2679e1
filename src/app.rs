//! The frame around every screen.

use std::mem::{Discriminant, discriminant};

use leptos::html::Main;
use leptos::prelude::*;
use nonet_core::day::Day;
use nonet_core::jobs::generate::Make;
use nonet_core::route::{Credited, Route};
use nonet_engine::grid::{Level, Puzzle};
use nonet_engine::phrase;
use nonet_engine::rules::Mix;
use nonet_engine::words::Phrase;
use wasm_bindgen::prelude::*;

use crate::exchange::Importer;
use crate::glossary::GlossarySheet;
use crate::input::{ignore_stray_input, keep_focus};
use crate::lazy::lazy_views;
use crate::notice::FrameNotices;
use crate::reactive::{effect, live, show};
use crate::runtime::{address, scroll};
use crate::safety::UnsavedMark;
use crate::screens::{
    BrokenLink, CalendarScreen, DailyScreen, GenerateScreen, LibraryScreen, PlayScreen,
    ReplayScreen, SetScreen, SolveScreen, learn,
};
use crate::settings::{SettingsButton, apply_settings};
use crate::update::{self, UpdateWarning};
use crate::widgets::{Icon, close_top_dialog};
use crate::words::say;
use crate::{language, storage};

const TABS: [(Route, Icon); 5] = [
    (Route::Play(None), Icon("M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16")),
    (Route::Solve(None), Icon("M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M8.5 12.2l2.6 2.6 4.6-5.2")),
    (Route::Generate(None), Icon("M12 3v18M3 12h18M6.3 6.3l11.4 11.4M17.7 6.3L6.3 17.7")),
    (Route::Learn(None), Icon("M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 11.8V17c3 2.4 8 2.4 11 0v-5.2")),
    (Route::Library, Icon("M5 4v16M10.5 4v16M15 5l4.5 15")),
];

#[wasm_bindgen]
extern "C" {
    /// Lives in JavaScript, since after a panic no Rust can be trusted to run.
    #[wasm_bindgen(js_namespace = nonet, js_name = showCrash)]
    fn show_crash(details: &str);
}

/// Replaces the static outline in index.html with the app.
pub fn start_page() {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
    mount_to_body(|| {
        apply_settings();
        language::follow_setting();
        ignore_stray_input();
        keep_focus();
        storage::on_change_elsewhere(|_| storage::shelf().retry());
        update::watch();
        // Words are looked up as a view is built, so another language builds them all again.
        show(language::spoken, |_| view! { <App /> })
    });
    if let Some(outline) = document().get_element_by_id("outline") {
        outline.remove();
    }
}

#[component]
fn App() -> impl IntoView {
    let route = RwSignal::new(address::current());
    let main = NodeRef::<Main>::new();
    let arrive = move || {
        let (left, reached) = (route.get_untracked(), address::current());
        if let Some(main) = main.get_untracked() {
            if let Ok(list @ (Route::Library | Route::Learn(None))) = left {
                scroll::leave(&main, list.hash());
            }
            // The link that led here is about to go, with the screen that holds it.
            if main.contains(document().active_element().as_deref()) {
                _ = main.focus();
            }
            scroll::arrive(main.into(), &reached.as_ref().map(Route::hash).unwrap_or_default());
        }
        route.set(reached);
    };
    address::follow(arrive, close_top_dialog);
    effect(move || {
        let screen = route.read().as_ref().map_or_else(|_| say!("link-broken"), screen_name);
        document().set_title(&say!("app-title", screen));
    });
    let tab = move |(to, icon): (Route, Icon)| {
        let kind = discriminant(&to);
        let is_current = move || route.read().as_ref().is_ok_and(|it| tab_of(it) == kind);
        view! {
            <a href=to.hash() aria-current=move || is_current().then_some("page")>
                {icon.view()} {screen_name(&to)}
            </a>
        }
    };

    // Leptos patches elements in place, which would carry focus, scrolling and open dialogs over to
    // the next screen. A live view it replaces whole.
    let fresh_screen = move || {
        let route = route.get();
        live(move || screen(route.clone()))
    };
    view! {
        <div class="app">
            <header class="masthead">
                <span class="brand">{say!("app-name")}</span>
                <nav aria-label=say!("app-screens")>{TABS.into_iter().map(tab).collect_view()}</nav>
                <UnsavedMark />
                <SettingsButton />
            </header>
            <main tabindex="-1" node_ref=main>{live(fresh_screen)}</main>
            <Importer />
            <GlossarySheet />
            <UpdateWarning />
            <FrameNotices />
        </div>
    }
}

fn tab_of(route: &Route) -> Discriminant<Route> {
    match route {
        Route::Daily(..) | Route::Calendar(_) | Route::Replay(..) => {
            discriminant(&Route::Play(None))
        }
        Route::Rules | Route::Practise(_) | Route::Glossary(_) => discriminant(&Route::Learn(None)),
        Route::Set(_) => discriminant(&Route::Generate(None)),
        _ => discriminant(route),
    }
}

fn screen_name(route: &Route) -> String {
    match route {
        Route::Play(_) => say!("play-title"),
        Route::Daily(..) | Route::Calendar(_) => say!("daily-title"),
        Route::Replay(..) => say!("replay-title"),
        Route::Solve(_) => say!("solve-title"),
        Route::Set(_) => say!("set-title"),
        Route::Generate(_) => say!("generate-title"),
        Route::Library => say!("library-title"),
        Route::Learn(_) | Route::Rules => say!("learn-title"),
        Route::Practise(_) => say!("drill-title"),
        Route::Glossary(_) => say!("glossary-title"),
    }
}

fn screen(route: Result<Route, Phrase>) -> AnyView {
    match route {
        Ok(Route::Play(link)) => view! { <PlayScreen link /> }.into_any(),
        Ok(Route::Daily(level, day, rules)) => daily_screen(level, day, rules),
        Ok(Route::Calendar(day)) => calendar_screen(day),
        Ok(Route::Replay(puzzle, copy)) => replay_screen(puzzle, copy),
        Ok(Route::Solve(link)) => solve_screen(link),
        Ok(Route::Set(link)) => set_screen(link),
        Ok(Route::Generate(link)) => generate_screen(link),
        Ok(Route::Library) => library_screen(),
        Ok(route @ (Route::Learn(_) | Route::Rules | Route::Practise(_) | Route::Glossary(_))) => {
            learn_screen(route)
        }
        Err(cause) => {
            view! { <BrokenLink words=phrase!("link-garbled", cause) advice=say!("link-advice") /> }
                .into_any()
        }
    }
}

lazy_views! {
    fn daily_screen(level: Level, day: Option<Day>, rules: Mix) in tools = view! { <DailyScreen level day rules /> };
    fn calendar_screen(day: Option<Day>) in tools = view! { <CalendarScreen day /> };
    fn replay_screen(puzzle: Puzzle, copy: u32) in tools = view! { <ReplayScreen puzzle copy /> };
    fn solve_screen(link: Option<Credited>) in solve = view! { <SolveScreen link /> };
    fn set_screen(link: Option<Credited>) in solve = view! { <SetScreen link /> };
    fn generate_screen(link: Option<Make>) in generate = view! { <GenerateScreen link /> };
    fn library_screen() in library = view! { <LibraryScreen /> };
    fn learn_screen(route: Route) in learn = learn(route);
}
