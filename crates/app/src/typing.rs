//! Keys, and the typed move that a length may still follow.
//!
//! `37` is a whole move, and also the beginning of `37v3`. So a typed move shows on the table at
//! once, but joins the game only when something other than `v` comes next, or nothing does.

use freecell_game::{Command, Game, Key, Keyboard, Millis};
use freecell_rules::{Move, Pile, Position};

use crate::event::KeyPress;

/// How long a length is waited for where one would carry more cards, and elsewhere.
const LENGTH_WAIT_MS: Millis = 3000;
const BRIEF_WAIT_MS: Millis = 250;

#[derive(Default)]
pub(crate) struct Typing {
    keyboard: Keyboard,
    pending: Option<Pending>,
    /// The move whose `v` has been typed.
    awaiting_length: Option<Move>,
}

struct Pending {
    mv: Move,
    /// The game as it will be after the move.
    preview: Game,
    until: Millis,
}

impl Typing {
    /// What a key means. Without `bare_keys`, letters and digits alone mean nothing.
    pub(crate) fn read(&mut self, press: &KeyPress, bare_keys: bool) -> Option<Command> {
        let key = Key {
            key: &press.key,
            code: &press.code,
            control: press.control,
            shift: press.shift,
        };
        self.keyboard.press(key, bare_keys)
    }

    /// Shows a legal move of `position`, which leads to `preview`, and waits for its length.
    pub(crate) fn begin(&mut self, position: &Position, mv: Move, preview: Game, now: Millis) {
        let could_be_longer = matches!(mv.to(), Pile::Column(_))
            && position.cards(mv.to()).is_empty()
            && position.run(mv.from()).len() > 1;
        let wait = if could_be_longer {
            LENGTH_WAIT_MS
        } else {
            BRIEF_WAIT_MS
        };
        self.pending = Some(Pending {
            mv,
            preview,
            until: now + wait,
        });
    }

    /// The game with the pending move in it.
    pub(crate) fn preview(&self) -> Option<&Game> {
        Some(&self.pending.as_ref()?.preview)
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        Some(self.pending.as_ref()?.until)
    }

    /// The pending move, for which no length is coming.
    pub(crate) fn finish(&mut self) -> Option<Move> {
        self.awaiting_length = None;
        Some(self.pending.take()?.mv)
    }

    /// `v` was typed. Returns whether there is a move for it to go with.
    pub(crate) fn expect_length(&mut self) -> bool {
        self.awaiting_length = self.finish();
        self.awaiting_length.is_some()
    }

    /// The move that the length just typed goes with.
    pub(crate) fn take_awaiting_length(&mut self) -> Option<Move> {
        self.awaiting_length.take()
    }
}
