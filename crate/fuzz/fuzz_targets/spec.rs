//! A spec as a link holds it: puzzle&input&name=value&… Whatever is accepted is also searched a little.
#![no_main]

use ida_star::{input::Spec, puzzles, timeline::Timeline};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.split('&');
    let (puzzle, input) = (parts.next().unwrap_or(""), parts.next().unwrap_or(""));
    let options: Vec<_> = parts.filter_map(|part| part.split_once('=')).collect();
    let Ok((instance, _)) = puzzles::open(puzzle, Spec::new(input, &options)) else {
        return;
    };
    instance.greedy();
    let _ = instance.solver().work();
    if !instance.prepare() {
        return;
    }
    let mut timeline = Timeline::new(instance.into());
    if let Ok(Some(now)) = timeline.at(text.len() as u64, &|| true) {
        let _ = timeline.scene(&now, 6, 7, &|| true);
    }
});
