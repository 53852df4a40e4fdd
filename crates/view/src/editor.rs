//! The board editor: the table with the cards entered so far, and the grid of 52 to tap them from.

use freecell_app::{
    Control, EditControl, Editing, Editor, Navigate, Place, Scene, Show, Tool, Winnability,
};
use freecell_rules::{Card, Pile, Rank, Suit};
use freecell_words::{Words, capital};
use maud::{Markup, html};

use crate::{
    face::{self, Deck},
    widgets::{Button, encoded, icon},
};

pub(crate) fn draw(scene: &Scene) -> Markup {
    let (words, Some(editing)) = (scene.words, scene.mode.editing()) else {
        return html! {};
    };
    let editor = editing.editor();
    let tools: [(_, Control, _, _); 6] = [
        ("paste", Show::Choose.into(), words.paste(), true),
        (
            "games",
            EditControl::CopyTable.into(),
            words.copy_table(),
            editor.table.is_some(),
        ),
        (
            "trash",
            EditControl::ClearDraft.into(),
            words.clear_draft(),
            !editor.draft.is_empty(),
        ),
        (
            "new",
            EditControl::InsertBlank.into(),
            words.insert_blank(),
            editor.can_insert(),
        ),
        (
            "cross",
            EditControl::RemoveCard.into(),
            words.remove_card(),
            editor.can_remove(),
        ),
        ("undo", Tool::Undo.into(), words.undo(), editor.can_undo()),
    ];
    html! {
        section.editor aria-labelledby="editor-title" {
            header {
                (Button::round("close", Navigate::Leave, words.close()))
                h1 #editor-title { (words.enter_position()) }
                (Button::new("button play-draft", EditControl::PlayDraft, words.play_draft()).enabled(editor.origin.is_some()))
            }
            (table(words, editor))
            .editor-note { (note(words, editing)) }
            .card-grid role="group" aria-label=(words.card_grid()) {
                @for suit in Suit::ALL {
                    @for rank in Rank::all() { (grid_card(words, editor, Card::new(rank, suit))) }
                }
            }
            nav.editor-tools aria-label=(words.controls()) {
                @for (symbol, control, label, is_enabled) in tools {
                    (Button::new("tool", control, label).icon(symbol).enabled(is_enabled).duplicate())
                }
            }
        }
    }
}

fn table(words: Words, editor: &Editor) -> Markup {
    let draft = &editor.draft;
    let cells = draft.cell_count().get();
    let places =
        |number| html! { @for place in draft.places(number) { (spot(words, editor, place)) } };
    html! {
        .draft role="group" aria-label=(words.draft_board()) data-style={ "--slots:" (cells.max(4) + 4) } {
            .draft-top {
                .draft-cells { @for cell in 0..cells { (places(8 + cell)) } }
                .draft-home {
                    @for suit in Suit::ALL {
                        // Until the board is complete, the cards not yet entered are not known to be home.
                        @match draft.foundation(suit).filter(|_| editor.origin.is_some()) {
                            Some(rank) => {
                                @let card = Card::new(rank, suit);
                                div class={ "spot filled " (face::suit_symbol(suit)) } role="img"
                                    aria-label=(words.home_card(card)) { (Deck::small(words).face(card, true)) }
                            }
                            None => .spot aria-hidden="true" { (face::suit(suit)) },
                        }
                    }
                }
            }
            .draft-columns { @for column in 0..8 { div { (places(column)) } } }
        }
    }
}

/// A place of the board, which holds a card, a blank or nothing.
fn spot(words: Words, editor: &Editor, place: Place) -> Markup {
    let (content, is_current) = (editor.draft.at(place), place == editor.cursor);
    let class = match content {
        Some(Some(card)) => {
            let fault = if editor.draft.count(card) > 1 {
                " faulty"
            } else {
                ""
            };
            format!("spot filled {}{fault}", face::suit_symbol(card.suit()))
        }
        Some(None) => "spot faulty".into(),
        None => "spot end".into(),
    };
    let control = Control::from(EditControl::SelectPlace(place));
    html! {
        button type="button" class=(class) data-action=(control.name()) data-control=(encoded(&control))
            aria-label=(words.draft_place(place.pile(), place.index, content))
            aria-current=[is_current.then_some("true")] tabindex=(if is_current { "0" } else { "-1" })
        {
            @match content {
                Some(Some(card)) => (Deck::small(words).face(card, matches!(place.pile(), Pile::Cell(_)))),
                Some(None) => "?",
                None => "+",
            }
        }
    }
}

fn grid_card(words: Words, editor: &Editor, card: Card) -> Markup {
    let place = editor.draft.find(Some(card)).pop();
    let control = Control::from(EditControl::PlaceCard(card));
    html! {
        button type="button" class={ "grid-card " (face::suit_symbol(card.suit())) @if place.is_some() { " used" } }
            data-action=(control.name()) data-control=(encoded(&control)) value=(card)
            aria-label=(words.grid_card(card, place.map(|place| (place.pile(), place.index))))
            tabindex=(if card == editor.grid_cursor { "0" } else { "-1" })
        { (face::key(words, card)) }
    }
}

/// What is wrong or doubtful, and the verdict; or else what to do next.
fn note(words: Words, editing: &Editing) -> Markup {
    let editor = editing.editor();
    let draft = &editor.draft;
    let (repeated, missing) = (draft.repeated(), draft.missing());
    let mut sentences = Vec::from_iter(editor.unread.iter().map(|error| words.board_error(error)));
    if let Some(place) = editor.vacated.filter(|&it| draft.at(it) == Some(None)) {
        sentences.push(words.card_was_taken(&words.place_name(place.pile(), place.index)));
    }
    if !repeated.is_empty() {
        sentences.push(words.repeated_cards(&repeated[..repeated.len().min(4)]));
    }
    // Early on, most cards are missing only because their turn has not come.
    if missing.len() * 8 <= 52 - draft.unused().len() || draft.lacks_only_foundations() {
        sentences.extend(words.missing(&missing));
    }
    let action = if editor.transposed.is_some() {
        sentences.push(words.rows_or_columns_pasted());
        Some((EditControl::Transpose, words.transpose()))
    } else {
        (draft.lacks_only_foundations())
            .then(|| (EditControl::MissingAreHome, words.they_are_home()))
    };
    let (class, symbol, verdict) = match editing.verdict() {
        Winnability::Pending => ("pill", "coach", words.searching()),
        Winnability::Winnable => ("pill winnable", "check", words.winnable()),
        Winnability::Lost => ("pill lost", "cross", words.lost()),
        Winnability::Unknown => ("pill", "question", words.not_known()),
    };
    html! {
        p.findings role="status" {
            @if let (Some(origin), None) = (&editor.origin, &editor.transposed) {
                b { (words.game_name(origin)) } " "
                span class=(class) { (icon(symbol)) (verdict) }
            }
            (sentences.join(" "))
        }
        @if let Some((control, label)) = action {
            (Button::new("button", control, label))
        } @else if draft.is_empty() {
            p { (words.editor_intro()) " " span.with-keys { (words.editor_keys()) } }
        } @else if sentences.is_empty() && editor.origin.is_none() {
            p { (words.choose_for(&capital(words.place_name(editor.cursor.pile(), editor.cursor.index)))) }
        }
    }
}
