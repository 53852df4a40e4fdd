//! The packed position that the searches play on.

use freecell_rules::{Card, Pile, Position};

use crate::{
    cards::{self, CELL, Cards, DECK, FLOOR, HOME, bit, children, each, parents},
    key::{self, Key},
};

/// The pile of all the cards in cells. Piles 0 to 7 are the columns.
pub const CELLS: u8 = 8;
/// The pile of all the cards that are home.
pub const FOUNDATIONS: u8 = 9;

/// A move of a card together with those that cover it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct Step {
    /// The highest card that moves.
    pub card: u8,
    /// What it comes to lie on: a card, [`FLOOR`], [`CELL`] or [`HOME`].
    pub onto: u8,
    /// The pile that it leaves.
    pub from: u8,
    /// The pile that it joins.
    pub to: u8,
}

impl Step {
    /// What it adds to the length of a win. Every win has the same moves home, so they are free.
    #[inline(always)]
    pub fn cost(self) -> u32 {
        u32::from(self.onto != HOME)
    }
}

/// A series of steps, each followed by its safe moves, which are not listed.
#[derive(Clone, Debug, Default)]
pub struct Line(pub Vec<Step>);

impl Line {
    /// The sum of [`Step::cost`]: the length of a win, less the cards that were left to go home.
    pub fn cost(&self) -> u32 {
        self.0.iter().map(|step| step.cost()).sum()
    }
}

/// What can be seen of a board without digging: all that its moves depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surface {
    /// The cards that end a column.
    pub tops: Cards,
    /// The cards in cells.
    pub cells: Cards,
    /// The cards of the runs that end the columns.
    pub runs: Cards,
    /// The cards, buried or not, that lie on one of their parents.
    pub stacked: Cards,
    /// The cards still in play.
    pub left: Cards,
    /// How many cells hold no card.
    pub free: u8,
    /// How many columns hold no card.
    pub empty: u8,
}

/// A position, laid out so that a move is a few masks and bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Its exact name.
    pub key: Key,
    /// Its exposed cards and its room.
    pub surface: Surface,
    /// The cards that go home as soon as they are exposed.
    safe: Cards,
    columns: [Cards; 8],
    /// The card that ends each column, or [`FLOOR`].
    tops: [u8; 8],
    /// What each card lies on.
    under: [u8; 56],
}

impl Board {
    /// Packs a position as it stands, safe cards included.
    pub fn new(position: &Position) -> Board {
        let mut board = Board {
            key: 0,
            surface: Surface::default(),
            safe: 0,
            columns: [0; 8],
            tops: [FLOOR; 8],
            under: [HOME; 56],
        };
        let surface = &mut board.surface;
        let pack = |card: &Card| card.index() as u8;
        for pile in position.sources() {
            let mut run = 0;
            for card in position.cards(pile).iter().map(pack) {
                surface.left |= bit(card);
                board.under[usize::from(card)] = if let Pile::Column(column) = pile {
                    let support = std::mem::replace(&mut board.tops[column.index()], card);
                    let stacked = parents(bit(card)) & bit(support) != 0;
                    board.columns[column.index()] |= bit(card);
                    surface.stacked |= only_if(stacked, bit(card));
                    run = only_if(stacked, run) | bit(card);
                    support
                } else {
                    surface.cells |= bit(card);
                    CELL
                };
            }
            surface.runs |= run;
        }
        surface.tops = board.tops.iter().fold(0, |tops, &top| tops | bit(top)) & DECK;
        surface.free = position.free_cells().count() as u8;
        surface.empty = position.empty_columns().count() as u8;
        board.safe = cards::safe(surface.left);
        board.key = (0..52).map(|card| key::term(card, board.under(card))).sum();
        board
    }

    /// Whether every card is home.
    #[inline(always)]
    pub fn is_won(&self) -> bool {
        self.surface.left == 0
    }

    /// What a card lies on.
    #[inline(always)]
    pub fn under(&self, card: u8) -> u8 {
        self.under[usize::from(card)]
    }

    /// The cards of a column; none for the other piles, in which no card covers another.
    #[inline(always)]
    pub fn column(&self, pile: u8) -> Cards {
        only_if(pile < CELLS, self.columns[usize::from(pile & 7)])
    }

    /// Calls `visit` with each card, what it lies on, and all the cards beneath it.
    #[inline(always)]
    pub fn for_each_card(&self, mut visit: impl FnMut(u8, u8, Cards)) {
        for (mut card, mut beneath) in self.tops.into_iter().zip(self.columns) {
            while card != FLOOR {
                beneath ^= bit(card);
                visit(card, self.under(card), beneath);
                card = self.under(card);
            }
        }
        for card in each(self.surface.cells | (DECK ^ self.surface.left)) {
            visit(card, self.under(card), 0);
        }
    }

    /// The cards that move when `card` leaves pile `from`.
    #[inline(always)]
    pub fn carried(&self, card: u8, from: u8) -> Cards {
        (self.column(from) & self.surface.runs & (bit(card) - 1)) | bit(card)
    }

    /// The pile of a card that is in play.
    #[inline(always)]
    fn pile_of(&self, card: u8) -> u8 {
        let mut piles = 1u32 << CELLS;
        for (pile, column) in self.columns.iter().enumerate() {
            piles |= u32::from(column & bit(card) != 0) << pile;
        }
        piles.trailing_zeros() as u8
    }

    /// The first column that ends with `top`, or [`CELLS`] if none does.
    #[inline(always)]
    fn column_ending(&self, top: u8) -> u8 {
        const ONES: u64 = u64::MAX / 255;
        let differences = u64::from_le_bytes(self.tops) ^ (ONES * u64::from(top));
        let zero_bytes = differences.wrapping_sub(ONES) & !differences & (ONES << 7);
        (zero_bytes.trailing_zeros() / 8) as u8
    }

    /// Lists the legal moves, less those that only reorder columns or cells.
    ///
    /// So one free cell and one empty column stand for all, no card goes from cell to cell, and no
    /// whole column goes to an empty one. Each move left out leads to a key that is listed anyway,
    /// or to this board's own.
    #[inline(always)]
    pub fn steps<'a>(&self, list: &'a mut Steps) -> &'a [Step] {
        let Surface {
            tops,
            cells,
            runs,
            left,
            free,
            empty,
            ..
        } = self.surface;
        let limit = u32::from(free + 1) << empty;
        let mut count = 0;
        // Writing always and counting only sometimes spares the processor a guess.
        let mut add = |legal: bool, card, onto, from, to| {
            list.0[count % list.0.len()] = Step {
                card,
                onto,
                from,
                to,
            };
            count += usize::from(legal);
        };

        for card in each((tops | cells) & cards::needed(left)) {
            add(true, card, HOME, self.column_ending(card), FOUNDATIONS);
        }
        for card in each((runs | cells) & children(tops)) {
            let from = self.pile_of(card);
            let fits = self.carried(card, from).count_ones() <= limit;
            for onto in each(parents(bit(card)) & tops) {
                add(fits, card, onto, from, self.column_ending(onto));
            }
        }
        if empty > 0 {
            let to = self.column_ending(FLOOR);
            for card in each(runs | cells) {
                let from = self.pile_of(card);
                let fits = self.carried(card, from).count_ones() <= limit / 2;
                add(fits & (self.under(card) != FLOOR), card, FLOOR, from, to);
            }
        }
        if free > 0 {
            for (from, card) in (0..).zip(self.tops) {
                add(card != FLOOR, card, CELL, from, CELLS);
            }
        }
        &list.0[..count]
    }

    /// The next card that goes home by itself.
    #[inline(always)]
    pub fn safe_step(&self) -> Option<Step> {
        let card = each((self.surface.tops | self.surface.cells) & self.safe).next()?;
        Some(Step {
            card,
            onto: HOME,
            from: self.column_ending(card),
            to: FOUNDATIONS,
        })
    }

    /// Whether a step is sure to set off no safe move, on a board that has none.
    #[inline(always)]
    pub fn is_quiet(&self, step: Step) -> bool {
        (self.safe & bit(self.under(step.card)) == 0) & (step.onto != HOME)
    }

    /// The key after a step, before any safe move.
    #[inline(always)]
    pub fn key_after(&self, Step { card, onto, .. }: Step) -> Key {
        self.key - key::term(card, self.under(card)) + key::term(card, onto)
    }

    /// The surface after a step, before any safe move.
    #[inline(always)]
    pub fn surface_after(
        &self,
        Step {
            card,
            onto,
            from,
            to,
        }: Step,
    ) -> Surface {
        let before = &self.surface;
        let carried = self.carried(card, from);
        let last = carried & carried.wrapping_neg();
        let support = self.under(card);

        let (mut head, mut uncovered) = (support, bit(support));
        while before.stacked & bit(head) != 0 {
            head = self.under(head);
            uncovered |= bit(head);
        }
        let tops = (before.tops & !last & !bit(onto)) | bit(support) | only_if(to < CELLS, last);
        let runs = (before.runs & !carried) | uncovered | only_if(to < CELLS, carried);
        Surface {
            tops: tops & DECK,
            cells: (before.cells & !carried) | only_if(onto == CELL, carried),
            runs: runs & DECK,
            stacked: (before.stacked & !bit(card)) | only_if(onto < FLOOR, bit(card)),
            left: before.left ^ only_if(onto == HOME, carried),
            free: before.free + u8::from(support == CELL) - u8::from(onto == CELL),
            empty: before.empty + u8::from(support == FLOOR) - u8::from(onto == FLOOR),
        }
    }

    /// Plays one legal step, and no safe move.
    #[inline(always)]
    pub fn shift(&mut self, step: Step) {
        let carried = self.carried(step.card, step.from);
        self.key = self.key_after(step);
        self.surface = self.surface_after(step);
        if step.from < CELLS {
            self.columns[usize::from(step.from)] ^= carried;
            self.tops[usize::from(step.from)] = self.under(step.card);
        }
        if step.to < CELLS {
            self.columns[usize::from(step.to)] ^= carried;
            self.tops[usize::from(step.to)] = carried.trailing_zeros() as u8;
        } else if step.onto == HOME {
            self.safe = cards::safe(self.surface.left);
        }
        self.under[usize::from(step.card)] = step.onto;
    }

    /// Plays safe moves for as long as there is one.
    #[inline(always)]
    pub fn settle(&mut self) {
        while let Some(step) = self.safe_step() {
            self.shift(step);
        }
    }

    /// Plays a legal step, then the safe moves.
    #[inline(always)]
    pub fn play(&mut self, step: Step) {
        self.shift(step);
        self.settle();
    }
}

/// Room for the steps of any board: 4 home, 16 onto cards, 52 to an empty column and 8 to a cell.
pub struct Steps([Step; 128]);

impl Default for Steps {
    fn default() -> Steps {
        Steps([Step::default(); 128])
    }
}

#[inline(always)]
fn only_if(condition: bool, cards: Cards) -> Cards {
    cards & Cards::from(condition).wrapping_neg()
}
