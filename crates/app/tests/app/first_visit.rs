//! What comes with the page: a vetted deal, and the language of its folder.

use freecell_coach::vetted_deal;
use freecell_game::{Lang, Origin};
use freecell_rules::Rules;

use crate::rig::Browser;

/// A browser whose worker never comes, and the deal of its page, less the last moves of its win.
fn with_first_deal(moves_lost: usize) -> (Browser, Origin) {
    let dealt = vetted_deal(7, Rules::FREECELL, None, |_| ()).unwrap();
    let (origin, win) = (
        Origin::Deal(dealt.number, Rules::FREECELL),
        dealt.solution.moves,
    );
    let mut browser = Browser::new();
    browser.conduct.is_silent = true;
    browser.first_deal = origin.replay_query(&win[..win.len() - moves_lost]);
    (browser, origin)
}

#[test]
fn a_new_player_does_not_wait_for_the_solver() {
    let (mut browser, origin) = with_first_deal(0);
    browser.open_tab("");
    browser.wait(100);
    assert_eq!(*browser.table().origin, origin);
    assert!(browser.table().par.moves().is_some_and(|par| par <= 100));
}

#[test]
fn the_pages_deal_serves_only_if_it_wins_as_ordered_for_a_new_player() {
    for (moves_lost, queries) in [
        (1, &[""][..]),
        (0, &["cells=5"]),
        (0, &["deal=617", "cells=4"]),
    ] {
        let (mut browser, origin) = with_first_deal(moves_lost);
        for query in queries {
            browser.open_tab(query);
            browser.wait(100);
        }
        let dealt = browser.scene().table.map(|table| table.origin.number());
        assert_ne!(dealt, Some(origin.number()), "{queries:?}");
    }
}

#[test]
fn the_front_page_lasts_until_a_move_or_another_game() {
    assert!(!Browser::at("deal=617").scene().is_front_page);
    for keys in ["1a", "n"] {
        let mut browser = Browser::at("");
        browser.wait(1000);
        assert!(browser.scene().is_front_page);
        browser.type_keys(keys);
        browser.wait(1000);
        assert!(!browser.scene().is_front_page, "{keys}");
    }
}

#[test]
fn a_languages_folder_comes_after_the_link_and_before_the_browser() {
    for (query, tag) in [("deal=1", "en"), ("deal=1&lang=fr", "fr")] {
        let mut browser = Browser::new();
        browser.page_lang = Some(Lang::ENGLISH);
        browser.open_tab(query);
        browser.wait(1000);
        assert_eq!(browser.scene().words.tag(), tag);
    }
}
