use crate::fault::Result;
use crate::input::{Child, Slot};
use crate::search::Cost;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// A state that the callbacks hold, and the way by which it was reached.
#[derive(Clone)]
pub struct DefinedState(pub(super) Rc<Node>);

pub(super) struct Node {
    pub slot: Slot,
    pub h: Cost,
    pub is_goal: bool,
    pub g: Cost,
    pub depth: u32,
    /// Only if the search compares states.
    key: Option<String>,
}

impl DefinedState {
    #[inline]
    pub(super) fn new(
        slot: Slot,
        Child { cost, h, is_goal, .. }: Child,
        parent: Option<&Self>,
        needs_key: bool,
    ) -> Result<Self> {
        let key = needs_key.then(|| slot.slots.callbacks.key(slot.number)).transpose()?;
        let (g, depth) = parent.map_or((0, 0), |parent| (parent.0.g + cost, parent.0.depth + 1));
        Ok(Self(Rc::new(Node { slot, h, is_goal, g, depth, key })))
    }

    #[cfg(feature = "full")]
    pub fn text(&self) -> String {
        self.0.slot.slots.callbacks.text(self.0.slot.number)
    }
}

/// With no keys, a state is the same only as itself.
impl PartialEq for DefinedState {
    fn eq(&self, other: &Self) -> bool {
        self.0.key.is_some() && self.0.key == other.0.key || Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for DefinedState {}

impl Hash for DefinedState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.key.hash(hasher);
    }
}

/// The callbacks' side puts the state itself in place of this.
impl Serialize for DefinedState {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("", 1)?;
        fields.serialize_field("slot", &self.0.slot.number)?;
        fields.end()
    }
}

impl std::fmt::Debug for DefinedState {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.slot.number.fmt(formatter)
    }
}
