//! Points, four-sided shapes, and the perspective that makes one of a square.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place in a picture, from its top left corner. This crate measures in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

impl Point {
    /// So far to the right, and so far down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Positive if `other` points clockwise of this.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The corners of a convex shape, clockwise from the one that is nearest the top left.
#[derive(Clone, Copy)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// The shape, if `corners` go round one either way.
    pub fn new(mut corners: [Point; 4]) -> Option<Self> {
        if Self(corners).area() < 0.0 {
            corners.reverse();
        }
        let first = (0..4).min_by(|&a, &b| {
            (corners[a].x + corners[a].y).total_cmp(&(corners[b].x + corners[b].y))
        })?;
        let quad = Self([0, 1, 2, 3].map(|at| corners[(first + at) % 4]));
        (0..4).all(|at| quad.side(at).cross(quad.side(at + 1)) > 1.0).then_some(quad)
    }

    /// The rectangle with these two corners.
    pub fn upright(least: Point, most: Point) -> Option<Self> {
        Self::new([least, Point::new(most.x, least.y), most, Point::new(least.x, most.y)])
    }

    pub fn side(&self, at: usize) -> Point {
        self.0[(at + 1) % 4] - self.0[at % 4]
    }

    pub fn area(&self) -> f32 {
        (self.0[2] - self.0[0]).cross(self.0[3] - self.0[1]) / 2.0
    }

    fn contains(&self, point: Point) -> bool {
        (0..4).all(|at| self.side(at).cross(point - self.0[at]) > 0.0)
    }

    /// Whether the two share more than an edge.
    pub fn overlaps(&self, other: &Self) -> bool {
        let reaches = |one: &Self, into: &Self| {
            let middle = one.0[0].towards(one.0[2], 0.5);
            into.contains(middle) || one.0.iter().any(|&it| into.contains(it.towards(middle, 0.3)))
        };
        reaches(self, other) || reaches(other, self)
    }

    /// Whether each corner is within this share of a side from the other's.
    pub fn is_near(&self, other: &Self, share: f32) -> bool {
        let reach = self.area().sqrt() * share;
        self.0.iter().all(|&one| other.0.iter().any(|&it| (one - it).length() < reach))
    }

    /// The perspective that takes the square from 0 to 1 to this shape.
    pub fn perspective(&self) -> impl Fn(f32, f32) -> Point + use<> {
        let [first, second, third, fourth] = self.0;
        let (bend, right, below) =
            (first - second + third - fourth, second - third, fourth - third);
        let [across, down] =
            [bend.cross(below), right.cross(bend)].map(|it| it / right.cross(below));
        let (per_x, per_y) = (second * (1.0 + across) - first, fourth * (1.0 + down) - first);
        move |x, y| (first + per_x * x + per_y * y) * (1.0 / (1.0 + across * x + down * y).max(0.1))
    }
}

/// The convex hull, clockwise, of rows that each have a first and a last point.
pub fn hull(rows: &[[Point; 2]]) -> Vec<Point> {
    let down_the_right = rows.iter().map(|[_, last]| *last);
    let up_the_left = rows.iter().rev().map(|[first, _]| *first);
    let mut hull: Vec<Point> = Vec::new();
    for point in down_the_right.chain(up_the_left) {
        while let [.., before, last] = hull[..]
            && (last - before).cross(point - last) <= 0.0
        {
            hull.pop();
        }
        hull.push(point);
    }
    hull
}

/// A large shape within `hull`, which leaves out whatever sticks out of a grid.
pub fn inside(hull: &[Point]) -> Option<Quad> {
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        hull.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let start = *hull.first()?;
    let first = farthest(&|it| (it - start).length())?;
    let mut corners = [first, first, farthest(&|it| (it - first).length())?, first];
    // Each corner in turn moves as far as it can from the line between its neighbours.
    for at in [1, 3, 0, 2, 1, 3, 0, 2] {
        let diagonal = corners[(at + 1) % 4] - corners[(at + 3) % 4];
        corners[at] = farthest(&|it| it.cross(diagonal))?;
    }
    Quad::new(corners)
}

/// A small shape around `hull`, which puts back the corners that a grid has lost.
pub fn around(hull: &[Point]) -> Option<Quad> {
    let mut corners = hull.to_vec();
    while corners.len() > 4 {
        // Where the sides before and after one meet, and the area that they add.
        let meeting = |at: usize| {
            let [before, start, end, after] =
                [0, 1, 2, 3].map(|by| corners[(at + by) % corners.len()]);
            let turn = (start - before).cross(after - end);
            let meeting = start + (start - before) * ((end - start).cross(after - end) / turn);
            (turn > 0.0).then(|| (at, meeting, (meeting - start).cross(end - start)))
        };
        let (at, meeting, _) =
            (0..corners.len()).filter_map(meeting).min_by(|a, b| a.2.total_cmp(&b.2))?;
        let count = corners.len();
        corners[(at + 1) % count] = meeting;
        corners.remove((at + 2) % count);
    }
    Quad::new(corners.try_into().ok()?)
}
