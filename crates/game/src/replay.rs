//! Moves from elsewhere: those of a link, and those that are pasted.

use freecell_rules::{
    Move, Notation, Position, Refusal,
    text::{MovesError, read_moves_for},
};

/// The moves of a link, as far as they are legal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    /// The legal moves.
    pub moves: Vec<Move>,
    /// What stopped it, if it was cut short.
    pub fault: Option<ReplayFault>,
}

/// The move at which a replay stops.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplayFault {
    /// Its place among the moves as written, from 1.
    pub number: usize,
    /// The move as written.
    pub written: String,
    /// Why the rules refuse it, or `None` if it is not a move at all.
    pub refusal: Option<Refusal>,
}

/// Why pasted moves make no replay.
#[derive(Clone, Debug, PartialEq)]
pub enum PasteError {
    /// The text is not a list of moves.
    Text(MovesError),
    /// No reading gets past one of them.
    Illegal {
        /// Its place among the moves, from 1.
        number: usize,
        /// The move as written.
        written: String,
        /// Why the rules refuse it.
        refusal: Refusal,
    },
}

impl Replay {
    /// Reads the moves of an address: as written or, if that stops short, as a catalogue's.
    pub(crate) fn read(start: &Position, text: &str) -> Replay {
        let words: Vec<&str> = (text.split(['-', ' ', ',']))
            .filter(|word| !word.is_empty())
            .collect();
        let moves: Vec<Move> = words.iter().map_while(|word| word.parse().ok()).collect();
        let mut replay = start.replay(&moves, Notation::Explicit);
        if let Some(illegal) = replay.illegal {
            let other = start.replay(&moves, Notation::Catalogue);
            if other
                .illegal
                .is_none_or(|other| other.index > illegal.index)
            {
                replay = other;
            }
        }
        let index = replay.illegal.map_or(moves.len(), |illegal| illegal.index);
        Replay {
            moves: replay.moves,
            fault: words.get(index).map(|&word| ReplayFault {
                number: index + 1,
                written: word.to_owned(),
                refusal: replay.illegal.map(|illegal| illegal.refusal),
            }),
        }
    }

    /// Reads pasted moves in the notation under which they win or, failing that, go furthest.
    pub fn pasted(start: &Position, text: &str) -> Result<Replay, PasteError> {
        let written = read_moves_for(text, start.rules()).map_err(PasteError::Text)?;
        let moves: Vec<Move> = written.iter().map(|written| written.mv).collect();
        let reach = |replay: &freecell_rules::Replay| {
            let legal = replay.illegal.map_or(moves.len(), |illegal| illegal.index);
            (legal, replay.end.is_won())
        };
        let mut best = start.replay(&moves, Notation::Explicit);
        for notation in [Notation::Catalogue, Notation::NoLengths] {
            let replay = start.replay(&moves, notation);
            // With every length allowed, only a win shows that the moves were meant so.
            let is_credible = notation == Notation::Catalogue || replay.end.is_won();
            if is_credible && reach(&replay) > reach(&best) {
                best = replay;
            }
        }
        match best.illegal {
            Some(illegal) => Err(PasteError::Illegal {
                number: illegal.index + 1,
                written: written[illegal.index].text.clone(),
                refusal: illegal.refusal,
            }),
            None => Ok(Replay {
                moves: best.moves,
                fault: None,
            }),
        }
    }
}
