//! A game: its starting position, its moves, and a place among them.

use std::fmt::Write;

use freecell_rules::{Move, Position, Refusal};

/// A starting position, the turns played from it, and a place among them.
///
/// A *turn* is a move of the player's with the automatic moves that followed it. Turns past the
/// place are those that redo would play again.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    /// For each turn, the length of `moves` once it is over.
    turn_ends: Vec<usize>,
    place: usize,
    position: Position,
}

impl Game {
    /// A game in which nothing has been played.
    pub fn new(start: Position) -> Game {
        Game {
            position: start.clone(),
            start,
            moves: Vec::new(),
            turn_ends: Vec::new(),
            place: 0,
        }
    }

    /// A game to step through one move at a time, placed at its start. It stops short of the
    /// first illegal move.
    pub fn stepwise(start: Position, moves: &[Move]) -> Game {
        let mut game = Game::new(start);
        game.extend(moves, false);
        game.go_to(0);
        game
    }

    /// A game of these turns, placed at its start. It stops short of the first illegal one.
    pub fn of_turns(start: Position, turns: &[Vec<Move>]) -> Game {
        let mut game = Game::new(start);
        for turn in turns {
            let Ok(position) = game.position.after(turn) else {
                break;
            };
            game.position = position;
            game.moves.extend(turn);
            game.end_turn();
        }
        game.go_to(0);
        game
    }

    /// The moves of each turn, those undone included.
    pub fn each_turn(&self) -> impl Iterator<Item = &[Move]> {
        (0..self.turns()).map(|place| &self.moves[self.end_of(place)..self.end_of(place + 1)])
    }

    /// Reads what [`Game::history`] wrote, replaying every move.
    pub fn from_history(start: Position, history: &str, place: usize) -> Option<Game> {
        let mut game = Game::new(start);
        for turn in history.split_ascii_whitespace() {
            for text in turn.split('+') {
                let mv = text.parse().ok()?;
                game.position.play(mv).ok()?;
                game.moves.push(mv);
            }
            game.end_turn();
        }
        (place <= game.turns()).then(|| {
            game.go_to(place);
            game
        })
    }

    /// Every turn, those undone included: `7a 83+8h+2h` is two turns, the second with autoplay.
    pub fn history(&self) -> String {
        let mut text = String::with_capacity(self.moves.len() * 3);
        let mut ends = self.turn_ends.iter().peekable();
        for (index, mv) in self.moves.iter().enumerate() {
            let separator = if ends.next_if_eq(&&index).is_some() {
                " "
            } else {
                "+"
            };
            // Writing to a string cannot fail.
            let _ = write!(text, "{}{mv}", if index == 0 { "" } else { separator });
        }
        text
    }

    /// Where the game began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position at the current place.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that lead to the current place. Their number is the move counter.
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.end_of(self.place)]
    }

    /// Every move, those undone included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many turns lead to the current position.
    pub fn place(&self) -> usize {
        self.place
    }

    /// How many turns there are, those undone included.
    pub fn turns(&self) -> usize {
        self.turn_ends.len()
    }

    /// The last place that is reached within this many moves.
    pub fn place_within(&self, moves: usize) -> usize {
        self.turn_ends.partition_point(|&end| end <= moves)
    }

    /// Whether foundation moves alone would win from here.
    pub fn is_as_good_as_won(&self) -> bool {
        self.position.finishing_moves().is_some()
    }

    /// Plays a turn, and forgets those that were undone.
    ///
    /// With or without `autoplay`, the game finishes by itself once foundation moves alone win.
    pub fn play(&mut self, mv: Move, autoplay: bool) -> Result<(), Refusal> {
        self.position.play(mv)?;
        self.forget_undone();
        self.moves.push(mv);
        if autoplay {
            self.moves.extend(self.position.autoplay());
        }
        for mv in self.position.finishing_moves().unwrap_or_default() {
            self.position.play(mv)?;
            self.moves.push(mv);
        }
        self.end_turn();
        Ok(())
    }

    /// Plays exactly these moves, up to the first illegal one. With `autoplay`, those that
    /// autoplay would have made join the turn before them.
    pub fn extend(&mut self, moves: &[Move], autoplay: bool) {
        for (index, &mv) in moves.iter().enumerate() {
            let automatic = autoplay && index > 0 && self.position.safe_move() == Some(mv);
            if self.position.play(mv).is_err() {
                return;
            }
            self.forget_undone();
            self.moves.push(mv);
            if automatic {
                self.turn_ends.pop();
            }
            self.end_turn();
        }
    }

    /// Takes back a turn, if there is one.
    pub fn undo(&mut self) {
        self.go_to(self.place.saturating_sub(1));
    }

    /// Goes to the position after `place` turns, or after the last one. No turn is forgotten.
    pub fn go_to(&mut self, place: usize) {
        let place = place.min(self.turns());
        let (from, first) = if place >= self.place {
            (&self.position, self.end_of(self.place))
        } else {
            (&self.start, 0)
        };
        // Each of these moves was legal when it was stored.
        if let Ok(position) = from.after(&self.moves[first..self.end_of(place)]) {
            (self.position, self.place) = (position, place);
        }
    }

    fn end_of(&self, place: usize) -> usize {
        place.checked_sub(1).map_or(0, |turn| self.turn_ends[turn])
    }

    fn forget_undone(&mut self) {
        self.moves.truncate(self.end_of(self.place));
        self.turn_ends.truncate(self.place);
    }

    fn end_turn(&mut self) {
        self.turn_ends.push(self.moves.len());
        self.place = self.turns();
    }
}
