//! The open list: a queue for each key. Puzzles have few different keys and many nodes with each,
//! so this is quicker than a heap, which would sort those too.

use super::lists::{NEVER, NodeId};

#[derive(Clone, Copy)]
struct Queue {
    key: u64,
    first: NodeId,
    last: NodeId,
}

#[derive(Default)]
pub(super) struct OpenList {
    /// The least key last. None is empty.
    queues: Vec<Queue>,
    /// By node, the one behind it in its queue.
    behind: Vec<NodeId>,
}

impl OpenList {
    pub fn reserve(&mut self, more: usize) {
        self.behind.reserve_exact(more);
    }

    /// Adds the next node. They are numbered in the order in which they come.
    #[inline]
    pub fn push(&mut self, key: u64, goes_first: bool) {
        let node = self.behind.len() as NodeId;
        self.behind.push(NEVER);
        let place = self.queues.partition_point(|queue| queue.key > key);
        match self.queues.get_mut(place).filter(|queue| queue.key == key) {
            None => self.queues.insert(place, Queue { key, first: node, last: node }),
            Some(queue) if goes_first => {
                self.behind[node as usize] = std::mem::replace(&mut queue.first, node);
            }
            Some(queue) => self.behind[std::mem::replace(&mut queue.last, node) as usize] = node,
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<NodeId> {
        let queue = self.queues.last_mut()?;
        let node = queue.first;
        queue.first = self.behind[node as usize];
        if queue.first == NEVER {
            self.queues.pop();
        }
        Some(node)
    }
}
