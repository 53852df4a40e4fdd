//! Playing: from a gesture to a move, and moving through the history.

use freecell_game::{Game, Hit, Mobility, Selection};
use freecell_rules::{Card, Move, Pile, Position, Refusal};
use freecell_words::capital;
use leptos::prelude::*;

use super::{App, Notice};
use crate::{
    browser::{
        sound::{self, Sound},
        time,
        worker::Topic,
    },
    table::Motion,
};

/// The longest wait between the two clicks of a double click.
const DOUBLE_CLICK_MS: u64 = 450;
/// The same with one-tap moves, where a slower second tap is meant for the next card.
const DOUBLE_TAP_MS: u64 = 250;

impl App {
    /// The position, if the player may move in it.
    pub(crate) fn playable(&self) -> Option<Position> {
        self.position
            .get_untracked()
            .filter(|position| !position.is_won() && !self.is_viewing())
    }

    /// A click or a tap, on something or on the bare table.
    pub(crate) fn click(&'static self, hit: Option<Hit>) {
        let Some(position) = self.playable() else {
            return;
        };
        let first_click = self.memory().first_click.take();
        let Some(Hit { slot, card }) = hit else {
            return self.put_back();
        };
        let clicked = card.and_then(|card| Selection::of(&position, card));
        match (self.selection.get(), card) {
            (Some(held), _) if held.pile != slot.pile() => self.put_down(held, slot.pile(), false),
            (_, None) => self.put_back(),
            (None, Some(_)) if clicked.is_none() => self.refuse(Refusal::FromHome),
            (None, Some(card)) if self.settings.get().one_tap => self.tap(card, slot.pile()),
            (Some(held), Some(card)) if Some(held) == clicked => match first_click {
                Some((first, at)) if first == card && time::now() < at + DOUBLE_CLICK_MS => {
                    self.quick_move(card)
                }
                _ => self.put_back(),
            },
            (_, Some(card)) => {
                self.memory().first_click = Some((card, time::now()));
                clicked.inspect(|&selection| self.pick_up(&position, selection));
            }
        }
    }

    /// A one-tap move. A double click must not also play the card that its first half uncovers.
    fn tap(&'static self, card: Card, pile: Pile) {
        let now = time::now();
        let last = self.memory().last_tap.take();
        if last.is_none_or(|(from, at)| from != pile || now >= at + DOUBLE_TAP_MS) {
            self.quick_move(card);
            self.memory().last_tap = Some((pile, now));
        }
    }

    pub(super) fn pick_up(&self, position: &Position, selection: Selection) {
        let (words, cards) = (self.words(), selection.cards(position));
        let name = if selection.is_run(position) {
            words.hand(cards)
        } else {
            words.card_list(cards)
        };
        self.selection.set(Some(selection));
        self.announce(&words.selected(&name));
    }

    pub(crate) fn put_back(&self) {
        if self.selection.get_untracked().is_some() {
            self.selection.set(None);
            self.announce(&self.words().put_back());
        }
    }

    /// Moves cards to a pile, or says why not. Cards that were `dragged` there just land.
    pub(crate) fn put_down(&'static self, held: Selection, to: Pile, dragged: bool) {
        match self.playable().map(|position| held.move_to(&position, to)) {
            Some(Ok(mv)) => self.play(mv, dragged),
            Some(Err(refusal)) => self.refuse(refusal),
            None => {}
        }
    }

    /// Plays a card's most sensible move.
    pub(crate) fn quick_move(&'static self, card: Card) {
        let Some(position) = self.playable() else {
            return;
        };
        let mut quick_moves = std::mem::take(&mut self.memory().quick_moves);
        match quick_moves.choose(&position, card) {
            Ok(mv) => self.play(mv, false),
            Err(Some(refusal)) => self.refuse(refusal),
            Err(None) => self.object(&self.words().nowhere_to_go()),
        }
        self.memory().quick_moves = quick_moves;
    }

    pub(super) fn play(&'static self, mv: Move, dragged: bool) {
        let Some(before) = self.playable() else {
            return;
        };
        if let Err(refusal) = before.check(mv) {
            return self.refuse(refusal);
        }
        let autoplay = self.settings.get().autoplay;
        let mut turn = Vec::new();
        self.change_game(&mut |game| {
            let played = game.played().len();
            if game.play(mv, autoplay).is_ok() {
                turn = game.played()[played..].to_vec();
            }
        });
        self.describe_turn(&before, &turn);
        self.motion.set_value(Motion::Turn {
            before,
            moves: turn,
            dragged,
        });
    }

    pub(crate) fn refuse(&self, refusal: Refusal) {
        self.object(&self.words().refusal(refusal));
    }

    fn object(&self, reason: &str) {
        self.selection.set(None);
        self.toast(reason);
        self.sound(Sound::Refusal);
    }

    pub(crate) fn undo(&'static self) {
        self.travel(|place| place.saturating_sub(1), &self.words().undone());
    }

    pub(crate) fn redo(&'static self) {
        self.travel(|place| place + 1, &self.words().redone());
    }

    /// Goes back to the deal. The moves are kept for redo until another is played.
    pub(crate) fn restart(&'static self) {
        self.travel(|_| 0, &self.words().restarted());
    }

    /// Moves through the history of whichever game is on the table.
    fn travel(&'static self, target: fn(usize) -> usize, said: &str) {
        let Some((from, to)) =
            self.with_shown(|game| (game.place(), target(game.place()).min(game.turns())))
        else {
            return;
        };
        if self.is_viewing() {
            self.seek(to);
        } else if from != to {
            self.change_game(&mut |game| game.go_to(to));
            let limits = self
                .position
                .get()
                .map(|position| self.words().limits(position.limits()));
            self.announce(&format!("{said}. {}.", limits.unwrap_or_default()));
        }
    }

    /// Changes the player's game, saves it, and drops whatever was said of the old position.
    pub(super) fn change_game(&'static self, change: &mut dyn FnMut(&mut Game)) {
        if let Some(session) = &mut *self.session.write() {
            session.change(time::now(), change);
        }
        self.position_changed();
        self.save();
    }

    pub(super) fn position_changed(&'static self) {
        self.clear_table();
        self.withdraw(|notice| {
            matches!(
                notice,
                Notice::BadLink(_) | Notice::FutureDay | Notice::CoachFailed
            )
        });
        self.remark.set(match self.mobility.get_untracked() {
            Some(Mobility::Stuck) => Some(Notice::Stuck),
            Some(Mobility::Circling) => Some(Notice::Circling),
            Some(Mobility::Won) if self.with_game(Game::turns) == Some(0) => {
                Some(Notice::NothingToPlay)
            }
            _ => None,
        });
        self.update_verdict();
    }

    /// Takes every mark and message off the table.
    pub(super) fn clear_table(&self) {
        self.selection.set(None);
        self.hint.set(None);
        self.lit.set(Vec::new());
        self.remark.set(None);
        self.thinking.set(false);
        self.coach().cancel(Topic::Advice);
        self.drop_toast();
        let mut memory = self.memory();
        memory.quick_moves.forget();
        (memory.first_click, memory.typed) = (None, None);
    }

    /// Tells the ear what the eye sees: the move, its autoplay, and the new limits or the win.
    fn describe_turn(&self, before: &Position, turn: &[Move]) {
        let (words, Some(&mv), Ok(after)) = (self.words(), turn.first(), before.after(turn)) else {
            return;
        };
        let mut sentences = vec![capital(words.play(before, mv))];
        if after.is_won() {
            sentences.push(words.victory());
        } else {
            let carried = before.check(mv).unwrap_or_default();
            let is_home = |position: &Position, card| position.locate(card).0 == Pile::Home;
            let automatic: Vec<Card> = Card::all()
                .filter(|&card| is_home(&after, card) && !is_home(before, card))
                .filter(|card| mv.to() != Pile::Home || !carried.contains(card))
                .collect();
            sentences.extend(
                (!automatic.is_empty()).then(|| words.went_home(&words.card_list(&automatic))),
            );
            sentences
                .extend((after.limits() != before.limits()).then(|| words.limits(after.limits())));
        }
        self.announce(&sentences.join(". "));
        self.sound(match after.cards_left() {
            0 => Sound::Win,
            left if left < before.cards_left() => Sound::Home,
            _ => Sound::Place,
        });
    }

    fn sound(&self, sound: Sound) {
        if self.settings.get_untracked().sounds {
            sound::play(sound);
        }
    }

    /// Brings the clock up to date. It runs whenever the table is visible and playable.
    pub(super) fn wind_clock(&self) {
        let playable = !document().hidden() && self.sheet.get().is_none() && !self.is_viewing();
        if let Some(session) = &mut *self.session.write_untracked() {
            session.run_clock(time::now(), playable);
        }
    }
}
