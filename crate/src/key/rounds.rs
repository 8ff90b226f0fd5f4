//! IDA* in an answer key: a tree and a table for each round.

use super::document::{Author, Block, Body, Table};
use super::record::Round;
use super::record::joined_path;
use super::words::fill;
use crate::search::Outcome;

impl Author<'_> {
    /// Several rounds' table names each step's round and bound.
    fn steps(&self, rounds: &[Round], names_rounds: bool) -> Table {
        let (words, columns) = (self.words, &self.words.columns);
        let row = |round: [&str; 2], node: [&str; 2], state: Option<&str>, rest: [&str; 5]| {
            let round = round.into_iter().filter(|_| names_rounds);
            round.chain(node).chain(state).chain(rest).map(String::from).collect()
        };
        let has_states = rounds[0].visits[0].card.face.on_one_line().is_some();
        let mut rows = Vec::new();
        for round in rounds {
            for it in round.steps() {
                let (outcome, next) =
                    (&words.outcomes[it.card.outcome as usize], it.next_bound.as_deref());
                let [g, h, f] = &it.amounts;
                rows.push(row(
                    [&round.number.to_string(), &round.bound],
                    [&it.card.number.unwrap_or_default().to_string(), &joined_path(&it.path)],
                    it.card.face.on_one_line().as_deref(),
                    [g, h, f, outcome, next.unwrap_or("∞")],
                ));
            }
        }
        let head = row(
            [&columns.round, &columns.bound],
            [&columns.number, &columns.path],
            has_states.then_some(&columns.state),
            ["g", "h", "f", &columns.outcome, &columns.next_bound],
        );
        let path = if names_rounds { 3 } else { 1 };
        Table { head, rows, wide: path..path + 1 }
    }

    fn totals(&self, rounds: &[Round]) -> Table {
        let (columns, mut rows, mut all) = (&self.words.columns, Vec::new(), [0, 0]);
        let row = |name: String, bound: &str, [generated, expanded]: [usize; 2], next: &str| {
            vec![name, bound.into(), generated.to_string(), expanded.to_string(), next.into()]
        };
        for round in rounds {
            let steps = round.steps();
            let own =
                [steps.len(), steps.iter().filter(|it| it.card.outcome == Outcome::Expand).count()];
            rows.push(row(
                round.number.to_string(),
                &round.bound,
                own,
                round.next_bound.as_deref().unwrap_or(""),
            ));
            all = [all[0] + own[0], all[1] + own[1]];
        }
        rows.push(row(self.words.total.clone(), "", all, ""));
        let head = [
            &columns.round,
            &columns.bound,
            &columns.generated,
            &columns.expanded,
            &columns.next_bound,
        ];
        Table { head: head.map(String::clone).into(), rows, wide: 0..0 }
    }

    pub fn rounds(&self, rounds: &[Round]) -> Body {
        let (words, mut working, mut steps) = (self.words, Vec::new(), self.steps(rounds, true));
        if self.page.is_none() {
            working.push(Block::Table(steps.clone()));
        }
        for round in rounds.iter().filter(|_| self.page.is_some()) {
            working.push(Block::Heading(fill(&words.round, &[&round.number, &round.bound])));
            working.extend(
                self.tree(&round.visits.iter().map(|it| it.card.clone()).collect::<Vec<_>>()),
            );
            working.push(Block::Table(self.steps(std::slice::from_ref(round), false)));
            let next = round.next_bound.as_ref();
            working.extend(next.map(|next| Block::Paragraph(fill(&words.next_bound, &[next]))));
        }
        // A state takes as much room to write as a path.
        steps.wide.end += usize::from(steps.head.contains(&words.columns.state));
        Body { working, steps, totals: self.totals(rounds) }
    }
}
