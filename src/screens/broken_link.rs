use leptos::prelude::*;
use nonet_core::route::Route;
use nonet_engine::words::Phrase;

use crate::words::{say, text};

#[component]
pub fn BrokenLink(words: Phrase, #[prop(optional)] advice: String) -> impl IntoView {
    view! {
        <div class="page narrow">
            <h1>{say!("link-does-not-open")}</h1>
            <p role="alert">{text(&words)}</p>
            <p class="muted">{advice}</p>
            <div class="row">
                <a class="button primary" href=Route::Play(None).hash()>{say!("link-back")}</a>
            </div>
        </div>
    }
}
