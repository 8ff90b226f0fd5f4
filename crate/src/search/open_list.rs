//! The open list: a queue for each key. Puzzles have few different keys and many nodes with each,
//! so this is quicker than a heap, which would sort those too.

use super::lists::{NEVER, NodeId};

/// The least keys come and go all the time, so this many empty queues stay ready for them.
const SPARE_QUEUES: usize = 64;

#[derive(Clone, Copy)]
struct Queue {
    key: u64,
    /// [`NEVER`] if it is empty.
    first: NodeId,
    last: NodeId,
}

/// Where a node goes among those with its key.
pub(super) enum Entry {
    Back,
    Front,
    /// Right behind the node that came before it.
    Next,
}

pub(super) struct OpenList {
    /// The least key last.
    queues: Vec<Queue>,
    /// Those from here on are empty.
    end: usize,
    /// By a hash of the key, where its queue was last seen.
    places: [u32; 256],
    /// By node, the one behind it in its queue.
    behind: Vec<NodeId>,
}

impl OpenList {
    pub fn new() -> Self {
        Self { queues: Vec::new(), end: 0, places: [0; 256], behind: Vec::new() }
    }

    pub fn reserve(&mut self, more: usize) {
        self.behind.reserve_exact(more);
    }

    /// Adds the next node. They are numbered in the order in which they come.
    #[cfg_attr(feature = "full", inline(always))]
    pub fn push(&mut self, key: u64, entry: Entry) {
        let hash = usize::from(((key >> 32) * 67 + (key & 0xffff)) as u8);
        let mut place = self.places[hash] as usize;
        if self.queues.get(place).is_none_or(|queue| queue.key != key) {
            place = self.find_or_add(key);
            self.places[hash] = place as u32;
        }
        self.end = self.end.max(place + 1);
        let (queue, node) = (&mut self.queues[place], self.behind.len() as NodeId);
        let link = match entry {
            Entry::Back => None,
            Entry::Front => Some(&mut queue.first),
            Entry::Next => self.behind.last_mut(),
        };
        if let Some(link) = link {
            let behind = std::mem::replace(link, node);
            return self.behind.push(behind);
        }
        // With no branch: an empty queue's last node has been taken, so nobody looks behind it.
        if let Some(link) = self.behind.get_mut(queue.last as usize) {
            *link = node;
        }
        (queue.first, queue.last) = (queue.first.min(node), node);
        self.behind.push(NEVER);
    }

    #[cold]
    fn find_or_add(&mut self, key: u64) -> usize {
        self.queues.truncate(self.end + SPARE_QUEUES);
        let place = self.queues.partition_point(|queue| queue.key > key);
        if self.queues.get(place).is_none_or(|queue| queue.key != key) {
            self.queues.insert(place, Queue { key, first: NEVER, last: NEVER });
            self.end += usize::from(place < self.end);
        }
        place
    }

    #[inline]
    pub fn pop(&mut self) -> Option<NodeId> {
        loop {
            let queue = self.queues.get_mut(self.end.wrapping_sub(1))?;
            if let Some(&next) = self.behind.get(queue.first as usize) {
                return Some(std::mem::replace(&mut queue.first, next));
            }
            self.end -= 1;
        }
    }
}
