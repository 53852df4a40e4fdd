//! The move that lost a game.

use std::collections::HashSet;

use fastrand::Rng;
use freecell_protocol::{Answer, Cause, Goal, Reason, Request, Solution, WayBack};
use freecell_rules::{Card, GameLayout, Move, Position};

use crate::common::{ask, assert_line, can_win, careless, deal, moves};

/// The most moves that a player can see ahead to a goal.
const NEAR: usize = 8;

pub(crate) fn way_back(start: &Position, moves: &[Move]) -> WayBack {
    let (start, moves) = (start.clone(), moves.to_vec());
    match &ask(Request::WayBack { start, moves })[..] {
        [Answer::WayBack(way)] => way.clone(),
        answers => panic!("{answers:?}"),
    }
}

/// Checks a cause as the player would: true after the losing move, false after the other.
pub(crate) fn assert_true(cause: &Cause, position: &Position, losing: Move, keeping: Move) {
    let (lost, kept) = (
        position.after(&[losing]).unwrap(),
        position.after(&[keeping]).unwrap(),
    );
    let holds = |table: &Position| match cause {
        Cause::LastCell(card) => {
            table.free_cells().count() == 0 && table.cards(losing.to()) == [*card]
        }
        Cause::LastColumn(cards) => {
            table.empty_columns().count() == 0 && table.cards(losing.to()).starts_with(cards)
        }
        Cause::Buried { card, covering } => covering.iter().all(|over| {
            let (low, high) = (table.locate(*card), table.locate(*over));
            card.rank() < over.rank() && low.0 == losing.to() && high.0 == low.0 && low.1 < high.1
        }),
    };
    assert!(
        holds(&lost) && !holds(position) && !holds(&kept),
        "{cause:?} for {losing} in\n{position}"
    );
}

#[test]
fn the_losing_move_agrees_with_solving_each_position_in_turn() {
    let mut rng = Rng::with_seed(6);
    let (mut lost, mut reasons) = (0, 0);
    for game in 0..40 {
        let start = deal(rng.u64(1..=1_000_000), 4);
        let moves = careless(&start, 25, game % 2 == 0, &mut rng);
        let after = |played| start.after(&moves[..played]).unwrap();
        let winnable = (0..=moves.len()).take_while(|&played| can_win(&after(played)));

        let WayBack::Found {
            played,
            solution,
            proved,
            reason,
        } = way_back(&start, &moves)
        else {
            panic!("game {game}");
        };
        assert_eq!(Some(played), winnable.last());
        assert_eq!(proved, played < moves.len());
        assert_line(&after(played), &solution.moves);
        lost += usize::from(proved);
        if let Some(cause) = reason.and_then(|reason| reason.cause) {
            assert_true(&cause, &after(played), moves[played], solution.moves[0]);
            reasons += 1;
        }
    }
    assert!(lost >= 10 && reasons >= 3, "{lost} lost, {reasons} reasons");
}

/// The moves with those of autoplay written out.
fn with_autoplay(start: &Position, chosen: &str) -> Vec<Move> {
    let mut position = start.clone();
    let turn = |mv| {
        position.play(mv).unwrap();
        [vec![mv], position.autoplay()].concat()
    };
    moves(chosen).into_iter().flat_map(turn).collect()
}

/// The number of moves before the losing one, the win from there, and the reason.
fn loss(start: &Position, moves: &[Move]) -> Option<(usize, Solution, Option<Reason>)> {
    match way_back(start, moves) {
        WayBack::Found {
            played,
            solution,
            proved: true,
            reason,
        } => Some((played, solution, reason)),
        _ => None,
    }
}

fn is_covered(position: &Position, card: Card) -> bool {
    let (pile, index) = position.locate(card);
    index + 1 < position.cards(pile).len()
}

/// Whether any legal moves uncover a card, by a search that knows only the rules. `None` if too
/// many positions are within reach.
fn can_uncover(start: &Position, card: Card) -> Option<bool> {
    let sorted = |position: &Position| {
        let mut layout = GameLayout::from(position.clone());
        layout.cells.sort();
        layout.columns.sort();
        layout
    };
    let (mut seen, mut waiting) = (HashSet::from([sorted(start)]), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        if !is_covered(&position, card) {
            return Some(true);
        } else if seen.len() > 5_000 {
            return None;
        }
        let next = position
            .legal_moves()
            .into_iter()
            .map(|mv| position.after(&[mv]).unwrap());
        waiting.extend(next.filter(|next| seen.insert(sorted(next))));
    }
    Some(false)
}

/// Checks what a reason says of the position after the losing move, and that the solution frees
/// the card when it promises to. Returns whether a plain search could confirm the trap.
pub(crate) fn confirm(
    before: &Position,
    losing: Move,
    reason: &Reason,
    solution: &Solution,
) -> bool {
    let lost = before.after(&[losing]).unwrap();
    assert_eq!(reason.no_move_left, lost.legal_moves().is_empty());
    let Some(trapped) = &reason.trapped else {
        return false;
    };
    assert!(
        lost.cards(lost.locate(trapped.card).0)
            .ends_with(&reason.cards())
    );
    assert!(!trapped.covering.is_empty());
    let (goal, moves) = solution.goal_at(0, false).unwrap();
    let uncovers = |moves: &[Move]| !is_covered(&before.after(moves).unwrap(), trapped.card);
    let near = &solution.moves[..NEAR.min(solution.moves.len())];
    if is_covered(before, trapped.card) && (goal == Goal::Uncover(trapped.card) || uncovers(near)) {
        assert_eq!(goal, Goal::Uncover(trapped.card));
        assert!(!is_covered(
            &before.after(&solution.moves[..moves]).unwrap(),
            trapped.card
        ));
    }
    let can_uncover = can_uncover(&lost, trapped.card);
    assert_ne!(can_uncover, Some(true), "{reason:?} in\n{lost}");
    can_uncover.is_some()
}

#[test]
fn nearly_every_careless_loss_has_a_trapped_card() {
    let mut rng = Rng::with_seed(12);
    let (mut lost, mut trapped, mut confirmed) = (0, 0, 0);
    while lost < 100 {
        let start = deal(rng.u64(1..=1_000_000), 4);
        let moves = careless(&start, 25, rng.bool(), &mut rng);
        let Some((played, solution, reason)) = loss(&start, &moves) else {
            continue;
        };
        lost += 1;
        if let Some(reason) = reason {
            let before = start.after(&moves[..played]).unwrap();
            trapped += usize::from(reason.trapped.is_some());
            confirmed += usize::from(confirm(&before, moves[played], &reason, &solution));
        }
    }
    println!("{trapped} of {lost} have a trapped card, {confirmed} confirmed by a plain search");
    assert!(trapped >= 95 && confirmed >= 75, "{trapped}, {confirmed}");
}

#[test]
fn losses_that_no_cause_explains_have_a_reason() {
    for (number, chosen) in [
        (57, "34 54 8a 5b 45 7c 7d"),
        (23, "7a 7b 5c"),
        (25, "8a 3b 8c 1d 61"),
    ] {
        let start = deal(number, 4);
        let moves = with_autoplay(&start, chosen);
        let (played, solution, reason) = loss(&start, &moves).unwrap();
        let (before, reason) = (start.after(&moves[..played]).unwrap(), reason.unwrap());
        assert!(reason.trapped.is_some(), "{number}");
        confirm(&before, moves[played], &reason, &solution);
    }
}

#[test]
fn the_saving_move_is_a_real_alternative() {
    let (start, moves) = (deal(1941, 4), moves("1a 3b 3c 87 15 8d"));
    let (played, solution, _) = loss(&start, &moves).unwrap();
    let before = start.after(&moves[..played]).unwrap();
    assert!(before.safe_move().is_some());
    assert_eq!(solution.first_choice(), 0);
    assert_ne!(Some(solution.moves[0]), before.safe_move());
    assert_line(&before, &solution.moves);
}

#[test]
fn a_trapped_card_that_lies_deep_is_not_made_the_goal() {
    let start = deal(106, 4);
    let moves = with_autoplay(&start, "2h 4a 48 4b 43 7c 6d 41 51 64 b7 5b");
    let (_, solution, reason) = loss(&start, &moves).unwrap();
    assert!(reason.unwrap().trapped.is_some());
    for index in 0..solution.moves.len() {
        let (goal, moves) = solution.goal_at(index, true).unwrap();
        assert!(goal == Goal::Win || moves <= NEAR, "{goal:?} in {moves}");
    }
}

#[test]
fn the_way_back_arrives_in_a_deal_that_is_hard_to_win() {
    let start = deal(739_671, 4);
    let moves = with_autoplay(&start, "8a 8b 8c 3d 58");
    let (played, solution, reason) = loss(&start, &moves).unwrap();
    assert_eq!(played, 3);
    assert_line(&start.after(&moves[..3]).unwrap(), &solution.moves);
    assert!(reason.unwrap().trapped.is_some());
}

#[test]
fn no_move_is_blamed_for_a_lost_deal() {
    let start = deal(11982, 4);
    let moves = careless(&start, 5, true, &mut Rng::with_seed(1));
    assert_eq!(way_back(&start, &moves), WayBack::LostFromStart);
    assert_eq!(way_back(&start, &[]), WayBack::LostFromStart);
}

#[test]
fn an_illegal_move_is_named() {
    let (start, moves) = (
        deal(1, 4),
        vec!["1a".parse().unwrap(), "2a".parse().unwrap()],
    );
    let failed = [Answer::Failed(
        "move 2 (2a) is illegal: that cell already holds a card".into(),
    )];
    assert_eq!(
        ask(Request::WayBack {
            start: start.clone(),
            moves: moves.clone()
        }),
        failed
    );
    let par = Solution::default();
    assert_eq!(ask(Request::Review { start, moves, par }), failed);
}
