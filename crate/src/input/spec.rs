//! A puzzle's input and options, all as text: attributes, flags and links are text anyway.

use super::{OwnH, PuzzleOption, Slots, Weight, joined, narrow};
use crate::fault::{Code, Result};
use serde::Serialize;
use std::ops::RangeInclusive;
use std::rc::Rc;
use tsify::Tsify;

/// An option that has a meaning for this spec, and its value. The options menu is drawn from these.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct OptionValue {
    pub name: &'static str,
    /// As given, or else the default.
    pub value: String,
    /// Empty for free text.
    pub choices: Vec<&'static str>,
}

#[derive(Clone)]
pub struct SpecReader<'a> {
    /// Whether the algorithm is IDA*.
    pub deepens: bool,
    /// Of a problem that somebody has defined.
    pub slots: Option<Rc<Slots>>,
    /// Until the puzzle asks for it.
    pub own_h: Option<OwnH>,
    input: &'a str,
    /// Options that no one has asked for yet.
    given: Vec<(&'a str, &'a str)>,
    in_force: Vec<OptionValue>,
}

impl<'a> SpecReader<'a> {
    pub fn new(input: &'a str, options: &[(&'a str, &'a str)]) -> Self {
        let trimmed = options.iter().map(|&(name, value)| (name, value.trim_ascii()));
        let given = trimmed.filter(|(_, value)| !value.is_empty()).collect();
        Self { deepens: true, slots: None, own_h: None, input, given, in_force: Vec::new() }
    }

    pub fn input<T>(&self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        read(self.input).map_err(|fault| fault.in_field("input"))
    }

    /// A choice comes back as it was declared, whatever its case.
    fn take(&mut self, option: &PuzzleOption) -> &'a str {
        let (name, choices) = (option.name, option.choices());
        let found = self.given.iter().position(|&(given, _)| given == name);
        let typed = found.map_or(option.default, |at| self.given.remove(at).1);
        let value = *choices.iter().find(|it| it.eq_ignore_ascii_case(typed)).unwrap_or(&typed);
        self.in_force.push(OptionValue { name, value: value.into(), choices: choices.into() });
        value
    }

    pub fn text<T>(
        &mut self,
        option: &PuzzleOption,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        read(self.take(option)).map_err(|fault| fault.in_field(option.name))
    }

    /// The place of the chosen value among the option's choices.
    pub fn choice(&mut self, option: &PuzzleOption) -> Result<usize> {
        let choices = option.choices();
        self.text(option, |value| {
            let fault = || Code::BadChoice.quoting(&[&option.name, &value, &joined(choices, ", ")]);
            choices.iter().position(|&choice| choice == value).ok_or_else(fault)
        })
    }

    /// The same, where a function may stand for h. All else then goes as for the default.
    pub fn heuristic(&mut self, option: &PuzzleOption) -> Result<(usize, Option<OwnH>)> {
        let (choice, own) = (self.choice(option)?, self.own_h.take());
        if let Some(in_force) = self.in_force.last_mut().filter(|_| own.is_some()) {
            in_force.value = "own".into();
            in_force.choices.push("own");
        }
        Ok((choice, own))
    }

    /// An option of one algorithm may stay in the spec of another. It is checked, but not in force.
    pub fn choice_if(&mut self, applies: bool, option: &PuzzleOption) -> Result<Option<usize>> {
        let choice = self.choice(option)?;
        self.in_force.truncate(self.in_force.len() - usize::from(!applies));
        Ok(applies.then_some(choice))
    }

    /// A reader of the same spec with another choice.
    pub fn with_choice(&self, option: &PuzzleOption, choice: usize) -> Self {
        let mut other = self.clone();
        other.given.retain(|given| given.0 != option.name);
        other.given.push((option.name, option.choices()[choice]));
        other
    }

    /// Counts as read whatever such a reader has read.
    pub fn absorb(&mut self, other: Self) {
        self.given.retain(|given| other.given.contains(given));
        for option in other.in_force {
            if self.in_force.iter().all(|known| known.name != option.name) {
                self.in_force.push(option);
            }
        }
    }

    pub fn flag(&mut self, option: &PuzzleOption) -> Result<bool> {
        Ok(self.choice(option)? == 0)
    }

    pub fn number(&mut self, option: &PuzzleOption, range: RangeInclusive<u32>) -> Result<u32> {
        self.text(option, |value| {
            let number = hundredths(value).filter(|n| n % 100 == 0).map(|n| n / 100);
            let fault =
                || Code::OutOfRange.quoting(&[&option.name, &value, range.start(), range.end()]);
            number.filter(|n| range.contains(n)).ok_or_else(fault)
        })
    }

    pub fn weight(&mut self) -> Result<Weight> {
        self.text(&PuzzleOption::WEIGHT, |value| {
            let weight = hundredths(value).filter(|n| (100..=1000).contains(n)).map(Weight);
            weight.ok_or_else(|| Code::BadWeight.quoting(&[&value]))
        })
    }

    /// Refuses an option that the puzzle never asked for, unless it would change nothing.
    pub fn finish(self) -> Result<Vec<OptionValue>> {
        if self.own_h.is_some() {
            return Err(Code::NoOwnH.quoting(&[]).in_field("heuristic"));
        }
        let (weight, skip_undo) = (PuzzleOption::WEIGHT, PuzzleOption::SKIP_UNDO);
        let harmless = [(weight.name, weight.default), (skip_undo.name, skip_undo.default)];
        match self.given.iter().find(|option| !harmless.contains(option)) {
            Some((name, _)) => {
                let known: Vec<_> = self.in_force.iter().map(|option| option.name).collect();
                Err(Code::NeedlessOption.quoting(&[name, &joined(&known, ", ")]).in_field(name))
            }
            None => Ok(self.in_force),
        }
    }
}

/// A decimal with a point or a comma and at most two places that matter.
pub fn hundredths(text: &str) -> Option<u32> {
    let (mut value, mut place_value) = (0u32, None);
    for c in text.chars().map(narrow) {
        match (c.to_digit(10), place_value) {
            (Some(digit), None) => value = value.checked_mul(10)?.checked_add(digit * 100)?,
            (Some(digit), Some(worth)) if worth > 0 || digit == 0 => {
                (value, place_value) = (value.checked_add(digit * worth)?, Some(worth / 10));
            }
            (None, None) if c == '.' || c == ',' => place_value = Some(10),
            _ => return None,
        }
    }
    Some(value)
}
