use leptos::prelude::*;
use nonet_engine::words::Phrase;

use crate::reactive::{Bound, Derived, show};
use crate::words::text;

#[component]
pub fn Switch(label: String, #[prop(into)] on: Bound<bool>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-checked=move || on.get().to_string()
            on:click=move |_| on.set(!untrack(|| on.get()))
        >
            {label}
        </button>
    }
}

/// A list of labels and which is chosen: all that a [`Select`] needs, whatever they stand for.
#[derive(Clone, Copy)]
pub struct Options {
    listed: Derived<(Vec<Phrase>, Option<usize>)>,
    pick: Callback<usize>,
}

/// Binds `value` to one of `options`, each a value and its label.
pub fn choose<T: PartialEq + 'static>(
    value: impl Into<Bound<T>>,
    options: impl Fn() -> Vec<(T, Phrase)> + Copy + Send + Sync + 'static,
) -> Options {
    let value = value.into();
    Options {
        listed: Derived::new(move || {
            let ((values, labels), value): ((Vec<T>, _), T) =
                (options().into_iter().unzip(), value.get());
            (labels, values.iter().position(|option| *option == value))
        }),
        pick: Callback::new(move |index| {
            untrack(options).into_iter().skip(index).take(1).for_each(|option| value.set(option.0));
        }),
    }
}

#[component]
pub fn Select(label: String, options: Options) -> impl IntoView {
    let list = |(labels, chosen): (Vec<Phrase>, Option<usize>)| {
        let option = |(index, label)| view! { <option prop:selected=chosen == Some(index)>{text(label)}</option> };
        labels.iter().enumerate().map(option).collect_view()
    };
    let pick = move |event| {
        let index = event_target::<web_sys::HtmlSelectElement>(&event).selected_index();
        options.pick.run(index as usize);
    };
    view! {
        <label class="field">
            <span>{label.clone()}</span>
            <select aria-label=label on:change=pick>
                {show(move || options.listed.get(), list)}
            </select>
        </label>
    }
}

/// One line of text.
#[component]
pub fn TextField(
    label: String,
    #[prop(into)] text: Bound<String>,
    #[prop(optional)] placeholder: String,
    /// Asks a phone for its number keys.
    #[prop(optional)]
    numeric: bool,
    #[prop(optional)] on_enter: Option<Callback<()>>,
) -> impl IntoView {
    let submit = move |event: web_sys::KeyboardEvent| {
        on_enter.iter().filter(|_| event.key() == "Enter").for_each(|action| action.run(()));
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                inputmode=numeric.then_some("numeric")
                autocomplete="off"
                spellcheck="false"
                placeholder=placeholder
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=submit
            />
        </label>
    }
}

/// Text that may run to several lines, such as a pasted grid.
#[component]
pub fn TextBox(
    label: String,
    #[prop(into)] text: Bound<String>,
    #[prop(optional)] placeholder: String,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea
                rows="3"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                placeholder=placeholder
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
        </label>
    }
}
