//! Puts each label where it covers nothing else.

use super::geometry::{Area, Point, along};

/// What it costs a label to lie over a node or another label, and over an edge.
const COVERING: usize = 1000;
const CROSSING: usize = 24;
/// An edge is looked for at this many points.
const SAMPLES: u8 = 14;

pub struct Label {
    pub area: Area,
    /// Where its centre may go, the best first.
    pub spots: Vec<Point>,
    /// The edge that it belongs on.
    pub on: Option<usize>,
}

/// Beside a node, on any side.
pub fn spots_around(node: Point, radius: f64, half: Point) -> Vec<Point> {
    let spot = |way: Point| {
        let to_its_border = (half.0 / way.0.abs()).min(half.1 / way.1.abs());
        node + way * (to_its_border + radius / way.0.abs().max(way.1.abs()) + 1.0)
    };
    let between = Point(0.258_819, -0.965_926);
    Point(0.0, -1.0).compass().chain(between.compass()).map(spot).collect()
}

pub fn spots_along(curve: [Point; 4]) -> Vec<Point> {
    [0.5, 0.41, 0.59, 0.32, 0.68, 0.24, 0.76].iter().map(|&t| along(curve, t)).collect()
}

/// On either side of an edge, and clear of it.
pub fn spots_beside(curve: [Point; 4], half: Point) -> Vec<Point> {
    let across = (along(curve, 0.6) - along(curve, 0.4)).unit().across();
    let aside = across * (across.0.abs() * half.0 + across.1.abs() * half.1 + 4.0);
    spots_along(curve).iter().flat_map(|&on| [on + aside, on - aside]).collect()
}

/// False if some label is left over a node or another label.
pub fn place(labels: &mut [Label], nodes: &[Area], curves: &[[Point; 4]]) -> bool {
    let samples =
        |&curve| (0..=SAMPLES).map(move |i| along(curve, f64::from(i) / f64::from(SAMPLES)));
    let edges: Vec<Vec<_>> = curves.iter().map(|curve| samples(curve).collect()).collect();
    let around =
        |points: &Vec<Point>| Area::around(&mut points.iter().map(|&at| Area::square(at, 2.0)));
    let reaches: Vec<_> = edges.iter().map(around).collect();
    let mut is_clear = true;
    // A label that moves may make room for one before it.
    for _ in 0..3 {
        let mut has_moved = false;
        is_clear = true;
        for i in 0..labels.len() {
            let (label, mut least, mut best) = (&labels[i], usize::MAX, labels[i].area);
            for (nth, &centre) in label.spots.iter().enumerate() {
                let (area, mut cost) = (Area { centre, ..label.area }, nth);
                for (j, other) in labels.iter().map(|it| &it.area).chain(nodes).enumerate() {
                    cost += COVERING * usize::from(j != i && area.overlaps(*other));
                }
                for (j, edge) in edges.iter().enumerate() {
                    let is_crossed =
                        || edge.iter().any(|&point| area.overlaps(Area::square(point, 2.0)));
                    cost += CROSSING
                        * usize::from(
                            label.on != Some(j) && area.overlaps(reaches[j]) && is_crossed(),
                        );
                }
                if cost < least {
                    (least, best) = (cost, area);
                }
                if least < CROSSING {
                    break;
                }
            }
            has_moved |= (best.centre - label.area.centre).length() > 0.0;
            labels[i].area = best;
            is_clear &= least < COVERING;
        }
        if !has_moved {
            break;
        }
    }
    is_clear
}
