//! The rules and the readers, through the crate's public interface.

mod autoplay;
mod board_forms;
mod board_readings;
mod boards;
mod deals;
mod encodings;
mod family;
mod legality;
mod limits;
mod move_lists;
mod recognition;
mod replays;

use fastrand::Rng;
use freecell_rules::{Card, CellCount, DealNumber, Layout, Move, Position, Rules, Variant};

fn deal(number: u64, cells: usize) -> Position {
    Position::deal(
        DealNumber::new(number).unwrap(),
        CellCount::new(cells).unwrap(),
    )
}

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace()
        .map(|card| card.parse().unwrap())
        .collect()
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace()
        .map(|mv| mv.parse().unwrap())
        .collect()
}

/// Any legal position: random foundations, and the other cards scattered over the cells and some
/// of the columns, often in runs.
fn random_position(rng: &mut Rng) -> Position {
    let highest = rng.u8(0..=13);
    let mut layout = Layout {
        cells: vec![None; rng.usize(0..=7)],
        foundations: [(); 4].map(|()| freecell_rules::Rank::new(rng.u8(highest / 2..=highest))),
        ..Layout::default()
    };
    let in_play = |card: &Card| Some(card.rank()) > layout.foundations[card.suit().index()];
    let mut deck: Vec<Card> = Card::all().filter(in_play).collect();
    rng.shuffle(&mut deck);
    for cell in &mut layout.cells {
        *cell = rng.bool().then(|| deck.pop()).flatten();
    }
    let used = rng.usize(3..=8);
    while !deck.is_empty() {
        let column = &mut layout.columns[rng.usize(..used)];
        let fits = |card: &Card| column.last().is_some_and(|&top| card.stacks_on(top));
        let index = deck.iter().position(fits).filter(|_| rng.u8(..4) > 0);
        column.push(deck.swap_remove(index.unwrap_or(0)));
    }
    rng.shuffle(&mut layout.columns);
    layout.try_into().unwrap()
}

fn random_positions(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(617);
    (0..count).map(move |_| random_position(&mut rng))
}

/// Every game, on every table that it takes.
fn every_table() -> impl Iterator<Item = Rules> {
    let sizes = (0..12).flat_map(|columns| (0..10).map(move |cells| (columns, cells)));
    Variant::ALL.iter().flat_map(move |&game| {
        let rules = move |(columns, cells)| Rules::new(game, Some(columns), Some(cells)).ok();
        sizes.clone().filter_map(rules)
    })
}
