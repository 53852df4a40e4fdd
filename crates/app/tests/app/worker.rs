//! A worker that fails gets a true message and a retry, and recovery is complete.

use freecell_app::{Notice, PageControl, Par, Tool};

use crate::rig::{Browser, Conduct};

fn with_broken_worker(query: &str) -> Browser {
    let mut browser = Browser::new();
    browser.conduct.is_broken = true;
    browser.open_tab(query);
    browser.wait(1000);
    assert_eq!(browser.notices(), [Notice::SolverFailed]);
    browser.conduct = Conduct::default();
    browser
}

#[test]
fn a_retry_deals_the_first_game() {
    let mut browser = with_broken_worker("");
    assert!(browser.scene().table.is_none());
    browser.act(PageControl::Retry);
    browser.wait(100);
    assert!(browser.table().par.moves().is_some());
    assert_eq!(browser.notices(), []);
}

#[test]
fn once_it_answers_again_the_warning_goes_and_the_offer_of_five_cells_comes() {
    let mut browser = with_broken_worker("deal=11982");
    assert_eq!(browser.table().par, Par::Unknown);
    browser.wait(30_000);
    assert_eq!(browser.table().par, Par::NoWin);
    let [Notice::DealLost(Some(easier))] = &browser.notices()[..] else {
        panic!("{:?}", browser.notices());
    };
    assert_eq!(easier.to_string(), "deal=11982&cells=5");
}

#[test]
fn a_download_that_hangs_is_reported_within_five_seconds() {
    let mut browser = Browser::new();
    browser.conduct.is_silent = true;
    browser.open_tab("");
    browser.wait(5000);
    assert_eq!(browser.notices(), [Notice::SolverSlow]);
}

#[test]
fn a_worker_that_is_killed_is_restarted_and_asked_again() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("1d");
    browser.tabs[0].worker.kill();
    browser.act(Tool::Hint);
    browser.wait(5000);
    assert!(browser.table().hint.is_some());
    assert_eq!(browser.notices(), []);
}

#[test]
fn a_long_search_with_heartbeats_is_left_alone() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("1d");
    browser.conduct.delay = 60_000;
    let asked = browser.tab().worker.requests.len();
    browser.act(Tool::Hint);
    browser.wait(59_000);
    assert_eq!(browser.tab().worker.requests.len(), asked + 1);
    browser.wait(2000);
    assert!(browser.table().hint.is_some());
}

#[test]
fn a_hint_that_failed_does_not_appear_later_unasked() {
    let mut browser = with_broken_worker("deal=617");
    browser.conduct.is_broken = true;
    browser.act(PageControl::Dismiss(0));
    browser.act(Tool::Hint);
    browser.wait(1000);
    assert!(!browser.scene().is_thinking);
    assert_eq!(browser.notices(), [Notice::SolverFailed]);
    browser.conduct = Conduct::default();
    browser.wait(30_000);
    assert_eq!((browser.table().hint, browser.notices()), (None, vec![]));
}
