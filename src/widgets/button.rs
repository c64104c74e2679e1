use std::rc::Rc;

use leptos::html::Input;
use leptos::prelude::*;
use nonet_core::route::Route;

use super::Icon;
use crate::platform;
use crate::reactive::{Derived, Thunk, live_text};
use crate::words::say;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    /// The one thing that the screen is for.
    Primary,
    /// No ground, for secondary actions.
    Quiet,
    /// An icon above a small label, for a toolbar.
    Tool,
    /// The label is for screen readers and the tooltip.
    IconOnly,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
            Self::Quiet => "button quiet",
            Self::Tool => "button quiet tool",
            Self::IconOnly => "button quiet icon-only",
        }
    }
}

/// What a button does. Any closure converts to it, so the page holds one copy of the button's code.
#[derive(Clone)]
pub struct Press(Rc<dyn Thunk<()>>);

impl Press {
    pub(super) fn run_unless(&self, is_disabled: impl Fn() -> bool) {
        if !untrack(is_disabled) {
            untrack(|| self.0.run());
        }
    }
}

impl<F: Fn() + 'static> From<F> for Press {
    fn from(action: F) -> Self {
        Self(Rc::new(action))
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Derived<String>,
    #[prop(into)] on_press: Press,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] disabled: Option<Derived<bool>>,
    /// For screen readers: what it acts on, where several buttons have one label.
    #[prop(optional)]
    about: Option<String>,
    /// For the style sheet, where one button needs a place of its own.
    #[prop(optional)]
    name: &'static str,
    /// Makes it a toggle, which shows whether it is on.
    #[prop(optional, into)]
    pressed: Option<Derived<bool>>,
) -> impl IntoView {
    // A truly disabled button would drop the keyboard's focus, as when Undo reaches the start.
    let disabled = move || disabled.is_some_and(|disabled| disabled.get());
    view! {
        <button
            type="button"
            class=[look.class(), name].join(" ")
            title=move || (look == Look::IconOnly).then(|| label.get())
            aria-description=about
            aria-disabled=move || disabled().then_some("true")
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            on:click=move |_| on_press.run_unless(disabled)
        >
            {icon.map(Icon::view)}
            <span>{live_text(move || label.get())}</span>
        </button>
    }
}

/// Copies `text`, and says in place whether that worked.
#[component]
pub fn CopyButton(
    label: String,
    #[prop(into)] text: Derived<String>,
    #[prop(optional)] look: Look,
) -> impl IntoView {
    let outcome = RwSignal::new(String::new());
    let copy = move || {
        platform::copy(&text.get(), move |copied| {
            outcome.set(if copied { say!("action-copied") } else { say!("action-copy-refused") });
            platform::after(2500, move || outcome.set(String::new()));
        });
    };
    view! {
        <span class="copy">
            <Button label icon=Icon::COPY look on_press=copy />
            <span class="copy-outcome" role="status">
                {live_text(move || outcome.get())}
            </span>
        </span>
    }
}

/// Lets the person choose a file.
#[component]
pub fn FileButton(
    label: String,
    on_file: Callback<web_sys::File>,
    /// The kinds of file to offer, as the `accept` attribute has them.
    #[prop(optional)]
    accept: &'static str,
    /// Opens the device's camera instead.
    #[prop(optional)]
    is_camera: bool,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let chosen = move |_| {
        let Some(input) = input.get_untracked() else { return };
        let file = input.files().and_then(|files| files.get(0));
        // Otherwise choosing the same file again would raise no event.
        input.set_value("");
        file.into_iter().for_each(|file| on_file.run(file));
    };
    let choose = move || input.get().iter().for_each(|input| input.click());
    view! {
        <Button label icon=if is_camera { Icon::CAMERA } else { Icon::OPEN } on_press=choose />
        <input type="file" accept=accept capture=is_camera.then_some("environment") hidden node_ref=input on:change=chosen />
    }
}

/// The way out of a screen that has a board.
pub fn back_link(to: &Route, label: String) -> AnyView {
    view! {
        <a class="button quiet icon-only" href=to.hash() title=label.clone()>
            {Icon::BACK.view()} <span>{label.clone()}</span>
        </a>
    }
    .into_any()
}
