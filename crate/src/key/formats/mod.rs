//! One writer a format. Each sees to it that names stay text.

mod csv;
mod html;
mod latex;
mod markdown;
mod sheet;
mod svg;

use super::KeyWords;
use super::document::Block;
use crate::puzzles::graph::Point;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum KeyFormat {
    Html,
    Svg,
    Markdown,
    Latex,
    Csv,
}

pub trait Writer {
    fn write(&mut self, block: Block);
    fn finish(&mut self, words: &KeyWords) -> String;
}

/// A little more than A4 or Letter holds, since a tree may shrink a little.
const PAGE: Point = Point(780.0, 900.0);

impl KeyFormat {
    pub(super) fn writer(self) -> Box<dyn Writer> {
        match self {
            Self::Html => Box::<html::Html>::default(),
            Self::Svg => Box::<sheet::Sheet>::default(),
            Self::Markdown => Box::<markdown::Markdown>::default(),
            Self::Latex => Box::<latex::Latex>::default(),
            Self::Csv => Box::<csv::Csv>::default(),
        }
    }

    /// The room for one piece of a tree. `None` if it has no trees.
    pub(super) fn page(self) -> Option<Point> {
        match self {
            Self::Html | Self::Latex => Some(PAGE),
            Self::Svg => Some(Point(2.0 * PAGE.0, f64::MAX)),
            Self::Markdown => Some(Point(f64::MAX, f64::MAX)),
            Self::Csv => None,
        }
    }
}
