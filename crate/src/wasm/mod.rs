//! All the bindings. Only plain data crosses the boundary, and bad input is never a panic.
//!
//! A method that takes `ms` works for about that long. It gives `undefined` if it needs longer,
//! and goes on from there when it is called again.

#[cfg(feature = "full")]
mod full;
mod host;
mod json;
#[cfg(feature = "full")]
mod judge;
mod race;
mod run;

use crate::analysis::{Clock, Halt};
use crate::fault::{Fault, Result};
use json::{Codec, plain};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Smaller and faster than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Asks a question for `ms`, and hands over its answer. `None` becomes `null`.
fn within<T: Serialize>(
    ms: f64,
    codec: Codec,
    ask: impl FnOnce(Clock) -> Result<T, Halt>,
) -> Result<JsValue> {
    match ask(&clock(ms)) {
        Ok(answer) => Ok(codec.write(&answer)),
        Err(Halt::Pending) => Ok(JsValue::UNDEFINED),
        Err(Halt::Failed(fault)) => Err(fault),
    }
}

/// Tells when `ms` have passed.
fn clock(ms: f64) -> impl Fn() -> bool {
    let deadline = if ms.is_finite() { now() + ms } else { ms };
    move || deadline.is_finite() && now() >= deadline
}

impl From<Box<Fault>> for JsValue {
    fn from(fault: Box<Fault>) -> Self {
        plain(&fault)
    }
}
