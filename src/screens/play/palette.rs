//! The tools of mark-up, which show while one of them is in hand.

use leptos::prelude::*;
use nonet_core::input::Tool;
use nonet_core::play::{Msg, Play};
use nonet_engine::game::COLOURS;

use super::controls::tool_button;
use crate::lazy::lazy_views;
use crate::reactive::{Bound, show};
use crate::runtime::Machine;
use crate::widgets::{Icon, Switch};
use crate::words::say;

/// In the order of [`Tool::MARK_UP`].
const ICONS: [Icon; 6] = [
    Icon("M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8"),
    Icon("M4 4h16v16H4zM7 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0"),
    Icon("M3 19a2 2 0 1 0 4 0 2 2 0 1 0-4 0M17 5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M6.5 17.5l11-11"),
    Icon(
        "M3 19a2 2 0 1 0 4 0 2 2 0 1 0-4 0M17 5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M9 15l1.3-1.3M13.7 10.3L15 9",
    ),
    Icon("M4 19v-7h9V5h7"),
    Icon("M4 5h16l-6 8v7l-4-2v-5z"),
];

lazy_views! {
    pub fn palette(play: Machine<Play>) in tools = view! { <Palette play /> };
    pub fn tool_options(play: Machine<Play>) in tools = show(move || play.read(|it| it.hand().tool), move |tool| options(play, tool));
}

#[component]
fn Palette(play: Machine<Play>) -> impl IntoView {
    let tools = Tool::MARK_UP.into_iter().zip(ICONS);
    view! {
        <div class="segments palette" role="group" aria-label=say!("tool-mark-up-group")>
            {tools.map(|(tool, icon)| tool_button(play, tool, Some(icon))).collect_view()}
        </div>
    }
}

fn options(play: Machine<Play>, tool: Tool) -> AnyView {
    let swatch = move |colour: u8| {
        view! {
            <button
                type="button"
                class=format!("colour-{colour}")
                aria-label=say!("key-colour", colour)
                aria-pressed=move || play.read(|it| (it.hand().tint == colour).to_string())
                on:click=move |_| play.send(Msg::Tint(colour))
            ></button>
        }
    };
    match tool {
        Tool::Tint => view! {
            <div class="swatches" role="group" aria-label=say!("mark-tints")>
                {(1..=COLOURS).map(swatch).collect_view()}
            </div>
        }
        .into_any(),
        Tool::Filter => {
            let on: Bound<bool> =
                play.bind(|it| it.filter().is_some_and(|it| it.pairs), |_| Msg::FilterPairs);
            view! { <Switch label=say!("mark-pairs") on /> }.into_any()
        }
        _ => ().into_any(),
    }
}
