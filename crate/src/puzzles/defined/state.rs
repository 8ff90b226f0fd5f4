use crate::fault::Result;
use crate::input::{Reply, Slot};
use crate::search::Cost;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// A state that the callbacks hold, and the way by which it was reached.
#[derive(Clone)]
pub struct DefinedState {
    pub(super) slot: Slot,
    pub(super) h: Cost,
    pub(super) is_goal: bool,
    pub(super) g: Cost,
    pub(super) depth: u32,
    /// Only if the search compares states.
    key: Option<Rc<str>>,
}

impl DefinedState {
    #[cfg_attr(feature = "full", inline(always))]
    pub(super) fn new(
        slot: Slot,
        reply @ Reply { cost, h, .. }: Reply,
        parent: Option<&Self>,
        needs_key: bool,
    ) -> Result<Self> {
        let key = needs_key.then(|| slot.slots.callbacks.key(slot.number)).transpose()?;
        let (g, depth) = parent.map_or((0, 0), |parent| (parent.g + cost, parent.depth + 1));
        Ok(Self { slot, h, is_goal: reply.has(Reply::GOAL), g, depth, key: key.map(Rc::from) })
    }

    #[cfg(feature = "full")]
    pub fn text(&self) -> String {
        self.slot.slots.callbacks.text(self.slot.number)
    }
}

/// With no keys, a state is the same only as itself.
impl PartialEq for DefinedState {
    fn eq(&self, other: &Self) -> bool {
        self.key.is_some() && self.key == other.key || self.slot.number == other.slot.number
    }
}

impl Eq for DefinedState {}

impl Hash for DefinedState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.hash(hasher);
    }
}

/// The callbacks' side puts the state itself in place of this.
impl Serialize for DefinedState {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("", 1)?;
        fields.serialize_field("slot", &self.slot.number)?;
        fields.end()
    }
}

impl std::fmt::Debug for DefinedState {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.slot.number.fmt(formatter)
    }
}
