//! Reading records of format 2. Their types derive how they are written.

use freecell_game::{Day, Origin};
use freecell_protocol::Rating;

use crate::{
    clock::Stamp,
    json::{self, Object},
    line::{LineState, PlayedLine, Win},
    record::{Par, Record},
    unreadable::Unreadable::{self, Damaged},
};

pub(crate) fn read(object: &Object<'_>) -> Result<Record, Unreadable> {
    let mut record = read_common(object)?;
    for json in object.list("lines")? {
        record.lines.push(line(&Object::new(json)?)?);
    }
    for (name, stamps) in [
        ("given_up", &mut record.given_up),
        ("seen", &mut record.seen),
    ] {
        for json in object.list(name)? {
            stamps.push(pair(json)?.into());
        }
    }
    if let Some(json) = object.optional("par") {
        let par = Object::new(json)?;
        record.par = Some(Par {
            length: par.plain("length")?,
            proved: par.plain("proved")?,
            moves: par.text("moves")?,
        });
    }
    record.proof_attempted = object.plain("proof_attempted")?;
    Ok(record)
}

/// A record with the fields that format 1 has too.
pub(crate) fn read_common(object: &Object<'_>) -> Result<Record, Unreadable> {
    let game = Origin::try_from(object.text("game")?).map_err(|_| Damaged)?;
    let mut record = Record::new(object.text("id")?, game);
    record.started = object.optional("started").map(json::plain).transpose()?;
    record.elapsed = object.plain("elapsed")?;
    record.assisted = object.plain("assisted")?;
    if let Some(json) = object.optional("daily") {
        record.daily = Some(Day::parse(&json::text(json)?).ok_or(Damaged)?);
    }
    if let Some(json) = object.optional("rating") {
        let rating = Object::new(json)?;
        record.rating = Some(Rating {
            cells: rating.plain("cells")?,
            settled: rating.plain("settled")?,
        });
    }
    Ok(record)
}

pub(crate) fn win(object: &Object<'_>, streak: bool) -> Result<Win, Unreadable> {
    Ok(Win {
        moves: object.plain("moves")?,
        elapsed: object.plain("elapsed")?,
        assisted: object.plain("assisted")?,
        streak,
    })
}

fn line(object: &Object<'_>) -> Result<PlayedLine, Unreadable> {
    let [order, writer] = object.list("stamp")?[..] else {
        return Err(Damaged);
    };
    let mut borrowed = Vec::new();
    for json in object.items("borrowed") {
        let (from, to) = pair(json)?;
        borrowed.push((from.try_into().map_err(|_| Damaged)?, to));
    }
    Ok(PlayedLine {
        stamp: Stamp {
            order: json::plain(order)?,
            writer: json::plain(writer)?,
        },
        branch: object.plain("branch")?,
        state: state(object.member("state").ok_or(Damaged)?)?,
        at: object.plain("at")?,
        history: object.text("history")?,
        place: object.plain("place")?,
        borrowed,
    })
}

fn state(json: &str) -> Result<LineState, Unreadable> {
    Ok(match json {
        r#""open""# => LineState::Open,
        r#""abandoned""# => LineState::Abandoned,
        r#""kept""# => LineState::Kept,
        r#""losing""# => LineState::Losing,
        _ => {
            let won = Object::new(Object::new(json)?.member("won").ok_or(Damaged)?)?;
            LineState::Won(win(&won, won.plain("streak")?)?)
        }
    })
}

/// Reads a list of two numbers.
fn pair(json: &str) -> Result<(u64, u32), Unreadable> {
    let inside = json
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let (first, second) = inside.and_then(|it| it.split_once(',')).ok_or(Damaged)?;
    Ok((json::plain(first)?, json::plain(second)?))
}
