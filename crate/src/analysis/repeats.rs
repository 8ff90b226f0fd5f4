//! How much of the last round repeats the one before. The other rounds are counted as they end.

use super::{Clock, Halt, Timeline};

impl Timeline {
    /// Measures the search to its end, and fills in its last round's `repeated`.
    pub fn count_repeats(&mut self, clock: Clock) -> Result<(), Halt> {
        self.measure_to_the_end(clock)?;
        let [.., before, _] = self.rounds[..] else {
            return Ok(());
        };
        let (last, can) = (self.rounds.len() - 1, self.puzzle.capabilities());
        self.rounds[last].repeated = match self.answer() {
            _ if can.keeps_visited => None,
            Some(_) if can.narrows => None,
            // The round stopped at its answer, so it repeats only what came up to that path.
            Some(answer) if !can.last_round_runs_on => {
                let reached = self.follow(last as u32 - 1, &answer.path, clock)?;
                reached.map(|index| index + 1 - before.start)
            }
            _ => Some(before.nodes),
        };
        Ok(())
    }
}
