//! The games that can still be brought back.

use leptos::prelude::*;
use nonet_core::library::{DeletedRecord, Library, Msg, Section};

use super::card::DeletedCard;
use super::show_more;
use crate::reactive::{live_text, show};
use crate::runtime::Machine;
use crate::widgets::{Button, Dialog, Look};
use crate::words::say;

#[component]
pub fn RecentlyDeleted(library: Machine<Library>) -> impl IntoView {
    let open = RwSignal::new(false);
    let count = library.watch(|it| it.deleted().1);
    let cards = move |(games, total): (Vec<DeletedRecord>, usize)| {
        (total > 0).then(|| {
            let more = show_more(library, Section::Deleted, total - games.len());
            view! {
                <div class="page-head">
                    <h2>{say!("library-recently-deleted")} " " <span class="muted">{total.to_string()}</span></h2>
                    <Button label=say!("library-empty-deleted") look=Look::Quiet on_press=move || open.set(true) />
                </div>
                <ul class="cards">
                    {games.into_iter().map(|game| view! { <DeletedCard game library /> }).collect_view()}
                </ul>
                {more}
            }
        })
    };
    let confirm = move || {
        open.set(false);
        library.send(Msg::DeleteForGood);
    };
    view! {
        {show(move || library.read(Library::deleted), cards)}
        <Dialog open title=say!("library-for-good-title")>
            <p>{live_text(move || say!("library-for-good-warning", count = count.get()))}</p>
            <div class="row">
                <Button label=say!("action-cancel") look=Look::Primary on_press=move || open.set(false) />
                <Button label=say!("library-for-good") on_press=confirm />
            </div>
        </Dialog>
    }
}
