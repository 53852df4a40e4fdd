//! The line between the editor's board and its grid: what is wrong or doubtful, and what to do next.

use freecell_app::{Control, EditControl, Editing, Entry, PictureState, Remark};
use freecell_rules::{Card, Pile, text::BoardError};
use freecell_words::Words;
use maud::{Markup, html};

use super::picture;
use crate::{
    face::chip,
    widgets::{Button, encoded},
};

pub(super) fn draw(words: Words, editing: &Editing) -> Markup {
    let (editor, draft) = (editing.editor(), editing.editor().draft());
    let mut sentences = faults(words, editing);
    let is_transposable = matches!(editing.remark(), Some(Remark::MayBeTransposed(_)));
    let is_sure = !is_transposable && draft.unsure().next().is_none();
    let offer = editor.deal().filter(|_| editor.origin().is_none());
    if sentences.is_empty() && offer.is_none() {
        sentences.extend(guidance(words, editing));
    }
    let deal = (editor.origin()).filter(|it| it.number().is_some() && is_sure);
    html! {
        (picture::doubts(words, editing))
        p.findings role="status" {
            @if let Some(deal) = deal { b { (words.game_name(deal)) } " " }
            (words.sentences(sentences))
            @if draft.is_empty() && editing.picture().is_none() && editing.remark().is_none() {
                " " span.with-keys { (words.editor_keys()) }
            }
        }
        @if is_transposable {
            (Button::new("button", EditControl::Transpose, words.transpose()))
        } @else if let Some(Entry::Unsure(card, _)) = draft.at(editor.cursor()) {
            (keep_card(words, card))
        } @else if let Some(deal) = offer {
            (Button::new("button solve-draft", EditControl::FillDeal, words.is_it_deal(&words.game_name(deal))))
        } @else if draft.lacks_only_foundations() {
            (Button::new("button", EditControl::MissingAreHome, words.they_are_home()))
        }
        @if draft.is_being_filled() && !draft.is_empty() {
            (Button::new("button next-pile", EditControl::NextPile, next_pile(words, editing)))
        }
    }
}

/// What there is to say of the player's last action.
pub(super) fn remark(words: Words, editing: &Editing) -> Option<String> {
    let draft = editing.editor().draft();
    Some(match editing.remark()? {
        Remark::BadBoard(
            error @ (BoardError::ColumnCount { .. } | BoardError::WrongColumnCount { .. }),
        ) => words.two_sentences(&words.board_error(error), &words.other_game()),
        Remark::BadBoard(error) => words.board_error(error),
        Remark::BadMoves(game, error) => {
            words.two_statements(&words.game_name(game), &words.paste_error(error))
        }
        Remark::MayBeTransposed(_) => words.rows_or_columns_pasted(),
        Remark::Taken(place) => {
            words.card_was_taken(&words.place_name(draft.pile(*place), place.index))
        }
        Remark::BadPicture(why) => words.unreadable(*why),
        Remark::NoReader => words.reader_failed(),
        Remark::NoRoom => words.no_room(),
        Remark::Letters => words.editor_keys(),
    })
}

/// What is wrong or doubtful.
fn faults(words: Words, editing: &Editing) -> Vec<String> {
    let draft = editing.editor().draft();
    let (repeated, missing) = (draft.repeated(), draft.missing());
    let mut sentences = Vec::from_iter(remark(words, editing).filter(|_| editing.tray().is_none()));
    if let Some(PictureState::Awaited(_)) = editing.picture().map(|it| &it.state) {
        return vec![words.reading_picture()];
    }
    if !repeated.is_empty() {
        sentences.push(words.repeated_cards(&repeated[..repeated.len().min(4)]));
    }
    // Early on, most cards are missing only because their turn has not come.
    if !draft.is_being_filled() || missing.len() * 8 <= draft.contents().count() {
        sentences.extend(words.missing(&missing));
    }
    if let count @ 1.. = draft.unsure().count() {
        sentences.push(words.cards_to_check(count));
    }
    sentences
}

/// What to do next, when nothing is wrong.
fn guidance(words: Words, editing: &Editing) -> Option<String> {
    let (editor, draft) = (editing.editor(), editing.editor().draft());
    match editing.picture().map(|it| &it.state) {
        None if draft.is_empty() => Some(words.editor_intro()),
        Some(PictureState::Read(_)) if editor.origin().is_some() => {
            Some(words.compare_with_picture())
        }
        _ if editor.origin().is_some() => draft.is_being_filled().then(|| words.rest_is_home()),
        _ => editing.is_typed_in_english().then(|| words.english_keys()),
    }
}

fn keep_card(words: Words, card: Card) -> Markup {
    let control = Control::from(EditControl::KeepCard);
    html! {
        button.button type="button" data-action=(control.name()) data-control=(encoded(&control)) {
            (words.keep_card()) " " (chip(words, card)) span.unseen { (words.card(card)) }
        }
    }
}

fn next_pile(words: Words, editing: &Editing) -> String {
    let (draft, cursor) = (editing.editor().draft(), editing.editor().cursor());
    let next = draft
        .places((cursor.number + 1) % draft.pile_count())
        .next();
    match (draft.pile(cursor), next.map(|place| draft.pile(place))) {
        (Pile::Column(_), Some(Pile::Cell(_))) => words.go_to_cells(),
        (_, Some(Pile::Cell(_))) => words.next_cell(),
        _ => words.next_column(),
    }
}
