//! `freecell read`, and pictures as games.

use std::fs;

use crate::{FREECELL, Ran, run};

/// Screenshots of the site itself.
const PICTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures");

/// Paths may hold spaces, so the arguments come apart.
fn freecell(args: &[&str]) -> Ran {
    run(FREECELL, args, "")
}

fn path(name: &str) -> String {
    format!("{PICTURES}/{name}")
}

#[track_caller]
fn is_refused(file: &[u8], cause: &str) {
    run(FREECELL, &["read", "-"], file).is_refused(cause);
}

#[test]
fn a_game_under_way_is_read_from_a_phone_held_sideways() {
    let board = fs::read_to_string(path("sideways.txt")).unwrap();
    assert_eq!(freecell(&["read", &path("sideways.jpg")]).exits(0), board);
}

#[test]
fn a_deal_is_recognised_and_solved() {
    let line = freecell(&["read", &path("deal.png"), "--json"]).exits(0);
    let record: serde_json::Value = serde_json::from_str(&line).unwrap();
    let board = freecell(&["deal", "7654321"]).exits(0);
    let expected = serde_json::json!({"board": board, "unsure": [], "deal": 7_654_321, "from_deal": 7_654_321});
    assert_eq!(record, expected);
    let solve = |game: &str| freecell(&["solve", game, "--json"]).exits(0);
    assert_eq!(solve(&path("deal.png")), solve("7654321"));
}

#[test]
fn unsure_cards_are_named_and_stop_other_commands() {
    let ran = freecell(&["read", &path("cropped.jpg")]);
    assert!(
        ran.stderr.starts_with("Unsure of 4C 5S AC AD 9H 2S"),
        "{ran:?}"
    );
    ran.exits(3);
    freecell(&["solve", &path("cropped.jpg")]).is_refused("freecell read");
}

#[test]
fn a_file_with_no_board_is_refused_with_its_cause() {
    is_refused(b"", "not a PNG or JPEG");
    is_refused(b"JD KD 2S 4C 3S 6D 6S\n", "not a PNG or JPEG");
    is_refused(
        include_bytes!("../../../web/assets/icon-512.png"),
        "no board",
    );
    for name in ["deal.png", "sideways.jpg"] {
        let file = fs::read(path(name)).unwrap();
        is_refused(&file[..file.len() / 2], "damaged");
    }
    let mut huge = fs::read(path("deal.png")).unwrap();
    huge[16..24].copy_from_slice([10_000u32, 5_001].map(u32::to_be_bytes).as_flattened());
    is_refused(&huge, "50 megapixels");
}
