//! Whatever a build of format 1 stored or exported opens whole, even while it is still running.

use freecell_game::Lang;
use freecell_saves::{Database, Followed, Row, Theme, testing::FakeStorage};
use serde_json::{Value, json};

use crate::support::*;

/// All that such a build left in a browser after an evening's play, and the statistics it showed.
const STORAGE_V1: &str = include_str!("../fixtures/storage-v1.json");

fn old_storage() -> FakeStorage {
    let (stored, mut storage) = (json(STORAGE_V1), FakeStorage::default());
    storage.local = serde_json::from_value(stored["local"].clone()).unwrap();
    for row in stored["rows"].as_array().unwrap() {
        put_old_row(&mut storage, &json(row["json"].as_str().unwrap()));
    }
    storage
}

fn put_old_row(storage: &mut FakeStorage, record: &Value) {
    let text = |name: &str| record[name].as_str().unwrap().to_owned();
    let row = Row {
        id: text("id"),
        text: record.to_string(),
        aside: false,
        game: (record["open"] == true).then(|| text("game")),
    };
    storage.databases[Database::Format1 as usize].insert(text("id"), row);
}

/// Saves as a tab of the old build does.
fn save_in_old_tab(device: &mut Device, record: &mut Value, history: &str) {
    device.wait(1000);
    record["history"] = json!(history);
    record["place"] = json!(history.split(' ').count());
    record["updated"] = json!(device.now.wall);
    let (now, key) = (
        device.now.steady,
        format!("freecell.journal.{}", record["id"].as_str().unwrap()),
    );
    device
        .storage
        .set_local(now, None, &key, Some(&record.to_string()));
    put_old_row(&mut device.storage, record);
    device.storage.set_local(now, None, &key, None);
    device.wait(10);
}

#[test]
fn an_export_opens_whole_and_changes_nothing_the_second_time() {
    let mut device = Device::new(1);
    let imported = device.import(EXPORT_V1);
    assert_eq!(
        (imported.added, imported.set_aside, imported.stored),
        (4, 0, true)
    );
    assert_eq!(
        imported.settings.map(|it| (it.lang, it.theme)),
        Some((Lang::from_tag("en"), Theme::Dark))
    );
    device.reload();
    assert_eq!(device.summary(), [4, 1, 1, 1]);
    assert_eq!(device.set_aside(), ["{\"version\":1,\"id\":"]);

    for old in json(EXPORT_V1)["games"].as_array().unwrap() {
        let record = device.games().record(old["id"].as_str().unwrap()).unwrap();
        let [line] = record.lines() else {
            panic!("{record:?}");
        };
        let game = record.replay(line).unwrap();
        let won = line.win().map(|win| {
            json!({ "at": line.at, "moves": win.moves, "elapsed": win.elapsed, "assisted": win.assisted })
        });
        let given_up = json(&record.to_json())["given_up"][0][0].clone();
        let read_back = json!({
            "version": 1, "id": record.id, "game": record.game, "history": game.history(),
            "place": game.place(), "open": record.is_unfinished(line), "updated": line.at,
            "started": record.started, "elapsed": record.elapsed, "assisted": record.assisted,
            "daily": record.daily, "par": record.par.as_ref().map(|par| par.length),
            "rating": record.rating, "given_up": given_up, "won": won,
        });
        assert_eq!(&read_back, old);
    }
    let stored = device.storage.databases.clone();
    assert_eq!(device.import(EXPORT_V1).unchanged, 4);
    assert_eq!(device.storage.databases, stored);
}

#[test]
fn rows_journal_and_settings_open_with_the_same_statistics() {
    let shown = json(STORAGE_V1)["statistics"].take();
    let shown = [0, 1, 3, 4].map(|index| shown[index].as_str().unwrap().parse::<usize>().unwrap());
    let mut device = Device::with(1, old_storage());
    assert!(!device.saves().profile.settings().autoplay);
    // The database lacks the last moves, which the journal has.
    let last = device.last_origin().unwrap().clone();
    let game = device.visit(last).game().clone();
    assert_eq!((game.history().as_str(), game.place()), ("7a 7b 7c", 2));
    assert_eq!(device.summary(), shown);
    assert_eq!(counts(&device.games().unfinished()), [2, 1, 2, 2]);
    // The old build had already lost the moves of one win.
    let wins = device
        .games()
        .history()
        .into_iter()
        .filter(|found| found.line.win().is_some());
    assert_eq!(counts(&wins.collect::<Vec<_>>()), [9, 88, 0, 88]);

    assert_eq!(device.storage.databases[2], old_storage().databases[2]);
    device.storage.databases[2].clear();
    device.reload();
    assert_eq!(device.summary(), shown);
}

#[test]
fn old_wins_are_copied_once_so_that_a_look_up_finds_them() {
    let mut device = Device::with(1, old_storage());
    for games_read in [7, 0] {
        let before = device.games().records().len();
        device.merge_earlier_formats();
        device.wait(100);
        assert_eq!(device.games().records().len(), games_read.max(before));
        device.reload();
    }
    device.visit(deal(617));
    assert_eq!(
        device
            .games()
            .best_win(&deal(617))
            .unwrap()
            .0
            .line
            .move_count(),
        88
    );
}

#[test]
fn a_tab_of_the_old_build_neither_loses_its_moves_nor_destroys_ours() {
    let mut old = json(EXPORT_V1)["games"][0].take();
    let mut device = Device::new(1);
    device.now.wall += YEAR;
    save_in_old_tab(&mut device, &mut old, "7a");
    let mut session = device.visit(deal(617));
    save_in_old_tab(&mut device, &mut old, "7a 7b");
    let now = device.now;
    assert_eq!(device.follow(now, &mut session), Followed::Moved);
    assert_eq!(counts(&device.games().unfinished()), [2]);

    device.play(&mut session, "1c 2d");
    save_in_old_tab(&mut device, &mut old, "7a 7b 7c");
    assert_eq!(device.follow(now, &mut session), Followed::Unmoved);
    device.reload();
    assert_eq!(device.summary()[0], 1);
    assert_eq!(counts(&device.games().unfinished()), [3, 4]);
}
