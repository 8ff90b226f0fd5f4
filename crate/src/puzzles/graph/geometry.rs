//! Points, curves and boxes, in the units of a drawing. y goes down.

use serde::{Serialize, Serializer};
use std::ops::{Add, Mul, Sub};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, Tsify)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    /// A quarter turn.
    pub fn across(self) -> Self {
        Self(-self.1, self.0)
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// Turned by the angle of a unit vector.
    pub fn turned(self, by: Self) -> Self {
        self * by.0 + self.across() * by.1
    }

    /// Unit vectors round the clock, 30° apart, from `self` on.
    pub fn compass(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |way| Some(way.turned(Self(0.866_025_403_784, 0.5))))
            .take(12)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// Whole numbers are exact enough, and spare the script the code that prints floats.
impl Serialize for Point {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        [self.0, self.1].map(|value| (value + 0.5).floor() as i32).serialize(to)
    }
}

/// The point at `t`, from 0 to 1, of a cubic Bézier curve.
pub fn along([a, b, c, d]: [Point; 4], t: f64) -> Point {
    let s = 1.0 - t;
    a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
}

#[derive(Clone, Copy, Default)]
pub struct Area {
    pub centre: Point,
    pub half: Point,
}

impl Area {
    pub fn overlaps(self, other: Self) -> bool {
        let (apart, reach) = (self.centre - other.centre, self.half + other.half);
        apart.0.abs() < reach.0 && apart.1.abs() < reach.1
    }

    /// The least that holds them all.
    pub fn around(areas: &mut dyn Iterator<Item = Self>) -> Self {
        let (mut low, mut high) = (Point(f64::MAX, f64::MAX), Point(f64::MIN, f64::MIN));
        for Self { centre, half } in areas {
            low = Point(low.0.min(centre.0 - half.0), low.1.min(centre.1 - half.1));
            high = Point(high.0.max(centre.0 + half.0), high.1.max(centre.1 + half.1));
        }
        Self { centre: (low + high) * 0.5, half: (high - low) * 0.5 }
    }

    pub fn square(centre: Point, radius: f64) -> Self {
        Self { centre, half: Point(radius, radius) }
    }
}
