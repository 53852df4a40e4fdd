//! A board being entered: its cards where they stand, and what follows from them.

use std::fmt;

use freecell_rules::{Card, Cell, CellCount, Column, Layout, Pile, Position, Rank, Suit};
use serde::{Deserialize, Serialize};

/// How many cards each column is dealt.
const DEALT: [usize; 8] = [7, 7, 7, 7, 6, 6, 6, 6];

/// Where a card stands, or would stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The columns are 0 to 7, and the cells follow.
    pub(crate) number: usize,
    /// 0 for the most buried card of the pile.
    pub index: usize,
}

impl Place {
    /// Its column or cell.
    pub fn pile(self) -> Pile {
        let cell = self.number.checked_sub(8).and_then(Cell::new);
        (Column::new(self.number).map(Pile::Column))
            .or(cell.map(Pile::Cell))
            .unwrap_or(Pile::Home)
    }

    pub(crate) fn is_cell(self) -> bool {
        self.number >= 8
    }
}

/// Cards in columns and cells, which may have blanks among them, and cards twice.
///
/// The foundations are not entered: each holds the cards below the lowest of its suit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The columns and then the cells. `None` is a blank: a place that awaits its card.
    pub(crate) piles: Vec<Vec<Option<Card>>>,
    /// The highest that each foundation may be. Pasted text sets it, so that a card left out by
    /// mistake is not taken to be home.
    pub(crate) ceilings: [Option<Rank>; 4],
}

impl Draft {
    pub(crate) const NO_CEILINGS: [Option<Rank>; 4] = [Some(Rank::KING); 4];

    pub(crate) fn new(cells: CellCount) -> Draft {
        Draft {
            piles: vec![Vec::new(); 8 + cells.get()],
            ceilings: Draft::NO_CEILINGS,
        }
    }

    pub(crate) fn of(position: &Position) -> Draft {
        let cards = |pile| position.cards(pile).iter().copied().map(Some).collect();
        Draft {
            piles: position.sources().map(cards).collect(),
            ceilings: Draft::NO_CEILINGS,
        }
    }

    /// Reads what a draft prints.
    pub(crate) fn read(text: &str) -> Option<Draft> {
        let mut lists = text.split('/').map(|list| {
            let words = list.split(' ').filter(|word| !word.is_empty());
            words
                .map(|word| word.parse().ok())
                .collect::<Vec<Option<Card>>>()
        });
        let mut ceilings = [None; 4];
        for card in lists.next()?.into_iter().flatten() {
            ceilings[card.suit().index()] = Some(card.rank());
        }
        let piles: Vec<_> = lists.collect();
        let fits = |(number, pile): (usize, &Vec<_>)| pile.len() <= Draft::room(number);
        CellCount::new(piles.len().checked_sub(8)?)?;
        (piles.iter().enumerate().all(fits)).then_some(Draft { piles, ceilings })
    }

    /// How many cards and blanks a pile can hold.
    pub(crate) fn room(number: usize) -> usize {
        if number < 8 { 52 } else { 1 }
    }

    /// How many cells the table has.
    pub fn cell_count(&self) -> CellCount {
        CellCount::new(self.piles.len() - 8).unwrap_or_default()
    }

    /// Whether nothing has been entered.
    pub fn is_empty(&self) -> bool {
        self.piles.iter().all(Vec::is_empty)
    }

    /// The places of a column (0 to 7) or of a cell: one for each card or blank, then its end if
    /// it has room.
    pub fn places(&self, number: usize) -> impl Iterator<Item = Place> + use<> {
        let count = (self.piles[number].len() + 1).min(Draft::room(number));
        (0..count).map(move |index| Place { number, index })
    }

    /// The last of a pile's places.
    pub(crate) fn end(&self, number: usize) -> Place {
        self.places(number).last().unwrap_or_default()
    }

    /// What is at a place: a card, a blank or, at the end of its pile, nothing.
    pub fn at(&self, place: Place) -> Option<Option<Card>> {
        self.piles.get(place.number)?.get(place.index).copied()
    }

    /// The places that hold this card or, for `None`, the blanks.
    pub fn find(&self, content: Option<Card>) -> Vec<Place> {
        let places = (0..self.piles.len()).flat_map(|number| self.places(number));
        places
            .filter(|&place| self.at(place) == Some(content))
            .collect()
    }

    /// How many times a card has been entered.
    pub fn count(&self, card: Card) -> usize {
        let contents = self.piles.iter().flatten();
        contents.filter(|&&content| content == Some(card)).count()
    }

    /// The cards that have been entered this many times, 2 standing for any more than once.
    fn entered(&self, times: usize) -> Vec<Card> {
        Card::all()
            .filter(|&card| self.count(card).min(2) == times)
            .collect()
    }

    /// The cards that have been entered more than once.
    pub fn repeated(&self) -> Vec<Card> {
        self.entered(2)
    }

    /// The cards that have not been entered, whether or not they may be home.
    pub fn unused(&self) -> Vec<Card> {
        self.entered(0)
    }

    /// The top of a suit's foundation.
    pub fn foundation(&self, suit: Suit) -> Option<Rank> {
        let home = Rank::all().take_while(|&rank| self.count(Card::new(rank, suit)) == 0);
        home.last().min(self.ceilings[suit.index()])
    }

    /// The cards that are neither entered nor home.
    pub fn missing(&self) -> Vec<Card> {
        let mut cards = self.unused();
        cards.retain(|card| Some(card.rank()) > self.foundation(card.suit()));
        cards
    }

    /// The position, once it is complete.
    pub(crate) fn position(&self) -> Option<Position> {
        if self.is_empty() || !self.find(None).is_empty() {
            return None;
        }
        let cards = |number: usize| self.piles[number].iter().flatten().copied();
        let layout = Layout {
            columns: std::array::from_fn(|number| cards(number).collect()),
            cells: (8..self.piles.len())
                .map(|number| cards(number).next())
                .collect(),
            foundations: Suit::ALL.map(|suit| self.foundation(suit)),
        };
        layout.try_into().ok()
    }

    /// Whether the cards that are missing could all be home, and the board then be complete.
    pub fn lacks_only_foundations(&self) -> bool {
        let lifted = Draft {
            piles: self.piles.clone(),
            ceilings: Draft::NO_CEILINGS,
        };
        self.position().is_none() && lifted.position().is_some()
    }

    /// Puts a card at a place, and returns what was there.
    pub(crate) fn put(&mut self, place: Place, content: Option<Card>) -> Option<Card> {
        let pile = &mut self.piles[place.number];
        if place.index == pile.len() {
            pile.push(None);
        }
        std::mem::replace(&mut pile[place.index], content)
    }

    /// The first blank, or else the first card that is there twice.
    pub(crate) fn first_fault(&self) -> Option<Place> {
        let twice = || self.find(Some(*self.repeated().first()?)).pop();
        self.find(None).first().copied().or_else(twice)
    }

    /// The end of the first column, from this one on, that is shorter than when it was dealt.
    pub(crate) fn short_column(&self, from: usize) -> Option<Place> {
        let is_short = |&number: &usize| self.piles[number].len() < DEALT[number];
        (from..8).find(is_short).map(|number| self.end(number))
    }

    /// Whether a column is as long as when it was dealt.
    pub(crate) fn has_dealt_length(&self, number: usize) -> bool {
        DEALT.get(number) == Some(&self.piles[number].len())
    }

    /// The one card left and the one place left, if the board leaves no choice.
    pub(crate) fn last_card(&self) -> Option<(Place, Card)> {
        let (places, cards) = match self.find(None) {
            blanks if blanks.is_empty() => {
                let lacking = (0..8).filter(|&number| !self.has_dealt_length(number));
                (
                    lacking.map(|number| self.end(number)).collect(),
                    self.unused(),
                )
            }
            blanks if self.missing().is_empty() => (blanks, self.unused()),
            blanks => (blanks, self.missing()),
        };
        let (&[place], &[card]) = (&places[..], &cards[..]) else {
            return None;
        };
        let ends_deal = DEALT.get(place.number) == Some(&(place.index + 1));
        (self.repeated().is_empty() && (self.at(place).is_some() || ends_deal))
            .then_some((place, card))
    }
}

impl fmt::Display for Draft {
    /// Writes the ceilings as cards, then each pile after a slash, with `?` for a blank.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for suit in Suit::ALL {
            if let Some(rank) = self.ceilings[suit.index()] {
                write!(f, " {}", Card::new(rank, suit))?;
            }
        }
        for pile in &self.piles {
            f.write_str("/")?;
            for content in pile {
                match content {
                    Some(card) => write!(f, " {card}")?,
                    None => f.write_str(" ?")?,
                }
            }
        }
        Ok(())
    }
}
