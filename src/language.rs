//! The language that the page speaks, which is the one that is wished for once its words are here.

use std::cell::Cell;

use leptos::prelude::*;
use nonet_core::screen::Notice;
use nonet_core::settings::Wish;
use nonet_engine::phrase;
use nonet_engine::words::{Language, Phrase};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::reactive::effect;
use crate::settings::{settings, settings_now};
use crate::{notice, platform};

#[wasm_bindgen(js_namespace = nonet)]
extern "C" {
    #[wasm_bindgen(js_name = languageFor)]
    fn language_for(wish: &str) -> String;
    fn speak(wish: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = spoken)]
    fn tag_of_the_words() -> String;
}

thread_local! {
    static SPOKEN: Cell<Language> = Cell::new(of_the_words());
    /// A signal of a language would bring the first board another copy of Leptos's machinery.
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

fn with_tag(tag: &str) -> Language {
    tag.parse().ok().and_then(|Wish(language)| language).unwrap_or_default()
}

fn of_the_words() -> Language {
    match (with_tag(&tag_of_the_words()), settings_now().language) {
        (Language::English, Wish(Some(Language::Pseudo))) => Language::Pseudo,
        (language, _) => language,
    }
}

/// Reactive.
pub fn spoken() -> Language {
    CHANGED.with(ArcTrigger::track);
    spoken_now()
}

pub fn spoken_now() -> Language {
    SPOKEN.get()
}

/// The locale to write dates in: the browser's own, if it is a variety of the language.
pub fn locale() -> String {
    let (tag, own) = (spoken_now().tag(), window().navigator().language().unwrap_or_default());
    if own.split('-').next() == Some(tag) { own } else { tag.into() }
}

/// Follows the setting, and tells the document.
pub fn follow_setting() {
    let wish = crate::reactive::memo(|| settings().language.to_string());
    effect(move || fetch(&wish.get()));
    platform::listen(&window(), "online", move |_: Event| fetch(&wish.get_untracked()));
    effect(|| {
        let root = document().document_element();
        root.iter().for_each(|root| _ = root.set_attribute("lang", spoken().tag()));
    });
}

fn fetch(wish: &str) {
    let wished = with_tag(&language_for(wish));
    platform::when_settled(speak(wish), move |fetched| {
        let language = of_the_words();
        if SPOKEN.replace(language) != language {
            CHANGED.with(ArcTrigger::notify);
        }
        if fetched.is_err() {
            notice::show(Notice::problem(missing(wished)));
        }
    });
}

fn missing(language: Language) -> Phrase {
    phrase!("setting-language-missing", language = language.name().unwrap_or_default())
}
