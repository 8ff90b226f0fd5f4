//! Somebody's `start`, `children`, `h`, `isGoal` and `key`. Their states stay on their side, in
//! numbered slots that the core hands out and takes back.

use crate::fault::{Fault, Result};
use crate::search::Cost;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// What came of asking for a state.
#[derive(Clone, Copy)]
pub struct Reply {
    /// How many children were passed over to come to it.
    pub passed: u32,
    pub cost: Cost,
    pub h: Cost,
    /// With none, the list has ended.
    pub flags: u32,
}

impl Reply {
    pub const STATE: u32 = 1;
    pub const GOAL: u32 = 2;
    /// Its list is endless, and so in order of f.
    pub const ORDERED: u32 = 4;
    /// See [`Callbacks::fault`].
    pub const FAILED: u32 = 8;

    #[inline]
    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

/// Which child to take next, and from where.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub parent: u32,
    /// The first that may be taken, from 0.
    pub rank: u32,
    /// Up to `most` children of a list that ends are passed over if their cost and h come to this.
    pub floor: Cost,
    pub most: u32,
    /// False to take h as 0.
    pub is_informed: bool,
}

/// The children of a layer, none of which is a goal.
pub struct Layer {
    pub generated: u32,
    pub kept: u32,
    /// The least by which one that was kept is under its floor.
    pub margin: Cost,
}

pub trait Callbacks {
    fn has_key(&self) -> bool;
    /// Whether the start's children are.
    fn is_endless(&self) -> bool;
    fn bytes_a_state(&self) -> usize;
    /// Puts the start into `slot`.
    fn start(&self, slot: u32) -> Reply;
    /// Puts a child into `slot`.
    fn next_child(&self, wanted: Wanted, slot: u32) -> Reply;
    /// Makes the state in `slot` a layer of its own. False if it is to be watched node by node.
    fn begin_layers(&self, slot: u32, floor: Cost) -> bool;
    /// Expands each state of the layer, unless that makes more than `most` children. Those whose
    /// cost and h are under their parent's floor become the next layer.
    fn next_layer(&self, is_informed: bool, most: u32) -> Option<Layer>;
    /// Why the last call failed.
    fn fault(&self) -> Box<Fault>;
    /// What comes next is a replay, which should be held against the first run.
    fn watch_closely(&self);
    fn key(&self, slot: u32) -> Result<String>;
    /// Of the move that led to the state.
    fn label(&self, slot: u32) -> String;
    #[cfg(feature = "full")]
    fn text(&self, slot: u32) -> String;
}

/// The callbacks of one spec, and which of their slots are in use.
pub struct Slots {
    pub callbacks: Box<dyn Callbacks>,
    /// For a slot in use, how many hold it. For a free one, the next that is free.
    counts: RefCell<Vec<u32>>,
    first_free: Cell<u32>,
}

impl Slots {
    pub fn new(callbacks: Box<dyn Callbacks>) -> Rc<Self> {
        Rc::new(Self { callbacks, counts: RefCell::default(), first_free: Cell::new(0) })
    }

    /// The number of the slot that will be taken next.
    #[inline]
    pub fn next(&self) -> u32 {
        self.first_free.get()
    }

    #[inline]
    pub fn take(self: &Rc<Self>) -> Slot {
        let (number, counts) = (self.next(), &mut *self.counts.borrow_mut());
        if number as usize == counts.len() {
            counts.push(number + 1);
        }
        self.first_free.set(std::mem::replace(&mut counts[number as usize], 1));
        Slot { number, slots: self.clone() }
    }
}

/// It is free again when the last clone of this is dropped.
pub struct Slot {
    pub number: u32,
    pub slots: Rc<Slots>,
}

impl Clone for Slot {
    fn clone(&self) -> Self {
        self.slots.counts.borrow_mut()[self.number as usize] += 1;
        Self { number: self.number, slots: self.slots.clone() }
    }
}

impl Drop for Slot {
    #[inline]
    fn drop(&mut self) {
        let count = &mut self.slots.counts.borrow_mut()[self.number as usize];
        *count = if *count == 1 { self.slots.first_free.replace(self.number) } else { *count - 1 };
    }
}
