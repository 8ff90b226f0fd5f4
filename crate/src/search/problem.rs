//! What a search needs to know about a problem.

use super::{Children, Repeats};

#[tsify::declare]
pub type Cost = u32;

pub struct Edge<P: Problem> {
    pub via: P::Move,
    pub cost: Cost,
    pub to: P::State,
}

/// Whether the first of two answers of one cost wins over the second.
pub type TieBreak<Move> = fn(&[Move], &[Move]) -> bool;

/// A start, children, h and a goal test. Here are five towns and the roads between them:
///
/// ```
/// use ida_star::search::{Cost, Edge, Problem, Search};
///
/// const ROADS: [(char, char, Cost); 6] =
///     [('S', 'A', 1), ('S', 'B', 4), ('A', 'B', 2), ('A', 'C', 5), ('B', 'C', 2), ('C', 'G', 3)];
///
/// struct Towns;
///
/// impl Problem for Towns {
///     type State = char;
///     type Move = char;
///     type Children = std::vec::IntoIter<Edge<Self>>;
///
///     fn start(&self) -> char {
///         'S'
///     }
///
///     fn children(&self, town: &char, _last_move: Option<char>) -> Self::Children {
///         let roads = ROADS.into_iter().filter(|(from, ..)| from == town);
///         roads.map(|(_, to, cost)| Edge { via: to, cost, to }).collect::<Vec<_>>().into_iter()
///     }
///
///     fn h(&self, town: &char) -> Cost {
///         match town { 'S' => 6, 'A' => 6, 'B' => 4, 'C' => 3, _ => 0 }
///     }
///
///     fn is_goal(&self, town: &char) -> bool {
///         *town == 'G'
///     }
/// }
///
/// let Some(Ok(last)) = Search::new(Towns.into()).last() else { panic!("no steps") };
/// assert_eq!((last.round, last.g, last.path), (2, 8, vec!['A', 'B', 'C', 'G']));
/// ```
pub trait Problem: Sized {
    type State: Clone + PartialEq;
    type Move: Copy;
    /// Any iterator of edges that can be cloned.
    type Children: Children<Self>;

    fn start(&self) -> Self::State;

    /// In the order to try them. `last_move` led to `state`, so its undoing can be left out.
    fn children(&self, state: &Self::State, last_move: Option<Self::Move>) -> Self::Children;

    /// An estimate of the cost still to pay. If it is admissible, that is, never more than the
    /// true cost, the first answer is a cheapest one. IDA* does not need it to be consistent.
    fn h(&self, state: &Self::State) -> Cost;

    fn is_goal(&self, state: &Self::State) -> bool;

    fn repeats(&self) -> Repeats {
        Repeats::Allow
    }

    /// Where states have names, its place in their order. An open list may break ties by it.
    fn name_rank(&self, _state: &Self::State) -> u32 {
        0
    }

    /// With a tie-break, the round that finds an answer runs to its end and keeps the best.
    fn tie_break(&self) -> Option<TieBreak<Self::Move>> {
        None
    }
}

// Derived, this would ask for a cloneable problem.
impl<P: Problem> Clone for Edge<P> {
    fn clone(&self) -> Self {
        Self { to: self.to.clone(), ..*self }
    }
}
