//! Shared proofs, against proofs made alone and a plain search.

use fastrand::Rng;
use freecell_rules::{Layout, Position, Variant};

use super::{
    deal, scatter_under,
    shortest::{plain_length, proved_length},
    table,
};
use crate::{
    Options, Verdict,
    board::Board,
    sliced::{Proofs, Search, lower_bound},
};

const BYTES: usize = 8 << 20;

fn search(position: &Position) -> Search {
    Search::new(position, Options::default().optimal())
}

/// The length that a finished search has proved the shortest; `None` for a loss.
fn length(search: &Search) -> Option<usize> {
    let report = search.report();
    assert!(report.is_shortest() || report.verdict == Verdict::Unsolvable);
    report.lower_bound
}

fn shared_length(position: &Position, proofs: &mut Proofs) -> Option<usize> {
    let mut search = search(position);
    search.advance_sharing(proofs, u64::MAX);
    length(&search)
}

/// A position, and those that its legal moves lead to.
fn neighbourhood(position: &Position) -> Vec<Position> {
    let moves = position.legal_moves().into_iter();
    let next = moves.map(|mv| position.after(&[mv]).unwrap());
    [position.clone()].into_iter().chain(next).collect()
}

/// Searches the positions in short turns, now and then dropping a search and beginning it again.
/// Holds the answers, and the store after every turn, to the true lengths.
fn assert_agree(known: &[(Position, Option<usize>)], rng: &mut Rng) {
    let mut proofs = Proofs::new(rng.usize(..2) * BYTES);
    let mut searches: Vec<_> = known
        .iter()
        .map(|known| (search(&known.0), known))
        .collect();
    while !searches.is_empty() {
        let turn = rng.usize(..searches.len());
        let (under_way, (position, expected)) = &mut searches[turn];
        let slice = rng.u64(1..=20 + under_way.positions() / 4);
        if under_way.advance_sharing(&mut proofs, slice) {
            assert_eq!(length(under_way), *expected, "{position}");
            searches.swap_remove(turn);
        } else if rng.u8(..40) == 0 {
            *under_way = search(position);
        }
        let (position, length) = &known[rng.usize(..known.len())];
        let bound = proofs.lower_bound(position);
        assert!(length.is_none_or(|length| bound <= length), "{position}");
    }
}

#[test]
fn shared_proofs_agree_with_those_made_alone_in_every_game() {
    let mut rng = Rng::with_seed(1);
    for &game in Variant::ALL {
        let mut compared = 0;
        while compared < 6 {
            let (rules, home) = (table(&mut rng, game, 1..=4), rng.u8(1..=4));
            let start = scatter_under(rules, &mut rng, home);
            // Otherwise there is nothing to prove, or too much for a quick test.
            let report = {
                let mut probe = search(&start);
                probe.advance(3_000);
                probe.report()
            };
            if !report.is_shortest() || report.lower_bound < Some(lower_bound(&start) + 2) {
                continue;
            }
            let alone = |position: Position| Some((position.clone(), proved_length(&position)?));
            let known: Vec<_> = neighbourhood(&start)
                .into_iter()
                .filter_map(alone)
                .collect();
            assert_agree(&known, &mut rng);
            compared += 1;
        }
    }
}

#[test]
fn shared_proofs_of_endgames_agree_with_a_plain_search_over_the_rules() {
    let mut rng = Rng::with_seed(2);
    for &game in Variant::ALL {
        let mut compared = 0;
        while compared < 20 {
            let (rules, home) = (table(&mut rng, game, 0..=1), rng.u8(8..=10));
            let start = scatter_under(rules, &mut rng, home);
            if lower_bound(&start) != start.cards_left() + 1 {
                continue;
            }
            let plainly =
                |position: Position| Some((position.clone(), Some(plain_length(&position, 200)?)));
            let known: Vec<_> = neighbourhood(&start)
                .into_iter()
                .filter_map(plainly)
                .collect();
            assert_agree(&known, &mut rng);
            compared += known.len();
        }
    }
}

/// The last pass runs through a shortest win, and has noted that each position of its path fails.
#[test]
fn a_pass_under_way_leaves_nothing_false_behind() {
    for number in [1, 2, 3, 7] {
        let start = deal(number, 4);
        let (mut proofs, mut first) = (Proofs::new(BYTES), search(&start));
        first.advance_sharing(&mut proofs, u64::MAX);
        let win = first.win().unwrap();

        // With that win to follow and no pass to fail, a search goes straight down it.
        let mut fresh = Proofs::new(BYTES);
        fresh.precedent = proofs.precedent;
        let mut second = search(&start).at_least(win.len());
        for _ in 0..400 {
            second.advance_sharing(&mut fresh, 1);
            let mut position = start.clone();
            for (played, &mv) in win.iter().enumerate() {
                let mut board = Board::new(&position);
                board.settle();
                let least = position.cards_left() + fresh.min_cost(&board) as usize;
                assert!(played + least <= win.len(), "deal {number}, move {played}");
                position.play(mv).unwrap();
            }
        }
    }
}

#[test]
fn what_is_proved_is_not_proved_again() {
    let (start, mut proofs) = (deal(7, 4), Proofs::new(BYTES));
    let [first, again] = [(); 2].map(|()| {
        let mut search = search(&start);
        search.advance_sharing(&mut proofs, u64::MAX);
        search
    });
    assert_eq!((length(&first), length(&again)), (Some(76), Some(76)));
    assert!(again.positions() * 10 < first.positions());
    for next in neighbourhood(&start) {
        assert!(proofs.lower_bound(&next) >= 75);
    }
}

#[test]
fn a_position_with_the_same_key_on_another_table_or_deal_shares_nothing() {
    let start = deal(7, 4);
    let key = |position: &Position| Board::new(position).key;
    let swapped = (1..8).map(|column| {
        let mut layout = Layout::from(start.clone());
        let (left, right) = layout.columns.split_at_mut(column);
        std::mem::swap(&mut left[0][2], &mut right[0][2]);
        Position::try_from(layout).unwrap()
    });
    let mut shorter = 0;
    for other in swapped.chain([deal(7, 6)]) {
        let (true, Some(alone)) = (key(&other) == key(&start), proved_length(&other)) else {
            continue;
        };
        let mut proofs = Proofs::new(BYTES);
        assert_eq!(shared_length(&start, &mut proofs), Some(76));
        assert_eq!(proofs.lower_bound(&other), lower_bound(&other));
        assert_eq!(shared_length(&other, &mut proofs), alone, "{other}");
        shorter += usize::from(alone < Some(76));
    }
    assert!(shorter >= 2, "{shorter}");
}
