//! The worker that reads pictures, which public/scanner.js has decoded. It links nothing of the
//! core or the engine, so that it is a small file.

use nonet_scan::{Picture, Point, Reading, Refusal};
use wasm_bindgen::prelude::*;

/// The width and height to shrink a picture to.
#[wasm_bindgen]
pub fn fitted(width: u32, height: u32) -> Vec<u32> {
    <[u32; 2]>::from(Picture::fitted(width, height)).into()
}

/// The grids in a picture or, given `corners`, the one there. The answer is a `Result`, as postcard,
/// of each reading with its corners, or of a refusal. The page does not know the size that the
/// picture was shrunk to, so those corners and these are shares of its width and height.
#[wasm_bindgen]
pub fn scan(width: usize, height: usize, rgba: &[u8], corners: &[f32]) -> Vec<u8> {
    let (across, down) = (width as f32, height as f32);
    let in_pixels = |[x, y]: [f32; 2]| Point::new(x * across, y * down);
    let in_shares = |Point { x, y }| Point::new(x / across, y / down);
    let read = || -> Result<Vec<([Point; 4], Reading)>, Refusal> {
        let picture = Picture::from_rgba(width, height, rgba).ok_or(Refusal::NoPicture)?;
        let readings = match <[[f32; 2]; 4]>::try_from(corners.as_chunks().0) {
            Ok(corners) => vec![nonet_scan::scan_within(&picture, corners.map(in_pixels))?],
            Err(_) => nonet_scan::scan(&picture)?,
        };
        Ok(readings.into_iter().map(|it| (it.corners.map(in_shares), it)).collect())
    };
    postcard::to_allocvec(&read()).unwrap_or_default()
}

fn main() {}
