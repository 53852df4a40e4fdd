//! The game on the table, kept in step with its record and its clock.

use freecell_game::{Day, Game, Millis, Origin};
use freecell_protocol::Rating;
use freecell_rules::Move;

use crate::{
    clock::{Now, Stamp, Writer},
    games::{GameLine, LineId},
    line::{LineState, PlayedLine, Win, begins_with, write_moves},
    record::{Par, Record},
    text::Unreadable,
};

/// A game being played. It comes from the [`Library`](crate::Library), which is to
/// [save](crate::Library::save) it after every change.
#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    record: Record,
    /// The record's line that is on the table. A fresh game has none.
    line: Option<Stamp>,
    writer: Writer,
    /// While the clock runs, the steady time up to which `record.elapsed` has counted.
    counted_to: Option<Millis>,
    /// Whether the player asked for a fresh game, and not for whichever one its cards have.
    pub(crate) is_meant_fresh: bool,
    /// The reading of the logical clock at the last change that the player made to it here.
    pub(crate) moved_at: Option<u64>,
}

/// What another tab, an import or a late answer from storage did to the game on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Followed {
    /// The moves are as they were. The par, the clock or the help may have changed.
    Unmoved,
    /// The table now shows other moves.
    Moved,
    /// Its line was abandoned, and a fresh game should take its place.
    Abandoned,
}

impl Session {
    pub(crate) fn new(record: Record, writer: Writer) -> Session {
        Session {
            game: Game::new(record.game.position()),
            record,
            line: None,
            writer,
            counted_to: None,
            is_meant_fresh: false,
            moved_at: None,
        }
    }

    pub(crate) fn resume(from: GameLine<'_>, writer: Writer) -> Result<Session, Unreadable> {
        Ok(Session {
            game: from.record.replay(from.line)?,
            line: Some(from.line.stamp),
            ..Session::new(from.record.clone(), writer)
        })
    }

    /// The moves and the position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where the game begins.
    pub fn origin(&self) -> &Origin {
        &self.record.game
    }

    /// What there is to store, and the par, the rating, the help and the day.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The line on the table. A fresh game has none.
    pub fn line(&self) -> Option<&PlayedLine> {
        self.record.line(self.line?)
    }

    /// The figures of the win that is on the table.
    pub fn win(&self) -> Option<Win> {
        self.line()?.win()
    }

    /// Whether anything has happened that a reload should not undo.
    pub fn is_worth_saving(&self) -> bool {
        !self.record.lines.is_empty()
    }

    /// Changes the game, and records what follows: its start, its new place, its win. If the game
    /// is left as it was, so is everything else.
    pub fn change<T>(&mut self, now: Now, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.game.clone();
        let outcome = change(&mut self.game);
        if self.game != before {
            self.record.undone |= !self.game.played().starts_with(before.played());
            self.record_change(now);
        }
        outcome
    }

    /// Goes on from the position after these moves of a solution, a replay or a review. This is help.
    ///
    /// If the player had gone further or another way, that line is kept, and returned.
    pub fn take_over(&mut self, now: Now, shown: &[Move], autoplay: bool) -> Option<LineId> {
        self.note_help(now);
        if shown == self.game.played() {
            return None;
        }
        let own = shared(self.game.moves(), shown);
        let kept = (own < self.game.moves().len()).then(|| self.keep_line(now));
        self.record.undone |= own < self.game.played().len();
        self.game.go_to(self.game.place_within(own));
        if let Some(rest @ [_, ..]) = shown.get(self.game.played().len()..) {
            self.game.extend(rest, autoplay);
        }
        self.record_change(now);
        kept.flatten()
    }

    /// The lines that take-overs and restarts have kept, latest first.
    pub fn kept_lines(&self) -> Vec<GameLine<'_>> {
        self.lines_in(LineState::Kept)
    }

    /// Puts a kept line back on the table, and keeps the one that was there in its turn. Returns
    /// whether there was such a line.
    pub fn restore_line(&mut self, now: Now, id: &LineId) -> bool {
        let Some(line) = self.record.line(id.stamp).cloned() else {
            return false;
        };
        let Ok(game) = self.record.replay(&line) else {
            return false;
        };
        if !game.moves().starts_with(self.game.moves()) {
            self.keep_line(now);
        }
        self.record.remove_line(&line);
        self.game = game;
        self.record.undone = true;
        self.record_change(now);
        true
    }

    /// Notes that these moves, from the start, are proved to lose. They outlast an undo.
    pub fn note_losing_line(&mut self, now: Now, moves: &[Move]) {
        let history = write_moves(moves);
        let known = self.losing_lines();
        if (known.iter()).any(|known| begins_with(&history, &known.line.history)) {
            return;
        }
        // The shorter line shows the same mistake.
        (self.record.lines).retain(|line| {
            line.state != LineState::Losing || !begins_with(&line.history, &history)
        });
        let stamp = self.writer.stamp(now);
        self.record.add_line(PlayedLine {
            stamp,
            branch: new_branch(stamp),
            state: LineState::Losing,
            at: now.wall,
            history,
            place: moves.len() as u32,
        });
    }

    /// The lines that were noted as losing, latest first.
    pub fn losing_lines(&self) -> Vec<GameLine<'_>> {
        self.lines_in(LineState::Losing)
    }

    /// Brings the clock up to date. It goes on if the table is `playable`, from the first move to
    /// the win.
    pub fn run_clock(&mut self, now: Now, playable: bool) {
        self.record.elapsed = self.elapsed(now);
        let running = playable && self.record.started.is_some() && !self.game.position().is_won();
        self.counted_to = running.then_some(now.steady);
    }

    /// The time on the clock.
    pub fn elapsed(&self, now: Now) -> Millis {
        let since = (self.counted_to).map_or(0, |counted| now.steady.saturating_sub(counted));
        self.record.elapsed.saturating_add(since)
    }

    /// Makes the game worth saving though no move was made, as a custom board is.
    pub fn keep(&mut self, now: Now) {
        if self.line.is_none() {
            self.write_line(now);
        }
    }

    /// Notes that the coach has helped. A win that is already made stays as it was.
    pub fn note_help(&mut self, now: Now) {
        self.record.assisted = true;
        self.keep(now);
    }

    /// Notes that this is the daily deal of a date.
    pub fn note_daily(&mut self, day: Day) {
        self.record.daily.get_or_insert(day);
    }

    /// Notes a win from the start, and whether it is `proved` the shortest. The par is the shortest
    /// of these and of the player's own wins.
    pub fn note_par(&mut self, moves: &[Move], proved: bool) {
        self.record.lower_par(&Par {
            length: moves.len() as u32,
            proved,
            moves: write_moves(moves),
        });
        self.record.proof_attempted |= proved;
        self.lower_par_to_own_wins();
    }

    /// Notes that the search for a proof of the par has used its whole budget.
    pub fn note_proof_attempted(&mut self) {
        self.record.proof_attempted = true;
    }

    /// Notes the deal's rating.
    pub fn note_rating(&mut self, rating: Rating) {
        self.record.lower_rating(rating);
    }

    pub(crate) fn give_up(&mut self, now: Now) {
        let stamp = self.writer.stamp(now);
        self.record.give_up(stamp);
    }

    pub(crate) fn take_back(&mut self, slips: &[Stamp]) {
        self.record.given_up.retain(|stamp| !slips.contains(stamp));
    }

    /// Makes its line the latest and an open one, as the player has chosen it from a list.
    pub(crate) fn touch(&mut self, now: Now) {
        if self.win().is_none() {
            self.write_line(now);
        }
    }

    /// Takes in another copy of its record.
    pub(crate) fn follow(&mut self, now: Now, other: &Record) -> Followed {
        let playable = self.counted_to.is_some() || self.record.started.is_none();
        self.run_clock(now, playable);
        let own = self.line().cloned();
        self.record.merge(other);
        let Some(next) = own.and_then(|own| self.successor(&own)) else {
            return Followed::Unmoved;
        };
        if next.state == LineState::Abandoned {
            return Followed::Abandoned;
        }
        let (stamp, Ok(game)) = (next.stamp, self.record.replay(next)) else {
            return Followed::Unmoved;
        };
        let moved = game != self.game;
        (self.game, self.line) = (game, Some(stamp));
        self.run_clock(now, playable);
        match moved {
            true => Followed::Moved,
            false => Followed::Unmoved,
        }
    }

    /// The line that has taken the place of the one that was on the table, if any has.
    fn successor(&self, own: &PlayedLine) -> Option<&PlayedLine> {
        let mut lines = self.record.lines.iter().rev();
        if self.record.line(own.stamp).is_some() {
            return lines.find(|line| own.win().is_none() && line.continues(own));
        }
        let same_branch = lines.clone().find(|line| line.branch == own.branch);
        same_branch.or_else(|| lines.find(|line| line.state != LineState::Losing))
    }

    fn lines_in(&self, state: LineState) -> Vec<GameLine<'_>> {
        let record = &self.record;
        let lines = record.lines.iter().rev().filter(|line| line.state == state);
        lines.map(|line| GameLine { record, line }).collect()
    }

    /// Keeps a copy of the line on the table, unless its moves are kept as a win.
    pub fn keep_line(&mut self, now: Now) -> Option<LineId> {
        let line = self.line()?.clone();
        if self.record.win_with(&line.history).is_some() {
            return None;
        }
        (self.record.lines)
            .retain(|kept| kept.state != LineState::Kept || kept.history != line.history);
        let stamp = self.writer.stamp(now);
        self.record.add_line(PlayedLine {
            stamp,
            branch: new_branch(stamp),
            state: LineState::Kept,
            ..line
        });
        let record = self.record.id.clone();
        Some(LineId { record, stamp })
    }

    fn record_change(&mut self, now: Now) {
        self.record.started.get_or_insert(now.wall);
        self.run_clock(now, true);
        self.write_line(now);
        self.moved_at = Some(self.writer.clock.latest());
    }

    /// Replaces the line on the table by the game as it now is.
    fn write_line(&mut self, now: Now) {
        let (history, old) = (self.game.history(), self.line().cloned());
        let is_won = self.game.position().is_won();
        if let Some(old) = &old {
            self.record.remove_line(old);
            // Redoing the end of a win is that win again.
            let redone = (self.record.win_with(&history)).filter(|_| old.history == history);
            if let Some(win) = redone.filter(|_| is_won) {
                self.line = Some(win.stamp);
                return;
            }
        }
        let state = match is_won {
            true => LineState::Won(Win {
                moves: self.game.played().len() as u32,
                elapsed: self.record.elapsed,
                assisted: self.record.assisted,
                no_undo: !self.record.undone,
                streak: self.origin().number().is_some(),
            }),
            false => LineState::Open,
        };
        let stamp = self.writer.stamp(now);
        self.line = Some(stamp);
        self.record.add_line(PlayedLine {
            stamp,
            branch: old.map_or(new_branch(stamp), |old| old.branch),
            state,
            at: now.wall,
            history,
            place: self.game.place() as u32,
        });
        if is_won {
            self.lower_par_to_own_wins();
        }
    }

    /// Until the solver has given a par there is none, or every quick win would match it.
    fn lower_par_to_own_wins(&mut self) {
        let shortest = self.record.wins().min_by_key(|(_, win)| win.moves);
        if let (Some((line, win)), Some(par)) = (shortest, &self.record.par)
            && win.moves < par.length
        {
            self.record.par = Some(Par {
                length: win.moves,
                proved: false,
                moves: line.history.replace('+', " "),
            });
        }
    }
}

fn new_branch(stamp: Stamp) -> u32 {
    stamp.writer.wrapping_add(stamp.order as u32)
}

/// How many moves two lines have in common at their start.
fn shared(first: &[Move], second: &[Move]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}
