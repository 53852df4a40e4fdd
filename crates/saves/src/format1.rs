//! Records of format 1, which had one history and the figures of one win.

use freecell_game::{Day, Millis, Origin};
use freecell_protocol::Rating;

use serde::Deserialize;

use crate::{
    clock::Stamp,
    json::fingerprint,
    line::{LineState, PlayedLine, Win},
    record::{Par, Record},
};

#[derive(Deserialize)]
pub(crate) struct OldRecord {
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

impl From<OldRecord> for Record {
    fn from(old: OldRecord) -> Record {
        let line = |state, at, history: &str, place| PlayedLine {
            stamp: stamp(at, &format!("{history}/{place}/{}", old.open)),
            branch: 0,
            state,
            at,
            history: history.to_owned(),
            place,
            borrowed: Vec::new(),
        };
        let won = |moves, elapsed, assisted| {
            LineState::Won(Win {
                moves,
                elapsed,
                assisted,
                streak: true,
            })
        };
        let turns = old.history.split_ascii_whitespace().count() as u32;
        let length = winning_length(&old.game, &old.history);

        let mut record = Record::new(old.id, old.game);
        // The history is that of the win, unless the player went on playing after it.
        let is_the_win = old
            .won
            .as_ref()
            .is_some_and(|win| Some(win.moves) == length);
        if let Some(win) = old.won {
            let state = won(win.moves, win.elapsed, win.assisted);
            record.add_line(match is_the_win {
                true => line(state, win.at, &old.history, turns),
                false => line(state, win.at, "", 0),
            });
        }
        if !is_the_win {
            let (state, place) = match (length, old.open) {
                (Some(moves), _) => (won(moves, old.elapsed, old.assisted), turns),
                (None, true) => (LineState::Open, old.place),
                (None, false) => (LineState::Abandoned, old.place),
            };
            record.add_line(line(state, old.updated, &old.history, place));
        }
        if let Some(at) = old.given_up {
            record.add_give_up(stamp(at, &at.to_string()));
        }
        Record {
            started: old.started,
            elapsed: old.elapsed,
            assisted: old.assisted,
            daily: old.daily,
            par: old.par.map(|length| Par {
                length,
                proved: false,
                moves: String::new(),
            }),
            rating: old.rating,
            ..record
        }
    }
}

/// Format 1 does not say which copy came from which. Each content counts as the work of a writer of
/// its own, so that no copy replaces another, and every device gives it the same stamp.
fn stamp(order: Millis, content: &str) -> Stamp {
    let writer = fingerprint(content) as u32;
    Stamp { order, writer }
}

/// How many cards have to go to the foundations, which is the least that a win can take.
pub(crate) fn cards_to_play(origin: &Origin) -> u32 {
    match origin {
        Origin::Deal(..) => 52,
        Origin::Board(position) => position.cards_left() as u32,
    }
}

/// The number of moves in a history, if it sends every card home. They are not replayed.
pub(crate) fn winning_length(origin: &Origin, history: &str) -> Option<u32> {
    let home = history.bytes().filter(|&byte| byte == b'h').count();
    let turns = history.split_ascii_whitespace();
    (home > 0 && home == cards_to_play(origin) as usize)
        .then(|| turns.flat_map(|turn| turn.split('+')).count() as u32)
}
