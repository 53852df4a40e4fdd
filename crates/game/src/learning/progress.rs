//! The lessons done, the level of puzzles, and the player's own mistakes that are to come back.

use std::fmt;

use freecell_rules::{Move, Position};

use super::{Aim, Lesson};
use crate::{Day, Link, Origin};

/// How many puzzles solved at the first try raise the level by one. A single miss lowers it by one,
/// so a player settles where they solve two in three.
const POINTS_A_LEVEL: usize = 2;

/// How many days a mistake waits before it comes back.
const DAYS_OF_REST: i32 = 3;

/// How many mistakes are remembered. The oldest are forgotten.
const MISTAKES_KEPT: usize = 30;

/// What a player has learnt. It prints as one fact a line, and copies merge in any order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Whether the lessons have been offered to this player.
    pub offered: bool,
    done: [bool; Lesson::ALL.len()],
    /// How many puzzles have counted, which tells the later of two copies.
    tried: u32,
    points: usize,
    /// The latest first.
    mistakes: Vec<Entry>,
}

/// A move of the player's that is proved to have lost a game, or to have lengthened it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// [`Aim::KeepWin`] for a losing move, and [`Aim::BestMove`] for a detour.
    pub aim: Aim,
    /// The position before it.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// A win from that position: for a detour, a shortest one.
    pub win: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
struct Entry {
    /// The day on which the mistake was made, or last came back.
    seen: Day,
    /// Whether it has been put right at the first try.
    mended: bool,
    mistake: Mistake,
}

impl Progress {
    /// The highest level. Puzzles of level 1 take two moves, and each level adds one.
    pub const LAST_LEVEL: usize = 7;

    /// Reads what it prints. A line that makes no sense is passed over.
    pub fn read(text: &str) -> Progress {
        let facts = text.lines().filter_map(read_line);
        facts.fold(Progress::default(), Progress::merge)
    }

    /// What two copies know together.
    #[must_use]
    pub fn merge(mut self, other: Progress) -> Progress {
        self.offered |= other.offered;
        self.done = std::array::from_fn(|index| self.done[index] || other.done[index]);
        (self.tried, self.points) = (self.tried, self.points).max((other.tried, other.points));
        for entry in other.mistakes {
            self.keep(entry);
        }
        self
    }

    /// Whether a lesson has been done.
    pub fn has_done(&self, lesson: Lesson) -> bool {
        self.done[lesson.index()]
    }

    /// Records that a lesson has been done.
    pub fn finish(&mut self, lesson: Lesson) {
        self.done[lesson.index()] = true;
    }

    /// The level, from 1 to [`Progress::LAST_LEVEL`].
    pub fn level(&self) -> usize {
        (1 + self.points / POINTS_A_LEVEL).min(Progress::LAST_LEVEL)
    }

    /// How many moves a puzzle of the player's level takes, not counting those to a foundation.
    pub fn puzzle_length(&self) -> usize {
        self.level() + 1
    }

    /// Records whether a new puzzle was solved at the first try.
    pub fn score(&mut self, solved: bool) {
        self.tried = self.tried.saturating_add(1);
        let points = self.points.min(Progress::LAST_LEVEL * POINTS_A_LEVEL - 1);
        self.points = if solved {
            points + 1
        } else {
            points.saturating_sub(POINTS_A_LEVEL)
        };
    }

    /// Remembers a mistake, unless its position is remembered already.
    pub fn note(&mut self, mistake: Mistake, today: Day) {
        if self.mistake_at(&mistake.position).is_none() {
            self.keep(Entry {
                seen: today,
                mended: false,
                mistake,
            });
        }
    }

    /// The mistake that the player made in this position.
    pub fn mistake_at(&self, position: &Position) -> Option<&Mistake> {
        let mut mistakes = self.mistakes.iter().map(|entry| &entry.mistake);
        mistakes.find(|mistake| mistake.position == *position)
    }

    /// The mistakes that have rested long enough, the oldest first.
    pub fn due(&self, today: Day) -> impl Iterator<Item = &Mistake> {
        let entries = self.mistakes.iter().rev();
        entries
            .filter(move |entry| !entry.mended && entry.seen.plus(DAYS_OF_REST) <= today)
            .map(|entry| &entry.mistake)
    }

    /// Records that a mistake came back today. Unless it is mended, it will come again.
    pub fn revisit(&mut self, mistake: Mistake, today: Day, mended: bool) {
        self.keep(Entry {
            seen: today,
            mended,
            mistake,
        });
    }

    /// Of two entries for a position, the one whose line sorts last is kept: it is the later one
    /// or, on the same day, the mended one.
    fn keep(&mut self, entry: Entry) {
        let line = entry.to_string();
        let place = self
            .mistakes
            .partition_point(|kept| kept.to_string() >= line);
        let mut entries = self.mistakes.iter();
        match entries.position(|kept| kept.mistake.position == entry.mistake.position) {
            Some(index) if index < place => return,
            Some(index) => drop(self.mistakes.remove(index)),
            None => {}
        }
        self.mistakes.insert(place, entry);
        self.mistakes.truncate(MISTAKES_KEPT);
    }
}

fn read_line(line: &str) -> Option<Progress> {
    let mut progress = Progress::default();
    match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
        ["offered"] => progress.offered = true,
        ["lesson", name] => progress.finish(Lesson::named(name)?),
        ["puzzles", tried, points] => {
            (progress.tried, progress.points) = (tried.parse().ok()?, points.parse().ok()?);
        }
        [
            "mistake",
            seen,
            state @ ("due" | "mended"),
            aim,
            played,
            query,
        ] => {
            let link = Link::parse(query);
            let mistake = Mistake {
                aim: Aim::named(aim)?,
                position: link.origin.ok()??.position(),
                played: played.parse().ok()?,
                win: link.replay?.moves,
            };
            mistake.position.check(mistake.played).ok()?;
            if !mistake.position.after(&mistake.win).ok()?.is_won() {
                return None;
            }
            progress.revisit(mistake, Day::parse(seen)?, state == "mended");
        }
        _ => return None,
    }
    Some(progress)
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.offered {
            writeln!(f, "offered")?;
        }
        for lesson in Lesson::ALL {
            if self.has_done(lesson) {
                writeln!(f, "lesson {}", lesson.name())?;
            }
        }
        if self.tried > 0 {
            writeln!(f, "puzzles {} {}", self.tried, self.points)?;
        }
        for entry in &self.mistakes {
            writeln!(f, "{entry}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Entry { seen, mistake, .. } = self;
        let state = if self.mended { "mended" } else { "due" };
        let (aim, played) = (mistake.aim.name(), mistake.played);
        let query = Origin::Board(Box::new(mistake.position.clone())).replay_query(&mistake.win);
        write!(f, "mistake {seen} {state} {aim} {played} {query}")
    }
}
