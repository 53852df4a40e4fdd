//! Pointers and clicks, to the hand or to a control.

use freecell_game::{Hit, Millis, Slot};
use freecell_rules::Position;

use super::{
    Table,
    hand::Intent,
    motion::Seen,
    press::{Press, Release},
};
use crate::{
    control::Control,
    effect::Effect,
    event::Target,
    input::{Phase, Pointer},
    modes::{ActiveMode, Role},
    navigation::Navigate,
    services::{Notice, Outbox, Redraw, Services},
};

/// The stored value that counts a touch player's first moves, during which one-tap moves are offered.
const ONE_TAP_TOLD: &str = "one-tap-told";
const ONE_TAP_TIP_MOVES: u32 = 5;
/// How long a brief right click, as a trackpad makes, shows a covered card.
const LOOK_MS: Millis = 1200;
/// Assistive tools imitate a press under this id, but only the click that follows names their target.
const IMITATED_POINTER: i32 = -1;

impl Table {
    pub(crate) fn pointer(
        &mut self,
        pointer: Pointer,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) -> Redraw {
        match pointer.phase {
            _ if pointer.id == IMITATED_POINTER => {
                self.second_click.imitated();
                return Redraw::Never;
            }
            Phase::Down => {
                self.begin_press(pointer, mode, services);
                return Redraw::Now;
            }
            Phase::Up => self.second_click.released(&pointer, services.out.time()),
            Phase::Move | Phase::Cancel => {}
        }
        let press = self.press.take_if(|press| press.is_of(&pointer));
        let (Some(mut press), Some(position), Some(geometry)) =
            (press, self.playable(mode, services), self.motion.geometry())
        else {
            return Redraw::Never;
        };
        match pointer.phase {
            Phase::Move => {
                let pull = press.move_to(pointer.at, &position, &geometry);
                self.press = Some(press);
                self.act(pull.err().map(Intent::Refuse), mode, services);
            }
            Phase::Up => {
                let is_inside = self.motion.contains(pointer.at);
                if let Some(release) = press.release(&pointer, is_inside, &position, &geometry) {
                    self.release(release, pointer, &position, mode, services);
                }
            }
            Phase::Down | Phase::Cancel => {}
        }
        Redraw::Now
    }

    fn begin_press(&mut self, pointer: Pointer, mode: &mut ActiveMode, services: &mut Services) {
        self.finish_typed_move(mode, services);
        self.typing.forget_keys();
        self.second_click.pressed(&pointer, services.out.time());
        self.looked_at = None;
        self.hand.hide_cursor();
        // A second finger puts the cards back, and does nothing else.
        let is_second = self.press.take().is_some() && !pointer.is_primary;
        if is_second || !pointer.on_table || !matches!(pointer.button, 0 | 2) {
            return;
        }
        // The rest of the move that won skips nothing, and the card that appears is not pressed.
        if !self.second_click.ignores(&Target::Other) && self.end_celebration() {
            return self.second_click.acted(Target::Other);
        }
        let hit = match self.motion.seen_at(pointer.at, pointer.time) {
            Seen::Place(hit) => Some(hit),
            Seen::BareTable => None,
            // Cards in hand are meant for the place, whatever has just left it.
            Seen::Departing(place) if self.held().is_some() => place,
            Seen::Departing(_) => return self.second_click.acted(Target::Other),
        };
        if let Some(position) = self.playable(mode, services) {
            self.press = Some(Press::new(pointer, hit, &position, services.out.time()));
        } else if mode.get().playback().is_some() && hit.is_some_and(|hit| hit.card.is_some()) {
            services.tell(services.words().only_watching());
        }
    }

    pub(super) fn hold_deadline(&self) -> Option<Millis> {
        self.press.as_ref().and_then(Press::deadline)
    }

    /// The pointer has stayed still.
    pub(super) fn hold(&mut self, mode: &ActiveMode, services: &Services) {
        let (position, in_hand) = (self.playable(mode, services), self.held());
        match (position, &mut self.press) {
            (Some(position), Some(press)) => press.hold(&position, in_hand),
            _ => self.end_press(),
        }
    }

    fn release(
        &mut self,
        release: Release,
        pointer: Pointer,
        position: &Position,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        let had_cards = self.held().is_some();
        let one_tap = services.saves.profile.settings().one_tap;
        let intent = match release {
            Release::Drop(held, pile) => {
                let intent = self.hand.drop_on(position, held, pile);
                return self.act(intent, mode, services);
            }
            _ if self.second_click.ignores(&Target::Other) => return,
            Release::Click(hit) => self.hand.click(position, hit, one_tap, pointer.time),
            Release::Look(card) => {
                return self.looked_at = Some((card, services.out.time() + LOOK_MS));
            }
            Release::RightClick(card) => Some(self.hand.quick_move(position, card)),
        };
        match intent {
            Some(Intent::Play(_)) if one_tap && !had_cards => self.second_click.tapped(),
            Some(Intent::Play(_) | Intent::Refuse(_)) => self.second_click.acted(Target::Other),
            _ => {}
        }
        self.act(intent, mode, services);
        if matches!(intent, Some(Intent::Play(_))) && !pointer.is_mouse && !one_tap {
            let is_in_play =
                mode.role() == Role::OwnGame && self.playable(mode, services).is_some();
            mention_one_tap(is_in_play, services);
        }
    }

    /// A `mousedown`, the `count`th in a row. Returns whether it is meant.
    pub(crate) fn mouse_down(&mut self, count: u32, target: &Target) -> bool {
        self.second_click.counted(count);
        !self.second_click.ignores(target)
    }

    /// The latest press has done something to `target`, and what is left of it does nothing.
    pub(crate) fn note_acted(&mut self, target: Target) {
        self.second_click.acted(target);
    }

    /// A `click`. Returns its target, unless it is not meant or its press has been dealt with.
    pub(crate) fn click(
        &mut self,
        target: Target,
        by_pointer: bool,
        out: &mut Outbox,
    ) -> Option<Target> {
        let by_pointer = by_pointer && self.second_click.awaits_click(out.time());
        let is_leftover = by_pointer && self.second_click.ignores(&target);
        if is_leftover
            || matches!(
                target,
                Target::Control(Control::Navigate(Navigate::Link(_)))
            )
        {
            out.push(Effect::PreventDefault);
        }
        match (by_pointer, &target) {
            (false, _) => {}
            (true, Target::Control(_)) if !is_leftover => self.note_acted(target.clone()),
            (true, _) => return None,
        }
        Some(target)
    }

    /// Keyboards, screen readers and voice control click an element without pressing it.
    pub(crate) fn activate(
        &mut self,
        target: &Target,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        self.finish_typed_move(mode, services);
        let Some(position) = self.playable(mode, services) else {
            return;
        };
        let intent = match *target {
            Target::Card(card) => {
                let hit = Hit {
                    slot: Slot::of(position.locate(card).0, card),
                    card: Some(card),
                };
                let one_tap = services.saves.profile.settings().one_tap;
                (self.hand).click(&position, Some(hit), one_tap, services.out.time())
            }
            Target::Slot(slot) => {
                self.hand.show_cursor(slot);
                self.hand.activate(&position, slot)
            }
            Target::Control(_) | Target::Backdrop | Target::Other => None,
        };
        self.act(intent, mode, services);
    }
}

fn mention_one_tap(is_in_play: bool, services: &mut Services) {
    let told = services.saves.profile.value(ONE_TAP_TOLD).unwrap_or("0");
    match told.parse::<u32>() {
        Ok(moves @ ..ONE_TAP_TIP_MOVES) if is_in_play => {
            (services.saves.profile).set_value(ONE_TAP_TOLD, &(moves + 1).to_string());
            if moves == 0 {
                services.notices.show(Notice::OneTapTip);
            }
        }
        _ => services
            .notices
            .withdraw(|it| matches!(it, Notice::OneTapTip)),
    }
}
