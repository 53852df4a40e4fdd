//! The bound, the shortest wins and the covered cards, against a plain search over the rules.

use std::collections::{HashMap, VecDeque};

use fastrand::Rng;
use freecell_rules::{Card, Pile, Position};

use super::{canonical, deal, scatter};
use crate::{
    Options, Verdict,
    board::Board,
    bound::Bound,
    meter::Meter,
    optimal::Optimal,
    replay::checked_win,
    sliced::{Search, lower_bound},
};

/// Every position that legal moves reach, with the fewest moves that win from it, by breadth-first
/// searches forwards and then backwards. `None` if there are more than `most`.
fn all_distances(start: &Position, most: usize) -> Option<Vec<(Position, Option<usize>)>> {
    let mut numbers = HashMap::from([(canonical(start), 0)]);
    let mut positions = vec![(start.clone(), None)];
    let mut sources = vec![Vec::new()];
    let mut number = 0;
    while let Some((position, _)) = positions.get(number).cloned() {
        for mv in position.legal_moves() {
            let next = position.after(&[mv]).unwrap();
            let reached = *numbers.entry(canonical(&next)).or_insert(positions.len());
            if reached == positions.len() {
                positions.push((next, None));
                sources.push(Vec::new());
            }
            sources[reached].push(number);
        }
        if positions.len() > most {
            return None;
        }
        number += 1;
    }
    let won = positions.iter().position(|(position, _)| position.is_won());
    let mut queue = VecDeque::from_iter(won.map(|number| (number, 0)));
    while let Some((number, distance)) = queue.pop_front() {
        if positions[number].1.is_none() {
            positions[number].1 = Some(distance);
            queue.extend(sources[number].iter().map(|&source| (source, distance + 1)));
        }
    }
    Some(positions)
}

/// The length of the optimal search's own win. Through the solver, a beam would often find a
/// shortest win first, and hide a pass that had missed it.
fn length_by_passes(position: &Position, most: usize) -> Option<usize> {
    let mut root = Board::new(position);
    root.settle();
    let mut search = Optimal::new(&root, 0);
    let mut meter = Meter::new(u64::MAX);
    meter.start_slice(u64::MAX);
    (Bound::of(&root)..=(most - position.cards_left()) as u32).find_map(|limit| {
        search.start_pass(limit);
        let path = search.resume(&mut meter).ok()??;
        Some(checked_win(position, &path.0)?.len())
    })
}

fn finish(mut search: Search) -> Search {
    search.advance(u64::MAX);
    search
}

#[test]
fn shortest_wins_agree_with_a_plain_search_over_the_rules() {
    let mut rng = Rng::with_seed(2);
    for cells in 0..=1 {
        let mut compared = 0;
        while compared < 1 {
            let home = rng.u8(if cells < 2 { 9..=11 } else { 11..=11 });
            let start = scatter(&mut rng, home, cells);
            let Some(all) = all_distances(&start, 3_000) else {
                continue;
            };
            compared += 1;
            for (position, distance) in all.iter().step_by(all.len().div_ceil(150)) {
                let search = finish(Search::new(position, Options::default().optimal()));
                let report = search.report();
                assert_eq!(report.lower_bound, *distance, "{position}");
                assert_eq!(search.win().map(<[_]>::len), *distance, "{position}");
                if let Some(distance) = *distance {
                    assert!(lower_bound(position) <= distance, "{position}");
                    let length = length_by_passes(position, distance);
                    assert_eq!(length, Some(distance), "{position}");
                }
            }
        }
    }
}

#[test]
fn the_cards_never_uncovered_agree_with_a_plain_search_over_the_rules() {
    let mut rng = Rng::with_seed(3);
    let mut compared = 0;
    while compared < 150 {
        let start = match rng.bool() {
            true => deal(rng.u64(1..1_000_000), rng.usize(0..=1)),
            false => {
                let (home, cells) = (rng.u8(1..=5), rng.usize(0..=2));
                scatter(&mut rng, home, cells)
            }
        };
        let search = finish(Search::new(&start, Options::default().budget(5_000)));
        if search.report().verdict != Verdict::Unsolvable {
            assert_eq!(search.never_uncovered(), []);
        } else if let Some(all) = all_distances(&start, 1_000) {
            compared += 1;
            let is_covered = |position: &Position, card| match position.locate(card) {
                (pile @ Pile::Column(_), index) => index + 1 < position.cards(pile).len(),
                _ => false,
            };
            let expected: Vec<Card> = Card::all()
                .filter(|&card| all.iter().all(|(position, _)| is_covered(position, card)))
                .collect();
            assert_eq!(search.never_uncovered(), expected, "{start}");
        }
    }
}
