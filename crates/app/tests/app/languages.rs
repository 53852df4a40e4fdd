//! Changing language.

use freecell_app::{Setting, Show};
use freecell_game::Lang;

use crate::rig::Browser;

fn choose(browser: &mut Browser, tag: &str) {
    browser.act(Setting::Language(Lang::from_tag(tag).unwrap()));
}

#[test]
fn a_language_that_cannot_be_had_leaves_the_present_one_and_can_be_chosen_again() {
    let mut browser = Browser::at("deal=617");
    browser.is_offline = true;
    browser.act(Show::Menu);
    choose(&mut browser, "en");
    let scene = browser.scene();
    assert_eq!(scene.words.tag(), "fr");
    assert!(scene.dialog.is_none());
    assert_eq!(scene.toast.unwrap().1, scene.words.language_failed());

    browser.is_offline = false;
    browser.wait(1000);
    assert_eq!(browser.scene().words.tag(), "fr");
    choose(&mut browser, "en");
    assert_eq!(browser.scene().words.tag(), "en");
    assert_eq!(browser.scene().toast, None);

    browser.is_offline = true;
    choose(&mut browser, "fr");
    assert_eq!(browser.scene().words.tag(), "fr");
}

#[test]
fn a_link_in_a_language_that_the_site_lacks_opens_in_the_browsers() {
    let browser = Browser::at("deal=617&lang=zz");
    assert_eq!(browser.scene().words.tag(), "fr");
    assert_eq!(browser.scene().toast, None);
}
