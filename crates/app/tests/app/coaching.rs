//! Par, hints, playback and what counts as help.

use freecell_app::{
    AskCoach, Navigate, Notice, PageControl, Par, PlaybackControl, Setting, Show, Tool, Winnability,
};
use freecell_protocol::Request;

use crate::rig::{Browser, ONE_MOVE, board};

fn proofs_asked(browser: &Browser) -> usize {
    let requests = browser.tab().worker.requests.iter();
    requests
        .filter(|it| matches!(it, Request::Prove { .. }))
        .count()
}

#[test]
fn par_is_proved_once_and_hints_then_match_it_which_is_not_perfect() {
    let mut browser = Browser::thorough("deal=2");
    assert_eq!(
        (browser.table().par, proofs_asked(&browser)),
        (Par::Proved(73), 1)
    );
    browser.reload();
    browser.wait(1000);
    assert_eq!(
        (browser.table().par, proofs_asked(&browser)),
        (Par::Proved(73), 0)
    );
    browser.follow_hints();
    let victory = browser.table().victory.unwrap();
    assert_eq!((victory.moves, victory.is_perfect), (73, false));
    assert_eq!(browser.stats().all.wins.perfect, 0);
}

#[test]
fn the_proof_waits_while_the_tab_is_hidden() {
    let mut browser = Browser::new();
    browser.conduct.delay = 2000;
    browser.open_tab("deal=617");
    browser.set_hidden(true);
    browser.wait(3000);
    let requests = &browser.tab().worker.requests;
    assert!(requests.contains(&Request::Pause) && !requests.contains(&Request::Resume));
    browser.set_hidden(false);
    assert_eq!(browser.tab().worker.requests.last(), Some(&Request::Resume));
}

#[test]
fn a_hint_keeps_its_sentence_until_it_is_played() {
    let mut browser = Browser::at("deal=2");
    browser.act(Tool::Hint);
    browser.wait(60_000);
    let hint = browser.table().hint.unwrap();
    assert!(browser.toast().starts_with("Pour "), "{}", browser.toast());
    browser.act(Tool::Hint);
    assert_eq!(browser.table().game.played()[0], hint);
    assert_eq!((browser.table().hint, &*browser.toast()), (None, ""));
}

#[test]
fn a_late_answer_for_a_position_left_behind_is_dropped() {
    let mut browser = Browser::at("deal=617");
    (browser.conduct.delay, browser.conduct.is_late) = (500, true);
    browser.type_keys("1d");
    browser.act(Tool::Hint);
    assert!(browser.scene().is_thinking);
    browser.act(Tool::Undo);
    browser.wait(2000);
    assert_eq!(browser.table().hint, None);
    assert!(!browser.scene().is_thinking);
}

#[test]
fn a_late_verdict_on_the_deal_does_not_replace_the_word_that_the_game_is_blocked() {
    let shuttle = "Foundations: H-7 C-7 D-7 S-7\n8C 8D JC TD\n8H 8S JS\n9C QC KC\n9D QD KD\n\
        9H QH KH\n9S QS KS\nTC TS JD\nTH JH";
    let mut browser = Browser::new();
    browser.conduct.delay = 2000;
    browser.open_tab(&board(shuttle, 0));
    browser.wait(500);
    browser.type_keys("12");
    browser.wait(10_000);
    assert_eq!(browser.table().par, Par::NoWin);
    assert_eq!(browser.notices(), [Notice::Circling]);
}

#[test]
fn the_way_back_names_the_losing_move() {
    let mut browser = Browser::thorough("deal=23");
    browser.act(Setting::LiveVerdict);
    browser.type_keys("7a 7b 5c");
    assert_eq!(browser.table().verdict, Some(Winnability::Lost));
    browser.act(AskCoach::WayBack);
    browser.wait(1000);
    let [Notice::Mistake(mistake)] = &browser.notices()[..] else {
        panic!("{:?}", browser.notices());
    };
    assert_eq!(mistake.losing.unwrap().1.to_string(), "5c");
    assert_eq!(browser.table().verdict, Some(Winnability::Winnable));
}

#[test]
fn moves_that_a_take_over_replaced_come_back_after_undo_and_a_reload() {
    let mut browser = Browser::at("deal=2");
    browser.type_keys("3a ab");
    let own = browser.played();
    browser.act(AskCoach::WatchFromDeal);
    browser.wait(100);
    browser.act(PlaybackControl::Seek(9));
    browser.act(PlaybackControl::TakeOver);
    assert_eq!(browser.notices(), [Notice::Replaced]);
    browser.act(Tool::Undo);
    browser.reload();
    browser.wait(1000);
    let kept = browser.library().games().put_away()[0].id();
    browser.act(freecell_app::Navigate::Resume(kept));
    assert_eq!(browser.played(), own);
}

#[test]
fn reviewing_a_replay_of_one_s_own_game_is_help() {
    let game = board(ONE_MOVE, 4);
    let mut browser = Browser::at(&game);
    browser.type_keys("2a u");
    browser.go_to(&format!("{game}&moves=2a"));
    browser.wait(1000);
    browser.act(AskCoach::Review);
    browser.act(Navigate::Leave);
    browser.type_keys("1a");
    assert!(browser.table().victory.unwrap().assisted);
}

#[test]
fn the_clock_runs_only_while_the_cards_can_be_moved_and_ignores_the_date() {
    let mut browser = Browser::at("deal=617");
    browser.click("JH");
    browser.click("a");
    browser.now.wall += 3 * 365 * 86_400_000;
    browser.wait(5000);
    browser.act(Show::Menu);
    browser.wait(60_000);
    browser.act(PageControl::Close);
    browser.set_hidden(true);
    browser.wait(60_000);
    browser.set_hidden(false);
    assert_eq!(browser.table().clock, Some(5000));
}
