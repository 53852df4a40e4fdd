//! A game and a file of moves, read and replayed.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use freecell_rules::{
    GameLayout, Move, Notation, Position, Replay, Rules,
    text::{MovesError, WrittenMove, read_moves_for},
};

use crate::{
    input::{self, Game},
    output::counted,
};

/// The line with which fc-solve opens a solution.
const FC_SOLVE_BANNER: &str = "-=-=-=-=";

/// Written moves, and how far they go in a game.
pub(crate) struct Solution {
    pub game: Game,
    pub replay: Replay,
    written: Vec<WrittenMove>,
    notation: Notation,
}

impl Solution {
    /// Reads the GAME and MOVES_FILE arguments. With `autoplay`, the moves are a catalogue's.
    pub(crate) fn read(
        game: &Path,
        moves_file: &Path,
        rules: Rules,
        autoplay: bool,
    ) -> Result<Solution> {
        ensure!(
            !(input::is_stdin(game) && input::is_stdin(moves_file)),
            "the board and the moves cannot both come from standard input"
        );
        let game = Game::read(game, rules)?;
        let text = input::read_text(moves_file)?;
        let written = match read_moves_for(&text, rules) {
            Err(MovesError::NoMoves) if text.trim().is_empty() || game.start.is_won() => Vec::new(),
            Err(MovesError::NoMoves) if text.contains(FC_SOLVE_BANNER) => bail!(
                "{}: no moves found; fc-solve prints them with -m -snx",
                input::name(moves_file)
            ),
            written => written.with_context(|| input::name(moves_file))?,
        };
        let notation = match autoplay {
            true => Notation::Catalogue,
            false => Notation::Explicit,
        };
        Ok(Solution {
            replay: replay(&game.start, &written, notation),
            game,
            written,
            notation,
        })
    }

    /// Names the first illegal move, if there is one, and says why it is.
    pub(crate) fn fault(&self) -> Option<String> {
        let illegal = self.replay.illegal?;
        let WrittenMove { text, line, .. } = &self.written[illegal.index];
        let why = match self.replay.end.is_won() {
            true => "the game is already won".to_owned(),
            false => illegal.refusal.to_string(),
        };
        Some(format!(
            "move {}, \"{text}\" on line {line}, is illegal: {why}{}",
            illegal.index + 1,
            self.advice()
        ))
    }

    /// Says that moves left over after the win were passed over, if any were.
    pub(crate) fn note(&self) -> Option<String> {
        let spare = self.replay.spare;
        let WrittenMove { text, line, .. } = self.written.get(self.written.len() - spare)?;
        Some(format!(
            "passed over {} left after the win, from \"{text}\" on line {line}",
            counted(spare, "move")
        ))
    }

    /// How the moves would win, if they do not as they were read: the end of a sentence.
    pub(crate) fn advice(&self) -> &'static str {
        let start = &self.game.start;
        let wins = |start: &Position, notation| {
            let replay = replay(start, &self.written, notation);
            replay.end.is_won() && replay.illegal.is_none()
        };
        if wins(start, Notation::Explicit) {
            "; these moves win without --autoplay"
        } else if wins(start, Notation::Catalogue) {
            "; these moves win with --autoplay"
        } else if wins(start, Notation::NoLengths) {
            "; these moves leave out the lengths of runs, as fc-solve -sn does: use -snx"
        } else if with_cells_from_the_left(start).is_some_and(|start| wins(&start, self.notation)) {
            "; these moves win if the board's cells are filled from the left, which is how \
             fc-solve reads blank cells"
        } else if !self.replay.exhaustive {
            "; there were too many readings to try them all: state the lengths, as in 37v3"
        } else {
            ""
        }
    }
}

fn replay(start: &Position, written: &[WrittenMove], notation: Notation) -> Replay {
    let moves: Vec<Move> = written.iter().map(|written| written.mv).collect();
    start.replay(&moves, notation)
}

fn with_cells_from_the_left(position: &Position) -> Option<Position> {
    let mut layout = GameLayout::from(position.clone());
    layout.cells.sort_by_key(Option::is_none);
    layout.try_into().ok()
}
