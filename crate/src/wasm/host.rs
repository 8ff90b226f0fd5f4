//! The JavaScript that stands between the core and somebody's functions. It never throws, since an
//! exception would leave the core in mid-call.

use crate::fault::{Code, Fault, Result};
use crate::input::{Callbacks, Layer, OwnH, Reply, Wanted};
use crate::search::Cost;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// www/api/own/problem.ts and www/api/own/heuristic.ts describe its methods.
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method)]
    fn fault(this: &Host) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn estimate(this: &Host, state: &str) -> f64;

    #[wasm_bindgen(method, getter, js_name = hasKey)]
    fn has_key(this: &Host) -> bool;
    #[wasm_bindgen(method, getter, js_name = isEndless)]
    fn is_endless(this: &Host) -> bool;
    #[wasm_bindgen(method, getter, js_name = bytesAState)]
    fn bytes_a_state(this: &Host) -> u32;
    #[wasm_bindgen(method)]
    fn start(this: &Host, slot: u32, words: i32) -> i32;
    #[wasm_bindgen(method, js_name = nextChild)]
    fn next_child(this: &Host, words: i32) -> i32;
    #[wasm_bindgen(method, js_name = beginLayers)]
    fn begin_layers(this: &Host, slot: i32, floor: Cost) -> bool;
    #[wasm_bindgen(method, js_name = nextLayer)]
    fn next_layer(this: &Host, is_informed: bool, most: i32, words: i32) -> i32;
    #[wasm_bindgen(method, js_name = watchClosely)]
    fn watch_closely(this: &Host);
    #[wasm_bindgen(method)]
    fn key(this: &Host, slot: u32) -> Option<String>;
    #[wasm_bindgen(method)]
    fn label(this: &Host, slot: u32) -> String;
    #[wasm_bindgen(method)]
    fn text(this: &Host, slot: u32) -> String;
    #[wasm_bindgen(method)]
    pub fn parse(this: &Host, json: &str) -> JsValue;
}

impl Host {
    #[cold]
    fn failure(&self) -> Box<Fault> {
        let mut fault = Code::Callback.quoting(&[]);
        fault.values = self.fault();
        fault
    }

    pub fn into_own_h(self) -> OwnH {
        OwnH::new(move |state| {
            Some(self.estimate(state)).filter(|h| !h.is_nan()).ok_or_else(|| self.failure())
        })
    }
}

pub struct ProblemHost {
    host: Host,
    bytes_a_state: usize,
    /// The host reads a question here and writes its answer, so that a child costs one call.
    words: Cell<[u32; 6]>,
}

impl ProblemHost {
    pub fn new(host: Host) -> Self {
        Self { bytes_a_state: host.bytes_a_state() as usize, host, words: Cell::default() }
    }

    #[inline]
    fn ask(&self, call: impl FnOnce(i32) -> i32) -> Reply {
        let flags = call((self.words.as_ptr() as usize / 4) as i32) as u32;
        let [passed, cost, h, ..] = self.words.get();
        Reply { passed, cost, h, flags }
    }
}

impl Callbacks for ProblemHost {
    fn has_key(&self) -> bool {
        self.host.has_key()
    }

    fn is_endless(&self) -> bool {
        self.host.is_endless()
    }

    fn bytes_a_state(&self) -> usize {
        self.bytes_a_state
    }

    fn start(&self, slot: u32) -> Reply {
        self.ask(|words| self.host.start(slot, words))
    }

    fn next_child(&self, wanted: Wanted, slot: u32) -> Reply {
        let Wanted { parent, rank, floor, most, is_informed } = wanted;
        self.words.set([parent, rank, floor, most, is_informed.into(), slot]);
        self.ask(|words| self.host.next_child(words))
    }

    fn begin_layers(&self, slot: u32, floor: Cost) -> bool {
        self.host.begin_layers(slot as i32, floor)
    }

    fn next_layer(&self, is_informed: bool, most: u32) -> Option<Layer> {
        let reply = self.ask(|words| self.host.next_layer(is_informed, most as i32, words));
        let [generated, kept, margin, ..] = self.words.get();
        reply.has(Reply::STATE).then_some(Layer { generated, kept, margin })
    }

    fn fault(&self) -> Box<Fault> {
        self.host.failure()
    }

    fn watch_closely(&self) {
        self.host.watch_closely();
    }

    fn key(&self, slot: u32) -> Result<String> {
        self.host.key(slot).ok_or_else(|| self.host.failure())
    }

    fn label(&self, slot: u32) -> String {
        self.host.label(slot)
    }

    #[cfg(feature = "full")]
    fn text(&self, slot: u32) -> String {
        self.host.text(slot)
    }
}
