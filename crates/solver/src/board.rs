//! The packed position that the searches play on.

use freecell_rules::{Card, Pile, Position, Rules};

use crate::{
    cards::{self, CELL, Cards, DECK, FLOOR, HOME, bit, each, only_if},
    key::{self, Key},
    rules::PackedRules,
    step::Step,
};

/// What can be seen of a board without digging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub free: u16,
    /// How many columns hold no card.
    pub empty: u16,
    /// What may be done with them.
    pub rules: PackedRules,
}

impl Surface {
    /// How many cells the table has.
    #[inline(always)]
    pub fn cell_count(&self) -> usize {
        usize::from(self.free) + self.cells.count_ones() as usize
    }

    /// How many columns the table has.
    pub fn column_count(&self) -> usize {
        usize::from(self.empty) + self.tops.count_ones() as usize
    }

    /// The cards that cannot move until others have.
    #[inline(always)]
    pub fn buried(&self) -> Cards {
        self.left & !self.runs & !self.cells
    }
}

/// More than the moves of any position.
pub(crate) const MAX_STEPS: usize = 128;

pub(crate) const MAX_COLUMNS: usize = Rules::MAX_COLUMNS;
/// The column of a card that is in none.
pub(crate) const NO_COLUMN: u8 = MAX_COLUMNS as u8;

/// A position, laid out so that a move changes a few masks and bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// What identifies it, exactly.
    pub key: Key,
    /// Its exposed cards and its room.
    pub surface: Surface,
    safe: Cards,
    /// Those that the table lacks come last, and stay empty.
    columns: [Cards; MAX_COLUMNS],
    /// What each card lies on.
    under: [u8; 52],
    /// The column of each card.
    places: [u8; 52],
}

impl Board {
    /// Packs a position as it stands, safe cards included.
    pub fn new(position: &Position) -> Board {
        let rules = PackedRules::new(position.rules());
        let mut surface = Surface {
            tops: 0,
            cells: 0,
            runs: 0,
            stacked: 0,
            left: 0,
            free: position.free_cells().count() as u16,
            empty: position.empty_columns().count() as u16,
            rules,
        };
        let (mut columns, mut under, mut places) = ([0; MAX_COLUMNS], [HOME; 52], [NO_COLUMN; 52]);
        for pile in position.sources() {
            let (mut support, mut run) = (FLOOR, 0);
            for index in position.cards(pile).iter().copied().map(Card::index) {
                let card = index as u8;
                surface.left |= bit(card);
                if let Pile::Column(column) = pile {
                    let stacked = rules.parents_of(card) & bit(support) != 0;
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
        let key = (0..)
            .zip(under)
            .map(|(card, support)| key::term(rules, card, support))
            .sum();
        Board {
            key,
            surface,
            safe: rules.safe(surface.left),
            columns,
            under,
            places,
        }
    }

    /// Whether every card is home.
    #[inline(always)]
    pub fn is_won(&self) -> bool {
        self.surface.left == 0
    }

    /// The cards that go home as soon as they are exposed.
    #[inline(always)]
    pub fn safe(&self) -> Cards {
        self.safe
    }

    /// What a card lies on.
    #[inline(always)]
    pub fn under(&self, card: u8) -> u8 {
        self.under[usize::from(card)]
    }

    /// The column of a card, or [`NO_COLUMN`].
    #[inline(always)]
    pub fn source(&self, card: u8) -> u8 {
        self.places[usize::from(card)]
    }

    /// The column that a step leads to, or [`NO_COLUMN`].
    #[inline(always)]
    pub fn destination(&self, step: Step) -> u8 {
        match step.onto {
            CELL | HOME => NO_COLUMN,
            FLOOR => self.columns.iter().take_while(|&&cards| cards != 0).count() as u8,
            card => self.source(card),
        }
    }

    /// All the cards of the column that holds `card`, if one does.
    #[inline(always)]
    pub fn column_of(&self, card: u8) -> Cards {
        *self
            .columns
            .get(usize::from(self.source(card)))
            .unwrap_or(&0)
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
            rules,
            ..
        } = self.surface;
        let limit = |empty: u16| rules.longest_run(free.into(), empty.into());
        let (to_column, to_empty) = (limit(empty), limit(empty.saturating_sub(1)));

        for card in each((tops | cells) & cards::needed(left)) {
            visit(Step { card, onto: HOME });
        }
        for card in each((runs | cells) & rules.children(tops) & allowed.stacking) {
            for onto in each(rules.parents_of(card) & tops) {
                // `min` changes nothing, but tells the compiler that this is a card.
                let step = Step {
                    card,
                    onto: onto.min(FLOOR - 1),
                };
                if self.carried(step).count_ones() <= to_column {
                    visit(step);
                }
            }
        }
        let starters = (runs | cells) & rules.column_starters() & allowed.parking;
        for card in each(only_if(empty > 0, starters)) {
            let step = Step { card, onto: FLOOR };
            if self.carried(step).count_ones() <= to_empty && self.under(card) != FLOOR {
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
        let rules = self.surface.rules;
        self.key - key::term(rules, card, self.under(card)) + key::term(rules, card, onto)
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
            free: before.free + u16::from(support == CELL) - u16::from(onto == CELL),
            empty: before.empty + u16::from(support == FLOOR) - u16::from(onto == FLOOR),
            rules: before.rules,
        }
    }

    /// Plays one legal step, and no safe move.
    #[inline(always)]
    pub fn shift(&mut self, step: Step) {
        let carried = self.carried(step);
        let (from, to) = (self.source(step.card), self.destination(step));
        self.key = self.key_after(step);
        self.surface = self.surface_after(step);

        // A card from a cell is in no column, so it can be taken out of any.
        self.columns[usize::from(from.min(NO_COLUMN - 1))] &= !carried;
        self.under[usize::from(step.card)] = step.onto;
        for card in each(carried) {
            self.places[usize::from(card)] = to;
        }
        if to < NO_COLUMN {
            self.columns[usize::from(to)] |= carried;
        } else if step.onto == HOME {
            self.safe = self.surface.rules.safe(self.surface.left);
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
    /// The cards that `just_moved` stay, since one step could have done the work of two. By colour, a
    /// run is broken to park a part of it only where that may uncover a card that the foundations
    /// need. By suit, a run seldom has another way to go.
    #[inline(always)]
    pub fn likely(surface: &Surface, just_moved: Cards) -> Allowed {
        let parking = match surface.rules.by_suit {
            true => DECK,
            false => !surface.stacked | surface.rules.children(cards::needed(surface.left)),
        };
        Allowed {
            stacking: !just_moved,
            parking: parking & !just_moved,
        }
    }
}
