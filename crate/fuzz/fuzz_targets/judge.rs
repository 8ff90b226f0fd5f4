//! A judge's file, read in both formats and then solved for a few slices.
#![no_main]

use ida_star::judge::Judge;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for puzzle in ["rotation", "egyptian"] {
        if let Ok(mut judge) = Judge::new(puzzle, text.into()) {
            let _ = (0..4).try_for_each(|_| judge.work().map(drop));
            judge.case(0);
        }
    }
});
