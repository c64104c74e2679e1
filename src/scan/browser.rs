//! What scanning needs of the browser: public/scanning.js, and a picture's size.

use js_sys::{Promise, Uint8Array};
use nonet_core::scan::Corners;
use nonet_scan::{MAX_FILE_BYTES, MAX_PIXELS, Picture, Point, Reading, Refusal};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, File, HtmlImageElement, Url};

#[wasm_bindgen(js_namespace = nonet)]
extern "C" {
    #[wasm_bindgen(js_name = fetchScanner)]
    pub fn fetch_scanner();
    /// Ends the last scan's worker. A scan that is under way then has no answer.
    #[wasm_bindgen(js_name = stopScanner)]
    pub fn stop_scanner();
    #[wasm_bindgen(js_name = scanPicture)]
    fn scan_picture(picture: &Blob, corners: &[f32]) -> Promise;
    #[wasm_bindgen(js_name = showCamera)]
    pub fn show_camera(video: &Element) -> Promise;
    #[wasm_bindgen(js_name = takePhoto, catch)]
    pub fn take_photo(video: &Element) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_name = paintPixels)]
    fn paint_pixels(canvas: &Element, rgba: &[u8]);
}

/// Each grid of a picture, with its corners as shares of the width and height.
type Scanned = Result<Vec<([Point; 4], Reading)>, Refusal>;

/// Whether `file` says that it is a picture, and not a drawing that is text.
pub fn is_picture(file: &File) -> bool {
    file.type_().strip_prefix("image/").is_some_and(|kind| !kind.starts_with("svg"))
}

/// A picture, with an address for as long as it is kept.
pub struct Photo {
    file: Blob,
    pub address: String,
}

impl Drop for Photo {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.address);
    }
}

impl Photo {
    /// Looks only at the start of `file`, so that a huge picture is refused before it is decoded.
    pub async fn open(file: Blob) -> Result<Self, Refusal> {
        if file.size() > MAX_FILE_BYTES as f64 {
            return Err(Refusal::LargeFile);
        }
        let address = Url::create_object_url_with_blob(&file).map_err(|_| Refusal::NoPicture)?;
        let (photo, image) =
            (Self { file, address }, HtmlImageElement::new().map_err(|_| Refusal::NoPicture)?);
        let loaded = Promise::new(&mut |loaded, failed| {
            _ = image.add_event_listener_with_callback("load", &loaded);
            _ = image.add_event_listener_with_callback("error", &failed);
        });
        image.set_src(&photo.address);
        JsFuture::from(loaded).await.map_err(|_| Refusal::NoPicture)?;
        let pixels = u64::from(image.natural_width()) * u64::from(image.natural_height());
        if pixels > MAX_PIXELS { Err(Refusal::ManyPixels) } else { Ok(photo) }
    }

    /// Its grids, or the one within `corners`. There is no answer if the scanner cannot be had.
    pub async fn scan(&self, corners: Option<Corners>) -> Option<Scanned> {
        let corners: Vec<f32> =
            corners.iter().flat_map(|it| it.in_order()).flat_map(|it| [it.x, it.y]).collect();
        let answer = JsFuture::from(scan_picture(&self.file, &corners)).await.ok()?;
        postcard::from_bytes(&Uint8Array::new(&answer).to_vec()).ok()
    }
}

/// Fills a `canvas` of the same size with `picture`.
pub fn paint(canvas: &Element, picture: &Picture) {
    let rgba: Vec<u8> =
        picture.pixels().iter().flat_map(|&grey| [grey, grey, grey, u8::MAX]).collect();
    paint_pixels(canvas, &rgba);
}
