//! A board as a picture: on the page, and as a PNG.

use leptos::html::Div;
use leptos::prelude::*;
use nonet_core::route::GameLink;
use nonet_core::screen::Notice;
use nonet_engine::format::Entry;
use nonet_engine::phrase;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use crate::board::lines::{extent, glyphs, strokes};
use crate::markup::{Markup, filled, html};
use crate::reactive::Derived;
use crate::words::say;
use crate::{notice, platform};

const MARGIN: i32 = 20;

/// Pixels for each unit of the SVG, so that the PNG is sharp in print and on dense screens.
const SCALE: u32 = 2;

/// The board that `link` opens, if there is one.
#[component]
pub fn Picture(#[prop(into)] link: Derived<Option<GameLink>>) -> impl IntoView {
    let picture = filled::<Div>(move || {
        let Some(link) = link.get() else { return Markup::default() };
        let drawing = Entry::from(&link.game()).drawing();
        html! {
            svg viewBox=(extent(&drawing, drawing.rim().map(|rim| rim as i32 + MARGIN))) role="img" aria-label=(say!("export-picture")) {
                (strokes(&drawing, &|_| None))
                (glyphs(&drawing))
            }
        }
    });
    view! { <div class="picture" node_ref=picture></div> }
}

pub fn download_png(file_name: &'static str, svg: &str) {
    let Ok(image) = HtmlImageElement::new() else { return };
    image.set_src(&format!(
        "data:image/svg+xml,{}",
        String::from(js_sys::encode_uri_component(svg))
    ));
    platform::when_settled(image.decode(), move |decoded| {
        if decoded.and_then(|_| rasterise(&image, file_name)).is_err() {
            notice::show(Notice::problem(phrase!("export-no-png")));
        }
    });
}

fn rasterise(image: &HtmlImageElement, file_name: &'static str) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let (width, height) = (image.natural_width() * SCALE, image.natural_height() * SCALE);
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    let save =
        Closure::once_into_js(move |blob: web_sys::Blob| platform::download(file_name, &blob));
    canvas.to_blob(save.unchecked_ref())
}
