//! The board editor: the table with the cards entered so far, and the grid of 52 to tap them from.

mod note;
mod picture;
mod trays;

use freecell_app::{Control, EditControl, Editing, Entry, Navigate, Place, Scene, Tool, Tray};
use freecell_rules::{Card, Pile, Rank, Suit};
use freecell_words::Words;
use maud::{Markup, html};

use crate::{
    face::{self, Deck},
    widgets::{Button, encoded},
};

pub(crate) fn draw(scene: &Scene) -> Markup {
    let (words, Some(editing)) = (scene.words, scene.mode.editing()) else {
        return html! {};
    };
    let (draft, picture) = (editing.editor().draft(), picture::draw(words, editing));
    let mut game = vec![words.variant_name(draft.rules().variant().name())];
    game.extend(words.table_facts(draft.rules()));
    let is_complete = editing.editor().origin().is_some();
    let solve = match editing.has_moves() {
        true => words.watch_moves(),
        false => words.solve_draft(),
    };
    html! {
        section.editor.with-picture[picture.is_some()] aria-labelledby="editor-title" {
            header {
                (Button::round("close", Navigate::Leave, words.close()))
                h1 #editor-title { (words.enter_position()) }
                (Button::new("choose-game", EditControl::ToggleTray(Tray::Game), words.listed(game)).icon("right").duplicate())
                (Button::new("button", EditControl::PlayDraft, words.play_draft()).enabled(is_complete))
                (Button::new("button solve-draft", EditControl::SolveDraft, solve).enabled(is_complete))
            }
            (trays::draw(words, editing))
            @match picture {
                Some(picture) => (picture),
                None if draft.is_empty() => (picture::invitation(words)),
                None => {}
            }
            (table(words, editing))
            .editor-note { (note::draw(words, editing)) }
            .card-grid role="group" aria-label=(words.card_grid()) {
                @for suit in Suit::ALL {
                    @for rank in Rank::all() { (grid_card(words, editing, Card::new(rank, suit))) }
                }
            }
            (tools(words, editing))
        }
    }
}

fn tools(words: Words, editing: &Editing) -> Markup {
    let editor = editing.editor();
    let tool = |symbol, control: Control, label| {
        Button::new("tool", control, label).icon(symbol).duplicate()
    };
    html! {
        nav.editor-tools aria-label=(words.controls()) {
            (picture::tool(words))
            (tool("paste", EditControl::ToggleTray(Tray::Paste).into(), words.paste()))
            @if editor.draft().is_empty() {
                (tool("games", EditControl::CopyTable.into(), words.copy_table()).enabled(editing.can_copy_table()))
            } @else {
                (tool("trash", EditControl::ClearDraft.into(), words.clear_draft()))
                (tool("new", EditControl::InsertBlank.into(), words.insert_blank()).enabled(editor.can_insert()))
                (tool("cross", EditControl::RemoveCard.into(), words.remove_card()).enabled(editor.can_remove()))
            }
            (tool("undo", Tool::Undo.into(), words.undo()).enabled(editor.can_undo()))
        }
    }
}

fn table(words: Words, editing: &Editing) -> Markup {
    let draft = editing.editor().draft();
    let columns = draft.rules().column_count();
    let slots = (draft.rules().cell_count().get() + Suit::ALL.len()).max(columns);
    let places =
        |number| html! { @for place in draft.places(number) { (spot(words, editing, place)) } };
    html! {
        .draft role="group" aria-label=(words.draft_board()) data-style={ "--columns:" (columns) ";--slots:" (slots) } {
            .draft-top {
                .draft-cells { @for cell in columns..draft.pile_count() { (places(cell)) } }
                .draft-home { @for suit in Suit::ALL { (foundation(words, editing, suit)) } }
            }
            .draft-columns { @for column in 0..columns { div { (places(column)) } } }
        }
    }
}

fn foundation(words: Words, editing: &Editing, suit: Suit) -> Markup {
    let (editor, draft) = (editing.editor(), editing.editor().draft());
    // Until the board is complete, the cards not yet entered are not known to be home.
    let is_known = editor.origin().is_some() || !draft.is_being_filled();
    let top = draft.foundation(suit).filter(|_| is_known);
    html! {
        @match top.map(|rank| Card::new(rank, suit)) {
            Some(card) => {
                div class={ "spot filled " (face::suit_symbol(suit)) @if picture::doubts_top(editing, card) { " doubted" } }
                    role="img" aria-label=(words.home_card(card)) { (Deck::small(words).face(card, true)) }
            }
            None => .spot aria-hidden="true" { (face::suit(suit)) },
        }
    }
}

/// What a screen reader says of a place.
fn place_label(words: Words, editing: &Editing, place: Place) -> String {
    let draft = editing.editor().draft();
    let label = words.draft_place(
        draft.pile(place),
        place.index,
        draft.at(place).map(Entry::card),
    );
    match draft.at(place) {
        Some(Entry::Unsure(..)) => words.unsure_card(&label),
        _ => label,
    }
}

/// A place of the board, which holds a card, a blank or nothing.
fn spot(words: Words, editing: &Editing, place: Place) -> Markup {
    let (draft, is_current) = (editing.editor().draft(), place == editing.editor().cursor());
    let filled =
        |card: Card, mark| format!("spot filled {} {mark}", face::suit_symbol(card.suit()));
    let class = match draft.at(place) {
        Some(Entry::Card(card) | Entry::Unsure(card, _)) if draft.is_repeated(card) => {
            filled(card, "faulty")
        }
        Some(Entry::Card(card)) => filled(card, ""),
        Some(Entry::Unsure(card, _)) => filled(card, "doubted"),
        Some(Entry::Blank) => "spot faulty".into(),
        None => "spot end".into(),
    };
    let control = Control::from(EditControl::SelectPlace(place));
    html! {
        button type="button" class=(class) data-action=(control.name()) data-control=(encoded(&control))
            aria-label=(place_label(words, editing, place))
            aria-current=[is_current.then_some("true")] tabindex=(if is_current { "0" } else { "-1" })
        {
            @match draft.at(place).map(Entry::card) {
                Some(Some(card)) => (Deck::small(words).face(card, matches!(draft.pile(place), Pile::Cell(_)))),
                Some(None) => "?",
                None => "+",
            }
        }
    }
}

fn grid_card(words: Words, editing: &Editing, card: Card) -> Markup {
    let draft = editing.editor().draft();
    let place = draft.find(Some(card)).pop();
    // An unsure card may well belong elsewhere, so it is not greyed as the others are.
    let is_used = place.is_some_and(|place| draft.at(place) == Some(Entry::Card(card)));
    let control = Control::from(EditControl::PlaceCard(card));
    html! {
        button type="button" class={ "grid-card " (face::suit_symbol(card.suit())) @if is_used { " used" } }
            data-action=(control.name()) data-control=(encoded(&control)) value=(card)
            aria-label=(words.grid_card(card, place.map(|place| (draft.pile(place), place.index))))
            tabindex=(if card == editing.grid_cursor() { "0" } else { "-1" })
        { (face::key(words, card)) }
    }
}
