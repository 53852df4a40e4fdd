//! Which moves are legal, why the others are not, and what playing them does.

use std::collections::HashSet;

use freecell_rules::{
    CellCount, Layout, LayoutError, Move, Pile, Position, Refusal, text::read_board,
};

use crate::{card, cards, deal, moves, random_positions};

fn every_move() -> Vec<Move> {
    let piles = || "12345678abcdefgh".chars();
    let lengths = || {
        (0..=13).map(|n| {
            if n == 0 {
                String::new()
            } else {
                format!("v{n:x}")
            }
        })
    };
    let pairs = piles().flat_map(|from| piles().map(move |to| format!("{from}{to}")));
    pairs
        .flat_map(|pair| lengths().map(move |length| format!("{pair}{length}").parse().unwrap()))
        .collect()
}

#[test]
fn the_check_and_the_list_agree_on_every_expressible_move() {
    let every_move = every_move();
    for position in random_positions(300) {
        // A move has several spellings (`12`, `12v3`), so moves are compared by what they carry.
        let effect = |&mv: &Move| Some((mv.from(), mv.to(), position.check(mv).ok()?.len()));
        let listed = position.legal_moves();
        let effects: HashSet<_> = listed.iter().filter_map(effect).collect();
        assert_eq!(effects.len(), listed.len(), "{position}");
        assert_eq!(
            effects,
            every_move.iter().filter_map(effect).collect(),
            "{position}"
        );
    }
}

#[test]
fn a_move_carries_its_cards_and_a_refusal_changes_nothing() {
    let every_move = every_move();
    for before in random_positions(40) {
        for &mv in &every_move {
            let mut after = before.clone();
            assert_eq!(after.play(mv), before.check(mv).map(drop));
            let Ok(carried) = before.check(mv) else {
                assert_eq!(after, before);
                continue;
            };
            assert_eq!(
                [after.cards(mv.from()), carried].concat(),
                before.cards(mv.from())
            );
            assert!(carried.iter().all(|&card| after.locate(card).0 == mv.to()));
            assert!(after.cards(mv.to()).ends_with(carried) || mv.to() == Pile::Home);
            assert_eq!(Position::try_from(Layout::from(after.clone())), Ok(after));
        }
    }
}

fn count_sequences(position: &Position, depth: usize) -> usize {
    let moves = position.legal_moves().into_iter();
    match depth {
        1 => moves.len(),
        _ => moves
            .map(|mv| count_sequences(&position.after(&[mv]).unwrap(), depth - 1))
            .sum(),
    }
}

#[test]
fn move_counts_are_the_known_ones() {
    let numbers = |text: &str| -> Vec<u64> {
        text.split_whitespace()
            .map(|n| n.parse().unwrap())
            .collect()
    };
    for line in include_str!("move-counts.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        let fields: Vec<&str> = line.split('|').collect();
        let (game, expected) = (numbers(fields[0]), numbers(fields[2]));
        let position = deal(game[0], game[1] as usize)
            .after(&moves(fields[1]))
            .unwrap();
        let counts = (1..=expected.len()).map(|depth| count_sequences(&position, depth) as u64);
        assert_eq!(counts.collect::<Vec<_>>(), expected, "{line}");
    }
}

#[test]
fn each_refusal_says_why() {
    let board = "Founds: H-5 C-K D-K S-7\nFC: KH\nKS JH TS 9H 8S\n6H QS\n7H 9S\nQH\nJS\nTH\n8H\n:";
    let position = read_board(board, CellCount::new(1).unwrap()).unwrap();
    for (mv, refusal, message) in [
        (
            "11",
            Refusal::SamePile,
            "the source is also the destination",
        ),
        (
            "h1",
            Refusal::FromHome,
            "a foundation never gives a card back",
        ),
        ("1b", Refusal::NoSuchCell, "this table has no such cell"),
        ("b1", Refusal::NoSuchCell, "this table has no such cell"),
        ("81", Refusal::EmptySource, "the source is empty"),
        ("1a", Refusal::CellTaken, "that cell already holds a card"),
        (
            "1hv2",
            Refusal::OneCardOnly,
            "cells and foundations take one card at a time",
        ),
        (
            "3h",
            Refusal::NotNext {
                card: card("9S"),
                needed: card("8S"),
            },
            "9S cannot go home before 8S",
        ),
        ("28v2", Refusal::NotARun, "those cards are not a run"),
        (
            "32",
            Refusal::DoesNotFit {
                card: card("9S"),
                onto: card("QS"),
            },
            "9S does not go on QS",
        ),
        (
            "12v2",
            Refusal::DoesNotFit {
                card: card("9H"),
                onto: card("QS"),
            },
            "9H does not go on QS",
        ),
        (
            "12",
            Refusal::RunTooLong {
                length: 4,
                limit: 2,
                to_empty: false,
            },
            "a run of 4 cards, but at most 2 can move to an occupied column",
        ),
        (
            "18v2",
            Refusal::RunTooLong {
                length: 2,
                limit: 1,
                to_empty: true,
            },
            "a run of 2 cards, but at most 1 can move to an empty column",
        ),
    ] {
        assert_eq!(position.check(mv.parse().unwrap()), Err(refusal), "{mv}");
        assert_eq!(refusal.to_string(), message);
    }
    let illegal = position.after(&moves("1h 2a")).unwrap_err();
    assert_eq!((illegal.index, illegal.refusal), (1, Refusal::CellTaken));
}

#[test]
fn notation_reads_back() {
    for mv in every_move() {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
    for text in [
        "", "1", "111", "0a", "1i", "12v", "12v0", "12ve", "12v10", "12x3", "é",
    ] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn only_a_whole_deck_is_a_position() {
    let mut layout = Layout::from(deal(1, 4));
    layout.columns[0][0] = card("AS");
    let (repeated, missing) = (cards("AS"), cards("JD"));
    assert_eq!(
        Position::try_from(layout.clone()),
        Err(LayoutError::NotADeck { repeated, missing })
    );
    layout.cells = vec![None; 8];
    assert_eq!(
        Position::try_from(layout),
        Err(LayoutError::TooManyCells(8))
    );
}

#[test]
fn taking_cells_away_shifts_their_cards_if_they_fit() {
    let position = deal(1, 4).after(&moves("1b 2d")).unwrap();
    let with = |cells| position.with_cells(CellCount::new(cells).unwrap());
    assert_eq!(with(2), deal(1, 2).after(&moves("1b 2a")).ok());
    assert_eq!(with(7), deal(1, 7).after(&moves("1b 2d")).ok());
    assert_eq!(with(1), None);
}
