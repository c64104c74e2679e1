//! The browser's localStorage, as the core's shelf.

use std::cell::Cell;

use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::window;
use nonet_core::route::Route;
use nonet_core::storage::{Shelf, Store, backup};

use crate::runtime::address;
use crate::{platform, safety};

struct Browser(web_sys::Storage);

impl Store for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        _ = self.0.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        js_sys::Object::keys(&self.0).iter().filter_map(|key| key.as_string()).collect()
    }
}

pub fn shelf() -> Shelf {
    thread_local! {
        static SHELF: Shelf = Shelf::new(store(), safety::follow_health);
    }
    SHELF.with(Shelf::clone)
}

/// None where the browser blocks storage.
fn store() -> Option<Box<dyn Store>> {
    // gloo throws when storage is blocked, so look first.
    window().local_storage().ok()??;
    Some(Box::new(Browser(LocalStorage::raw())))
}

pub fn download_backup() {
    let now = String::from(js_sys::Date::new_0().to_iso_string());
    let name = format!("nonet-backup-{}.txt", now.split('T').next().unwrap_or_default());
    platform::download_text(&name, "text/plain", &backup::write(&shelf()));
    shelf().record_time_of(backup::MADE, platform::unix_time());
}

thread_local! {
    static HANDED_OVER: Cell<Option<Vec<u8>>> = const { Cell::new(None) };
}

/// Opens the library, which restores `file`.
pub fn restore_in_library(file: Vec<u8>) {
    HANDED_OVER.set(Some(file));
    address::go(&Route::Library);
}

/// The file that the library was opened to restore.
pub fn take_backup() -> Option<Vec<u8>> {
    HANDED_OVER.take()
}

/// Calls `changed` with the key whenever another tab writes one, while this component lives.
pub fn on_change_elsewhere(mut changed: impl FnMut(&str) + 'static) {
    platform::listen(&window(), "storage", move |event: web_sys::StorageEvent| {
        changed(&event.key().unwrap_or_default());
    });
}
