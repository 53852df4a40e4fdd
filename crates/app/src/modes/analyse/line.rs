//! Moves from the start, a place among them, and how the game stands after each.

use freecell_game::Game;
use freecell_protocol::Outlook;
use freecell_rules::{Move, Pile, Position};

use crate::scene::Cost;

/// How a game stands at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    /// Its shortest known total, or that it is lost.
    pub outlook: Outlook,
    /// Whether that is exact.
    pub proved: bool,
}

impl Figure {
    const UNKNOWN: Figure = Figure {
        outlook: Outlook::Unknown,
        proved: false,
    };

    /// What two findings about one position say together.
    pub(super) fn with(self, other: Figure) -> Figure {
        let doubt = |it: &Figure| (it.outlook == Outlook::Unknown, it.outlook, !it.proved);
        std::cmp::min_by_key(self, other, doubt)
    }

    /// What a move costs that leads from here to there, if that is known. No move costs anything
    /// in a game that is already lost.
    pub(super) fn cost_to(self, after: Figure) -> Option<Cost> {
        match (self.outlook, after.outlook) {
            (Outlook::Total(_), Outlook::Lost) => Some(Cost::Game),
            (Outlook::Total(earlier), Outlook::Total(later)) => Some(Cost::Moves {
                moves: later.saturating_sub(earlier),
                proved: self.proved && after.proved,
            }),
            _ => None,
        }
    }
}

/// A move, with the automatic ones that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    /// How many moves come before it.
    pub before: usize,
    /// How many have been played once it is over.
    pub after: usize,
    /// What it cost, if that is known.
    pub cost: Option<Cost>,
}

impl Row {
    /// Whether it cost anything.
    pub fn is_mistake(&self) -> bool {
        self.cost.is_some_and(Cost::is_mistake)
    }
}

/// The game's own moves, or a variation.
#[derive(Clone, Debug)]
pub struct Line {
    /// One move to a turn, so that a place is a number of moves.
    game: Game,
    /// For each move, whether it was a choice. The others send home a card that autoplay, or the
    /// finish of a game as good as won, would have, and cost nothing.
    choices: Vec<bool>,
    /// One for each place. Totals never decrease along it.
    figures: Vec<Figure>,
}

impl Line {
    /// These moves, up to the first illegal one, with nothing known of them.
    pub(super) fn new(start: Position, moves: &[Move]) -> Line {
        let game = Game::stepwise(start, moves);
        Line {
            choices: choices(game.start(), game.moves()),
            figures: vec![Figure::UNKNOWN; game.turns() + 1],
            game,
        }
    }

    /// Other moves from the same start, with what is known of those that the two share.
    pub(super) fn branch(&self, moves: &[Move]) -> Line {
        let mut line = Line::new(self.game.start().clone(), moves);
        for place in 0..=self.shared_with(line.moves()) {
            line.note(place, self.figures[place]);
        }
        line
    }

    /// The moves, and the place among them.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn moves(&self) -> &[Move] {
        self.game.moves()
    }

    pub(super) fn go_to(&mut self, place: usize) {
        self.game.go_to(place);
    }

    /// How many moves it begins with as these do.
    pub(super) fn shared_with(&self, moves: &[Move]) -> usize {
        let pairs = self.moves().iter().zip(moves);
        pairs.take_while(|(own, other)| own == other).count()
    }

    /// How the game stands at each place.
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    /// What the move after this place cost.
    pub fn cost_after(&self, place: usize) -> Option<Cost> {
        (self.figures.get(place)?).cost_to(*self.figures.get(place + 1)?)
    }

    /// The places, from `first` up to the one shown, at which a choice was made.
    pub(super) fn choices_since(&self, first: usize) -> impl Iterator<Item = usize> {
        (first..self.game.place()).filter(|&place| self.choices[place])
    }

    /// The first place after this one at which a choice is made, or the end.
    pub(super) fn next_stop(&self, place: usize) -> usize {
        let next = (place + 1..self.choices.len()).find(|&place| self.choices[place]);
        next.unwrap_or(self.choices.len())
    }

    /// The last place before this one at which a choice was made, or the start.
    pub(super) fn previous_stop(&self, place: usize) -> usize {
        (0..place).rfind(|&place| self.choices[place]).unwrap_or(0)
    }

    /// Its moves from this place on.
    pub fn rows_from(&self, mut before: usize) -> impl Iterator<Item = Row> {
        std::iter::from_fn(move || {
            let row = Row {
                before,
                after: self.next_stop(before),
                cost: self.cost_after(before),
            };
            before = row.after;
            (row.before < row.after).then_some(row)
        })
    }

    /// Takes a finding about one place. It holds across automatic moves; a win also serves every
    /// earlier place, and a loss or a proof holds for later ones.
    pub(super) fn note(&mut self, place: usize, figure: Figure) {
        let Some(figure) = self.figures.get(place).map(|known| known.with(figure)) else {
            return;
        };
        self.figures[place] = figure;
        let mut carried = figure;
        for earlier in (0..place).rev() {
            if self.choices[earlier] {
                let Outlook::Total(_) = carried.outlook else {
                    break;
                };
                carried.proved = false;
            }
            if !self.improve(earlier, carried) {
                break;
            }
        }
        for later in place + 1..self.figures.len() {
            let holds = !self.choices[later - 1]
                || figure.outlook == Outlook::Lost
                || figure.outlook == self.figures[later].outlook;
            if !holds || !self.improve(later, figure) {
                break;
            }
        }
    }

    /// Returns whether the finding says more than was known there.
    fn improve(&mut self, place: usize, figure: Figure) -> bool {
        let known = self.figures[place];
        self.figures[place] = known.with(figure);
        self.figures[place] != known
    }
}

fn choices(start: &Position, moves: &[Move]) -> Vec<bool> {
    let is_won = start.after(moves).is_ok_and(|end| end.is_won());
    let home = moves.iter().rev().take_while(|mv| mv.to() == Pile::Home);
    let finish = moves.len() - if is_won { home.count() } else { 0 };
    let mut position = start.clone();
    let is_choice = |(index, &mv): (usize, &Move)| {
        let is_safe = (position.check(mv)).is_ok_and(|cards| position.is_safe(cards[0]));
        position.play(mv).is_ok() && index < finish && !(is_safe && mv.to() == Pile::Home)
    };
    moves.iter().enumerate().map(is_choice).collect()
}
