//! The course: its front page, a lesson and drills for each technique, the rules, and the glossary.

mod course;
mod drill;
mod glossary;
mod lesson;
mod prose;
mod puzzle;
mod rules;

use leptos::prelude::*;
use nonet_core::route::Route;
use nonet_engine::proof::Technique;

use self::course::Course;
use self::drill::DrillScreen;
use self::glossary::GlossaryScreen;
use self::lesson::LessonScreen;
use self::rules::RulesScreen;

/// The screen of one of the course's routes.
pub fn learn(route: Route) -> AnyView {
    let or_course = |id: String, screen: fn(Technique) -> AnyView| {
        id.parse().map_or_else(|_| view! { <Course unknown=Some(id.clone()) /> }.into_any(), screen)
    };
    match route {
        Route::Learn(Some(id)) => {
            or_course(id, |technique| view! { <LessonScreen technique /> }.into_any())
        }
        Route::Practise(id) => {
            or_course(id, |technique| view! { <DrillScreen technique /> }.into_any())
        }
        Route::Rules => view! { <RulesScreen /> }.into_any(),
        Route::Glossary(at) => view! { <GlossaryScreen at /> }.into_any(),
        _ => view! { <Course unknown=None /> }.into_any(),
    }
}
