//! What the moves of a win are for: each is read ahead to its first payoff.

use freecell_protocol::{Goal, Stage};
use freecell_rules::{Card, Move, Pile, Position};

use crate::intent::is_safe;

/// The shortest run that is worth naming as a goal.
const LONG_RUN: usize = 5;

/// How many cards it must have gained. A run that grows by one is seldom why the move was made.
const RUN_GAIN: usize = 3;

/// A win divided by what its moves are for. With a `target`, the first goal is to uncover it.
pub(crate) fn stages(start: &Position, win: &[Move], mut target: Option<Card>) -> Vec<Stage> {
    let mut position = start.clone();
    let mut rest = win;
    let mut stages = Vec::new();
    while let [next, ..] = *rest {
        let (length, goal) = if target.is_none() && rest.len() == position.cards_left() {
            (rest.len(), Some(Goal::Win))
        } else if target.is_none() && is_safe(&position, next) {
            (
                position.clone().autoplay().len(),
                Some(Goal::ClearSafeCards),
            )
        } else {
            first_payoff(&position, rest, target.take())
                .map_or((rest.len(), None), |(length, goal)| (length, Some(goal)))
        };
        let (moves, later) = rest.split_at(length);
        let play = |&mv: &Move| {
            let automatic = is_safe(&position, mv);
            position.play(mv).expect("a win has been replayed");
            automatic
        };
        let automatic = moves.iter().map(play).collect();
        stages.push(Stage { goal, automatic });
        rest = later;
    }
    stages
}

/// The first [`payoff`] of these moves, and how many of them it takes.
pub(crate) fn first_payoff(
    start: &Position,
    moves: &[Move],
    target: Option<Card>,
) -> Option<(usize, Goal)> {
    let mut position = start.clone();
    for (index, &mv) in moves.iter().enumerate() {
        position.play(mv).ok()?;
        if let Some(goal) = payoff(start, mv, &position, target) {
            return Some((index + 1, goal));
        }
    }
    None
}

/// What `mv`, which has just led to `now`, achieves that was still to do at `start`. With a
/// `target`, only uncovering that card counts.
pub(crate) fn payoff(
    start: &Position,
    mv: Move,
    now: &Position,
    target: Option<Card>,
) -> Option<Goal> {
    if let Some(card) = target {
        return covering(now, card)
            .is_empty()
            .then_some(Goal::Uncover(card));
    }
    let at_source = match (mv.from(), now.cards(mv.from()).last()) {
        (Pile::Column(_), Some(&card)) => {
            let is_needed = now.needed(card.suit()) == Some(card);
            (is_needed && !covering(start, card).is_empty()).then_some(Goal::Uncover(card))
        }
        (from @ Pile::Column(column), None) => {
            (!start.cards(from).is_empty()).then_some(Goal::EmptyColumn(column))
        }
        (cell, _) => start.cards(cell).first().copied().map(Goal::FreeCell),
    };
    at_source.or_else(|| {
        let run = now.run(mv.to());
        let (&head, length) = (run.first()?, run.len());
        let is_new = run_length(start, head) + RUN_GAIN <= length;
        (length >= LONG_RUN && is_new).then_some(Goal::BuildRun { head, length })
    })
}

/// How many cards the run that starts at this one has.
fn run_length(position: &Position, head: Card) -> usize {
    let cards = [&[head], covering(position, head)].concat();
    1 + cards
        .windows(2)
        .take_while(|pair| position.rules().stacks(pair[1], pair[0]))
        .count()
}

/// The cards that cover a card, from the one that lies on it.
pub(crate) fn covering(position: &Position, card: Card) -> &[Card] {
    let (pile, index) = position.locate(card);
    position.cards(pile).get(index + 1..).unwrap_or_default()
}
