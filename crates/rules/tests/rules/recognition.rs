//! Finding a deal's number from its cards.

use fastrand::Rng;
use freecell_rules::{Card, DealNumber, Pile, Position, Rules, Sighting};

use crate::{deal, every_table, moves};

/// The cards of the columns, column after column.
fn sightings(position: &Position) -> Vec<Sighting> {
    let of_column = |column| {
        let cards = position.cards(Pile::Column(column)).iter().enumerate();
        cards.map(move |(row, &card)| Sighting { column, row, card })
    };
    position.columns().flat_map(of_column).collect()
}

#[test]
fn the_first_ten_million_deals_are_recognised() {
    let mut rng = Rng::with_seed(21);
    let drawn: Vec<u64> = (0..50).map(|_| rng.u64(1..=10_000_000)).collect();
    for number in [1, 4096, 4097, 10_000_000].into_iter().chain(drawn) {
        let position = deal(number, 2);
        assert_eq!(position.deal_number(), DealNumber::new(number));
        assert_eq!(position.after(&moves("8a")).unwrap().deal_number(), None);
    }
    assert_eq!(deal(10_000_001, 4).deal_number(), None);
}

#[test]
fn about_five_cards_identify_a_deal() {
    let mut rng = Rng::with_seed(5);
    let mut by_five = 0;
    for _ in 0..30 {
        let number = rng.u64(1..=10_000_000);
        let seen = sightings(&deal(number, 4));
        let found = |count| {
            Rules::FREECELL
                .find_deal(&seen[..count], 0)
                .map(|found| found.number.get())
        };
        assert_eq!((found(4), found(7)), (None, Some(number)));
        assert!(found(5).is_none_or(|found| found == number));
        by_five += usize::from(found(5).is_some());
    }
    assert!(by_five >= 25, "{by_five}");
}

#[test]
fn a_deal_is_found_through_moves_and_misread_cards() {
    let mut rng = Rng::with_seed(8);
    for rules in every_table().step_by(11) {
        let number = DealNumber::new(rng.u64(1..=10_000_000)).unwrap();
        let start = rules.deal(number);
        let mut position = start.clone();
        for _ in 0..30 {
            if let Some(mv) = rng.choice(position.legal_moves()) {
                position.play(mv).unwrap();
            }
        }
        let mut seen = sightings(&position);
        rng.shuffle(&mut seen);
        for sighting in &mut seen[..8] {
            sighting.card = Card::all().nth(rng.usize(..52)).unwrap();
        }
        let found = rules.find_deal(&seen, usize::MAX).unwrap();
        let agreeing = sightings(&start)
            .into_iter()
            .filter(|dealt| seen.contains(dealt));
        assert_eq!((found.number, found.agreeing), (number, agreeing.count()));
        assert!(found.chance < 1e-9);
        assert_eq!(rules.find_deal(&seen, 2), None);
    }
}

#[test]
fn cards_of_no_such_deal_are_not_taken_for_one() {
    for number in 20_000_000..20_000_005 {
        assert_eq!(
            Rules::FREECELL.find_deal(&sightings(&deal(number, 4)), 30),
            None
        );
    }
    assert_eq!(Rules::FREECELL.find_deal(&[], usize::MAX), None);
}
