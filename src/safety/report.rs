//! The part of Settings that says how safe the games are.

use leptos::prelude::*;
use nonet_core::storage::backup;
use web_sys::StorageManager;

use super::all_saved;
use super::browser::{clears_after_seven_days, persistence};
use crate::platform;
use crate::reactive::{Derived, live_text, when};
use crate::storage::{download_backup, shelf};
use crate::update::{self, Offline};
use crate::widgets::Button;
use crate::words::{say, text};

/// No event tells of a change in most of these.
const REFRESH_MS: u32 = 500;

#[component]
pub fn SafetyReport() -> impl IntoView {
    let offline = RwSignal::new(None::<Offline>);
    let (is_persistent, was_refused) = (RwSignal::new(None), RwSignal::new(false));
    let last_backup = RwSignal::new(None);
    let refresh = move || {
        Offline::ask(move |state| _ = offline.try_set(Some(state)));
        persistence(StorageManager::persisted, move |it| _ = is_persistent.try_set(Some(it)));
        last_backup.set(shelf().time_of(backup::MADE));
    };
    refresh();
    platform::every(REFRESH_MS, refresh);

    let of_offline = move || offline.get().map(|state| text(&state.phrase()));
    let has_failed = move || offline.get() == Some(Offline::Failed);
    let of_storage = move || {
        Some(match is_persistent.get()? {
            _ if !all_saved() => say!("safety-unsaved"),
            true => say!("safety-persistent"),
            false => say!("safety-not-persistent", refused = was_refused.get()),
        })
    };
    let can_ask = move || is_persistent.get() == Some(false) && all_saved();
    let ask = move || persistence(StorageManager::persist, move |it| _ = was_refused.try_set(!it));
    let of_backup = move || {
        Some(match last_backup.get() {
            Some(time) => say!("safety-last-backup", date = crate::dates::local_date(time)),
            None => say!("safety-no-backup"),
        })
    };
    view! {
        <h3>{say!("safety-title")}</h3>
        <section class="panel safety">
            <Fact words=of_offline>
                {when(has_failed, || view! { <Button label=say!("action-try-again") on_press=update::install_again /> })}
            </Fact>
            <Fact words=of_storage>
                {when(can_ask, move || view! { <Button label=say!("safety-ask") on_press=ask /> })}
            </Fact>
            <Fact words=of_backup>
                <Button label=say!("safety-back-up") on_press=download_backup />
            </Fact>
            {clears_after_seven_days().then(|| view! { <p>{say!("safety-seven-days")}</p> })}
        </section>
    }
}

/// One fact, beside what can be done about it.
#[component]
fn Fact(#[prop(into)] words: Derived<Option<String>>, children: Children) -> impl IntoView {
    view! {
        <div class="fact">
            <p role="status">{live_text(move || words.get().unwrap_or_default())}</p>
            {children()}
        </div>
    }
}
