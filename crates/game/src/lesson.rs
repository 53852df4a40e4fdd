//! The six lessons: a tiny position each, and the cards to free.

use freecell_rules::{Card, CellCount, Position, text};

/// A lesson. Its position is won as soon as its [`Lesson::targets`] are home, so the goal is within
/// reach exactly as long as the solver can win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Columns and foundations.
    Moves,
    /// The free cells.
    Cells,
    /// Carrying a run, and its smaller limit to an empty column.
    Runs,
    /// Digging out an ace.
    Aces,
    /// Emptying a column.
    EmptyColumn,
    /// Not burying a low card.
    LowCards,
}

impl Lesson {
    /// Every lesson, in the order in which they are taught.
    pub const ALL: [Lesson; 6] = [
        Lesson::Moves,
        Lesson::Cells,
        Lesson::Runs,
        Lesson::Aces,
        Lesson::EmptyColumn,
        Lesson::LowCards,
    ];

    /// Its place in [`Lesson::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// The lesson that follows it.
    pub fn next(self) -> Option<Lesson> {
        Lesson::ALL.get(self.index() + 1).copied()
    }

    /// Its name in an address and in a save.
    pub fn name(self) -> &'static str {
        ["moves", "cells", "runs", "aces", "columns", "low-cards"][self.index()]
    }

    /// The lesson that has this [`Lesson::name`].
    pub fn named(name: &str) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| lesson.name() == name)
    }

    /// Where it begins.
    pub fn position(self) -> Position {
        let (cells, board) = match self {
            Lesson::Moves => (
                0,
                "Foundations: C-K D-K H-8 S-8\nKS\nQH\nJS\n9S 9H TS\nQS\nJH\nKH\nTH",
            ),
            Lesson::Cells => (
                4,
                "Foundations: C-8 D-K H-K S-7\nKC\nTS\nJC\n9C 8S QC KS\n9S\nQS\nTC\nJS",
            ),
            Lesson::Runs => (
                1,
                "Foundations: C-K D-T H-8 S-7\nKD\nTS\nJD 9H 8S KS QH JS TH 9S\n:\nQD\nKH\nJH\nQS",
            ),
            Lesson::Aces => (
                2,
                "Foundations: C-K D-K H-8\nKS 2S\nQH 5S\nJS 7S\n9H AS 6S TS 4S\nQS 3S\nJH\nKH 8S\nTH 9S",
            ),
            Lesson::EmptyColumn => (
                1,
                "Foundations: C-T D-K H-8 S-5\nKC\n7S\nJC 9H 6S QH JS TH 9S\nKS\n8S\nJH TS\nKH QS\nQC",
            ),
            Lesson::LowCards => (
                1,
                "Foundations: C-K D-K H-7 S-A\nQH 7S\nTH 4S\nKH 3S TS 9H\n6S\n8H 2S JH\nKS QS\nJS 5S\n9S 8S",
            ),
        };
        CellCount::new(cells)
            .and_then(|cells| text::read_board(board, cells).ok())
            .expect("the tests read every lesson's board")
    }

    /// The cards that the player is asked to free.
    pub fn targets(self) -> Vec<Card> {
        let names = ["9H", "8S", "8S", "AS", "6S", "2S 3S"][self.index()];
        names.split(' ').flat_map(str::parse).collect()
    }

    /// How many cards cover its targets.
    pub fn cards_to_move(self, position: &Position) -> usize {
        let targets = self.targets().into_iter();
        targets.map(|card| cards_over(position, card)).sum()
    }

    /// The targets that have yet to be freed.
    pub fn covered_targets(self, position: &Position) -> Vec<Card> {
        let mut targets = self.targets();
        targets.retain(|&card| cards_over(position, card) > 0);
        targets
    }
}

fn cards_over(position: &Position, card: Card) -> usize {
    let (pile, index) = position.locate(card);
    position.cards(pile).len().saturating_sub(index + 1)
}
