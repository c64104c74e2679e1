//! The numbers of the rows and columns, for a text that names them.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_engine::grid::{HouseKind, Shape};
use nonet_engine::words::{Sentence, Span};

use crate::markup::{filled, html};
use crate::platform;
use crate::reactive::{Derived, effect};

/// For a board's margin. Those that `sentence` names stand out.
#[component]
pub fn Labels(shape: Shape, #[prop(into)] sentence: Derived<Sentence>) -> impl IntoView {
    let labels = filled::<Div>(move || {
        let (sentence, geometry) = (sentence.get(), shape.geometry());
        let is_named = |house| {
            sentence.spans().iter().any(|span| match span {
                Span::House(named, _) => *named == house,
                Span::Cell(cell, _) => geometry.contains(house, *cell),
                _ => false,
            })
        };
        html! {
            @for (kind, class) in [(HouseKind::Column, "columns"), (HouseKind::Row, "rows")] {
                div class=(class) { div {
                    @for house in geometry.houses().filter(|&it| geometry.kind(it) == kind) {
                        span.named[is_named(house)] { (geometry.number(house)) }
                    }
                } }
            }
        }
    });
    effect(move || {
        let Some((labels, frame)) =
            labels.get().and_then(|it| Some((it.clone(), it.next_element_sibling()?)))
        else {
            return;
        };
        // A magnified board scrolls within its frame, and the labels go with it.
        let target = frame.clone();
        let follow = move || {
            let side = f64::from(frame.scroll_width()) / f64::from(frame.client_width().max(1));
            let place = format!(
                "--x: {}px; --y: {}px; --side: {side}",
                -frame.scroll_left(),
                -frame.scroll_top()
            );
            web_sys::HtmlElement::style(&labels).set_css_text(&place);
        };
        follow();
        platform::listen(&target, "scroll", move |_: web_sys::Event| follow());
    });
    view! { <div class="labels" class:many={shape.size() > 12} aria-hidden="true" node_ref=labels></div> }
}
