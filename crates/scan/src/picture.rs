//! A picture in shades of grey.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::Point;

/// A picture in shades of grey, of at most 1.4 megapixels. Shrink a larger one to [`Picture::fitted`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl<'de> Deserialize<'de> for Picture {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Unchecked {
            width: usize,
            height: usize,
            pixels: Vec<u8>,
        }
        let Unchecked { width, height, pixels } = Unchecked::deserialize(source)?;
        Self::from_grey(width, height, &pixels)
            .ok_or_else(|| de::Error::custom("the pixels do not fit"))
    }
}

impl Picture {
    /// More than this show a grid no better.
    const MOST_PIXELS: usize = 1_400_000;

    /// The width and height to which a picture of this size should be shrunk.
    pub fn fitted(width: u32, height: u32) -> (u32, u32) {
        let scale = (Self::MOST_PIXELS as f64 / (f64::from(width) * f64::from(height))).sqrt();
        let fit = |length: u32| ((f64::from(length) * scale.min(1.0)) as u32).clamp(1, 10_000);
        (fit(width), fit(height))
    }

    /// From a byte for each pixel, row by row, unless they are too many or not that many.
    pub fn from_grey(width: usize, height: usize, pixels: &[u8]) -> Option<Self> {
        let fits = width.checked_mul(height) == Some(pixels.len());
        (fits && (1..=Self::MOST_PIXELS).contains(&pixels.len())).then(|| Self {
            width,
            height,
            pixels: pixels.to_vec(),
        })
    }

    /// The same from red, green, blue and opacity. What is transparent lies on white paper.
    pub fn from_rgba(width: usize, height: usize, bytes: &[u8]) -> Option<Self> {
        let grey = |pixel: &[u8; 4]| {
            let [red, green, blue, opacity] = pixel.map(u32::from);
            let shade = (77 * red + 150 * green + 29 * blue) >> 8;
            (255 - (255 - shade) * opacity / 255) as u8
        };
        Self::from_grey(width, height, &bytes.as_chunks().0.iter().map(grey).collect::<Vec<u8>>())
    }

    /// Its pixels across.
    #[doc(hidden)]
    pub fn width(&self) -> usize {
        self.width
    }

    /// Its pixels down.
    pub(crate) fn height(&self) -> usize {
        self.height
    }

    /// A byte for each pixel, row by row.
    #[doc(hidden)]
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub(crate) fn drawn(width: usize, height: usize, shade: impl Fn(usize, usize) -> f32) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| (shade(x, y) + 0.5) as u8));
        }
        Self { width, height, pixels }
    }

    /// Half as wide and half as high.
    pub(crate) fn halved(&self) -> Self {
        let middle = |x: usize, y: usize| Point::new(x as f32 * 2.0 + 1.0, y as f32 * 2.0 + 1.0);
        Self::drawn(self.width.div_ceil(2), self.height.div_ceil(2), |x, y| self.at(middle(x, y)))
    }

    /// The shade at `point`, where the first pixel runs from 0 to 1. Its edges go on for ever.
    #[inline]
    pub(crate) fn at(&self, point: Point) -> f32 {
        // In 256ths of a pixel, since most of a scan is spent here and whole numbers are quicker.
        let split = |place: f32, length: usize| {
            let place = ((place * 256.0) as i32).clamp(128, length as i32 * 256 - 128) - 128;
            let pixel = (place >> 8) as usize;
            (pixel, (pixel + 1).min(length - 1), place & 255)
        };
        let (left, right, across) = split(point.x, self.width);
        let (top, bottom, down) = split(point.y, self.height);
        let row = |y: usize| {
            let [left, right] = [left, right].map(|x| i32::from(self.pixels[y * self.width + x]));
            left * (256 - across) + right * across
        };
        (row(top) * (256 - down) + row(bottom) * down) as f32 / 65_536.0
    }
}
