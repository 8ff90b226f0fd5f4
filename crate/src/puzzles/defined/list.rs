//! A node's children, taken from the callbacks one at a time.

use super::{Defined, DefinedState};
use crate::fault::{Code, Fault, Result};
use crate::input::{Slot, Wanted};
use crate::search::{Children, Cost, Edge};

/// Moves that cost nothing can make a path of any length within one bound.
const MOST_MOVES: u32 = 1000;
/// In hundredths. With one more cost and an h it still fits in a [`Cost`].
const MOST_G: Cost = 2_000_000_000;

type Next = Result<Option<Edge<Defined>>>;

#[derive(Default)]
pub struct List {
    /// How many children have been taken or passed over.
    rank: u32,
    /// Only IDA* has one.
    room: Option<Cost>,
    has_ended: bool,
    /// Of the callbacks' own list.
    slot: Option<Slot>,
    /// What came after the children that were passed over. The search asks for it at once.
    next: Option<Next>,
}

/// A generator cannot be cloned, so a clone asks for the list again, and skips to its place.
impl Clone for List {
    fn clone(&self) -> Self {
        Self { slot: None, next: None, ..*self }
    }
}

impl List {
    pub(super) fn from_rank(rank: u32) -> Self {
        Self { rank, ..Self::default() }
    }

    #[inline]
    fn take(&mut self, problem: &Defined, parent: &DefinedState, floor: Cost, most: u32) -> Next {
        if self.has_ended {
            return Ok(None);
        }
        let (is_new, slot) = (self.slot.is_none(), problem.slots.take());
        let wanted = Wanted {
            parent: parent.0.slot.number,
            list: self.slot.get_or_insert_with(|| problem.slots.take()).number,
            is_new,
            rank: self.rank,
            floor,
            most,
            is_informed: problem.is_informed,
        };
        let child = match problem.slots.callbacks.next_child(wanted, slot.number)? {
            Ok(child) => child,
            Err(passed) => {
                (self.rank, self.has_ended) = (self.rank + passed, true);
                return Ok(None);
            }
        };
        match self.room {
            None if child.is_ordered && wanted.rank == 0 && problem.lists_all => {
                return Err(Code::EndlessChildren.quoting(&[]));
            }
            Some(room) => self.has_ended = child.is_ordered && child.cost + child.h > room,
            None => {}
        }
        if parent.0.g > MOST_G || self.room.is_some() && parent.0.depth == MOST_MOVES {
            return Err(Code::PathTooLong.quoting(&[&MOST_MOVES, &(MOST_G / 100)]));
        }
        let to = DefinedState::new(slot, child, Some(parent), problem.needs_keys)?;
        self.rank += child.passed + 1;
        Ok(Some(Edge { via: self.rank - 1, cost: child.cost, to }))
    }

    /// Most nodes are cut off, and this spares them the way from the callbacks to the core.
    #[inline]
    pub(super) fn pass(
        &mut self,
        problem: &Defined,
        parent: &DefinedState,
        floor: Cost,
        most: u32,
    ) -> u32 {
        let rank = self.rank;
        let next = self.take(problem, parent, floor, most);
        let passed = self.rank - rank - u32::from(matches!(next, Ok(Some(_))));
        self.next = Some(next);
        passed
    }
}

impl Children<Defined> for List {
    type Failure = Box<Fault>;

    #[inline]
    fn open(&mut self, _: &Defined, _: &DefinedState, room: Cost, _: Option<&[u32]>) -> Result<()> {
        self.room = Some(room);
        Ok(())
    }

    #[inline]
    fn next_child(&mut self, problem: &Defined, parent: &DefinedState) -> Next {
        self.next.take().unwrap_or_else(|| self.take(problem, parent, 0, 0))
    }
}
