//! Moves as people and programs write them.

use freecell_rules::{
    Move,
    text::{MAX_BYTES, MovesError, read_moves},
};

use crate::moves;

/// Long enough that the numbers of its moves, from 11 on, themselves spell moves.
const LINE: &str = "12 7a ah de 37v3 84 5c 1h b8 21 13 2d 45va 6h 18 dh 28";

fn read(text: &str) -> Result<Vec<Move>, MovesError> {
    Ok(read_moves(text)?.iter().map(|written| written.mv).collect())
}

fn each(write: impl Fn(usize, &str) -> String) -> String {
    (1..)
        .zip(LINE.split(' '))
        .map(|(number, mv)| write(number, mv))
        .collect()
}

#[test]
fn a_list_reads_the_same_however_it_is_laid_out() {
    let mut forms = vec![
        LINE.to_uppercase(),
        format!("#617 A. Player\n{LINE}\n\nSolved in 84 moves."),
        format!("Game 12\nMoves: 17\n\n{LINE}"),
        format!("Solution de la partie n° 24 :\r\n{LINE}"),
        format!("{LINE}\nTotal: 17"),
        format!("17 moves\n{LINE}"),
        format!("Deal 12: {LINE}."),
        format!("#617: {LINE}"),
        format!("-=-=-=-\n\n{LINE} \n\nThis game is solveable.\nThis scan generated 41 states.\n"),
        format!(
            "```json\n{{\"deal\":12,\"length\":17,\n\"solution\": \"{LINE}\",\"positions\":31}}\n```"
        ),
        each(|number, mv| format!("{number:3}. {mv}  # 5C onto 6D in column 2\n")),
        each(|number, mv| format!("{number}.{mv} ")),
        each(|number, mv| format!("({number}) {mv}\n")),
        each(|number, mv| format!("{number:02}: {mv}\n")),
        each(|number, mv| format!("{number}\t{mv}\n")),
        each(|number, mv| format!("#{number} {mv}\n")),
        each(|number, mv| format!("Coup {number} : {mv}\n")),
        each(|_, mv| format!("Move: {mv}\n\nFreecells: 5C\n: 7D 5H\n====\n")),
        each(|_, mv| format!("- {mv}\n")),
        each(|_, mv| format!("\"{mv}\", ")),
        "n;move\n".to_owned() + &each(|number, mv| format!("{number};{mv}\n")),
    ];
    forms.extend(
        ["\n", "\r", "\r\n\r\n", "\t", ",", "; ", "-", "\u{a0}"].map(|by| LINE.replace(' ', by)),
    );
    for text in forms {
        assert_eq!(read(&text), Ok(moves(LINE)), "\n{text}");
    }
}

#[test]
fn the_sentences_of_fc_solve_count_piles_from_zero() {
    let text = "Move a card from stack 7 to freecell 0\n\n====\nMove 3 cards from stack 0 to stack 6\n\
                Move a card from freecell 1 to the foundations";
    assert_eq!(read(text), Ok(moves("8a 17v3 bh")));
    assert!(read(&text.replace('7', "8")).is_err());
}

#[test]
fn a_move_keeps_its_text_and_line() {
    let list = read_moves("Title\n\n7A 37V3\r\n1h").unwrap();
    let written: Vec<_> = list
        .iter()
        .map(|written| (written.text.as_str(), written.line))
        .collect();
    assert_eq!(written, [("7A", 3), ("37V3", 3), ("1h", 4)]);
}

#[test]
fn a_slip_is_an_error_wherever_it_stands() {
    let words: Vec<&str> = LINE.split(' ').collect();
    for slip in [
        "7z", "9a", "zz", "7", "123", "7ah", "abh", "37v", "37v0", "??", "oops",
    ] {
        for (index, per_line) in
            (0..words.len()).flat_map(|index| [1, 2, 3, 10].map(|n| (index, n)))
        {
            let mut words = words.clone();
            words[index] = slip;
            let text = words
                .chunks(per_line)
                .map(|line| line.join(" ") + "\n")
                .collect::<String>();
            // A word alone on the first line is what a title is.
            if (slip, index, per_line) != ("oops", 0, 1) {
                let (line, number) = (index / per_line + 1, index + 1);
                let expected = MovesError::NotAMove {
                    line,
                    number,
                    text: slip.into(),
                };
                assert_eq!(read(&text), Err(expected), "\n{text}");
            }
        }
    }
}

#[test]
fn a_line_with_a_remark_is_not_skipped() {
    for text in [
        "1,83,nice\n2,7a",
        "1. oops\n2. 7a",
        "start with 7a\n7b",
        "7a\nthen go on\n7b",
    ] {
        assert!(
            matches!(read(text), Err(MovesError::NotAMove { .. })),
            "{text}"
        );
    }
}

#[test]
fn two_solutions_are_not_run_together() {
    for text in [
        "Game 1\n7a\nGame 2\n7b",
        "Game 1: 7a\nGame 2: 7b",
        "{\"solution\":\"7a\"}\n{\"solution\":\"7b\"}",
    ] {
        assert!(
            matches!(read(text), Err(MovesError::NotAMove { number: 2, .. })),
            "{text}"
        );
    }
}

#[test]
fn limits_are_named() {
    assert_eq!(read("Only a title\n"), Err(MovesError::NoMoves));
    assert_eq!(
        read(&"1a a1\n".repeat(MAX_BYTES / 6)).unwrap().len(),
        MAX_BYTES / 6 * 2
    );
    assert_eq!(read(&" ".repeat(MAX_BYTES + 1)), Err(MovesError::TooLarge));
}
