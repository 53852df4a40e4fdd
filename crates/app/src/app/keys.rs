//! Keys, to the hand or to a control.

use freecell_game::{Command, Direction, Selection};
use freecell_rules::{Card, Pile, Position, Suit};

use super::App;
use crate::{
    control::Control,
    effect::{Effect, Focus},
    event::{Focused, KeyPress},
    hand::Intent,
    speech,
};

impl App {
    #[inline(never)]
    pub(super) fn key(&mut self, press: &KeyPress) {
        let is_taken = press.focus == Focused::Field
            || press.focus == Focused::Slider && press.key.starts_with("Arrow");
        if is_taken || press.alt || self.dialog.is_some() || press.key == "Shift" {
            return;
        }
        if self.mode.editor().is_some() {
            return self.editor_key(press);
        }
        let command = self.typing.read(press, self.library.settings().bare_keys);
        let repeats = matches!(
            command,
            Some(Command::Arrow(_) | Command::Undo | Command::Redo | Command::Hint)
        );
        if !matches!(command, Some(Command::AskLength | Command::Length(_))) {
            self.finish_typed_move();
        }
        if let Some(command) = command {
            self.out.push(Effect::PreventDefault);
            if repeats || !press.repeat {
                let sees_cursor = press.focus == Focused::Slot && self.hand.is_cursor_shown();
                self.obey(command, sees_cursor);
            }
        }
    }

    fn obey(&mut self, command: Command, sees_cursor: bool) {
        let is_watching = self.mode.playback().is_some();
        let control = match command {
            Command::Arrow(Direction::Left | Direction::Up) if is_watching => Control::Undo,
            Command::Arrow(_) if is_watching => Control::Redo,
            Command::Cancel if is_watching => Control::Leave,
            Command::Undo => Control::Undo,
            Command::Redo => Control::Redo,
            Command::Hint => Control::Hint,
            Command::New => Control::New,
            Command::Keys => Control::Keys,
            Command::AskLength => return self.expect_length(),
            _ => {
                if let Some(position) = self.shown().map(|game| game.position().clone()) {
                    self.obey_on_table(command, &position, sees_cursor);
                }
                return;
            }
        };
        self.use_control(control, "");
    }

    fn obey_on_table(&mut self, command: Command, position: &Position, sees_cursor: bool) {
        let (words, cursor) = (self.words(), self.hand.cursor(position));
        if let Some(reading) = speech::reading(words, position, cursor.slot, command) {
            if let Command::Find(rank) = command {
                self.advice.lit = Suit::ALL.map(|suit| Card::new(rank, suit)).into();
            }
            return self.tell(reading);
        }
        let held = self.hand.held();
        match command {
            Command::Cancel => {
                let intent = self.hand.put_back();
                self.act(intent);
                self.drop_advice();
            }
            Command::Arrow(direction) if sees_cursor => {
                self.hand.move_cursor(position, direction);
                let moved = self.hand.cursor(position);
                if let Some(run) = moved
                    .selection(position)
                    .filter(|_| moved.slot == cursor.slot)
                {
                    self.out.say(words.hand(run.cards(position)));
                }
                self.show_cursor(position);
            }
            // No key acts on a cursor that the player cannot see.
            Command::Arrow(_) => self.show_cursor(position),
            Command::Quick if held.is_none() && !sees_cursor => self.show_cursor(position),
            _ if self.playable().is_none() => {}
            Command::Quick => {
                let cards = held.or(cursor.selection(position));
                let card = cards.and_then(|cards| cards.cards(position).first());
                let intent = card.map(|&card| self.hand.quick_move(position, card));
                self.act(intent);
            }
            Command::Pile(pile) => self.type_pile(position, pile),
            Command::Length(length) => {
                let intent = self.typing.take_awaiting_length().map(|mv| {
                    let (pile, count) = (mv.from(), length.max(1).into());
                    (self.hand).put_down(position, Selection { pile, count }, mv.to())
                });
                self.act(intent);
            }
            _ => {}
        }
    }

    fn show_cursor(&mut self, position: &Position) {
        let slot = self.hand.cursor(position).slot;
        self.hand.show_cursor(slot);
        self.out.push(Effect::Focus(Focus::Slot(slot)));
    }

    fn type_pile(&mut self, position: &Position, pile: Pile) {
        let intent = self.hand.type_pile(position, pile);
        self.show_cursor(position);
        match intent {
            Some(Intent::Play(mv)) => self.begin_typed_move(mv),
            intent => self.act(intent),
        }
    }

    fn expect_length(&mut self) {
        // A move that was refused has its own message.
        if !self.typing.expect_length() && self.notices.toast().is_none() {
            self.tell(self.words().length_too_late());
        }
    }
}
