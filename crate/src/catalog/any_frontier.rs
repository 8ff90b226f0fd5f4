//! A search over an open list, whatever its puzzle.

use super::{AnyMove, AnyState, Stop};
use crate::fault::Result;
use crate::puzzles::Puzzle;
use crate::search::{Cost, Frontier, Lists, NodeId};

/// About as long as a stride of IDA* takes.
const STRIDE: usize = 512;

/// A [`Frontier`], which documents most of these.
pub trait AnyFrontier {
    fn take_a_stride(&mut self) -> Result<bool>;
    fn lists(&self) -> &Lists;
    fn via(&self, node: NodeId) -> Option<AnyMove>;
    fn stop(&self, node: NodeId) -> Stop;
    fn children(&self, node: NodeId) -> Vec<(Cost, NodeId)>;
}

impl<P: Puzzle<Plain: Into<AnyState>>> AnyFrontier for Frontier<P> {
    fn take_a_stride(&mut self) -> Result<bool> {
        for _ in 0..STRIDE {
            if !self.step().map_err(Into::into)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn lists(&self) -> &Lists {
        &self.lists
    }

    fn via(&self, node: NodeId) -> Option<AnyMove> {
        self.via(node).map(Into::into)
    }

    fn stop(&self, node: NodeId) -> Stop {
        Stop::new(self.problem(), self.state(node), self.via(node), self.lists.way(node).g)
    }

    fn children(&self, node: NodeId) -> Vec<(Cost, NodeId)> {
        self.children(node).collect()
    }
}
