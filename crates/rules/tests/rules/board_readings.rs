//! Texts with more than one reading: a top line with no label, damaged rows, other tables, JSON.

use fastrand::Rng;
use freecell_rules::{
    Card, DealNumber, GameLayout, Pile, Position, Rank, Rules, Suit, Variant,
    text::{
        BoardError, read_board_for, read_deal_number, read_written_game, split_board_and_moves,
    },
};

use crate::{
    board_forms::{displayed, played_positions_of, trimmed},
    boards::{assert_reads, in_rows, map_lines, refusal},
    deal, every_table,
};

/// Positions of every stage: from random play, and then with the low cards taken home.
fn positions(rules: Rules, count: usize) -> Vec<Position> {
    played_positions_of(count, |rng| {
        let mut layout =
            GameLayout::from(rules.deal(DealNumber::new(rng.u64(1..1 << 31)).unwrap()));
        let highest = rng.u8(..10) * rng.u8(..2);
        layout.foundations = [(); 4].map(|()| Rank::new(rng.u8(highest / 2..=highest)));
        let in_play = |card: &Card| Some(card.rank()) > layout.foundations[card.suit().index()];
        layout
            .columns
            .iter_mut()
            .for_each(|column| column.retain(in_play));
        layout
            .cells
            .iter_mut()
            .for_each(|cell| *cell = cell.filter(in_play));
        layout.try_into().unwrap()
    })
}

fn without_headers(text: &str) -> String {
    text.split_inclusive('\n')
        .filter(|line| !line.starts_with('F'))
        .collect()
}

/// The cells, then the foundations in any order, with `gap` for each empty place.
fn top_line(position: &Position, gap: &str, separator: &str, rng: &mut Rng) -> String {
    let cells = position
        .cell_count()
        .cells()
        .map(|cell| position.cards(Pile::Cell(cell)).first().copied());
    let mut tops = Suit::ALL.map(|suit| Some(Card::new(position.foundation(suit)?, suit)));
    rng.shuffle(&mut tops);
    let places = cells
        .chain(tops)
        .map(|card| card.map_or(gap.to_owned(), |card| card.to_string()));
    places.collect::<Vec<_>>().join(separator)
}

#[test]
fn a_position_written_as_on_screen_is_never_misread() {
    let mut rng = Rng::with_seed(21);
    let positions = positions(Rules::FREECELL, 600);
    // The gap on the top line and in the rows, the separator, what ends the top line, and the
    // share that must be read.
    for (top_gap, gap, separator, end, percent) in [
        ("--", "--", " ", "\n", 100),
        ("XX", "..", "  ", "\n\n", 100),
        ("--", "  ", "  ", "\n\n", 97),
        ("--", "  ", " ", "\n", 92),
        ("  ", "  ", " ", "\n", 92),
        ("  ", "  ", "  ", "\n\n", 92),
        ("", "", "\t", "\n", 95),
        ("", "", ";", "\n", 95),
    ] {
        let mut read = 0;
        for position in &positions {
            let rows = without_headers(&in_rows(position, gap, separator));
            let text = top_line(position, top_gap, separator, &mut rng) + end + &rows;
            let text = if rng.bool() && separator != "\t" {
                trimmed(&text)
            } else {
                text
            };
            match read_board_for(&text, Rules::FREECELL) {
                Ok(found) => {
                    assert_eq!(found, *position, "\n{text}");
                    read += 1;
                }
                Err(error) => assert!(
                    matches!(
                        error,
                        BoardError::UnclearTopLine { .. }
                            | BoardError::EitherWay { .. }
                            | BoardError::UnclearGaps { .. }
                            | BoardError::RowsOrColumns { .. }
                    ),
                    "{error}\n{text}"
                ),
            }
        }
        assert!(
            read * 100 >= positions.len() * percent,
            "{read} with {top_gap:?} {gap:?} {separator:?}"
        );
    }
}

const ROWS: &str = "KS KH KD KC QS -- QD QC\nJS -- JD JC -- -- -- --\n";

#[test]
fn the_deck_and_the_places_tell_cells_from_foundations() {
    let expected =
        "Foundations: H-J C-T D-T S-T\nFreecells: - QH\nKS JS\nKH\nKD JD\nKC JC\nQS\n:\nQD\nQC\n";
    let position = read_board_for(expected, Rules::FREECELL).unwrap();
    for top in [
        "-- QH -- -- JH TC TD TS",
        "   QH          TS TD TC JH",
        "JH TC TD TS -- QH -- --",
        "- QH - - | JH TC TD TS",
    ] {
        assert_reads(&format!("{top}\n{ROWS}"), &position);
    }
    assert_reads(
        &format!("-- QH -- -- JH TC TD TS\n{}", without_headers(expected)),
        &position,
    );
}

#[test]
fn a_top_line_that_shows_no_places_is_asked_about_if_the_deck_cannot_tell() {
    let position = deal(617, 4);
    let rows = in_rows(&position, "--", " ")
        .replace("JD", "--")
        .replace("KS", "--");
    // The ace may be in a cell or at home; the two may be at home, or its ace left out.
    let without_ace = rows.replace("4H", "--").replace("AC", "4H");
    let without_two = without_ace.replace("QH", "--").replace("2C", "QH");
    for text in [
        format!("JD KS AC\n{without_ace}"),
        format!("JD KS 2C\n{without_two}"),
    ] {
        assert!(
            refusal(&text).starts_with("line 1 may be the cells and the foundations"),
            "{text}"
        );
    }
    assert_eq!(
        refusal(&format!("JD KS 2C -- -- -- -- --\n{without_two}")),
        "AC is missing"
    );
    assert!(refusal(&format!("JD KS -- -- 4H -- -- --\n{rows}")).contains("4H appears twice"));
}

#[test]
fn rows_whose_gaps_were_squeezed_out_are_not_taken_as_they_stand() {
    let squeeze = |text: &str| {
        map_lines(text, |_, row| {
            row.split_whitespace().collect::<Vec<_>>().join(" ")
        })
    };
    // The first column is now shorter than the second, and the fourth is not.
    for (moves, has_gap) in [("1a", true), ("4a", false)] {
        let position = deal(617, 4).after(&crate::moves(moves)).unwrap();
        let labelled = squeeze(&in_rows(&position, "", " "));
        let top = top_line(&position, "--", " ", &mut Rng::with_seed(1));
        for text in [format!("{top}\n{}", without_headers(&labelled)), labelled] {
            match has_gap {
                true => assert!(refusal(&text).contains("look like rows"), "{text}"),
                false => assert_reads(&text, &position),
            }
        }
    }
}

#[test]
fn an_empty_top_line_does_not_vouch_for_squeezed_rows() {
    let position = deal(617, 4).after(&crate::moves("83")).unwrap();
    let rows = map_lines(&in_rows(&position, "", " "), |_, row| {
        row.trim_start().into()
    });
    assert!(
        refusal(&format!("-- -- -- -- -- -- -- --\n{}", trimmed(&rows))).contains("look like rows")
    );
}

#[test]
fn squeezed_rows_under_a_top_line_are_not_taken_for_columns() {
    let text = "TS QS 9C -- 5C 3D 4H 3S\nJS KS 9D 6S 8H 4D 7H\nKC QD 4S TH 7C 6C\n8S JC JD QH 6D 5S\n\
                7D 8D KD 9S\nQC 7S KH JH\n5H TD TC\n6H 5D 9H\n8C\n";
    assert!(refusal(text).starts_with("lines 2 to 9 could be rows or columns"));
}

#[test]
fn other_tops_of_the_table_are_read_or_refused() {
    let (mut rng, mut read) = (Rng::with_seed(3), 0);
    for position in positions(Rules::FREECELL, 300) {
        let rows = trimmed(&without_headers(&in_rows(&position, "  ", " ")));
        let top = top_line(&position, "--", " ", &mut rng);
        let (cells, tops) = (&top[..11], &top[12..]);
        // With nothing but aces on it, a line that starts with the foundations reads as any other.
        let is_told = top.split(' ').any(|word| !word.starts_with(['A', '-']));
        let mirrored = format!("{tops} {cells}\n{rows}");
        for text in [
            format!("{cells} | {tops}\n{rows}"),
            format!("{cells}\n{tops}\n{rows}"),
        ]
        .into_iter()
        .chain(is_told.then_some(mirrored))
        {
            if let Ok(found) = read_board_for(&text, Rules::FREECELL) {
                assert_eq!(found, position, "\n{text}");
                read += 1;
            }
        }
    }
    assert!(read > 500, "{read}");
}

#[test]
fn damaged_rows_of_a_deal_are_never_another_board() {
    for number in [11982, 2_000_000_000] {
        let position = deal(number, 4);
        let rows = trimmed(&in_rows(&position, "", " "));
        let whole = read_written_game(&rows, Rules::FREECELL).columns;
        for missing in Card::all().step_by(5) {
            let text = trimmed(
                &rows
                    .replace(&format!("{missing} "), "")
                    .replace(&missing.to_string(), ""),
            );
            let board = read_written_game(&(text + "\n"), Rules::FREECELL);
            assert_eq!(
                board.error.unwrap().to_string(),
                format!("{missing} is missing")
            );
            if number == 11982 {
                let blanked = |column: &Vec<_>| {
                    column
                        .iter()
                        .map(|card: &Option<Card>| card.filter(|&card| card != missing))
                        .collect()
                };
                assert_eq!(
                    board.columns,
                    whole.iter().map(blanked).collect::<Vec<Vec<_>>>()
                );
            }
        }
        for (at, space) in rows
            .trim_end()
            .match_indices([' ', '\n'])
            .skip(1)
            .step_by(3)
        {
            let other = if space == " " { "\n" } else { " " };
            let text = format!("{}{other}{}", &rows[..at], &rows[at + 1..]);
            match read_board_for(&text, Rules::FREECELL) {
                Ok(found) => assert_eq!(found, position, "\n{text}"),
                Err(error) => assert!(number != 11982, "{error}\n{text}"),
            }
        }
    }
}

#[test]
fn no_card_of_a_faulty_text_is_dropped() {
    let board = read_written_game(
        &deal(1, 4).to_string().replacen(' ', "\n", 1),
        Rules::FREECELL,
    );
    assert_eq!(board.left_over, crate::cards("5H 3H 3C 7S 7D TC"));
    let at_home_too = format!("Foundations: S-A\n{}", deal(1, 4));
    assert!(refusal(&at_home_too).starts_with("AS appears twice"));
    assert!(refusal(&format!("{}AS 2\n", deal(1, 4))).contains("is not a card"));
}

#[test]
fn boards_of_every_table_are_read() {
    for rules in every_table()
        .step_by(7)
        .chain(Variant::ALL.iter().map(|&game| game.into()))
    {
        let start = rules.deal(DealNumber::new(2053).unwrap());
        assert_reads(&trimmed(&in_rows(&start, "", " ")), &start);
        for position in positions(rules, 10).into_iter().chain([start]) {
            let marked = map_lines(&position.to_string(), |_, line| {
                match line.starts_with(['F', ':']) {
                    true => line.to_owned(),
                    false => format!(": {line}"),
                }
            });
            let top = top_line(&position, "--", " ", &mut Rng::with_seed(1));
            let rows = in_rows(&position, "--", " ");
            for text in [
                marked.replace('\n', " / "),
                marked.replace('\n', "\\n"),
                marked,
                format!("{top}\n{}", without_headers(&rows)),
                rows,
                displayed(&position),
            ] {
                assert_reads(&text, &position);
            }
            match read_board_for(&position.to_string(), rules) {
                Ok(found) => assert_eq!(found, position),
                Err(error) => assert!(
                    matches!(error, BoardError::EitherWay { .. }),
                    "{error}\n{position}"
                ),
            }
        }
    }
    let seahaven = Rules::of(Variant::Seahaven);
    let board = seahaven.deal(DealNumber::new(2053).unwrap()).to_string();
    assert!(refusal(&board).starts_with("lines 2 to 11: 10 columns, but a board has 8"));
    let error = read_board_for(&deal(1, 4).to_string(), seahaven).unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("lines 1 to 8: 8 columns, but a board has 10"),
        "{error}"
    );
}

#[test]
fn rows_may_begin_with_a_colon() {
    let with_colons = |text: &str| map_lines(text, |_, line| format!(": {line}"));
    let moved = deal(617, 4).after(&crate::moves("83")).unwrap();
    for (position, gap) in [(deal(2051, 4), ""), (moved.clone(), "--"), (moved, "  ")] {
        assert_reads(&with_colons(&in_rows(&position, gap, " ")), &position);
    }
}

#[test]
fn json_is_read_under_any_key() {
    for position in positions(Rules::FREECELL, 100)
        .into_iter()
        .chain([deal(2052, 4)])
    {
        let layout = serde_json::to_value(&position).unwrap();
        let tops =
            Suit::ALL.map(|suit| position.foundation(suit).map(|rank| Card::new(rank, suit)));
        let [c, d, h, s] = Suit::ALL.map(|suit| position.foundation(suit).map_or(0, Rank::value));
        for value in [
            serde_json::json!({ "game": { "free_cells": layout["cells"], "home": tops, "tableau": layout["columns"] } }),
            serde_json::json!({ "freecells": layout["cells"], "foundations": { "clubs": c, "D": d, "h": h, "S": s }, "cascades": layout["columns"] }),
            serde_json::json!({ "board": position.to_string(), "unsure": ["5C"], "deal": null }),
            layout,
        ] {
            assert_reads(&value.to_string(), &position);
            assert_reads(&format!("```json\n{value:#}\n```"), &position);
        }
    }
    let faulty = format!("{:#}", serde_json::json!(deal(1, 4))).replace("\"2D\"", "\"2X\"");
    assert_eq!(refusal(&faulty), "line 19: \"2X\" is not a card");
    let whole = serde_json::json!(deal(1, 4)).to_string();
    for damaged in [&whole.replace('}', ",}"), &whole[..100]] {
        assert!(refusal(damaged).starts_with("not valid JSON"), "{damaged}");
    }
    assert_eq!(read_deal_number("ms100001").ok(), DealNumber::new(100_001));
}

#[test]
fn a_board_and_its_moves_are_told_apart() {
    let endgame = "Foundations: H-J C-J D-J S-J\nKS QS\nKH QH\nKD QD QC\n:\n:\n:\n:\nKC\n";
    let (start, split) = (deal(1, 4).to_string(), |text: &str| {
        let (board, moves) = split_board_and_moves(text, Rules::FREECELL);
        (board.len(), moves.map(str::len))
    });
    for board in [&start[..], endgame, "617\n", ""] {
        for moves in [
            "5a 5b 5c",
            "5c\n5d\n5a\n",
            "1. 2h\n2. 3h\n3. 12\n",
            "Move 1: 5c\nMove 2: 58",
        ] {
            assert_eq!(
                split(&format!("{board}{moves}")),
                (board.len(), Some(moves.len())),
                "{board}{moves}"
            );
        }
        assert_eq!(split(board), (board.len(), None));
    }
    assert_eq!(split(&format!("{start}5c 5d")), (start.len(), Some(5)));
}
