//! Random graphs against a plain recursive search and Dijkstra, which share no code with the core.

use crate::maps::*;
use crate::support::*;
use ida_star::analysis::{BestAnswer, Halt, Slip, Stage};
use ida_star::fault::Code;
use ida_star::puzzles::Scramble;
use proptest::prelude::*;

/// With cycles allowed a search may never end, so only this much of one is compared.
const MOST_STEPS: usize = 350;

/// Its bound, its path from node 0, g, h, and 0 to expand, 1 to cut off or 2 for a goal.
type Visit = (u32, Vec<usize>, u32, u32, u8);

impl Map {
    fn visit(
        &self,
        path: &[usize],
        g: u32,
        bound: u32,
        seen: &mut Vec<usize>,
        visits: &mut Vec<Visit>,
    ) -> bool {
        let node = path[path.len() - 1];
        let outcome =
            if g + self.h[node] > bound { 1 } else { 2 * u8::from(self.goals.contains(&node)) };
        visits.push((bound, path.into(), g, self.h[node], outcome));
        if outcome != 0 || visits.len() >= MOST_STEPS {
            return outcome == 2 || visits.len() >= MOST_STEPS;
        }
        seen.push(node);
        let mut children: Vec<_> = self.edges.iter().filter(|edge| edge.0 == node).collect();
        children.sort_by_key(|edge| if self.by_name { edge.1 } else { 0 });
        children.into_iter().any(|&(_, child, cost)| {
            let is_skipped = match self.repeats {
                "path" => path.contains(&child),
                "visited" => seen.contains(&child),
                _ => false,
            };
            !is_skipped && self.visit(&[path, &[child]].concat(), g + cost, bound, seen, visits)
        })
    }

    fn search(&self) -> Vec<Visit> {
        let (mut visits, mut next) = (Vec::new(), Some(self.h[0]));
        while let Some(bound) = next {
            let start = visits.len();
            let is_over = self.visit(&[0], 0, bound, &mut Vec::new(), &mut visits);
            next = visits[start..]
                .iter()
                .filter(|it| it.4 == 1 && !is_over)
                .map(|it| it.2 + it.3)
                .min();
        }
        visits
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_steps_are_those_of_the_recursive_search(map in maps()) {
        let (puzzle, expected) = (map.open(&[]), map.search());
        let steps = puzzle.steps().take(MOST_STEPS).map(Result::unwrap);
        let steps: Vec<Visit> = steps.map(|it| (it.bound, nodes(&it.path), it.g, it.h, it.outcome as u8)).collect();
        prop_assert_eq!(&steps, &expected);
        prop_assume!(expected.len() < MOST_STEPS);

        let mut timeline = measured(&puzzle);
        timeline.count_repeats(NO_HURRY).unwrap();
        let rounds: Vec<_> = expected.chunk_by(|a, b| a.0 == b.0).collect();
        for (i, (round, visits)) in timeline.survey().rounds.iter().zip(&rounds).enumerate() {
            let expanded = visits.iter().filter(|it| it.4 == 0).count();
            prop_assert_eq!((round.nodes, round.expanded), (visits.len() as u64, expanded as u64));
            if let Some(repeated) = round.repeated {
                let is_old = |it: &&Visit| rounds[i - 1].iter().any(|old| old.1 == it.1);
                prop_assert_eq!(repeated, visits.iter().filter(is_old).count() as u64);
            }
        }
        for (index, visit) in expected.iter().enumerate().rev() {
            let moment = timeline.moment(index as u64, NO_HURRY).unwrap();
            prop_assert_eq!(&nodes(&moment.step.path), &visit.1);
            for choice in moment.leaving.iter().flat_map(|question| &question.choices) {
                let is_too_far = choice.value > expected[index + 1].0;
                prop_assert_eq!(choice.slip == Some(Slip::TooFar), is_too_far);
            }
        }
    }

    #[test]
    fn the_best_answer_and_the_verdict_on_h_are_dijkstras(map in maps()) {
        let (puzzle, least) = (map.open(&[]), map.dijkstra(0));
        let mut best = BestAnswer::default();
        let cost = best.path(&*puzzle, NO_HURRY).map(|path| puzzle.replay(&path).unwrap().pop().unwrap().g);
        prop_assert_eq!(cost, least.ok_or(Halt::Failed(Code::NoAnswer.quoting(&[]))));

        let drawing = drawing_of(&puzzle);
        let number = |drawn: usize| nodes(&[drawing.nodes[drawn].name.clone()])[1];
        for (drawn, node) in drawing.nodes.iter().enumerate() {
            let truth = map.dijkstra(number(drawn));
            prop_assert_eq!(node.distance, truth);
            prop_assert_eq!(node.overestimates, truth.is_some_and(|truth| map.h[number(drawn)] > truth));
        }
        for (edge, &(from, to, cost)) in drawing.edges.iter().zip(&map.edges) {
            let broken = edge.inconsistent.map(|way| way.map(number));
            prop_assert_eq!(broken, (map.h[from] > cost + map.h[to]).then_some([from, to]));
        }
        let can = puzzle.capabilities();
        prop_assert_eq!(can.admissible, drawing.nodes.iter().all(|node| !node.overestimates));
        if let Some((_, path, g, _, 2)) = map.search().pop().filter(|_| can.risk.is_none()) {
            prop_assert_eq!(Some(g), least);
            prop_assume!(map.repeats == "path");
            prop_assert_eq!(nodes(&puzzle.labels(&best.path(&*puzzle, NO_HURRY).unwrap()).unwrap()), path);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 1 << 20, ..seeded(400) })]

    #[test]
    fn a_dearer_answer_is_traced_to_where_the_best_was_lost(map in maps()) {
        let (visits, least) = (map.search(), map.dijkstra(0));
        let last = &visits[visits.len() - 1];
        prop_assume!(last.4 == 2 && Some(last.2) != least);
        let puzzle = map.open(&[]);
        let (mut timeline, mut best) = (measured(&puzzle), BestAnswer::default());
        let audit = in_slices(|clock| timeline.audit(&mut best, clock));
        let blame = audit.blame.unwrap();
        let (bound, path, g, h, outcome) = &visits[blame.index as usize];
        let node = path[path.len() - 1];
        prop_assert_eq!(Some(audit.best_cost), least);
        prop_assert_eq!((Some(blame.distance), g + blame.distance), (map.dijkstra(node), audit.best_cost));
        prop_assert_eq!(blame.cut, *outcome == 1);
        if let Some(skipped) = blame.skipped {
            let next = nodes(&[skipped])[1];
            let cost = map.edges.iter().find(|edge| (edge.0, edge.1) == (node, next)).unwrap().2;
            prop_assert_eq!(map.dijkstra(next).map(|rest| cost + rest), Some(blame.distance));
            let ways: Vec<_> = visits.iter().filter(|it| it.0 == *bound && it.1.last() == Some(&next)).collect();
            prop_assert!(ways.iter().all(|it| it.2 > g + cost) && ways.iter().any(|it| it.4 == 0));
        } else {
            prop_assert!(*h > blame.distance && (blame.cut || blame.index == 0 && *bound == last.0));
        }
    }
}

#[test]
fn going_round_a_cycle_for_ever_is_stopped_before_its_cost_overflows() {
    for cost in ["0", "100000"] {
        let options = [("goal", "G"), ("repeats", "allow"), ("h", "S 100000; A 100000")];
        let puzzle = open("graph", &format!("S - A {cost}; (G)"), &options);
        assert_eq!(puzzle.steps().last().unwrap().unwrap_err().code, Code::EndlessPath);
        let mut timeline = ida_star::analysis::Timeline::new(puzzle);
        assert!(timeline.measure_to_the_end(NO_HURRY).is_err());
        assert_eq!(timeline.stage(), Stage::Overflowed);
    }
}

#[test]
fn an_exercise_has_three_or_four_rounds_and_the_h_that_was_asked_for() {
    let any = open("graph", "S - G", &[("goal", "G")]);
    for (level, seed) in (0..3).flat_map(|level| (0..60).map(move |seed| (level, seed))) {
        let Scramble::Spec(spec) = any.scramble(level, seed) else { panic!("only an input") };
        let options: Vec<_> = spec.iter().map(|(name, value)| (*name, &**value)).collect();
        let puzzle = open("graph", options[0].1, &options[1..]);
        let (survey, drawing) = (measured(&puzzle).survey(), drawing_of(&puzzle));
        assert!(matches!(survey.rounds.len(), 3 | 4));
        let is_consistent = drawing.edges.iter().all(|edge| edge.inconsistent.is_none());
        let is_best = survey.answer.unwrap().cost == solve(&puzzle).1;
        assert_eq!(
            [is_consistent, puzzle.capabilities().admissible, is_best],
            [level == 0, level < 2, level < 2]
        );
        assert_tidy(&drawing);
    }
}
