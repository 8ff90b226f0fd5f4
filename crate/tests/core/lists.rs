//! The searches over an open list, against plain lists sorted at each step, and the `pathfinding` crate.

use crate::maps::*;
use crate::oracle;
use crate::support::*;
use ida_star::analysis::race::RaceStatus;
use ida_star::analysis::{ListTimeline, Listed, Stage};
use ida_star::catalog::AnyPuzzle;
use ida_star::fault::Code;
use ida_star::search::{Fate, Outcome, Standing};
use pathfinding::prelude::{astar, bfs};
use proptest::prelude::*;
use std::rc::Rc;

#[derive(Clone, Copy, Debug)]
struct Rules {
    algorithm: &'static str,
    ties: &'static str,
    goal_test: &'static str,
    reopen: &'static str,
}

impl Rules {
    fn options(self) -> [(&'static str, &'static str); 4] {
        [
            ("algorithm", self.algorithm),
            ("ties", self.ties),
            ("goalTest", self.goal_test),
            ("reopen", self.reopen),
        ]
    }
}

fn rules(ties: &'static [&'static str]) -> impl Strategy<Value = Rules> {
    let one_of = |all: &'static [&'static str]| prop::sample::select(all);
    let algorithm = one_of(&["astar", "astar", "astar", "ucs", "greedy", "bfs", "dfs"]);
    (algorithm, one_of(ties), one_of(&["taken", "taken", "generated"]), one_of(&["true", "false"]))
        .prop_map(|(algorithm, ties, goal_test, reopen)| Rules {
            algorithm,
            ties,
            goal_test,
            reopen,
        })
}

#[derive(Clone, Debug)]
struct Entry<S> {
    state: S,
    g: u32,
    h: u32,
    path: Vec<String>,
    age: i64,
}

struct Snapshot<S> {
    taken: Entry<S>,
    is_goal: bool,
    open: Vec<Entry<S>>,
    closed: Vec<Entry<S>>,
    fates: Vec<Fate>,
}

/// `children` gives each one's label, cost and state. States are in the order of their names.
fn plain_search<S: Clone + Ord>(
    start: S,
    children: impl Fn(&S) -> Vec<(String, u32, S)>,
    h: impl Fn(&S) -> u32,
    is_goal: impl Fn(&S) -> bool,
    Rules { algorithm, ties, goal_test, reopen }: Rules,
) -> Vec<Snapshot<S>> {
    let mut open = vec![Entry { h: h(&start), state: start, g: 0, path: Vec::new(), age: 0 }];
    let (mut closed, mut steps, mut age) = (Vec::<Entry<S>>::new(), Vec::new(), 0);
    let mut early_goal = None;
    while !open.is_empty() && steps.len() < 60 {
        let taken = open.remove(open.iter().position(|it| Some(it.age) == early_goal).unwrap_or(0));
        closed.push(taken.clone());
        let (is_over, mut fates, mut siblings) = (is_goal(&taken.state), Vec::new(), 0);
        for (label, cost, state) in children(&taken.state).into_iter().filter(|_| !is_over) {
            let g = taken.g + cost;
            let [in_open, in_closed] =
                [&open, &closed].map(|list| list.iter().position(|it| it.state == state));
            let fate = match (algorithm, in_open, in_closed) {
                (_, None, None) => Fate::New,
                ("dfs", Some(at), _) if at >= siblings => Fate::Raised,
                ("dfs" | "bfs" | "greedy", ..) => Fate::Known,
                (_, Some(at), _) if g < open[at].g => Fate::Cheaper,
                (_, _, Some(at)) if g < closed[at].g && reopen == "true" => Fate::Reopened,
                (_, _, Some(at)) if g < closed[at].g => Fate::TooLate,
                _ => Fate::NoCheaper,
            };
            fates.push(fate);
            if matches!(fate, Fate::Known | Fate::TooLate | Fate::NoCheaper) {
                continue;
            }
            open.retain(|it| it.state != state);
            closed.retain(|it| it.state != state);
            age += 1;
            early_goal = (goal_test == "generated" && is_goal(&state)).then_some(age);
            let entry =
                Entry { h: h(&state), state, g, path: [&taken.path[..], &[label]].concat(), age };
            open.insert(if algorithm == "dfs" { siblings } else { open.len() }, entry);
            siblings += 1;
            if early_goal.is_some() {
                break;
            }
        }
        if !matches!(algorithm, "bfs" | "dfs") {
            open.sort_by_key(|it| {
                let key =
                    u32::from(algorithm != "greedy") * it.g + u32::from(algorithm != "ucs") * it.h;
                let age = if ties == "newest" { -it.age } else { it.age };
                (
                    key,
                    (ties == "name").then(|| it.state.clone()),
                    (ties == "h").then_some(it.h),
                    age,
                )
            });
        }
        steps.push(Snapshot {
            taken,
            is_goal: is_over,
            open: open.clone(),
            closed: closed.clone(),
            fates,
        });
        if is_over {
            break;
        }
    }
    steps
}

/// Goes backwards, so that each step is told from what the search kept after it.
fn check<S>(puzzle: Rc<dyn AnyPuzzle>, expected: &[Snapshot<S>], counts_undoing: bool) {
    let mut timeline = ListTimeline::new(puzzle).unwrap();
    let of_core =
        |list: &[Listed]| list.iter().map(|it| (i64::from(it.id), it.g, it.h)).collect::<Vec<_>>();
    let plain = |list: &[Entry<S>]| list.iter().map(|it| (it.age, it.g, it.h)).collect::<Vec<_>>();
    for (index, step) in expected.iter().enumerate().rev() {
        let moment = in_slices(|clock| timeline.moment(index as u64, clock));
        let (told, lists) = (moment.step, moment.lists.unwrap());
        assert_eq!(
            (told.index, told.g, told.h, &told.path),
            (index as u64, step.taken.g, step.taken.h, &step.taken.path)
        );
        assert_eq!(told.outcome == Outcome::Goal, step.is_goal);
        assert_eq!(moment.last, step.is_goal || step.open.is_empty());
        assert_eq!(
            [lists.open_count, lists.closed_count],
            [step.open.len() as u32, step.closed.len() as u32]
        );
        assert_eq!(of_core(&lists.open), plain(&step.open[..step.open.len().min(24)]));
        assert_eq!(
            of_core(&lists.closed),
            plain(&step.closed[step.closed.len().saturating_sub(24)..])
        );
        if counts_undoing {
            assert_eq!(lists.met.iter().map(|it| it.fate).collect::<Vec<_>>(), step.fates);
        }
        if lists.is_whole {
            let count = |standing| lists.twigs.iter().filter(|it| it.standing == standing).count();
            assert_eq!(
                [count(Standing::Open), count(Standing::Closed)],
                [step.open.len(), step.closed.len()]
            );
        }
        if let Some((question, next)) = moment.leaving.zip(expected.get(index + 1)) {
            let right = question.choices.iter().filter(|it| it.slip.is_none());
            assert_eq!(right.map(|it| it.node).collect::<Vec<_>>(), [Some(next.taken.age as u32)]);
        }
    }
}

fn exits(map: &Map, node: usize) -> Vec<(usize, u32)> {
    let mut exits: Vec<_> =
        map.edges.iter().filter(|it| it.0 == node).map(|it| (it.1, it.2)).collect();
    exits.sort_by_key(|exit| if map.by_name { exit.0 } else { 0 });
    exits
}

fn cells_of(text: &str) -> Vec<u8> {
    text.split(' ').map(|tile| tile.parse().unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn on_graphs_each_step_has_the_plain_lists(map in maps(), rules in rules(&["name", "h", "oldest", "newest"])) {
        let children = |&node: &usize| exits(&map, node).iter().map(|&(to, cost)| (NAMES[to].into(), cost, to)).collect();
        let expected = plain_search(0, children, |&node| map.h[node], |node| map.goals.contains(node), rules);
        let puzzle = map.open(&rules.options());
        check(puzzle.clone(), &expected, true);

        let theirs = astar(&0, |&node| exits(&map, node), |_| 0, |node| map.goals.contains(node));
        let ours = race(&puzzle, 99).cost;
        prop_assert_eq!(ours.is_some(), theirs.is_some());
        if puzzle.capabilities().risk.is_none() {
            prop_assert_eq!(ours, theirs.map(|(_, cost)| cost));
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn on_tiles_each_step_has_the_plain_lists(seed: u64, by_tile: bool, skips: bool, rules in rules(&["h", "oldest", "newest"])) {
        let input = scrambled("tiles", SOLVED_EIGHT, 12, seed);
        let children = |cells: &Vec<u8>| {
            let slides = oracle::slides(cells, by_tile).into_iter();
            slides.map(|(via, cost, to)| ("ULRD"[via as usize..][..1].into(), cost, to)).collect()
        };
        // Three times the distance is far from consistent.
        let h = |cells: &Vec<u8>| 3 * oracle::tile_distances(cells).map(|(tile, far)| far * if by_tile { tile } else { 1 }).sum::<u32>();
        let expected = plain_search(cells_of(&input), children, h, |cells| h(cells) == 0, rules);
        let own = [("weight", "3"), ("cost", if by_tile { "tile" } else { "unit" }), ("skipUndo", if skips { "true" } else { "false" })];
        prop_assume!(!skips || rules.algorithm != "dfs");
        check(open("tiles", &input, &[&own[..], &rules.options()].concat()), &expected, !skips);
    }

    #[test]
    fn on_boards_each_step_has_the_plain_lists(seed: u64, rules in rules(&["h", "oldest", "newest"])) {
        let input = scrambled("rotation", SOLVED_BOARD, 4, seed);
        let children = |cells: &Vec<u8>| {
            oracle::pulls(cells).into_iter().map(|(via, cost, to)| (char::from(b'A' + via as u8).into(), cost, to)).collect()
        };
        let (start, h) = (input.bytes().map(|digit| digit - b'0').collect(), |cells: &Vec<u8>| oracle::missing(cells));
        let expected = plain_search(start, children, h, |cells| h(cells) == 0, rules);
        check(open("rotation", &input, &[&[("skipUndo", "false")][..], &rules.options()].concat()), &expected, true);
    }

    #[test]
    fn answers_cost_what_the_pathfinding_crates_do(seed: u64, by_tile: bool, heuristic in prop::sample::select(&["textbook", "conflict"][..])) {
        let input = scrambled("tiles", SOLVED_FIFTEEN, 14, seed);
        let slides = |cells: &Vec<u8>| oracle::slides(cells, by_tile).into_iter().map(|(_, cost, to)| (to, cost));
        let h = |cells: &Vec<u8>| oracle::tile_distances(cells).map(|(tile, far)| far * if by_tile { tile } else { 1 }).sum::<u32>();
        let (_, cost) = astar(&cells_of(&input), slides, h, |cells| h(cells) == 0).unwrap();
        let options = [("algorithm", "astar"), ("reopen", "false"), ("heuristic", heuristic), ("cost", if by_tile { "tile" } else { "unit" })];
        prop_assert_eq!(race(&open("tiles", &input, &options), 500_000).cost, Some(cost));

        let input = scrambled("tiles", SOLVED_EIGHT, 10, seed);
        let path = bfs(&cells_of(&input), |cells| slides(cells).map(|it| it.0), |cells| h(cells) == 0).unwrap();
        let options = [("algorithm", "bfs"), ("goalTest", "generated")];
        prop_assert_eq!(race(&open("tiles", &input, &options), 500_000).moves, Some(path.len() as u32 - 1));
    }
}

#[test]
fn it_stops_at_its_cap_and_cannot_start_on_fractions() {
    let puzzle = open("rotation", "121332222211333113311223", &[("algorithm", "bfs")]);
    let score = race(&puzzle, 1000);
    assert_eq!((score.status, score.memory, score.cost), (RaceStatus::Memory, 1000, None));

    let mut timeline = ListTimeline::new(puzzle).unwrap();
    let last = timeline.moment(u64::MAX, NO_HURRY).unwrap();
    let (lists, survey) = (last.lists.unwrap(), timeline.survey());
    assert!(last.last && lists.is_full && !last.leads_to_answer);
    assert_eq!(lists.open_count + lists.closed_count, 500_000);
    assert_eq!((survey.stage, survey.fault.unwrap().code), (Stage::Overflowed, Code::OutOfMemory));

    let fault = try_open("egyptian", "19/45", &[("algorithm", "astar")]).err().unwrap();
    assert_eq!(fault.code, Code::EndlessChildren);
}

/// Each diamond is first crossed the dear way, so each doubles the work of those after it.
#[test]
fn endless_reopening_ends_for_want_of_memory() {
    let (mut edges, mut h) = (String::from("n22 -> G 100000\n"), String::from("n22 0\n"));
    for i in 0..22 {
        let (saving, next) = (f64::from(1 << (21 - i)) / 100.0, i + 1);
        edges += &format!("n{i} -> n{next} {saving}\nn{i} -> m{i} 0\nm{i} -> n{next} 0\n");
        h += &format!("n{i} 0\nm{i} {}\n", 3.0 * saving);
    }
    let options = [("h", &*h), ("start", "n0"), ("goal", "G"), ("algorithm", "astar")];
    let score = race(&open("graph", &edges, &options), 500_000);
    assert_eq!((score.status, score.memory), (RaceStatus::Memory, 46));
}
