//! The limit on runs, against a search that carries the cards one at a time.

use std::collections::HashSet;

use freecell_rules::{Card, Layout, Move, Pile, Position, Refusal};

use crate::cards;

const RUN: &str = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";

/// A run on its way. Each set of cards is a bit mask, with bit 0 for the run's highest card.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Carrying {
    in_cells: u16,
    /// The source, the destination, then the spare columns, sorted.
    columns: Vec<u16>,
}

/// Whether single moves through cells and spare columns can take a run to another column.
///
/// Nothing may go back on the card that the run lay on. An occupied destination takes only the
/// run's highest card, and an empty one takes any.
fn can_carry(length: usize, cells: usize, spare_columns: usize, to_empty: bool) -> bool {
    let whole = (1u16 << length) - 1;
    let top = |column: u16| column.checked_ilog2().map(|card| 1u16 << card);
    let mut start = Carrying {
        in_cells: 0,
        columns: vec![0; 2 + spare_columns],
    };
    start.columns[0] = whole;

    let mut seen = HashSet::new();
    let mut open = vec![start];
    while let Some(state) = open.pop() {
        if state.columns[1] == whole {
            return true;
        }
        let in_cells = (0..length)
            .map(|card| 1 << card)
            .filter(|card| state.in_cells & card != 0);
        let mut next = Vec::new();
        for card in in_cells.chain(state.columns.iter().filter_map(|&column| top(column))) {
            let mut lifted = state.clone();
            lifted.in_cells &= !card;
            lifted
                .columns
                .iter_mut()
                .for_each(|column| *column &= !card);
            if (lifted.in_cells.count_ones() as usize) < cells {
                next.push(Carrying {
                    in_cells: lifted.in_cells | card,
                    ..lifted.clone()
                });
            }
            for (index, &column) in lifted.columns.iter().enumerate() {
                let takes_it = match top(column) {
                    Some(base) => card == base << 1,
                    None => index > 1 || index == 1 && (to_empty || card == 1),
                };
                if takes_it {
                    let mut placed = lifted.clone();
                    placed.columns[index] |= card;
                    placed.columns[2..].sort();
                    next.push(placed);
                }
            }
        }
        // Trying the most advanced states first finds a way quickly where there is one.
        next.sort_by_key(|state| {
            (
                state.columns[1].trailing_ones(),
                state.columns[0].leading_zeros(),
            )
        });
        open.extend(next.into_iter().filter(|state| seen.insert(state.clone())));
    }
    false
}

/// A table with a run in column 1, bound for column 2, and one cell taken if there is room.
fn table(length: usize, cells: usize, spare_columns: usize, to_empty: bool) -> Position {
    let sequence = cards(RUN);
    let (higher, run) = sequence.split_at(13 - length);
    let base = higher.last().filter(|_| !to_empty);
    let mut rest: Vec<Card> = Card::all()
        .filter(|card| !run.contains(card) && Some(card) != base)
        .collect();

    let mut layout = Layout {
        cells: vec![None; cells],
        ..Layout::default()
    };
    layout.cells.extend((cells < 7).then(|| rest.pop()));
    for column in &mut layout.columns[2 + spare_columns..] {
        column.extend(rest.pop());
    }
    // The lowest card ends up under the run, and nothing stacks on an ace.
    layout.columns[0] = rest.into_iter().rev().chain(run.iter().copied()).collect();
    layout.columns[1].extend(base);
    layout.try_into().unwrap()
}

#[test]
fn a_run_may_move_exactly_when_it_can_be_carried() {
    let [from, to] = ['1', '2'].map(|name| Pile::from_char(name).unwrap());
    for (cells, spare_columns) in (0..=7).flat_map(|cells| (0..=6).map(move |spare| (cells, spare)))
    {
        for to_empty in [false, true] {
            for length in 1..=12 + usize::from(to_empty) {
                let position = table(length, cells, spare_columns, to_empty);
                let mv = Move::run(from, to, if to_empty { length as u8 } else { 1 });
                let carried = position.check(mv).map(<[Card]>::len);
                let limits = position.limits();
                let shown = if to_empty {
                    limits.to_empty.unwrap()
                } else {
                    limits.to_column
                };
                if can_carry(length, cells, spare_columns, to_empty) {
                    assert!(
                        carried == Ok(length) && shown >= length,
                        "{mv} on\n{position}"
                    );
                } else {
                    let refusal = Refusal::RunTooLong {
                        length,
                        limit: length - 1,
                        to_empty,
                    };
                    assert_eq!(
                        (carried, shown),
                        (Err(refusal), length - 1),
                        "{mv} on\n{position}"
                    );
                    break;
                }
            }
        }
    }
}

#[test]
fn an_empty_destination_halves_the_limit() {
    let limits = table(3, 4, 0, true).limits();
    assert_eq!((limits.free_cells, limits.empty_columns), (4, 1));
    assert_eq!((limits.to_column, limits.to_empty), (10, Some(5)));
    assert_eq!(table(3, 4, 0, false).limits().to_empty, None);
}
