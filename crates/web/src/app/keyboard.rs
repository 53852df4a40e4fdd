//! Playing and reading the table by keyboard.

use freecell_game::{Command, Cursor, Direction, Key, Selection, Slot};
use freecell_rules::{Card, Move, Pile, Position, Refusal, Suit};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{App, Sheet};
use crate::browser::dom;

impl App {
    pub(super) fn key_down(&'static self, event: &KeyboardEvent) {
        let (key, code) = (event.key(), event.code());
        let in_slider = key.starts_with("Arrow") && dom::closest(event, "input").is_some();
        let Some(position) = self.position.get().filter(|_| self.sheet.get().is_none()) else {
            return;
        };
        if event.alt_key() || in_slider {
            return;
        }
        let key = Key {
            key: &key,
            code: &code,
            control: event.ctrl_key() || event.meta_key(),
            shift: event.shift_key(),
        };
        let command = self
            .memory()
            .keyboard
            .press(key, self.settings.get().bare_keys);
        let repeats = matches!(
            command,
            Some(Command::Arrow(_) | Command::Undo | Command::Redo | Command::Hint)
        );
        if let Some(command) = command {
            event.prevent_default();
            if repeats || !event.repeat() {
                self.obey(command, &position);
            }
        }
    }

    fn obey(&'static self, command: Command, position: &Position) {
        let (words, cursor, viewing) = (self.words(), self.cursor.get(), self.is_viewing());
        let read = |slots: &mut dyn Iterator<Item = Slot>| {
            slots
                .map(|slot| words.slot_summary(position, slot))
                .collect::<Vec<_>>()
                .join(". ")
        };
        match command {
            Command::Arrow(Direction::Left | Direction::Up) if viewing => self.undo(),
            Command::Arrow(_) if viewing => self.redo(),
            Command::Cancel if viewing => self.close_viewer(),
            Command::Arrow(direction) => self.move_cursor(direction, position),
            Command::Cancel => {
                self.put_back();
                self.hint.set(None);
                self.lit.set(Vec::new());
            }
            Command::Pile(pile) => self.type_pile(pile),
            Command::AskLength => {}
            Command::Length(length) => self.type_length(length),
            Command::Quick => {
                let hand = self.selection.get().or(cursor.selection(position));
                hand.and_then(|hand| hand.cards(position).first())
                    .inspect(|&&card| self.quick_move(card));
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint => self.ask_hint(),
            Command::New => self.new_game(),
            Command::Keys => self.show(Sheet::Keys),
            Command::AskRank => self.toast(&words.which_rank()),
            Command::Find(rank) => {
                let cards = Suit::ALL.map(|suit| Card::new(rank, suit));
                self.lit.set(cards.to_vec());
                self.toast(
                    &cards
                        .map(|card| words.whereabouts(position, card))
                        .join(". "),
                );
            }
            Command::ReadPile => self.toast(&words.slot_contents(position, cursor.slot)),
            Command::ReadCells if position.cell_count().get() == 0 => self.toast(&words.no_cells()),
            Command::ReadCells => {
                self.toast(&read(&mut position.cell_count().cells().map(Slot::Cell)))
            }
            Command::ReadFoundations => {
                self.toast(&read(&mut Suit::ALL.into_iter().map(Slot::Foundation)))
            }
            Command::ReadLimits => self.toast(&words.limits(position.limits())),
        }
    }

    fn move_cursor(&self, direction: Direction, position: &Position) {
        let from = self.cursor.get();
        // The first arrow only brings the focus to the table.
        let on_table = dom::find::<web_sys::Element>(".slot:focus").is_some();
        let to = if on_table {
            from.moved(direction, position, self.selection.get().is_some())
        } else {
            from
        };
        self.place_cursor(to);
        if let Some(selection) = to
            .selection(position)
            .filter(|_| on_table && to.slot == from.slot)
        {
            self.announce(&self.words().hand(selection.cards(position)));
        }
    }

    fn place_cursor(&self, cursor: Cursor) {
        dom::focus(&format!("[data-slot='{}']", cursor.slot));
        self.cursor.set(cursor);
    }

    /// Enter or Space on a slot: picks up the cards under the cursor, or puts those in hand down.
    pub(crate) fn activate(&'static self, slot: Slot) {
        let Some(position) = self.playable() else {
            return;
        };
        let cursor = Some(self.cursor.get())
            .filter(|cursor| cursor.slot == slot)
            .unwrap_or(Cursor::at(slot));
        match (self.selection.get(), cursor.selection(&position)) {
            (Some(held), _) if held.pile == slot.pile() => self.put_back(),
            (Some(held), _) => self.put_down(held, slot.pile(), false),
            (None, Some(selection)) => self.pick_up(&position, selection),
            (None, None) if slot.pile() == Pile::Home => self.refuse(Refusal::FromHome),
            (None, None) => self.refuse(Refusal::EmptySource),
        }
    }

    /// Half of a move in notation, which means the same as Enter on that pile.
    fn type_pile(&'static self, pile: Pile) {
        let Some(position) = self.playable() else {
            return;
        };
        let held = self.selection.get();
        let top = held.and_then(|held| held.cards(&position).last().copied());
        let slot = match pile {
            Pile::Cell(cell) if cell.index() >= position.cell_count().get() => {
                return self.refuse(Refusal::NoSuchCell);
            }
            Pile::Cell(cell) => Slot::Cell(cell),
            Pile::Column(column) => Slot::Column(column),
            Pile::Home => Slot::Foundation(top.map_or(Suit::Clubs, Card::suit)),
        };
        let before = self.with_game(Clone::clone);
        self.place_cursor(Cursor::at(slot));
        self.activate(slot);
        let before = before.filter(|before| self.with_game(|game| game != before) == Some(true));
        self.memory().typed = held.map(|held| Move::new(held.pile, pile)).zip(before);
    }

    /// `37` has already moved one card when `v3` asks for three, so that move is taken back.
    fn type_length(&'static self, length: u8) {
        let Some((typed, before)) = self
            .memory()
            .typed
            .take()
            .filter(|_| self.playable().is_some())
        else {
            return;
        };
        self.restore(&before);
        self.put_down(
            Selection {
                pile: typed.from(),
                count: length.max(1).into(),
            },
            typed.to(),
            false,
        );
    }
}
