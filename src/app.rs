//! The frame around every screen.

use leptos::prelude::*;
use nonet_engine::grid::Puzzle;
use wasm_bindgen::prelude::*;

use crate::exchange::Importer;
use crate::lazy::lazy_views;
use crate::notice::Notices;
use crate::reactive::{effect, live};
use crate::route::Route;
use crate::screens::{BrokenLink, Generate, Learn, Library, Play, Solve};
use crate::settings::{Settings, SettingsButton};
use crate::{platform, storage, update};

#[wasm_bindgen]
extern "C" {
    /// Lives in JavaScript, since after a panic no Rust can be trusted to run.
    #[wasm_bindgen(js_namespace = nonet, js_name = showCrash)]
    fn show_crash(details: &str);
}

/// Replaces the static outline in index.html with the app.
pub fn start_page() {
    std::panic::set_hook(Box::new(|panic| show_crash(&panic.to_string())));
    mount_to_body(App);
    if let Some(outline) = document().get_element_by_id("outline") {
        outline.remove();
    }
}

#[component]
fn App() -> impl IntoView {
    storage::warn_when_unsaved();
    Settings::provide();
    update::offer_updates();
    let route = RwSignal::new(Route::current());
    platform::listen(&window(), "hashchange", move |_: web_sys::Event| route.set(Route::current()));

    let title = move || route.with(|route| route.as_ref().map_or("Broken link", screen_name));
    effect(move || document().set_title(&format!("{} · Nonet Sudoku", title())));
    let tab = move |to: Route| {
        let name = screen_name(&to);
        let current = move || (title() == name).then_some("page");
        view! { <a href=to.hash() aria-current=current>{name}</a> }
    };
    let tabs = [
        Route::Play(None),
        Route::Solve(None),
        Route::Generate,
        Route::Library,
        Route::Learn(None),
    ];

    // Leptos patches elements in place, which would carry focus, scrolling and open dialogs over to
    // the next screen. A live view it replaces whole.
    let fresh_screen = move || {
        let route = route.get();
        live(move || screen(route.clone()))
    };
    view! {
        <div class="app">
            <header class="masthead">
                <span class="brand">"Nonet"</span>
                <nav aria-label="Screens">{tabs.into_iter().map(tab).collect_view()}</nav>
                <SettingsButton />
            </header>
            <main>{live(fresh_screen)}</main>
            <Importer />
            <Notices />
        </div>
    }
}

fn screen_name(route: &Route) -> &'static str {
    match route {
        Route::Play(_) => "Play",
        Route::Solve(_) => "Solve",
        Route::Generate => "Generate",
        Route::Library => "Library",
        Route::Learn(_) => "Learn",
    }
}

fn screen(route: Result<Route, String>) -> AnyView {
    match route {
        Ok(Route::Play(link)) => view! { <Play link /> }.into_any(),
        Ok(Route::Solve(puzzle)) => solve_screen(puzzle),
        Ok(Route::Generate) => generate_screen(),
        Ok(Route::Library) => library_screen(),
        Ok(Route::Learn(technique)) => learn_screen(technique),
        Err(cause) => view! { <BrokenLink cause /> }.into_any(),
    }
}

lazy_views! {
    fn solve_screen(puzzle: Option<Puzzle>) in solve = view! { <Solve puzzle /> };
    fn generate_screen() in generate = view! { <Generate /> };
    fn library_screen() in library = view! { <Library /> };
    fn learn_screen(technique: Option<String>) in learn = view! { <Learn technique /> };
}
