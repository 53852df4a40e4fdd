//! Keys, and the typed move that a length may still follow.
//!
//! `37` is a whole move, and also the beginning of `37v3`. So a typed move shows on the table at
//! once, but joins the game only when something other than `v` comes next, or nothing does.

use freecell_game::{Command, Game, Key, Keyboard, Millis, Selection};
use freecell_rules::{Move, Pile, Position};

use crate::input::KeyPress;

/// How long a length is waited for where one would carry more cards, and elsewhere.
const LENGTH_WAIT_MS: Millis = 3000;
const BRIEF_WAIT_MS: Millis = 250;
/// How long the rest of a refused move is expected. Who takes longer has read why, and starts anew.
const REFUSED_WAIT_MS: Millis = 2000;

#[derive(Default)]
pub(crate) struct Typing {
    keyboard: Keyboard,
    /// The move just typed, and until when its length is waited for.
    pending: Option<(Turn, Millis)>,
    /// The move whose `v` has been typed.
    awaiting_length: Option<Move>,
    /// Until when the second half is expected of a move whose first half was refused.
    refused_until: Option<Millis>,
    /// What was in hand before the last pile was typed, in case its `1` begins `10`.
    before_last_pile: Option<Option<Selection>>,
}

/// A move and what follows it by itself, worked out but not yet part of the game.
pub(crate) struct Turn {
    pub(crate) before: Position,
    pub(crate) moves: Vec<Move>,
    /// The game with these moves in it.
    pub(crate) after: Game,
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
        let command = self.keyboard.press(key, bare_keys);
        if !matches!(command, Some(Command::Pile(_) | Command::Tenth(_))) {
            self.refused_until = None;
        }
        command
    }

    /// The player has turned to the pointer, so the next key completes no earlier one.
    pub(crate) fn forget_keys(&mut self) {
        (self.keyboard, self.refused_until) = (Keyboard::default(), None);
    }

    /// Shows a turn, and waits for the length of its move.
    pub(crate) fn begin(&mut self, turn: Turn, now: Millis) {
        let could_be_longer = turn.moves.first().is_some_and(|mv| {
            matches!(mv.to(), Pile::Column(_))
                && turn.before.cards(mv.to()).is_empty()
                && turn.before.run(mv.from()).len() > 1
        });
        let could_be_tenth = turn.moves.first().is_some_and(|mv| {
            (format!("{}0", mv.to()).parse()).is_ok_and(|pile| turn.before.rules().has(pile))
        });
        let wait = if could_be_longer || could_be_tenth {
            LENGTH_WAIT_MS
        } else {
            BRIEF_WAIT_MS
        };
        self.pending = Some((turn, now + wait));
    }

    /// A pile has been typed with these cards in hand. Returns whether it counts, which the rest of
    /// a refused move does not.
    pub(crate) fn takes_pile(&mut self, in_hand: Option<Selection>, now: Millis) -> bool {
        let is_dropped =
            self.refused_until.take().is_some_and(|until| now < until) && in_hand.is_none();
        self.before_last_pile = (!is_dropped).then_some(in_hand);
        !is_dropped
    }

    /// The first half of a move has been refused, so the whole of it is.
    pub(crate) fn drop_move(&mut self, now: Millis) {
        self.refused_until = Some(now + REFUSED_WAIT_MS);
    }

    /// Forgets the last pile typed and what it did. Returns what was in hand before it, if it counted.
    pub(crate) fn take_back_pile(&mut self) -> Option<Option<Selection>> {
        let in_hand = self.before_last_pile.take()?;
        (self.pending, self.refused_until) = (None, None);
        Some(in_hand)
    }

    /// The game with the pending move in it.
    pub(crate) fn preview(&self) -> Option<&Game> {
        self.pending.as_ref().map(|(turn, _)| &turn.after)
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.pending.as_ref().map(|&(_, until)| until)
    }

    /// The pending turn, for which no length is coming.
    pub(crate) fn finish(&mut self) -> Option<Turn> {
        self.awaiting_length = None;
        self.pending.take().map(|(turn, _)| turn)
    }

    /// `v` was typed. Returns whether there is a move for it to go with.
    pub(crate) fn expect_length(&mut self) -> bool {
        self.awaiting_length = self.finish().and_then(|turn| turn.moves.first().copied());
        self.awaiting_length.is_some()
    }

    /// The move that the length just typed goes with.
    pub(crate) fn take_awaiting_length(&mut self) -> Option<Move> {
        self.awaiting_length.take()
    }
}
