//! Records of format 1, which had one history and the figures of one win.

use freecell_game::{Millis, Origin};

use crate::{
    clock::Stamp,
    format2,
    json::{self, Object, fingerprint},
    line::{LineState, PlayedLine, Win},
    record::{Par, Record},
    unreadable::Unreadable,
};

pub(crate) fn read(object: &Object<'_>) -> Result<Record, Unreadable> {
    let mut record = format2::read_common(object)?;
    let (history, place) = (object.text("history")?, object.plain("place")?);
    let (is_open, updated): (bool, Millis) = (object.plain("open")?, object.plain("updated")?);
    let turns = history.split_ascii_whitespace().count() as u32;
    let length = winning_length(&record.game, &history);
    let line = |state, at, history: &str, place: u32| PlayedLine {
        stamp: stamp(at, &format!("{history}/{place}/{is_open}")),
        branch: 0,
        state,
        at,
        history: history.to_owned(),
        place,
        borrowed: Vec::new(),
    };

    // The history is that of the win, unless the player went on playing after it.
    let mut is_the_win = false;
    if let Some(json) = object.optional("won") {
        let won = Object::new(json)?;
        let (win, at) = (format2::win(&won, true)?, won.plain("at")?);
        is_the_win = length == Some(win.moves);
        let (history, place) = if is_the_win {
            (history.as_str(), turns)
        } else {
            ("", 0)
        };
        record.add_line(line(LineState::Won(win), at, history, place));
    }
    if !is_the_win {
        let (state, place) = match length {
            Some(moves) => {
                let (elapsed, assisted) = (record.elapsed, record.assisted);
                let win = Win {
                    moves,
                    elapsed,
                    assisted,
                    streak: true,
                };
                (LineState::Won(win), turns)
            }
            None if is_open => (LineState::Open, place),
            None => (LineState::Abandoned, place),
        };
        record.add_line(line(state, updated, &history, place));
    }
    if let Some(at) = object.optional("given_up") {
        record.add_give_up(stamp(json::plain(at)?, at));
    }
    if let Some(length) = object.optional("par") {
        record.par = Some(Par {
            length: json::plain(length)?,
            proved: false,
            moves: String::new(),
        });
    }
    Ok(record)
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
