//! The strokes that clues and setters' own drawings are made of.

use std::fmt::Write;

use super::{CELL, Point};
use crate::rules::{Mark, Paint, Pen};

impl Mark {
    fn new(pen: Pen, points: &[Point], size: f32, paint: Paint) -> Self {
        let points = points.iter().map(|point| point.rounded().map(|it| it as i16)).collect();
        Self { pen, points, size: size.round() as u16, paint, is_over: false }
    }

    pub(crate) fn line(points: &[Point], width: f32, paint: Paint) -> Self {
        Self::new(Pen::Line, points, width, paint)
    }

    pub(crate) fn fill(points: &[Point], paint: Paint) -> Self {
        Self::new(Pen::Fill, points, 0.0, paint)
    }

    pub(crate) fn text(text: &str, centre: Point, size: f32, paint: Paint) -> Self {
        Self::new(Pen::Text(text.to_owned()), &[centre], size, paint).over()
    }

    pub(crate) fn over(self) -> Self {
        Self { is_over: true, ..self }
    }

    /// Its points, as SVG path data.
    pub fn path(&self) -> String {
        let mut path = String::new();
        // A disc is a line from its point to the same again.
        for (place, [x, y]) in self.points.iter().take(1).chain(&self.points).enumerate() {
            _ = write!(path, "{}{x} {y}", if place == 0 { 'M' } else { 'L' });
        }
        path
    }

    /// The middle of the baseline of its writing.
    pub fn foot(&self) -> [i32; 2] {
        let [x, y] = self.points.first().copied().unwrap_or_default().map(i32::from);
        [x, y + i32::from(self.size) * 36 / 100]
    }

    /// The least and the greatest coordinate that it covers, on either axis.
    pub(super) fn span(&self) -> [f32; 2] {
        let reach = f32::from(self.size) * if matches!(self.pen, Pen::Text(_)) { 0.9 } else { 0.5 };
        let lengths = self.points.iter().flatten().map(|&length| f32::from(length));
        lengths.fold([CELL; 2], |[least, most], it| [least.min(it - reach), most.max(it + reach)])
    }
}

impl Paint {
    /// Its name, for a style sheet that has other shades than [`on_paper`](Self::on_paper).
    pub fn id(self) -> &'static str {
        self.names().0
    }

    /// Its SVG colour on a white page.
    pub fn on_paper(self) -> String {
        let [red, green, blue] = self.names().1;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn names(self) -> (&'static str, [u8; 3]) {
        match self {
            Self::Ink => ("ink", [0; 3]),
            Self::Paper => ("paper", [0xff; 3]),
            Self::Pencil => ("pencil", [0x80, 0x84, 0x8c]),
            Self::Grey => ("grey", [0xd5, 0xd6, 0xda]),
            Self::Green => ("green", [0x8f, 0xdc, 0x9f]),
            Self::Purple => ("purple", [0xe8, 0xcd, 0xf7]),
            Self::Blue => ("blue", [0x8e, 0xcd, 0xf2]),
            Self::Orange => ("orange", [0xfb, 0xd9, 0xae]),
            Self::Black => ("black", [0; 3]),
            Self::White => ("white", [0xff; 3]),
            Self::Own(parts) => ("own", parts),
        }
    }
}

impl Point {
    /// The place so far across and down from this one.
    pub(crate) fn plus(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// The place `ahead` of this one on the way to `goal`, and `aside` to the right of that way.
    pub(crate) fn towards(self, goal: Self, ahead: f32, aside: f32) -> Self {
        let (x, y) = (goal.x - self.x, goal.y - self.y);
        let length = (x * x + y * y).sqrt();
        let (x, y) = if length > 0.0 { (x / length, y / length) } else { (1.0, 0.0) };
        self.plus(x * ahead - y * aside, y * ahead + x * aside)
    }

    pub(crate) fn mean(points: &[Self]) -> Self {
        let sum = points.iter().fold(Self::default(), |sum, point| sum.plus(point.x, point.y));
        sum.scaled(1.0 / points.len().max(1) as f32)
    }
}

/// The corners of a square, from one round to the same.
pub(crate) fn square(centre: Point, side: f32) -> [Point; 5] {
    [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)]
        .map(|(x, y)| centre.plus(x * side, y * side))
}

/// The outline of all that lies within `radius` of a line, which for one point is a circle.
pub(crate) fn capsule(from: Point, to: Point, radius: f32) -> Vec<Point> {
    // The cosine and sine of a sixteenth of a half turn. The page has no other use for either function.
    const TURN: (f32, f32) = (0.980_785_3, 0.195_090_3);
    let beyond = from.towards(to, 1e4, 0.0);
    let (mut points, mut ahead, mut aside) = (Vec::new(), 0.0, -radius);
    for end in [to, from] {
        points.push(end.towards(beyond, ahead, aside));
        for _ in 0..16 {
            (ahead, aside) = (ahead * TURN.0 - aside * TURN.1, ahead * TURN.1 + aside * TURN.0);
            points.push(end.towards(beyond, ahead, aside));
        }
    }
    points.push(points[0]);
    points
}

/// The two barbs of an arrow that points from `tail` and ends at `tip`.
pub(crate) fn barbs(tail: Point, tip: Point, length: f32) -> [Point; 3] {
    [tip.towards(tail, length, -0.8 * length), tip, tip.towards(tail, length, 0.8 * length)]
}
