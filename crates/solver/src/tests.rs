//! The packed board, the scores and the proofs, each against something plainer.

mod packing;
mod proofs;
mod shortest;
mod structures;

use fastrand::Rng;
use freecell_rules::{Card, CellCount, DealNumber, Layout, Position, Rank};

/// A position with the order of its columns and cells taken away.
fn canonical(position: &Position) -> Layout {
    let mut layout = Layout::from(position.clone());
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

/// A random position with about `home` cards on each foundation, and runs more often than chance.
fn scatter(rng: &mut Rng, home: u8, cells: usize) -> Position {
    let mut layout = Layout {
        foundations: [(); 4].map(|()| Rank::new((home + rng.u8(0..4)).saturating_sub(2))),
        cells: vec![None; cells],
        ..Layout::default()
    };
    let mut cards: Vec<Card> = Card::all()
        .filter(|card| Some(card.rank()) > layout.foundations[card.suit().index()])
        .collect();
    rng.shuffle(&mut cards);
    for cell in &mut layout.cells {
        *cell = cards.pop_if(|_| rng.bool());
    }
    let columns = rng.usize(6..=10).min(8);
    for card in cards {
        let fits = |column: &Vec<Card>| column.last().is_some_and(|&top| card.stacks_on(top));
        let parent = layout.columns.iter().position(fits).filter(|_| rng.bool());
        layout.columns[parent.unwrap_or_else(|| rng.usize(..columns))].push(card);
    }
    layout.try_into().unwrap()
}
