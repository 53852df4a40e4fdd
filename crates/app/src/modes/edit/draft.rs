//! A board being entered: its cards where they stand, and what follows from them.

use freecell_protocol::picture::Area;
use freecell_rules::{Card, GameLayout, Pile, Position, Rank, Rules, Suit};
use serde::{Deserialize, Serialize};

/// How many cards and blanks a column can hold.
const COLUMN_ROOM: usize = 52;

/// Where a card stands, or would stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The columns count from 0, and the cells follow.
    pub number: usize,
    /// 0 for the most buried card of the pile.
    pub index: usize,
}

/// What a place holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    /// It awaits its card.
    Blank,
    /// A card.
    Card(Card),
    /// A card that the reader of pictures doubts, and where the picture shows it.
    Unsure(Card, Option<Area>),
}

impl Entry {
    /// Its card, unless it is a blank.
    pub fn card(self) -> Option<Card> {
        match self {
            Entry::Blank => None,
            Entry::Card(card) | Entry::Unsure(card, _) => Some(card),
        }
    }
}

impl From<Option<Card>> for Entry {
    fn from(card: Option<Card>) -> Entry {
        card.map_or(Entry::Blank, Entry::Card)
    }
}

/// What is known of the foundations, whose cards are never entered one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Foundations {
    /// Each holds the cards below the lowest of its suit on the table.
    Deduced,
    /// Their tops came with the board, so a card that is left out is missing, and not home.
    Stated([Option<Rank>; 4]),
}

/// Cards in columns and cells, which may have blanks among them, and cards twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    rules: Rules,
    /// The columns and then the cells.
    piles: Vec<Vec<Entry>>,
    foundations: Foundations,
}

impl Draft {
    pub(super) fn new(rules: Rules) -> Draft {
        Draft {
            rules,
            piles: vec![Vec::new(); rules.column_count() + rules.cell_count().get()],
            foundations: Foundations::Deduced,
        }
    }

    /// These cards on the table of these rules, if it has a place for each.
    pub(super) fn laid_out(
        rules: Rules,
        columns: Vec<Vec<Entry>>,
        mut cells: Vec<Option<Entry>>,
        foundations: Foundations,
    ) -> Option<Draft> {
        let (width, cell_count) = (rules.column_count(), rules.cell_count().get());
        if cells.iter().skip(cell_count).any(Option::is_some) {
            cells.retain(Option::is_some);
        }
        let fits = columns.iter().skip(width).all(Vec::is_empty)
            && cells.iter().skip(cell_count).all(Option::is_none);
        cells.resize(cell_count, None);
        let mut piles = columns;
        piles.resize(width, Vec::new());
        piles.extend(cells.into_iter().map(Vec::from_iter));
        let draft = Draft {
            rules,
            piles,
            foundations,
        };
        (fits && draft.is_sound()).then_some(draft)
    }

    pub(super) fn of(position: &Position) -> Draft {
        let cards = |pile| Vec::from_iter(position.cards(pile).iter().copied().map(Entry::Card));
        Draft {
            rules: position.rules(),
            piles: position.sources().map(cards).collect(),
            foundations: Foundations::Stated(Suit::ALL.map(|suit| position.foundation(suit))),
        }
    }

    /// The same cards in another game, if its table has a place for each.
    pub(super) fn with_rules(&self, rules: Rules) -> Option<Draft> {
        let (columns, cells) = self.piles.split_at(self.rules.column_count());
        let cells = cells.iter().map(|cell| cell.first().copied()).collect();
        Draft::laid_out(rules, columns.to_vec(), cells, self.foundations)
    }

    /// Whether its piles are those of its table. Only storage can give one that is not.
    pub(super) fn is_sound(&self) -> bool {
        self.piles.len() == Draft::new(self.rules).piles.len()
            && (self.piles.iter().enumerate()).all(|(number, it)| it.len() <= self.room(number))
    }

    /// The game, and its table.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many columns and cells there are.
    pub fn pile_count(&self) -> usize {
        self.piles.len()
    }

    /// The column or the cell that a place is in.
    pub fn pile(&self, place: Place) -> Pile {
        let pile = match place.number.checked_sub(self.rules.column_count()) {
            None => self.rules.column(place.number).map(Pile::Column),
            Some(cell) => self.rules.cell(cell).map(Pile::Cell),
        };
        pile.unwrap_or(Pile::Home)
    }

    pub(super) fn is_cell(&self, number: usize) -> bool {
        number >= self.rules.column_count()
    }

    fn room(&self, number: usize) -> usize {
        if self.is_cell(number) { 1 } else { COLUMN_ROOM }
    }

    pub(super) fn has_room(&self, number: usize) -> bool {
        self.piles[number].len() < self.room(number)
    }

    /// Whether nothing has been entered.
    pub fn is_empty(&self) -> bool {
        self.piles.iter().all(Vec::is_empty)
    }

    /// Whether it is being entered card by card, and has cards to come.
    pub fn is_being_filled(&self) -> bool {
        self.foundations == Foundations::Deduced && !self.unused().is_empty()
    }

    pub(super) fn entries(&self, number: usize) -> &[Entry] {
        &self.piles[number]
    }

    /// The places of a pile: one for each entry, then its end if it has room.
    pub fn places(&self, number: usize) -> impl Iterator<Item = Place> + use<> {
        let count = self.piles[number].len() + usize::from(self.has_room(number));
        (0..count).map(move |index| Place { number, index })
    }

    /// The last of a pile's places.
    pub(super) fn end(&self, number: usize) -> Place {
        self.places(number).last().unwrap_or_default()
    }

    /// What is at a place. There is nothing at the end of a pile.
    pub fn at(&self, place: Place) -> Option<Entry> {
        self.piles.get(place.number)?.get(place.index).copied()
    }

    /// Every entry, with its place.
    pub fn contents(&self) -> impl Iterator<Item = (Place, Entry)> {
        let places = (0..self.piles.len()).flat_map(|number| self.places(number));
        places.filter_map(|place| Some((place, self.at(place)?)))
    }

    /// The places that hold this card or, for `None`, the blanks.
    pub fn find(&self, card: Option<Card>) -> Vec<Place> {
        let found = self.contents().filter(|(_, entry)| entry.card() == card);
        found.map(|(place, _)| place).collect()
    }

    /// The cards that the reader of pictures doubts.
    pub fn unsure(&self) -> impl Iterator<Item = (Place, Card, Option<Area>)> {
        self.contents().filter_map(|(place, entry)| match entry {
            Entry::Unsure(card, area) => Some((place, card, area)),
            _ => None,
        })
    }

    fn count(&self, card: Card) -> usize {
        let entries = self.piles.iter().flatten();
        entries.filter(|entry| entry.card() == Some(card)).count()
    }

    fn is_home(&self, card: Card) -> bool {
        Some(card.rank()) <= self.foundation(card.suit())
    }

    /// Whether a card is in two places, of which one may be its foundation.
    pub fn is_repeated(&self, card: Card) -> bool {
        self.count(card) + usize::from(self.is_home(card)) > 1
    }

    /// The cards that are in two places.
    pub fn repeated(&self) -> Vec<Card> {
        Card::all().filter(|&card| self.is_repeated(card)).collect()
    }

    /// The cards that have not been entered, whether or not they are home.
    pub fn unused(&self) -> Vec<Card> {
        Card::all().filter(|&card| self.count(card) == 0).collect()
    }

    /// The cards that are neither entered nor home.
    pub fn missing(&self) -> Vec<Card> {
        let mut cards = self.unused();
        cards.retain(|&card| !self.is_home(card));
        cards
    }

    /// The top of a suit's foundation.
    pub fn foundation(&self, suit: Suit) -> Option<Rank> {
        let is_unused = |&rank: &Rank| self.count(Card::new(rank, suit)) == 0;
        match self.foundations {
            Foundations::Deduced => Rank::all().take_while(is_unused).last(),
            Foundations::Stated(tops) => tops[suit.index()],
        }
    }

    /// The position, once it is complete.
    pub(super) fn position(&self) -> Option<Position> {
        let cards = |pile: &Vec<Entry>| pile.iter().map(|entry| entry.card()).collect();
        let mut columns: Vec<Vec<Card>> = self.piles.iter().map(cards).collect::<Option<_>>()?;
        let cells = columns.split_off(self.rules.column_count());
        let layout = GameLayout {
            rules: self.rules,
            columns,
            cells: cells.iter().map(|cell| cell.first().copied()).collect(),
            foundations: Suit::ALL.map(|suit| self.foundation(suit)),
        };
        layout.try_into().ok().filter(|_| !self.is_empty())
    }

    /// The same board, with the foundations holding whatever they can.
    pub(super) fn with_missing_home(&self) -> Draft {
        Draft {
            foundations: Foundations::Deduced,
            ..self.clone()
        }
    }

    /// Whether the cards that are missing could all be home, and the board then be complete.
    pub fn lacks_only_foundations(&self) -> bool {
        !self.missing().is_empty()
            && self.repeated().is_empty()
            && self.with_missing_home().position().is_some()
    }

    /// Sets what a place holds, and returns what it held. A card that was home leaves it.
    pub(super) fn put(&mut self, place: Place, entry: Entry) -> Option<Entry> {
        if let (Foundations::Stated(tops), Some(card)) = (&mut self.foundations, entry.card()) {
            let top = &mut tops[card.suit().index()];
            *top = Rank::new(card.rank().value() - 1).min(*top);
        }
        let (held, pile) = (self.at(place), &mut self.piles[place.number]);
        match held {
            Some(_) => pile[place.index] = entry,
            None => pile.push(entry),
        }
        held
    }

    pub(super) fn remove(&mut self, place: Place) {
        self.piles[place.number].remove(place.index);
    }

    pub(super) fn insert_blank(&mut self, place: Place) {
        self.piles[place.number].insert(place.index, Entry::Blank);
    }

    /// Forgets where its unsure cards are in a picture, which another has replaced.
    pub(super) fn forget_areas(&mut self) {
        for entry in self.piles.iter_mut().flatten() {
            if let Entry::Unsure(_, area) = entry {
                *area = None;
            }
        }
    }

    /// The first blank, or else a card that is there twice, or else one that is unsure.
    pub(super) fn first_fault(&self) -> Option<Place> {
        let twice = || self.find(Some(*self.repeated().first()?)).pop();
        let unsure = || Some(self.unsure().next()?.0);
        (self.find(None).first().copied().or_else(twice)).or_else(unsure)
    }

    /// Whether every card entered lies where this deal has it.
    pub(super) fn is_part_of(&self, deal: &Position) -> bool {
        let dealt = |place: Place| deal.cards(self.pile(place)).get(place.index).copied();
        self.rules == deal.rules()
            && self.contents().all(|(place, entry)| {
                dealt(place).is_some_and(|dealt| entry.card().is_none_or(|card| card == dealt))
            })
    }
}
