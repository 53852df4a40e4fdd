//! Reading a record of any format, and leaving out what cannot be true.

use std::mem;

use freecell_rules::CellCount;

use crate::{
    clock::{MAX_TIME, Stamp},
    format1::{self, cards_to_play, winning_length},
    format2,
    json::{FORMAT, Object},
    line::{LineState, PlayedLine},
    record::Record,
    unreadable::Unreadable,
};

/// A record as it was read.
pub(crate) struct Reading {
    pub(crate) record: Record,
    /// Whether something impossible was left out. The text should then be set aside.
    pub(crate) mended: bool,
}

impl Record {
    /// Reads a stored record of any format. Its moves are checked by [`Record::replay`].
    pub fn from_json(json: &str) -> Result<Record, Unreadable> {
        Reading::of(json).map(|reading| reading.record)
    }
}

impl Reading {
    pub(crate) fn of(json: &str) -> Result<Reading, Unreadable> {
        let object = Object::new(json)?;
        let record = match object.plain("version")? {
            0 => return Err(Unreadable::Damaged),
            1 => format1::read(&object)?,
            FORMAT => format2::read(&object)?,
            _ => return Err(Unreadable::Newer),
        };
        let mut reading = Reading {
            record,
            mended: false,
        };
        reading.mend();
        Ok(reading)
    }

    /// Leaves out the lines that have an illegal move. Without any other, there is no game.
    pub(crate) fn replayed(mut self) -> Result<Reading, Unreadable> {
        let lines = self.record.lines.iter();
        let illegal = lines.filter(|line| self.record.replay(line).is_err());
        self.leave_out(&Vec::from_iter(illegal.cloned()));
        match self.record.lines.is_empty() {
            true => Err(Unreadable::Damaged),
            false => Ok(self),
        }
    }

    /// Sound copies of these lines may exist elsewhere, which a merge must not take for replaced.
    /// So the record no longer claims to have seen their writers, whose other changes get new ones.
    fn leave_out(&mut self, damaged: &[PlayedLine]) {
        self.mended |= !damaged.is_empty();
        let is_affected =
            |stamp: Stamp| damaged.iter().any(|line| line.stamp.writer == stamp.writer);
        let renamed = |stamp: Stamp| match is_affected(stamp) {
            true => Stamp {
                writer: !stamp.writer,
                ..stamp
            },
            false => stamp,
        };
        let record = &mut self.record;
        record.seen.retain(|&stamp| !is_affected(stamp));
        for stamp in mem::take(&mut record.given_up) {
            record.add_give_up(renamed(stamp));
        }
        for line in mem::take(&mut record.lines) {
            if !damaged.contains(&line) {
                let stamp = renamed(line.stamp);
                record.add_line(PlayedLine { stamp, ..line });
            }
        }
    }

    /// Also puts the lists in order, however the text had them.
    fn mend(&mut self) {
        let fewest = cards_to_play(&self.record.game);
        for stamp in mem::take(&mut self.record.seen) {
            let stamp = self.possible_stamp(stamp);
            self.record.see(stamp);
        }
        for stamp in mem::take(&mut self.record.given_up) {
            let stamp = self.possible_stamp(stamp);
            self.record.add_give_up(stamp);
        }
        let mut impossible = Vec::new();
        for mut line in mem::take(&mut self.record.lines) {
            line.stamp = self.possible_stamp(line.stamp);
            line.at = self.possible_time(line.at);
            if let LineState::Won(win) = &mut line.state {
                let length = winning_length(&self.record.game, &line.history);
                self.mended |= length.is_some_and(|length| length != win.moves);
                win.moves = length.unwrap_or(win.moves);
                let turns = line.history.split_ascii_whitespace().count();
                let is_possible = (length.is_some() || turns == 0)
                    && line.place as usize == turns
                    && win.moves >= fewest
                    && win.elapsed <= MAX_TIME;
                if !is_possible {
                    impossible.push(line);
                    continue;
                }
            }
            self.record.add_line(line);
        }
        self.leave_out(&impossible);
        self.record.elapsed = self.possible_time(self.record.elapsed);
        self.record.started = self.record.started.map(|at| self.possible_time(at));
        let record = &mut self.record;
        self.mended |= record.par.take_if(|par| par.length < fewest).is_some();
        self.mended |= (record.rating)
            .take_if(|rating| CellCount::new(rating.cells.into()).is_none())
            .is_some();
    }

    fn possible_time(&mut self, time: u64) -> u64 {
        self.mended |= time > MAX_TIME;
        if time > MAX_TIME { 0 } else { time }
    }

    fn possible_stamp(&mut self, stamp: Stamp) -> Stamp {
        Stamp {
            order: self.possible_time(stamp.order),
            ..stamp
        }
    }
}
