//! The strip under a variant's board: its rules, the chosen cage's combinations, or a selection's sum.

use leptos::prelude::*;
use nonet_core::play::{Combination, Msg, Play};

use crate::lazy::lazy_views;
use crate::reactive::{live_text, show};
use crate::runtime::Machine;
use crate::words::{say, text};

/// It has its height before its code arrives, so that the board does not move.
#[component]
pub fn SumsStrip(play: Machine<Play>) -> impl IntoView {
    view! { <section class="sums" aria-label=say!("sums-panel") tabindex="0">{sums_content(play)}</section> }
}

lazy_views! {
    fn sums_content(play: Machine<Play>) in tools = view! { <Content play /> };
}

#[component]
fn Content(play: Machine<Play>) -> impl IntoView {
    let sums = play.watch(Play::sums);
    let chip = move |combination: Combination| {
        let digits = combination.digits;
        let is_struck =
            move || sums.get().combinations.contains(&Combination { digits, is_struck: true });
        view! {
            <button
                type="button"
                class="combination"
                aria-label=text(&combination.phrase())
                aria-pressed=move || is_struck().to_string()
                on:click=move |_| play.send(Msg::Strike(digits))
            >
                {combination.brief().unwrap_or_else(|| text(&combination.phrase()))}
            </button>
        }
    };
    // Striking one out must not build the others again, or the keyboard's focus would be lost.
    let unstruck = move || -> Vec<_> {
        sums.get()
            .combinations
            .into_iter()
            .map(|it| Combination { is_struck: false, ..it })
            .collect()
    };
    let chips = move |all: Vec<Combination>| {
        (!all.is_empty()).then(|| {
            view! { <div role="group" aria-label=say!("sums-combinations")>{all.into_iter().map(chip).collect_view()}</div> }
        })
    };
    view! {
        <p class="prose-lines" class:unknown-rule=move || play.read(|it| it.save().game.puzzle().rules().unknown().is_some())>{live_text(move || text(&sums.get().words))}</p>
        {show(unstruck, chips)}
    }
}
