//! The cards as they are drawn, with the marks of the player's hand.

use freecell_game::Slot;
use freecell_rules::{Card, Pile};

use super::{Table, press::Press};
use crate::{
    modes::ActiveMode,
    scene::{Board, CardScene, Mark},
    services::Services,
};

impl Table {
    /// The cards and their places, once there is a game and the table has a size.
    pub(crate) fn board<'a>(
        &'a self,
        mode: &'a ActiveMode,
        services: &'a Services,
    ) -> Option<Board<'a>> {
        let (position, geometry) = (
            self.shown(mode, services)?.position(),
            self.motion.geometry()?,
        );
        let card = |card: Card| {
            let ((pile, index), drawn) = (position.locate(card), self.motion.card(card));
            let length = position.cards(pile).len();
            let is_covered = pile != Pile::Home && index + 1 < length;
            CardScene {
                card,
                pile,
                index,
                at: drawn.at,
                layer: drawn.layer,
                visible: match is_covered {
                    true => geometry.strip(length),
                    false => geometry.card_height,
                },
                marks: Vec::from_iter(drawn.has_jumped.then_some(Mark::Moved)),
            }
        };
        let mut board = Board {
            geometry,
            position,
            cards: Card::all().map(card).collect(),
            slots: Vec::new(),
            tab_stop: self.hand.cursor(position).slot,
            arrows: Vec::new(),
            moves_in_hand: Vec::new(),
            costs: Vec::new(),
        };
        self.mark_hand(&mut board);
        board.mark(&self.found, Mark::Lit);
        Some(board)
    }

    fn mark_hand(&self, board: &mut Board<'_>) {
        let (position, press) = (board.position, self.press.as_ref());
        if let Some(held) = self.held() {
            let cards = held.cards(position);
            board.mark(cards, Mark::Selected);
            let mut targets = held.targets(position);
            if press.and_then(Press::dragged).is_some() {
                board.mark(cards, Mark::Dragged);
                targets.retain(|&to| held.drag_to(position, to).is_ok());
            }
            if let Some(&card) = cards.last() {
                for pile in targets {
                    board.mark_place(Slot::of(pile, card), Mark::Target);
                    board.moves_in_hand.extend(held.move_to(position, pile));
                }
            }
        }
        if let Some(card) = press
            .and_then(Press::shown_card)
            .or(self.looked_at.map(|(card, _)| card))
        {
            board.show_whole(card);
        }
        let under_cursor = self.hand.cursor(position).selection(position);
        if let Some(cards) = under_cursor.filter(|_| self.hand.is_cursor_shown()) {
            board.mark(cards.cards(position), Mark::Cursor);
        }
    }
}
