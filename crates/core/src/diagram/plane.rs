use nonet_engine::drawing::Point;

/// Measuring and moving among points.
pub trait Plane: Sized {
    fn distance(self, other: Self) -> f32;

    /// The point that is `share` of the way to `other`.
    fn towards(self, other: Self, share: f32) -> Self;

    /// The point `length` along the way to `other`.
    fn advance(self, other: Self, length: f32) -> Self;

    /// This point, moved `length` sideways from the direction in which `other` lies.
    fn aside(self, other: Self, length: f32) -> Self;
}

impl Plane for Point {
    fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }

    fn advance(self, other: Self, length: f32) -> Self {
        self.towards(other, length / self.distance(other).max(1.0))
    }

    fn aside(self, other: Self, length: f32) -> Self {
        let ahead = self.advance(other, length);
        Self { x: self.x - (ahead.y - self.y), y: self.y + (ahead.x - self.x) }
    }
}
