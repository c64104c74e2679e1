use leptos::prelude::*;

use super::button::Press;
use crate::reactive::{Derived, live_text};

/// One of a sheet's large choices. Its children are its picture.
#[component]
pub fn Choice(
    label: String,
    /// A line under the label.
    about: String,
    #[prop(into)] on_press: Press,
    /// A few words at the far end.
    #[prop(optional, into)]
    aside: Option<Derived<String>>,
    #[prop(optional, into)] disabled: Option<Derived<bool>>,
    /// Whether it is the one that was chosen last time.
    #[prop(optional, into)]
    is_usual: Option<Derived<bool>>,
    children: Children,
) -> impl IntoView {
    let disabled = move || disabled.is_some_and(Derived::get);
    let aside = move || aside.map(Derived::get).unwrap_or_default();
    let description = about.clone();
    view! {
        <button
            type="button"
            class="choice"
            class:usual=move || is_usual.is_some_and(Derived::get)
            aria-label=label.clone()
            aria-description=move || [description.clone(), aside()].join(" ")
            aria-disabled=move || disabled().then_some("true")
            on:click=move |_| on_press.run_unless(disabled)
        >
            {children()}
            <span class="card-text">
                <strong>{label.clone()}</strong>
                <span class="muted">{about}</span>
            </span>
            <span class="muted aside">{live_text(aside)}</span>
        </button>
    }
}
