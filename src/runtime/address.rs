//! The address bar.

use leptos::prelude::*;
use nonet_core::route::Route;
use nonet_engine::words::Phrase;
use wasm_bindgen::JsValue;

/// The route that it shows, or what is wrong with it.
pub fn current() -> Result<Route, Phrase> {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// The whole link, to give to someone else.
pub fn url(route: &Route) -> String {
    route.url(&window().location().href().unwrap_or_default())
}

/// Opens the screen afresh, even if the address bar already shows it.
pub fn go(route: &Route) {
    let (location, hash) = (window().location(), route.hash());
    if location.hash().is_ok_and(|current| current == hash) {
        _ = web_sys::Event::new("hashchange").map(|event| window().dispatch_event(&event));
    } else {
        _ = location.set_hash(&hash);
    }
}

/// Changes the address bar alone.
pub fn replace(route: &Route) {
    let hash = route.hash();
    // Browsers limit how often a page may do this.
    if window().location().hash().is_ok_and(|current| current != hash)
        && let Ok(history) = window().history()
    {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&hash));
    }
}
