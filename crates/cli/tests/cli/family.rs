//! FreeCell's relatives, and wins spelt out in single cards.

use freecell_rules::{DealNumber, Rules, Variant};
use serde_json::Value;

use crate::{freecell, piped, run};

/// Our flags, and fc-solve's for the same game.
const GAMES: [(&str, &str); 7] = [
    ("--game relaxed", "--game relaxed_freecell"),
    ("--game bakers_game", "--game bakers_game"),
    ("--game forecell", "--game forecell"),
    ("--game eight-off", "--game eight_off"),
    ("--game seahaven", "--game seahaven"),
    (
        "--columns 10 --cells 2",
        "--stacks-num 10 --freecells-num 2",
    ),
    ("--columns 7 --cells 6", "--stacks-num 7 --freecells-num 6"),
];

#[test]
fn every_game_is_dealt_solved_and_verified_as_fc_solve_writes_it() {
    for (flags, theirs) in GAMES {
        let board = freecell(&format!("deal 5 {flags}")).exits(0);
        let ours = piped(&board, &format!("solve - {flags}")).exits(0);
        assert!(ours.starts_with("Deal 5 "), "{ours}");
        let arguments: Vec<&str> = ["-l", "lg", "-m", "-snx"]
            .into_iter()
            .chain(theirs.split(' '))
            .collect();
        for moves in [ours, run("fc-solve", &arguments, &board).exits(0)] {
            let verdict = piped(&moves, &format!("verify 5 - {flags}")).exits(0);
            assert!(verdict.contains("won in"), "{verdict}");
        }
    }
}

#[test]
fn a_line_of_json_names_its_game_and_table() {
    let lines = freecell("scan 1 2 --game eight_off --json").exits(0);
    for line in lines.lines() {
        assert!(
            line.contains(r#""cells":8,"#) && line.ends_with(r#""game":"eight-off","columns":8}"#)
        );
    }
    assert_eq!(lines.lines().count(), 2);
}

#[test]
fn a_deal_with_no_number_is_one_that_its_game_wins() {
    let board = freecell("deal --game bakers").exits(0);
    piped(board, "solve - --game bakers").exits(0);
}

#[test]
fn a_table_that_no_game_has_is_refused() {
    for (line, cause) in [
        ("solve 1 --game spider", "freecell, relaxed, bakers"),
        ("deal 1 --columns 11", "from 6 to 10 columns"),
        (
            "scan 1 2 --game seahaven --cells 5",
            "only with 10 columns and 4 cells",
        ),
        ("deal --game bakers --difficulty easy", "only FreeCell"),
    ] {
        freecell(line).is_refused(cause);
    }
    let board = freecell("deal 2053 --game seahaven").exits(0);
    piped(board, "solve -").is_refused("--game seahaven or --columns 10");
    let refused = piped("1a 21", "verify 1 - --game forecell").exits(1);
    assert!(
        refused.starts_with("Deal 1 of ForeCell with 4 cells: move 1"),
        "{refused}"
    );
}

#[test]
fn single_cards_spell_out_every_run() {
    for game in [Variant::FreeCell, Variant::Bakers, Variant::Seahaven] {
        let scan = |flag| freecell(&format!("scan 1 5 --game {game} --json {flag}")).exits(0);
        assert_ne!(scan(""), scan("--single-cards"));
        for line in scan("--single-cards").lines() {
            let record: Value = serde_json::from_str(line).unwrap();
            let Some(solution) = record["solution"].as_str() else {
                continue;
            };
            let number = DealNumber::new(record["deal"].as_u64().unwrap()).unwrap();
            let mut position = Rules::of(game).deal(number);
            for mv in solution.split(' ').map(|mv| mv.parse().unwrap()) {
                assert_eq!(position.check(mv).map(<[_]>::len), Ok(1));
                position.play(mv).unwrap();
            }
            assert!(position.is_won() && record["length"] == solution.split(' ').count());
        }
    }
}
