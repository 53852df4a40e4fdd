//! Everything that is kept about one game, in a form that is safe to merge.

use std::collections::BTreeSet;

use freecell_game::{Day, Game, Millis, Origin};
use freecell_protocol::Rating;
use freecell_rules::Move;
use serde::{Deserialize, Serialize};

use crate::{
    clock::Stamp,
    line::{LineState, PlayedLine, Win},
    text::{FORMAT, Unreadable, to_json},
};

/// One game as it is stored and exported: its lines, and what it counts for.
///
/// Copies of a record, from two tabs or two devices, [merge](Record::merge) in any order and any
/// number of times to the same result. That is why no result is ever lost or doubled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub(crate) version: u32,
    /// Random, and the same in every copy.
    pub id: String,
    /// Where the game begins.
    pub game: Origin,
    /// Earliest first.
    pub(crate) lines: Vec<PlayedLine>,
    /// Each time that it was given up and not taken back.
    pub(crate) given_up: BTreeSet<Stamp>,
    /// For each writer, the last of its changes that this copy has taken in: a version vector.
    pub(crate) seen: Vec<Stamp>,
    /// The date of the first move.
    pub started: Option<Millis>,
    /// The time on its clock.
    pub elapsed: Millis,
    /// Whether the coach has helped.
    pub assisted: bool,
    /// Whether a move was ever taken back, or may have been.
    #[serde(default)]
    pub(crate) undone: bool,
    /// Whether an earlier format, which had one streak for all tables, counted it in that streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) in_standard_streak: bool,
    /// The date whose daily deal it is.
    pub daily: Option<Day>,
    /// The shortest known win from the start.
    pub par: Option<Par>,
    /// Whether the search for a proof of the par has run to its end, with or without success.
    pub proof_attempted: bool,
    /// The fewest cells with which the solver has won it.
    pub rating: Option<Rating>,
}

/// The shortest known win from a game's start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    /// Its number of moves.
    pub length: u32,
    /// Whether no shorter win exists.
    pub proved: bool,
    pub(crate) moves: String,
}

impl Par {
    /// Its moves, to be replayed before they are trusted. Format 1 kept none.
    pub fn moves(&self) -> Vec<Move> {
        let words = self.moves.split_ascii_whitespace();
        words.map_while(|text| text.parse().ok()).collect()
    }

    fn rank(&self) -> (u32, bool, bool, &str) {
        (
            self.length,
            !self.proved,
            self.moves.is_empty(),
            &self.moves,
        )
    }
}

impl Record {
    pub(crate) fn new(id: String, game: Origin) -> Record {
        Record {
            version: FORMAT,
            id,
            game,
            lines: Vec::new(),
            given_up: BTreeSet::new(),
            seen: Vec::new(),
            started: None,
            elapsed: 0,
            assisted: false,
            undone: false,
            in_standard_streak: false,
            daily: None,
            par: None,
            proof_attempted: false,
            rating: None,
        }
    }

    /// The record as it is stored.
    pub fn to_json(&self) -> String {
        to_json(self)
    }

    /// Every line, earliest first.
    pub fn lines(&self) -> &[PlayedLine] {
        &self.lines
    }

    /// A line's game, with its undo history, if every move of it is legal.
    pub fn replay(&self, line: &PlayedLine) -> Result<Game, Unreadable> {
        Game::from_history(self.game.position(), &line.history, line.place as usize)
            .ok_or(Unreadable::Damaged)
    }

    /// Whether a line waits to be resumed. A win that was partly undone does not.
    pub fn is_unfinished(&self, line: &PlayedLine) -> bool {
        line.state == LineState::Open
            && !self.is_continued(line)
            && (line.history.is_empty() || self.win_with(&line.history).is_none())
    }

    pub(crate) fn is_continued(&self, line: &PlayedLine) -> bool {
        self.lines.iter().any(|other| other.continues(line))
    }

    /// The lines that won and their figures, earliest first.
    pub fn wins(&self) -> impl DoubleEndedIterator<Item = (&PlayedLine, Win)> {
        (self.lines.iter()).filter_map(|line| Some((line, line.win()?)))
    }

    pub(crate) fn win_with(&self, history: &str) -> Option<&PlayedLine> {
        let mut lines = self.wins().map(|(line, _)| line);
        lines.rfind(|line| line.history == history)
    }

    /// The win to show for the game: with the least help, and then in the fewest moves.
    pub fn best_win(&self) -> Option<(&PlayedLine, Win)> {
        self.wins().min_by_key(|&(line, win)| rank_win(line, win))
    }

    /// How many moves more than par its best win took.
    pub fn over_par(&self) -> Option<i64> {
        Some(i64::from(self.best_win()?.1.moves) - i64::from(self.par.as_ref()?.length))
    }

    /// Whether a win is as short as is proved possible, and had no help.
    pub fn is_perfect(&self, win: Win) -> bool {
        !win.assisted
            && (self.par.as_ref()).is_some_and(|par| par.proved && par.length == win.moves)
    }

    /// A win's [`stars`], if the par is known.
    pub fn stars(&self, win: Win) -> Option<u8> {
        Some(stars(win.moves, self.par.as_ref()?.length))
    }

    /// Whether any line won.
    pub fn is_won(&self) -> bool {
        self.wins().next().is_some()
    }

    /// The number of moves in a history, if the rules agree that it wins.
    pub(crate) fn winning_length(&self, history: &str) -> Option<u32> {
        let turns = history.split_ascii_whitespace().count();
        let game = Game::from_history(self.game.position(), history, turns)?;
        (turns > 0 && game.position().is_won()).then_some(game.moves().len() as u32)
    }

    /// Whether it was left for a new game or abandoned, before or without a win.
    pub fn is_given_up(&self) -> bool {
        !self.given_up.is_empty()
    }

    pub(crate) fn line(&self, stamp: Stamp) -> Option<&PlayedLine> {
        self.lines.iter().find(|line| line.stamp == stamp)
    }

    pub(crate) fn add_line(&mut self, line: PlayedLine) {
        self.see(line.stamp);
        if let Err(index) = self.lines.binary_search(&line) {
            self.lines.insert(index, line);
        }
    }

    /// Takes out a line that is about to be replaced, with the open lines that it continues.
    pub(crate) fn remove_line(&mut self, old: &PlayedLine) {
        self.lines.retain(|line| match line.state {
            LineState::Won(_) => true,
            LineState::Open => line != old && !old.continues(line),
            _ => line != old,
        });
    }

    /// Counts a started game as not won, unless it is won. It may be given up more than once, so
    /// that taking back the last time leaves an earlier one standing.
    pub(crate) fn give_up(&mut self, stamp: Stamp) {
        if self.started.is_some() && !self.is_won() {
            self.add_give_up(stamp);
        }
    }

    pub(crate) fn add_give_up(&mut self, stamp: Stamp) {
        self.see(stamp);
        self.given_up.insert(stamp);
    }

    pub(crate) fn see(&mut self, stamp: Stamp) {
        match (self.seen).binary_search_by_key(&stamp.writer, |seen| seen.writer) {
            Ok(index) => self.seen[index] = self.seen[index].max(stamp),
            Err(index) => self.seen.insert(index, stamp),
        }
    }

    /// Whether this copy has ever held what bears the stamp.
    fn has_seen(&self, stamp: Stamp) -> bool {
        (self.seen.iter()).any(|seen| seen.writer == stamp.writer && seen.order >= stamp.order)
    }

    pub(crate) fn lower_par(&mut self, par: &Par) {
        if self.par.as_ref().is_none_or(|own| par.rank() < own.rank()) {
            self.par = Some(par.clone());
        }
    }

    pub(crate) fn lower_rating(&mut self, rating: Rating) {
        let rank = |rating: Rating| (rating.cells, !rating.settled);
        if self.rating.is_none_or(|own| rank(rating) < rank(own)) {
            self.rating = Some(rating);
        }
    }

    /// Takes in what another record of the same cards knows about them.
    pub(crate) fn learn_from(&mut self, other: &Record) {
        if let Some(par) = &other.par {
            self.lower_par(par);
        }
        if let Some(rating) = other.rating {
            self.lower_rating(rating);
        }
        self.proof_attempted |= other.proof_attempted;
    }

    /// Takes in another copy of the same record.
    ///
    /// A line goes only if the other copy had that very line and the player changed it there. Lines
    /// that were played apart are all kept, and so is every win.
    pub fn merge(&mut self, other: &Record) {
        let own = self.clone();
        self.lines.clear();
        self.given_up.clear();
        for (copy, opposite) in [(&own, other), (other, &own)] {
            for line in &copy.lines {
                let is_dropped =
                    opposite.has_seen(line.stamp) && opposite.line(line.stamp).is_none();
                if line.win().is_some() || !is_dropped {
                    self.add_line(line.clone());
                }
            }
            for &stamp in &copy.given_up {
                if !opposite.has_seen(stamp) || opposite.given_up.contains(&stamp) {
                    self.add_give_up(stamp);
                }
            }
        }
        for &stamp in &other.seen {
            self.see(stamp);
        }
        self.elapsed = self.elapsed.max(other.elapsed);
        self.assisted |= other.assisted;
        self.undone |= other.undone;
        self.in_standard_streak |= other.in_standard_streak;
        self.started = least(self.started, other.started);
        self.daily = least(self.daily, other.daily);
        self.learn_from(other);
    }
}

/// How near par a win is: three stars within a tenth of it, two within a third, and otherwise one.
pub fn stars(moves: u32, par: u32) -> u8 {
    match moves.saturating_sub(par) {
        over if over <= par / 10 => 3,
        over if over <= par / 3 => 2,
        _ => 1,
    }
}

/// Orders wins from the best.
pub(crate) fn rank_win(line: &PlayedLine, win: Win) -> (bool, u32, bool, Millis) {
    (
        win.assisted,
        win.moves,
        line.history.is_empty(),
        win.elapsed,
    )
}

fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}
