//! The bound, the shortest wins and the covered cards, against a plain search over the rules.

use std::collections::{HashMap, HashSet, VecDeque};

use fastrand::Rng;
use freecell_rules::{Card, DealNumber, Pile, Position, Variant};

use super::{any_position, canonical, scatter, scatter_under, table};
use crate::{
    Options, Verdict,
    board::Board,
    bound::{Bound, Bounds, Cache},
    cards::DECK,
    compound,
    meter::Meter,
    optimal::{Memory, Optimal},
    precedent::Precedent,
    replay::checked_win,
    sliced::{Search, lower_bound},
};

/// Every position that legal moves reach, with the fewest moves that win from it, by breadth-first
/// searches forwards and then backwards. `None` if there are more than `most`.
pub(super) fn all_distances(
    start: &Position,
    most: usize,
) -> Option<Vec<(Position, Option<usize>)>> {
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
pub(super) fn length_by_passes(position: &Position, most: usize) -> Option<usize> {
    let mut root = Board::new(position);
    root.settle();
    let (mut search, mut memory) = (Optimal::new(&root), Memory::new(0));
    let mut meter = Meter::new(u64::MAX);
    meter.start_slice(u64::MAX);
    (Bound::of(&root)..=most.checked_sub(position.cards_left())? as u32).find_map(|limit| {
        search.start_pass(limit, Precedent::NONE);
        let path = search.resume(&mut memory, &mut meter).ok()??;
        Some(checked_win(position, Board::new(position), &path.0)?.len())
    })
}

fn finish(mut search: Search) -> Search {
    search.advance(u64::MAX);
    search
}

/// The length of a shortest win, if the solver proves one quickly; `Some(None)` for a loss.
pub(super) fn proved_length(position: &Position) -> Option<Option<usize>> {
    let options = Options::default().optimal().budget(20_000);
    let report = finish(Search::new(position, options)).report();
    (report.is_shortest() || report.verdict == Verdict::Unsolvable).then_some(report.lower_bound)
}

#[test]
fn shortest_wins_agree_with_a_plain_search_over_the_rules() {
    let mut rng = Rng::with_seed(2);
    let (mut with_runs, mut above_bound) = (0, 0);
    for cells in 0..=7 {
        // More cards than this lead to too many positions for a quick test.
        let cards = [10, 8, 7].get(cells).unwrap_or(&7);
        let mut compared = 0;
        while compared < 300 {
            let start = scatter(&mut rng, 11, cells);
            let all = (start.cards_left() == *cards).then(|| all_distances(&start, 4_000));
            let Some(all) = all.flatten() else { continue };
            for (position, distance) in all.iter().step_by(all.len().div_ceil(300)) {
                assert_eq!(proved_length(position), Some(*distance), "{position}");
                let Some(distance) = *distance else { continue };
                let bound = lower_bound(position);
                assert!(bound <= distance, "{position}");
                assert_eq!(
                    length_by_passes(position, distance),
                    Some(distance),
                    "{position}"
                );
                compared += 1;
                with_runs +=
                    usize::from(position.sources().any(|pile| position.run(pile).len() > 1));
                above_bound += usize::from(distance > position.cards_left());
            }
        }
    }
    assert!(
        with_runs > 300 && above_bound > 50,
        "{with_runs} {above_bound}"
    );
}

/// The fewest moves that win, by a breadth-first search in which moves home are free, since every
/// win has the same ones. `None` if that takes more than `most` positions.
pub(super) fn plain_length(start: &Position, most: usize) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), start.cards_left())]);
    while let Some((position, length)) = queue.pop_front().filter(|_| seen.len() < most) {
        if position.is_won() {
            return Some(length);
        } else if seen.insert(canonical(&position)) {
            for mv in position.legal_moves() {
                let next = position.after(&[mv]).unwrap();
                match mv.to() {
                    Pile::Home => queue.push_front((next, length)),
                    _ => queue.push_back((next, length + 1)),
                }
            }
        }
    }
    None
}

#[test]
fn shortest_wins_of_longer_endgames_agree_with_a_plain_search_over_the_rules() {
    let mut rng = Rng::with_seed(4);
    let mut above_bound = 0;
    for cells in 0..=7 {
        let mut compared = 0;
        while compared < 8 {
            let home = rng.u8(8..=10);
            let position = scatter(&mut rng, home, cells);
            // Only where room is short can the truth be above the bound.
            let is_near = position.free_cells().count() + position.empty_columns().count() <= 1
                && (1..=3).contains(&(lower_bound(&position) - position.cards_left()))
                && (compared > 0
                    || cells > 3
                    || proved_length(&position) > Some(Some(lower_bound(&position))));
            let Some(length) = is_near.then(|| plain_length(&position, 1_500)).flatten() else {
                continue;
            };
            compared += 1;
            above_bound += usize::from(length > lower_bound(&position));
            assert!(lower_bound(&position) <= length, "{position}");
            assert_eq!(proved_length(&position), Some(Some(length)), "{position}");
            assert_eq!(
                length_by_passes(&position, length),
                Some(length),
                "{position}"
            );
        }
    }
    assert!(above_bound >= 4);
}

/// Where room is short, positions are too large for a plain search. But a shortest win is one move
/// longer than the best after any legal move, and a shortcut that lost a win would break that.
#[test]
fn a_shortest_win_is_one_move_more_than_the_best_after_any_legal_move() {
    let mut rng = Rng::with_seed(5);
    let (mut compared, mut above_bound) = (0, 0);
    while compared < 240 {
        let cells = compared % 8;
        let home = rng.u8(3..=7) - cells as u8 / 3;
        let position = scatter(&mut rng, home, cells);
        let Some(Some(length)) = proved_length(&position) else {
            continue;
        };
        compared += 1;
        above_bound += usize::from(length > lower_bound(&position));
        assert_eq!(
            length_by_passes(&position, length),
            Some(length),
            "{position}"
        );
        for mv in position.legal_moves() {
            let next = position.after(&[mv]).unwrap();
            assert!(
                lower_bound(&position) <= lower_bound(&next) + 1,
                "{mv}\n{position}"
            );
            assert_eq!(
                length_by_passes(&next, length - 2),
                None,
                "{mv}\n{position}"
            );
        }
    }
    assert!(above_bound > 60, "{above_bound}");
}

#[test]
fn a_bound_from_the_move_equals_a_bound_from_nothing_whatever_collides_in_the_cache() {
    let mut rng = Rng::with_seed(6);
    for round in 0..300 {
        let mut board = Board::new(&any_position(&mut rng, round, (round / 6 % 4) as u8));
        board.settle();
        let (bounds, mut cache) = (Bounds::new(&board), Cache::new(1 << (round / 24 % 2 * 8)));
        let mut bound = bounds.root();
        for _ in 0..20 {
            let (mut moves, mut children) = (Vec::new(), Vec::new());
            compound::list(&board, DECK, 52, &mut moves);
            for compound in moves {
                let mut child = board;
                compound.play(&mut child, |_| {});
                let (fresh, most) = (Bound::of(&child), bound.cost() + 1 - rng.u32(0..=1));
                assert!(bound.least_after(compound.heads()) <= fresh);
                let found = bounds.after(&mut cache, &mut bound, compound, most.saturating_sub(1));
                let expected = (fresh <= most.saturating_sub(1)).then_some(fresh);
                assert_eq!(found.map(|bound| bound.cost()), expected, "{board:?}");
                children.extend(found.map(|bound| (child, bound)));
            }
            let Some((child, mut next)) = rng.choice(children) else {
                break;
            };
            bounds.complete(&mut next, &bound);
            (board, bound) = (child, next);
        }
    }
}

#[test]
fn the_cards_never_uncovered_agree_with_a_plain_search_over_the_rules() {
    let mut rng = Rng::with_seed(3);
    let mut compared = 0;
    while compared < 240 {
        let rules = table(&mut rng, Variant::ALL[compared % Variant::ALL.len()], 0..=2);
        let start = match rng.u8(0..=5) {
            0 | 1 => rules.deal(DealNumber::new(rng.u64(1..1_000_000)).unwrap()),
            home => scatter_under(rules, &mut rng, home),
        };
        let search = finish(Search::new(&start, Options::default().budget(600)));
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
