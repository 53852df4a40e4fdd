//! The list of games, the statistics, the calendar and imports.

use freecell_app::{CalendarControl, Dialog, Navigate, RecordsControl, Show};
use freecell_game::Day;
use freecell_saves::{LineId, LineState, Theme};

use crate::rig::{Browser, ONE_MOVE, board};

fn rows(browser: &Browser) -> Vec<(String, LineState)> {
    let rows = browser.records().rows.iter();
    rows.map(|row| (row.origin.to_string(), row.state))
        .collect()
}

fn use_row(browser: &mut Browser, control: fn(LineId) -> RecordsControl, index: usize) {
    browser.act(control(browser.records().rows[index].id.clone()));
}

fn month(browser: &Browser) -> Day {
    match browser.scene().dialog {
        Some(Dialog::Calendar(calendar)) => calendar.month,
        dialog => panic!("{dialog:?}"),
    }
}

fn open(browser: &mut Browser, control: Show) {
    browser.act(control);
    browser.wait(1000);
}

#[test]
fn an_abandoned_game_keeps_its_row_and_can_be_had_back() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    browser.act(Navigate::Link("deal=1".into()));
    browser.wait(1000);
    browser.type_keys("1a");
    open(&mut browser, Show::Games);
    let listed = |first, second| vec![("deal=1".into(), first), ("deal=617".into(), second)];
    let (open_line, abandoned) = (LineState::Open, LineState::Abandoned);
    for (index, expected, played) in [
        (1, listed(open_line, abandoned), "1a"),
        (0, listed(abandoned, abandoned), ""),
        (1, listed(abandoned, open_line), ""),
        (0, listed(open_line, open_line), "1a"),
    ] {
        use_row(&mut browser, RecordsControl::Abandon, index);
        assert_eq!(
            (rows(&browser), browser.played()),
            (expected, played.into())
        );
    }
    browser.act(Navigate::Resume(browser.records().rows[1].id.clone()));
    assert_eq!(
        (browser.address(), browser.played()),
        ("deal=617", "7a".into())
    );
}

#[test]
fn open_statistics_follow_another_tab_and_share_its_win() {
    let mut browser = Browser::at("deal=617");
    open(&mut browser, Show::Statistics);
    browser.open_tab(&board(ONE_MOVE, 4));
    browser.wait(1000);
    browser.type_keys("1a");
    browser.current = 0;
    assert_eq!(browser.records().stats.all.wins.count, 1);

    use_row(&mut browser, RecordsControl::ShareWin, 0);
    let Some(Dialog::Share(sharing)) = browser.scene().dialog else {
        panic!("nothing to share");
    };
    assert!(sharing.texts[0].text.contains("&moves=1a-1h-"));
    assert_eq!(browser.address(), "deal=617");
}

#[test]
fn an_open_calendar_turns_with_the_date_and_never_to_the_future() {
    let mut browser = Browser::at("deal=617");
    open(&mut browser, Show::Calendar);
    let january = Day::new(2027, 1, 1).unwrap();
    browser.act(CalendarControl::Month(january));
    assert_eq!(month(&browser), Day::new(2026, 12, 1).unwrap());
    browser.device.today = january;
    browser.wait(1000);
    assert_eq!(month(&browser), january);
}

#[test]
fn an_import_changes_no_setting_and_marks_no_help_until_the_player_asks() {
    let file =
        r#"{"version":1,"games":[],"settings":{"version":1,"theme":"dark","live_verdict":true}}"#;
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    open(&mut browser, Show::Statistics);
    let (now, tab) = (browser.now.steady, browser.tab().storage_id);
    browser.storage.choose_file(now, tab, file);
    browser.wait(1000);
    assert_eq!(browser.scene().settings.theme, Theme::System);
    assert!(!browser.library().games().records()[0].assisted);
    browser.act(RecordsControl::ApplySettings);
    assert_eq!(browser.scene().settings.theme, Theme::Dark);
}
