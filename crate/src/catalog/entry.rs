//! One puzzle of the catalog, and how a spec of it is read with its algorithm and heuristics.

use super::{AnyBackdrop, AnyPuzzle, AnyState, Method, erase};
use crate::fault::{Code, Result};
use crate::input::{PuzzleOption, SpecReader, strategy_options};
use crate::puzzles::Puzzle;
use std::rc::Rc;

pub struct Entry {
    pub name: &'static str,
    /// The name of the type of its states.
    pub state: &'static str,
    own_options: &'static [PuzzleOption],
    has_names: bool,
    endless_children: bool,
    read_own: fn(&mut SpecReader, Method) -> Result<Rc<dyn AnyPuzzle>>,
}

impl Entry {
    pub(super) const fn of<P>(name: &'static str, state: &'static str) -> Self
    where
        P: Puzzle<Plain: Into<AnyState>, Backdrop: Into<AnyBackdrop>>,
    {
        Self {
            name,
            state,
            own_options: P::OPTIONS,
            has_names: P::HAS_NAMES,
            endless_children: P::ENDLESS_CHILDREN,
            read_own: |spec, method| Ok(erase(P::read(spec)?, method)),
        }
    }

    /// Endless children leave no choice of h.
    pub(super) fn with_endless(self, endless_children: bool) -> Self {
        let own_options = if endless_children { &[] } else { self.own_options };
        Self { endless_children, own_options, ..self }
    }

    /// Those that can be used, in the order that links write them.
    pub fn options(&self) -> Vec<PuzzleOption> {
        let shared = strategy_options(self.has_names);
        [self.own_options, if self.endless_children { &[] } else { &shared }].concat()
    }

    pub(super) fn read(&self, spec: &mut SpecReader) -> Result<Rc<dyn AnyPuzzle>> {
        let mut method = Method { strategy: spec.strategy(self.has_names)?, versus: None };
        if self.endless_children && !spec.deepens {
            return Err(Code::EndlessChildren.quoting(&[]).in_field("algorithm"));
        }
        let mut options = self.own_options.iter().skip_while(|option| option.name != "heuristic");
        // A function has no place in the order from weak to strong.
        let pair = options.next().zip(options.next()).filter(|_| spec.own_h.is_none());
        let Some((heuristic, versus)) = pair else {
            return (self.read_own)(spec, method);
        };
        let second = spec.choice_if(spec.deepens, versus)?.and_then(|place| place.checked_sub(1));
        let own = spec.clone().choice(heuristic)?;
        let Some(second) = second.filter(|&second| second != own) else {
            return (self.read_own)(spec, method);
        };

        // The weaker one's tree holds the other's, so that is the one to search.
        let places = [own.min(second), own.max(second)];
        let [mut weaker, mut stronger] = places.map(|place| spec.with_choice(heuristic, place));
        let names = places.map(|place| heuristic.choices()[place]);
        method.versus = Some((names, (self.read_own)(&mut stronger, method.clone())?));
        let puzzle = (self.read_own)(&mut weaker, method)?;
        spec.choice(heuristic)?;
        spec.absorb(stronger);
        spec.absorb(weaker);
        Ok(puzzle)
    }
}
