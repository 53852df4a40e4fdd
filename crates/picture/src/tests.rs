//! From edges and faces to a board, with made-up answers in place of the networks'.

use freecell_protocol::picture::{Origin, Reading};
use freecell_rules::{Card, CellCount, DealNumber, Pile, Position, Suit, text::read_board};

use crate::{
    Picture,
    edges::{Edge, Edges},
    matching::{Place, Slot},
    settle, table,
};

const UNDER_WAY: &str = "Foundations: H-5 C-7 D-6 S-4\nFreecells: - 9D - KS
    :\n: KH QS JH TC 9H 8C\n: KC QH JS TD 9S\n: JC KD QC JD TS\n: 7D 5S 6H 8S\n: TH 9C 8D 7S\n: QD 7H 6S 8H\n:";

fn under_way() -> Position {
    read_board(UNDER_WAY, CellCount::STANDARD).unwrap()
}

fn deal(number: u64) -> (DealNumber, Position) {
    let number = DealNumber::new(number).unwrap();
    (number, Position::deal(number, CellCount::STANDARD))
}

/// Cards 100 pixels wide, each with the cards that it looks like.
struct Drawn(Vec<(Edge, Vec<Card>)>);

impl Drawn {
    /// `spot` says where the cells (0 to 3) and the foundations (4 to 7) stand, in columns and rows.
    fn new(position: &Position, spot: impl Fn(usize) -> (f32, f32)) -> Drawn {
        let mut cards = Vec::new();
        let mut add = |(column, row): (f32, f32), card: Card| {
            let edge = Edge {
                centre: 400.0 + column * 110.0,
                y: 200.0 + row * 150.0,
                chance: 1.0,
            };
            cards.push((edge, vec![card]));
        };
        for card in Card::all() {
            match position.locate(card) {
                (Pile::Column(column), row) => add((column.index() as f32, row as f32 / 5.0), card),
                (Pile::Cell(cell), _) => add(spot(cell.index()), card),
                (Pile::Home, _) if position.foundation(card.suit()) == Some(card.rank()) => {
                    add(spot(4 + card.suit().index()), card);
                }
                (Pile::Home, _) => {}
            }
        }
        cards.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
        Drawn(cards)
    }

    fn upright(position: &Position) -> Drawn {
        Drawn::new(position, |index| (index as f32, -1.1))
    }

    fn looking(mut self, card: &str, like: &[&str]) -> Drawn {
        let drawn = self
            .0
            .iter_mut()
            .find(|(_, looks)| looks == &[card.parse().unwrap()]);
        drawn.unwrap().1 = like.iter().map(|name| name.parse().unwrap()).collect();
        self
    }

    fn read(&self) -> Option<Reading> {
        let edges = Edges {
            card_width: 100.0,
            edges: self.0.iter().map(|&(edge, _)| edge).collect(),
        };
        let table = table::arrange(&edges, 1570.0)?;
        let slot = |(edge, visible, place): (Edge, f32, Place)| {
            let (_, looks) = self.0.iter().find(|(drawn, _)| *drawn == edge).unwrap();
            let mut costs = [9.0; 52];
            for card in looks {
                costs[card.index()] = (looks.len() as f32).ln();
            }
            Slot {
                edge,
                visible,
                place,
                costs,
                vacancy: 11.0,
            }
        };
        let picture = Picture::new(1570, 60, vec![0; 1570 * 60]).unwrap();
        settle(&picture, &table, table.spots().map(slot).collect())
    }
}

#[track_caller]
fn assert_shows(reading: &Reading, position: &Position, unsure: &[&str]) {
    for (column, seen) in position.columns().zip(&reading.columns) {
        let cards = Vec::from_iter(seen.iter().map(|seen| seen.card));
        assert_eq!(cards, position.cards(Pile::Column(column)));
    }
    for (cell, seen) in position.cell_count().cells().zip(&reading.cells) {
        assert_eq!(
            seen.map(|seen| seen.card).as_slice(),
            position.cards(Pile::Cell(cell))
        );
    }
    let tops = reading
        .foundations
        .map(|top| top.map(|seen| seen.card.rank()));
    assert_eq!(tops, Suit::ALL.map(|suit| position.foundation(suit)));
    assert_eq!(doubts(reading), unsure);
}

fn doubts(reading: &Reading) -> Vec<String> {
    reading.unsure().map(|seen| seen.card.to_string()).collect()
}

#[test]
fn cells_and_foundations_are_told_apart_wherever_they_stand() {
    let usual = |index: usize| (index as f32, -1.1);
    let mirrored = |index: usize| (((index + 4) % 8) as f32, -1.1);
    let sideways = |index: usize| {
        (
            [-2.4, 8.4][index / 4] + (index % 2) as f32,
            (index % 4 / 2) as f32,
        )
    };
    for spot in [usual, mirrored, sideways] {
        assert_shows(
            &Drawn::new(&under_way(), spot).read().unwrap(),
            &under_way(),
            &[],
        );
    }
}

#[test]
fn the_other_cards_tell_a_hidden_suit() {
    let drawn = Drawn::upright(&under_way()).looking("QS", &["QS", "QC"]);
    assert_shows(&drawn.read().unwrap(), &under_way(), &[]);
}

#[test]
fn two_cards_that_could_change_places_are_unsure() {
    let drawn = Drawn::upright(&under_way())
        .looking("QS", &["QS", "QC"])
        .looking("QC", &["QS", "QC"]);
    let mut unsure = doubts(&drawn.read().unwrap());
    unsure.sort();
    assert_eq!(unsure, ["QC", "QS"]);
}

#[test]
fn a_deal_settles_such_cards() {
    let (number, start) = deal(9_876_543);
    let drawn = Drawn::upright(&start)
        .looking("QS", &["QS", "QC"])
        .looking("QC", &["QS", "QC"]);
    let reading = drawn.read().unwrap();
    assert_shows(&reading, &start, &[]);
    assert_eq!(reading.origin, Some(Origin::Start(number)));
}

#[test]
fn a_card_that_is_plainly_elsewhere_is_a_move_played() {
    let (number, mut position) = deal(617);
    for played in ["83", "53", "6a"] {
        position.play(played.parse().unwrap()).unwrap();
    }
    let reading = Drawn::upright(&position).read().unwrap();
    assert_shows(&reading, &position, &[]);
    assert_eq!(reading.origin, Some(Origin::UnderWay(number)));
}

#[test]
fn what_a_crop_leaves_out_is_unsure() {
    let mut drawn = Drawn::upright(&under_way());
    drawn.0.retain(|(edge, _)| edge.y >= 200.0);
    let reading = drawn.read().unwrap();
    assert_eq!(doubts(&reading), ["9D", "KS", "7C", "6D", "5H", "4S"]);
    assert!(reading.unsure().all(|seen| seen.area.is_none()));
}

#[test]
fn cards_that_are_no_deck_are_no_board() {
    let mut drawn = Drawn::upright(&deal(1).1);
    for (_, looks) in &mut drawn.0 {
        *looks = vec![Card::new(looks[0].rank(), Suit::Spades)];
    }
    assert_eq!(drawn.read(), None);
}
