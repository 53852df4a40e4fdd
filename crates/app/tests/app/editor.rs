//! Entering a board by hand.

use freecell_app::{Control, EditControl, Navigate, Place, Remark, Target, Tool};
use freecell_game::{Origin, Point};
use freecell_protocol::Request;
use freecell_rules::{
    Card, CellCount, DealNumber, Pile, Position, Rank, Rules, Suit, Variant, text::read_board,
};
use freecell_saves::StorageRequest;

use crate::rig::{
    Browser, board, card,
    editing::{cards_of, deal},
};

impl Browser {
    /// Taps each column, saying where it ends, and then each cell.
    fn copy_out(&mut self, position: &Position) {
        for (number, pile) in position.sources().enumerate() {
            match pile {
                Pile::Column(_) if number == 0 => {}
                Pile::Column(_) => self.act(EditControl::NextPile),
                _ => self.select(number, 0),
            }
            self.tap(position.cards(pile));
        }
    }

    /// Types every character, spaces too, with Enter for the end of a line.
    fn type_text(&mut self, text: &str) {
        for key in text.chars() {
            self.key(&key.to_string().replace('\n', "Enter"));
            assert!(self.tab().was_prevented, "{key:?} is left to the browser");
        }
    }
}

#[test]
fn five_cards_identify_a_deal_which_fills_itself_in_only_when_asked() {
    let mut browser = Browser::at("edit");
    browser.tap(&cards_of(&deal(2_718_281))[..4]);
    assert_eq!(browser.editor().deal(), None);
    browser.tap(&cards_of(&deal(2_718_281))[4..5]);
    let offered = browser.editor().deal().and_then(Origin::number);
    assert_eq!(offered, DealNumber::new(2_718_281));
    assert_eq!(browser.draft().contents().count(), 5);

    browser.act(EditControl::FillDeal);
    assert_eq!(browser.entered(), Some(deal(2_718_281)));
    browser.act(EditControl::PlayDraft);
    browser.wait(1000);
    assert_eq!(browser.address(), "deal=2718281");
}

#[test]
fn a_known_deal_can_be_tapped_straight_through_and_its_last_card_is_never_guessed() {
    let mut browser = Browser::at("edit");
    browser.tap(&cards_of(&deal(617))[..51]);
    assert_eq!(
        (browser.entered(), browser.draft().unused().len()),
        (None, 1)
    );
    browser.tap(&cards_of(&deal(617))[51..]);
    assert_eq!(
        browser.editor().origin().and_then(Origin::number),
        DealNumber::new(617)
    );
}

#[test]
fn a_column_goes_on_until_the_player_ends_it() {
    let mut browser = Browser::at("edit");
    let mut cards = cards_of(&deal(617));
    cards.remove(7);
    browser.tap(&cards[..10]);
    assert_eq!(
        (browser.pile(0).split(' ').count(), &*browser.pile(1)),
        (10, "")
    );
    browser.act(EditControl::NextPile);
    browser.tap(&cards[10..11]);
    assert_eq!(browser.pile(1), cards[10].to_string());
}

#[test]
fn every_game_and_width_can_be_entered() {
    let tables =
        [(6, 7), (10, 0)].map(|(a, b)| Rules::new(Variant::Bakers, Some(a), Some(b)).unwrap());
    for rules in Variant::ALL.iter().map(|&it| Rules::from(it)).chain(tables) {
        let number = DealNumber::new(24).unwrap();
        let mut browser = Browser::at("edit");
        browser.act(EditControl::SetRules(rules));
        browser.copy_out(&rules.deal(number));
        browser.reload();
        assert_eq!(
            browser.editor().origin(),
            Some(&Origin::Deal(number, rules))
        );
    }
}

#[test]
fn a_change_of_game_never_drops_a_card() {
    let mut browser = Browser::at("edit&game=seahaven");
    browser.select(9, 0);
    browser.tap(&[card("7H")]);
    browser.act(EditControl::SetRules(Rules::FREECELL));
    assert_eq!(browser.draft().rules(), Variant::Seahaven.into());
    assert_eq!(browser.pile(9), "7H");
}

#[test]
fn a_position_under_way_gets_its_foundations_and_is_kept_with_no_move() {
    let text = "Founds: H-T C-Q D-K S-J\nFC: - KH\nKS JH\n:\nQH KC QS\n:\n:\n:\n:\n:";
    let mut browser = Browser::in_editor();
    browser.tap(&["KS", "JH"].map(card));
    assert_eq!(browser.draft().missing(), ["QH", "KH"].map(card));
    browser.select(2, 0);
    browser.tap(&["QH", "KC", "QS"].map(card));
    assert_eq!(browser.entered(), None);
    browser.select(9, 0);
    browser.tap(&[card("KH")]);
    assert_eq!(
        browser.entered(),
        read_board(text, CellCount::STANDARD).ok()
    );

    browser.act(EditControl::PlayDraft);
    browser.wait(1000);
    assert_eq!(browser.address(), board(text, 4));
    let origin = browser.table().origin.clone();
    browser.go_to("deal=2");
    browser.wait(1000);
    browser.stats();
    assert_eq!(browser.library().games().unfinished_of(&origin).len(), 1);
}

#[test]
fn a_wrong_tap_leaves_a_blank_when_its_card_comes_and_the_cursor_returns_there() {
    let (right, mut browser) = (cards_of(&deal(617)), Browser::in_editor());
    let mut cards = right.clone();
    cards[3] = cards[30];
    for column in cards[..28].chunks(7).chain(cards[28..].chunks(6)) {
        if !browser.draft().is_empty() {
            browser.act(EditControl::NextPile);
        }
        browser.tap(column);
    }
    assert_eq!(
        browser.editor().cursor(),
        Place {
            number: 0,
            index: 3
        }
    );
    browser.tap(&right[3..4]);
    assert_eq!(browser.entered(), Some(deal(617)));
}

#[test]
fn any_card_can_be_replaced_exchanged_removed_or_inserted_and_each_undone() {
    let cards = cards_of(&deal(617));
    let mut browser = Browser::in_editor();
    browser.tap(&[cards[0], cards[40], cards[3], cards[4], cards[41]]);
    browser.act(Tool::Undo);
    browser.select(0, 1);
    browser.tap(&cards[1..2]);
    browser.select(0, 2);
    browser.act(EditControl::InsertBlank);
    browser.tap(&cards[2..3]);
    // The cursor has gone back to the end of the column.
    browser.tap(&[cards[42], cards[5]]);
    browser.select(0, 5);
    browser.act(EditControl::RemoveCard);
    browser.select(0, 6);
    browser.tap(&cards[6..]);
    assert_eq!(browser.entered(), Some(deal(617)));

    browser.select(0, 0);
    browser.tap(&cards[20..21]);
    assert_eq!(browser.editor().origin().map(Origin::number), Some(None));
    browser.act(EditControl::ClearDraft);
    browser.act(Tool::Undo);
    browser.act(Tool::Undo);
    assert_eq!(browser.entered(), Some(deal(617)));
}

#[test]
fn quick_taps_on_neighbours_all_count_and_a_double_tap_counts_once() {
    let mut browser = Browser::in_editor();
    for (x, name) in [(10, "7H"), (28, "8H"), (28, "8H"), (44, "9H")] {
        let target = Target::Control(EditControl::PlaceCard(card(name)).into());
        browser.press(Browser::FINGER, Point { x, y: 500 }, 1, Some(target));
        browser.wait(150);
    }
    assert_eq!(browser.pile(0), "7H 8H 9H");
}

#[test]
fn a_draft_survives_a_reload_back_and_closing_and_the_game_waits() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    browser.act(Navigate::Edit);
    browser.tap(&cards_of(&deal(24))[..9]);
    browser.act(EditControl::NextPile);
    let (draft, cursor) = (browser.draft().clone(), browser.editor().cursor());
    for leave in [
        |it: &mut Browser| it.key("Escape"),
        |it: &mut Browser| it.travel(-1),
    ] {
        assert_eq!(browser.address(), "edit");
        browser.reload();
        browser.wait(1000);
        assert_eq!(
            (browser.draft(), browser.editor().cursor()),
            (&draft, cursor)
        );
        leave(&mut browser);
        browser.wait(1000);
        assert_eq!((browser.address(), &*browser.played()), ("deal=617", "7a"));
        browser.act(Navigate::Edit);
        assert_eq!(*browser.draft(), draft);
    }
    browser.reload();
    browser.wait(1000);
    browser.act(EditControl::CopyTable);
    assert_eq!(
        browser.entered(),
        deal(617).after(&["7a".parse().unwrap()]).ok()
    );
}

#[test]
fn a_slip_can_be_undone_after_back_or_a_reload() {
    let slips = [
        Control::from(EditControl::ClearDraft),
        EditControl::CopyTable.into(),
        Navigate::Link("edit=cards".into()).into(),
        Navigate::Link("edit=picture".into()).into(),
    ];
    for slip in slips {
        let mut browser = Browser::at("deal=617");
        browser.act(Navigate::Edit);
        browser.tap(&cards_of(&deal(24))[..30]);
        let (draft, cursor) = (browser.draft().clone(), browser.editor().cursor());
        browser.act(slip);
        browser.travel(-1);
        browser.wait(1000);
        browser.act(Navigate::Edit);
        browser.reload();
        browser.wait(1000);
        assert_ne!(*browser.draft(), draft);
        browser.act(Tool::Undo);
        assert_eq!(
            (browser.draft(), browser.editor().cursor()),
            (&draft, cursor)
        );
    }
}

#[test]
fn the_drafts_of_format_2_open_with_their_history() {
    let mut browser = Browser::at("deal=1");
    let text = " KC KD KH KS/ JD////////\n 2C/ JD ? 2S// 4C//////// 7H".to_owned();
    let write = StorageRequest::WriteLocal {
        key: "freecell.2.value.draft".into(),
        text,
    };
    browser
        .storage
        .run(browser.now.steady, browser.tab().storage_id, write);
    browser.go_to("edit");
    assert_eq!(
        [0, 2, 10].map(|it| browser.pile(it)),
        ["JD ? 2S", "4C", "7H"]
    );
    assert_eq!(browser.draft().rules().cell_count().get(), 3);
    let tops = Suit::ALL.map(|suit| browser.draft().foundation(suit));
    assert_eq!(tops, [Rank::new(2), None, None, None]);
    browser.act(Tool::Undo);
    assert_eq!(browser.pile(0), "JD");
    assert!(browser.draft().is_being_filled());
}

#[test]
fn a_buried_card_that_is_moved_leaves_a_blank_which_no_ace_comes_to_fill() {
    let mut start = (1..)
        .map(deal)
        .find(|it| it.cards(Pile::Column(it.columns().next().unwrap())).last() == Some(&card("AS")))
        .unwrap();
    start.play("1h".parse().unwrap()).unwrap();
    let mut browser = Browser::at("edit");
    browser.copy_out(&start);
    assert_eq!(browser.entered().as_ref(), Some(&start));
    browser.select(8, 0);
    browser.tap(&cards_of(&start)[1..2]);
    let gap = Place {
        number: 0,
        index: 1,
    };
    assert_eq!(browser.draft().find(None), [gap]);
    assert_eq!(browser.draft().foundation(Suit::Spades), Some(Rank::ACE));
    assert_eq!(browser.editing().remark(), Some(&Remark::Taken(gap)));
}

#[test]
fn space_parts_cards_and_enter_ends_a_column_or_the_board() {
    let lines = deal(1).to_string().to_lowercase();
    let lines = Vec::from_iter(lines.lines().filter(|it| !it.contains(':')));
    for (lang, separator) in [("en", "\n"), ("en", " "), ("fr", "\n")] {
        let mut browser = Browser::at(&format!("edit&lang={lang}"));
        browser.type_text(&(lines.join(separator) + "\n"));
        assert_eq!(browser.entered(), Some(deal(1)), "{lang} {separator:?}");
    }
}

#[test]
fn cards_are_typed_in_the_letters_of_the_page_or_else_in_english() {
    for (lang, keys) in [
        ("fr", "rt 10k dc 1p"),
        ("en", "kc td qh as"),
        ("fr", "kc td qh as"),
        ("de", "kx 10k dh ap"),
        ("es", "kt 10d qc ap"),
        ("it", "kf 10q qc ap"),
        ("pt", "kp 10o qc ae"),
    ] {
        let mut browser = Browser::at(&format!("edit&lang={lang}"));
        browser.type_text(keys);
        assert_eq!(browser.pile(0), "KC TD QH AS");
    }
    let mut browser = Browser::in_editor();
    browser.key("ArrowRight");
    browser.type_text("7k");
    assert_eq!(browser.said(), "7 de carreau. Colonne 2, carte 2 : vide");
    browser.key("Backspace");
    assert!(browser.draft().is_empty());
    browser.type_text("7x");
    assert_eq!(browser.editing().remark(), Some(&Remark::Letters));
    browser.type_text("4c 7h 5c");
    assert_eq!(browser.pile(1), "4H 7H 5C");
    assert!(browser.editing().is_typed_in_english());
}

#[test]
fn an_uncovered_card_of_a_complete_board_moves_without_leaving_a_blank() {
    let mut browser = Browser::at("deal=617");
    browser.act(Navigate::Edit);
    browser.act(EditControl::CopyTable);
    browser.select(8, 0);
    browser.tap(&[card("JH")]);
    assert_eq!(
        browser.entered(),
        deal(617).after(&["7a".parse().unwrap()]).ok()
    );
}

#[test]
fn no_sequence_of_taps_breaks_a_draft_and_undo_takes_them_all_back() {
    let mut rng = fastrand::Rng::with_seed(14);
    let controls = [
        Control::from(EditControl::RemoveCard),
        EditControl::InsertBlank.into(),
        EditControl::CopyTable.into(),
        EditControl::NextPile.into(),
        Tool::Undo.into(),
    ];
    for _ in 0..10 {
        let mut browser = Browser::in_editor();
        for _ in 0..150 {
            match rng.usize(..10) {
                0 => browser.act(rng.choice(&controls).unwrap().clone()),
                // Places that the draft does not have are tried too.
                1 | 2 => browser.select(rng.usize(..14), rng.usize(..9)),
                _ => browser.tap(&[Card::all().nth(rng.usize(..52)).unwrap()]),
            }
            let (draft, cursor) = (browser.draft(), browser.editor().cursor());
            assert_eq!(draft.repeated(), []);
            assert!(draft.places(cursor.number).any(|place| place == cursor));
        }
        while browser.editor().can_undo() {
            browser.act(Tool::Undo);
        }
        assert!(browser.draft().is_empty());
    }
}

#[test]
fn a_first_king_is_not_yet_a_board_and_two_get_no_verdict() {
    let mut browser = Browser::at("edit");
    browser.tap(&[card("KS")]);
    assert_eq!(browser.entered(), None);
    browser.act(EditControl::NextPile);
    browser.tap(&[card("KH")]);
    browser.wait(1000);
    let requests = &browser.tab().worker.requests;
    assert!(
        !requests
            .iter()
            .any(|it| matches!(it, Request::Verdict { .. }))
    );
}
