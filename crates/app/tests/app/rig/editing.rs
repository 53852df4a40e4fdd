//! What a player does in the editor, and what a reader of pictures would find.

use freecell_app::{Draft, EditControl, Editing, Editor, Event, Navigate, PictureEvent, Place};
use freecell_game::Origin;
use freecell_protocol::picture::{Area, Outcome, Reading, Seen};
use freecell_rules::{Card, DealNumber, Pile, Position, Rules, Suit};

use super::Browser;

pub(crate) fn deal(number: u64) -> Position {
    Rules::FREECELL.deal(DealNumber::new(number).unwrap())
}

/// A position's cards, column after column.
pub(crate) fn cards_of(position: &Position) -> Vec<Card> {
    let cards = |column| position.cards(Pile::Column(column)).to_vec();
    position.columns().flat_map(cards).collect()
}

/// A picture of a position, read with no doubt.
pub(crate) fn reading(position: &Position) -> Reading {
    let seen = |card: Card| Seen {
        card,
        area: Some(Area {
            x: 15 * card.index() as u32,
            y: 200,
            width: 80,
            height: 30,
        }),
        is_sure: true,
    };
    let cards = |pile| Vec::from_iter(position.cards(pile).iter().copied().map(seen));
    let top = |suit| Some(seen(Card::new(position.foundation(suit)?, suit)));
    Reading {
        width: 1000,
        height: 600,
        columns: position
            .columns()
            .map(|it| cards(Pile::Column(it)))
            .collect(),
        cells: (position.cell_count().cells())
            .map(|it| cards(Pile::Cell(it)).pop())
            .collect(),
        foundations: Suit::ALL.map(top),
        origin: None,
    }
}

impl Browser {
    /// In the editor, over deal 1.
    pub(crate) fn in_editor() -> Browser {
        let mut browser = Browser::at("deal=1");
        browser.act(Navigate::Edit);
        browser
    }

    pub(crate) fn editing(&self) -> &Editing {
        self.scene().mode.editing().expect("the editor is open")
    }

    pub(crate) fn editor(&self) -> &Editor {
        self.editing().editor()
    }

    pub(crate) fn draft(&self) -> &Draft {
        self.editor().draft()
    }

    /// The position of the draft, once it is complete.
    pub(crate) fn entered(&self) -> Option<Position> {
        self.editor().origin().map(Origin::position)
    }

    /// What a pile of the draft holds, with `?` for a blank. The cells follow the columns.
    pub(crate) fn pile(&self, number: usize) -> String {
        let entries = (self.draft().places(number)).filter_map(|place| self.draft().at(place));
        let names = entries.map(|it| it.card().map_or("?".into(), |card| card.to_string()));
        Vec::from_iter(names).join(" ")
    }

    pub(crate) fn tap(&mut self, cards: &[Card]) {
        for card in cards {
            self.act(EditControl::PlaceCard(*card));
        }
    }

    pub(crate) fn select(&mut self, number: usize, index: usize) {
        self.act(EditControl::SelectPlace(Place { number, index }));
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.send(Event::Input(EditControl::Paste(text.into()).into()));
        self.wait(1000);
    }

    pub(crate) fn give_picture(&mut self, outcome: Outcome) {
        self.send(Event::Picture(PictureEvent::Given("blob:picture".into())));
        self.wait(300);
        self.send(Event::Picture(PictureEvent::Read(outcome)));
    }
}
