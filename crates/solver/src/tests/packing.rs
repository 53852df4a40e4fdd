use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use freecell_rules::Position;

use super::{any_position, canonical};
use crate::{
    board::{Allowed, Board},
    evaluator::Evaluator,
    features::Aim,
    replay::translate,
    step::Step,
    tuned,
};

fn steps(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    board.for_each_step(Allowed::ALL, |step| steps.push(step));
    steps
}

fn after(position: &Position, board: &Board, step: Step) -> Position {
    position
        .after(&[translate(position, board, step).unwrap()])
        .unwrap()
}

/// Plays at random on a position and its board side by side, and visits each with no safe move.
fn wander(seed: u64, mut visit: impl FnMut(&Position, &Board)) {
    let mut rng = Rng::with_seed(seed);
    let mut position = any_position(&mut rng, seed as usize, (seed / 6 % 9) as u8);
    let mut board = Board::new(&position);
    for _ in 0..80 {
        let next = board.safe_step().or_else(|| {
            visit(&position, &board);
            rng.choice(steps(&board))
        });
        let Some(step) = next else { break };
        position = after(&position, &board, step);
        board.shift(step);
        assert_eq!(board, Board::new(&position), "after {step:?}:\n{position}");
    }
}

#[test]
fn the_steps_reach_exactly_what_the_rules_reach() {
    for seed in 0..420 {
        wander(seed, |position, board| {
            let by_rules = position.legal_moves().into_iter();
            let mut expected: HashSet<_> = by_rules
                .map(|mv| canonical(&position.after(&[mv]).unwrap()))
                .collect();
            expected.remove(&canonical(position));
            let by_steps = steps(board).into_iter();
            let found: HashSet<_> = by_steps
                .map(|step| canonical(&after(position, board, step)))
                .collect();
            assert_eq!(found, expected, "{position}");
        });
    }
}

#[test]
fn keys_are_equal_exactly_when_positions_are() {
    for seed in 0..420 {
        let (mut by_key, mut by_layout) = (HashMap::new(), HashMap::new());
        wander(seed, |position, board| {
            for step in steps(board) {
                let (key, layout) = (
                    board.key_after(step),
                    canonical(&after(position, board, step)),
                );
                assert_eq!(*by_layout.entry(layout.clone()).or_insert(key), key);
                assert_eq!(*by_key.entry(key).or_insert(layout.clone()), layout);
            }
        });
    }
}

#[test]
fn a_score_from_the_move_equals_a_score_from_nothing() {
    for seed in 0..200 {
        let mut evaluators = None;
        wander(seed, |position, board| {
            let rules = board.surface.rules;
            let new = || Evaluator::new(tuned::network(rules), rules);
            let (evaluator, other) = evaluators.get_or_insert_with(|| (new(), new()));
            let node = evaluator.node(board);
            evaluator.score_steps(
                Aim::Short,
                &node,
                Allowed::ALL,
                |step, estimate, surface| {
                    let mut child = *board;
                    child.play(step);
                    let fresh = other.node(&child);
                    assert_eq!(*surface, child.surface);
                    assert_eq!(
                        estimate,
                        other.score(Aim::Short, &fresh),
                        "{step:?}\n{position}"
                    );
                },
            );
        });
    }
}
