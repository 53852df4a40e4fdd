//! Boards as people write them.

use freecell_rules::{
    CellCount, Pile, Position,
    text::{BoardError, MAX_BYTES, read_board, read_board_for},
};

use crate::{deal, moves, random_positions};

#[track_caller]
pub(crate) fn assert_reads(text: &str, expected: &Position) {
    assert_eq!(
        read_board_for(text, expected.rules()).as_ref(),
        Ok(expected),
        "\n{text}"
    );
}

pub(crate) fn refusal(text: &str) -> String {
    read_board(text, CellCount::STANDARD)
        .unwrap_err()
        .to_string()
}

pub(crate) fn map_lines(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    (1..)
        .zip(text.lines())
        .map(|(number, line)| change(number, line) + "\n")
        .collect()
}

fn in_french(text: &str) -> String {
    let translate = |c| {
        "CDHSJQK"
            .chars()
            .zip("♣♦♥♠VDR".chars())
            .find(|pair| pair.0 == c)
            .map_or(c, |pair| pair.1)
    };
    text.chars()
        .map(translate)
        .collect::<String>()
        .replace('T', "10")
}

/// The header lines, then the rows as seen on screen.
pub(crate) fn in_rows(position: &Position, gap: &str, separator: &str) -> String {
    let columns: Vec<_> = position
        .columns()
        .map(|column| position.cards(Pile::Column(column)))
        .collect();
    let mut text: String = position
        .to_string()
        .split_inclusive('\n')
        .filter(|line| line.starts_with('F'))
        .collect();
    for depth in 0..columns.iter().map(|cards| cards.len()).max().unwrap() {
        let row = columns
            .iter()
            .map(|cards| cards.get(depth).map_or(gap.into(), ToString::to_string));
        text += &(row.collect::<Vec<String>>().join(separator) + "\n");
    }
    text
}

#[test]
fn whatever_a_position_prints_reads_back() {
    for position in random_positions(3000) {
        let text = position.to_string();
        assert_reads(&text, &position);
        assert_reads(
            &format!(
                "My board\r\n\r\n{}\r\n",
                text.to_lowercase().replace('\n', "\r\n\r\n")
            ),
            &position,
        );
    }
}

#[test]
fn a_deal_reads_the_same_however_it_is_typed() {
    for position in (1..=30).map(|number| deal(number, 4)) {
        for clean in [
            position.to_string(),
            in_rows(&position, "", " ").replace("    \n", "\n"),
        ] {
            let mut forms = vec![
                clean.trim_end().to_owned(),
                clean.to_lowercase().replace('t', "10"),
                in_french(&clean),
                in_french(&clean)
                    .replace('♦', "♦\u{fe0f}")
                    .replace('♥', "♡")
                    .replace('A', "1"),
                format!("Game #12, as seen on screen\n=====\n\n{clean}\n\nGood luck with it!\n"),
                format!("FreeCell: 617\n1 2 3 4 5 6 7 8\n{clean}"),
                format!("FreeCell\n```text\n{clean}```"),
                format!("Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n{clean}"),
                map_lines(&clean, |number, line| " ".repeat(number % 3) + line + "  "),
                map_lines(&clean, |_, line| format!("\t\t{line}")),
                map_lines(&clean, |_, line| format!("- {line}")),
                map_lines(&clean, |_, line| format!("> **{line}**")),
                map_lines(&clean, |number, line| format!("{number}. {line}")),
                map_lines(&clean, |number, line| {
                    format!("Colonne {number}\u{a0}: {line}")
                }),
                map_lines(&clean, |_, line| {
                    format!("[\"{}\"],", line.replace(' ', "\", \""))
                }),
                map_lines(&clean, |_, line| {
                    format!("| {} |", line.replace(' ', " | "))
                }),
            ];
            forms.extend(
                [",", ", ", ";", "\t", "   ", "\u{a0}", "-", " - ", "/", ""]
                    .map(|by| clean.replace(' ', by)),
            );
            forms.extend(
                ["\r\n", "\r", "\r\r\n", "\n\n", "\u{2028}"].map(|by| clean.replace('\n', by)),
            );
            forms.iter().for_each(|text| assert_reads(text, &position));
        }
        for separator in [" / ", "|", "; "] {
            assert_reads(&position.to_string().replace('\n', separator), &position);
        }
    }
}

#[test]
fn rows_aligned_with_spaces_keep_their_gaps() {
    let position = deal(617, 4)
        .after(&moves("7a 7b 7c b7 1b 71 7h 83"))
        .unwrap();
    let rows = in_rows(&position, "  ", "  ");
    assert_reads(&rows, &position);
    assert_reads(
        &map_lines(&rows, |_, row| format!(" {row}"))
            .replace("  T", " 10")
            .replace("\n T", "\n10"),
        &position,
    );
}

const ENDGAME: &str =
    "Foundations: H-Q C-K D-T S-J\nFreecells: - KH\nKS\n:\nQS JD\nKD\nQD\n:\n:\n:\n";

#[test]
fn headers_have_many_spellings() {
    let position = read_board(ENDGAME, CellCount::STANDARD).unwrap();
    assert_eq!(position.to_string(), ENDGAME);
    for name in [
        "Foundation:",
        "Founds:",
        "Found:",
        "Decks:",
        "Deck:",
        "FONDATIONS :",
        "home",
        "Fondation :",
        "Base",
    ] {
        assert_reads(&ENDGAME.replace("Foundations:", name), &position);
    }
    for name in [
        "Freecell:",
        "FC:",
        "fc :",
        "Free cells:",
        "Cases libres\u{a0}:",
        "Cells",
        "Case libre :",
        "Cellules libres :",
    ] {
        assert_reads(&ENDGAME.replace("Freecells:", name), &position);
    }
    for tops in [
        "S-J D-10 C-K H-Q",
        "QH, KC, TD, JS",
        "Q-H K-C 10-D J-S",
        "HQ CK DT SJ",
        "♥-D ♣-R ♦-10 ♠-V",
        "D♥\u{fe0f} R♣ 10♦ V♠",
    ] {
        assert_reads(&ENDGAME.replace("H-Q C-K D-T S-J", tops), &position);
    }
    for cells in [
        ": * KH * *",
        ";;KH;;",
        ":,,KH",
        "\t\tKH",
        ":      KH        ",
        ": XX KH XX XX",
    ] {
        assert_reads(&ENDGAME.replace(": - KH", cells), &position);
    }
}

#[test]
fn a_blank_line_is_an_empty_column_only_where_one_is_lacking() {
    let position = read_board(ENDGAME, CellCount::STANDARD).unwrap();
    for mark in ["", "-", ";;;", "(empty)"] {
        let text = map_lines(ENDGAME, |_, line| {
            if line == ":" { mark } else { line }.into()
        });
        assert_reads(&text, &position);
    }
    let doubtful = ENDGAME.replacen("\n:\n", "\n\n\n", 1);
    assert!(refusal(&doubtful).starts_with("lines 3 to 11: 7 columns, but a board has 8"));
}

#[test]
fn a_refusal_names_the_cause_and_the_line() {
    let clean = deal(1, 4).to_string();
    let seven_columns = clean.replacen('\n', " ", 1);
    let indented = [
        "Founds: H-T C-T D-T S-7\nKS KH KD KC QS QH QD QC",
        "JS",
        "JH",
        "JD",
        "JC",
        "TS",
        "9S",
        "8S",
    ];
    for (text, message) in [
        (
            clean.replace("AS", "JD"),
            "JD appears twice (lines 1 and 6); AS is missing",
        ),
        (
            clean.replace("6S", "JD JD"),
            "JD appears 3 times (first on line 1); 6S is missing",
        ),
        (clean.replace("AS AC ", ""), "AC, AS are missing"),
        (
            format!("Decks: S-A\n{clean}"),
            "AS appears twice (lines 1 and 7)",
        ),
        (clean.replace("JD", "JX"), "line 1: \"JX\" is not a card"),
        (clean.replace("QC", "DC"), "line 6: \"DC\" is not a card"),
        (clean.replace("TC", "TC x"), "line 8: \"x\" is not a card"),
        (
            clean.replace("TC", "<b\x1b"),
            "line 8: \"<b\u{fffd}\" is not a card",
        ),
        (
            clean.replace("TC", &"z".repeat(999)),
            "line 8: \"zzzzzzzzzzzzzzzzzzzzzzzz…\" is not a card",
        ),
        (
            format!("{seven_columns}\n"),
            "lines 1 to 7: 7 columns, but a board has 8",
        ),
        (
            clean.replacen(' ', "\n", 1),
            "lines 1 to 9: 9 columns, but a board has 8",
        ),
        (
            clean
                .replace('\n', " ")
                .replace("AS ", "")
                .replace("AC ", "AC\nAS "),
            "lines 1 to 2: 2 columns, but a board has 8",
        ),
        (
            ENDGAME.replace("C-K", "C-X"),
            "line 1: \"C-X\" is not a foundation",
        ),
        (
            ENDGAME.replace("C-K", "H-K"),
            "line 1: \"H-K\" is not a foundation",
        ),
        (
            format!("{ENDGAME}FC: KS"),
            "line 11: the cells or foundations were already given",
        ),
        (
            "Founds: H-Q C-Q D-Q S-J\nFC: KS KH KD KC QS".into(),
            "line 2: 5 cards in cells, but the table has 4",
        ),
        (indented.join("\n   "), "line 3 is indented"),
        ("Hello\n\n".into(), "no cards found"),
    ] {
        assert!(
            refusal(&text).starts_with(message),
            "{}\n{text}",
            refusal(&text)
        );
    }
}

#[test]
fn long_input_is_refused_without_a_stall() {
    for piece in [
        "col.", "7D", "7D ", "7 ♦", "7D\n", ":\n", "\n", ";", "x", "-", "FC:\n",
    ] {
        let text = piece.repeat(MAX_BYTES / piece.len());
        assert!(
            read_board(&text, CellCount::STANDARD)
                .is_err_and(|error| error != BoardError::TooLarge)
        );
    }
    assert_eq!(
        read_board(&" ".repeat(MAX_BYTES + 1), CellCount::STANDARD),
        Err(BoardError::TooLarge)
    );
}
