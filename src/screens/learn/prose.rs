//! The text of a lesson, and the list of them all.

use nonet_core::route::Route;
use nonet_engine::explain::builds_on;
use nonet_engine::grid::Level;
use nonet_engine::phrase;
use nonet_engine::proof::Technique;
use nonet_engine::words::{Phrase, Sentence, Span};

use crate::markup::{Markup, html};
use crate::words::{plain, say, sentence, text};

pub fn syllabus(lessons: &[(Technique, [Sentence; 3])]) -> Markup {
    html! {
        p.lede { (say!("learn-introduction")) }
        @for alike in lessons.chunk_by(|a, b| a.0.level() == b.0.level()) {
            h2 { (say!("app-level", level = levels(alike[0].0))) }
            ul.syllabus {
                @for (technique, [idea, ..]) in alike {
                    li { a href=(Route::lesson(*technique).hash()) {
                        strong { (text(&technique.phrase())) } " " (plain(idea))
                    } }
                }
            }
        }
    }
}

pub fn lesson(technique: Technique, [idea, reasoning, spotting]: &[Sentence; 3]) -> Markup {
    let next = Technique::ALL.iter().copied().find(|&other| other > technique);
    let bearings = [
        Some(phrase!("learn-level", level = levels(technique))),
        builds_on(technique).map(|technique| phrase!("learn-builds-on", technique)),
        next.map(|technique| phrase!("learn-next", technique)),
    ];
    let sentences: Vec<_> = bearings.into_iter().flatten().collect();
    html! {
        p.lede { (plain(idea)) }
        h2 { (say!("learn-why")) }
        p { (plain(reasoning)) }
        h2 { (say!("learn-how")) }
        p { (plain(spotting)) }
        @if technique.needs_uniqueness() { p { (say!("learn-needs-uniqueness")) } }
        p.muted { (linked(&sentence(&phrase!("app-sentences", sentences)))) }
    }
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
                Span::Term(technique, name) => a href=(Route::lesson(*technique).hash()) { (name) },
                _ => (span.text(&|digit| digit.to_string())),
            }
        }
    }
}
