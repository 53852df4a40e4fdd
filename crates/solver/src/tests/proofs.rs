use std::{collections::HashSet, ops::ControlFlow};

use fastrand::Rng;
use freecell_rules::Position;

use super::{canonical, deal, scatter};
use crate::{
    Options, Solver, Verdict,
    board::Board,
    meter::Meter,
    plan::{Goal, Searches},
    replay::winning_moves,
    sweep::{Sweep, Swept},
};

/// Whether a position can be won, by trying every legal move, with no safe move and no key.
/// `None` if it has too many positions for a quick test.
fn plainly_winnable(start: &Position) -> Option<bool> {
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

/// The sweep's own verdict. Through the solver, another search would win first and hide a false loss.
fn swept_winnable(position: &Position) -> bool {
    let mut root = Board::new(position);
    root.settle();
    if root.is_won() {
        return true;
    }
    let mut sweep = Sweep::default();
    sweep.start(&root);
    let mut watch = |_| ControlFlow::Continue(());
    let mut meter = Meter::new(u64::MAX, &mut watch);
    loop {
        match sweep.resume(7, &mut meter) {
            Ok(Swept::Paused) => {}
            Ok(Swept::Lost) => return false,
            Ok(Swept::Won(line)) if winning_moves(position, &line.0).is_some() => return true,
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
        assert_eq!(swept_winnable(&position), winnable, "{position}");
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
    };
    let mut searches = Searches::new();
    for number in 1..=60 {
        let mut root = Board::new(&deal(number, number as usize % 6));
        root.settle();
        let [dispatched, portable] = [Searches::run, Searches::stages].map(|run| {
            let mut watch = |_| ControlFlow::Continue(());
            let mut meter = Meter::new(20_000, &mut watch);
            let found = run(&mut searches, &root, goal, &mut meter).ok();
            (found.map(|win| win.map(|line| line.0)), meter.positions())
        });
        assert_eq!(dispatched, portable, "deal {number}");
    }
}
