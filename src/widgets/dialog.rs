use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

use super::{Button, Icon, Look};
use crate::input::pass_focus_on;
use crate::reactive::{Bound, Derived, effect, live_text, memo, when};
use crate::runtime::address;
use crate::words::say;

/// Whether a dialog covers the screen, whose keys must then rest.
pub fn is_dialog_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

/// Closes the app's uppermost dialog, and gives how many were open.
pub fn close_top_dialog() -> u32 {
    let Ok(open) = document().query_selector_all("dialog[open]:not(.halt)") else { return 0 };
    // One that opens over another comes later in the document.
    let top = open.length().checked_sub(1).and_then(|last| open.get(last));
    top.into_iter().for_each(|dialog| dialog.unchecked_into::<HtmlDialogElement>().close());
    open.length()
}

/// A modal dialog. The browser keeps focus inside it and gives it back afterwards. Its content is
/// built afresh each time that it opens.
#[component]
pub fn Dialog(
    #[prop(into)] open: Bound<bool>,
    #[prop(into)] title: Derived<String>,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = memo(move || open.get());
    effect(move || {
        dialog.get().iter().for_each(|it| _ = it.set_attribute("aria-label", &title.get()))
    });
    effect(move || match dialog.get() {
        Some(dialog) if is_open.get() => {
            address::hold_back();
            _ = dialog.show_modal();
        }
        Some(dialog) => dialog.close(),
        None => {}
    });
    let close = move || open.set(false);
    let content = move || {
        // A dialog that leads to another screen goes with the button that opened it.
        on_cleanup(pass_focus_on);
        children()
    };
    // The body fills the dialog, so only an event on the backdrop has the dialog as its target.
    // So has the click that ends a drag between the two, which closes nothing.
    let on_backdrop = |event: &Event| event.target() == event.current_target();
    let is_dismissal = StoredValue::new(false);
    let press = move |event: web_sys::PointerEvent| is_dismissal.set_value(on_backdrop(&event));
    let lift =
        move |event: web_sys::PointerEvent| *is_dismissal.write_value() &= on_backdrop(&event);
    let close_from_backdrop = move |event: web_sys::MouseEvent| {
        if on_backdrop(&event) && is_dismissal.get_value() {
            close();
        }
    };
    // The event comes late, perhaps after the dialog has been opened again.
    let closed =
        move |_| dialog.try_get_untracked().flatten().iter().for_each(|it| open.set(it.open()));
    view! {
        <dialog node_ref=dialog on:close=closed on:pointerdown=press on:pointerup=lift on:click=close_from_backdrop>
            <div class="dialog-body">
                <div class="dialog-head">
                    <h2>{live_text(move || if is_open.get() { title.get() } else { String::new() })}</h2>
                    <Button label=say!("action-close") icon=Icon::CLOSE look=Look::IconOnly on_press=close />
                </div>
                {when(is_open, content)}
            </div>
        </dialog>
    }
}
