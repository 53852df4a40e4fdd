//! The list of games, the statistics, the calendar and imports.

use freecell_app::{
    CalendarControl, Dialog, Navigate, Notice, RecordsControl, RecordsTab, Show, Statistics,
};
use freecell_game::Day;
use freecell_rules::{Rules, Variant};
use freecell_saves::{LineId, LineState, Theme};

use crate::rig::{Browser, ONE_MOVE, board};

fn rows(browser: &Browser) -> Vec<(String, LineState)> {
    let rows = browser.list().rows.iter();
    rows.map(|row| (row.origin.to_string(), row.state))
        .collect()
}

fn use_row(browser: &mut Browser, control: fn(LineId) -> RecordsControl, index: usize) {
    browser.act(control(browser.list().rows[index].id.clone()));
}

fn statistics(browser: &Browser) -> &Statistics {
    match browser.records() {
        RecordsTab::Statistics(statistics) => statistics,
        tab => panic!("{tab:?}"),
    }
}

fn go_to(browser: &mut Browser, query: &str) {
    browser.act(Navigate::Link(query.into()));
    browser.wait(1000);
}

fn win(browser: &mut Browser, query: &str) {
    go_to(browser, query);
    browser.follow_hints();
}

/// Closes the page, and comes back to the site's bare address.
fn reopen(browser: &mut Browser) {
    browser.go_to("");
    browser.wait(1000);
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
    browser.act(Navigate::Resume(browser.list().rows[1].id.clone()));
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
    assert_eq!(statistics(&browser).stats.all.wins.count, 1);

    open(&mut browser, Show::History);
    use_row(&mut browser, RecordsControl::ShareWin, 0);
    let Some(Dialog::Share(sharing)) = browser.scene().dialog else {
        panic!("nothing to share");
    };
    assert!(sharing.texts[2].text.contains("&moves=1a-1h-"));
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
    open(&mut browser, Show::Backup);
    let (now, tab) = (browser.now.steady, browser.tab().storage_id);
    browser.storage.choose_file(now, tab, file);
    browser.wait(1000);
    assert_eq!(browser.scene().settings.theme, Theme::System);
    assert!(!browser.library().games().records()[0].assisted);
    browser.act(RecordsControl::ApplySettings);
    assert_eq!(browser.scene().settings.theme, Theme::Dark);
}

#[test]
fn a_lost_game_opens_from_the_history_and_stays_lost() {
    let mut browser = Browser::at("deal=1");
    browser.follow_hints();
    go_to(&mut browser, "deal=617");
    browser.type_keys("7a");
    open(&mut browser, Show::Games);
    use_row(&mut browser, RecordsControl::Abandon, 0);
    win(&mut browser, "deal=2");
    open(&mut browser, Show::History);
    browser.act(Navigate::Resume(browser.list().rows[1].id.clone()));
    assert_eq!((browser.address(), &*browser.played()), ("deal=617", "7a"));
    assert_eq!(browser.stats().streaks.all.best, 1);
}

#[test]
fn a_game_that_was_put_aside_can_be_deleted_and_still_counts() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    open(&mut browser, Show::Games);
    use_row(&mut browser, RecordsControl::Abandon, 0);
    open(&mut browser, Show::Games);
    browser.act(RecordsControl::Delete(
        browser.list().put_away[0].id.clone(),
    ));
    browser.reload();
    open(&mut browser, Show::Games);
    assert_eq!(
        (browser.list().rows.len(), browser.list().put_away.len()),
        (0, 0)
    );
    assert_eq!(browser.stats().all.played, 1);
}

#[test]
fn a_slip_is_offered_back_after_a_move_in_another_tab_and_after_closing_the_page() {
    let mut browser = Browser::at("deal=1");
    browser.follow_hints();
    go_to(&mut browser, "deal=617");
    browser.type_keys("7a n");
    let next = browser.address().to_owned();
    browser.open_tab("deal=2");
    browser.wait(1000);
    assert_eq!(browser.notices(), []);
    browser.type_keys("1a");

    browser.current = 0;
    browser.reload();
    browser.wait(1000);
    reopen(&mut browser);
    assert_eq!(browser.address(), next);
    assert!(matches!(browser.notices()[..], [Notice::GivenUp(_)]));
    browser.act(Navigate::ResumeGivenUp);
    assert_eq!((browser.address(), &*browser.played()), ("deal=617", "7a"));
    assert_eq!(browser.stats().streaks.all.current, 1);
}

#[test]
fn a_reload_keeps_the_win_and_a_later_visit_keeps_the_next_deal() {
    let mut browser = Browser::at("deal=3");
    browser.follow_hints();
    let moves = browser.played();
    browser.reload();
    browser.wait(1000);
    assert!(browser.table().victory.is_some() && browser.played() == moves);
    browser.act(Navigate::PlayAgain);
    browser.reload();
    browser.wait(1000);
    assert_eq!((browser.address(), &*browser.played()), ("deal=3", ""));

    browser.act(Navigate::NextDeal);
    browser.wait(1000);
    reopen(&mut browser);
    assert_eq!(browser.address(), "deal=4");
    assert_eq!(browser.stats().all.wins.count, 1);
}

#[test]
fn the_daily_deal_turns_at_midnight_on_an_idle_table_and_one_from_ahead_is_ticked() {
    let mut browser = Browser::at("deal=1");
    let tomorrow = browser.device.today.plus(1);
    browser.now.wall += 13 * 3_600_000;
    browser.act(Navigate::Today);
    browser.wait(1000);
    assert_eq!(browser.table().daily, Some(tomorrow));

    let mut behind = Browser::at(browser.address());
    behind.follow_hints();
    assert!(behind.library().games().calendar().is_won(tomorrow));
}

#[test]
fn a_friends_count_shows_during_play_and_ones_own_win_is_no_challenge() {
    let game = board(ONE_MOVE, 4);
    let mut browser = Browser::at(&format!("{game}&moves=1a-ab-1h-2h-3h-4h-bh-2h-3h-4h"));
    assert_eq!(browser.table().own_win, None);
    browser.act(Navigate::PlayThisDeal);
    assert_eq!(browser.table().challenge, Some(10));
    browser.type_keys("1a");

    open(&mut browser, Show::History);
    let own = browser.list().rows[0].replay.clone().unwrap();
    browser.go_to(&own);
    browser.wait(1000);
    assert_eq!(browser.table().own_win.map(|win| win.moves), Some(9));
    browser.act(Navigate::PlayThisDeal);
    assert_eq!(browser.table().challenge, Some(10));
}

#[test]
fn statistics_open_on_the_game_on_the_table_and_count_each_week_and_the_first_deals() {
    let mut browser = Browser::at("deal=1");
    browser.follow_hints();
    win(&mut browser, "deal=2&cells=5");
    browser.now.wall += 7 * 86_400_000;
    win(&mut browser, "deal=3");
    go_to(&mut browser, "deal=4");
    browser.type_keys("1a");
    go_to(&mut browser, "deal=2&game=bakers");
    browser.type_keys("1a");

    open(&mut browser, Show::Statistics);
    let shown = statistics(&browser);
    assert_eq!(
        (shown.table, shown.tables.len()),
        (Variant::Bakers.into(), 3)
    );
    assert_eq!((shown.stats.all.played, shown.first_deals), (1, None));

    browser.act(RecordsControl::Table(Rules::FREECELL));
    let shown = statistics(&browser);
    let weeks = shown.weeks.iter();
    let weeks = Vec::from_iter(weeks.map(|(monday, it)| (monday.parts().2, it.percent_won())));
    assert_eq!(weeks, [(21, 100), (28, 50)]);
    let deals = shown.first_deals.unwrap();
    assert_eq!((deals.won, deals.next.map(|it| it.get())), (2, Some(2)));
}
