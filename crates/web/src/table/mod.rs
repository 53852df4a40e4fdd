//! The table: its slots, its 52 cards, and the marks on them.

mod cards;
mod face;
mod marks;
mod motion;
mod pointer;

use std::cell::{Cell, RefCell};

use freecell_game::{Cursor, Geometry, Mobility, Slot};
use freecell_rules::{CellCount, Position};
use leptos::{html::Div, prelude::*};
use web_sys::HtmlElement;

use self::{cards::Cards, marks::Marks, pointer::Press};
pub(crate) use self::{
    face::{chip, suit},
    motion::Motion,
};
use crate::{app::App, browser::dom};

/// What the table's parts share.
pub(crate) struct Table {
    app: &'static App,
    /// The width and height, and whether the stylesheet has turned the page sideways.
    size: RwSignal<Option<(i32, i32, bool)>>,
    /// The height that notices take from the bottom.
    pub(crate) covered: RwSignal<i32>,
    pub(crate) geometry: Memo<Option<Geometry>>,
    cell_count: Memo<CellCount>,
    /// Whether cards are being dragged, during which nothing else may cause a layout.
    pub(crate) dragging: RwSignal<bool>,
    /// How long the last move's motion takes, in milliseconds.
    pub(crate) motion_time: RwSignal<i32>,
    /// Notified to send cards back to their places.
    settle: Trigger,
    parts: StoredValue<&'static Parts, LocalStorage>,
}

/// The parts that hold browser objects.
struct Parts {
    cards: RefCell<Cards>,
    press: RefCell<Option<Press>>,
    /// Whether the next `click` event only echoes a press that has been dealt with.
    click_is_echo: Cell<bool>,
}

impl Table {
    pub(crate) fn new(app: &'static App) -> &'static Table {
        let (size, covered) = (RwSignal::new(None), RwSignal::new(0));
        let cell_count = Memo::new(move |_| {
            app.position
                .read()
                .as_ref()
                .map(Position::cell_count)
                .unwrap_or_default()
        });
        let geometry = Memo::new(move |_| {
            let (width, height, sideways) = size.get()?;
            let lay_out = if sideways {
                Geometry::sideways
            } else {
                Geometry::upright
            };
            Some(lay_out(width, height, cell_count.get()))
        });
        let parts = Parts {
            cards: RefCell::new(Cards::new()),
            press: RefCell::default(),
            click_is_echo: Cell::new(false),
        };
        Box::leak(Box::new(Table {
            app,
            size,
            covered,
            geometry,
            cell_count,
            dragging: RwSignal::new(false),
            motion_time: RwSignal::new(0),
            settle: Trigger::new(),
            parts: StoredValue::new_local(Box::leak(Box::new(parts))),
        }))
    }

    pub(crate) fn view(&'static self) -> AnyView {
        let app = self.app;
        let element = NodeRef::<Div>::new();
        element.on_load(move |element| self.bring_to_life(element.into()));
        let marks = Memo::new(move |_| Marks::of(app));
        dom::effect(move || self.draw());
        dom::effect(move || self.parts().cards.borrow().mark(&marks.read()));

        let state = move || {
            app.mobility.get().map(|mobility| match mobility {
                Mobility::Won => "won",
                Mobility::Stuck => "stuck",
                Mobility::Circling | Mobility::Open => "playing",
            })
        };
        let slots = move || {
            Slot::all(self.cell_count.get())
                .map(|slot| self.slot(slot, marks))
                .collect::<Vec<_>>()
        };
        view! {
            <div
                class="table"
                node_ref=element
                role="application"
                tabindex="-1"
                aria-label=move || app.words().table()
                aria-description=move || app.words().table_usage()
                data-deal=move || app.with_record(|record| record.game.number()).flatten().map(|n| n.to_string())
                data-state=state
                data-moves=move || app.with_shown(|game| game.played().len().to_string())
                data-hint=move || app.hint.get().map(|mv| mv.to_string())
            >
                {slots}
                <div class="arrow" aria-hidden="true" inner_html=move || self.hint_arrow()></div>
            </div>
        }
        .into_any()
    }

    fn slot(&'static self, slot: Slot, marks: Memo<Marks>) -> AnyView {
        let app = self.app;
        let geometry = move || self.geometry.get();
        let label = move || {
            app.position
                .read()
                .as_ref()
                .map(|position| app.words().slot_summary(position, slot))
        };
        let is_empty = move || {
            app.position
                .read()
                .as_ref()
                .is_none_or(|position| slot.top(position).is_none())
        };
        let class = move || {
            let kind = if is_empty() { "slot empty" } else { "slot" };
            format!("{kind}{}", marks.read().of_slot(slot))
        };
        // A column's slot is as tall as its cards, so that the focus ring goes round them all.
        let height = move || {
            let length = app
                .position
                .read()
                .as_ref()
                .map_or(0, |position| position.cards(slot.pile()).len());
            geometry().map(|geometry| {
                format!(
                    "{}px",
                    geometry.card_height + geometry.strip(length) * (length as i32 - 1).max(0)
                )
            })
        };
        let content = move || match slot {
            Slot::Foundation(suit) => face::suit(suit),
            Slot::Column(_) if is_empty() => {
                let limit = app
                    .position
                    .read()
                    .as_ref()
                    .and_then(|position| position.limits().to_empty);
                // From thirteen on, any run fits and the number would be noise.
                limit
                    .filter(|&limit| limit < 13)
                    .map(|limit| format!("<b>{limit}</b>max"))
                    .unwrap_or_default()
            }
            _ => String::new(),
        };
        let focused = move |_| {
            if app.cursor.get_untracked().slot != slot {
                app.cursor.set(Cursor::at(slot));
            }
        };
        // The first column stands in for a cursor left on a cell that this game does not have.
        let is_tab_stop = move || {
            let cursor = app.cursor.get().slot;
            let exists = Slot::all(self.cell_count.get()).any(|slot| slot == cursor);
            slot == if exists {
                cursor
            } else {
                Cursor::default().slot
            }
        };
        let name = slot.to_string();
        view! {
            <button
                class=class
                data-slot=name
                aria-label=label
                tabindex=move || if is_tab_stop() { "0" } else { "-1" }
                style:transform=move || geometry().map(|geometry| motion::translation(geometry.slot(slot)))
                style:height=height
                on:focus=focused
            >
                <span aria-hidden="true" inner_html=content></span>
            </button>
        }
        .into_any()
    }

    fn bring_to_life(&'static self, element: HtmlElement) {
        self.parts().cards.borrow().append_to(&element);
        self.listen_to_pointer(&element);
        let measured = element.clone();
        let measure = move || {
            let sideways = dom::computed(&measured, "--sideways").trim() == "1";
            self.size.set(Some((
                measured.client_width(),
                measured.client_height(),
                sideways,
            )));
        };
        measure();
        dom::on_resize(&element, measure);
    }

    /// Puts every card where the position says, moving it there as the last action asked.
    fn draw(&'static self) {
        self.settle.track();
        let (Some(position), Some(geometry)) = (self.app.position.get(), self.geometry.get())
        else {
            return;
        };
        let words = self.app.words();
        untrack(|| {
            let disturbed = self
                .parts()
                .cards
                .borrow()
                .would_disturb(&position, &geometry);
            if disturbed {
                self.drop_press();
            }
            let held = self.held_cards();
            let motion = std::mem::take(&mut *self.app.motion.write_value());
            let mut cards = self.parts().cards.borrow_mut();
            cards.dress(&geometry, words);
            let time = cards.draw(&position, &geometry, &motion, self.app.speed(), &held);
            if disturbed {
                self.motion_time.set(time);
            }
        });
    }

    fn hint_arrow(&self) -> String {
        let arrow = || {
            let (mv, geometry) = (self.app.suggested_move()?, self.geometry.get()?);
            marks::arrow(self.app.position.read().as_ref()?, &geometry, mv)
        };
        arrow().unwrap_or_default()
    }

    fn parts(&self) -> &'static Parts {
        self.parts.get_value()
    }
}
