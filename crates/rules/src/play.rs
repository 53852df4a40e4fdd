//! Which moves are legal, why the others are not, and playing them.

use crate::{Card, Move, Pile, Position, RunLimit};

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move ends where it starts.
    #[error("the source is also the destination")]
    SamePile,
    /// The move starts at the foundations.
    #[error("a foundation never gives a card back")]
    FromHome,
    /// The move names a cell that this table does not have.
    #[error("this table has no such cell")]
    NoSuchCell,
    /// There is no card to move.
    #[error("the source is empty")]
    EmptySource,
    /// The cell already holds a card.
    #[error("that cell already holds a card")]
    CellTaken,
    /// A run was sent to a cell or a foundation.
    #[error("cells and foundations take one card at a time")]
    OneCardOnly,
    /// The foundation needs a lower card first.
    #[error("{card} cannot go home before {needed}")]
    NotNext {
        /// The card that was sent.
        card: Card,
        /// The card that its foundation takes next.
        needed: Card,
    },
    /// The cards asked for do not descend in alternating colours.
    #[error("those cards are not a run")]
    NotARun,
    /// The destination takes no card of the run.
    #[error("{card} does not go on {onto}")]
    DoesNotFit {
        /// The card that was sent.
        card: Card,
        /// The card that ends the destination.
        onto: Card,
    },
    /// The run could not be carried one card at a time.
    #[error(
        "a run of {length} cards, but at most {limit} can move to {} column",
        if *to_empty { "an empty" } else { "an occupied" }
    )]
    RunTooLong {
        /// The length of the run.
        length: usize,
        /// The most cards that can go to that destination.
        limit: usize,
        /// Whether the destination is empty, which halves the limit.
        to_empty: bool,
    },
    /// The move names a column that this table does not have.
    #[error("this table has no such column")]
    NoSuchColumn,
    /// [`Refusal::NotARun`], where columns build by suit.
    #[error("those cards are not a run of one suit")]
    NotARunInSuit,
    /// [`Refusal::DoesNotFit`], where columns build by suit.
    #[error("{card} does not go on {onto}: columns build down by suit")]
    DoesNotFitSuit {
        /// The card that was sent.
        card: Card,
        /// The card that ends the destination.
        onto: Card,
    },
    /// An empty column takes only a king.
    #[error("only a king goes to an empty column, not {card}")]
    KingsOnly {
        /// The card that was sent.
        card: Card,
    },
    /// [`Refusal::RunTooLong`], where only the free cells carry a run.
    #[error("a run of {length} cards, but the free cells carry at most {limit}")]
    TooFewCells {
        /// The length of the run.
        length: usize,
        /// One more than the free cells.
        limit: usize,
    },
}

/// The first move of a list that the rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} ({played}) is illegal: {refusal}", index + 1)]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its place in the list, from 0.
    pub index: usize,
    /// The move.
    pub played: Move,
    /// Why it is refused.
    pub refusal: Refusal,
}

impl Position {
    /// The cards that a move would carry, highest first, or why it is refused.
    pub fn check(&self, mv: Move) -> Result<&[Card], Refusal> {
        let (from, to) = (mv.from(), mv.to());
        let absent = [from, to].into_iter().find(|&pile| !self.rules.has(pile));
        if from == Pile::Home {
            return Err(Refusal::FromHome);
        } else if let Some(Pile::Column(_)) = absent {
            return Err(Refusal::NoSuchColumn);
        } else if absent.is_some() {
            return Err(Refusal::NoSuchCell);
        } else if from == to {
            return Err(Refusal::SamePile);
        }
        let top = self.cards(from).last().ok_or(Refusal::EmptySource)?;
        match to {
            Pile::Column(_) => self.check_run(mv, *top),
            _ if mv.stated_length() > Some(1) => Err(Refusal::OneCardOnly),
            Pile::Cell(_) if !self.cards(to).is_empty() => Err(Refusal::CellTaken),
            Pile::Home => match self.needed(top.suit()) {
                Some(needed) if needed != *top => Err(Refusal::NotNext { card: *top, needed }),
                _ => Ok(std::slice::from_ref(top)),
            },
            Pile::Cell(_) => Ok(std::slice::from_ref(top)),
        }
    }

    /// [`Position::check`] for a move to a column, from a pile that ends with `top`.
    fn check_run(&self, mv: Move, top: Card) -> Result<&[Card], Refusal> {
        let (rules, run) = (self.rules, self.run(mv.from()));
        let base = self.cards(mv.to()).last().copied();
        let start = match (mv.stated_length(), base) {
            (None, Some(onto)) => run
                .iter()
                .position(|card| rules.stacks(*card, onto))
                .ok_or(rules.building().does_not_fit(top, onto))?,
            (length, _) => run
                .len()
                .checked_sub(length.unwrap_or(1))
                .ok_or(rules.building().not_a_run())?,
        };
        let cards = &run[start..];
        match (cards[0], base) {
            (card, Some(onto)) if !rules.stacks(card, onto) => {
                return Err(rules.building().does_not_fit(card, onto));
            }
            (card, None) if !rules.starts_column(card) => return Err(Refusal::KingsOnly { card }),
            _ => {}
        }
        if cards.len() > 1 {
            let limits = self.limits();
            let to_empty = base.is_none();
            let limit = limits
                .to_empty
                .filter(|_| to_empty)
                .unwrap_or(limits.to_column);
            if cards.len() > limit && limits.rule == RunLimit::CellsOnly {
                let length = cards.len();
                return Err(Refusal::TooFewCells { length, limit });
            } else if cards.len() > limit {
                return Err(Refusal::RunTooLong {
                    length: cards.len(),
                    limit,
                    to_empty,
                });
            }
        }
        Ok(cards)
    }

    /// Plays a move. A refused move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        let carried = self.check(mv)?;
        let mut hand = [carried[0]; 13];
        let hand = &mut hand[..carried.len()];
        hand.copy_from_slice(carried);

        match mv.from() {
            Pile::Column(column) => self.columns.remove(column, hand.len()),
            Pile::Cell(cell) => self.cells[cell.index()] = None,
            Pile::Home => return Err(Refusal::FromHome),
        }
        self.put(mv.to(), hand);
        Ok(())
    }

    /// The position that a list of moves leads to.
    pub fn after(&self, moves: &[Move]) -> Result<Position, IllegalMove> {
        let mut position = self.clone();
        for (index, &played) in moves.iter().enumerate() {
            position.play(played).map_err(|refusal| IllegalMove {
                index,
                played,
                refusal,
            })?;
        }
        Ok(position)
    }

    /// Every legal move, each once. A length is stated only for a run going to an empty column.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in self.sources() {
            let run = self.run(from).len() as u8;
            for to in self.sources().chain([Pile::Home]) {
                let to_empty = matches!(to, Pile::Column(_)) && self.cards(to).is_empty();
                let lengths = 1..=if to_empty { run } else { 1 };
                let candidates = lengths.map(|length| Move::run(from, to, length));
                moves.extend(candidates.filter(|&mv| self.check(mv).is_ok()));
            }
        }
        moves
    }
}
