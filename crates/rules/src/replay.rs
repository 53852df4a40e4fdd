//! Replaying a written solution, which may leave out automatic moves and the lengths of runs.

use crate::{IllegalMove, Move, Pile, Position};

/// The most readings of a solution that are followed side by side.
const MOST_READINGS: usize = 128;
/// Fewer are followed if need be, so that readings times moves stays near this.
const MOST_STEPS: usize = 1 << 20;

/// What a written solution leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Nothing, as in `fc-solve -snx`. With no stated length, one card goes to an empty column.
    Explicit,
    /// Autoplay, and the length of a run to an empty column. That may be what Microsoft's game
    /// carries (up to free cells + 1), the longest legal run, or one card.
    Catalogue,
    /// The length of a run to an empty column, which may be any, as in `fc-solve -sn`.
    NoLengths,
}

/// How far a written solution goes, under the reading that goes furthest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The legal moves, with automatic moves and lengths written out.
    pub moves: Vec<Move>,
    /// The position that they lead to.
    pub end: Position,
    /// The written move that cannot be played from there, if there is one.
    pub illegal: Option<IllegalMove>,
    /// How many written moves of a catalogue solution were left over after the win.
    pub spare: usize,
    /// Whether every reading was tried. If not, one of the others might have won.
    pub exhaustive: bool,
}

/// One way to read the moves so far.
#[derive(Clone)]
struct Reading {
    position: Position,
    /// Its last move, as an index into the steps that all readings share.
    last: Option<usize>,
}

/// A move, and the index of the step before it.
type Step = (Move, Option<usize>);

impl Position {
    /// Replays a written solution. It is a win if some reading of it wins.
    ///
    /// The time taken is bounded, however many readings there are.
    pub fn replay(&self, written: &[Move], notation: Notation) -> Replay {
        let width = (MOST_STEPS / written.len().max(1)).clamp(1, MOST_READINGS);
        let mut steps = Vec::new();
        let mut readings = vec![Reading {
            position: self.clone(),
            last: None,
        }];
        let (mut win, mut followed, mut exhaustive) = (None, 0, true);
        loop {
            // A later win replaces an earlier one, since it leaves fewer moves over.
            if let Some(won) = readings.iter().find(|reading| reading.position.is_won()) {
                win = Some((won.clone(), followed));
            }
            let Some(&mv) = written.get(followed) else {
                break;
            };
            let mut next = follow(&readings, mv, notation, &mut steps);
            if next.is_empty() {
                break;
            }
            exhaustive &= next.len() <= width;
            next.truncate(width);
            (readings, followed) = (next, followed + 1);
        }

        let (best, followed) = win.unwrap_or_else(|| (readings.swap_remove(0), followed));
        let (mut moves, mut last) = (Vec::new(), best.last);
        while let Some(index) = last {
            moves.push(steps[index].0);
            last = steps[index].1;
        }
        moves.reverse();

        let spare = match notation == Notation::Catalogue && best.position.is_won() {
            true => written.len() - followed,
            false => 0,
        };
        let illegal = written.get(followed + spare).and_then(|&played| {
            Some(IllegalMove {
                index: followed,
                played,
                refusal: best.position.check(played).err()?,
            })
        });
        Replay {
            moves,
            end: best.position,
            illegal,
            spare,
            exhaustive,
        }
    }

    /// The moves that a written move may stand for, likeliest first.
    fn meanings(&self, mv: Move, notation: Notation) -> Vec<Move> {
        let (from, to) = (mv.from(), mv.to());
        let to_empty = matches!(to, Pile::Column(_)) && self.cards(to).is_empty();
        if !to_empty || mv.stated_length().is_some() {
            return vec![mv];
        }
        let limits = self.limits();
        let longest = self.run(from).len().min(limits.to_empty.unwrap_or(1));
        let lengths = match notation {
            Notation::Explicit => vec![1],
            Notation::Catalogue => vec![longest.min(limits.free_cells + 1), longest, 1],
            Notation::NoLengths => (1..=longest).collect(),
        };
        let carry = |&length: &usize| Move::run(from, to, length as u8);
        lengths.iter().map(carry).collect()
    }
}

/// The readings that go on from these by one written move. Those that meet are kept once.
fn follow(
    readings: &[Reading],
    written: Move,
    notation: Notation,
    steps: &mut Vec<Step>,
) -> Vec<Reading> {
    let mut next: Vec<Reading> = Vec::new();
    for reading in readings {
        for mv in reading.position.meanings(written, notation) {
            let Ok(mut position) = reading.position.after(&[mv]) else {
                continue;
            };
            let mut moves = vec![mv];
            if notation == Notation::Catalogue {
                moves.extend(position.autoplay());
            }
            if next.iter().all(|other| other.position != position) {
                let mut last = reading.last;
                for mv in moves {
                    steps.push((mv, last));
                    last = Some(steps.len() - 1);
                }
                next.push(Reading { position, last });
            }
        }
    }
    next
}
