//! `solve --each`.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use crate::{FREECELL, freecell, piped, spawn};

#[test]
fn each_line_gets_what_it_would_get_alone() {
    let board = freecell("deal 617").exits(0).replace('\n', " / ");
    let endgame =
        "Foundations: H-Q C-K D-K S-J / Freecells: KH / QS KS / : / : / : / : / : / : / :";
    let lines = ["3", "#11982", &board, endgame, "ms1"];
    let alone = lines
        .map(|line| piped(line, "solve - --json --cells 3").stdout)
        .concat();
    assert_eq!(alone.lines().count(), lines.len());
    assert!(alone.contains("\"deal\":617,"));

    let text = lines.join("\n");
    let marked = format!("\u{feff}{}\r\n\r\n", lines.join("\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (input, jobs) in [(text.as_bytes(), 1), (marked.as_bytes(), 3), (&utf16, 2)] {
        assert_eq!(
            piped(input, &format!("solve --each - --cells 3 --jobs {jobs}")).exits(0),
            alone
        );
    }
}

#[test]
fn a_line_that_cannot_be_read_gets_an_error_and_the_others_go_on() {
    let input = format!("1\n0\nJD \"K\\\n{}\n2", "x".repeat(3 << 20));
    let output = piped(input, "solve --each -").exits(2);
    let records: Vec<serde_json::Value> = output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        (records.len(), &records[0]["deal"], &records[4]["deal"]),
        (5, &1.into(), &2.into())
    );
    for (record, cause) in records[1..].iter().zip(["from 1 to", "not a card", "1 MB"]) {
        assert!(
            record["error"].as_str().unwrap().contains(cause),
            "{record}"
        );
    }
    freecell("solve --each absent.txt").is_refused("absent.txt");
    freecell("solve 1 --each -").is_refused("cannot be used with");
}

#[test]
fn an_answer_comes_before_the_next_line_is_written() {
    let mut child = spawn(FREECELL, &["solve", "--each", "-"], Stdio::piped());
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for deal in 1..=3 {
        writeln!(stdin, "{deal}").unwrap();
        assert!(
            answers
                .next()
                .unwrap()
                .unwrap()
                .starts_with(&format!("{{\"deal\":{deal},"))
        );
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}
