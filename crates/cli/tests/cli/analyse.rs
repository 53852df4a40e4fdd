//! `freecell analyse`.

use serde_json::json;

use crate::{freecell, piped, review::lines};

#[test]
fn each_move_has_the_figure_that_a_review_gives_it() {
    let ranked = lines(&piped("7a 7b", "analyse 23 - --json").exits(0));
    let moves: Vec<&str> = ranked
        .iter()
        .map(|it| it["move"].as_str().unwrap())
        .collect();
    assert!(moves.contains(&"1c") && !moves.contains(&"1d"), "{moves:?}");
    assert_eq!(
        (&ranked[0]["total"], &ranked[0]["proved"]),
        (&json!(81), &json!(true))
    );
    assert!(ranked.is_sorted_by_key(|line| line["total"].as_u64().unwrap_or(u64::MAX)));

    let losing = json!({ "move": "5c", "verdict": "unsolvable", "total": null, "proved": false });
    assert!(ranked.contains(&losing));
    let review = lines(&piped(format!("7a 7b {}", moves[1]), "review 23 - --json").exits(0));
    for field in ["move", "verdict", "total", "proved"] {
        assert_eq!(ranked[1][field], review[3][field], "{field}");
    }
}

#[test]
fn the_readable_analysis_says_how_the_position_stands() {
    let open = piped("7a 7b", "analyse 23 -").exits(0);
    assert!(open.starts_with("Deal 23 with 4 cells, after 2 moves: won in 81 moves at best: "));
    assert!(open.lines().nth(1).unwrap().contains("best  total 81"));
    assert!(open.lines().last().unwrap().contains("loses"));

    let lost = piped("7a 7b 5c", "analyse 23 -").exits(0);
    assert!(lost.contains("after 3 moves: lost: AC can never be uncovered\n"));

    let won = piped(freecell("solve 3").exits(0), "analyse 3 -").exits(0);
    assert!(won.ends_with("moves: won\n"), "{won}");
}

#[test]
fn with_no_moves_the_start_is_analysed() {
    let ranked = lines(&freecell("analyse 11982 --json").exits(0));
    assert!(ranked.len() >= 8 && ranked.iter().all(|it| it["verdict"] == "unsolvable"));
}

#[test]
fn an_illegal_move_is_named_and_nothing_is_ranked() {
    let ran = piped("1a 2a", "analyse 1 - --json");
    assert!(ran.stderr.contains("move 2, \"2a\""), "{ran:?}");
    assert_eq!(ran.exits(1), "");
    freecell("analyse 1 no-such-file").is_refused("no-such-file");
}
