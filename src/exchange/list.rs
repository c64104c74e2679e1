//! A collection to pick from. Only one page of it is ever drawn.

use leptos::prelude::*;
use nonet_core::jobs::format::Listed;
use web_sys::ScrollLogicalPosition;

use super::source::Source;
use crate::platform::bring_into_view;
use crate::reactive::{effect, live, memo};
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text};

const PAGE: usize = 50;

#[component]
pub fn List(source: Source, count: usize) -> impl IntoView {
    let Source { found, chosen, .. } = source;
    let first = memo(move || chosen.get() / PAGE * PAGE);
    let row = move |(index, listed): (usize, Listed)| {
        let facts = text(&listed.facts());
        let is_chosen = move || (chosen.get() == index).to_string();
        view! {
            <button type="button" aria-pressed=is_chosen on:click=move |_| source.choose(index)>
                <b>{(index + 1).to_string()}</b>
                <span>{listed.title}</span>
                <span class="muted">{facts}</span>
            </button>
        }
    };
    let rows = move || {
        let listed = |index| Some((index, found.read().get(index)?));
        (first.get()..).take(PAGE).map_while(listed).map(row).collect_view()
    };
    effect(move || {
        chosen.track();
        request_animation_frame(scroll_to_chosen);
    });
    let is_last_page = move || first.get() + PAGE >= count;
    let go_to = move |event| {
        if let Ok(number @ 1..) = event_target_value(&event).parse::<usize>() {
            source.choose(number - 1);
        }
    };
    view! {
        <div class="collection" role="group" aria-label=say!("import-list")>{live(rows)}</div>
        <div class="pager" hidden={count <= PAGE}>
            <Button
                label=say!("import-previous")
                icon=Icon::BACK
                look=Look::IconOnly
                disabled=move || first.get() == 0
                on_press=move || source.choose(first.get() - PAGE)
            />
            <label class="field">
                <span>{say!("import-go-to")}</span>
                <input type="number" min="1" max=count.to_string() on:input=go_to />
            </label>
            <Button
                label=say!("import-next")
                icon=Icon::FORWARD
                look=Look::IconOnly
                disabled=is_last_page
                on_press=move || source.choose(first.get() + PAGE)
            />
        </div>
    }
}

fn scroll_to_chosen() {
    bring_into_view(".collection [aria-pressed=true]", ScrollLogicalPosition::Nearest);
}
