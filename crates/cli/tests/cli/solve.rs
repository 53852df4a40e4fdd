//! `solve` and `scan`.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use serde_json::{Value, json};

use crate::{FREECELL, Ran, freecell, piped, reference_deal, spawn};

fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
fn a_win_is_one_line_of_json() {
    let line = freecell("solve 1 --max-moves 100 --json").exits(0);
    let record = parse(&line);
    let (solution, positions) = (&record["solution"], &record["positions"]);
    let length = solution.as_str().unwrap().split(' ').count();
    assert!((52..=100).contains(&length) && positions.is_u64());
    let tail = r#""game":"freecell","columns":8"#;
    let head = r#""deal":1,"cells":4,"verdict":"solved""#;
    assert_eq!(
        line,
        format!(
            "{{{head},\"length\":{length},\"solution\":{solution},\"positions\":{positions},{tail}}}\n"
        )
    );
}

#[test]
fn each_verdict_has_its_exit_status() {
    for (args, verdict, code, has_win) in [
        ("11982 --cells 5", "solved", 0, true),
        ("1 --short", "solved", 0, true),
        ("11982", "unsolvable", 1, false),
        ("1 --max-moves 52 --budget 100000", "too-long", 3, true),
        ("11982 --budget 5", "unknown", 3, false),
    ] {
        let record = parse(&freecell(&format!("solve {args} --json")).exits(code));
        assert_eq!(record["verdict"], verdict);
        assert_eq!(
            [&record["length"], &record["solution"]].map(Value::is_null),
            [!has_win; 2]
        );

        let text = freecell(&format!("solve {args}")).exits(code);
        assert!(
            text.lines()
                .next()
                .unwrap()
                .contains(&format!(": {verdict}")),
            "{text}"
        );
        assert_eq!(
            text.lines().count() as u64,
            1 + record["length"].as_u64().unwrap_or(0)
        );
    }
}

#[test]
fn an_optimal_search_says_how_far_its_proof_got() {
    let record = parse(&freecell("solve 7 --optimal --json").exits(0));
    assert_eq!([&record["length"], &record["lower_bound"]], [76, 76]);
    let text = freecell("solve 7 --optimal").exits(0);
    assert!(
        text.contains(": solved in 76 moves, proved the shortest ("),
        "{text}"
    );
    piped(text, "verify 7 -").exits(0);

    let record = parse(&freecell("solve 1 --optimal --budget 2000 --json").exits(0));
    let [length, bound] = ["length", "lower_bound"].map(|name| record[name].as_u64().unwrap());
    assert!((70..81).contains(&bound) && length >= 81);
    let text = freecell("solve 1 --optimal --budget 2000").exits(0);
    let expected =
        format!("in {length} moves, not proved the shortest: no win has fewer than {bound} (");
    assert!(text.contains(&expected), "{text}");
    piped(text, "verify 1 -").exits(0);

    let lost = freecell("solve 1 --cells 0 --optimal --json").exits(1);
    assert!(lost.ends_with(",\"lower_bound\":null}\n"), "{lost}");
}

#[test]
fn an_optimal_scan_counts_its_proofs() {
    let text = freecell("scan 1 3 --optimal --budget 30000").exits(0);
    assert!(
        text.contains("\nwins proved the shortest: 2; not proved: 1 (deal 1)\n"),
        "{text}"
    );
    assert!(!freecell("scan 1 3").exits(0).contains("proved"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_that_the_system_refuses_memory_is_unknown() {
    let script = r#"ulimit -v 65536; exec "$0" solve 982 --cells 2 --json"#;
    let record = parse(&crate::run("sh", &["-c", script, FREECELL], "").exits(3));
    assert_eq!(record["verdict"], "unknown");
}

#[test]
fn a_board_is_solved_as_its_deal_is() {
    let mut unknown = parse(&freecell("solve 10000001 --json").exits(0));
    unknown["deal"] = json!(null);
    assert_eq!(
        parse(&piped(reference_deal(10_000_001), "solve - --json").exits(0)),
        unknown
    );

    let expected = parse(&freecell("solve 24 --json").exits(0));
    assert_eq!(
        parse(&piped(reference_deal(24), "solve - --json").exits(0)),
        expected
    );

    let file = tempfile::NamedTempFile::new().unwrap();
    let notepad = format!("\u{feff}{}", reference_deal(24).replace('\n', "\r\n"));
    std::fs::write(
        &file,
        notepad
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    )
    .unwrap();
    let line = freecell(&format!("solve {} --json", file.path().display())).exits(0);
    assert_eq!(parse(&line), expected);
}

#[test]
fn moves_are_numbered_and_described() {
    let board = "Foundations: H-K C-K D-K S-Q\nKS\n:\n:\n:\n:\n:\n:\n:\n";
    let text = piped(board, "solve -").exits(0);
    assert!(
        text.starts_with("Board with 4 cells: solved in 1 move ("),
        "{text}"
    );
    assert!(
        text.ends_with(" searched)\n  1. 1h    # KS home\n"),
        "{text}"
    );
}

#[test]
fn a_bad_board_is_refused_with_its_cause() {
    let board = reference_deal(1).replace("AS", "JD");
    piped(board, "solve -").is_refused("JD appears twice (lines 1 and 6); AS is missing");
    let board = "Founds: H-K C-K D-K S-J\nFC: KS QS\n:\n:\n:\n:\n:\n:\n:\n:\n";
    piped(board, "solve - --cells 1").is_refused("--cells");
}

#[test]
fn a_scan_gives_what_solve_gives_in_order_whatever_the_jobs() {
    let solve = |deal| freecell(&format!("solve {deal} --json")).stdout;
    let expected: String = (11_975..=11_990).map(solve).collect();
    for jobs in [1, 2, 50] {
        let ran = freecell(&format!("scan 11975 11990 --json --jobs {jobs}"));
        assert!(
            ran.stderr
                .starts_with("Deals 11975 to 11990 with 4 cells\n"),
            "{ran:?}"
        );
        assert_eq!(ran.exits(0), expected);
    }
}

#[test]
fn a_summary_counts_the_verdicts_and_names_the_losses() {
    let lines = freecell("scan 11980 11983 --json").exits(0);
    let mut lengths: Vec<u64> = lines
        .lines()
        .filter_map(|line| parse(line)["length"].as_u64())
        .collect();
    lengths.sort();
    let (mean, shortest, longest) = (
        lengths.iter().sum::<u64>() as f64 / 3.0,
        lengths[0],
        lengths[2],
    );
    let expected = format!(
        "Deals 11980 to 11983 with 4 cells\n\
         solved      3 (mean {mean:.2} moves, shortest {shortest}, longest {longest})\n\
         too-long    0\n\
         unsolvable  1 (deal 11982)\n\
         unknown     0\n\
         4 deals and "
    );
    let summary = freecell("scan 11980 11983").exits(0);
    assert!(
        summary.starts_with(&expected) && summary.ends_with(" deals a second\n"),
        "{summary}"
    );
}

#[test]
fn a_scan_reaches_the_last_deal() {
    let lines = freecell("scan 8589934590 8589934591 --json").exits(0);
    let deals: Vec<Value> = lines
        .lines()
        .map(|line| parse(line)["deal"].take())
        .collect();
    assert_eq!(deals, [8_589_934_590_u64, 8_589_934_591]);
}

#[test]
fn a_scan_streams_until_its_reader_leaves() {
    let mut child = spawn(
        FREECELL,
        &["scan", "1", "8589934591", "--json"],
        Stdio::piped(),
    );
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(parse(&first.unwrap().unwrap())["deal"], 1);
    let ran = Ran::wait(child);
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
}
