//! What is lit on the table: the selection and its legal places, the hint, the cursor.

use std::fmt::Write;

use freecell_game::{Geometry, Point, Slot};
use freecell_rules::{Card, Move, Position};
use leptos::prelude::*;

use crate::app::App;

/// Every class that marks a card.
pub(super) const CLASSES: [&str; 6] = [
    "selected",
    "target",
    "hinted",
    "hint-target",
    "lit",
    "cursor",
];

/// The classes that cards and empty slots carry just now.
#[derive(Default, PartialEq)]
pub(super) struct Marks {
    cards: Vec<(Card, &'static str)>,
    slots: Vec<(Slot, &'static str)>,
}

impl Marks {
    pub(super) fn of(app: &App) -> Marks {
        let mut marks = Marks::default();
        let Some(position) = &*app.position.read() else {
            return marks;
        };
        if let Some(selection) = app.selection.get() {
            let cards = selection.cards(position);
            marks.add(cards, "selected");
            for pile in selection.targets(position) {
                cards
                    .last()
                    .inspect(|&&card| marks.add_place(position, Slot::of(pile, card), "target"));
            }
        }
        if let Some((mv, Ok(cards))) = app.suggested_move().map(|mv| (mv, position.check(mv))) {
            marks.add(cards, "hinted");
            marks.add_place(position, Slot::of(mv.to(), cards[0]), "hint-target");
        }
        if let Some(selection) = app.cursor.get().selection(position) {
            marks.add(selection.cards(position), "cursor");
        }
        marks.add(&app.lit.read(), "lit");
        marks
    }

    pub(super) fn has(&self, card: Card, class: &'static str) -> bool {
        self.cards.contains(&(card, class))
    }

    /// A slot's classes, each after a space.
    pub(super) fn of_slot(&self, slot: Slot) -> String {
        self.slots
            .iter()
            .filter(|(marked, _)| *marked == slot)
            .flat_map(|(_, class)| [" ", class])
            .collect()
    }

    fn add(&mut self, cards: &[Card], class: &'static str) {
        self.cards.extend(cards.iter().map(|&card| (card, class)));
    }

    /// Marks a destination: its top card, or its slot when it is empty.
    fn add_place(&mut self, position: &Position, slot: Slot, class: &'static str) {
        match slot.top(position) {
            Some(card) => self.cards.push((card, class)),
            None => self.slots.push((slot, class)),
        }
    }
}

/// An arrow from the cards of a move to its destination, as SVG.
pub(super) fn arrow(position: &Position, geometry: &Geometry, mv: Move) -> Option<String> {
    let cards = position.check(mv).ok()?;
    let slot = Slot::of(mv.to(), cards[0]);
    let (width, height) = (geometry.card_width, geometry.card_height);
    // Low on the card, clear of its index and of the limit written in an empty column.
    let anchor = |corner: Point| Point {
        x: corner.x + width / 2,
        y: corner.y + height * 8 / 10,
    };
    let from = anchor(geometry.card(position, *cards.last()?));
    let to = anchor(
        slot.top(position)
            .map_or(geometry.slot(slot), |card| geometry.card(position, card)),
    );

    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let bow = if dx < 0 { -5 } else { 5 };
    let bend = Point {
        x: from.x + dx / 2 - dy / bow,
        y: from.y + dy / 2 + dx / bow,
    };
    // The two barbs lie back along the curve's last tangent.
    let (back_x, back_y) = (bend.x - to.x, bend.y - to.y);
    let length = (back_x * back_x + back_y * back_y).isqrt().max(1);
    let barb = width / 7 + 4;
    let mut path = format!(
        "M{} {}Q{} {} {} {}",
        from.x, from.y, bend.x, bend.y, to.x, to.y
    );
    for side in [-1, 1] {
        let x = (back_x * 3 + side * back_y * 2) * barb / (3 * length);
        let y = (back_y * 3 - side * back_x * 2) * barb / (3 * length);
        write!(path, "M{} {}l{x} {y}", to.x, to.y).ok()?;
    }
    Some(format!(
        r#"<svg><path d="{path}"/><path d="{path}"/></svg>"#
    ))
}
