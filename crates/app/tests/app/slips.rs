//! A hand that slips, lingers and taps while the page is busy.

use freecell_app::{Dialog, Mark, Phase, Target, Tool};
use freecell_game::Point;

use crate::{
    gestures::marked,
    rig::{Browser, board, card},
};

#[test]
fn a_press_that_slips_is_a_click_in_a_double_click_too() {
    for (pointer, far) in [(Browser::MOUSE, 7), (Browser::FINGER, 12)] {
        for slip in [(far, 0), (0, -far), (-far, far)] {
            let mut browser = Browser::at("deal=617");
            browser.slip(pointer, browser.point_on("QH"), slip, 80);
            assert_eq!(marked(&browser, Mark::Selected), ["QH"]);
            browser.wait(600);
            let king = browser.point_on("KC");
            browser.slip(pointer, king, slip, 80);
            browser.wait(100);
            browser.slip(
                pointer,
                Point {
                    x: king.x + slip.0 + 3,
                    ..king
                },
                slip,
                80,
            );
            assert_eq!(browser.played(), "83");
            assert!(marked(&browser, Mark::Selected).is_empty());

            browser.wait(600);
            for _ in 0..2 {
                browser.slip(pointer, browser.point_on("JD"), slip, 80);
            }
            assert_eq!(browser.played(), "83 1a");
        }
    }
}

#[test]
fn a_press_that_wanders_within_its_card_is_a_click() {
    let mut browser = Browser::at("deal=617");
    browser.slip(Browser::MOUSE, browser.point_on("QH"), (-30, 40), 700);
    assert_eq!(marked(&browser, Mark::Selected), ["QH"]);
}

#[test]
fn a_drag_moves_only_the_cards_held_and_only_their_places_light_up() {
    let text = "Foundations: H-8 C-8 D-8 S-8\n9C QS JH TC\n9D KD\n9H JD\n9S TD TH\n\
        TS JC\nJS QD KH\nQH KS\nQC KC";
    let mut browser = Browser::at(&board(text, 4));
    let (ten, king, jack) = (
        browser.point_on("TC"),
        browser.point_on("KD"),
        browser.point_on("JD"),
    );
    browser.point(Browser::MOUSE, Phase::Down, ten);
    browser.point(Browser::MOUSE, Phase::Move, king);
    assert_eq!(marked(&browser, Mark::Target), ["JD"]);
    browser.point(Browser::MOUSE, Phase::Up, king);
    assert_eq!(browser.played(), "");

    browser.wait(1000);
    let between = Point {
        x: (king.x + jack.x) / 2 - 3,
        ..king
    };
    browser.drag(Browser::MOUSE, ten, between);
    assert!(browser.played().starts_with("13"), "{}", browser.played());
}

#[test]
fn a_tap_on_bare_felt_far_below_a_column_puts_the_card_back() {
    let mut browser = Browser::at("deal=617");
    browser.resize(390, 670);
    browser.press(Browser::FINGER, browser.point_on("QH"), 1, None);
    browser.press(
        Browser::FINGER,
        Point {
            y: 660,
            ..browser.point_on("KC")
        },
        1,
        None,
    );
    assert_eq!(browser.played(), "");
    assert!(marked(&browser, Mark::Selected).is_empty());
}

#[test]
fn taps_on_a_blocked_page_make_their_move_and_nothing_more() {
    let mut browser = Browser::at("deal=617");
    browser.tap_while_busy(&["QH", "KC"].map(card));
    assert_eq!(browser.played(), "83");
    assert!(marked(&browser, Mark::Selected).is_empty());
}

#[test]
fn a_typed_move_whose_source_is_refused_is_dropped_whole() {
    for refused in ["a8", "h8", "98", "e8v2"] {
        let mut browser = Browser::at("deal=617");
        browser.type_keys(&format!("{refused} 3b"));
        assert_eq!(browser.played(), "3b", "{refused}");
    }
    // Who stops to read why begins another move.
    let mut browser = Browser::at("deal=617");
    browser.type_keys("a");
    browser.type_keys("3b");
    assert_eq!(browser.played(), "3b");
}

#[test]
fn a_key_that_awaits_another_is_forgotten_once_the_pointer_is_used() {
    let mut browser = Browser::at("deal=617");
    browser.key("t");
    browser.click("JC");
    browser.click("QH");
    browser.type_keys("7a");
    assert_eq!(browser.played(), "58 7a");
}

#[test]
fn a_double_click_on_hint_shows_it_and_does_not_play_it() {
    for pointer in [Browser::MOUSE, Browser::FINGER] {
        let mut browser = Browser::at("deal=2");
        let hint = || Some(Target::Control(Tool::Hint.into()));
        for count in 1..=2 {
            browser.press(pointer, Point::default(), count, hint());
            browser.wait(200);
        }
        assert!(browser.table().hint.is_some() && browser.played().is_empty());
        browser.wait(400);
        browser.press(pointer, Point::default(), 3, hint());
        assert_eq!(browser.table().game.turns(), 1);
    }
}

#[test]
fn a_card_pulled_from_a_foundation_gets_a_word() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a 7b 7c 7d");
    browser.drag(
        Browser::MOUSE,
        browser.point_on("AS"),
        browser.point_on("KC"),
    );
    assert!(
        browser.toast().contains("pile de base"),
        "{}",
        browser.toast()
    );
}

#[test]
fn a_right_click_on_a_buried_card_shows_it_for_a_moment_and_moves_nothing() {
    let mut browser = Browser::at("deal=617");
    browser.press(Browser::RIGHT_BUTTON, browser.point_on("TH"), 1, None);
    assert_eq!(marked(&browser, Mark::Shown), ["TH"]);
    browser.wait(2000);
    assert!(marked(&browser, Mark::Shown).is_empty());
    assert_eq!((&*browser.played(), &*browser.toast()), ("", ""));
}

#[test]
fn the_function_keys_do_what_they_do_in_windows() {
    let mut browser = Browser::at("deal=617");
    browser.key("F2");
    assert_ne!(browser.address(), "deal=617");
    browser.key("F3");
    assert!(matches!(browser.scene().dialog, Some(Dialog::Choose(_))));
    browser.travel(-1);
    browser.key("F4");
    assert!(matches!(browser.scene().dialog, Some(Dialog::Records(_))));
}
