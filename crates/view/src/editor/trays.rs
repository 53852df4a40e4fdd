//! What opens over the editor's board: the box that takes text, and the choice of the game.

use freecell_app::{EditControl, Editing, Field, Tray};
use freecell_words::Words;
use maud::{Markup, html};

use super::note;
use crate::{
    dialogs::rules,
    widgets::{Button, encoded},
};

pub(super) fn draw(words: Words, editing: &Editing) -> Markup {
    let Some(tray) = editing.tray() else {
        return html! {};
    };
    html! {
        .editor-tray {
            @match tray {
                Tray::Paste => (paste(words, editing)),
                Tray::Game => .stack { (rules::choice(words, editing.editor().draft().rules(), EditControl::SetRules)) },
            }
            (Button::round("close", EditControl::ToggleTray(tray), words.close()))
        }
    }
}

fn paste(words: Words, editing: &Editing) -> Markup {
    html! {
        form.field data-field=(encoded(&Field::Pasted)) {
            label for="pasted" { (words.paste_board()) }
            p #pasted-note .muted { (words.board_format()) }
            p.problem role="alert" { (note::remark(words, editing).unwrap_or_default()) }
            textarea #pasted rows="6" spellcheck="false" autocapitalize="off" aria-describedby="pasted-note"
                placeholder=(words.board_example()) { (editing.text()) }
            button.button.primary { (words.fill_editor()) }
        }
    }
}
