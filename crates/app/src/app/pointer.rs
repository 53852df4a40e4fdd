//! Pointers and clicks, to the hand or to a control.

use freecell_game::{Hit, Point, Slot};
use freecell_rules::Position;

use super::App;
use crate::{
    alarm::Redraw,
    control::Control,
    dialog::Dialog,
    effect::Effect,
    event::{Phase, Pointer, Target},
    hand::{Intent, Press, Release},
    motion::Aim,
    notices::Notice,
};

/// The stored value that counts a touch player's first moves, during which one-tap moves are offered.
const ONE_TAP_TOLD: &str = "one-tap-told";
const ONE_TAP_TIP_MOVES: u32 = 5;
/// Assistive tools imitate a press under this id, but only the click that follows names their target.
const IMITATED_POINTER: i32 = -1;

impl App {
    #[inline(never)]
    pub(super) fn pointer(&mut self, pointer: Pointer) -> Redraw {
        match pointer.phase {
            _ if pointer.id == IMITATED_POINTER => return Redraw::Never,
            Phase::Down => {
                self.press(pointer);
                return Redraw::Now;
            }
            Phase::Up => self.echo.released(&pointer),
            Phase::Move | Phase::Cancel => {}
        }
        let press = self.hand.press.take_if(|press| press.is_of(&pointer));
        let (Some(mut press), Some(position)) = (press, self.playable()) else {
            return Redraw::Never;
        };
        match pointer.phase {
            Phase::Move => {
                let pull = press.move_to(pointer.at, &position);
                self.hand.press = Some(press);
                self.act(pull.err().map(Intent::Refuse));
            }
            Phase::Up => self.release(press, pointer, &position),
            Phase::Down | Phase::Cancel => {}
        }
        Redraw::Now
    }

    fn press(&mut self, pointer: Pointer) {
        self.finish_typed_move();
        self.echo.pressed(&pointer);
        self.hand.hide_cursor();
        // A second finger puts the cards back, and does nothing else.
        let is_second = self.hand.press.take().is_some() && !pointer.is_primary;
        if is_second || !pointer.on_table || !matches!(pointer.button, 0 | 2) {
            return;
        }
        let hit = match self.motion.aim(pointer.at, pointer.time) {
            Aim::Place(hit) => Some(hit),
            Aim::BareTable => None,
            Aim::Departing => return self.echo.acted(Target::Other),
        };
        if self.mode.playback().is_some() && hit.is_some_and(|hit| hit.card.is_some()) {
            self.tell(self.words().only_watching());
        } else if self.playable().is_some() {
            self.hand.press = Some(Press::new(pointer, hit, self.out.time()));
        }
    }

    /// The pointer has stayed still.
    pub(super) fn hold(&mut self) {
        let (position, in_hand) = (self.playable(), self.hand.held());
        match (position, &mut self.hand.press) {
            (Some(position), Some(press)) => press.hold(&position, in_hand),
            _ => self.hand.press = None,
        }
    }

    fn release(&mut self, press: Press, pointer: Pointer, position: &Position) {
        let at: Option<Point> = self.motion.contains(pointer.at).then_some(pointer.at);
        let geometry = self.motion.geometry();
        let Some(release) = geometry.and_then(|geometry| press.release(at, position, &geometry))
        else {
            return;
        };
        let had_cards = self.hand.held().is_some();
        let one_tap = self.library.settings().one_tap;
        let intent = match release {
            Release::Drop(held, pile) => {
                let intent = self.hand.drop_on(position, held, pile);
                return self.act(intent);
            }
            _ if self.echo.ignores(&Target::Other) => return,
            Release::Click(hit) => self.hand.click(position, hit, one_tap, pointer.time),
            Release::RightClick(card) => Some(self.hand.quick_move(position, card)),
        };
        match intent {
            Some(Intent::Play(_)) if one_tap && !had_cards => self.echo.tapped(),
            Some(Intent::Play(_) | Intent::Refuse(_)) => self.echo.acted(Target::Other),
            _ => {}
        }
        self.act(intent);
        if matches!(intent, Some(Intent::Play(_))) && !pointer.is_mouse && !one_tap {
            self.mention_one_tap();
        }
    }

    fn mention_one_tap(&mut self) {
        let is_in_play = self.mode.is_playing() && self.playable().is_some();
        let told = self.library.value(ONE_TAP_TOLD).unwrap_or("0");
        match told.parse::<u32>() {
            Ok(moves @ ..ONE_TAP_TIP_MOVES) if is_in_play => {
                (self.library).set_value(ONE_TAP_TOLD, &(moves + 1).to_string());
                if moves == 0 {
                    self.notices.show(Notice::OneTapTip);
                }
            }
            _ => self.notices.withdraw(|it| matches!(it, Notice::OneTapTip)),
        }
    }

    pub(super) fn mouse_down(&mut self, count: u32, target: &Target) -> Redraw {
        self.echo.counted(count);
        // A dialog that may hold typed text is not closed by a stray press.
        let guards_text =
            *target == Target::Backdrop && matches!(self.dialog, Some(Dialog::Choose(_)));
        // A list of choices opens on the press, and a field takes the focus.
        if self.echo.ignores(target) || guards_text {
            self.out.push(Effect::PreventDefault);
        } else if *target == Target::Backdrop {
            self.out.push(Effect::PreventDefault);
            self.use_control(Control::Close, "");
            self.echo.acted(Target::Backdrop);
            return Redraw::Now;
        }
        Redraw::Never
    }

    pub(super) fn click(&mut self, target: Target, by_pointer: bool) -> Redraw {
        let by_pointer = self.echo.clicked() && by_pointer;
        let is_echo = by_pointer && self.echo.ignores(&target);
        if is_echo || matches!(target, Target::Control(Control::Link, _)) {
            self.out.push(Effect::PreventDefault);
        }
        match &target {
            _ if is_echo => return Redraw::Never,
            Target::Control(control, value) => {
                self.use_control(*control, value);
                if by_pointer {
                    self.echo.acted(target);
                }
            }
            // The press that led to it has been dealt with.
            _ if by_pointer => return Redraw::Never,
            _ => self.click_without_pointer(&target),
        }
        Redraw::Now
    }

    /// Keyboards, screen readers and voice control click an element without pressing it.
    fn click_without_pointer(&mut self, target: &Target) {
        self.finish_typed_move();
        let Some(position) = self.playable() else {
            return;
        };
        let intent = match *target {
            Target::Card(card) => {
                let hit = Hit {
                    slot: Slot::of(position.locate(card).0, card),
                    card: Some(card),
                };
                let one_tap = self.library.settings().one_tap;
                (self.hand).click(&position, Some(hit), one_tap, self.out.time())
            }
            Target::Slot(slot) => {
                self.hand.show_cursor(slot);
                self.hand.activate(&position, slot)
            }
            Target::Control(..) | Target::Backdrop | Target::Other => None,
        };
        self.act(intent);
    }
}
