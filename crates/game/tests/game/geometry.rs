use freecell_game::{Geometry, Point, Slot};
use freecell_rules::{Card, CellCount, Position};

use crate::support::*;

/// Column 1 holds 19 cards, the most that a deal can produce.
const LONGEST: &str = "AC AD AH 2C 2D 2S KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS\n3C 3D 3H 4C 4D\n4S 5C 5D 5H 6C\n6D 6S 7C 7D 7H\n8C 8D 8S 9C 9D\n9H TC TD TS JC\nJD JH QC QD\nQS KD KH KC";

/// What a phone of 390 by 844 leaves for the table.
const PHONE: (i32, i32) = (390, 585);

/// The tables that common screens leave, with their width and height.
fn tables(cells: CellCount) -> Vec<(Geometry, i32, i32)> {
    let upright = [
        (1440, 725),
        (2560, 1300),
        (1024, 620),
        (820, 1020),
        (390, 670),
        PHONE,
        (320, 400),
    ];
    let sideways = [(844, 390), (667, 330), (932, 430)];
    let upright =
        upright.map(|(width, height)| (Geometry::upright(width, height, cells), width, height));
    upright
        .into_iter()
        .chain(
            sideways
                .map(|(width, height)| (Geometry::sideways(width, height, cells), width, height)),
        )
        .collect()
}

fn assert_fits(position: &Position, smallest_strip: i32) {
    for (geometry, width, height) in tables(position.cell_count()) {
        let slots = Slot::all(position.cell_count()).map(|slot| geometry.slot(slot));
        for Point { x, y } in slots.chain(Card::all().map(|card| geometry.card(position, card))) {
            assert!(
                x >= 0
                    && y >= 0
                    && x + geometry.card_width <= width
                    && y + geometry.card_height <= height,
                "{geometry:?}"
            );
        }
        assert!(
            geometry.strip(position.cards(pile('1')).len()) >= smallest_strip,
            "{geometry:?}"
        );
    }
}

#[test]
fn fault_nineteen_cards_fit_at_every_size() {
    (0..=7).for_each(|cells| assert_fits(&board(LONGEST, cells), 12));
}

#[test]
fn a_whole_deck_in_one_column_still_fits() {
    assert_fits(
        &board(&(LONGEST.replace('\n', " ") + &"\n:".repeat(7)), 4),
        4,
    );
}

#[test]
fn no_two_slots_overlap() {
    for cells in (0..=7).filter_map(CellCount::new) {
        for (geometry, ..) in tables(cells) {
            let corners: Vec<Point> = Slot::all(cells).map(|slot| geometry.slot(slot)).collect();
            for (index, a) in corners.iter().enumerate() {
                let apart = |b: &Point| {
                    (a.x - b.x).abs() >= geometry.card_width
                        || (a.y - b.y).abs() >= geometry.card_height
                };
                assert!(corners[..index].iter().all(apart), "{geometry:?}");
            }
        }
    }
}

#[test]
fn a_point_on_a_cards_strip_hits_that_card() {
    for position in random_positions(3).into_iter().chain([board(LONGEST, 7)]) {
        for (geometry, ..) in tables(position.cell_count()) {
            for &card in position.sources().flat_map(|pile| position.cards(pile)) {
                let Point { x, y } = geometry.card(&position, card);
                assert_eq!(
                    geometry
                        .hit(&position, Point { x: x + 5, y: y + 3 })
                        .unwrap()
                        .card,
                    Some(card)
                );
            }
        }
    }
}

#[test]
fn a_column_reaches_to_the_foot_of_the_table() {
    let (position, geometry) = (
        origin(1).position(),
        Geometry::upright(390, 670, CellCount::STANDARD),
    );
    let hit = geometry.hit(&position, Point { x: 20, y: 660 }).unwrap();
    assert_eq!((hit.slot.pile(), hit.card), (pile('1'), None));
}

#[test]
fn a_dealt_card_leaves_a_fingers_width_to_tap_on_a_phone_and_a_tablet() {
    for (width, height) in [PHONE, (820, 920)] {
        let geometry = Geometry::upright(width, height, CellCount::STANDARD);
        assert!(geometry.strip(7) >= 40, "{geometry:?}");
    }
}

#[test]
fn a_growing_column_tightens_by_small_steps() {
    for (geometry, ..) in tables(CellCount::STANDARD) {
        for length in 1..52 {
            let (before, after) = (geometry.strip(length), geometry.strip(length + 1));
            assert!(
                after <= before && before - after <= before / 9 + 1,
                "{length} cards, {geometry:?}"
            );
        }
    }
}

#[test]
fn cells_and_foundations_have_trays_of_their_own_inside_the_table() {
    for cells in (1..=7).filter_map(CellCount::new) {
        for (geometry, width, _) in tables(cells) {
            let (left, right) = geometry.trays();
            let left = left.unwrap();
            assert!(left.corner.x >= 0 && left.corner.y >= 0, "{geometry:?}");
            assert!(left.corner.x + left.width < right.corner.x, "{geometry:?}");
            assert!(right.corner.x + right.width <= width, "{geometry:?}");
        }
    }
}
