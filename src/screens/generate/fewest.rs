//! The search for fewest clues, whose best so far is on the board.

use leptos::prelude::*;
use nonet_core::generate::{Form, Generate, Msg};

use crate::reactive::{Bound, live_text, when};
use crate::runtime::Machine;
use crate::widgets::{Button, TextBox};
use crate::words::{say, text_of};

#[component]
pub fn FewestClues(generate: Machine<Generate>, form: Bound<Form>) -> impl IntoView {
    let is_searching = move || generate.read(Generate::is_searching);
    let label =
        move || if is_searching() { say!("generate-stop") } else { say!("generate-search") };
    let start = form.part(|it| it.start, |it, start| it.start = start);
    view! {
        <details class="generate-section">
            <summary>{say!("generate-fewest-title")}</summary>
            <p class="muted">{say!("generate-fewest-about")}</p>
            <TextBox label=say!("generate-start") text=start placeholder=say!("generate-start.empty") />
            <div class="row">
                <Button label on_press=move || generate.send(Msg::ToggleSearch) />
                {when(is_searching, || view! { <span class="spinner" aria-hidden="true"></span> })}
                <span role="status">{live_text(move || text_of(generate.read(Generate::search_status)))}</span>
            </div>
        </details>
    }
}
