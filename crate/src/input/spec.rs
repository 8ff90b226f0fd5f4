//! A puzzle's input and options, all as text: attributes, flags and links are text anyway.

use super::{joined, narrow};
use crate::fault::{Code, Result};
use crate::search::Weight;
use serde::Serialize;
use std::ops::RangeInclusive;
use tsify::Tsify;

/// An option that has a meaning for this instance. The options panel is drawn from these.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Setting {
    pub name: &'static str,
    /// As given, or else the default.
    pub value: String,
    /// Empty for free text.
    pub choices: Vec<&'static str>,
}

pub struct Spec<'a> {
    input: &'a str,
    /// Options that no one has asked for yet.
    given: Vec<(&'a str, &'a str)>,
    settings: Vec<Setting>,
}

impl<'a> Spec<'a> {
    pub fn new(input: &'a str, options: &[(&'a str, &'a str)]) -> Self {
        let trimmed = options.iter().map(|&(name, value)| (name, value.trim_ascii()));
        let given = trimmed.filter(|(_, value)| !value.is_empty()).collect();
        Self { input, given, settings: Vec::new() }
    }

    pub fn input<T>(&self, read: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        read(self.input).map_err(|fault| fault.in_field("input"))
    }

    fn take(&mut self, name: &'static str, default: &'a str, choices: &[&'static str]) -> &'a str {
        let found = self.given.iter().position(|&(given, _)| given == name);
        let value = found.map_or(default, |at| self.given.remove(at).1);
        self.settings.push(Setting { name, value: value.into(), choices: choices.into() });
        value
    }

    pub fn text<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<T> {
        read(self.take(name, "", &[])).map_err(|fault| fault.in_field(name))
    }

    /// The place of the chosen value among `choices`.
    pub fn choice(
        &mut self,
        name: &'static str,
        default: &'static str,
        choices: &[&'static str],
    ) -> Result<usize> {
        let value = self.take(name, default, choices);
        let chosen = choices.iter().position(|choice| choice.eq_ignore_ascii_case(value));
        let fault =
            || Code::BadChoice.quoting(&[&name, &value, &joined(choices, ", ")]).in_field(name);
        let chosen = chosen.ok_or_else(fault)?;
        if let Some(setting) = self.settings.last_mut() {
            setting.value = choices[chosen].into();
        }
        Ok(chosen)
    }

    pub fn skip_undo(&mut self) -> Result<bool> {
        Ok(self.choice("skipUndo", "true", &["true", "false"])? == 0)
    }

    pub fn whole_number(
        &mut self,
        name: &'static str,
        default: &'static str,
        range: RangeInclusive<u32>,
    ) -> Result<u32> {
        let value = self.take(name, default, &[]);
        let number = hundredths(value).filter(|n| n % 100 == 0).map(|n| n / 100);
        let fault = || Code::OutOfRange.quoting(&[&name, &value, range.start(), range.end()]);
        number.filter(|n| range.contains(n)).ok_or_else(|| fault().in_field(name))
    }

    pub fn weight(&mut self) -> Result<Weight> {
        let value = self.take("weight", "1", &[]);
        let weight = hundredths(value).filter(|n| (100..=1000).contains(n)).map(Weight);
        weight.ok_or_else(|| Code::BadWeight.quoting(&[&value]).in_field("weight"))
    }

    /// Refuses an option that the puzzle never asked for, unless it would change nothing.
    pub fn finish(self) -> Result<Vec<Setting>> {
        let matters =
            |option: &&(&str, &str)| ![("weight", "1"), ("skipUndo", "true")].contains(option);
        match self.given.iter().find(matters) {
            Some((name, _)) => {
                let known: Vec<_> = self.settings.iter().map(|setting| setting.name).collect();
                Err(Code::NeedlessOption.quoting(&[name, &joined(&known, ", ")]).in_field(name))
            }
            None => Ok(self.settings),
        }
    }
}

/// A decimal with a point or a comma and at most two places that matter.
fn hundredths(text: &str) -> Option<u32> {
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
