use leptos::prelude::*;
use nonet_core::route::Route;
use nonet_engine::words::Phrase;

use crate::words::say;

#[component]
pub fn BrokenLink(cause: Phrase) -> impl IntoView {
    view! {
        <div class="page narrow">
            <h1>{say!("link-does-not-open")}</h1>
            <p role="alert">{say!("link-garbled", cause)}</p>
            <p class="muted">{say!("link-advice")}</p>
            <div class="row">
                <a class="button primary" href=Route::Play(None).hash()>{say!("link-back")}</a>
            </div>
        </div>
    }
}
