//! Every term, in alphabetical order.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::route::Route;
use nonet_engine::words::Term;
use web_sys::ScrollLogicalPosition;

use crate::glossary::{entry, read};
use crate::markup::{filled, html};
use crate::platform;
use crate::words::{plain, say};

#[component]
pub fn GlossaryScreen(at: Option<String>) -> impl IntoView {
    let (entries, wanted) = (read(), at.as_ref().and_then(|id| id.parse::<Term>().ok()));
    let list = filled::<Div>(move || {
        let mut entries = entries.get();
        entries.sort_unstable_by_key(|(_, [name, _])| plain(name).to_lowercase());
        request_animation_frame(|| {
            platform::bring_into_view(".wanted", ScrollLogicalPosition::Center)
        });
        html! { dl.glossary { @for it in &entries { (entry(it, Some(it.0) == wanted)) } } }
    });
    view! {
        <div class="page narrow">
            <div class="page-head">
                <h1>{say!("glossary-title")}</h1>
                <a class="button quiet" href=Route::Learn(None).hash()>{say!("learn-all")}</a>
            </div>
            {at.filter(|_| wanted.is_none()).map(|name| view! { <p role="alert">{say!("glossary-unknown", name)}</p> })}
            <div node_ref=list></div>
        </div>
    }
}
