//! One sequence of moves that the player made in a game.

use freecell_game::Millis;
use freecell_rules::Move;
use serde::{Deserialize, Serialize};

use crate::clock::Stamp;

/// One sequence of moves from a game's start, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayedLine {
    /// Its last change.
    pub(crate) stamp: Stamp,
    /// The same from one change to the next, so that another tab can follow it.
    pub(crate) branch: u32,
    /// What became of it.
    pub state: LineState,
    /// The date of its last change.
    pub at: Millis,
    /// [`freecell_game::Game::history`].
    pub(crate) history: String,
    /// [`freecell_game::Game::place`].
    pub(crate) place: u32,
}

/// What became of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LineState {
    /// It is being played.
    Open,
    /// The player took it off the list of unfinished games.
    Abandoned,
    /// It was on the table when the player restarted, or took over from other moves.
    Kept,
    /// It lost the game, and was undone.
    Losing,
    /// It won. Such a line is never changed or removed.
    Won(Win),
}

/// A game's figures at its winning move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Win {
    /// The move counter.
    pub moves: u32,
    /// The time on the clock.
    pub elapsed: Millis,
    /// Whether the coach had helped.
    pub assisted: bool,
    /// Whether no move had been taken back, by Undo or Restart. Formats 1 and 2 do not say.
    #[serde(default)]
    pub no_undo: bool,
    /// Whether it can lengthen a streak, which the win of a custom board did only in format 1.
    pub(crate) streak: bool,
}

impl PlayedLine {
    /// Its figures, if it won.
    pub fn win(&self) -> Option<Win> {
        match self.state {
            LineState::Won(win) => Some(win),
            _ => None,
        }
    }

    /// The moves that lead to its place. There are none for a win whose moves format 1 had lost.
    pub fn moves(&self) -> Vec<Move> {
        self.played().map_while(|text| text.parse().ok()).collect()
    }

    /// The move counter.
    pub fn move_count(&self) -> usize {
        self.played().count()
    }

    fn played(&self) -> impl Iterator<Item = &str> {
        let turns = self.history.split_ascii_whitespace();
        (turns.take(self.place as usize)).flat_map(|turn| turn.split('+'))
    }

    /// Whether this is a later line that goes through all of another, which then adds nothing.
    pub(crate) fn continues(&self, other: &PlayedLine) -> bool {
        self.stamp > other.stamp
            && !matches!(self.state, LineState::Kept | LineState::Losing)
            && begins_with(&self.history, &other.history)
    }
}

/// Whether a history begins with all the moves of another.
pub(crate) fn begins_with(history: &str, start: &str) -> bool {
    let rest = history.strip_prefix(start);
    start.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '+']))
}

/// A history in which each move is a turn.
pub(crate) fn write_moves(moves: &[Move]) -> String {
    let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
    moves.join(" ")
}
