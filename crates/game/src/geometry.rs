//! Where everything stands on a table of a given size, in whole CSS pixels.

use std::fmt;

use freecell_rules::{Card, Cell, CellCount, Column, Pile, Position, Suit};

/// A card's height over its width.
const ASPECT: f32 = 1.4;
/// From this width, cards have room for pips and court figures.
const LARGE_CARD: i32 = 72;
/// Cards grow no wider, however large the window.
const WIDEST_CARD: f32 = 190.0;
/// The height of a table under its top rows, in card widths: enough to read 19 cards.
const COLUMN_ROOM: f32 = 5.0;

/// A place drawn on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A cell.
    Cell(Cell),
    /// A suit's foundation.
    Foundation(Suit),
    /// The head of a column.
    Column(Column),
}

impl Slot {
    /// The cells, the foundations, then the columns.
    pub fn all(cells: CellCount) -> impl Iterator<Item = Slot> + Clone {
        let foundations = Suit::ALL.into_iter().map(Slot::Foundation);
        cells
            .cells()
            .map(Slot::Cell)
            .chain(foundations)
            .chain(Column::all().map(Slot::Column))
    }

    /// The slot that `card` takes in `pile`.
    pub fn of(pile: Pile, card: Card) -> Slot {
        match pile {
            Pile::Column(column) => Slot::Column(column),
            Pile::Cell(cell) => Slot::Cell(cell),
            Pile::Home => Slot::Foundation(card.suit()),
        }
    }

    /// The pile that a move to this slot names.
    pub fn pile(self) -> Pile {
        match self {
            Slot::Column(column) => Pile::Column(column),
            Slot::Cell(cell) => Pile::Cell(cell),
            Slot::Foundation(_) => Pile::Home,
        }
    }

    /// The uncovered card of this slot.
    pub fn top(self, position: &Position) -> Option<Card> {
        match self {
            Slot::Foundation(suit) => position.foundation(suit).map(|rank| Card::new(rank, suit)),
            _ => position.cards(self.pile()).last().copied(),
        }
    }
}

impl fmt::Display for Slot {
    /// The slot's `data-slot` name.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Slot::Foundation(suit) => write!(f, "h{}", suit.letter()),
            _ => self.pile().fmt(f),
        }
    }
}

/// A point, from the table's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

/// What lies under a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The place; for a column, anywhere down its lane.
    pub slot: Slot,
    /// The card, if the point is on one.
    pub card: Option<Card>,
}

/// The measurements of a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    /// A card's width.
    pub card_width: i32,
    /// A card's height.
    pub card_height: i32,
    /// The space between neighbouring cards.
    pub gap: i32,
    cell_count: CellCount,
    cells: Block,
    foundations: Block,
    columns: Block,
    /// How much of a covered card shows where there is room, as a percentage of its width.
    roomy_strip: i32,
    /// No column goes below this line.
    floor: i32,
}

/// Slots of one kind, in rows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Block {
    corner: Point,
    across: i32,
}

impl Geometry {
    /// Cells and foundations above the columns.
    pub fn upright(width: i32, height: i32, cell_count: CellCount) -> Geometry {
        let cells = cell_count.get() as i32;
        let gap_share = if width < 600 { 0.07 } else { 0.16 };
        let fit = |across: i32, rows: i32| {
            let slots = (across + 4).max(8) as f32;
            let by_width = width as f32 / (slots + (slots + 1.0) * gap_share);
            by_width.min(height as f32 / (rows as f32 * (ASPECT + gap_share) + COLUMN_ROOM))
        };
        // More than four cells take a second row where that leaves larger cards.
        let (across, rows) = if cells > 4 && fit(4, 2) > fit(cells, 1) {
            (4, 2)
        } else {
            (cells, 1)
        };
        let (card_width, card_height, gap) = card_size(fit(across, rows), gap_share);
        let span = |slots: i32| slots * (card_width + gap) - gap;

        // Spare width goes to parting the cells from the foundations.
        let tight = span((across + 4).max(8));
        let top_span = (tight + card_width * 2 / 3).min(width - 2 * gap).max(tight);
        let left = (width - top_span) / 2;
        let top = gap / 2 + 2;
        let columns_top = top + rows * (card_height + gap) + card_width / 8;
        Geometry {
            card_width,
            card_height,
            gap,
            cell_count,
            cells: Block::at(left, top, across),
            foundations: Block::at(left + top_span - span(4), top, 4),
            columns: Block::at((width - span(8)) / 2, columns_top, 8),
            roomy_strip: if card_width >= LARGE_CARD { 35 } else { 66 },
            floor: height - 4,
        }
    }

    /// Cells and foundations beside the columns, two rows high, for a phone held sideways.
    pub fn sideways(width: i32, height: i32, cell_count: CellCount) -> Geometry {
        let across = (cell_count.get().div_ceil(2) as i32).max(2);
        let slots = (across + 10) as f32;
        let by_width = width as f32 / (slots * 1.07 + 0.5);
        let (card_width, card_height, gap) = card_size(by_width.min(height as f32 / 6.2), 0.07);
        let span = |slots: i32| slots * (card_width + gap) - gap;

        let edge = gap + 1;
        let foundations_left = width - edge - span(2);
        let columns_left = (edge + span(across) + foundations_left - span(8)) / 2;
        Geometry {
            card_width,
            card_height,
            gap,
            cell_count,
            cells: Block::at(edge, edge, across),
            foundations: Block::at(foundations_left, edge, 2),
            columns: Block::at(columns_left, edge, 8),
            roomy_strip: if card_width >= LARGE_CARD { 35 } else { 52 },
            floor: height - 3,
        }
    }

    /// The same table, with long columns tightened to leave this much room at the bottom.
    pub fn leaving(self, room: i32) -> Geometry {
        let highest = self.columns.corner.y + self.card_height * 5 / 2;
        Geometry {
            floor: (self.floor - room).max(highest.min(self.floor)),
            ..self
        }
    }

    /// Whether cards have room for pips and court figures.
    pub fn has_large_cards(&self) -> bool {
        self.card_width >= LARGE_CARD
    }

    /// The left and right edges of the eight columns.
    pub fn columns_span(&self) -> (i32, i32) {
        let left = self.columns.corner.x;
        (left, left + 8 * (self.card_width + self.gap) - self.gap)
    }

    /// The top edge of the columns.
    pub fn columns_top(&self) -> i32 {
        self.columns.corner.y
    }

    /// A slot's top left corner.
    pub fn slot(&self, slot: Slot) -> Point {
        let (block, index) = match slot {
            Slot::Cell(cell) => (self.cells, cell.index()),
            Slot::Foundation(suit) => (self.foundations, suit.index()),
            Slot::Column(column) => (self.columns, column.index()),
        };
        let (index, across) = (index as i32, block.across.max(1));
        Point {
            x: block.corner.x + index % across * (self.card_width + self.gap),
            y: block.corner.y + index / across * (self.card_height + self.gap),
        }
    }

    /// How much of each covered card shows in a column of this length.
    pub fn strip(&self, length: usize) -> i32 {
        let roomy = self.card_width * self.roomy_strip / 100;
        let room = self.floor - self.columns.corner.y - self.card_height;
        (room / (length as i32 - 1).max(1)).clamp(0, roomy.max(0))
    }

    /// A card's top left corner.
    pub fn card(&self, position: &Position, card: Card) -> Point {
        let (pile, index) = position.locate(card);
        let Point { x, y } = self.slot(Slot::of(pile, card));
        let strip = if pile == Pile::Home {
            0
        } else {
            self.strip(position.cards(pile).len())
        };
        Point {
            x,
            y: y + index as i32 * strip,
        }
    }

    /// What lies under a point. Gaps belong to the nearest slot.
    pub fn hit(&self, position: &Position, point: Point) -> Option<Hit> {
        let slack = (self.gap + 1) / 2;
        Slot::all(self.cell_count).find_map(|slot| {
            let corner = self.slot(slot);
            let (across, down) = (point.x - corner.x, point.y - corner.y);
            if across < -slack || across >= self.card_width + slack || down < -slack {
                return None;
            }
            let Slot::Column(_) = slot else {
                let card = slot.top(position);
                return (down < self.card_height + slack).then_some(Hit { slot, card });
            };
            let cards = position.cards(slot.pile());
            let strip = self.strip(cards.len()).max(1);
            let last = cards.len().saturating_sub(1);
            let on_a_card = down < last as i32 * strip + self.card_height;
            let index = ((down.max(0) / strip) as usize).min(last);
            Some(Hit {
                slot,
                card: cards.get(index).copied().filter(|_| on_a_card),
            })
        })
    }
}

impl Block {
    fn at(x: i32, y: i32, across: i32) -> Block {
        Block {
            corner: Point { x, y },
            across,
        }
    }
}

/// A card's width and height, and the gap, for cards of about this width.
fn card_size(width: f32, gap_share: f32) -> (i32, i32, i32) {
    let width = width.min(WIDEST_CARD).floor().max(1.0);
    (
        width as i32,
        (width * ASPECT).round() as i32,
        (width * gap_share) as i32,
    )
}
