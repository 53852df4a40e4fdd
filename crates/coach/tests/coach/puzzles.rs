//! Puzzles take the moves that they claim, and each move in one is judged truly.

use std::collections::HashSet;

use freecell_protocol::{Answer, Checked, Puzzle, Request, Standing};
use freecell_rules::{Move, Pile, Position, Suit};
use freecell_solver::{Options, Solver};

use crate::common::{ask, assert_line, deal, moves};

fn puzzle(seed: u32, length: usize) -> Puzzle {
    match &ask(Request::Puzzle { seed, length })[..] {
        [Answer::Puzzle(puzzle)] => puzzle.clone(),
        answers => panic!("{answers:?}"),
    }
}

fn check(position: Position, within: Option<usize>) -> Checked {
    match &ask(Request::Check { position, within })[..] {
        [Answer::Checked(checked)] => checked.clone(),
        answers => panic!("{answers:?}"),
    }
}

fn cost(mv: Move) -> usize {
    usize::from(mv.to() != Pile::Home)
}

/// Whether a win exists with so few moves besides those to a foundation, by trying them all.
fn can_finish(
    position: &Position,
    allowed: usize,
    failed: &mut HashSet<(Position, usize)>,
) -> bool {
    if position.finishing_moves().is_some() {
        return true;
    }
    allowed > 0
        && failed.insert((position.clone(), allowed))
        && position.legal_moves().into_iter().any(|mv| {
            let next = position.after(&[mv]).unwrap();
            can_finish(&next, allowed - cost(mv), failed)
        })
}

/// The pile of the least buried card that a foundation needs, the lowest if there are several.
fn obvious_pile(position: &Position) -> Pile {
    let needed = Suit::ALL.iter().filter_map(|&suit| position.needed(suit));
    let nearest = needed.min_by_key(|&card| {
        let (pile, index) = position.locate(card);
        (position.cards(pile).len() - index, card)
    });
    position.locate(nearest.unwrap()).0
}

#[test]
fn puzzles_of_every_length_take_exactly_that_many_moves() {
    let mut starts = HashSet::new();
    for length in 2..=8 {
        for seed in 0..8 {
            let Puzzle { start, win } = puzzle(seed, length);
            assert_line(&start, &win);
            assert_eq!(win.iter().copied().map(cost).sum::<usize>(), length);
            let report = Solver::new().solve(&start, Options::default().optimal());
            assert_eq!(report.lower_bound, Some(win.len()), "{start}");
            assert!(
                start.legal_moves().iter().all(|&mv| cost(mv) == 1),
                "{start}"
            );
            assert!(starts.insert(start));
        }
    }
    assert_eq!(puzzle(1, 4), puzzle(1, 4));
    assert_eq!(puzzle(1, 1000), puzzle(1, 8));
}

#[test]
fn a_plain_search_agrees_on_each_first_move_and_digging_in_haste_fails() {
    for (seed, length) in (100..112).zip([2, 2, 3].into_iter().cycle()) {
        let Puzzle { start, win } = puzzle(seed, length);
        let mut failed = HashSet::new();
        assert!(!can_finish(&start, length - 1, &mut failed), "{start}");
        let mut wrong = Vec::new();
        for mv in start.legal_moves() {
            let next = start.after(&[mv]).unwrap();
            let is_right = can_finish(&next, length - 1, &mut HashSet::new());
            let checked = check(next, Some(win.len() - 1));
            let Standing::Winnable(solution) = checked.standing else {
                assert!(checked.standing == Standing::Lost && !is_right);
                continue;
            };
            assert_eq!(
                solution.moves.len() < win.len(),
                is_right,
                "{mv} in\n{start}"
            );
            assert_eq!(
                checked.lower_bound < win.len(),
                is_right,
                "{mv} in\n{start}"
            );
            wrong.extend((!is_right).then_some(mv.from()));
        }
        assert!(wrong.contains(&obvious_pile(&start)), "{start}");
    }
}

#[test]
fn a_check_proves_a_shortest_win_or_a_loss() {
    let Puzzle { start, win } = puzzle(5, 6);
    let Standing::Winnable(solution) = check(start, None).standing else {
        panic!("a puzzle can be won");
    };
    assert!(solution.shortest && solution.moves.len() == win.len());

    let lost = deal(23, 4).after(&moves("7a 7b 5c")).unwrap();
    assert_eq!(check(lost, Some(100)).standing, Standing::Lost);
}
