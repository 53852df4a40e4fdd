//! Import and export.

use freecell_game::{Lang, learning::Lesson};
use freecell_saves::{
    Exported, ImportFailure, MAX_IMPORT_BYTES, Settings, StorageReply, Theme, Transfer, Unreadable,
};
use serde_json::{Value, json};

use crate::support::*;

/// An export of format 2. Every later version must open it, whole.
const EXPORT_V2: &str = include_str!("../fixtures/export-v2.json");
/// The same for format 3.
const EXPORT_V3: &str = include_str!("../fixtures/export-v3.json");

fn old_game(index: usize) -> Value {
    json(EXPORT_V1)["games"][index].take()
}

#[test]
fn format_2_opens_whole() {
    let mut device = Device::new(1);
    let imported = device.import(EXPORT_V2);
    assert_eq!((imported.added, imported.set_aside), (4, 0));
    assert_eq!(imported.settings.unwrap().theme, Theme::Dark);
    assert!(device.saves().profile.learning().has_done(Lesson::Moves));
    let (old, mut new) = (json(EXPORT_V2), json(&device.exported()));
    let mut games = old["games"].clone();
    for game in games.as_array_mut().unwrap() {
        (game["version"], game["undone"]) = (json!(3), json!(true));
        for line in game["lines"].as_array_mut().unwrap() {
            line.as_object_mut().unwrap().remove("borrowed");
            if let Some(win) = line["state"].get_mut("won") {
                win["no_undo"] = json!(false);
            }
        }
    }
    assert_eq!(
        (new["games"].take(), &new["set_aside"]),
        (games, &old["set_aside"])
    );
    assert_eq!(device.summary(), [4, 2, 0, 1]);
    assert_eq!(counts(&device.games().unfinished()), [5, 2]);
    assert_eq!(counts(&device.games().put_away()), [1, 3]);
}

#[test]
fn format_3_opens_whole() {
    let mut device = Device::new(1);
    let imported = device.import(EXPORT_V3);
    assert_eq!(imported.set_aside, 0);
    device
        .saves()
        .profile
        .set_settings(imported.settings.unwrap());
    assert_eq!(json(&device.exported()), json(EXPORT_V3));
}

#[test]
fn a_par_whose_moves_do_not_win_is_dropped() {
    for (length, moves, is_kept) in [
        (60, "1a", false),
        (60, "", false),
        (60, WIN, false),
        (88, WIN, true),
    ] {
        let mut game = json(EXPORT_V2)["games"][0].take();
        game["par"] = json!({ "length": length, "proved": true, "moves": moves });
        game["proof_attempted"] = json!(true);
        let mut device = Device::new(1);
        assert_eq!(device.import(&file_of(&[game])).set_aside == 0, is_kept);
        let record = &device.games().records()[0];
        assert_eq!(
            (record.par.is_some(), record.proof_attempted),
            (is_kept, is_kept)
        );
    }
}

#[test]
fn sending_fifty_two_cards_home_on_paper_is_no_win() {
    let mut game = json(EXPORT_V2)["games"][0].take();
    game["lines"][0]["history"] = json!(WIN.replacen("4a 46", "4a 47", 1));
    let mut device = Device::new(1);
    assert_eq!(device.import(&file_of(&[game])).set_aside, 1);
    assert_eq!(device.summary(), [1, 0, 0, 0]);
}

#[test]
fn what_is_set_aside_can_be_cleared_and_a_game_that_took_its_row_stays() {
    let mut device = Device::new(1);
    device.import(&file_of(&[
        old_game(0),
        old_game(2),
        json!({ "title": "chess" }),
    ]));
    let rows = device.storage.databases[0].values_mut();
    rows.for_each(|row| row.text.insert(0, '?'));
    (device.storage.local).insert("freecell.3.settings".into(), "{".into());
    device.reload();
    device.load();
    device.import(&file_of(&[old_game(0)]));
    assert_eq!(device.saves().set_aside(), 4);
    device.saves().clear_set_aside();
    device.wait(100);
    device.reload();
    assert_eq!(device.set_aside(), [""; 0]);
    assert_eq!(device.summary()[0], 1);
}

#[test]
fn an_import_leaves_the_devices_settings_and_offers_the_files() {
    let mut device = Device::new(1);
    let offered = device.import(EXPORT_V1).settings.unwrap();
    assert_eq!(
        (offered.lang, offered.theme),
        (Lang::from_tag("en"), Theme::Dark)
    );
    device.reload();
    assert_eq!(device.saves().profile.settings(), Settings::default());
}

#[test]
fn an_unknown_setting_keeps_no_game_out() {
    let imported = Device::new(1).import(&EXPORT_V1.replace("\"en\"", "7"));
    assert_eq!((imported.added, imported.set_aside), (4, 1));
    assert_eq!(
        imported.settings.map(|it| (it.lang, it.theme)),
        Some((None, Theme::Dark))
    );
}

#[test]
fn copies_with_one_id_merge_and_two_games_with_one_id_are_both_kept() {
    let (won, mut later, mut other) = (old_game(1), old_game(1), old_game(0));
    (later["history"], later["won"], later["open"]) = (json!("2a"), json!(null), json!(true));
    later["updated"] = json!(1_798_190_000_000_u64);
    other["id"] = won["id"].clone();
    let mut device = Device::new(1);
    let file = file_of(&[won, later, other]);
    let imported = device.import(&file);
    assert_eq!(
        (imported.added, imported.updated, imported.unchanged),
        (2, 0, 0)
    );
    device.reload();
    assert_eq!(device.import(&file).unchanged, 2);
    assert_eq!(counts(&device.games().history()), [2, 9]);
    assert_eq!(counts(&device.games().unfinished()), [1, 2]);
}

#[test]
fn an_impossible_date_is_set_aside_and_reverts_no_later_move() {
    let mut game = old_game(0);
    game["updated"] = json!(u64::MAX);
    let (mut device, file) = (Device::new(1), file_of(&[game.clone()]));
    let imported = device.import(&file);
    assert_eq!((imported.added, imported.set_aside), (1, 1));
    let mut session = device.visit(deal(617));
    device.play(&mut session, "1c");
    device.import(&file);
    device.reload();
    assert_eq!(device.visit(deal(617)).game(), session.game());
    assert_eq!(counts(&device.games().unfinished()), [3]);
    assert_eq!(device.set_aside(), [game.to_string()]);
}

#[test]
fn a_win_in_no_moves_sets_no_record() {
    let mut game = old_game(0);
    game["won"] = json!({ "at": 5, "moves": 0, "elapsed": 0, "assisted": false });
    let mut device = Device::new(1);
    assert_eq!(device.import(&file_of(&[game.clone()])).set_aside, 1);
    assert_eq!(device.summary(), [1, 0, 0, 0]);

    // Moves that do win are counted as they are.
    (game["history"], game["id"]) = (json!(WIN), json!("other"));
    assert_eq!(device.import(&file_of(&[game])).set_aside, 1);
    assert_eq!(device.stats().alone.best_moves, Some(88));
}

#[test]
fn one_damaged_game_is_set_aside_and_spoils_no_other() {
    for (good, bad) in [
        ("7a 7b 7c", "7a 7a 7c"),
        ("\"deal=617\"", "\"deal=0\""),
        ("61000", "-6.1"),
    ] {
        let mut device = Device::new(1);
        let imported = device.import(&EXPORT_V1.replace(good, bad));
        assert_eq!((imported.added, imported.set_aside), (3, 1));
        device.reload();
        let aside = device.set_aside();
        assert!(aside.len() == 2 && aside.iter().any(|text| text.contains(bad)));
    }
}

#[test]
fn a_damaged_line_in_a_file_does_not_remove_its_sound_copy() {
    let mut device = Device::new(1);
    device.import(EXPORT_V2);
    assert_eq!(
        device
            .import(&EXPORT_V2.replace("7a 7b 7c", "7a 7a 7c"))
            .set_aside,
        1
    );
    assert_eq!(counts(&device.games().unfinished()), [5, 2]);
    assert_eq!(counts(&device.games().put_away()), [1, 3]);
}

#[test]
fn newer_is_told_from_damaged() {
    let refused = |why| Transfer::ImportFailed(ImportFailure::Unreadable(why));
    let mut device = Device::new(1);
    assert_eq!(
        device.try_import(r#"{"version":4,"other":[]}"#),
        refused(Unreadable::Newer)
    );
    let twice = EXPORT_V1.repeat(2);
    let ones = "1,".repeat(1_000_000);
    let endless = EXPORT_V1.replace("\"games\": [", &format!("\"games\": [{ones}"));
    for damaged in [
        "",
        "[]",
        "{}",
        "é",
        r#"{"version":1}"#,
        &EXPORT_V1[..500],
        &twice,
        &endless,
        r#"{"data":[1,1,1]}"#,
        r#"{"version":1,"games":[{"title":"chess"},{"title":"go"}]}"#,
    ] {
        assert_eq!(device.try_import(damaged), refused(Unreadable::Damaged));
    }
    device
        .saves()
        .receive(StorageReply::FileChosen(MAX_IMPORT_BYTES + 1));
    assert_eq!(
        device.saves().transfer(),
        Some(Transfer::ImportFailed(ImportFailure::TooLarge))
    );
    assert!(device.games().records().is_empty() && device.set_aside().is_empty());
}

#[test]
fn an_export_survives_an_editor_that_lays_it_out_or_sorts_it() {
    let records = |text: &str| {
        let mut device = Device::new(1);
        assert_eq!(device.import(text).set_aside, 0);
        device.sorted_records()
    };
    for file in [EXPORT_V1, EXPORT_V2, EXPORT_V3] {
        let sorted = serde_json::to_string_pretty(&json(file)).unwrap();
        assert_eq!(records(&sorted.replace('\n', "\r\n\t")), records(file));
    }
}

#[test]
fn text_that_was_set_aside_comes_back_as_it_was() {
    let text = "{\"é\\\": [\n\t\u{0}\u{1f}\u{7f}\u{2028}🂡 \\";
    let file = json!({ "version": 1, "games": [], "set_aside": [text] }).to_string();
    let mut device = Device::new(1);
    device.import(&file);
    device.import(&file.replace('🂡', "\\ud83c\\udca1"));
    assert_eq!(device.set_aside(), [text]);
}

#[test]
fn an_export_of_several_megabytes_opens_a_little_at_a_time() {
    const GAMES: usize = 10_000;
    let mut game = old_game(0);
    let games: Vec<Value> = (0..GAMES)
        .map(|id| {
            game["id"] = json!(id.to_string());
            game.clone()
        })
        .collect();
    let mut first = Device::new(1);
    first.import(&file_of(&games));
    first.reload();
    let file = first.exported();
    assert!(file.len() > 2_000_000);

    let mut second = Device::new(2);
    second.storage.choose_file(0, second.front, &file);
    let (mut known, mut percents) = (0, Vec::new());
    while second.step(1000) {
        assert!(second.games().records().len() - known <= 200);
        known = second.games().records().len();
        if let Some(Transfer::Importing(percent)) = second.saves().transfer() {
            percents.push(percent);
        }
    }
    percents.dedup();
    assert!(percents.is_sorted() && percents.len() > 50);
    second.reload();
    assert_eq!(second.sorted_records(), first.sorted_records());
    assert_eq!(second.games().records().len(), GAMES);
}

#[test]
fn with_no_database_an_export_is_partial_and_an_import_says_that_it_is_not_stored() {
    let mut device = Device::new(1);
    device.storage.faults.database_fails = true;
    device.played(deal(617), "7a");
    device.exported();
    let partial = Exported {
        games: 1,
        complete: false,
    };
    assert_eq!(device.saves().transfer(), Some(Transfer::Exported(partial)));
    assert!(!device.import(EXPORT_V1).stored);
}
