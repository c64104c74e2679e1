//! Whether the browser will keep what is stored, and asking it to.

use std::cell::Cell;

use leptos::prelude::*;
use nonet_core::screen::Notice;
use nonet_engine::phrase;
use wasm_bindgen::JsValue;
use web_sys::StorageManager;

use crate::storage::{download_backup, shelf};
use crate::{notice, platform};

/// Asks the browser to keep the games. Some browsers ask the person in turn, so it does this only
/// once in a visit.
pub fn safeguard() {
    const TOLD: &str = "told-of-seven-days";
    thread_local! {
        static HAS_ASKED: Cell<bool> = const { Cell::new(false) };
    }
    if HAS_ASKED.replace(true) {
        return;
    }
    persistence(StorageManager::persist, drop);
    if clears_after_seven_days() && shelf().time_of(TOLD).is_none() {
        shelf().record_time_of(TOLD, platform::unix_time());
        let advice = Notice::news(phrase!("safety-seven-days"));
        notice::offer(advice, phrase!("storage-download-backup"), download_backup);
    }
}

/// Hands `then` the answer to `persist` or `persisted`. A browser with neither promises nothing.
pub(super) fn persistence(
    question: fn(&StorageManager) -> Result<js_sys::Promise, JsValue>,
    then: impl FnOnce(bool) + 'static,
) {
    match platform::navigator_has("storage").then(|| question(&window().navigator().storage())) {
        Some(Ok(answer)) => {
            platform::when_settled(answer, |it| then(it.is_ok_and(|it| it.is_truthy())));
        }
        _ => then(false),
    }
}

/// WebKit does, except for an installed app, and no API tells of it. Every browser on iOS is WebKit.
pub(super) fn clears_after_seven_days() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    let is_installed = window().match_media("(display-mode: standalone)").ok().flatten();
    agent.contains("AppleWebKit/")
        && !agent.contains("Chrome/")
        && !is_installed.is_some_and(|it| it.matches())
}
