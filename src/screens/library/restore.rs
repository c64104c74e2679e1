//! Restoring a backup: the button, the progress, and the outcome.

use leptos::prelude::*;
use nonet_core::library::{Library, Msg};
use nonet_core::screen::Notice;
use nonet_core::storage::backup::{MAX_BYTES, Refusal};
use nonet_engine::phrase;

use crate::platform;
use crate::reactive::{show, when};
use crate::runtime::Machine;
use crate::settings::settings;
use crate::widgets::{Busy, Button, FileButton};
use crate::words::{say, text};

#[component]
pub fn RestoreButton(library: Machine<Library>) -> impl IntoView {
    let restore = move |file: web_sys::File| {
        if file.size() > MAX_BYTES as f64 {
            return library.send(Msg::Restore(Err(Refusal::TooLarge)));
        }
        // The browser is slow to write its first date, which would add to the first cards' task.
        platform::after(0, || drop(crate::dates::local_date(0)));
        platform::read_file(&file, move |bytes| {
            library.send(Msg::Restore(bytes.ok_or(Refusal::Unreadable)))
        });
    };
    view! { <FileButton label=say!("backup-restore") on_file=Callback::new(restore) /> }
}

#[component]
pub fn RestoreReport(library: Machine<Library>) -> impl IntoView {
    let activity = library
        .activity(|it| Some(phrase!("backup-restoring", percent = it.restoring().percent()?)));
    let outcome = |notice: Option<Notice>| {
        notice.map(|it| view! { <p class="remark" role=it.is_problem.then_some("alert")>{text(&it.words)}</p> })
    };
    let offer = move || {
        view! {
            <div class="fact remark">
                <p>{say!("backup-other-settings")}</p>
                <Button label=say!("backup-use-settings") on_press=move || library.send(Msg::AdoptSettings) />
            </div>
        }
    };
    view! {
        <Busy activity on_cancel=move || library.send(Msg::StopRestoring) />
        <div class="restore-report" role="status">
            {show(move || library.read(|it| it.restoring().outcome().cloned()), outcome)}
            {when(move || library.read(|it| it.restoring().offers_settings(&settings())), offer)}
        </div>
    }
}
