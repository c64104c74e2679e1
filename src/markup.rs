//! Markup, for what is too large for a reactive node each: cells, drawings, long lists, pages.
//!
//! `html!` escapes every value that it is given, and this is the only place that sets HTML.

use leptos::html::ElementType;
use leptos::prelude::*;
pub use maud::{Markup, html};
use nonet_core::route::Route;
use nonet_core::symbols::Symbols;
use nonet_engine::drawing::Sign;
use nonet_engine::grid::Digit;
use nonet_engine::words::{Sentence, Span};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use crate::reactive::effect;

/// Replaces what `element` holds.
#[expect(clippy::disallowed_methods, reason = "this is the one way in")]
pub fn set(element: &Element, markup: Markup) {
    element.set_inner_html(&markup.into_string());
}

/// A reference for an element, which then holds `markup` and follows the signals that it reads.
pub fn filled<E>(markup: impl Fn() -> Markup + 'static) -> NodeRef<E>
where
    E: ElementType<Output: JsCast + Clone + 'static>,
{
    let node = NodeRef::<E>::new();
    effect(move || node.get().iter().for_each(|element| set(element.unchecked_ref(), markup())));
    node
}

/// `digit` on the board or a key.
pub fn symbol(digit: Digit, symbols: Symbols) -> Markup {
    match symbols.sign(digit) {
        Sign::Text(text) => html! { (text) },
        Sign::Shape { path, colour } => html! {
            svg.shape viewBox="0 0 100 100" aria-hidden="true" { path d=(path) fill=(colour) {} }
        },
    }
}

/// A sentence whose cells can be pointed at, and whose terms lead to the glossary.
pub fn spans(sentence: &Sentence, symbols: Symbols) -> Markup {
    html! {
        @for span in sentence.spans() {
            @match span {
                Span::Cell(cell, name) => b data-cell=(cell.index()) { (name) },
                Span::Term(term, words) => {
                    @let entry = Route::Glossary(Some(term.id().to_owned()));
                    a.term href=(entry.hash()) data-term=(*term as usize) { (words) }
                },
                // A shape has no text of its own, and goes by its number.
                Span::Digit(digit) if symbols == Symbols::Shapes => {
                    (symbol(*digit, symbols)) span.visually-hidden { (digit.value()) }
                },
                _ => (span.text(&|digit| symbols.text(digit))),
            }
        }
    }
}

/// The number in `attribute` of the element, or of one around it, that `event` happened to.
pub fn number_at(event: &Event, attribute: &str) -> Option<usize> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use nonet_engine::grid::{Cell, Shape};
    use nonet_engine::words::{Catalogue, Language, Phrase};

    use super::*;

    #[test]
    fn a_cell_can_be_pointed_at_and_typed_text_stays_text() {
        let catalogue = Catalogue::new(Language::English, &["test = { $cell } { $typed }"]);
        let phrase = Phrase::new("test").with("cell", &Cell::new(9)).with("typed", &"r1c1 <i>");
        assert_eq!(
            spans(&catalogue.say(&phrase.on(Shape::CLASSIC)), Symbols::Digits).into_string(),
            r#"<b data-cell="9">r2c1</b> r1c1 &lt;i&gt;"#
        );
    }
}
