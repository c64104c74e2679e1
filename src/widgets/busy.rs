use leptos::prelude::*;
use nonet_engine::words::Phrase;

use super::Button;
use super::button::Press;
use crate::reactive::{Derived, live_text, when};
use crate::words::{say, text_of};

/// A search under way, with Cancel. It fades in late, so that a quick one causes no flicker.
#[component]
pub fn Busy(
    /// What the search is doing, while there is one.
    #[prop(into)]
    activity: Derived<Option<Phrase>>,
    #[prop(into)] on_cancel: Press,
) -> impl IntoView {
    let on_cancel = StoredValue::new_local(on_cancel);
    let busy = move || {
        view! {
            <div class="busy">
                <span class="spinner" role="progressbar" aria-label=say!("app-working")></span>
                <span class="busy-text">{live_text(move || text_of(activity.get()))}</span>
                <Button label=say!("action-cancel") on_press=on_cancel.get_value() />
            </div>
        }
    };
    when(move || activity.get().is_some(), busy)
}
