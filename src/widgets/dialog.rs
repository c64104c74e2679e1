use leptos::html;
use leptos::prelude::*;

use super::{Button, Icon, Look};
use crate::reactive::{Bound, effect, live_text, memo, when};
use crate::words::say;

/// Whether a dialog covers the screen, whose keys must then rest.
pub fn is_dialog_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

/// A modal dialog. The browser keeps focus inside it and gives it back afterwards. Its content is
/// built afresh each time that it opens.
#[component]
pub fn Dialog(
    #[prop(into)] open: Bound<bool>,
    title: String,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = memo(move || open.get());
    effect(move || match dialog.get() {
        Some(dialog) if is_open.get() => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    let close = move || open.set(false);
    // The body fills the dialog, so only a press on the backdrop has the dialog as its target.
    let close_from_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    // The event comes late, perhaps after the dialog has been opened again.
    let closed =
        move |_| dialog.try_get_untracked().flatten().iter().for_each(|it| open.set(it.open()));
    let label = title.clone();
    view! {
        <dialog node_ref=dialog aria-label=label on:close=closed on:click=close_from_backdrop>
            <div class="dialog-body">
                <div class="dialog-head">
                    <h2>{live_text(move || if is_open.get() { title.clone() } else { String::new() })}</h2>
                    <Button label=say!("action-close") icon=Icon::CLOSE look=Look::IconOnly on_press=close />
                </div>
                {when(is_open, move || children())}
            </div>
        </dialog>
    }
}
