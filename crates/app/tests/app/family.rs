//! FreeCell's relatives on the table.

use freecell_app::{ChooseControl, Navigate, Notice, Show};
use freecell_protocol::Difficulty;
use freecell_rules::{Rules, Variant};

use crate::rig::Browser;

fn rules(browser: &Browser) -> Rules {
    browser.table().origin.rules()
}

#[test]
fn a_game_given_up_is_offered_back_over_the_rule_of_the_next() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    browser.act(Show::Choose);
    browser.act(ChooseControl::Rules(Variant::EightOff.into()));
    browser.act(ChooseControl::AnyDeal);
    browser.wait(1000);
    let notices = browser.notices();
    assert!(
        matches!(notices[..], [Notice::Difference(_), Notice::GivenUp(_)]),
        "{notices:?}"
    );
}

#[test]
fn the_win_of_a_relative_leads_to_a_vetted_deal_and_not_to_the_next_number() {
    let mut browser = Browser::at("deal=9&game=bakers");
    browser.follow_hints();
    assert!(!browser.table().victory.unwrap().leads_to_next);
}

#[test]
fn each_game_is_chosen_introduced_once_won_by_hints_and_dealt_again() {
    for &variant in &Variant::ALL[1..] {
        let mut browser = Browser::at("deal=1");
        browser.act(Show::Choose);
        browser.act(ChooseControl::Rules(variant.into()));
        browser.act(ChooseControl::AnyDeal);
        browser.wait(1000);
        assert!(browser.address().contains(&format!("game={variant}")));
        assert_eq!(browser.notices(), [Notice::Difference(variant)]);
        assert_eq!(browser.scene().next_rules, variant.into());
        assert!(!Difficulty::is_offered(browser.scene().next_rules));
        assert!(browser.table().rating.is_none());
        assert!(browser.table().par.moves().is_some_and(|par| par <= 100));
        browser.follow_hints();
        browser.act(Navigate::New);
        browser.wait(1000);
        assert_eq!(
            (rules(&browser), browser.notices()),
            (variant.into(), vec![])
        );
    }
}

#[test]
fn new_game_keeps_the_table_that_was_chosen_and_a_bare_number_is_freecell() {
    let wide = Rules::new(Variant::Bakers, Some(10), Some(2)).unwrap();
    let mut browser = Browser::at("deal=1");
    browser.act(Show::Choose);
    browser.act(ChooseControl::Rules(wide));
    browser.act(ChooseControl::AnyDeal);
    browser.wait(1000);
    browser.act(Navigate::New);
    browser.wait(1000);
    assert_eq!(rules(&browser), wide);
    browser.go_to("deal=617");
    browser.wait(1000);
    assert_eq!(rules(&browser), Rules::FREECELL);
}

#[test]
fn keys_reach_the_tenth_column_and_the_eighth_cell() {
    let mut browser = Browser::at("deal=1&game=eight-off");
    browser.type_keys("2k");
    assert!(browser.played().starts_with("2k"));
    assert!(
        browser.said().contains("en case libre K"),
        "{}",
        browser.said()
    );

    let seahaven = Rules::from(Variant::Seahaven);
    let mut typed = 0;
    for number in 1..=12 {
        let position = seahaven.deal(freecell_rules::DealNumber::new(number).unwrap());
        for mv in position
            .legal_moves()
            .into_iter()
            .filter(|mv| mv.to_string().contains('1'))
        {
            let mut browser = Browser::new();
            browser.conduct.is_silent = true;
            browser.open_tab(&format!("deal={number}&game=seahaven"));
            browser.wait(1000);
            browser.type_keys(&mv.to_string());
            assert_eq!(browser.table().game.played().first(), Some(&mv));
            typed += usize::from(mv.to_string().ends_with("10"));
        }
    }
    assert!(typed > 0, "no move went to the tenth column");
}

#[test]
fn a_table_that_the_dealer_gives_up_on_says_so_over_a_game() {
    let browser = Browser::at("game=bakers&columns=6&cells=0");
    assert_eq!(
        (rules(&browser), browser.notices()),
        (Rules::FREECELL, vec![Notice::NoDeal])
    );
}
