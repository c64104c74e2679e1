//! Takes a paste or a drop from anywhere, and holds it until the import dialog's code is here.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};

use super::import::import_form;
use crate::platform::{self, is_in};
use crate::widgets::{Button, Dialog, Icon, Look};
use crate::words::say;

/// More text than this would make the text box slow, so it is held out of sight.
pub const MAX_SHOWN_BYTES: usize = 20_000;

/// What the dialog is opened for.
pub enum Arrival {
    Text(String),
    File(File),
    Scan,
}

#[derive(Clone, Copy)]
pub struct Inbox {
    pub is_open: RwSignal<bool>,
    /// What the text box holds. It outlasts a slip that closes the dialog.
    pub text: RwSignal<String>,
    /// The dialog's code sets it, so that the first board needs none of a scan's words.
    pub title: RwSignal<String>,
    arrivals: RwSignal<usize>,
}

thread_local! {
    static INBOX: Cell<Option<Inbox>> = const { Cell::new(None) };
    static WAITING: RefCell<Option<Arrival>> = const { RefCell::new(None) };
}

impl Inbox {
    /// What has arrived and has not been taken. Reactive.
    pub fn take(self) -> Option<Arrival> {
        self.arrivals.track();
        WAITING.take()
    }
}

/// Opens the import dialog.
pub fn open(arrival: Option<Arrival>) {
    WAITING.set(arrival);
    if let Some(inbox) = INBOX.get() {
        inbox.arrivals.set(inbox.arrivals.get_untracked() + 1);
        inbox.is_open.set(true);
    }
}

/// Takes a paste or a drop, if it has anything to take. Text comes first in a paste, because
/// spreadsheets copy a picture of their cells too.
fn take_transfer(event: &Event, transfer: &DataTransfer, is_paste: bool) {
    let text = transfer.get_data("text/plain").unwrap_or_default();
    open(Some(match transfer.files().and_then(|files| files.get(0)) {
        Some(file) if text.is_empty() || !is_paste => Arrival::File(file),
        _ if text.is_empty() => return,
        _ => Arrival::Text(text),
    }));
    event.prevent_default();
}

#[component]
pub fn Importer() -> impl IntoView {
    let (is_open, text, arrivals) = Default::default();
    let title = RwSignal::new(say!("import-title"));
    let (inbox, page) = (Inbox { is_open, text, title, arrivals }, document());
    INBOX.set(Some(inbox));
    platform::listen(&page, "paste", |event: ClipboardEvent| {
        let Some(data) = event.clipboard_data() else { return };
        let fits_a_box = || {
            (1..=MAX_SHOWN_BYTES).contains(&data.get_data("text/plain").unwrap_or_default().len())
        };
        if !is_in(&event, "input, textarea") || (is_in(&event, ".importer") && !fits_a_box()) {
            take_transfer(&event, &data, true);
        }
    });
    // Otherwise the browser would leave the app to show the dropped file.
    platform::listen(&page, "dragover", |event: Event| event.prevent_default());
    platform::listen(&page, "drop", |event: DragEvent| {
        event.data_transfer().iter().for_each(|data| take_transfer(&event, data, false));
    });
    // Dragging one of the app's own links or pictures a little way is no request to import it.
    platform::listen(&page, "dragstart", |event: Event| {
        if is_in(&event, "a, img") {
            event.prevent_default();
        }
    });
    view! {
        <Dialog open=is_open title>
            {import_form(inbox)}
        </Dialog>
    }
}

/// Opens the import dialog, to paste or to choose a file.
#[component]
pub fn OpenButton(#[prop(optional)] look: Look) -> impl IntoView {
    view! { <Button label=say!("import-button") icon=Icon::OPEN look on_press=|| open(None) /> }
}

#[component]
pub fn ScanButton(#[prop(optional)] look: Look) -> impl IntoView {
    view! { <Button label=say!("scan-button") icon=Icon::CAMERA look on_press=|| open(Some(Arrival::Scan)) /> }
}
