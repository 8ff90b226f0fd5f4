//! A graph's true distances, and how its h measures up to them.

use super::Graph;
use super::network::{NodeId, Road};
use crate::search::Cost;

impl Graph {
    /// From each node to its nearest goal, by Bellman and Ford.
    pub(super) fn true_distances(&self) -> Vec<Option<Cost>> {
        let mut distances: Vec<_> =
            self.is_goal.iter().map(|is_goal| is_goal.then_some(0)).collect();
        let mut is_falling = true;
        while std::mem::take(&mut is_falling) {
            for (node, exits) in self.exits.iter().enumerate().rev() {
                for &(to, cost) in exits {
                    if let Some(rest) = distances[to]
                        && distances[node].is_none_or(|known| cost + rest < known)
                    {
                        (distances[node], is_falling) = (Some(cost + rest), true);
                    }
                }
            }
        }
        distances
    }

    pub(super) fn overestimates(&self, node: NodeId) -> bool {
        self.distances[node].is_some_and(|distance| self.h[node] > distance)
    }

    /// The way along a road on which h falls by more than its cost.
    pub(super) fn inconsistency(&self, road: &Road) -> Option<[NodeId; 2]> {
        let falls = |[from, to]: [NodeId; 2]| self.h[from] > self.price(road.cost) + self.h[to];
        let (there, back) = ([road.from, road.to], [road.to, road.from]);
        falls(there).then_some(there).or((road.both_ways && falls(back)).then_some(back))
    }
}
