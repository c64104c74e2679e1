use leptos::prelude::*;
use nonet_core::library::{DeletedRecord, Library, Msg, Record};
use nonet_core::storage::GameKey;
use nonet_engine::drawing::Drawing;
use nonet_engine::game::DecodeError;

use crate::board::Thumbnail;
use crate::dates::{daily_title, local_date};
use crate::runtime::Machine;
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text};

/// A game's picture, name and state, and perhaps a last line.
pub fn summary(record: &Record, footnote: Option<String>) -> AnyView {
    let day = record.day.map(daily_title);
    view! {
        <Thumbnail drawing=Drawing::filled(&record.puzzle, &record.values) />
        <span class="card-text">
            <strong>{text(&record.title())}</strong>
            <span class="muted">{text(&record.state())}</span>
            <span class="muted">{footnote.or(day)}</span>
        </span>
    }
    .into_any()
}

#[component]
pub fn GameCard(record: Record, library: Machine<Library>) -> impl IntoView {
    let (key, played) = (record.key, local_date(record.played_at));
    let date = record.day.map_or(played, daily_title);
    let label = say!("library-delete-game", game = record.title(), date, state = record.state());
    view! {
        <li class="card" data-subject=key.to_string()>
            <a href=record.route().hash()>{summary(&record, Some(date))}</a>
            <Button label icon=Icon::DELETE look=Look::IconOnly on_press=move || library.send(Msg::Delete(key)) />
        </li>
    }
}

#[component]
pub fn UnreadableCard(
    key: GameKey,
    error: DecodeError,
    library: Machine<Library>,
) -> impl IntoView {
    view! {
        <li class="card" data-subject=key.to_string()>
            <p role="status">{say!("library-unreadable", cause = error.phrase())}</p>
            <Button label=say!("library-delete") icon=Icon::DELETE look=Look::IconOnly on_press=move || library.send(Msg::Delete(key)) />
        </li>
    }
}

#[component]
pub fn DeletedCard(game: DeletedRecord, library: Machine<Library>) -> impl IntoView {
    let DeletedRecord { key, record, days_left } = game;
    let left = say!("library-days-left", days = days_left);
    let about = match &record {
        Some(record) => {
            say!("library-game-in-brief", game = record.title(), state = record.state())
        }
        None => say!("library-unreadable-game"),
    };
    let face = match record {
        Some(record) => summary(&record, Some(left)),
        None => view! {
            <span class="card-text">
                <strong>{about.clone()}</strong>
                <span class="muted">{left}</span>
            </span>
        }
        .into_any(),
    };
    view! {
        <li class="card deleted" data-subject=key.to_string()>
            <div>{face}</div>
            <Button label=say!("library-bring-back") about look=Look::Quiet on_press=move || library.send(Msg::BringBack(key)) />
        </li>
    }
}
