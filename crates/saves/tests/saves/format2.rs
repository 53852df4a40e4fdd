//! Whatever a build of format 2 left in a browser opens whole, even while it is still running.

use freecell_game::{Day, Lang, learning::Lesson};
use freecell_saves::{Completeness, Database, Followed, Row, Theme, testing::FakeStorage};
use serde_json::{Value, json};

use crate::support::*;

/// All that such a build left in a browser after an evening's play, and the statistics it showed.
const STORAGE_V2: &str = include_str!("../fixtures/storage-v2.json");

fn old_storage() -> FakeStorage {
    let (stored, mut storage) = (json(STORAGE_V2), FakeStorage::default());
    storage.local = serde_json::from_value(stored["local"].clone()).unwrap();
    for row in stored["rows"].as_array().unwrap() {
        put_old_row(&mut storage, row);
    }
    storage
}

fn put_old_row(storage: &mut FakeStorage, row: &Value) {
    let text = |name: &str| row[name].as_str().map(str::to_owned);
    let row = Row {
        id: text("id").unwrap(),
        text: text("json").or(text("aside")).unwrap(),
        aside: text("aside").is_some(),
        game: text("game"),
    };
    storage.databases[Database::Format2 as usize].insert(row.id.clone(), row);
}

/// Saves a game of deal 9 as a tab of the old build does.
fn save_in_old_tab(device: &mut Device, history: &str) {
    device.wait(1000);
    let (now, stamp) = (device.now, json!([device.now.wall, 7]));
    let line = json!({
        "stamp": stamp, "branch": 1, "state": "open", "at": now.wall, "history": history,
        "place": history.split(' ').count(),
    });
    let record = json!({
        "version": 2, "id": "old", "game": "deal=9", "lines": [line], "given_up": [], "seen": [stamp],
        "started": 1, "elapsed": 0, "assisted": false, "proof_attempted": false,
    });
    let (storage, key, text) = (
        &mut device.storage,
        "freecell.2.journal.old.0",
        record.to_string(),
    );
    storage.set_local(now.steady, None, key, Some(&text));
    storage.set_local(
        now.steady,
        None,
        "freecell.2.clock",
        Some(&now.wall.to_string()),
    );
    put_old_row(
        storage,
        &json!({ "id": "old", "json": text, "game": "deal=9" }),
    );
    storage.set_local(now.steady, None, key, None);
}

#[test]
fn everything_opens_with_the_same_statistics_and_is_left_as_it_was() {
    let shown = json(STORAGE_V2)["statistics"].take();
    let shown = [0, 1, 3, 4].map(|index| shown[index].as_str().unwrap().parse::<usize>().unwrap());
    let mut device = Device::with(1, old_storage());
    for is_merged in [false, true] {
        let last = device.last_origin().unwrap().clone();
        assert_eq!(device.visit(last).game().history(), "7a 7b 7c");
        assert_eq!(device.summary(), shown);
        assert_eq!(device.set_aside(), ["{\"version\":1,\"id\":"]);
        let profile = &device.saves().profile;
        let (settings, learning) = (profile.settings(), profile.learning());
        assert_eq!(
            (settings.lang, settings.theme),
            (Lang::from_tag("en"), Theme::Dark)
        );
        assert!(learning.has_done(Lesson::Moves) && learning.offered);
        assert_eq!(learning.due(Day::parse("2099-01-01").unwrap()).count(), 1);
        assert!(profile.value("draft").is_some());

        let (old, new) = (old_storage(), &mut device.storage);
        let mut keys = old.local.iter().filter(|(key, _)| !key.contains("journal"));
        assert!(keys.all(|(key, text)| new.local[key] == *text));
        assert!(is_merged || new.databases[1] == old.databases[1]);
        new.databases[1].clear();
        device.reload();
    }
}

#[test]
fn a_tab_of_the_old_build_is_followed_and_neither_loses_its_moves_nor_destroys_ours() {
    let mut device = Device::new(1);
    save_in_old_tab(&mut device, "7a");
    let mut session = device.visit(deal(9));
    save_in_old_tab(&mut device, "7a 7b");
    device.wait(10);
    let now = device.now;
    assert_eq!(device.follow(now, &mut session), Followed::Moved);
    device.play(&mut session, "1c 2d");
    device.wait(100);

    // It plays on while no tab of this build is open.
    device.storage.close_tab(device.front);
    save_in_old_tab(&mut device, "7a 7b 7c");
    device.reload();
    assert_eq!(device.visit(deal(9)).game().history(), "7a 7b 7c");
    assert_eq!(device.summary()[0], 1);
    assert_eq!(counts(&device.games().unfinished()), [3, 4]);
}

#[test]
fn old_games_that_could_not_be_read_are_tried_again() {
    let mut storage = old_storage();
    storage.faults.database_fails = true;
    let mut device = Device::with(1, storage);
    device.wait(10_000);
    assert_eq!(device.completeness(), Completeness::Partial);
    device.storage.faults.database_fails = false;
    device.reload();
    assert_eq!(device.summary(), Device::with(2, old_storage()).summary());
}

#[test]
fn a_damaged_line_of_progress_costs_only_itself() {
    let learning = "puzzles 3 many\nlesson juggling\n\u{0}\nlesson aces\npuzzles 4 4\n";
    let mut device = Device::new(1);
    device.import(&json!({ "version": 2, "games": [], "learning": learning }).to_string());
    let progress = device.saves().profile.learning();
    assert!(progress.has_done(Lesson::Aces) && progress.level() == 3);
}
