//! Records of format 1, which had one history and the figures of one win.

use freecell_game::{Day, Millis, Origin};
use freecell_protocol::Rating;
use serde::Deserialize;

use crate::{
    clock::Stamp,
    line::{LineState, PlayedLine, Win},
    record::{Par, Record},
    text::{Unreadable, fingerprint, from_json},
};

#[derive(Deserialize)]
struct OldRecord {
    id: String,
    game: Origin,
    history: String,
    place: u32,
    open: bool,
    updated: Millis,
    started: Option<Millis>,
    elapsed: Millis,
    assisted: bool,
    daily: Option<Day>,
    par: Option<u32>,
    rating: Option<Rating>,
    given_up: Option<Millis>,
    won: Option<OldWin>,
}

#[derive(Deserialize)]
struct OldWin {
    at: Millis,
    moves: u32,
    elapsed: Millis,
    assisted: bool,
}

pub(crate) fn read_record(json: &str) -> Result<Record, Unreadable> {
    let old: OldRecord = from_json(json)?;
    let mut record = Record {
        started: old.started,
        elapsed: old.elapsed,
        assisted: old.assisted,
        daily: old.daily,
        rating: old.rating,
        par: old.par.map(|length| Par {
            length,
            proved: false,
            moves: String::new(),
        }),
        ..Record::new(old.id, old.game)
    };
    let line = |state, at, history: &str, place: u32| PlayedLine {
        stamp: stamp(at, &format!("{history}/{place}/{}", old.open)),
        branch: 0,
        state,
        at,
        history: history.to_owned(),
        place,
    };
    let won = |moves, elapsed, assisted| {
        LineState::Won(Win {
            moves,
            elapsed,
            assisted,
            no_undo: false,
            streak: true,
        })
    };
    let turns = old.history.split_ascii_whitespace().count() as u32;
    let length = record.winning_length(&old.history);

    // The history is that of the win, unless the player went on playing after it.
    let is_the_win = (old.won.as_ref()).is_some_and(|win| length == Some(win.moves));
    if let Some(win) = old.won {
        let state = won(win.moves, win.elapsed, win.assisted);
        record.add_line(match is_the_win {
            true => line(state, win.at, &old.history, turns),
            false => line(state, win.at, "", 0),
        });
    }
    if !is_the_win {
        let (state, place) = match length {
            Some(moves) => (won(moves, old.elapsed, old.assisted), turns),
            None if old.open => (LineState::Open, old.place),
            None => (LineState::Abandoned, old.place),
        };
        record.add_line(line(state, old.updated, &old.history, place));
    }
    if let Some(at) = old.given_up {
        record.add_give_up(stamp(at, &at.to_string()));
    }
    Ok(record)
}

/// Format 1 does not say which copy came from which. Each content counts as the work of a writer of
/// its own, so that no copy replaces another, and every device gives it the same stamp.
fn stamp(order: Millis, content: &str) -> Stamp {
    let writer = fingerprint(content) as u32;
    Stamp { order, writer }
}
