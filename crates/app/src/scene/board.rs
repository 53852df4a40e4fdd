//! The cards and their places, with the marks on them.

use freecell_game::{Geometry, Point, Slot};
use freecell_protocol::Solution;
use freecell_rules::{Card, Move, Pile, Position};

use super::findings::Cost;

/// The z-index of a card that is shown whole.
const SHOWN_LAYER: i32 = 900;

/// The cards and their places. It exists once there is a game and the table has a size.
pub struct Board<'a> {
    /// The table's measurements.
    pub geometry: Geometry,
    /// The position shown.
    pub position: &'a Position,
    /// Each card, in deck order.
    pub cards: Vec<CardScene>,
    /// The marks on empty slots.
    pub slots: Vec<(Slot, Mark)>,
    /// The one slot that Tab stops at.
    pub tab_stop: Slot,
    /// The moves to draw as arrows: [`Mark::Hinted`] in gold, [`Mark::Mistake`] in red.
    pub arrows: Vec<(Move, Mark)>,
    /// Every legal move of the cards in hand.
    pub moves_in_hand: Vec<Move>,
    /// The places that take them, with what each would cost if that is known.
    pub costs: Vec<(Slot, Option<Cost>)>,
}

/// One card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardScene {
    /// Which it is.
    pub card: Card,
    /// Its pile.
    pub pile: Pile,
    /// Its place in that pile, 0 for the most buried.
    pub index: usize,
    /// Its top left corner once at rest, or under the pointer.
    pub at: Point,
    /// Its z-index there.
    pub layer: i32,
    /// How much of it shows from the top, in pixels.
    pub visible: i32,
    /// How it is marked.
    pub marks: Vec<Mark>,
}

/// A mark on a card or an empty slot. Its name is the class that draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    /// In the player's hand.
    Selected,
    /// A legal place for the cards in hand.
    Target,
    /// The cards of the move that the coach suggests.
    Hinted,
    /// Where they would go.
    HintTarget,
    /// The cards of a move that was a mistake.
    Mistake,
    /// Pointed at by the coach or by a search.
    Lit,
    /// Under the keyboard's cursor.
    Cursor,
    /// Being dragged.
    Dragged,
    /// Shown whole while it is held.
    Shown,
    /// Just moved, with motion off.
    Moved,
}

impl Board<'_> {
    pub(crate) fn mark(&mut self, cards: &[Card], mark: Mark) {
        for scene in self.cards.iter_mut().filter(|it| cards.contains(&it.card)) {
            scene.marks.push(mark);
        }
    }

    /// Brings a card in front of all that are at rest.
    pub(crate) fn show_whole(&mut self, card: Card) {
        for scene in self.cards.iter_mut().filter(|it| it.card == card) {
            (scene.layer, scene.visible) = (SHOWN_LAYER, self.geometry.card_height);
            scene.marks.push(Mark::Shown);
        }
    }

    /// Marks a destination: its top card, or its slot when it is empty.
    pub(crate) fn mark_place(&mut self, slot: Slot, mark: Mark) {
        match slot.top(self.position) {
            Some(card) => self.mark(&[card], mark),
            None => self.slots.push((slot, mark)),
        }
    }

    /// Marks a move that was played in red, and the first move of a better win in gold.
    pub(crate) fn mark_mistake(&mut self, played: Option<Move>, better: &Solution) {
        if let Some(mv) = played {
            self.mark_move(mv, Mark::Mistake);
        }
        if let Some(&mv) = better.moves.first() {
            self.mark_move(mv, Mark::Hinted);
        }
    }

    /// Marks the cards of a legal move and gives it an arrow; a hinted one has its target marked.
    pub(crate) fn mark_move(&mut self, mv: Move, mark: Mark) {
        if let Ok(cards @ [first, ..]) = self.position.check(mv) {
            self.mark(cards, mark);
            if mark == Mark::Hinted {
                self.mark_place(Slot::of(mv.to(), *first), Mark::HintTarget);
            }
            self.arrows.push((mv, mark));
        }
    }
}
