//! A draft's title and author, its rules in words, and its links.

use leptos::prelude::*;
use nonet_core::jobs::set::LinkOut;
use nonet_core::set::{Msg, Outlook, Setter};
use nonet_core::words::statements;
use nonet_engine::game::Game;

use crate::exchange::{ExportButton, PrintButton};
use crate::reactive::{effect, live_text, show, when};
use crate::runtime::{Machine, Task};
use crate::share::ShareButton;
use crate::widgets::{CopyButton, Look, TextField};
use crate::words::{say, text};

#[component]
pub fn SharePanel(set: Machine<Setter>) -> impl IntoView {
    let (puzzle, credits) =
        (set.watch(|it| it.puzzle().clone()), set.bind(|it| it.credits().clone(), Msg::Credit));
    let (writing, links) = (Task::new(), RwSignal::new(None));
    effect(move || {
        writing.start(&LinkOut(puzzle.get(), credits.get()), move |made| links.set(made))
    });
    let elsewhere = move |links: Option<[String; 2]>| {
        links.map(|[pad, setter]| view! { {site(say!("set-sudokupad"), pad)} {site(say!("set-fpuzzles"), setter)} })
    };
    let is_improper = set.watch(|it| matches!(it.probe().outlook(), Outlook::None | Outlook::Many));
    view! {
        <div class="fields">
            <TextField label=say!("set-title-field") text=credits.part(|it| it.title, |it, title| it.title = title) />
            <TextField label=say!("set-author") text=credits.part(|it| it.author, |it, author| it.author = author) />
        </div>
        {when(is_improper, || view! { <p class="verdict faulty">{say!("set-improper")}</p> })}
        <div class="toolbar">
            <ShareButton route=move || set.read(Setter::route) label=say!("set-link") look=Look::Primary />
            <ExportButton game=move || Game::new(puzzle.get()) credits=move || credits.get() />
            <PrintButton puzzle credits=move || credits.get() />
        </div>
        {show(move || links.get(), elsewhere)}
        <p class="muted">{live_text(move || text(&statements(puzzle.get().rules())))}</p>
    }
}

fn site(name: String, link: String) -> AnyView {
    view! {
        <div class="spread">
            <a class="button quiet" href=link.clone() target="_blank" rel="noopener">{say!("set-open-in", site = name)}</a>
            <CopyButton label=say!("set-copy-link", site = name) text=link look=Look::IconOnly />
        </div>
    }
    .into_any()
}
