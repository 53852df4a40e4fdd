//! From pointer events to clicks, holds and drags.

use freecell_game::{Geometry, Hit, Point, Selection, Slot};
use freecell_rules::{Card, Pile, Position, Refusal};
use leptos::prelude::*;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::Table;
use crate::browser::{dom, time};

/// How far a mouse, and a finger, may slip during a click.
const MOUSE_SLIP: i32 = 5;
const FINGER_SLIP: i32 = 9;
/// A press that lasts this long without moving is a hold.
const HOLD_MS: i32 = 400;

/// The one pointer being followed.
#[derive(Clone)]
pub(super) struct Press {
    pointer: i32,
    began: u64,
    is_right_click: bool,
    /// The table's corner in the window, read once so that dragging causes no layout.
    corner: Point,
    start: Point,
    hit: Option<Hit>,
    phase: Phase,
}

#[derive(Clone, PartialEq)]
enum Phase {
    Pressed,
    /// Held still, showing this card whole.
    Showing(Card),
    Dragging(Selection, Vec<Card>),
    /// It can no longer become anything.
    Spent,
}

impl Press {
    fn point(&self, event: &MouseEvent) -> Point {
        Point {
            x: event.client_x() - self.corner.x,
            y: event.client_y() - self.corner.y,
        }
    }

    fn has_slipped(&self, event: &PointerEvent) -> bool {
        let slip = if event.pointer_type() == "mouse" {
            MOUSE_SLIP
        } else {
            FINGER_SLIP
        };
        let point = self.point(event);
        (point.x - self.start.x)
            .abs()
            .max((point.y - self.start.y).abs())
            > slip
    }
}

impl Table {
    pub(super) fn listen_to_pointer(&'static self, table: &HtmlElement) {
        let element = table.clone();
        dom::listen(table, "pointerdown", move |event| {
            self.pointer_down(&element, &event)
        });
        dom::listen(table, "pointermove", |event| self.pointer_moved(&event));
        dom::listen(table, "pointerup", |event| self.pointer_up(&event));
        dom::listen(table, "pointercancel", |_: Event| self.cancel_press());
        dom::listen(table, "contextmenu", |event: Event| event.prevent_default());
        dom::listen(table, "click", |event| self.clicked_without_pointer(&event));
        dom::listen(&window(), "blur", |_: Event| self.cancel_press());
        // Escape, a refusal or a hint ends a drag by clearing its selection.
        dom::effect(move || {
            if self.app.selection.read().is_none() && self.dragging.get_untracked() {
                self.cancel_press();
            }
        });
    }

    fn pointer_down(&'static self, table: &HtmlElement, event: &PointerEvent) {
        // Assistive tools imitate a press, but only the click that follows names their target.
        if event.pointer_id() < 0 && event.pointer_type() != "touch" {
            return;
        }
        self.parts().click_is_echo.set(true);
        // A second finger puts the cards back, and does nothing else.
        let earlier = self
            .parts()
            .press
            .borrow()
            .as_ref()
            .map(|press| press.pointer);
        self.cancel_press();
        if self.app.is_viewing() {
            self.app.toast(&self.app.words().only_watching());
        }
        let Some((position, geometry)) = self.scene() else {
            return;
        };
        if !event.is_primary() && earlier.is_some() || !matches!(event.button(), 0 | 2) {
            return;
        }
        let _ = table.set_pointer_capture(event.pointer_id());
        let bounds = table.get_bounding_client_rect();
        let corner = Point {
            x: bounds.left() as i32,
            y: bounds.top() as i32,
        };
        let start = Point {
            x: event.client_x() - corner.x,
            y: event.client_y() - corner.y,
        };
        let began = time::now();
        *self.parts().press.borrow_mut() = Some(Press {
            pointer: event.pointer_id(),
            began,
            is_right_click: event.button() == 2,
            corner,
            start,
            hit: geometry.hit(&position, start),
            phase: Phase::Pressed,
        });
        time::after(HOLD_MS, move || self.held_still(began));
    }

    /// Shows a covered card whole, or the card that a foundation needs next.
    fn held_still(&self, began: u64) {
        let press = self.parts().press.borrow().clone();
        let press = press.filter(|press| {
            press.began == began && press.phase == Phase::Pressed && !press.is_right_click
        });
        let (Some(Hit { slot, card }), Some((position, _))) =
            (press.and_then(|press| press.hit), self.scene())
        else {
            return;
        };
        // With cards in hand, a slow click elsewhere is still a move.
        if self
            .app
            .selection
            .get()
            .is_some_and(|held| held.pile != slot.pile())
        {
            return;
        }
        let shown = match slot {
            Slot::Foundation(suit) => position.needed(suit),
            _ => card.filter(|&card| slot.top(&position) != Some(card)),
        };
        shown.inspect(|&card| self.set_phase(Phase::Showing(card)));
    }

    fn pointer_moved(&self, event: &PointerEvent) {
        let Some(press) = self.press_of(event) else {
            return;
        };
        let point = press.point(event);
        let offset = Point {
            x: point.x - press.start.x,
            y: point.y - press.start.y,
        };
        if matches!(press.phase, Phase::Pressed | Phase::Showing(_)) && press.has_slipped(event) {
            self.begin_drag(&press);
        }
        self.parts()
            .cards
            .borrow_mut()
            .drag(&self.held_cards(), offset);
    }

    fn begin_drag(&self, press: &Press) {
        let position = self.app.playable().filter(|_| !press.is_right_click);
        let card = press.hit.and_then(|hit| hit.card);
        let Some((position, selection)) =
            position.and_then(|position| Selection::of(&position, card?).map(|s| (position, s)))
        else {
            return;
        };
        if selection.is_run(&position) {
            self.set_phase(Phase::Dragging(
                selection,
                selection.cards(&position).to_vec(),
            ));
            self.app.selection.set(Some(selection));
        } else if press.phase == Phase::Pressed {
            self.set_phase(Phase::Spent);
            self.app.refuse(Refusal::NotARun);
        }
    }

    fn pointer_up(&'static self, event: &PointerEvent) {
        let (Some(press), Some((position, geometry))) = (self.press_of(event), self.scene()) else {
            return;
        };
        let point = press.point(event);
        let under_pointer = geometry.hit(&position, point).map(|hit| hit.slot);
        self.cancel_press();
        match press.phase {
            // Sliding off before letting go calls a click off.
            Phase::Pressed
                if under_pointer != press.hit.map(|hit| hit.slot) && press.has_slipped(event) => {}
            Phase::Pressed if press.is_right_click => {
                press
                    .hit
                    .and_then(|hit| hit.card)
                    .inspect(|&card| self.app.quick_move(card));
            }
            Phase::Pressed => self.app.click(press.hit),
            Phase::Dragging(selection, cards) => {
                let corner = geometry.card(&position, cards[0]);
                let middle = Point {
                    x: corner.x + point.x - press.start.x + geometry.card_width / 2,
                    y: corner.y + point.y - press.start.y + geometry.card_height / 2,
                };
                // Players aim with the pointer or with the card; either will do.
                let aims = [
                    under_pointer,
                    geometry.hit(&position, middle).map(|hit| hit.slot),
                ];
                let aims: Vec<Pile> = aims.into_iter().flatten().map(Slot::pile).collect();
                let legal = aims
                    .iter()
                    .find(|&&pile| selection.move_to(&position, pile).is_ok());
                if let Some(&pile) = legal
                    .or(aims.first())
                    .filter(|&&pile| pile != selection.pile)
                {
                    self.app.put_down(selection, pile, true);
                }
            }
            Phase::Showing(_) | Phase::Spent => {}
        }
    }

    /// Keyboards, screen readers and voice control click an element without any pointer.
    fn clicked_without_pointer(&'static self, event: &MouseEvent) {
        let is_echo = self.parts().click_is_echo.take() && event.detail() > 0;
        let Some((position, _)) = self.scene().filter(|_| !is_echo) else {
            return;
        };
        let named = |attribute: &str| {
            dom::closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)
        };
        if let Some(card) = named("data-card").and_then(|name| name.parse().ok()) {
            self.app.click(Some(Hit {
                slot: Slot::of(position.locate(card).0, card),
                card: Some(card),
            }));
        } else if let Some(name) = named("data-slot") {
            Slot::all(position.cell_count())
                .find(|slot| slot.to_string() == name)
                .inspect(|&slot| self.app.activate(slot));
        }
    }

    /// Ends any press without a move, and sends dragged cards back.
    fn cancel_press(&self) {
        if self.drop_press() {
            self.settle.notify();
        }
    }

    /// Forgets the press. Returns whether it was a drag.
    pub(super) fn drop_press(&self) -> bool {
        let was_dragging = self.dragging.get_untracked();
        self.set_phase(Phase::Spent);
        self.parts().press.take();
        if was_dragging {
            self.app.selection.set(None);
        }
        was_dragging
    }

    pub(super) fn held_cards(&self) -> Vec<Card> {
        match self
            .parts()
            .press
            .borrow()
            .as_ref()
            .map(|press| &press.phase)
        {
            Some(Phase::Dragging(_, cards)) => cards.clone(),
            _ => Vec::new(),
        }
    }

    fn set_phase(&self, phase: Phase) {
        let Some(press) = &mut *self.parts().press.borrow_mut() else {
            return;
        };
        let cards = self.parts().cards.borrow();
        for (phase, on) in [(&press.phase, false), (&phase, true)] {
            match phase {
                Phase::Showing(card) => cards.set_class(*card, "shown", on),
                Phase::Dragging(_, held) => {
                    held.iter()
                        .for_each(|&card| cards.set_class(card, "dragged", on));
                    self.dragging.set(on);
                }
                Phase::Pressed | Phase::Spent => {}
            }
        }
        press.phase = phase;
    }

    fn press_of(&self, event: &PointerEvent) -> Option<Press> {
        self.parts()
            .press
            .borrow()
            .clone()
            .filter(|press| press.pointer == event.pointer_id())
    }

    fn scene(&self) -> Option<(Position, Geometry)> {
        self.app
            .position
            .get_untracked()
            .zip(self.geometry.get_untracked())
    }
}
