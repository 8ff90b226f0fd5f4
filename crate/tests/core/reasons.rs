//! What is said about a search, against the oracle's whole list of visits and exact arithmetic.

use crate::oracle::{self, Game, Visit, unit};
use crate::support::*;
use ida_star::analysis::{BestAnswer, Branch, Moment, Question, Slip, Timeline, Topic};
use ida_star::catalog::AnyPuzzle;
use ida_star::puzzles::CutReason;
use num_rational::BigRational;
use proptest::prelude::*;
use std::collections::HashSet;
use std::rc::Rc;

fn moments(puzzle: &Rc<dyn AnyPuzzle>) -> Vec<Moment> {
    let mut timeline = measured(puzzle);
    (0..timeline.measured().visited).map(|i| timeline.moment(i, NO_HURRY).unwrap()).collect()
}

fn numbers(path: &[String]) -> Vec<u128> {
    path.iter().map(|label| label.parse().unwrap()).collect()
}

fn eight(input: &str, weight: u32) -> Vec<Visit> {
    let game = Game {
        children: &|cells| oracle::slides(cells, false),
        h: &|cells| weight * oracle::tile_distances(cells).map(|(_, away)| away).sum::<u32>(),
        is_goal: &|cells| oracle::tile_distances(cells).all(|(_, away)| away == 0),
        undo: &[3, 2, 1, 0],
    };
    game.search(&input.split(' ').map(|tile| tile.parse().unwrap()).collect::<Vec<_>>())
}

fn check_repeats(puzzle: &Rc<dyn AnyPuzzle>, visits: &[Visit]) {
    let rounds = visits.chunk_by(|a, b| a.bound == b.bound);
    let rounds: Vec<HashSet<_>> =
        rounds.map(|all| all.iter().map(|it| &it.path).collect()).collect();
    let repeats = rounds.windows(2).map(|two| Some(two[0].intersection(&two[1]).count() as u64));
    let mut timeline = measured(puzzle);
    in_slices(|clock| timeline.count_repeats(clock));
    let counted: Vec<_> = timeline.survey().rounds.iter().map(|round| round.repeated).collect();
    assert_eq!(counted, [None].into_iter().chain(repeats).collect::<Vec<_>>());
}

fn right_choice(question: &Question) -> u32 {
    let right: Vec<_> = question.choices.iter().filter(|choice| choice.slip.is_none()).collect();
    assert_eq!(right.len(), 1);
    assert!((2..=4).contains(&question.choices.len()));
    assert!(question.choices.is_sorted_by(|a, b| a.value < b.value));
    right[0].value
}

fn check_questions(moments: &[Moment], visits: &[Visit]) {
    for (index, (moment, visit)) in moments.iter().zip(visits).enumerate() {
        let next_bound = visits.get(index + 1).map(|it| it.bound).filter(|&it| it != visit.bound);
        assert_eq!(moment.leaving.as_ref().map(right_choice), next_bound);
        assert_eq!(moment.last, index + 1 == visits.len());
        for f in moment.leaving.iter().flat_map(|question| &question.cut) {
            assert!(
                visits.iter().any(|it| (it.bound, it.outcome, it.g + it.h) == (visit.bound, 1, *f))
            );
        }
        let Some(question) = &moment.arriving else { continue };
        match question.topic {
            Topic::H => assert_eq!(right_choice(question), visit.h),
            Topic::Verdict => assert_eq!(right_choice(question), u32::from(visit.outcome)),
            topic => assert_eq!((topic, visit.outcome), (Topic::Winner, 2)),
        }
        for choice in &question.choices {
            match choice.slip {
                Some(Slip::GaveF) => assert!(choice.value == visit.g + visit.h && visit.g > 1),
                Some(Slip::TooHigh) => assert!(choice.value > visit.h),
                Some(Slip::GaveG) => assert_eq!(choice.value, visit.g),
                Some(Slip::CutWhenEqual) => assert_eq!(visit.bound, visit.g + visit.h),
                _ => {}
            }
        }
    }
}

/// Each node's step, depth, g and h, parents first.
fn flatten(branch: &Branch, depth: usize) -> Vec<(usize, usize, u32, u32)> {
    let own = (branch.node.index as usize, depth, branch.node.g, branch.node.h);
    let below = branch.children.iter().flat_map(|child| flatten(child, depth + 1));
    [own].into_iter().chain(below).collect()
}

/// Each step is asked of a new timeline, which has yet to measure the rest of its round.
fn check_whole_rounds(puzzle: &Rc<dyn AnyPuzzle>, visits: &[Visit]) {
    let mut start = 0;
    for round in visits.chunk_by(|a, b| a.bound == b.bound) {
        let mut timeline = Timeline::new(puzzle.clone());
        let whole = in_slices(|clock| timeline.moment(start as u64, clock)).whole_round;
        let nodes = (start..).zip(round).map(|(index, it)| (index, it.path.len(), it.g, it.h));
        let expected = (round.len() < 100).then(|| nodes.collect());
        assert_eq!(whole.map(|root| flatten(&root, 0)), expected);
        start += round.len();
    }
}

/// The denominators from the largest down, so that the least of these is the best answer.
fn rank(path: &[u128]) -> Vec<u128> {
    path.iter().rev().copied().collect()
}

fn check_standings(moments: &[Moment], visits: &[Visit]) {
    let mut found: Vec<&Vec<u128>> = Vec::new();
    for (moment, visit) in moments.iter().zip(visits) {
        let holder =
            found.iter().copied().min_by_key(|path| rank(path)).filter(|_| visit.outcome == 2);
        found.extend((visit.outcome == 2).then_some(&visit.path));
        let Some(standings) = &moment.standings else {
            assert!(found.is_empty());
            continue;
        };
        let decide = |a: &[u128], b: &[u128]| {
            let (winner, loser) = (rank(a).min(rank(b)), rank(a).max(rank(b)));
            let place = (0..).find(|&place| winner[place] != loser[place]).unwrap();
            (winner[place].to_string(), loser[place].to_string(), place > 0)
        };
        let mut ranked = found.clone();
        ranked.sort_by_key(|path| rank(path));
        assert_eq!(&numbers(&standings.best), ranked[0]);
        let lead =
            standings.lead.as_ref().map(|it| (it.winner.clone(), it.loser.clone(), it.after_tie));
        assert_eq!(lead, ranked.get(1).map(|second| decide(ranked[0], second)));
        let leading = &ranked[..ranked.len().min(2)];
        let other = found.iter().rfind(|path| !leading.contains(path));
        let listed = found.iter().filter(|&path| leading.contains(path) || Some(path) == other);
        assert!(standings.listed.iter().map(|path| numbers(path)).eq(listed.copied().cloned()));

        assert_eq!(standings.challenge.as_ref().map(|it| numbers(&it.holder)).as_ref(), holder);
        if let (Some(challenge), Some(holder)) = (&standings.challenge, holder) {
            let (it, wins) = (&challenge.decision, rank(&visit.path) < rank(holder));
            assert_eq!(
                (it.winner.clone(), it.loser.clone(), it.after_tie),
                decide(holder, &visit.path)
            );
            assert_eq!(challenge.wins, wins);
            assert_eq!(moment.arriving.as_ref().map(right_choice), Some(wins.into()));
        }
    }
}

/// Checks each cut-off's reason by trying every pair, and gives the reasons that came up.
fn check_cuts(a: u32, b: u32, heuristic: &str) -> Vec<CutReason> {
    let mut seen = Vec::new();
    for moment in moments(&open("egyptian", &format!("{a}/{b}"), &[("heuristic", heuristic)])) {
        let (Some(reason), path) = (moment.cut_reason, numbers(&moment.step.path)) else {
            continue;
        };
        let left = BigRational::new(a.into(), b.into())
            - path.iter().map(|&x| unit(x)).sum::<BigRational>();
        let (last, spare) = (path[path.len() - 1], moment.step.bound - moment.step.g);
        let larger_of_a_pair = || {
            let firsts = (last + 1..).take_while(|&y| unit(y) + unit(y) > left);
            let seconds = firsts.filter(|&y| unit(y) < left).map(|y| (&left - unit(y)).recip());
            seconds.filter(BigRational::is_integer).map(|z| z.to_integer()).min()
        };
        match reason {
            CutReason::TooSmall => {
                assert!(unit(last) * BigRational::from_integer(spare.into()) <= left)
            }
            CutReason::NoPair => assert_eq!((spare, larger_of_a_pair()), (2, None)),
            CutReason::PastCap => {
                let cap = numbers(&moment.standings.unwrap().best).pop().unwrap();
                assert!(spare == 2 && larger_of_a_pair().unwrap() > cap.into());
            }
            CutReason::OverBound | CutReason::DearGoal => {
                panic!("a fraction has a reason of its own")
            }
        }
        seen.push(reason);
    }
    seen
}

#[test]
fn a_cap_is_told_from_the_lack_of_a_pair() {
    // 1/4 leaves 31/180 = 1/6 + 1/180, but the best so far ends in 1/30.
    assert!(check_cuts(19, 45, "pairs").contains(&CutReason::PastCap));
    assert!(check_cuts(8, 11, "pairs").contains(&CutReason::NoPair));
}

#[test]
fn a_sharper_estimate_is_not_mistaken_for_f() {
    // After 1/4, h is 3. But 1/5 + 1/6 + 1/7 falls short too, so 4 is sound, and it equals f.
    let mut timeline = measured(&open("egyptian", "6/7", &[("forbid", "2,3")]));
    let choices = timeline.moment(1, NO_HURRY).unwrap().arriving.unwrap().choices;
    let slips: Vec<_> = choices.iter().map(|choice| (choice.value, choice.slip)).collect();
    assert_eq!(slips, [(2, Some(Slip::Miscount)), (3, None), (4, Some(Slip::TooHigh))]);
}

#[test]
fn a_first_bound_that_is_too_high_cuts_nothing_off() {
    let mut timeline = measured(&open("tiles", "724506831", &[("weight", "3")]));
    let audit = timeline.audit(&mut BestAnswer::default(), NO_HURRY).unwrap();
    let blame = audit.blame.unwrap();
    assert_eq!((audit.best_cost, blame.index, blame.cut), (20, 0, false));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn on_tiles(seed: u64, moves in 0..22u32, weight in 1..4u32) {
        let input = scrambled("tiles", SOLVED_EIGHT, moves, seed);
        let (puzzle, visits) = (open("tiles", &input, &[("weight", &weight.to_string())]), eight(&input, weight));
        check_repeats(&puzzle, &visits);
        check_whole_rounds(&puzzle, &visits);
        check_questions(&moments(&puzzle), &visits);

        let (best, mut solver, mut timeline) = (eight(&input, 1).pop().unwrap(), BestAnswer::default(), measured(&puzzle));
        let audit = in_slices(|clock| timeline.audit(&mut solver, clock));
        prop_assert_eq!((audit.best_cost, audit.blame.is_some()), (best.g, visits.last().unwrap().g > best.g));
        if let Some(blame) = audit.blame {
            let lost = visits.iter().rposition(|it| it.outcome == 1 && best.path.starts_with(&it.path));
            prop_assert_eq!((blame.index as usize, blame.cut), (lost.unwrap_or(0), lost.is_some()));
            let node = &visits[blame.index as usize];
            prop_assert!(blame.distance == best.g - node.g && node.h > blame.distance);
        }
    }

    #[test]
    fn on_fractions(b in 2..60u32, a: u32) {
        let a = 1 + a % (b - 1);
        let puzzle = open("egyptian", &format!("{a}/{b}"), &[]);
        prop_assume!(solve(&puzzle).1 <= 4);
        let (moments, visits) = (moments(&puzzle), oracle::fraction(a, b, &[]));
        check_repeats(&puzzle, &visits);
        check_whole_rounds(&puzzle, &visits);
        check_questions(&moments, &visits);
        check_standings(&moments, &visits);
        for heuristic in ["textbook", "capped", "pairs"] {
            check_cuts(a, b, heuristic);
        }
    }
}
