//! A spec as a link holds it: puzzle&input&name=value&… Whatever is accepted is also searched a little.
#![no_main]

use ida_star::{analysis::AnyTimeline, catalog, input::SpecReader};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.split('&');
    let (name, input) = (parts.next().unwrap_or(""), parts.next().unwrap_or(""));
    let options: Vec<_> = parts.filter_map(|part| part.split_once('=')).collect();
    let Ok((puzzle, _)) = catalog::read(name, SpecReader::new(input, &options)) else {
        return;
    };
    puzzle.greedy();
    puzzle.backdrop();
    let _ = puzzle.solver().work();
    if !puzzle.prepare() {
        return;
    }
    let _ = match AnyTimeline::new(puzzle) {
        AnyTimeline::Deepening(mut timeline) => timeline.moment(text.len() as u64, &|| true),
        AnyTimeline::Lists(mut timeline) => timeline.moment(text.len() as u64, &|| true),
    };
});
