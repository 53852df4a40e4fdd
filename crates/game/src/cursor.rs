//! The place that the arrow keys move about the table.

use freecell_rules::{Column, Position, Suit};

use crate::{Selection, Slot};

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the slot before, wrapping round.
    Left,
    /// To the slot after, wrapping round.
    Right,
    /// Up a run, then to the top row.
    Up,
    /// Down a run, or from the top row to the columns.
    Down,
}

/// A slot, and how many cards of its run the keyboard would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// The slot that has the focus.
    pub slot: Slot,
    depth: usize,
}

impl Cursor {
    /// On the uncovered card of a slot.
    pub fn at(slot: Slot) -> Cursor {
        Cursor { slot, depth: 1 }
    }

    /// The cards under the cursor, if they can be picked up.
    pub fn selection(self, position: &Position) -> Option<Selection> {
        let pile = self.slot.pile();
        let count = self.depth.min(position.run(pile).len());
        (count > 0).then_some(Selection { pile, count })
    }

    /// Where an arrow key leads. With cards `in_hand`, runs are not climbed.
    pub fn moved(self, direction: Direction, position: &Position, in_hand: bool) -> Cursor {
        let is_column = |slot: &Slot| matches!(slot, Slot::Column(_));
        let (columns, top): (Vec<Slot>, Vec<Slot>) =
            Slot::all(position.rules()).partition(is_column);
        let in_column = is_column(&self.slot);
        let (row, other) = if in_column {
            (&columns, &top)
        } else {
            (&top, &columns)
        };
        let index = row.iter().position(|&slot| slot == self.slot).unwrap_or(0);
        let run = if in_hand {
            0
        } else {
            position.run(self.slot.pile()).len()
        };
        let depth = self.depth.min(run);
        match (direction, in_column) {
            (Direction::Left, _) => Cursor::at(row[(index + row.len() - 1) % row.len()]),
            (Direction::Right, _) => Cursor::at(row[(index + 1) % row.len()]),
            (Direction::Up, true) if depth < run => Cursor {
                depth: depth + 1,
                ..self
            },
            (Direction::Down, true) => Cursor {
                depth: depth.saturating_sub(1).max(1),
                ..self
            },
            (Direction::Up, false) => self,
            _ => Cursor::at(other[index * other.len() / row.len()]),
        }
    }
}

impl Default for Cursor {
    fn default() -> Cursor {
        Cursor::at(Column::new(0).map_or(Slot::Foundation(Suit::Clubs), Slot::Column))
    }
}
