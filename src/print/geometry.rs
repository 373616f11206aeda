//! Places and rectangles. `y` grows downwards.

use std::ops::Mul;

use crate::core::Direction;

/// A place, or the way from one place to another.
#[derive(Clone, Copy, Debug, derive_more::Add, derive_more::Sub)]
pub(super) struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    /// The same way with a length of 1, unless it has no length.
    pub fn unit(self) -> Spot {
        self * (1.0 / self.x.hypot(self.y).max(f32::EPSILON))
    }

    /// Turned by a right angle.
    pub fn turned(self) -> Spot {
        Spot { x: -self.y, y: self.x }
    }
}

impl Mul<f32> for Spot {
    type Output = Spot;

    fn mul(self, factor: f32) -> Spot {
        Spot { x: self.x * factor, y: self.y * factor }
    }
}

impl From<Direction> for Spot {
    fn from(direction: Direction) -> Spot {
        Spot { x: direction.right.into(), y: direction.down.into() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn around(centre: Spot, width: f32, height: f32) -> Area {
        Area { left: centre.x - width / 2.0, top: centre.y - height / 2.0, width, height }
    }

    /// Grown to hold a spot.
    pub fn including(self, spot: Spot) -> Area {
        let (left, top) = (self.left.min(spot.x), self.top.min(spot.y));
        Area { left, top, width: self.right().max(spot.x) - left, height: self.bottom().max(spot.y) - top }
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn centre(self) -> f32 {
        self.left + self.width / 2.0
    }
}
