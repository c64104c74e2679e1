//! The text of a lesson.

use nonet_core::course::syllabus::after;
use nonet_core::route::Route;
use nonet_engine::explain::builds_on;
use nonet_engine::grid::Level;
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::{Phrase, Sentence, Span};

use crate::markup::{Markup, html, spans};
use crate::settings;
use crate::words::{say, sentence};

pub fn lesson(technique: Technique, [idea, reasoning, spotting]: &[Sentence; 3]) -> Markup {
    let symbols = settings::symbols();
    html! {
        p.lede { (spans(idea, symbols)) }
        h2 { (say!("learn-why")) }
        p { (spans(reasoning, symbols)) }
        h2 { (say!("learn-how")) }
        p { (spans(spotting, symbols)) }
        @if technique.needs_uniqueness() { p { (say!("learn-needs-uniqueness")) } }
    }
}

/// Its level, and the lessons before and after it.
pub fn bearings(technique: Technique) -> Markup {
    let bearings = [
        Some(phrase!("learn-level", level = levels(technique))),
        builds_on(technique).map(|technique| phrase!("learn-builds-on", technique)),
        after(technique).map(|technique| phrase!("learn-next", technique)),
    ];
    let sentences: Vec<_> = bearings.into_iter().flatten().collect();
    linked(&sentence(&phrase!("app-sentences", sentences)))
}

/// No technique is easy but the hidden single, which is also for beginners.
fn levels(technique: Technique) -> Phrase {
    match technique.level() {
        Level::Beginner => phrase!("learn-first-levels"),
        level => level.phrase(),
    }
}

/// A sentence whose techniques lead to their lessons.
fn linked(sentence: &Sentence) -> Markup {
    html! {
        @for span in sentence.spans() {
            @match span {
                Span::Technique(technique, name) => a href=(Route::lesson(*technique).hash()) { (name) },
                _ => (span.text(&|digit| digit.to_string())),
            }
        }
    }
}
