//! Predict mode: which steps are worth a question, and what each wrong answer reveals.

use super::{Listed, ListsAt, Moment};
use crate::catalog::Capabilities;
use crate::search::{Algorithm, Cost, Outcome, Step, Strategy};
use serde::Serialize;
use tsify::Tsify;

/// One question about h and one verdict in this many steps leaves room to watch.
const RHYTHM: u64 = 7;
const MOST_CHOICES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    H,
    /// Its choices are 0, to expand, and 1, to cut off.
    Verdict,
    Bound,
    /// Its choices are 0, the best answer before this one, and 1, this one.
    Winner,
    /// Which node is taken from the open list. Its choices are nodes.
    Next,
}

/// The misunderstanding behind a wrong choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Slip {
    /// The puzzle's own usual mistake about h.
    Miscount,
    GaveF,
    GaveG,
    /// It may be a sound estimate, but it is not this h.
    TooHigh,
    IgnoredH,
    CutWhenEqual,
    CutTooEarly,
    SameBound,
    PlusOne,
    TooFar,
    WrongOrder,
    /// Its g, or its h, is less than that of the node with the least f.
    OnlyG,
    OnlyH,
    LostTie,
    NotFirst,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Choice {
    pub value: Cost,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<u32>,
    /// Absent for the right one.
    pub slip: Option<Slip>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Question {
    pub topic: Topic,
    /// Ascending.
    pub choices: Vec<Choice>,
    /// For the bound: the f of the cut-offs in view, and the least of all, ascending.
    pub cut: Vec<Cost>,
}

impl Question {
    fn new(topic: Topic, right: Cost, wrong: &[(Cost, Slip)]) -> Self {
        let mut choices = vec![Choice { value: right, node: None, slip: None }];
        for &(value, slip) in wrong {
            if let Err(place) = choices.binary_search_by_key(&value, |choice| choice.value)
                && choices.len() < MOST_CHOICES
            {
                choices.insert(place, Choice { value, node: None, slip: Some(slip) });
            }
        }
        Self { topic, choices, cut: Vec::new() }
    }

    fn either(topic: Topic, second_is_right: bool, slip: Slip) -> Self {
        Self::new(topic, second_is_right.into(), &[((!second_is_right).into(), slip)])
    }

    /// What to ask on stepping to a node.
    pub(super) fn about_node(
        moment: &Moment,
        can: Capabilities,
        miscount: Option<Cost>,
    ) -> Option<Self> {
        let Step { index, bound, g, h, outcome, .. } = moment.step;
        if outcome == Outcome::Goal {
            let challenge = moment.standings.as_ref()?.challenge.as_ref()?;
            return Some(Self::either(Topic::Winner, challenge.wins, Slip::WrongOrder));
        }
        match index % RHYTHM {
            // A root follows the question about its bound.
            _ if !can.informed || moment.step.path.is_empty() => None,
            1 if !can.weighted => {
                // A number that two slips give is put down to the first, which presumes less.
                let mut wrong = vec![(miscount?, Slip::Miscount), (h + 1, Slip::TooHigh)];
                if can.h_is_a_count {
                    wrong.extend([(g + h, Slip::GaveF), (g, Slip::GaveG)]);
                }
                Some(Self::new(Topic::H, h, &wrong))
            }
            4 if outcome == Outcome::Cutoff => {
                Some(Self::either(Topic::Verdict, true, Slip::IgnoredH))
            }
            4 if g + h == bound => Some(Self::either(Topic::Verdict, false, Slip::CutWhenEqual)),
            4 => Some(Self::either(Topic::Verdict, false, Slip::CutTooEarly)),
            _ => None,
        }
    }

    /// What to ask before the next step over an open list, if there is a choice.
    pub(super) fn about_next(lists: &ListsAt, strategy: Strategy) -> Option<Self> {
        let (first, key) = (lists.open.first()?, |node: &Listed| strategy.key(node.g, node.h));
        let slip = |node: &Listed| match strategy.algorithm {
            _ if strategy.algorithm.sort_key().is_none() => Slip::NotFirst,
            _ if key(node) == key(first) => Slip::LostTie,
            Algorithm::Astar if node.g < first.g => Slip::OnlyG,
            Algorithm::Astar if node.h < first.h => Slip::OnlyH,
            _ => Slip::NotFirst,
        };
        let mut choices = Vec::<Choice>::new();
        for node in lists.open.iter().take(MOST_CHOICES) {
            let choice = Choice {
                value: 0,
                node: Some(node.id),
                slip: (node.id != first.id).then(|| slip(node)),
            };
            choices.insert(choices.partition_point(|it| it.node < choice.node), choice);
        }
        (choices.len() > 1 && !lists.found_goal).then_some(Self {
            topic: Topic::Next,
            choices,
            cut: Vec::new(),
        })
    }

    /// What to ask on the last step of a round that failed.
    pub(super) fn about_bound(moment: &Moment, next: Cost, unit: Cost) -> Self {
        let mut cut = vec![next];
        let elders = moment.siblings.iter().flat_map(|row| &row.earlier);
        for node in elders.chain(&moment.nodes).filter(|node| node.outcome == Outcome::Cutoff) {
            if let Err(place) = cut.binary_search(&(node.g + node.h)) {
                cut.insert(place, node.g + node.h);
            }
        }
        let (bound, far) = (moment.step.bound, cut[cut.len() - 1].max(next + unit));
        // With decimals, adding 1 can pass the next bound.
        let plus_one = if bound + unit < next { Slip::PlusOne } else { Slip::TooFar };
        let wrong = [(bound, Slip::SameBound), (bound + unit, plus_one), (far, Slip::TooFar)];
        Self { cut, ..Self::new(Topic::Bound, next, &wrong) }
    }
}
