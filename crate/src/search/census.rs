//! Counts a small subtree for [`Problem::skip`](super::Problem::skip).
//!
//! Depth-first search spends most of its time on mispredicted branches: whether a child fits is a
//! coin toss. A subtree with no goal need only be counted, so order does not matter, and a queue
//! does it with no branch that depends on the puzzle. The queue's size is fixed.

use super::Skipped;
use std::cell::RefCell;

/// A node that fits the bound, packed small.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub board: u64,
    /// Whatever else the puzzle needs to find the children.
    pub extra: u32,
    /// A bit for each move whose child fits the bound and has yet to be counted.
    pub fitting: u32,
}

pub struct Child {
    pub entry: Entry,
    /// How many children it has in turn, fitting or not.
    pub children: u32,
    pub is_goal: bool,
}

const QUEUE: usize = 8192;

thread_local! {
    static ENTRIES: RefCell<Vec<Entry>> = RefCell::new(vec![Entry::default(); QUEUE]);
}

/// The low byte of `extra` holds an entry's depth below the root. Puzzles use the bits above.
pub const EXTRA_SHIFT: u32 = 8;

/// Counts the `children` of `root` that are left, and all below them. Gives up on a goal, on more
/// than `most` nodes and on a full queue. `child` must add 1 to the depth in `extra`.
#[inline(always)]
pub fn count(
    root: Entry,
    children: u32,
    most: u64,
    child: impl Fn(&Entry, u32) -> Child,
) -> Option<Skipped> {
    ENTRIES.with_borrow_mut(|queue| {
        let queue: &mut [Entry; QUEUE] = queue.first_chunk_mut()?;
        let most = most.min(u64::from(u32::MAX / 2)) as u32;
        let (mut nodes, mut last_extra) = (children, root.extra);
        let (mut head, mut tail) = (0, usize::from(root.fitting != 0));
        queue[0] = root;
        while head < tail {
            let parent = queue[head % QUEUE];
            let left = parent.fitting & (parent.fitting - 1);
            queue[head % QUEUE].fitting = left;
            head += usize::from(left == 0);

            let Child { entry, children, is_goal } =
                child(&parent, parent.fitting.trailing_zeros());
            if is_goal || tail == QUEUE || nodes > most {
                return None;
            }
            // Always written, but kept only if some child of it fits.
            queue[tail % QUEUE] = entry;
            tail += usize::from(entry.fitting != 0);
            nodes += children;
            last_extra = entry.extra;
        }
        let depth = if nodes == 0 { 0 } else { (last_extra & 0xff) + 1 };
        (nodes <= most).then_some(Skipped { nodes: nodes.into(), depth })
    })
}
