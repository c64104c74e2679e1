//! The dialog that shows what was recognised, before anything is opened.

use leptos::prelude::*;
use nonet_core::jobs::format::{Import, Listed};
use nonet_core::route::{Credited, GameLink, Route};
use nonet_engine::phrase;
use nonet_engine::words::Phrase;
use web_sys::{ClipboardEvent, File};

use super::inbox::{self, Arrival, Inbox, MAX_SHOWN_BYTES, ScanButton};
use super::list::List;
use super::picture::Picture;
use super::source::Source;
use crate::lazy::lazy_views;
use crate::platform::{self, is_in};
use crate::reactive::{Bound, Derived, effect, live_text, memo, show, when};
use crate::runtime::{Task, address};
use crate::scan::{Scan, Scanner, is_picture};
use crate::widgets::{Busy, Button, FileButton, Icon, Look, ShapePicker, TextBox, is_dialog_open};
use crate::words::{self, say, text_of};

/// For as long as the current screen lives, a paste of one plain puzzle goes straight to Solve.
pub fn take_plain_pastes() {
    let task = Task::<Import>::new();
    platform::listen_first("paste", move |event: ClipboardEvent| {
        let text = event
            .clipboard_data()
            .and_then(|it| it.get_data("text/plain").ok())
            .unwrap_or_default();
        if is_dialog_open()
            || is_in(&event, "input, textarea")
            || !(1..=MAX_SHOWN_BYTES).contains(&text.len())
        {
            return;
        }
        event.prevent_default();
        event.stop_propagation();
        task.start(&Import::of(&text), move |found| {
            match found.get(0).filter(|_| found.is_plain()).and_then(|it| it.game()) {
                // A puzzle with a name, or with a rule that cannot be solved, is more likely to be played.
                Some(GameLink { puzzle, progress: None, credits, .. })
                    if credits.is_empty() && puzzle.rules().unknown().is_none() =>
                {
                    address::go(&Route::Solve(Some(puzzle.into())));
                }
                _ => inbox::open(Some(Arrival::Text(text))),
            }
        });
    });
}

lazy_views! {
    pub(super) fn import_form(inbox: Inbox) in tools = view! { <TextOrPicture inbox /> };
}

#[component]
fn TextOrPicture(inbox: Inbox) -> impl IntoView {
    let (source, scan, is_scanning) = (Source::new(inbox), Scan::resumed(), RwSignal::new(false));
    effect(move || {
        let arrival = inbox.take();
        untrack(|| {
            is_scanning.set(match &arrival {
                Some(Arrival::File(file)) => is_picture(file),
                arrival => matches!(arrival, Some(Arrival::Scan)),
            });
            match arrival {
                Some(Arrival::File(file)) if is_scanning.get() => scan.take(file.into()),
                Some(Arrival::File(file)) => source.take_file(&file),
                Some(Arrival::Text(text)) => source.take_text(text),
                Some(Arrival::Scan) => {}
                None => source.take_text(inbox.text.get()),
            }
        });
    });
    effect(move || {
        inbox.title.set(if is_scanning.get() { say!("scan-title") } else { say!("import-title") })
    });
    let on_done = Callback::new(move |()| {
        source.finish();
        scan.start_over();
    });
    show(
        move || is_scanning.get(),
        move |is_scanning| match is_scanning {
            true => view! { <Scanner scan on_done /> }.into_any(),
            false => view! { <Form source /> }.into_any(),
        },
    )
}

#[component]
fn Form(source: Source) -> impl IntoView {
    let Source { text, name, found, task, is_backup, .. } = source;
    let problems =
        memo(move || source.problems().iter().map(words::text).collect::<Vec<_>>().join("\n"));
    let file_name =
        move || Some(name.get()).filter(|it| !it.is_empty()).unwrap_or_else(|| say!("import-drop"));
    // The list starts afresh with each reading, whose length may differ.
    let list = move |count: usize| (count > 1).then(|| view! { <List source count /> });
    let has_input = move || !(text.read().is_empty() && name.read().is_empty() || is_backup.get());
    let backup = move || {
        view! {
            <div class="fact remark">
                <p role="status">{say!("import-is-backup")}</p>
                <Button label=say!("import-restore") look=Look::Primary on_press=move || source.restore() />
            </div>
        }
    };
    view! {
        <div class="importer">
            <TextBox label=say!("import-paste") text=Bound::new(move || text.get(), move |text| source.take_text(text)) />
            <div class="row">
                <FileButton label=say!("import-choose") on_file=Callback::new(|file: File| inbox::open(Some(Arrival::File(file)))) />
                <ScanButton />
                <span class="muted file-name">
                    {live_text(file_name)}
                </span>
                <Busy activity=move || task.is_running().then(|| phrase!("import-reading")) on_cancel=move || source.clear() />
            </div>
            <p role="status">{live_text(move || text_of(found.read().summary()))}</p>
            <div role="alert" class="problems" tabindex=move || (!problems.get().is_empty()).then_some("0")>
                {live_text(move || problems.get())}
            </div>
            {when(is_backup, backup)}
            {show(move || found.read().count(), list)}
            {when(has_input, move || view! { <Preview source /> })}
        </div>
    }
}

#[component]
fn Preview(source: Source) -> impl IntoView {
    let field =
        move |pick: fn(Listed) -> String| move || source.listed().map(pick).unwrap_or_default();
    let shape = Bound::new(move || source.shape.get(), move |shape| source.reshape(shape));
    let picker = move || view! { <ShapePicker shape /> };
    let remark = move || {
        let unknown = source.game()?.puzzle.rules().unknown().map(|rule| rule.cause());
        unknown
            .map(|cause| phrase!("import-unknown-rule", cause))
            .or_else(|| source.listed()?.remark())
    };
    let remarked = |remark: Option<Phrase>| {
        remark
            .map(|remark| view! { <p class="fact remark" role="status">{words::text(&remark)}</p> })
    };
    let game = move || source.game().filter(|_| !source.task.is_running());
    view! {
        <div class="preview">
            <Picture link=move || source.game() />
            <div class="preview-facts">
                <p class="preview-title">{live_text(field(|listed| listed.title))}</p>
                <p class="muted">{live_text(field(|listed| words::text(&listed.facts())))}</p>
                {when(move || source.game().is_none_or(|it| it.puzzle.rules().is_classic()), picker)}
            </div>
        </div>
        {show(remark, remarked)}
        <Choices game on_done=Callback::new(move |()| source.finish()) />
    }
}

/// What to do with the `game` that was read, once there is one.
#[component]
pub fn Choices(
    #[prop(into)] game: Derived<Option<GameLink>>,
    on_done: Callback<()>,
) -> impl IntoView {
    let open = move |route: fn(GameLink) -> Route| {
        move || {
            if let Some(game) = game.get() {
                on_done.run(());
                address::go(&route(game));
            }
        }
    };
    let solve = |GameLink { puzzle, credits, .. }| Route::Solve(Some(Credited { puzzle, credits }));
    let disabled = move || game.get().is_none();
    view! {
        <div class="toolbar">
            <Button label=say!("import-solve") disabled on_press=open(solve) />
            <Button label=say!("action-play") icon=Icon::PLAY look=Look::Primary disabled on_press=open(|game| Route::Play(Some(game))) />
        </div>
    }
}
