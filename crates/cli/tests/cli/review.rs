//! `freecell review`.

use serde_json::{Value, json};

use crate::{freecell, piped};

pub(crate) fn lines(stdout: &str) -> Vec<Value> {
    stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn total(line: &Value) -> usize {
    line["total"].as_u64().unwrap() as usize
}

#[test]
fn each_costly_move_of_a_win_has_a_better_one_that_verifies() {
    let solved = lines(&freecell("solve 3 --json").exits(0));
    let moves: Vec<&str> = solved[0]["solution"].as_str().unwrap().split(' ').collect();
    let review = lines(&piped(moves.join(" "), "review 3 - --json").exits(0));

    assert_eq!(review.len(), moves.len() + 1);
    let start = json!({
        "number": 0, "move": null, "verdict": "solved", "total": 70, "proved": true,
        "better": null, "trapped": null,
    });
    assert_eq!(review[0], start);
    assert_eq!(total(&review[moves.len()]), moves.len());
    assert!(
        moves.len() > 70,
        "the first win is no longer a careless one"
    );

    for (played, pair) in review.windows(2).enumerate() {
        assert_eq!(pair[1]["number"], played + 1);
        assert_eq!(pair[1]["move"], moves[played]);
        let better = pair[1]["better"].as_str();
        assert_eq!(better.is_some(), total(&pair[1]) > total(&pair[0]));
        if let Some(better) = better {
            assert_ne!(better.split(' ').next(), Some(moves[played]));
            let game = format!("{} {better}", moves[..played].join(" "));
            let verified = piped(game, "verify 3 -").exits(0);
            assert!(verified.contains(&format!("won in {} moves", total(&pair[0]))));
        }
    }
}

#[test]
fn the_losing_move_names_the_card_that_it_traps() {
    let review = lines(&piped("7a 7b 5c 1d", "review 23 - --json").exits(0));
    let verdicts: Vec<_> = review
        .iter()
        .map(|line| line["verdict"].as_str().unwrap())
        .collect();
    assert_eq!(
        verdicts,
        ["solved", "solved", "solved", "unsolvable", "unsolvable"]
    );
    for (number, line) in review.iter().enumerate() {
        assert_eq!(line["trapped"].is_string(), number == 3, "{line}");
        assert_eq!(line["total"].is_null(), number >= 3, "{line}");
    }
    assert!(review[4]["better"].is_null());
    let better = review[3]["better"].as_str().unwrap();
    piped(format!("7a 7b {better}"), "verify 23 -").exits(0);
}

#[test]
fn the_readable_review_sums_up_and_reads_back_as_moves() {
    let win = freecell("solve 3 --optimal").exits(0);
    let review = piped(win, "review 3 -").exits(0);
    let summary = "Deal 3 with 4 cells: won in 70 moves; the shortest win takes 70; 0 moves wasted";
    assert_eq!(review.lines().next(), Some(summary));
    assert!(
        review
            .lines()
            .skip(1)
            .all(|line| line.ends_with("# total 70"))
    );
    piped(review, "verify 3 -").exits(0);
}

#[test]
fn autoplay_gives_each_automatic_move_its_line() {
    let review = lines(&piped("6a 6b", "review 1 - --autoplay --cells 7 --json").exits(0));
    let moves: Vec<_> = review[1..]
        .iter()
        .map(|line| line["move"].as_str().unwrap())
        .collect();
    assert_eq!(moves, ["6a", "6b", "6h", "6h", "bh"]);
}

#[test]
fn an_illegal_move_is_named_after_the_review_of_those_before_it() {
    let ran = piped("1a 2a", "review 11982 - --json");
    assert!(ran.stderr.contains("move 2, \"2a\""), "{ran:?}");
    let review = lines(&ran.exits(1));
    assert_eq!(review.len(), 2);
    assert!(
        review
            .iter()
            .all(|line| line["verdict"] == "unsolvable" && line["better"].is_null())
    );

    freecell("review 1 no-such-file").is_refused("no-such-file");
}

#[test]
fn a_game_beyond_the_limit_is_refused() {
    let moves = format!("1a {}", "ab ba ".repeat(166_500));
    piped(moves, "review 1 -").is_refused("333001 moves, and a review takes at most 20000");
}
