//! FreeCell's relatives: their tables, deals, refusals, notation and storage.

use fastrand::Rng;
use freecell_rules::{
    CellCount, Column, DealNumber, GameLayout, Layout, LayoutError, Move, Pile, Position, Refusal,
    Rules, RulesError, RunLimit, Variant, text,
};

use crate::{card, cards, every_table, moves};

fn dealt(variant: Variant, number: u64) -> Position {
    Rules::of(variant).deal(DealNumber::new(number).unwrap())
}

/// Every card up to the eights is home, and the cells are empty.
fn endgame(variant: Variant) -> Position {
    let mut layout = GameLayout::empty(variant.into());
    layout.foundations = [freecell_rules::Rank::new(8); 4];
    let columns = [
        "KC QC JC TC 9C",
        "KD QS JD TS 9D",
        "KH 9S TD JS QD",
        "9H KS",
        "QH JH TH",
    ];
    for (column, text) in layout.columns.iter_mut().zip(columns) {
        *column = cards(text);
    }
    layout.try_into().unwrap()
}

#[test]
fn games_are_named_as_here_or_as_in_fc_solve() {
    let names: Vec<&str> = Variant::ALL.iter().map(|game| game.name()).collect();
    assert_eq!(
        names.join(" "),
        "freecell relaxed bakers forecell eight-off seahaven"
    );
    let theirs = "freecell relaxed_freecell bakers_game forecell eight_off Seahaven_Towers";
    for (&game, name) in Variant::ALL.iter().zip(theirs.split(' ')) {
        assert_eq!(
            (name.parse(), game.to_string().parse()),
            (Ok(game), Ok(game))
        );
    }
    assert!("spider".parse::<Variant>().is_err());
}

#[test]
fn only_three_games_take_another_table() {
    assert_eq!(every_table().count(), 3 * 5 * 8 + 3);
    let refusal = |game, columns, cells| Rules::new(game, columns, cells).unwrap_err();
    assert_eq!(
        refusal(Variant::Bakers, Some(5), None),
        RulesError::Columns(5)
    );
    assert_eq!(
        refusal(Variant::FreeCell, None, Some(8)),
        RulesError::Cells(8)
    );
    assert_eq!(
        refusal(Variant::Seahaven, Some(8), None).to_string(),
        "Seahaven Towers is played only with 10 columns and 4 cells"
    );
    assert_eq!(dealt(Variant::ForeCell, 1).with_cells(CellCount::MAX), None);
    assert_eq!(
        (Column::new(8), CellCount::new(8), Pile::from_char('k')),
        (None, None, None)
    );
}

#[test]
fn the_last_cards_are_dealt_to_cells() {
    for (game, start) in [
        (
            Variant::ForeCell,
            "Freecells: 6S 9C 2H 6H\nJD KD 2S 4C 3S 6D\n",
        ),
        (
            Variant::EightOff,
            "Freecells: 6S - 9C - 2H - 6H -\nJD KD 2S 4C 3S 6D\n",
        ),
        (Variant::Seahaven, "Freecells: - 2H 6H\nJD 9S JS 4D 6D\n"),
    ] {
        let board = dealt(game, 1).to_string();
        assert!(board.starts_with(start), "{board}");
    }
    for rules in every_table() {
        let number = DealNumber::new(617);
        assert_eq!(rules.deal(number.unwrap()).deal_number(), number);
    }
}

#[test]
fn a_refusal_names_the_rule_at_hand() {
    let check = |game, mv| endgame(game).check(moves(mv)[0]).map(<[_]>::len);
    let (card, onto) = (card("QD"), card("KS"));
    assert_eq!(check(Variant::FreeCell, "34"), Ok(1));
    assert_eq!(
        check(Variant::Bakers, "34"),
        Err(Refusal::DoesNotFitSuit { card, onto })
    );
    assert_eq!(check(Variant::Bakers, "26v2"), Err(Refusal::NotARunInSuit));
    assert_eq!(check(Variant::Bakers, "56v3"), Ok(3));
    assert_eq!(
        check(Variant::ForeCell, "36"),
        Err(Refusal::KingsOnly { card })
    );
    assert_eq!(check(Variant::ForeCell, "26v5"), Ok(5));
    assert_eq!(check(Variant::Seahaven, "110v5"), Ok(5));
    assert_eq!(
        check(Variant::EightOff, "110v5"),
        Err(Refusal::NoSuchColumn)
    );
    assert_eq!(check(Variant::EightOff, "1k"), Ok(1));
    assert_eq!(check(Variant::Seahaven, "1k"), Err(Refusal::NoSuchCell));

    let crowded = endgame(Variant::Seahaven).after(&moves("5a")).unwrap();
    let (length, limit) = (5, 4);
    assert_eq!(
        crowded.check(moves("16v5")[0]),
        Err(Refusal::TooFewCells { length, limit })
    );
}

#[test]
fn limits_follow_the_game() {
    for (game, expected) in [
        (Variant::Bakers, (RunLimit::Doubling, 40, Some(20))),
        (Variant::Relaxed, (RunLimit::Unlimited, 13, Some(13))),
        (Variant::EightOff, (RunLimit::CellsOnly, 9, Some(9))),
    ] {
        let limits = endgame(game).limits();
        assert_eq!((limits.rule, limits.to_column, limits.to_empty), expected);
    }
}

#[test]
fn by_suit_autoplay_sends_home_every_card_that_can_go() {
    let played = |game| endgame(game).autoplay();
    assert_eq!(played(Variant::Bakers), moves("1h 2h 1h 1h 1h 1h"));
    assert_eq!(played(Variant::FreeCell), moves("1h 2h"));
}

#[test]
fn the_tenth_column_and_the_eighth_cell_are_written_as_in_fc_solve() {
    for text in ["105", "a10", "6k", "kh", "110", "101", "910vd", "10h"] {
        assert_eq!(text.parse::<Move>().unwrap().to_string(), text);
    }
    for text in ["10", "100", "011", "111", "1i", "12v+", "12v10", "é1"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    let read = |game: Variant| text::read_moves_for("1. 105\n2. 9a", game.into());
    assert_eq!(read(Variant::Seahaven).unwrap().len(), 2);
    assert!(read(Variant::EightOff).is_err());
}

#[test]
fn a_stored_position_keeps_its_rules() {
    let mut rng = Rng::with_seed(19);
    for rules in every_table() {
        let mut position = rules.deal(DealNumber::new(rng.u64(1..1 << 33)).unwrap());
        for _ in 0..20 {
            if let Some(mv) = rng.choice(position.legal_moves()) {
                position.play(mv).unwrap();
            }
        }
        let pair = (position.clone(), rules);
        let json = serde_json::to_string(&pair).unwrap();
        let bytes = postcard::to_allocvec(&pair).unwrap();
        assert_eq!(serde_json::from_str(&json).ok().as_ref(), Some(&pair));
        assert_eq!(postcard::from_bytes(&bytes).ok().as_ref(), Some(&pair));

        // FreeCell is stored as its layout, and no relative can pass for one.
        let as_layout = (Layout::from(position), rules);
        if rules == Rules::from(rules.cell_count()) {
            assert_eq!(json, serde_json::to_string(&as_layout).unwrap());
            assert_eq!(bytes, postcard::to_allocvec(&as_layout).unwrap());
        } else {
            let (layout, _): (Layout, Rules) = serde_json::from_str(&json).unwrap();
            assert!(Position::try_from(layout).is_err());
        }
    }
}

#[test]
fn a_layout_must_have_its_own_table() {
    let mut layout = GameLayout::from(dealt(Variant::Seahaven, 1));
    layout.rules = Rules::FREECELL;
    assert_eq!(
        Position::try_from(layout),
        Err(LayoutError::WrongTable(Rules::FREECELL))
    );
}
