//! All the bindings. Only plain data crosses the boundary, and bad input is never a panic.
//!
//! A method that takes `ms` works for about that long. It gives `undefined` if it needs longer,
//! and goes on from there when it is called again.

#[cfg(feature = "full")]
mod full;
mod run;

use crate::analysis::{Clock, Halt};
use crate::fault::{Fault, Result};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// Smaller and faster than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

thread_local! {
    // Taken from the global object, since Node has no window.
    static PERFORMANCE: Performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into())
        .unwrap_throw()
        .unchecked_into();
}

/// Asks a question for `ms`, and hands over its answer.
fn within<T: Serialize>(ms: f64, ask: impl FnOnce(Clock) -> Result<T, Halt>) -> Result<JsValue> {
    match ask(&clock(ms)) {
        Ok(answer) => Ok(plain(&answer)),
        Err(Halt::Pending) => Ok(JsValue::UNDEFINED),
        Err(Halt::Failed(fault)) => Err(fault),
    }
}

/// The same for a question that may have no answer, which becomes `null`.
fn maybe_within<T: Serialize>(
    ms: f64,
    ask: impl FnOnce(Clock) -> Result<Option<T>, Halt>,
) -> Result<JsValue> {
    let mut none = false;
    let answer = within(ms, |clock| ask(clock).inspect(|answer| none = answer.is_none()))?;
    Ok(if none { JsValue::NULL } else { answer })
}

/// Tells when `ms` have passed.
fn clock(ms: f64) -> impl Fn() -> bool {
    let now = || PERFORMANCE.with(Performance::now);
    let deadline = if ms.is_finite() { now() + ms } else { ms };
    move || deadline.is_finite() && now() >= deadline
}

fn plain(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

impl From<Box<Fault>> for JsValue {
    fn from(fault: Box<Fault>) -> Self {
        plain(&fault)
    }
}
