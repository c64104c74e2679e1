use leptos::html::Div;
use leptos::prelude::*;
use nonet_engine::drawing::{Drawing, Ink};

use super::lines::{extent, ground, lines};
use super::marks::in_place;
use crate::markup::{filled, html};

/// A board too small for digits: a block for each given, and a dot for each entry.
#[component]
pub fn Thumbnail(drawing: Drawing) -> impl IntoView {
    let thumbnail = filled::<Div>(move || {
        let spots = |ink| -> String {
            drawing.glyphs_of(ink).map(|glyph| format!("M{}h0", glyph.centre)).collect()
        };
        html! {
            (ground(&drawing))
            (in_place(&drawing, false))
            svg viewBox=(extent(&drawing, [0, 0])) aria-hidden="true" {
                path.givens d=(spots(Ink::Given)) {}
                path.entries d=(spots(Ink::Entry)) {}
            }
            (lines(&drawing))
            (in_place(&drawing, true))
        }
    });
    view! { <div class="thumbnail" node_ref=thumbnail></div> }
}
