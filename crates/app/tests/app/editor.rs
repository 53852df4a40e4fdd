//! Entering a board, and pasting boards and moves.

use freecell_app::{
    ChooseControl, Control, Dialog, EditControl, Editing, Editor, Event, Show, Target, Tool,
    Winnability,
};
use freecell_game::{Origin, PasteError, Point};
use freecell_rules::{Card, CellCount, Column, DealNumber, Pile, Position, text::read_board};
use serde_json::{from_value, json};

use crate::rig::{Browser, RUN, board, card};

fn deal(number: u64) -> Position {
    Position::deal(DealNumber::new(number).unwrap(), CellCount::STANDARD)
}

/// A deal's cards, column after column.
fn cards_of(position: &Position) -> Vec<Card> {
    let cards = |column| position.cards(Pile::Column(column)).to_vec();
    Column::all().flat_map(cards).collect()
}

fn in_editor() -> Browser {
    let mut browser = Browser::at("deal=1");
    browser.act(ChooseControl::Edit);
    browser
}

impl Browser {
    fn editor(&self) -> &Editor {
        self.editing().editor()
    }

    fn editing(&self) -> &Editing {
        self.scene().mode.editing().expect("the editor is open")
    }

    fn tap(&mut self, cards: &[Card]) {
        for card in cards {
            self.act(EditControl::PlaceCard(*card));
        }
    }

    /// Selects a place: columns count from 0, the cells from 8.
    fn select(&mut self, pile: usize, index: usize) {
        let place = self.editor().draft.places(pile).nth(index).unwrap();
        self.act(EditControl::SelectPlace(place));
    }

    fn paste(&mut self, control: fn(String) -> ChooseControl, text: &str) {
        self.act(Show::Choose);
        self.send(Event::Input(control(text.into()).into()));
        self.wait(1000);
    }

    fn entered(&self) -> Option<Position> {
        self.editor().origin.as_ref().map(Origin::position)
    }
}

#[test]
fn a_deal_takes_51_taps_and_gets_its_number_and_its_verdict() {
    for (number, verdict) in [(617, Winnability::Winnable), (11982, Winnability::Lost)] {
        let mut browser = Browser::thorough("edit");
        browser.tap(&cards_of(&deal(number))[..51]);
        assert_eq!(browser.entered(), Some(deal(number)));
        // The last card has placed itself, and tapping it all the same does no harm.
        browser.tap(&cards_of(&deal(number))[51..]);
        let origin = browser.editor().origin.clone().unwrap();
        assert_eq!(origin.number(), DealNumber::new(number));
        browser.wait(1000);
        assert_eq!(browser.editing().verdict(), verdict);

        browser.act(EditControl::PlayDraft);
        browser.wait(1000);
        assert_eq!(browser.address(), format!("deal={number}"));
    }
}

#[test]
fn a_position_under_way_gets_its_foundations_and_is_kept_with_no_move() {
    let text = "Founds: H-T C-Q D-K S-J\nFC: - KH\nKS JH\n:\nQH KC QS\n:\n:\n:\n:\n:";
    let mut browser = in_editor();
    browser.tap(&["KS", "JH"].map(card));
    assert_eq!(browser.editor().draft.missing(), ["QH", "KH"].map(card));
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
    browser.act(Show::Games);
    browser.wait(1000);
    assert_eq!(browser.library().games().unfinished_of(&origin).len(), 1);
}

#[test]
fn a_wrong_tap_is_mended_when_its_card_comes() {
    let mut cards = cards_of(&deal(617));
    cards[3] = cards[30];
    let mut browser = in_editor();
    browser.tap(&cards);
    assert_eq!(browser.entered(), Some(deal(617)));
}

#[test]
fn any_card_can_be_replaced_exchanged_removed_or_inserted_and_each_undone() {
    let cards = cards_of(&deal(617));
    let mut browser = in_editor();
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
    browser.tap(&cards[6..51]);
    assert_eq!(browser.entered(), Some(deal(617)));

    browser.select(0, 0);
    browser.tap(&cards[20..21]);
    assert_eq!(
        browser.editor().origin.as_ref().map(Origin::number),
        Some(None)
    );
    browser.act(EditControl::ClearDraft);
    browser.act(Tool::Undo);
    browser.act(Tool::Undo);
    assert_eq!(browser.entered(), Some(deal(617)));
}

#[test]
fn quick_taps_on_neighbours_all_count_and_a_double_tap_counts_once() {
    let mut browser = in_editor();
    for (x, name) in [(10, "7H"), (28, "8H"), (28, "8H"), (44, "9H")] {
        let target = Target::Control(EditControl::PlaceCard(card(name)).into());
        browser.press(Browser::FINGER, Point { x, y: 500 }, 1, Some(target));
        browser.wait(150);
    }
    let draft = &browser.editor().draft;
    let column: Vec<_> = draft
        .places(0)
        .filter_map(|place| draft.at(place))
        .collect();
    assert_eq!(column, ["7H", "8H", "9H"].map(|name| Some(card(name))));
}

#[test]
fn a_draft_survives_a_reload_back_and_closing_and_the_game_waits() {
    let mut browser = Browser::at("deal=617");
    browser.type_keys("7a");
    browser.act(ChooseControl::Edit);
    browser.tap(&cards_of(&deal(24))[..9]);
    let (draft, cursor) = (browser.editor().draft.clone(), browser.editor().cursor);
    for leave in [
        |it: &mut Browser| it.key("Escape"),
        |it: &mut Browser| it.travel(-1),
    ] {
        assert_eq!(browser.address(), "edit");
        browser.reload();
        browser.wait(1000);
        assert_eq!(
            (&browser.editor().draft, browser.editor().cursor),
            (&draft, cursor)
        );
        leave(&mut browser);
        browser.wait(1000);
        assert_eq!((browser.address(), &*browser.played()), ("deal=617", "7a"));
        browser.act(ChooseControl::Edit);
        assert_eq!(browser.editor().draft, draft);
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
    for slip in [EditControl::ClearDraft, EditControl::CopyTable] {
        let mut browser = Browser::at("deal=617");
        browser.act(ChooseControl::Edit);
        browser.tap(&cards_of(&deal(24))[..30]);
        let (draft, cursor) = (browser.editor().draft.clone(), browser.editor().cursor);
        browser.act(slip);
        browser.travel(-1);
        browser.wait(1000);
        browser.act(ChooseControl::Edit);
        browser.reload();
        browser.wait(1000);
        assert_ne!(browser.editor().draft, draft);
        browser.act(Tool::Undo);
        assert_eq!(
            (&browser.editor().draft, browser.editor().cursor),
            (&draft, cursor)
        );
    }
}

#[test]
fn taking_a_card_that_was_placed_names_the_gap_that_it_leaves() {
    let mut browser = Browser::at("edit");
    let cards = cards_of(&deal(1));
    browser.tap(&cards[..11]);
    assert_eq!(browser.editor().vacated, None);
    browser.tap(&cards[1..2]);
    assert_eq!(browser.editor().vacated.map(|place| place.index), Some(1));
    browser.tap(&cards[11..12]);
    assert_eq!(browser.editor().vacated, None);
}

#[test]
fn cards_are_typed_in_the_language_of_the_page() {
    for (lang, keys) in [("fr", "rt 10k dc 1p"), ("en", "kc td qh as")] {
        let mut browser = Browser::at(&format!("edit&lang={lang}"));
        browser.type_keys(keys);
        let draft = &browser.editor().draft;
        let column: Vec<_> = draft
            .places(0)
            .filter_map(|place| draft.at(place))
            .collect();
        assert_eq!(
            column,
            ["KC", "TD", "QH", "AS"].map(|name| Some(card(name)))
        );
    }
    let mut browser = in_editor();
    browser.key("ArrowRight");
    browser.type_keys("7k");
    assert_eq!(browser.said(), "7 de carreau. Colonne 2, carte 2 : vide");
    browser.key("Backspace");
    assert!(browser.editor().draft.is_empty());
}

#[test]
fn a_faulty_paste_is_mended_by_a_tap() {
    let text = deal(617).to_string();
    for (wrong, right) in [("5X", "5H"), ("9S", "AS")] {
        let mut browser = Browser::at("deal=1");
        browser.paste(ChooseControl::OpenBoard, &text.replace(right, wrong));
        assert_eq!(browser.editor().draft.missing(), [card(right)]);
        browser.tap(&[card(right)]);
        assert_eq!(browser.entered(), Some(deal(617)));
    }
}

#[test]
fn cards_that_a_paste_leaves_out_go_home_only_if_the_player_says_so() {
    let mut browser = Browser::at("deal=1");
    browser.paste(ChooseControl::OpenBoard, RUN.split_once('\n').unwrap().1);
    assert_eq!(browser.editor().draft.missing().len(), 20);
    browser.reload();
    assert_eq!(browser.entered(), None);
    browser.act(EditControl::MissingAreHome);
    assert_eq!(browser.entered(), read_board(RUN, CellCount::STANDARD).ok());
}

#[test]
fn lines_that_fit_both_ways_are_shown_both_ways() {
    let mut browser = Browser::at("deal=1");
    browser.paste(
        ChooseControl::OpenBoard,
        "Founds: H-J C-J D-J S-J\nKS\nQH\nKC\nQD\nKH\nQS\nKD\nQC",
    );
    for empty_columns in [0, 7, 0] {
        assert_eq!(
            browser.entered().unwrap().empty_columns().count(),
            empty_columns
        );
        browser.act(EditControl::Transpose);
    }
}

#[test]
fn a_full_deal_gets_its_number_from_a_paste_or_a_link() {
    let text = deal(24).to_string();
    assert_eq!(Browser::at(&board(&text, 3)).address(), "deal=24&cells=3");
    let mut browser = Browser::at("deal=1");
    browser.paste(ChooseControl::OpenBoard, &text);
    assert_eq!(browser.address(), "deal=24");
}

#[test]
fn pasted_moves_open_a_replay_or_stay_in_their_box() {
    let mut browser = Browser::at("deal=77");
    browser.paste(ChooseControl::OpenMoves, "1. 2h\n2. 5a\n3. 8h\n4. 1A");
    let Some(Dialog::Choose(choice)) = browser.scene().dialog else {
        panic!("the dialog has closed");
    };
    assert!(matches!(
        &choice.moves_problem,
        Some(PasteError::Illegal { number: 4, written, .. }) if written == "1A"
    ));

    browser.paste(ChooseControl::OpenMoves, "Game #77\n2h 5a 8h");
    assert!(browser.scene().mode.is_replay() && browser.scene().enabled.review);
    assert!(browser.table().game.moves().len() > 3);
}

#[test]
fn an_uncovered_card_of_a_complete_board_moves_without_leaving_a_blank() {
    let mut browser = Browser::at("deal=617");
    browser.act(ChooseControl::Edit);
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
        Tool::Undo.into(),
    ];
    for _ in 0..10 {
        let mut browser = in_editor();
        for _ in 0..150 {
            match rng.usize(..10) {
                0 => browser.act(controls[rng.usize(..4)].clone()),
                1 | 2 => {
                    // Places that the draft does not have are tried too.
                    let place = json!({ "number": rng.usize(..14), "index": rng.usize(..9) });
                    browser.act(EditControl::SelectPlace(from_value(place).unwrap()));
                }
                _ => browser.tap(&[Card::all().nth(rng.usize(..52)).unwrap()]),
            }
            let Editor { draft, cursor, .. } = browser.editor();
            assert_eq!(draft.repeated(), []);
            assert!(
                (0..12)
                    .flat_map(|pile| draft.places(pile))
                    .any(|place| place == *cursor)
            );
        }
        while browser.editor().can_undo() {
            browser.act(Tool::Undo);
        }
        assert!(browser.editor().draft.is_empty());
    }
}

#[test]
fn a_first_king_is_not_yet_a_board() {
    let mut browser = in_editor();
    browser.tap(&[card("KS")]);
    assert_eq!(browser.entered(), None);
}

#[test]
fn a_pasted_board_whose_empty_columns_were_left_out_gets_a_verdict_and_no_complaint() {
    let mut browser = in_editor();
    let text = "Foundations: KH KC TD 9S\nFreecells: KS - QD\nJD KD\n:\nTS JS QS";
    browser.paste(ChooseControl::OpenBoard, text);
    assert_eq!(browser.editing().verdict(), Winnability::Winnable);
    assert_eq!(browser.editor().unread, None);
}
