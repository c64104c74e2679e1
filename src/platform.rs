//! Small services of the browser.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, Element, Event, EventTarget, File, HtmlAnchorElement, HtmlElement,
    ScrollIntoViewOptions, ScrollLogicalPosition, Url,
};

/// Milliseconds on a clock that never jumps.
pub fn steady_ms() -> f64 {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
    }
    now()
}

/// Seconds since 1970.
pub fn unix_time() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

/// A seed that is never the same twice.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now().to_bits())
}

/// Calls `handler` on each `name` event of `target`, for as long as the current component lives.
pub fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut handler: impl FnMut(E) + 'static,
) {
    listen_boxed(
        target.clone(),
        name,
        false,
        Box::new(move |event| handler(event.unchecked_into())),
    );
}

/// Like [`listen`], for the whole page, and ahead of every other listener.
pub fn listen_first<E: JsCast>(name: &'static str, mut handler: impl FnMut(E) + 'static) {
    listen_boxed(
        window().into(),
        name,
        true,
        Box::new(move |event| handler(event.unchecked_into())),
    );
}

fn listen_boxed(
    target: EventTarget,
    name: &'static str,
    captures: bool,
    handler: Box<dyn FnMut(Event)>,
) {
    /// Stops listening when the component drops it.
    struct Listener(EventTarget, &'static str, bool, Closure<dyn FnMut(Event)>);

    impl Drop for Listener {
        fn drop(&mut self) {
            let Self(target, name, captures, closure) = self;
            let callback = closure.as_ref().unchecked_ref();
            _ = target.remove_event_listener_with_callback_and_bool(name, callback, *captures);
        }
    }

    let closure = Closure::wrap(handler);
    let callback = closure.as_ref().unchecked_ref();
    _ = target.add_event_listener_with_callback_and_bool(name, callback, captures);
    StoredValue::new_local(Listener(target, name, captures, closure));
}

/// Whether `event` happened in an element that `selector` matches.
pub fn is_in(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Gives the focus to the first element that `selector` matches, and says whether there is one.
pub fn focus(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.map(|it| it.unchecked_into::<HtmlElement>().focus()).is_some()
}

/// Scrolls to the first element that `selector` matches.
pub fn bring_into_view(selector: &str, place: ScrollLogicalPosition) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(place);
        options.set_inline(place);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Runs `action` once, after a delay.
pub fn after(milliseconds: u64, action: impl FnOnce() + 'static) {
    let action: Box<dyn FnOnce()> = Box::new(action);
    set_timeout(action, Duration::from_millis(milliseconds));
}

/// Runs `action` again and again, for as long as the current component lives.
pub fn every(milliseconds: u32, action: impl Fn() + 'static) {
    fn boxed(milliseconds: u32, action: Box<dyn Fn()>) {
        let action = Closure::wrap(action);
        StoredValue::new_local(Interval {
            id: set_interval(&action, milliseconds),
            _action: action,
        });
    }
    boxed(milliseconds, Box::new(action));
}

/// Stops when the component drops it.
struct Interval {
    /// Left as it comes. Leptos cuts it to 32 bits, and so cannot stop the timer of a simulated clock.
    id: JsValue,
    _action: Closure<dyn Fn()>,
}

impl Drop for Interval {
    fn drop(&mut self) {
        clear_interval(&self.id);
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(action: &Closure<dyn Fn()>, milliseconds: u32) -> JsValue;

    #[wasm_bindgen(js_name = clearInterval)]
    fn clear_interval(id: &JsValue);
}

/// Hands `then` the value of `promise`, or its error.
pub fn when_settled(
    promise: js_sys::Promise,
    then: impl FnOnce(Result<JsValue, JsValue>) + 'static,
) {
    let then: Box<dyn FnOnce(Result<JsValue, JsValue>)> = Box::new(then);
    settle(promise, then);
}

fn settle(promise: js_sys::Promise, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    wasm_bindgen_futures::spawn_local(async move {
        then(wasm_bindgen_futures::JsFuture::from(promise).await);
    });
}

/// Hands `then` the bytes of `file`, if it can be read.
pub fn read_file(file: &File, then: impl FnOnce(Option<Vec<u8>>) + 'static) {
    when_settled(file.array_buffer(), |buffer| {
        then(buffer.ok().map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec()));
    });
}

/// Whether `navigator` has this member. Several exist only on secure origins.
pub fn navigator_has(member: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &member.into()).is_ok_and(|value| value.is_truthy())
}

/// Puts `text` on the clipboard, and tells `done` whether that worked.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    if !navigator_has("clipboard") {
        return done(false);
    }
    when_settled(window().navigator().clipboard().write_text(text), |result| done(result.is_ok()));
}

/// Offers `text` as a file to save.
pub fn download_text(file_name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = js_sys::Array::of1(&text.into());
    if let Ok(blob) = Blob::new_with_str_sequence_and_options(&parts, &options) {
        download(file_name, &blob);
    }
}

/// Offers `blob` as a file to save.
pub fn download(file_name: &str, blob: &Blob) {
    let (Ok(url), Ok(link)) =
        (Url::create_object_url_with_blob(blob), document().create_element("a"))
    else {
        return;
    };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    // The browser reads the blob some time after the click.
    after(60_000, move || drop(Url::revoke_object_url(&url)));
}
