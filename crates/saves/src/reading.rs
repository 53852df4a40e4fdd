//! Reading a record of any format, and leaving out what cannot be true.

use std::mem;

use freecell_rules::{CellCount, Rules};

use crate::{
    clock::{MAX_TIME, Stamp},
    format1,
    line::{LineState, PlayedLine},
    record::Record,
    stats::{outcome, table_of},
    text::{FORMAT, Unreadable, from_json, version_of},
};

/// A record that the rules have replayed.
pub(crate) struct Checked {
    pub(crate) record: Record,
    /// Whether something impossible was left out. The text should then be set aside.
    pub(crate) mended: bool,
}

impl Record {
    /// Reads a record of any format, and replays nothing: for what this build has stored itself.
    pub fn from_json(json: &str) -> Result<Record, Unreadable> {
        match version_of(json)? {
            1 => format1::read_record(json).map(Record::upgraded),
            2 => from_json(json).map(Record::upgraded),
            _ => from_json(json),
        }
    }

    /// Earlier formats noted no undos, and had one streak, which the player keeps.
    fn upgraded(self) -> Record {
        let is_easier = table_of(self.game.rules()) != Rules::FREECELL;
        Record {
            version: FORMAT,
            undone: self.started.is_some(),
            in_standard_streak: is_easier && outcome(&self).is_some(),
            ..self
        }
    }
}

impl Checked {
    /// Reads a record that comes from a file, or from an earlier build.
    pub(crate) fn read(json: &str) -> Result<Checked, Unreadable> {
        let mut checked = Checked {
            record: Record::from_json(json)?,
            mended: false,
        };
        checked.check_stamps();
        checked.check_lines()?;
        checked.check_figures();
        Ok(checked)
    }

    fn check_stamps(&mut self) {
        for stamp in mem::take(&mut self.record.seen) {
            let stamp = self.possible_stamp(stamp);
            self.record.see(stamp);
        }
        for stamp in mem::take(&mut self.record.given_up) {
            let stamp = self.possible_stamp(stamp);
            self.record.add_give_up(stamp);
        }
    }

    /// Also puts the lines in order, however the text had them. With no sound one there is no game.
    fn check_lines(&mut self) -> Result<(), Unreadable> {
        let mut damaged = Vec::new();
        for mut line in mem::take(&mut self.record.lines) {
            line.stamp = self.possible_stamp(line.stamp);
            line.at = self.possible_time(line.at);
            match self.is_sound(&mut line) {
                true => self.record.add_line(line),
                false => damaged.push(line.stamp.writer),
            }
        }
        match (&damaged[..], &self.record.lines[..]) {
            ([], _) => {}
            (_, []) => return Err(Unreadable::Damaged),
            _ => self.forget_writers(&damaged),
        }
        Ok(())
    }

    /// A win's count is corrected to that of its moves, unless format 1 had lost them.
    fn is_sound(&mut self, line: &mut PlayedLine) -> bool {
        let Ok(game) = self.record.replay(line) else {
            return false;
        };
        let LineState::Won(win) = &mut line.state else {
            return true;
        };
        if game.position().is_won() {
            let moves = game.played().len() as u32;
            self.mended |= mem::replace(&mut win.moves, moves) != moves;
        }
        (game.position().is_won() || game.turns() == 0)
            && win.moves as usize >= game.start().cards_left()
            && win.elapsed <= MAX_TIME
    }

    /// Sound copies of damaged lines may exist elsewhere, which a merge must not take for replaced.
    /// So the record no longer claims to have seen their writers, whose other changes get new ones.
    fn forget_writers(&mut self, writers: &[u32]) {
        self.mended = true;
        let renamed = |stamp: Stamp| match writers.contains(&stamp.writer) {
            true => Stamp {
                writer: !stamp.writer,
                ..stamp
            },
            false => stamp,
        };
        let record = &mut self.record;
        record.seen.retain(|stamp| !writers.contains(&stamp.writer));
        for stamp in mem::take(&mut record.given_up) {
            record.add_give_up(renamed(stamp));
        }
        for line in mem::take(&mut record.lines) {
            let stamp = renamed(line.stamp);
            record.add_line(PlayedLine { stamp, ..line });
        }
    }

    fn check_figures(&mut self) {
        self.record.elapsed = self.possible_time(self.record.elapsed);
        self.record.started = self.record.started.map(|at| self.possible_time(at));
        let record = &mut self.record;
        let is_possible = record.par.as_ref().is_none_or(|par| match &*par.moves {
            // Format 1 kept a length alone.
            "" => !par.proved && par.length as usize >= record.game.position().cards_left(),
            moves => record.winning_length(moves) == Some(par.length),
        });
        if !is_possible && record.game.position().cards_left() > 0 {
            (record.par, record.proof_attempted, self.mended) = (None, false, true);
        }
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
