//! The packed board, the scores and the proofs, each against something plainer.

mod family;
mod packing;
mod proofs;
mod sharing;
mod shortest;
mod structures;

use std::ops::RangeInclusive;

use fastrand::Rng;
use freecell_rules::{Card, CellCount, DealNumber, GameLayout, Position, Rank, Rules, Variant};

/// A position with the order of its columns and cells taken away.
fn canonical(position: &Position) -> GameLayout {
    let mut layout = GameLayout::from(position.clone());
    layout.columns.sort();
    layout.cells.sort();
    layout
}

fn deal(number: u64, cells: usize) -> Position {
    Position::deal(
        DealNumber::new(number).unwrap(),
        CellCount::new(cells).unwrap(),
    )
}

/// A random table of a game.
fn table(rng: &mut Rng, game: Variant, cells: RangeInclusive<usize>) -> Rules {
    let (columns, cells) = (rng.usize(Rules::COLUMN_COUNTS), rng.usize(cells));
    Rules::new(game, Some(columns), Some(cells)).unwrap_or(game.into())
}

/// A random position of any game, for a round of a test.
fn any_position(rng: &mut Rng, round: usize, home: u8) -> Position {
    let rules = table(rng, Variant::ALL[round % Variant::ALL.len()], 0..=7);
    scatter_under(rules, rng, home)
}

/// A random position of FreeCell.
fn scatter(rng: &mut Rng, home: u8, cells: usize) -> Position {
    scatter_under(CellCount::new(cells).unwrap().into(), rng, home)
}

/// A random position with about `home` cards on each foundation, and runs more often than chance.
fn scatter_under(rules: Rules, rng: &mut Rng, home: u8) -> Position {
    let mut layout = GameLayout {
        foundations: [(); 4].map(|()| Rank::new((home + rng.u8(0..4)).saturating_sub(2))),
        ..GameLayout::empty(rules)
    };
    let mut cards: Vec<Card> = Card::all()
        .filter(|card| Some(card.rank()) > layout.foundations[card.suit().index()])
        .collect();
    rng.shuffle(&mut cards);
    // A game that cannot have fewer cells gets fewer free ones.
    let is_fixed = rules.variant().has_fixed_table();
    for (index, cell) in layout.cells.iter_mut().enumerate() {
        *cell = cards.pop_if(|_| is_fixed && index > 2 || rng.bool());
    }
    let width = rules.column_count();
    let columns = rng.usize(width - 2..=width + 2).min(width);
    for card in cards {
        let fits = |column: &Vec<Card>| column.last().is_some_and(|&top| rules.stacks(card, top));
        let parent = layout.columns.iter().position(fits).filter(|_| rng.bool());
        layout.columns[parent.unwrap_or_else(|| rng.usize(..columns))].push(card);
    }
    layout.try_into().unwrap()
}
