//! Where everything stands on a table of a given size, in whole CSS pixels.

use freecell_rules::{Card, Pile, Position, Rules};

use crate::Slot;

/// A card's height over its width, unless the table has height to spare.
const ASPECT: f32 = 1.4;
/// How tall small cards, and large ones, may then become.
const TALLEST_SMALL: f32 = 1.7;
const TALLEST_LARGE: f32 = 1.55;
/// The height of a card's picture, up from its foot, as a percentage of the card's width.
const SMALL_PICTURE: i32 = 74;
const LARGE_PICTURE: i32 = 104;
/// From this width, cards have room for pips and court figures.
const LARGE_CARD: i32 = 72;
/// Cards grow no wider, however large the window.
const WIDEST_CARD: f32 = 190.0;
/// The height of a table under its top rows, in card widths: enough to read 19 cards.
const COLUMN_ROOM: f32 = 5.0;
/// Large cards do with less, as long as each of 19 cards shows this many pixels.
const LEAST_COLUMN_ROOM: f32 = 4.2;
const READABLE_STRIP: f32 = 14.5;
/// A column tightens only once it is longer than this.
const ROOMY_LENGTH: i32 = 9;
/// The width on either side of the columns of a sideways table, in cards: enough for a message.
const SIDE: f32 = 2.75;

/// A point, from the table's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

/// A part of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its top left corner.
    pub corner: Point,
    /// Its width.
    pub width: i32,
    /// Its height.
    pub height: i32,
}

/// What lies under a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The place; a column reaches one card's height past its end.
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
    rules: Rules,
    width: i32,
    cells: Block,
    foundations: Block,
    columns: Block,
    /// No column goes below this line.
    floor: i32,
}

/// Slots of one kind, in rows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Block {
    corner: Point,
    across: i32,
    gap: i32,
}

impl Geometry {
    /// Cells and foundations above the columns.
    pub fn upright(width: i32, height: i32, rules: Rules) -> Geometry {
        let (cells, columns) = (rules.cell_count().get() as i32, rules.column_count() as i32);
        let gap_share = if width < 600 { 0.07 } else { 0.16 };
        let fit = |across: i32, rows: i32| {
            let slots = (across + 4).max(columns) as f32;
            let by_width = width as f32 / (slots + (slots + 1.0) * gap_share);
            let (height, top) = (height.max(0) as f32, rows as f32 * (ASPECT + gap_share));
            let readable = (height - 18.0 * READABLE_STRIP) / (top + ASPECT + 0.25);
            by_width.min(readable.clamp(
                height / (top + COLUMN_ROOM),
                height / (top + LEAST_COLUMN_ROOM),
            ))
        };
        // More than four cells take a second row where that leaves larger cards.
        let (across, rows) = if cells > 4 && fit(4, 2) > fit(cells, 1) {
            (4, 2)
        } else {
            (cells, 1)
        };
        let card_width = whole_width(fit(across, rows));
        let gap = (card_width as f32 * gap_share) as i32;

        // The height that even the longest column leaves unused, in card widths.
        let spare = height as f32 / card_width as f32 - rows as f32 * (ASPECT + 1.0) - COLUMN_ROOM;
        let tallest = if card_width >= LARGE_CARD {
            TALLEST_LARGE
        } else {
            TALLEST_SMALL
        };
        let aspect = (ASPECT + spare.max(0.0) / 18.0).min(tallest);
        let card_height = (card_width as f32 * aspect).round() as i32;

        // Cells and foundations each close ranks, which parts the two groups even on a phone.
        let top_gap = (gap + 1) / 3;
        let span = |slots: i32, gap: i32| slots * (card_width + gap) - gap;
        let top_span = span((across + 4).max(columns), gap);
        let left = (width - top_span) / 2;
        let top = tray_rim(card_width) + 1;
        let columns_top = top + rows * (card_height + top_gap) + gap + card_width / 6;
        Geometry {
            card_width,
            card_height,
            gap,
            rules,
            width,
            cells: Block::at(left, top, across, top_gap),
            foundations: Block::at(left + top_span - span(4, top_gap), top, 4, top_gap),
            columns: Block::at((width - span(columns, gap)) / 2, columns_top, columns, gap),
            floor: height - 4,
        }
    }

    /// Cells and foundations beside the columns, two rows high, for a phone held sideways.
    pub fn sideways(width: i32, height: i32, rules: Rules) -> Geometry {
        let columns = rules.column_count() as i32;
        let across = (rules.cell_count().get().div_ceil(2) as i32).max(2);
        let left_slots = SIDE.max(across as f32 + 0.4);
        let slots = left_slots + columns as f32 + SIDE;
        let card_width = whole_width((width as f32 / (slots * 1.07)).min(height as f32 / 6.2));
        let gap = card_width * 7 / 100;
        let span = |slots: i32| slots * (card_width + gap) - gap;

        let left = ((width - span(columns)) as f32 * left_slots / (left_slots + SIDE)) as i32;
        let right = left + span(columns);
        let top = tray_rim(card_width) + 3;
        Geometry {
            card_width,
            card_height: (card_width as f32 * ASPECT).round() as i32,
            gap,
            rules,
            width,
            cells: Block::at((left - span(across)) / 2, top, across, gap),
            foundations: Block::at((right + width - span(2)) / 2, top, 2, gap),
            columns: Block::at(left, 4, columns, gap),
            floor: height - 3,
        }
    }

    /// The same table for a left hand: the cells and the foundations change sides.
    pub fn mirrored(mut self) -> Geometry {
        let mirror = |block: Block| self.width - block.corner.x - self.span(block);
        let [cells, foundations, columns] =
            [self.cells, self.foundations, self.columns].map(mirror);
        self.cells.corner.x = cells;
        self.foundations.corner.x = foundations;
        self.columns.corner.x = columns;
        self
    }

    /// Whether cards have room for pips and court figures.
    pub fn has_large_cards(&self) -> bool {
        self.card_width >= LARGE_CARD
    }

    /// The left and right edges of the columns.
    pub fn columns_span(&self) -> (i32, i32) {
        let left = self.columns.corner.x;
        (left, left + self.span(self.columns))
    }

    /// The top edge of the columns.
    pub fn columns_top(&self) -> i32 {
        self.columns.corner.y
    }

    /// The tray under the cells, unless there are none, and the tray under the foundations.
    pub fn trays(&self) -> (Option<Area>, Area) {
        let rim = tray_rim(self.card_width);
        let tray = |Block {
                        corner,
                        across,
                        gap,
                    }: Block,
                    slots: i32| Area {
            corner: Point {
                x: corner.x - rim,
                y: corner.y - rim,
            },
            width: across.min(slots) * (self.card_width + gap) - gap + 2 * rim,
            height: (slots + across - 1) / across * (self.card_height + gap) - gap + 2 * rim,
        };
        let cells = self.rules.cell_count().get() as i32;
        (
            (cells > 0).then(|| tray(self.cells, cells)),
            tray(self.foundations, 4),
        )
    }

    /// A slot's top left corner.
    pub fn slot(&self, slot: Slot) -> Point {
        let (block, index) = self.block(slot);
        let (index, across) = (index as i32, block.across.max(1));
        Point {
            x: block.corner.x + index % across * (self.card_width + block.gap),
            y: block.corner.y + index / across * (self.card_height + block.gap),
        }
    }

    /// How much of each covered card shows in a column of this length: never its picture.
    pub fn strip(&self, length: usize) -> i32 {
        let picture = if self.has_large_cards() {
            LARGE_PICTURE
        } else {
            SMALL_PICTURE
        };
        let above_picture = self.card_height - self.card_width * picture / 100;
        let room = self.floor - self.columns.corner.y - self.card_height;
        let covered = (length as i32).max(ROOMY_LENGTH) - 1;
        (room / covered).min(above_picture).max(0)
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
        Slot::all(self.rules).find_map(|slot| {
            let slack = (self.block(slot).0.gap + 1) / 2;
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
            let end = last as i32 * strip + self.card_height;
            let index = ((down.max(0) / strip) as usize).min(last);
            (down < end + self.card_height).then(|| Hit {
                slot,
                card: cards.get(index).copied().filter(|_| down < end),
            })
        })
    }

    /// A block's width.
    fn span(&self, block: Block) -> i32 {
        block.across * (self.card_width + block.gap) - block.gap
    }

    /// A slot's block, and its index there.
    fn block(&self, slot: Slot) -> (Block, usize) {
        match slot {
            Slot::Cell(cell) => (self.cells, cell.index()),
            Slot::Foundation(suit) => (self.foundations, suit.index()),
            Slot::Column(column) => (self.columns, column.index()),
        }
    }
}

impl Block {
    fn at(x: i32, y: i32, across: i32, gap: i32) -> Block {
        Block {
            corner: Point { x, y },
            across,
            gap,
        }
    }
}

/// The width of cards that have this much room.
fn whole_width(room: f32) -> i32 {
    (room.min(WIDEST_CARD) as i32).max(1)
}

/// How far a tray reaches beyond its cards.
fn tray_rim(card_width: i32) -> i32 {
    (card_width / 16).max(3)
}
