//! Storage that is slow, failing or shared with other tabs.

use freecell_game::learning::{Lesson, Progress};
use freecell_saves::{
    Completeness, Database, DayResult, Followed, SaveEvent, Settings, StorageRequest, Theme,
    Unreadable,
};

use crate::support::*;

fn journal_length(device: &Device) -> usize {
    device
        .storage
        .local
        .keys()
        .filter(|key| key.contains("journal"))
        .count()
}

/// A game of deal 617 that only the database has.
fn with_saved_game() -> Device {
    let mut device = Device::new(1);
    device.played(deal(617), "7a 7b");
    device.visit(deal(1));
    device.reload();
    assert_eq!(
        (journal_length(&device), device.games().records().len()),
        (0, 0)
    );
    device
}

#[test]
fn the_last_game_comes_back_with_no_database() {
    let mut device = Device::new(1);
    let session = device.played(deal(617), "7a 7b");
    device.wait(100);
    device.reload();
    let last = device.last_origin().unwrap().clone();
    assert_eq!(device.open(last).game(), session.game());
}

#[test]
fn a_slow_database_holds_up_nothing_and_the_saved_game_comes_back() {
    let mut device = with_saved_game();
    device.storage.faults.database_delay = 5000;
    let mut session = device.visit(deal(617));
    assert_eq!(device.events(), [SaveEvent::LookedUp(deal(617))]);
    assert_eq!(session.game().turns(), 0);
    session.note_help(device.now);
    device.save(&session);

    device.wait(5000);
    let now = device.now;
    assert!(device.events().contains(&SaveEvent::GamesChanged));
    assert_eq!(device.follow(now, &mut session), Followed::Moved);
    assert_eq!(session.game().played(), moves("7a 7b"));
    assert!(session.record().assisted);
}

#[test]
fn a_player_who_has_begun_again_is_offered_the_game_that_came_late() {
    let mut device = with_saved_game();
    device.storage.faults.database_delay = 5000;
    let mut session = device.visit(deal(617));
    device.play(&mut session, "1a");
    device.wait(20_000);
    let now = device.now;
    assert_eq!(device.follow(now, &mut session), Followed::Unmoved);
    let Some(SaveEvent::FoundLate(late)) = device.events().pop() else {
        panic!("no offer");
    };
    assert_eq!(
        device.resume(now, &late).unwrap().game().played(),
        moves("7a 7b")
    );
    assert_eq!(counts(&device.games().unfinished()), [2, 1]);
}

#[test]
fn with_a_database_that_never_answers_the_journal_keeps_every_game() {
    let mut device = Device::new(1);
    device.storage.faults.database_hangs = true;
    device.win();
    device.played(deal(1), "1a");
    device.reload();
    device.load_all();
    device.wait(10_000);
    assert_eq!(device.completeness(), Completeness::Partial);
    assert_eq!(counts(&device.games().history()), [1, 88]);
    assert!(!device.events().contains(&SaveEvent::CannotSave));

    device.storage.faults.database_hangs = false;
    assert_eq!(device.summary(), [2, 1, 1, 1]);
    assert_eq!(
        (journal_length(&device), device.storage.databases[0].len()),
        (0, 2)
    );
}

#[test]
fn storage_that_is_full_is_said_once_and_takes_everything_when_there_is_room() {
    let mut device = Device::new(1);
    (
        device.storage.faults.local_full,
        device.storage.faults.database_full,
    ) = (true, true);
    let mut session = device.played(deal(617), "7a 7b 7c");
    let dark = Settings {
        theme: Theme::Dark,
        ..Settings::default()
    };
    device.saves().profile.set_settings(dark);
    device.wait(10_000);
    // It can still be read, which does not make it writable.
    assert_eq!(device.summary(), [1, 0, 0, 0]);
    assert_eq!(device.events(), [SaveEvent::CannotSave]);

    device.storage.faults = Default::default();
    device.play(&mut session, "1d");
    device.wait(60_000);
    assert_eq!(device.events(), [SaveEvent::CanSaveAgain]);
    device.reload();
    assert_eq!(
        (
            device.saves().profile.settings(),
            device.visit(deal(617)).game()
        ),
        (dark, session.game())
    );
}

#[test]
fn a_hidden_tab_writes_the_journal_and_begins_no_transaction() {
    let mut device = Device::new(1);
    let mut session = device.played(deal(617), "7a");
    device.wait(100);
    device.set_hidden(true);
    device.load_all();
    device.go_to(&mut session, 0);
    let requests = device.saves().take_requests();
    assert!(!requests.is_empty());
    assert!(
        requests
            .iter()
            .all(|request| matches!(request, StorageRequest::WriteLocal { .. }))
    );
    device.set_hidden(false);
    device.wait(100);
    let row = device.storage.databases[Database::Current as usize]
        .values()
        .next();
    assert_eq!(row.unwrap().text, session.record().to_json());
}

#[test]
fn a_second_tab_follows_its_own_deal_and_no_other() {
    let mut device = Device::new(1);
    let (mut same, mut other) = (device.visit(deal(617)), device.new_session(deal(1)));
    let first = device.front;
    let second = device.open_tab();
    let mut session = device.visit(deal(617));
    for (place, notation) in [(0, "7a 7b"), (1, "1b"), (0, WIN)] {
        device.front = second;
        device.go_to(&mut session, place);
        device.play(&mut session, notation);
        device.wait(10);
        device.front = first;
        let now = device.now;
        assert_eq!(device.follow(now, &mut same), Followed::Moved);
        assert_eq!(
            (same.game(), &same.record().id),
            (session.game(), &session.record().id)
        );
        assert_eq!(device.follow(now, &mut other), Followed::Unmoved);
    }
    assert_eq!(device.summary(), [1, 1, 1, 1]);
}

#[test]
fn two_tabs_that_move_at_once_and_close_lose_neither_move() {
    let mut device = Device::new(1);
    let mut first = device.played(deal(617), "7a");
    device.wait(100);
    let tabs = [device.front, device.open_tab()];
    let mut second = device.visit(deal(617));
    (
        device.storage.faults.event_delay,
        device.storage.faults.database_delay,
    ) = (60_000, 60_000);
    device.play(&mut second, "1b");
    device.front = tabs[0];
    device.play(&mut first, "2b 3c");
    for tab in tabs {
        device.front = tab;
        device.reload();
    }
    assert_eq!(counts(&device.games().unfinished()), [3, 2]);
}

#[test]
fn a_page_that_was_frozen_catches_up_and_every_tab_hears_of_an_import() {
    let mut device = Device::new(1);
    device.load();
    let first = device.front;
    device.set_hidden(true);
    device.storage.set_frozen(first, true);
    let second = device.open_tab();
    device.win();
    device.visit(deal(1));
    device.front = first;
    device.storage.set_frozen(first, false);
    device.set_hidden(false);
    assert_eq!(device.summary()[..2], [1, 1]);

    device.front = second;
    device.import(EXPORT_V1);
    device.front = first;
    assert_eq!(device.summary()[..2], [5, 2]);
}

#[test]
fn a_look_up_reads_one_deal_with_its_wins_and_the_days_won_need_no_database() {
    let mut device = Device::new(1);
    let mut session = device.win();
    session.note_daily(christmas());
    device.save(&session);
    device.played(deal(1), "1a");
    device.visit(deal(2));
    device.reload();
    assert!(device.is_day_won(christmas()) && !device.is_day_won(christmas().plus(1)));
    device.visit(deal(617));
    assert_eq!(device.games().records().len(), 1);
    assert_eq!(device.games().best_win(&deal(617)).unwrap().1.moves, 88);
    assert_eq!(
        device.games().calendar().result(christmas()),
        Some(DayResult::Won(None))
    );
}

#[test]
fn a_row_that_cannot_be_used_is_reported_and_never_overwritten() {
    for (good, bad, why) in [
        ("\"lines\":", "", Unreadable::Damaged),
        ("\"7a 7b\"", "\"7h 7b\"", Unreadable::Damaged),
        ("\"version\":3", "\"version\":4", Unreadable::Newer),
    ] {
        let mut device = with_saved_game();
        let row = device.storage.databases[0].values_mut().next().unwrap();
        let sound = file_of(&[json(&row.text)]);
        row.text = row.text.replace(good, bad);
        let spoiled = row.text.clone();
        assert_eq!(device.visit(deal(617)).game().turns(), 0);
        assert!(device.events().contains(&SaveEvent::SetAside(why)));

        // A backup mends it.
        device.import(&sound);
        device.reload();
        assert_eq!(device.visit(deal(617)).game().turns(), 2);
        let mut rows = device.storage.databases[0].values();
        assert!(rows.any(|row| row.text == spoiled || row.text.contains("\"7h 7b\"")));
    }
}

#[test]
fn one_unknown_setting_spoils_no_other() {
    let mut device = Device::new(1);
    let text = r#"{"version":1,"speed":"warp","theme":"dark"}"#;
    device
        .storage
        .local
        .insert("freecell.settings".into(), text.into());
    for events in [vec![SaveEvent::SetAside(Unreadable::Damaged)], vec![]] {
        device.reload();
        device.wait(10);
        assert_eq!(device.events(), events);
        assert_eq!(
            device.saves().profile.settings(),
            Settings {
                theme: Theme::Dark,
                ..Settings::default()
            }
        );
    }
    assert_eq!(device.set_aside(), [text]);
}

#[test]
fn lessons_done_in_two_tabs_at_once_both_count_and_travel_in_exports() {
    let mut device = Device::new(1);
    for (tab, lesson) in [device.front, device.open_tab()]
        .into_iter()
        .zip(Lesson::ALL)
    {
        let mut progress = Progress::default();
        progress.finish(lesson);
        device.front = tab;
        device.saves().profile.save_learning(progress);
    }
    device.saves().profile.set_value("draft", "QC KC");
    device.wait(10);
    device.reload();
    let mut other = Device::new(2);
    assert!(other.import(&device.exported()).learning);
    assert!(
        Lesson::ALL[..2]
            .iter()
            .all(|&lesson| other.saves().profile.learning().has_done(lesson))
    );
    assert_eq!(
        (
            device.saves().profile.value("draft"),
            other.saves().profile.value("draft")
        ),
        (Some("QC KC"), None)
    );
}
