//! The dialog with a brush for each sort of clue, and a switch for each rule that has nothing to draw.

use leptos::html::Span;
use leptos::prelude::*;
use nonet_core::editor::{self, Brush, Msg, sample};
use nonet_engine::drawing::CELL;

use super::Easel;
use crate::board::lines::strokes;
use crate::markup::{filled, html};
use crate::reactive::{Bound, Derived, memo, show};
use crate::widgets::{Button, Dialog, Icon, Switch};
use crate::words::{say, text};

const UNFOLD: Icon = Icon("M5 9l7 7 7-7");

/// It bears the name of the brush in hand, unless that is one of `brushes`.
#[component]
pub fn PaletteChip(
    easel: Derived<Easel>,
    send: Callback<Msg>,
    brushes: &'static [Brush],
) -> impl IntoView {
    let open = RwSignal::new(false);
    let held = memo(move || Some(easel.get().brush).filter(|brush| !brushes.contains(brush)));
    let label = move || held.get().map_or_else(|| say!("editor-others"), |it| text(&it.name()));
    view! {
        <Button label icon=UNFOLD name="chip palette-chip" pressed=move || held.get().is_some() on_press=move || open.set(true) />
        <Dialog open title=say!("editor-palette")>
            <div class="brushes">{Brush::others().map(|brush| swatch(brush, held, send, open)).collect_view()}</div>
            <h3>{say!("editor-throughout")}</h3>
            {show(move || editor::Switch::all(&easel.get().puzzle), move |all| switches(all, easel, send))}
        </Dialog>
    }
}

fn swatch(
    brush: Brush,
    held: Derived<Option<Brush>>,
    send: Callback<Msg>,
    open: RwSignal<bool>,
) -> AnyView {
    let picture = filled::<Span>(move || {
        let drawing = sample(brush);
        let extent = format!("{0} {0} {1} {1}", -drawing.rim()[0] as i32, 2 * CELL as i32);
        html! { svg viewBox=(extent) aria-hidden="true" { (strokes(&drawing, &|_| None)) } }
    });
    let choose = move |_| {
        open.set(false);
        send.run(Msg::Brush(brush));
    };
    view! {
        <button type="button" class="swatch" aria-pressed=move || (held.get() == Some(brush)).to_string() on:click=choose>
            <span class="picture" node_ref=picture></span>
            {text(&brush.name())}
        </button>
    }
    .into_any()
}

fn switches(all: Vec<editor::Switch>, easel: Derived<Easel>, send: Callback<Msg>) -> AnyView {
    let switch = move |rule: editor::Switch| {
        let on = Bound::new(
            move || rule.is_on(&easel.get().puzzle),
            move |is_on| send.run(Msg::Switch(rule, is_on)),
        );
        view! { <Switch label=text(&rule.name()) on /> }
    };
    view! { <div class="algorithms">{all.into_iter().map(switch).collect_view()}</div> }.into_any()
}
