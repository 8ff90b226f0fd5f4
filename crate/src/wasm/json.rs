//! Values cross as JSON: one string is quicker, and takes less code, than a value built field by field.

use crate::search::Cost;
use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};
use std::io::{Result, Write};
use wasm_bindgen::prelude::*;

/// The fields, of any value that crosses, that hold a [`Cost`] or a list of them.
const COSTS: [&str; 10] =
    ["g", "h", "unweightedH", "bound", "nextBound", "cost", "bestCost", "distance", "cut", "value"];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

/// Writes a cost of 30 hundredths as `30e-2`, which JavaScript reads as the 0.3 that it would print.
struct Decimals {
    in_hundredths: bool,
    /// Whether the last name that was written is a cost's.
    at_a_cost: bool,
}

impl Formatter for Decimals {
    fn write_string_fragment<W: Write + ?Sized>(&mut self, to: &mut W, text: &str) -> Result<()> {
        self.at_a_cost = self.in_hundredths && COSTS.contains(&text);
        to.write_all(text.as_bytes())
    }

    fn write_u32<W: Write + ?Sized>(&mut self, to: &mut W, value: u32) -> Result<()> {
        CompactFormatter.write_u64(to, value.into())?;
        to.write_all(if self.at_a_cost { b"e-2" } else { b"" })
    }
}

/// `unit` is what a cost of 1 is in the core.
pub fn in_units(value: &impl Serialize, unit: Cost) -> JsValue {
    let (mut json, decimals) = (Vec::new(), Decimals { in_hundredths: unit > 1, at_a_cost: false });
    // Plain data cannot fail to be written to memory.
    let _ = value.serialize(&mut Serializer::with_formatter(&mut json, decimals));
    parse(str::from_utf8(&json).unwrap_or_default())
}

/// For a value that holds no cost.
pub fn plain(value: &impl Serialize) -> JsValue {
    in_units(value, 1)
}
