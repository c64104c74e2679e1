//! Lays out the library: saved games, statistics, deleted games, and the backup file.

mod card;
mod deleted;
mod restore;
mod times;

use std::cell::RefCell;

use leptos::prelude::*;
use nonet_core::library::{Library, Msg, Record, Section};
use nonet_core::route::Route;

pub use self::card::summary;
use self::card::{GameCard, UnreadableCard};
use self::deleted::RecentlyDeleted;
use self::restore::{RestoreButton, RestoreReport};
use self::times::Times;
use crate::reactive::{show, when};
use crate::runtime::Machine;
use crate::storage;
use crate::widgets::{Button, Icon};
use crate::words::say;

thread_local! {
    /// Each press of Show more, so that the library is as long again when someone comes back to it.
    static EXPANDED: RefCell<Vec<Section>> = const { RefCell::new(Vec::new()) };
}

#[component]
pub fn LibraryScreen() -> impl IntoView {
    let library = Machine::start(Library::open);
    EXPANDED.with_borrow(Clone::clone).into_iter().for_each(|it| library.send(Msg::ShowMore(it)));
    storage::take_backup().into_iter().for_each(|file| library.send(Msg::Restore(Ok(file))));
    let set_aside = move |games: Vec<_>| {
        let card = |(key, error)| view! { <UnreadableCard key error library /> };
        (!games.is_empty()).then(|| {
            view! {
                <h2>{say!("library-set-aside")}</h2>
                <ul class="cards">{games.into_iter().map(card).collect_view()}</ul>
            }
        })
    };
    let invitation = || {
        view! {
            <p class="muted">
                {say!("library-empty")} " " <a href=Route::Play(None).hash()>{say!("library-play-one")}</a>
            </p>
        }
    };
    view! {
        <div class="page">
            <div class="page-head">
                <h1>{say!("library-title")}</h1>
                <div class="row">
                    <Button label=say!("backup-button") icon=Icon::DOWNLOAD on_press=storage::download_backup />
                    <RestoreButton library />
                </div>
            </div>
            <RestoreReport library />
            {when(move || library.read(Library::is_empty), invitation)}
            <Cards title=say!("library-in-progress") section=Section::InProgress library />
            <Times library />
            <Cards title=say!("library-finished") section=Section::Finished library />
            {show(move || library.read(|it| it.unreadable().to_vec()), set_aside)}
            <RecentlyDeleted library />
        </div>
    }
}

#[component]
fn Cards(title: String, section: Section, library: Machine<Library>) -> impl IntoView {
    let cards = move |(records, total): (Vec<Record>, usize)| {
        let more = show_more(library, section, total - records.len());
        (total > 0).then(|| {
            view! {
                <h2>{title.clone()} " " <span class="muted">{total.to_string()}</span></h2>
                <ul class="cards">
                    {records.into_iter().map(|record| view! { <GameCard record library /> }).collect_view()}
                </ul>
                {more}
            }
        })
    };
    show(move || library.read(|it| it.section(section)), cards)
}

fn show_more(library: Machine<Library>, section: Section, hidden: usize) -> impl IntoView {
    let press = move || {
        EXPANDED.with_borrow_mut(|expanded| expanded.push(section));
        library.send(Msg::ShowMore(section));
    };
    view! {
        <div class="row" hidden=hidden == 0>
            <Button label=say!("library-show-more") on_press=press />
        </div>
    }
}
