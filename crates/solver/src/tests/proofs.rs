use std::collections::HashSet;

use fastrand::Rng;
use freecell_rules::Position;

use super::{canonical, deal, scatter};
use crate::{
    Options, Solver, Verdict,
    board::Board,
    exhaustive::{Exhaustive, Outcome},
    memory::{DEFAULT_CAP, Shares},
    meter::Meter,
    plan::{Goal, Plan},
    replay::checked_win,
};

/// Whether a position can be won, by trying every legal move, with no safe move and no key.
/// `None` if it has too many positions for a quick test.
pub(super) fn plainly_winnable(start: &Position) -> Option<bool> {
    let mut seen = HashSet::from([canonical(start)]);
    let mut open = vec![Vec::new(); 53];
    open[start.cards_left()].push(start.clone());
    while let Some(position) = open.iter_mut().find_map(Vec::pop) {
        if position.is_won() {
            return Some(true);
        } else if seen.len() > 2_000 {
            return None;
        }
        for mv in position.legal_moves() {
            let next = position.after(&[mv]).unwrap();
            if seen.insert(canonical(&next)) {
                open[next.cards_left()].push(next);
            }
        }
    }
    Some(false)
}

/// The exhaustive search's own verdict. Through the solver, another search would win first and hide a false loss.
pub(super) fn exhaustively_winnable(position: &Position) -> bool {
    let mut root = Board::new(position);
    root.settle();
    if root.is_won() {
        return true;
    }
    let mut search = Exhaustive::default();
    search.start(&root);
    let mut meter = Meter::new(u64::MAX);
    meter.start_slice(u64::MAX);
    loop {
        match search.resume(meter.positions() + 7, Shares::new(DEFAULT_CAP), &mut meter) {
            Ok(Outcome::Undecided) => {}
            Ok(Outcome::Lost) => return false,
            Ok(Outcome::Won(path))
                if checked_win(position, Board::new(position), &path.0).is_some() =>
            {
                return true;
            }
            _ => panic!("no sound verdict for\n{position}"),
        }
    }
}

#[test]
fn verdicts_agree_with_a_plain_search_over_the_rules() {
    let mut rng = Rng::with_seed(1);
    let mut solver = Solver::new();
    let mut compared = [0; 2];
    for round in 0..1_200 {
        let position = match round % 5 {
            0 => deal(round + 1, rng.usize(0..=1)),
            _ => {
                let (home, cells) = (rng.u8(1..=7), rng.usize(0..=2));
                scatter(&mut rng, home, cells)
            }
        };
        let Some(winnable) = plainly_winnable(&position) else {
            continue;
        };
        compared[usize::from(winnable)] += 1;
        assert_eq!(exhaustively_winnable(&position), winnable, "{position}");
        let verdict = solver.solve(&position, Options::default()).verdict;
        assert_eq!(verdict.solution().is_some(), winnable, "{position}");
        assert_eq!(verdict == Verdict::Unsolvable, !winnable, "{position}");
    }
    assert!(compared.iter().all(|&count| count > 200), "{compared:?}");
}

#[test]
fn the_portable_code_answers_as_the_dispatched_code_does() {
    let goal = Goal {
        max_cost: 40,
        fitting_effort: 2_000,
        shortening_effort: 2_000,
        optimal: false,
        deciding: None,
    };
    for number in 1..=60 {
        let mut root = Board::new(&deal(number, number as usize % 6));
        root.settle();
        let optimal = number % 5 == 0;
        let [dispatched, portable] = [true, false].map(|uses_avx2| {
            let goal = Goal { optimal, ..goal };
            let mut plan = Plan::new(None, root, goal, Shares::new(DEFAULT_CAP));
            plan.uses_avx2 = uses_avx2;
            let mut meter = Meter::new(20_000);
            meter.start_slice(u64::MAX);
            let finished = plan.resume(None, &mut meter).is_ok();
            let win = plan.found().map(|path| path.0.clone());
            (finished, win, plan.loss(), plan.min_cost, meter.positions())
        });
        assert_eq!(dispatched, portable, "deal {number}");
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "a win failed its replay")]
fn a_win_that_fails_its_replay_stops_the_tests() {
    checked_win(&deal(1, 4), Board::new(&deal(1, 4)), &[]);
}
