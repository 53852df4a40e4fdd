//! A screenshot in the editor.

use freecell_app::{EditControl, Event, PictureEvent, PictureState, Place, Remark, Show, Tool};
use freecell_protocol::picture::Unreadable;
use freecell_rules::{DealNumber, Rules, Variant};

use crate::rig::{
    Browser, card,
    editing::{cards_of, deal, reading},
};

fn state(browser: &Browser) -> Option<&PictureState> {
    browser.editing().picture().map(|picture| &picture.state)
}

#[test]
fn a_picture_given_anywhere_opens_the_editor_and_stays_for_the_way_back() {
    let mut browser = Browser::at("deal=1");
    browser.act(Show::Menu);
    browser.give_picture(Ok(reading(&deal(617))));
    assert!(browser.scene().dialog.is_none());
    assert_eq!(
        (browser.address(), browser.entered()),
        ("edit", Some(deal(617)))
    );

    browser.act(EditControl::SolveDraft);
    browser.wait(1000);
    assert!(browser.address().starts_with("deal=617&moves="));
    browser.travel(-1);
    assert!(matches!(state(&browser), Some(PictureState::Read(_))));
}

#[test]
fn each_unsure_card_takes_one_tap() {
    let (cards, mut seen) = (cards_of(&deal(617)), reading(&deal(617)));
    (seen.columns[0][2].card, seen.columns[1][0].card) = (cards[7], cards[2]);
    for (column, row) in [(0, 2), (1, 0), (5, 1)] {
        seen.columns[column][row].is_sure = false;
    }
    let mut browser = Browser::at("edit");
    browser.give_picture(Ok(seen));
    assert_eq!(
        browser.editor().cursor(),
        Place {
            number: 0,
            index: 2
        }
    );
    browser.tap(&cards[2..3]);
    assert_eq!(browser.entered(), Some(deal(617)));
    assert_eq!(
        browser.editor().cursor(),
        Place {
            number: 5,
            index: 1
        }
    );
    browser.act(EditControl::KeepCard);
    assert_eq!(
        (browser.draft().unsure().count(), browser.entered()),
        (0, Some(deal(617)))
    );

    // The pieces of one picture are never cut from another.
    browser.give_picture(Ok(reading(&deal(1))));
    browser.act(Tool::Undo);
    browser.act(Tool::Undo);
    let areas = Vec::from_iter(browser.draft().unsure().map(|(.., area)| area));
    assert_eq!(areas, [None]);
}

#[test]
fn a_picture_of_another_table_changes_the_game() {
    for game in [Variant::Seahaven, Variant::EightOff] {
        let position = Rules::from(game).deal(DealNumber::new(5).unwrap());
        let position = position.after(&["1d".parse().unwrap()]).unwrap();
        let mut browser = Browser::at("edit");
        browser.give_picture(Ok(reading(&position)));
        assert_eq!(browser.draft().contents().count(), 52);
        assert_eq!(
            browser.draft().rules().column_count(),
            position.rules().column_count()
        );
    }
}

#[test]
fn a_picture_that_gives_no_board_says_why_and_changes_no_card() {
    use Unreadable::{Damaged, NoBoard, NotAPicture, TooLarge};
    for (why, stays) in [
        (NoBoard, true),
        (Damaged, false),
        (NotAPicture, false),
        (TooLarge, false),
    ] {
        let mut browser = Browser::at("edit");
        browser.tap(&[card("7H")]);
        browser.give_picture(Err(why));
        assert_eq!(browser.editing().remark(), Some(&Remark::BadPicture(why)));
        assert_eq!(browser.pile(0), "7H");
        browser.act(EditControl::ClearDraft);
        assert_eq!(state(&browser), stays.then_some(&PictureState::Unread));
    }
}

#[test]
fn a_reader_that_fails_or_hangs_leaves_the_picture_to_copy() {
    for failure in [Some(PictureEvent::Failed), None] {
        let mut browser = Browser::at("edit");
        browser.send(Event::Picture(PictureEvent::Given("blob:picture".into())));
        match failure {
            Some(event) => browser.send(Event::Picture(event)),
            None => browser.wait(60_000),
        }
        assert_eq!(browser.editing().remark(), Some(&Remark::NoReader));
        assert_eq!(state(&browser), Some(&PictureState::Unread));
    }
}
