//! The editor's keys: arrows over the board and the grid, and cards typed by name.

use freecell_rules::{Card, Rank};
use freecell_words::Words;

use super::{control::EditControl, draft::Place, editor::Editor};
use crate::input::{Focused, KeyPress};

/// What a key has done, or asks for.
pub(crate) enum Stroke {
    /// The same as this control.
    Control(EditControl),
    /// It takes back the last change.
    Undo,
    /// It closes the editor.
    Leave,
    /// It has moved the cursor of the buttons that work this control, and the focus is to follow.
    Moved(EditControl),
    /// It began a card.
    Rank,
}

impl Editor {
    /// Reads a key. Letters and digits spell cards in a language, if one is given.
    pub(crate) fn key(&mut self, press: &KeyPress, words: Option<Words>) -> Option<Stroke> {
        let typed_rank = self.typed_rank.take();
        let stroke = match (press.key.as_str(), press.control) {
            ("z" | "Z", true) if !press.shift => Stroke::Undo,
            (_, true) => return None,
            ("Escape", _) => Stroke::Leave,
            ("Backspace", _) if !self.can_remove() => Stroke::Undo,
            ("Backspace" | "Delete", _) => Stroke::Control(EditControl::RemoveCard),
            ("Insert", _) => Stroke::Control(EditControl::InsertBlank),
            ("ArrowLeft", _) => return Some(self.arrow(press.focus, -1, 0)),
            ("ArrowRight", _) => return Some(self.arrow(press.focus, 1, 0)),
            ("ArrowUp", _) => return Some(self.arrow(press.focus, 0, -1)),
            ("ArrowDown", _) => return Some(self.arrow(press.focus, 0, 1)),
            _ => return self.spell(letter(press)?, typed_rank, words?),
        };
        (!press.repeat).then_some(stroke)
    }

    fn arrow(&mut self, focus: Focused, across: isize, down: isize) -> Stroke {
        let step =
            |from: usize, by: isize, count: usize| (from + count).wrapping_add_signed(by) % count;
        if focus == Focused::CardGrid {
            let index = self.grid_cursor.index();
            let index = step(index / 4, across, 13) * 4 + step(index % 4, down, 4);
            self.grid_cursor = Card::all().nth(index).unwrap_or(self.grid_cursor);
            return Stroke::Moved(EditControl::PlaceCard(self.grid_cursor));
        }
        let Place { number, index } = self.cursor;
        self.select(match across {
            0 => Place {
                number,
                index: index.saturating_add_signed(down),
            },
            _ => self.draft.end(step(number, across, self.draft.piles.len())),
        });
        Stroke::Moved(EditControl::SelectPlace(self.cursor))
    }

    /// Takes a rank and then a suit.
    fn spell(&mut self, letter: char, typed_rank: Option<Rank>, words: Words) -> Option<Stroke> {
        if let (Some(rank), Some(suit)) = (typed_rank, words.typed_suit(letter)) {
            let card = Card::new(rank, suit);
            return Some(Stroke::Control(EditControl::PlaceCard(card)));
        }
        self.typed_rank = Some(words.typed_rank(letter)?);
        Some(Stroke::Rank)
    }
}

/// The digits of a French keyboard work without Shift.
fn letter(press: &KeyPress) -> Option<char> {
    match press
        .code
        .strip_prefix("Digit")
        .unwrap_or(&press.key)
        .as_bytes()
    {
        [letter] => Some(letter.to_ascii_uppercase().into()),
        _ => None,
    }
}
