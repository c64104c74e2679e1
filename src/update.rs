//! The offline copy of the app, and its updates. public/updates.js does the rest.

use leptos::prelude::*;
use nonet_core::screen::Notice;
use nonet_engine::phrase;
use nonet_engine::words::Phrase;
use wasm_bindgen::prelude::*;

use crate::reactive::Bound;
use crate::storage::download_backup;
use crate::widgets::{Button, Dialog, Icon, Look};
use crate::words::say;
use crate::{notice, platform, safety};

#[wasm_bindgen(js_namespace = nonet)]
extern "C" {
    #[wasm_bindgen(js_name = watchForUpdate)]
    fn watch_for_update(on_ready: JsValue, on_failed_install: JsValue);
    #[wasm_bindgen(js_name = applyUpdate)]
    fn apply_update();
    #[wasm_bindgen(js_name = offlineState)]
    fn ask_offline_state() -> js_sys::Promise;
    #[wasm_bindgen(js_name = installAgain)]
    pub fn install_again();
}

thread_local! {
    static IS_WARNING: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

/// Tells of each new version, and of a failure to install the first.
pub fn watch() {
    let failed = || notice::show(Notice::news(Offline::Failed.phrase()));
    let callback = |call: fn()| Closure::<dyn Fn()>::new(call).into_js_value();
    watch_for_update(callback(offer), callback(failed));
}

/// Whether the app would start with no network.
#[derive(Clone, Copy, PartialEq)]
pub enum Offline {
    Ready,
    Pending,
    Failed,
    Unavailable,
}

impl Offline {
    pub fn ask(then: impl FnOnce(Self) + 'static) {
        platform::when_settled(ask_offline_state(), |state| {
            then(match state.ok().and_then(|state| state.as_string()).as_deref() {
                Some("ready") => Self::Ready,
                Some("pending") => Self::Pending,
                Some("failed") => Self::Failed,
                _ => Self::Unavailable,
            });
        });
    }

    pub fn phrase(self) -> Phrase {
        match self {
            Self::Ready => phrase!("safety-offline-ready"),
            Self::Pending => phrase!("safety-offline-pending"),
            Self::Failed => phrase!("safety-offline-failed"),
            Self::Unavailable => phrase!("safety-offline-unavailable"),
        }
    }
}

fn offer() {
    let update = || if safety::all_saved() { apply_update() } else { warn(true) };
    notice::offer(Notice::news(phrase!("app-update-ready")), phrase!("app-update"), update);
}

fn warn(is_warning: bool) {
    IS_WARNING.with(|signal| signal.set(is_warning));
    if !is_warning {
        offer();
    }
}

/// Comes between Update and the reload, while that would lose something.
#[component]
pub fn UpdateWarning() -> impl IntoView {
    let update = || {
        safety::give_up_unsaved();
        apply_update();
    };
    view! {
        <Dialog open=Bound::new(|| IS_WARNING.with(|it| it.get()), warn) title=say!("app-update-unsaved-title")>
            <p role="alert">{say!("app-update-unsaved")}</p>
            <div class="stack">
                <Button label=say!("storage-download-backup") icon=Icon::DOWNLOAD look=Look::Primary on_press=download_backup />
                <Button label=say!("app-update-anyway") on_press=update />
            </div>
        </Dialog>
    }
}
