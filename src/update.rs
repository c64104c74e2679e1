//! Offers a new version once it has downloaded. public/updates.js does the rest.

use nonet_core::screen::Notice;
use nonet_engine::phrase;
use wasm_bindgen::prelude::*;

use crate::notice;

#[wasm_bindgen(js_namespace = nonet)]
extern "C" {
    #[wasm_bindgen(js_name = watchForUpdate)]
    fn watch_for_update(on_ready: JsValue);
    #[wasm_bindgen(js_name = applyUpdate)]
    fn apply_update();
}

pub fn offer_updates() {
    let offer = || {
        notice::offer(
            Notice::news(phrase!("app-update-ready")),
            phrase!("app-update"),
            apply_update,
        );
    };
    watch_for_update(Closure::<dyn Fn()>::new(offer).into_js_value());
}
