use leptos::prelude::*;
use nonet_core::library::{Library, Msg, Record};
use nonet_core::storage::GameKey;
use nonet_engine::drawing::Drawing;
use nonet_engine::game::DecodeError;
use wasm_bindgen::JsValue;

use crate::board::Thumbnail;
use crate::runtime::Machine;
use crate::widgets::{Button, Icon, Look};
use crate::words::{say, text};

#[component]
pub fn GameCard(record: Record, library: Machine<Library>) -> impl IntoView {
    let date = js_sys::Date::new(&(record.played_at as f64 * 1000.0).into());
    let date = String::from(date.to_locale_date_string("default", &JsValue::UNDEFINED));
    let (key, drawing) = (record.key, Drawing::filled(&record.puzzle, &record.values));
    let label = say!("library-delete-game", game = record.title());
    view! {
        <li class="card">
            <a href=record.route().hash()>
                <Thumbnail drawing />
                <span class="card-text">
                    <strong>{text(&record.title())}</strong>
                    <span>{text(&record.state())}</span>
                    <span class="muted">{date}</span>
                </span>
            </a>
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
        <li class="card">
            <p role="status">{say!("library-unreadable", cause = error.phrase())}</p>
            <Button label=say!("library-delete") icon=Icon::DELETE look=Look::IconOnly on_press=move || library.send(Msg::Delete(key)) />
        </li>
    }
}
