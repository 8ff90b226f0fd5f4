//! All the bindings. Only plain data crosses the boundary, and bad input is never a panic.
//!
//! A method that takes `ms` works for about that long. It gives `undefined` if it needs longer,
//! and goes on from there when it is called again.

#[cfg(feature = "full")]
mod full;
mod puzzle;
mod run;

use crate::fault::Fault;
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

/// A clock that tells when `ms` have passed.
fn slice(ms: f64) -> impl Fn() -> bool {
    let now = || PERFORMANCE.with(Performance::now);
    let deadline = if ms.is_finite() { now() + ms } else { ms };
    move || deadline.is_finite() && now() >= deadline
}

/// Repeats `work` until it is done, or the slice is over.
fn work_for<E>(ms: f64, mut work: impl FnMut() -> Result<bool, E>) -> Result<bool, E> {
    let time_is_out = slice(ms);
    while !work()? {
        if time_is_out() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn plain(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

impl From<Box<Fault>> for JsValue {
    fn from(fault: Box<Fault>) -> Self {
        plain(&fault)
    }
}
