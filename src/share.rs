//! Share: a link to copy, to send or to scan.

use leptos::prelude::*;
use nonet_core::jobs::print::{DrawQr, Qr};
use nonet_core::route::Route;
use web_sys::{HtmlInputElement, ShareData};

use crate::lazy::lazy_views;
use crate::platform;
use crate::reactive::{Derived, effect, live, live_text, memo};
use crate::runtime::{Task, address};
use crate::widgets::{Button, CopyButton, Dialog, Icon, Look, Switch};
use crate::words::say;

#[component]
pub fn ShareButton(
    /// What the link opens.
    #[prop(into)]
    route: Derived<Route>,
    /// The same with the player's progress, if there is any.
    #[prop(optional, into)]
    with_progress: Option<Derived<Option<Route>>>,
    /// For a place that is already called Share.
    #[prop(optional)]
    label: Option<String>,
    /// Whether that progress stops short of a what-if.
    #[prop(optional, into)]
    is_trying: Option<Derived<bool>>,
    #[prop(optional)] look: Look,
    #[prop(optional)] name: &'static str,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=label.unwrap_or_else(|| say!("share-button")) icon=Icon::SHARE look name on_press=move || open.set(true) />
        <Dialog open title=say!("share-title")>
            {share_links(route.get_untracked(), with_progress.and_then(|route| route.get_untracked()), is_trying.is_some_and(Derived::get_untracked))}
        </Dialog>
    }
}

lazy_views! {
    fn share_links(route: Route, with_progress: Option<Route>, is_trying: bool) in tools = view! { <Links route with_progress is_trying /> };
}

#[component]
fn Links(route: Route, with_progress: Option<Route>, is_trying: bool) -> impl IntoView {
    let include_progress = RwSignal::new(false);
    let has_progress = with_progress.is_some();
    let url = memo(move || {
        address::url(with_progress.as_ref().filter(|_| include_progress.get()).unwrap_or(&route))
    });

    let (drawing, code) = (Task::new(), RwSignal::new(None));
    let is_copied = RwSignal::new(false);
    effect(move || {
        drawing.start(&DrawQr(url.get()), move |drawn| code.set(Some(drawn)));
        is_copied.set(false);
        platform::copy(&url.get(), move |copied| is_copied.set(copied));
    });
    let said = move || if is_copied.get() { say!("share-copied") } else { String::new() };
    let code = move || match code.get() {
        Some(Some(code)) => view! { <QrCode code /> }.into_any(),
        Some(None) => view! { <p class="muted">{say!("share-too-long")}</p> }.into_any(),
        None => ().into_any(),
    };
    let select_all = |event: web_sys::FocusEvent| event_target::<HtmlInputElement>(&event).select();

    view! {
        {has_progress.then(|| view! { <Switch label=say!("share-progress") on=include_progress /> })}
        <p class="muted" role="status" hidden=move || !(is_trying && include_progress.get())>{say!("share-before-what-if")}</p>
        <label class="field">
            <span>{say!("share-link")}</span>
            <input
                type="text"
                readonly
                prop:value=move || url.get()
                on:focus=select_all
            />
        </label>
        <div class="row">
            <CopyButton label=say!("share-copy") text=url look=Look::Primary />
            <SendButton fill=Callback::new(move |data: ShareData| data.set_url(&url.get())) />
            <span class="muted" role="status">{live_text(said)}</span>
        </div>
        <div class="qr-slot">{live(code)}</div>
    }
}

/// Opens the system's share sheet, where there is one, with what `fill` puts in.
#[component]
pub fn SendButton(fill: Callback<ShareData>) -> impl IntoView {
    let send = move || {
        let data = ShareData::new();
        data.set_title(&say!("share-subject"));
        fill.run(data.clone());
        platform::when_settled(window().navigator().share_with_data(&data), drop);
    };
    platform::navigator_has("share")
        .then(|| view! { <Button label=say!("share-send") icon=Icon::SHARE on_press=send /> })
}

#[component]
fn QrCode(code: Qr) -> impl IntoView {
    view! {
        <svg class="qr" viewBox=format!("0 0 {0} {0}", code.side) role="img" aria-label=say!("share-code")>
            <path d=code.path />
        </svg>
    }
}
