use freecell_game::{Geometry, Point, Slot};
use freecell_rules::{Card, DealNumber, Position, Rules, Variant};

use crate::support::*;

/// Column 1 holds 19 cards, the most that a deal can produce.
const LONGEST: &str = "AC AD AH 2C 2D 2S KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS\n3C 3D 3H 4C 4D\n4S 5C 5D 5H 6C\n6D 6S 7C 7D 7H\n8C 8D 8S 9C 9D\n9H TC TD TS JC\nJD JH QC QD\nQS KD KH KC";

/// What a phone of 390 by 844 leaves for the table.
const PHONE: (i32, i32) = (390, 585);

/// The tables that common screens leave, with their width and height.
fn tables(rules: Rules) -> Vec<(Geometry, i32, i32)> {
    let upright = [
        (1440, 725),
        (2560, 1300),
        (1366, 600),
        (1024, 620),
        (820, 1020),
        (390, 670),
        PHONE,
        (320, 400),
    ];
    let sideways = [(844, 390), (667, 330), (932, 430)];
    let upright =
        upright.map(|(width, height)| (Geometry::upright(width, height, rules), width, height));
    upright
        .into_iter()
        .chain(
            sideways
                .map(|(width, height)| (Geometry::sideways(width, height, rules), width, height)),
        )
        .collect()
}

fn every_table() -> impl Iterator<Item = Rules> {
    let sizes = Rules::COLUMN_COUNTS.flat_map(|columns| (0..=7).map(move |cells| (columns, cells)));
    let widths =
        sizes.map(|(columns, cells)| Rules::new(Variant::FreeCell, Some(columns), Some(cells)));
    widths
        .map(Result::unwrap)
        .chain(Variant::ALL.iter().map(|&variant| variant.into()))
}

fn assert_fits(position: &Position, smallest_strip: i32) {
    for (geometry, width, height) in tables(position.rules()) {
        let slots = Slot::all(position.rules()).map(|slot| geometry.slot(slot));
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
    for rules in every_table() {
        for (geometry, ..) in tables(rules) {
            let corners: Vec<Point> = Slot::all(rules).map(|slot| geometry.slot(slot)).collect();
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
        for (geometry, ..) in tables(position.rules()) {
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
fn every_game_fits_and_can_be_hit_on_a_small_phone() {
    for rules in every_table() {
        assert_fits(&rules.deal(DealNumber::new(1).unwrap()), 20);
        for geometry in [
            Geometry::upright(360, 470, rules),
            Geometry::sideways(640, 360, rules),
        ] {
            assert!(
                geometry.card_width >= 32 && geometry.strip(9) >= 23,
                "{geometry:?}"
            );
        }
    }
}

#[test]
fn the_columns_take_most_of_a_laptop_s_width() {
    let (left, right) = Geometry::upright(1366, 600, Rules::FREECELL).columns_span();
    assert!(right - left > 1366 * 68 / 100, "{left} to {right}");
}

#[test]
fn a_column_reaches_one_card_s_height_past_its_end() {
    let (position, geometry) = (
        origin(1).position(),
        Geometry::upright(390, 670, Rules::FREECELL),
    );
    let last = *position.cards(pile('1')).last().unwrap();
    let reach = geometry.card(&position, last).y + 2 * geometry.card_height;
    let hit = |y| geometry.hit(&position, Point { x: 20, y });
    assert_eq!(
        hit(reach - 1).map(|hit| (hit.slot.pile(), hit.card)),
        Some((pile('1'), None))
    );
    assert_eq!(hit(reach), None);
}

#[test]
fn a_dealt_card_leaves_a_fingers_width_to_tap_on_a_phone_and_a_tablet() {
    for (width, height) in [PHONE, (820, 920)] {
        let geometry = Geometry::upright(width, height, Rules::FREECELL);
        assert!(geometry.strip(7) >= 40, "{geometry:?}");
    }
}

#[test]
fn a_growing_column_tightens_by_small_steps() {
    for (geometry, ..) in tables(Rules::FREECELL) {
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
    for rules in every_table().filter(|rules| rules.cell_count().get() > 0) {
        for (geometry, width, _) in tables(rules) {
            let (left, right) = geometry.trays();
            let left = left.unwrap();
            assert!(left.corner.x >= 0 && left.corner.y >= 0, "{geometry:?}");
            assert!(left.corner.x + left.width < right.corner.x, "{geometry:?}");
            assert!(right.corner.x + right.width <= width, "{geometry:?}");

            let (cells, foundations) = geometry.mirrored().trays();
            assert!(foundations.corner.x + foundations.width < cells.unwrap().corner.x);
            assert_eq!(geometry.mirrored().mirrored(), geometry);
        }
    }
}
