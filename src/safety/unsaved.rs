//! The warnings that stand while the browser refuses to store something.

use std::cell::Cell;

use leptos::prelude::*;
use nonet_core::screen::Notice;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;

use crate::reactive::when;
use crate::storage::{download_backup, shelf};
use crate::widgets::{Button, Icon, Look};
use crate::words::say;
use crate::{notice, platform};

thread_local! {
    static ALL_SAVED: ArcRwSignal<bool> = ArcRwSignal::new(true);
    static MAY_LEAVE: Cell<bool> = const { Cell::new(false) };
}

/// Reactive.
pub fn all_saved() -> bool {
    ALL_SAVED.with(|all_saved| all_saved.get())
}

/// Hears from the shelf.
pub fn follow_health(all_saved: bool) {
    ALL_SAVED.with(|signal| signal.set(all_saved));
    if all_saved { notice::dismiss(&warning()) } else { warn() }
}

/// The person has been warned and is leaving anyway, so the browser need not ask again.
pub fn give_up_unsaved() {
    MAY_LEAVE.set(true);
}

fn warning() -> Phrase {
    phrase!("storage-unsaved", blocked = shelf().is_blocked())
}

fn warn() {
    notice::offer(Notice::problem(warning()), phrase!("storage-download-backup"), download_backup);
}

/// Stays when the notice is dismissed, and brings it back.
#[component]
pub fn UnsavedMark() -> impl IntoView {
    let mark = || {
        platform::listen(&window(), "beforeunload", |event: web_sys::Event| {
            if !MAY_LEAVE.get() {
                event.prevent_default();
            }
        });
        view! {
            <span class="unsaved">
                <Button label=say!("storage-not-saved") icon=Icon::WARNING look=Look::Quiet on_press=warn />
            </span>
        }
    };
    when(|| !all_saved(), mark)
}
