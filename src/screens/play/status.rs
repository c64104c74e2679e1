//! The lines under the board.

use leptos::prelude::*;
use nonet_core::play::{Msg, Offer, Play};
use nonet_engine::phrase;

use super::palette::tool_options;
use crate::reactive::{live_text, memo, show, when};
use crate::runtime::Machine;
use crate::settings::settings;
use crate::widgets::{Busy, Button};
use crate::words::{say, text, text_of};

#[component]
pub fn StatusLine(play: Machine<Play>) -> impl IntoView {
    let status = memo(move || play.read(|it| it.status(&settings())));
    let button = move |offer: Offer| {
        view! { <Button label=text(&offer.label()) on_press=move || play.send(Msg::Accept(offer)) /> }
    };
    let activity = play.activity(|it| it.is_checking().then(|| phrase!("play-checking")));
    view! {
        <div class="status-line">
            <p role="status">{live_text(move || text_of(status.get().map(|it| it.words)))}</p>
            <Busy activity on_cancel=move || play.send(Msg::CancelCheck) />
            {show(move || status.get()?.offer, move |offer| offer.map(button))}
            {when(move || play.read(|it| it.hand().tool.is_mark_up() && !it.is_resting()), move || tool_options(play))}
        </div>
    }
}

/// Shown while a line of play is being tried.
#[component]
pub fn WhatIf(play: Machine<Play>) -> impl IntoView {
    let is_on = move || play.read(Play::is_trying);
    let end = move |keep: bool| move || play.send(Msg::EndWhatIf { keep });
    when(is_on, move || {
        view! {
            <div class="status-line what-if">
                <p role="status">{say!("play-trying")}</p>
                <Button label=say!("play-keep") on_press=end(true) />
                <Button label=say!("play-go-back") on_press=end(false) />
            </div>
        }
    })
}
