//! Keys, to the hand or to a control.

use freecell_game::{Command, Direction, Selection};
use freecell_rules::{Card, Pile, Position, Suit};

use super::{Table, hand::Intent};
use crate::{
    control::Control,
    dialogs::Show,
    effect::{Effect, Focus},
    input::{Focused, KeyPress},
    modes::{ActiveMode, Tool},
    navigation::Navigate,
    services::{Outbox, Services, speech},
};

impl Table {
    /// Acts on a key, or returns the control that it stands for.
    pub(crate) fn key(
        &mut self,
        press: &KeyPress,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) -> Option<Control> {
        if !press.repeat {
            self.end_celebration();
        }
        let command = self
            .typing
            .read(press, services.saves.profile.settings().bare_keys);
        if !matches!(
            command,
            Some(Command::AskLength | Command::Length(_) | Command::Tenth(_))
        ) {
            self.finish_typed_move(mode, services);
        }
        let command = command?;
        services.out.push(Effect::PreventDefault);
        let repeats = matches!(
            command,
            Command::Arrow(_) | Command::Undo | Command::Redo | Command::Hint
        );
        if press.repeat && !repeats {
            return None;
        }
        // Where cards can be moved too, the arrows are the cursor's while it has the focus.
        let is_in_hand = self.held().is_some();
        let is_on_cards = mode.takes_moves() && (is_in_hand || press.focus == Focused::Slot);
        let steps = mode.get().has_steps() && !is_on_cards;
        Some(match command {
            Command::Arrow(Direction::Left | Direction::Up) if steps => Tool::Undo.into(),
            Command::Arrow(_) if steps => Tool::Redo.into(),
            Command::Cancel if mode.get().has_steps() && !is_in_hand => Navigate::Leave.into(),
            Command::Undo => Tool::Undo.into(),
            Command::Redo => Tool::Redo.into(),
            Command::Hint => Tool::Hint.into(),
            Command::New => Navigate::New.into(),
            Command::Choose => Show::Choose.into(),
            Command::Statistics => Show::Statistics.into(),
            Command::Keys => Show::Keys.into(),
            _ => {
                let sees_cursor = press.focus == Focused::Slot && self.hand.is_cursor_shown();
                let position = self.shown(mode, services)?.position().clone();
                self.obey(command, &position, sees_cursor, mode, services);
                return None;
            }
        })
    }

    fn obey(
        &mut self,
        command: Command,
        position: &Position,
        sees_cursor: bool,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        let (words, cursor) = (services.words(), self.hand.cursor(position));
        if let Some(reading) = speech::reading(words, position, cursor.slot, command) {
            if let Command::Find(rank) = command {
                self.found = Suit::ALL.map(|suit| Card::new(rank, suit)).into();
            }
            return services.tell(reading);
        }
        let (held, out) = (self.held(), &mut services.out);
        match command {
            Command::AskLength => {
                let is_in_time = self.typing.expect_length();
                // A move that was refused has its own message.
                if !is_in_time && services.notices.toast().is_none() {
                    services.tell(words.length_too_late());
                }
            }
            Command::Cancel => {
                let intent = self.put_back();
                self.act(intent, mode, services);
                self.found.clear();
                mode.drop_advice(services);
            }
            Command::Arrow(direction) if sees_cursor => {
                self.hand.move_cursor(position, direction);
                let moved = self.hand.cursor(position);
                if let Some(run) = moved
                    .selection(position)
                    .filter(|_| moved.slot == cursor.slot)
                {
                    out.say(words.hand(run.cards(position)));
                }
                self.show_cursor(position, out);
            }
            // No key acts on a cursor that the player cannot see.
            Command::Arrow(_) => self.show_cursor(position, out),
            Command::Quick if held.is_none() && !sees_cursor => self.show_cursor(position, out),
            _ if self.playable(mode, services).is_none() => {}
            Command::Quick => {
                let cards = held.or(cursor.selection(position));
                let card = cards.and_then(|cards| cards.cards(position).first());
                let intent = card.map(|&card| self.hand.quick_move(position, card));
                self.act(intent, mode, services);
            }
            Command::Pile(pile) => self.type_pile(pile, mode, services),
            Command::Tenth(pile) => {
                if let Some(in_hand) = self.typing.take_back_pile() {
                    self.hand.restore(in_hand);
                    services.notices.drop_toast();
                    self.type_pile(pile, mode, services);
                }
            }
            Command::Length(length) => {
                let intent = self.typing.take_awaiting_length().map(|mv| {
                    let (pile, count) = (mv.from(), length.max(1).into());
                    (self.hand).put_down(position, Selection { pile, count }, mv.to())
                });
                self.act(intent, mode, services);
            }
            _ => {}
        }
    }

    /// Half of a move in notation.
    fn type_pile(&mut self, pile: Pile, mode: &mut ActiveMode, services: &mut Services) {
        let (in_hand, now) = (self.hand.selection(), services.out.time());
        let Some(position) = self
            .playable(mode, services)
            .filter(|_| self.typing.takes_pile(in_hand, now))
        else {
            return;
        };
        let intent = self.hand.type_pile(&position, pile);
        self.show_cursor(&position, &mut services.out);
        if let (None, Some(Intent::Refuse(_))) = (in_hand, intent) {
            self.typing.drop_move(now);
        }
        match intent {
            Some(Intent::Play(mv)) => self.begin_typed_move(mv, mode, services),
            intent => self.act(intent, mode, services),
        }
    }

    fn show_cursor(&mut self, position: &Position, out: &mut Outbox) {
        let slot = self.hand.cursor(position).slot;
        self.hand.show_cursor(slot);
        out.focus(Focus::Slot(slot));
    }
}
