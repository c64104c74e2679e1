//! Lays out the library: saved games, times, and the backup file.

mod card;
mod times;

use leptos::prelude::*;
use nonet_core::library::{Library, Msg, Record, Section};
use nonet_core::route::Route;
use nonet_core::storage::backup::{MAX_BYTES, Refusal};

use self::card::{GameCard, UnreadableCard};
use self::times::Times;
use crate::reactive::{show, when};
use crate::runtime::Machine;
use crate::widgets::{Button, FileButton, Icon};
use crate::words::say;
use crate::{platform, storage};

#[component]
pub fn LibraryScreen() -> impl IntoView {
    let library = Machine::start(Library::open);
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
                    <FileButton label=say!("backup-restore") on_file=Callback::new(move |file| restore(&file, library)) />
                </div>
            </div>
            {when(move || library.read(Library::is_empty), invitation)}
            <Cards title=say!("library-in-progress") section=Section::InProgress library />
            <Times library />
            <Cards title=say!("library-finished") section=Section::Finished library />
            {show(move || library.read(|it| it.unreadable().to_vec()), set_aside)}
        </div>
    }
}

#[component]
fn Cards(title: String, section: Section, library: Machine<Library>) -> impl IntoView {
    let show_more = move || library.send(Msg::ShowMore(section));
    let cards = move |(records, total): (Vec<Record>, usize)| {
        let more = (total > records.len())
            .then(|| view! { <Button label=say!("library-show-more") on_press=show_more /> });
        (total > 0).then(|| {
            view! {
                <h2>{title.clone()} " " <span class="muted">{total.to_string()}</span></h2>
                <ul class="cards">
                    {records.into_iter().map(|record| view! { <GameCard record library /> }).collect_view()}
                </ul>
                <div class="row">{more}</div>
            }
        })
    };
    show(move || library.read(|it| it.section(section)), cards)
}

fn restore(file: &web_sys::File, library: Machine<Library>) {
    if file.size() > MAX_BYTES as f64 {
        return library.send(Msg::Restore(Err(Refusal::TooLarge)));
    }
    platform::when_settled(file.text(), move |text| {
        let text = text.ok().and_then(|text| text.as_string());
        library.send(Msg::Restore(text.ok_or(Refusal::Unreadable)));
    });
}
