//! The verdicts and the shortest wins of every game and table, against plainer searches.

use std::collections::{HashSet, VecDeque};

use fastrand::Rng;
use freecell_rules::{DealNumber, Position, Variant};

use super::{
    proofs::{exhaustively_winnable, plainly_winnable},
    scatter_under,
    shortest::{length_by_passes, plain_length, proved_length},
    table,
};
use crate::{
    Options, Solver, Verdict,
    board::{Allowed, Board},
    sliced::lower_bound,
};

#[test]
fn verdicts_agree_with_a_plain_search_over_the_rules() {
    let mut rng = Rng::with_seed(1);
    let mut solver = Solver::new();
    for &game in Variant::ALL {
        // The losses, then the wins.
        let mut compared = [0; 2];
        while compared.iter().any(|&count| count < 25) {
            let rules = table(&mut rng, game, 0..=2);
            let position = match rng.u8(0..=7) {
                0 => rules.deal(DealNumber::new(rng.u64(1..1_000_000)).unwrap()),
                home => scatter_under(rules, &mut rng, home),
            };
            // Only what a plain search can settle quickly is worth its time.
            let quick = solver.solve(&position, Options::default().budget(600));
            match quick.verdict {
                Verdict::Unsolvable => {}
                Verdict::Solved(_) if compared[1] < 25 => {}
                _ => continue,
            }
            let Some(winnable) = plainly_winnable(&position) else {
                continue;
            };
            compared[usize::from(winnable)] += 1;
            let is_won = quick.verdict.solution().is_some();
            let found = (exhaustively_winnable(&position), is_won);
            assert_eq!(found, (winnable, winnable), "{rules}\n{position}");
        }
    }
}

/// Strides reach larger games than a plain search can. Here they are held to single steps.
#[test]
fn the_verdicts_of_whole_deals_agree_with_a_search_of_every_step() {
    let mut rng = Rng::with_seed(4);
    for game in [Variant::Bakers, Variant::ForeCell, Variant::Seahaven] {
        let mut losses = 0;
        while losses < 30 {
            let rules = table(&mut rng, game, 1..=5);
            let start = rules.deal(DealNumber::new(rng.u64(1..1_000_000)).unwrap());
            let report = Solver::new().solve(&start, Options::default().budget(1_000));
            if report.verdict == Verdict::Unsolvable {
                assert_eq!(
                    length_by_steps(&start, usize::MAX),
                    None,
                    "{rules}\n{start}"
                );
                losses += 1;
            }
        }
    }
}

/// Holds the solver, the passes alone and the bound to the length of a shortest win.
fn assert_shortest(position: &Position, length: usize) {
    let context = format!("{}\n{position}", position.rules());
    assert!(lower_bound(position) <= length, "{context}");
    assert_eq!(proved_length(position), Some(Some(length)), "{context}");
    assert_eq!(
        length_by_passes(position, length),
        Some(length),
        "{context}"
    );
}

#[test]
fn shortest_wins_of_endgames_agree_with_a_plain_search_over_the_rules() {
    let mut rng = Rng::with_seed(2);
    for &game in Variant::ALL {
        let mut compared = 0;
        while compared < 12 {
            let (rules, home) = (table(&mut rng, game, 0..=2), rng.u8(7..=10));
            let position = scatter_under(rules, &mut rng, home);
            let cost = lower_bound(&position) - position.cards_left();
            let is_near = (1..=2).contains(&cost);
            if let Some(length) = is_near.then(|| plain_length(&position, 600)).flatten() {
                assert_shortest(&position, length);
                compared += 1;
            }
        }
    }
}

/// [`plain_length`] on the packed board, which reaches longer games. Of the shortcuts, it takes only
/// the exhaustive search's.
fn length_by_steps(start: &Position, most: usize) -> Option<usize> {
    let mut root = Board::new(start);
    root.settle();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(root, start.cards_left())]);
    while let Some((board, length)) = queue.pop_front().filter(|_| seen.len() < most) {
        if board.is_won() {
            return Some(length);
        } else if seen.insert(board.key) {
            board.for_each_step(Allowed::ALL, |step| {
                let mut next = board;
                next.play(step);
                match step.cost() {
                    0 => queue.push_front((next, length)),
                    _ => queue.push_back((next, length + 1)),
                }
            });
        }
    }
    None
}

#[test]
fn shortest_wins_in_little_room_agree_with_a_search_that_has_no_bound() {
    let mut rng = Rng::with_seed(3);
    for &game in Variant::ALL {
        let (mut compared, mut above_bound) = (0, 0);
        while compared < 40 || above_bound < 8 {
            let (rules, home) = (table(&mut rng, game, 0..=3), rng.u8(3..=8));
            let position = scatter_under(rules, &mut rng, home);
            if let Some(length) = length_by_steps(&position, 2_000) {
                assert_shortest(&position, length);
                compared += 1;
                above_bound += usize::from(length > lower_bound(&position));
            }
        }
    }
}
