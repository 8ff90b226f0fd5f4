//! Where a graph's nodes go. Fjädra's springs hold each pair of nodes as far apart as there are
//! edges between them. All chance is seeded, so a graph looks the same every time.

use super::geometry::{Area, Point};
use super::network::{Network, NodeId, Road};
use fjadra::{Link, Node, SimulationBuilder};

/// The length of an edge.
pub const EDGE: f64 = 105.0;
/// The width over the height of the panel that a drawing usually gets.
const ASPECT: f64 = 1.6;
/// A large graph gets about this many springs, and a small one as many tries as that would pay for.
const SPRINGS: usize = 4000;
const MOST_TRIES: usize = 12;

/// For each pair of nodes the fewest edges between them, or 0 if there is no way.
fn hops(network: &Network) -> Vec<Vec<u8>> {
    let count = network.names.len();
    let mut neighbours = vec![Vec::new(); count];
    for road in &network.roads {
        neighbours[road.from].push(road.to);
        neighbours[road.to].push(road.from);
    }
    let from = |source: NodeId| {
        let (mut hops, mut queue, mut next) = (vec![0; count], vec![source], 0);
        while let Some(&node) = queue.get(next).filter(|_| queue.len() < count) {
            for &neighbour in &neighbours[node] {
                if hops[neighbour] == 0 && neighbour != source {
                    hops[neighbour] = hops[node] + 1;
                    queue.push(neighbour);
                }
            }
            next += 1;
        }
        hops
    };
    (0..count).map(from).collect()
}

fn settle(hops: &[Vec<u8>], pinned: &[Option<Point>], random: &mut fastrand::Rng) -> Vec<Point> {
    let count = hops.len();
    let apart = 1 + hops.iter().flatten().max().unwrap_or(&0) / 2;
    let mut springs = Vec::new();
    for (a, row) in hops.iter().enumerate() {
        for (b, &hops) in row[..a].iter().enumerate() {
            let hops = if hops == 0 { apart.max(2) } else { hops };
            if random.usize(..count * count * usize::from(hops.min(6))) < 6 * SPRINGS {
                springs.push((a, b, f64::from(hops), 0.85 + 0.3 * random.f64()));
            }
        }
    }
    random.shuffle(&mut springs);

    let mut points: Vec<_> = (0..count).map(|_| Point(random.f64(), random.f64()) * EDGE).collect();
    // First all springs pull alike, which unfolds the graph. Then the short ones count most.
    for is_unfolding in [true, false] {
        let nodes = points.iter().zip(pinned).map(|(&Point(x, y), pin)| match *pin {
            Some(Point(x, y)) => Node::default().fixed_position(x, y),
            None => Node::default().position(x, y),
        });
        let (lengths, strengths) = (springs.clone(), springs.clone());
        let link = Link::new(springs.iter().map(|spring| (spring.0, spring.1)))
            .distance(move |_: &_, i: usize| {
                EDGE * lengths[i].2 * if is_unfolding { lengths[i].3 } else { 1.0 }
            })
            .strength(
                move |_: &_, i: usize| {
                    if is_unfolding { 1.0 } else { 1.0 / (strengths[i].2 * strengths[i].2) }
                },
            );
        let cooling = SimulationBuilder::new().with_velocity_decay(0.0).with_alpha_decay(0.13);
        let mut simulation = cooling.build(nodes).add_force("", link);
        simulation.tick(20);
        points = simulation.positions().map(|[x, y]| Point(x, y)).collect();
    }
    points
}

/// Edges that cross, and worse, nodes that lie on an edge or on each other.
fn tangles(roads: &[Road], points: &[Point]) -> usize {
    let mut tangles = 0;
    for (i, road) in roads.iter().enumerate() {
        let (from, line) = (points[road.from], points[road.to] - points[road.from]);
        let side =
            |origin: Point, line: Point, node: NodeId| line.across().dot(points[node] - origin);
        let crosses = |other: &&Road| {
            let (origin, its_line) = (points[other.from], points[other.to] - points[other.from]);
            side(from, line, other.from) * side(from, line, other.to) < -1.0
                && side(origin, its_line, road.from) * side(origin, its_line, road.to) < -1.0
        };
        let is_on_it = |&(node, &point): &(NodeId, &Point)| {
            let t = (line.dot(point - from) / line.dot(line)).clamp(0.0, 1.0);
            node != road.from && node != road.to && (from + line * t - point).length() < EDGE / 3.5
        };
        tangles += roads[..i].iter().filter(crosses).count();
        tangles += 3 * points.iter().enumerate().filter(is_on_it).count();
    }
    tangles
}

/// Turns it to fill the panel, with the way from the start to the goal running to the right.
fn face_the_reader(points: &mut [Point], start: NodeId, goal: NodeId) {
    let half = |points: &[Point], turn: Point| {
        Area::around(&mut points.iter().map(|point| Area::square(point.turned(turn), 30.0))).half
    };
    let way = (points[goal] - points[start] + Point(1e-3, 0.0)).unit();
    let (mut least, mut best) = (f64::MAX, way);
    for turn in Point(way.0, -way.1).compass() {
        let Point(width, height) = half(points, turn);
        let size = width.max(height * ASPECT) * (1.0 - 0.12 * way.turned(turn).0);
        if size < least {
            (least, best) = (size, turn);
        }
    }
    let Point(width, height) = half(points, best);
    // The names that come first go on top, as they are read.
    let [first, second] = [1, 2].map(|nth| points[nth % points.len()].turned(best).1);
    let flip = if first > second { -1.0 } else { 1.0 };
    let too_wide = (width / height / ASPECT).clamp(0.7, 1.35);
    for point in points {
        let Point(x, y) = point.turned(best);
        *point = Point(x / too_wide.min(1.0), y * too_wide.max(1.0) * flip);
    }
}

pub fn lay_out(
    network: &Network,
    pinned: &[Option<Point>],
    start: NodeId,
    goal: NodeId,
) -> Vec<Point> {
    if let Some(all) = pinned.iter().copied().collect() {
        return all;
    }
    let (hops, mut random) = (hops(network), fastrand::Rng::with_seed(1));
    let size = hops.len().max(network.roads.len() / 2);
    let mut points = settle(&hops, pinned, &mut random);
    for _ in 1..(2 * SPRINGS / (size * size)).min(MOST_TRIES) {
        let least = tangles(&network.roads, &points);
        if least == 0 {
            break;
        }
        let other = settle(&hops, pinned, &mut random);
        if tangles(&network.roads, &other) < least {
            points = other;
        }
    }
    if pinned.iter().all(Option::is_none) {
        face_the_reader(&mut points, start, goal);
    }
    points
}
