//! Somebody's `start`, `children`, `h`, `isGoal` and `key`. Their states stay on their side, in
//! numbered slots that the core hands out and takes back.

use crate::fault::Result;
use crate::search::Cost;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// What the search needs to know of a child.
#[derive(Clone, Copy)]
pub struct Child {
    /// How many children were passed over to come to it.
    pub passed: u32,
    pub cost: Cost,
    pub h: Cost,
    pub is_goal: bool,
    /// Whether its list is endless, and so in order of f.
    pub is_ordered: bool,
}

/// Which child to take next, and from where.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub parent: u32,
    /// The slot of the parent's list, and whether that has yet to be opened.
    pub list: u32,
    pub is_new: bool,
    /// The first that may be taken, from 0.
    pub rank: u32,
    /// Up to `most` children of a list that ends are passed over if their cost and h come to this.
    pub floor: Cost,
    pub most: u32,
    /// False to take h as 0.
    pub is_informed: bool,
}

pub trait Callbacks {
    fn has_key(&self) -> bool;
    /// Whether the start's children are.
    fn is_endless(&self) -> bool;
    fn bytes_a_state(&self) -> usize;
    /// Puts the start into `slot`.
    fn start(&self, slot: u32) -> Result<Child>;
    /// Puts a child into `slot`. At the end of the list, gives only how many it passed over.
    fn next_child(&self, wanted: Wanted, slot: u32) -> Result<Result<Child, u32>>;
    fn key(&self, slot: u32) -> Result<String>;
    /// Of the move that led to the state.
    fn label(&self, slot: u32) -> String;
    #[cfg(feature = "full")]
    fn text(&self, slot: u32) -> String;
}

/// The callbacks of one spec, and which of their slots are free.
pub struct Slots {
    pub callbacks: Rc<dyn Callbacks>,
    free: RefCell<Vec<u32>>,
    count: Cell<u32>,
}

impl Slots {
    pub fn new(callbacks: Rc<dyn Callbacks>) -> Rc<Self> {
        Rc::new(Self { callbacks, free: RefCell::default(), count: Cell::new(0) })
    }

    #[inline]
    pub fn take(self: &Rc<Self>) -> Slot {
        let free = self.free.borrow_mut().pop();
        let number = free.unwrap_or_else(|| self.count.replace(self.count.get() + 1));
        Slot { number, slots: self.clone() }
    }
}

/// It is free again when this is dropped.
pub struct Slot {
    pub number: u32,
    pub slots: Rc<Slots>,
}

impl Drop for Slot {
    #[inline]
    fn drop(&mut self) {
        self.slots.free.borrow_mut().push(self.number);
    }
}
