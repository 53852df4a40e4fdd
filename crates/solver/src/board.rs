//! The packed position that the searches play on.

use freecell_rules::{Card, Pile, Position};

use crate::{
    cards::{self, CELL, Cards, DECK, FLOOR, HOME, bit, children, each, only_if, parents},
    key::{self, Key},
    step::Step,
};

/// What can be seen of a board without digging.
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
    pub free: u32,
    /// How many columns hold no card.
    pub empty: u32,
}

impl Surface {
    /// The cards that cannot move until others have.
    #[inline(always)]
    pub fn buried(&self) -> Cards {
        self.left & !self.runs & !self.cells
    }
}

/// More than the moves of any position.
pub(crate) const MAX_STEPS: usize = 128;

/// The column of a card that is in none.
const NO_COLUMN: u8 = 8;

/// A position, laid out so that a move changes a few masks and bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// What identifies it, exactly.
    pub key: Key,
    /// Its exposed cards and its room.
    pub surface: Surface,
    /// The cards that go home as soon as they are exposed.
    safe: Cards,
    columns: [Cards; 8],
    /// One bit for each empty column.
    vacant: u8,
    /// What each card lies on.
    under: [u8; 52],
    /// The column of each card.
    places: [u8; 52],
}

impl Board {
    /// Packs a position as it stands, safe cards included.
    pub fn new(position: &Position) -> Board {
        let mut surface = Surface::default();
        let (mut columns, mut under, mut places) = ([0; 8], [HOME; 52], [NO_COLUMN; 52]);
        for pile in position.sources() {
            let (mut support, mut run) = (FLOOR, 0);
            for index in position.cards(pile).iter().copied().map(Card::index) {
                let card = index as u8;
                surface.left |= bit(card);
                if let Pile::Column(column) = pile {
                    let stacked = parents(bit(card)) & bit(support) != 0;
                    surface.stacked |= only_if(stacked, bit(card));
                    run = only_if(stacked, run) | bit(card);
                    columns[column.index()] |= bit(card);
                    places[index] = column.index() as u8;
                    under[index] = std::mem::replace(&mut support, card);
                } else {
                    surface.cells |= bit(card);
                    under[index] = CELL;
                }
            }
            surface.tops |= bit(support) & DECK;
            surface.runs |= run;
        }
        let vacant: u8 = position
            .empty_columns()
            .map(|column| 1 << column.index())
            .sum();
        surface.free = position.free_cells().count() as u32;
        surface.empty = vacant.count_ones();
        let key = (0..)
            .zip(under)
            .map(|(card, support)| key::term(card, support))
            .sum();
        Board {
            key,
            surface,
            safe: cards::safe(surface.left),
            columns,
            vacant,
            under,
            places,
        }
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

    /// The column of a card; 8 if it is in none.
    #[inline(always)]
    pub fn source(&self, card: u8) -> u8 {
        self.places[usize::from(card)]
    }

    /// The column that a step leads to; 8 for a cell or a foundation.
    #[inline(always)]
    pub fn destination(&self, step: Step) -> u8 {
        match step.onto {
            CELL | HOME => NO_COLUMN,
            FLOOR => self.vacant.trailing_zeros() as u8,
            card => self.source(card),
        }
    }

    /// All the cards of the column that holds `card`, if one does.
    #[inline(always)]
    pub fn column_of(&self, card: u8) -> Cards {
        let column = self.source(card);
        only_if(column < NO_COLUMN, self.columns[usize::from(column % 8)])
    }

    /// Calls `visit` with each card in play, what it lies on, and all the cards beneath it.
    #[inline(always)]
    pub fn for_each_card(&self, mut visit: impl FnMut(u8, u8, Cards)) {
        for mut card in each(self.surface.tops | self.surface.cells) {
            let mut beneath = self.column_of(card);
            while card < FLOOR {
                beneath &= !bit(card);
                visit(card, self.under(card), beneath);
                card = self.under(card);
            }
        }
    }

    /// The cards that a step moves.
    #[inline(always)]
    pub fn carried(&self, Step { card, onto }: Step) -> Cards {
        // A run descends, so the cards that cover one of its own are those of lower number.
        match onto {
            CELL | HOME => bit(card),
            _ => bit(card) | (self.column_of(card) & self.surface.runs & (bit(card) - 1)),
        }
    }

    /// Calls `visit` with the legal moves, less those that only reorder columns or cells.
    ///
    /// So one free cell and one empty column stand for all, no card goes from cell to cell, and no
    /// whole column goes to an empty one. Each move left out leads to a key that is listed anyway,
    /// or to this board's own.
    #[inline(always)]
    pub fn for_each_step(&self, allowed: Allowed, mut visit: impl FnMut(Step)) {
        let Surface {
            tops,
            cells,
            runs,
            left,
            free,
            empty,
            ..
        } = self.surface;
        let limit = (free + 1) << empty;

        for card in each((tops | cells) & cards::needed(left)) {
            visit(Step { card, onto: HOME });
        }
        for card in each((runs | cells) & children(tops) & allowed.stacking) {
            for onto in each(parents(bit(card)) & tops) {
                // `min` changes nothing, but tells the compiler that this is a card.
                let step = Step {
                    card,
                    onto: onto.min(FLOOR - 1),
                };
                if self.carried(step).count_ones() <= limit {
                    visit(step);
                }
            }
        }
        for card in each(only_if(empty > 0, (runs | cells) & allowed.parking)) {
            let step = Step { card, onto: FLOOR };
            if self.carried(step).count_ones() <= limit / 2 && self.under(card) != FLOOR {
                visit(step);
            }
        }
        for card in each(only_if(free > 0, tops & allowed.parking)) {
            visit(Step { card, onto: CELL });
        }
    }

    /// The next card that goes home by itself.
    #[inline(always)]
    pub fn safe_step(&self) -> Option<Step> {
        let card = each((self.surface.tops | self.surface.cells) & self.safe).next()?;
        Some(Step { card, onto: HOME })
    }

    /// Whether a step sends home a card that would go by itself.
    #[inline(always)]
    pub fn is_safe(&self, step: Step) -> bool {
        step.onto == HOME && self.safe & bit(step.card) != 0
    }

    /// Whether a step sends no card home, on a board with no safe move.
    #[inline(always)]
    pub fn is_quiet(&self, step: Step) -> bool {
        step.onto != HOME && self.safe & bit(self.under(step.card)) == 0
    }

    /// The key after a step, before any safe move.
    #[inline(always)]
    pub fn key_after(&self, Step { card, onto }: Step) -> Key {
        self.key - key::term(card, self.under(card)) + key::term(card, onto)
    }

    /// The surface after a step, before any safe move.
    #[inline(always)]
    pub fn surface_after(&self, step: Step) -> Surface {
        let Step { card, onto } = step;
        let before = &self.surface;
        let carried = self.carried(step);
        let support = self.under(card);
        // The run that the step uncovers is new only if the card was not part of it.
        let (mut head, mut uncovered) = (support, bit(support));
        while before.stacked & !before.runs & bit(head) != 0 {
            head = self.under(head);
            uncovered |= bit(head);
        }
        let gone = if onto > FLOOR { carried } else { 0 };
        let last = carried & carried.wrapping_neg();
        Surface {
            tops: (before.tops | last | bit(support)) & !gone & !bit(onto) & DECK,
            cells: before.cells & !carried | if onto == CELL { carried } else { 0 },
            runs: (before.runs | carried | uncovered) & !gone & DECK,
            stacked: before.stacked & !bit(card) | if onto < FLOOR { bit(card) } else { 0 },
            left: before.left ^ if onto == HOME { carried } else { 0 },
            free: before.free + u32::from(support == CELL) - u32::from(onto == CELL),
            empty: before.empty + u32::from(support == FLOOR) - u32::from(onto == FLOOR),
        }
    }

    /// Plays one legal step, and no safe move.
    #[inline(always)]
    pub fn shift(&mut self, step: Step) {
        let carried = self.carried(step);
        let (from, to) = (self.source(step.card), self.destination(step));
        self.key = self.key_after(step);
        self.surface = self.surface_after(step);

        self.columns[usize::from(from % 8)] &= !carried;
        self.vacant |= u8::from(self.under(step.card) == FLOOR) << (from % 8);
        self.under[usize::from(step.card)] = step.onto;
        for card in each(carried) {
            self.places[usize::from(card)] = to;
        }
        if to < NO_COLUMN {
            self.columns[usize::from(to)] |= carried;
            self.vacant &= !(1 << to);
        } else if step.onto == HOME {
            self.safe = cards::safe(self.surface.left);
        }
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

/// Which cards a search considers moving elsewhere than home.
#[derive(Clone, Copy)]
pub struct Allowed {
    /// Those that may go onto another card.
    pub stacking: Cards,
    /// Those that may go to a cell or an empty column.
    pub parking: Cards,
}

impl Allowed {
    /// Every card. A proof needs this.
    pub const ALL: Allowed = Allowed {
        stacking: DECK,
        parking: DECK,
    };

    /// The cards that are likely to help. Some wins are lost this way.
    ///
    /// The cards that `just_moved` stay, since one step could have done the work of two. A run is
    /// broken to park a part of it only where that may uncover a card that the foundations need.
    #[inline(always)]
    pub fn likely(surface: &Surface, just_moved: Cards) -> Allowed {
        let parking = !surface.stacked | children(cards::needed(surface.left));
        Allowed {
            stacking: !just_moved,
            parking: parking & !just_moved,
        }
    }
}
