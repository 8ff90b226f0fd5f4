//! Values cross as JSON: one string is quicker, and takes less code, than a value built field by field.

use super::host::Host;
use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};
use std::io::{Result, Write};
use wasm_bindgen::prelude::*;

/// The fields, of any value that crosses, that hold a [`Cost`](crate::search::Cost) or a list of them.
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

/// How the values of one puzzle cross.
#[derive(Clone)]
pub struct Codec {
    pub in_hundredths: bool,
    /// Of a defined problem. It holds the states.
    pub host: Option<Host>,
}

impl Codec {
    /// For values that hold no cost and no state.
    pub const PLAIN: Self = Self { in_hundredths: false, host: None };

    pub fn write(&self, value: &impl Serialize) -> JsValue {
        let (mut json, in_hundredths) = (Vec::new(), self.in_hundredths);
        let decimals = Decimals { in_hundredths, at_a_cost: false };
        // Plain data cannot fail to be written to memory.
        let _ = value.serialize(&mut Serializer::with_formatter(&mut json, decimals));
        self.read(&json)
    }

    fn read(&self, json: &[u8]) -> JsValue {
        let json = str::from_utf8(json).unwrap_or_default();
        self.host.as_ref().map_or_else(|| parse(json), |host| host.parse(json))
    }
}

pub fn plain(value: &impl Serialize) -> JsValue {
    Codec::PLAIN.write(value)
}
