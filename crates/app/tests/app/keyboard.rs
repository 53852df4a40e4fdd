//! The keyboard, and what a screen reader is told.

use freecell_app::{Focus, Show};

use crate::rig::{Browser, ONE_MOVE, RUN, board};

#[test]
fn a_refused_typed_move_leaves_no_trace() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7av2");
    assert_eq!(browser.played(), "");
    assert!(!browser.toast().is_empty());
    assert_eq!(browser.table().clock, Some(0));
    assert!(!browser.tab().said.concat().contains("en case libre"));
    browser.type_keys("n");
    assert_eq!(browser.notices(), []);
    assert_eq!(browser.stats().all.played, 0);
}

#[test]
fn a_typed_move_shows_at_once_and_outlasts_an_immediate_reload() {
    let mut browser = Browser::at("deal=617");
    browser.key("7");
    browser.key("a");
    assert_eq!(browser.played(), "7a");
    browser.reload();
    browser.wait(1000);
    assert_eq!(browser.played(), "7a");
}

#[test]
fn a_length_may_be_typed_slowly_and_makes_one_move() {
    let mut browser = Browser::at(&board(RUN, 4));
    for key in ["1", "8", "v", "4"] {
        browser.key(key);
        browser.wait(2000);
    }
    assert_eq!(browser.played(), "18v4");
    assert_eq!(browser.table().game.turns(), 1);
}

#[test]
fn a_refused_length_leaves_the_moves_to_redo() {
    let mut browser = Browser::at(&board(RUN, 4));
    browser.type_keys("2a");
    let played = browser.played();
    browser.type_keys("u 18v9 r");
    assert_eq!(browser.played(), played);
}

#[test]
fn p_after_mouse_play_first_shows_the_cursor() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    browser.click("QH");
    browser.click("KC");
    browser.type_keys("p");
    assert_eq!(browser.played(), "7a 83");
    assert!(matches!(browser.tab().focus, Some(Focus::Slot(_))));
    browser.key("ArrowDown");
    browser.type_keys("p");
    assert_eq!(browser.table().game.turns(), 3);
}

#[test]
fn undo_and_redo_name_the_cards_that_moved() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a 7b 7c 7d u");
    assert_eq!(
        browser.said(),
        "Coup annulé : 3 de carreau en case libre. De retour sur la table : as de pique. \
         2 cartes à la fois"
    );
    browser.type_keys("r");
    assert_eq!(
        browser.said(),
        "Coup rétabli : 3 de carreau en case libre D. Rangement automatique : as de pique. \
         1 carte à la fois"
    );
}

#[test]
fn redoing_the_last_move_says_that_the_game_is_won_and_focuses_the_win_card() {
    let mut browser = Browser::at(&board(ONE_MOVE, 4));
    browser.type_keys("1a");
    assert_eq!(browser.tab().focus, Some(Focus::Win));
    browser.type_keys("u");
    browser.key("ArrowLeft");
    assert_eq!(browser.table().victory, None);
    browser.type_keys("r");
    assert!(browser.said().ends_with("Gagné !"));
    assert_eq!(browser.tab().focus, Some(Focus::Win));
}

#[test]
fn a_control_that_would_do_nothing_is_disabled() {
    let mut browser = Browser::at(&board(ONE_MOVE, 4));
    let enabled = browser.scene().enabled;
    assert!(!(enabled.undo || enabled.redo || enabled.way_back) && enabled.review);
    assert!(!(enabled.next_deal || enabled.take_over));
    browser.type_keys("1a");
    let enabled = browser.scene().enabled;
    assert!(enabled.undo && enabled.review && enabled.watch_from_deal);
    assert!(!(enabled.hint || enabled.way_back || enabled.watch_from_here));
}

#[test]
fn keys_do_nothing_behind_a_dialog() {
    let mut browser = Browser::at("deal=617");
    browser.act(Show::Menu);
    browser.type_keys("7a");
    assert_eq!(browser.played(), "");
}
