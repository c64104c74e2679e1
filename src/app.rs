//! The frame around every screen.

use std::mem::discriminant;

use leptos::prelude::*;
use nonet_core::jobs::generate::Make;
use nonet_core::route::Route;
use nonet_engine::grid::Puzzle;
use nonet_engine::words::Phrase;
use wasm_bindgen::prelude::*;

use crate::exchange::Importer;
use crate::input::ignore_stray_input;
use crate::lazy::lazy_views;
use crate::notice::Notices;
use crate::reactive::{effect, live, show};
use crate::runtime::address;
use crate::safety::UnsavedMark;
use crate::screens::{BrokenLink, GenerateScreen, Learn, LibraryScreen, PlayScreen, SolveScreen};
use crate::settings::{SettingsButton, apply_settings, settings};
use crate::storage;
use crate::update::{self, UpdateWarning};
use crate::widgets::close_top_dialog;
use crate::words::say;

const TABS: [Route; 5] = [
    Route::Play(None),
    Route::Solve(None),
    Route::Generate(None),
    Route::Library,
    Route::Learn(None),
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
        ignore_stray_input();
        storage::on_change_elsewhere(|_| storage::shelf().retry());
        update::watch();
        // Words are looked up as a view is built, so another language builds them all again.
        show(|| settings().language, |_| view! { <App /> })
    });
    if let Some(outline) = document().get_element_by_id("outline") {
        outline.remove();
    }
}

#[component]
fn App() -> impl IntoView {
    let route = RwSignal::new(address::current());
    address::follow(move || route.set(address::current()), close_top_dialog);
    effect(move || {
        let screen = route.read().as_ref().map_or_else(|_| say!("link-broken"), screen_name);
        document().set_title(&say!("app-title", screen));
    });
    let tab = move |to: Route| {
        let kind = discriminant(&to);
        let is_current = move || route.read().as_ref().is_ok_and(|it| discriminant(it) == kind);
        view! { <a href=to.hash() aria-current=move || is_current().then_some("page")>{screen_name(&to)}</a> }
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
            <main>{live(fresh_screen)}</main>
            <Importer />
            <UpdateWarning />
            <Notices />
        </div>
    }
}

fn screen_name(route: &Route) -> String {
    match route {
        Route::Play(_) => say!("play-title"),
        Route::Solve(_) => say!("solve-title"),
        Route::Generate(_) => say!("generate-title"),
        Route::Library => say!("library-title"),
        Route::Learn(_) => say!("learn-title"),
    }
}

fn screen(route: Result<Route, Phrase>) -> AnyView {
    match route {
        Ok(Route::Play(link)) => view! { <PlayScreen link /> }.into_any(),
        Ok(Route::Solve(puzzle)) => solve_screen(puzzle),
        Ok(Route::Generate(link)) => generate_screen(link),
        Ok(Route::Library) => library_screen(),
        Ok(Route::Learn(technique)) => learn_screen(technique),
        Err(cause) => view! { <BrokenLink cause /> }.into_any(),
    }
}

lazy_views! {
    fn solve_screen(puzzle: Option<Puzzle>) in solve = view! { <SolveScreen puzzle /> };
    fn generate_screen(link: Option<Make>) in generate = view! { <GenerateScreen link /> };
    fn library_screen() in library = view! { <LibraryScreen /> };
    fn learn_screen(technique: Option<String>) in learn = view! { <Learn technique /> };
}
