//! Boards and moves that are pasted in the editor.

use freecell_app::{EditControl, Navigate, Remark, Tray};
use freecell_game::PasteError;
use freecell_rules::{CellCount, DealNumber, Rules, Variant, text::read_board};

use crate::rig::{Browser, RUN, board, card, editing::deal};

fn pasted(text: &str) -> Browser {
    let mut browser = Browser::in_editor();
    browser.paste(text);
    browser
}

#[test]
fn a_faulty_paste_is_mended_by_a_tap() {
    let text = deal(617).to_string();
    for (wrong, right) in [("5X", "5H"), ("9S", "AS")] {
        let mut browser = pasted(&text.replace(right, wrong));
        assert_eq!(browser.draft().missing(), [card(right)]);
        browser.tap(&[card(right)]);
        assert_eq!(browser.entered(), Some(deal(617)));
    }
}

#[test]
fn cards_that_a_paste_leaves_out_go_home_only_if_the_player_says_so() {
    let mut browser = pasted(RUN.split_once('\n').unwrap().1);
    assert_eq!(browser.draft().missing().len(), 20);
    browser.reload();
    assert_eq!(browser.entered(), None);
    browser.act(EditControl::MissingAreHome);
    assert_eq!(browser.entered(), read_board(RUN, CellCount::STANDARD).ok());
}

#[test]
fn a_card_both_at_home_and_on_the_table_is_named() {
    let browser = pasted(&RUN.replace("H-5", "H-6"));
    assert_eq!(
        (browser.draft().repeated(), browser.entered()),
        (vec![card("6H")], None)
    );
}

#[test]
fn lines_that_fit_both_ways_are_shown_both_ways() {
    let mut browser = pasted("Founds: H-J C-J D-J S-J\nKS\nQH\nKC\nQD\nKH\nQS\nKD\nQC");
    for empty_columns in [0, 7, 0] {
        assert_eq!(
            browser.entered().unwrap().empty_columns().count(),
            empty_columns
        );
        browser.act(EditControl::Transpose);
    }
}

#[test]
fn a_pasted_board_whose_empty_columns_were_left_out_gets_no_complaint() {
    let browser = pasted("Foundations: KH KC TD 9S\nFreecells: KS - QD\nJD KD\n:\nTS JS QS");
    assert!(browser.entered().is_some());
    assert_eq!(browser.editing().remark(), None);
}

#[test]
fn text_that_the_table_cannot_hold_stays_in_its_box_and_leaves_the_draft_alone() {
    let seahaven = Rules::from(Variant::Seahaven).deal(DealNumber::new(2053).unwrap());
    for text in [seahaven.to_string(), "hello".into(), "7H ".repeat(340_000)] {
        let mut browser = pasted("617");
        browser.act(EditControl::ToggleTray(Tray::Paste));
        browser.paste(&text);
        assert!(
            matches!(browser.editing().remark(), Some(Remark::BadBoard(_))),
            "{text:.40}"
        );
        assert_eq!(
            (browser.editing().tray(), browser.entered()),
            (Some(Tray::Paste), Some(deal(617)))
        );
    }
    let mut browser = Browser::at("edit&game=seahaven");
    browser.paste(&seahaven.to_string());
    assert_eq!(browser.entered(), Some(seahaven));
}

#[test]
fn a_deal_in_rows_that_lacks_a_card_is_never_taken_for_another_board() {
    let columns = deal(11982).to_string();
    let columns = Vec::from_iter(columns.lines().filter(|it| !it.contains(':')));
    let row =
        |index| Vec::from_iter(columns.iter().filter_map(|it| it.split(' ').nth(index))).join(" ");
    let rows = Vec::from_iter((0..7).map(row)).join("\n");
    assert_eq!(pasted(&rows).entered(), Some(deal(11982)));
    assert_eq!(pasted(&rows.replace("AH ", "")).entered(), None);
    let joined = pasted(&rows.replacen('\n', " ", 1));
    assert_eq!(joined.entered(), Some(deal(11982)));
}

#[test]
fn a_full_deal_gets_its_number_from_a_paste_or_a_link() {
    let text = deal(24).to_string();
    assert_eq!(Browser::at(&board(&text, 3)).address(), "deal=24&cells=3");
    assert_eq!(pasted("24").entered(), Some(deal(24)));
    let mut browser = pasted(&text);
    browser.act(EditControl::PlayDraft);
    browser.wait(1000);
    assert_eq!(browser.address(), "deal=24");
}

#[test]
fn pasted_moves_open_a_replay_of_the_game_on_the_table_or_stay_in_their_box() {
    let mut browser = Browser::at("deal=77");
    browser.act(Navigate::Edit);
    browser.act(EditControl::ToggleTray(Tray::Paste));
    browser.paste("1. 2h\n2. 5a\n3. 8h\n4. 1A");
    assert_eq!(browser.editing().tray(), Some(Tray::Paste));
    assert!(matches!(
        browser.editing().remark(),
        Some(Remark::BadMoves(_, PasteError::Illegal { number: 4, written, .. })) if written == "1A"
    ));

    browser.paste("2h 5a 8h");
    assert!(browser.scene().mode.is_replay() && browser.scene().enabled.review);
    assert!(browser.table().game.moves().len() > 3);
}

#[test]
fn a_board_and_its_moves_go_together() {
    let text = deal(617).to_string();
    for game in [&text, "Game #617"] {
        assert_eq!(
            pasted(&format!("{game}\n7a 7b")).address(),
            "deal=617&moves=7a-7b"
        );
    }
    // The moves wait while their board is mended.
    let mut browser = pasted(&format!("{}\n7a 7b", text.replace("AS", "9S")));
    browser.tap(&[card("AS")]);
    browser.act(EditControl::SolveDraft);
    browser.wait(1000);
    assert_eq!(browser.address(), "deal=617&moves=7a-7b");
}
