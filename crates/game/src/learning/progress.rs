//! The lessons done, the level of puzzles, and the player's own mistakes that are to come back.

use std::{cmp::Reverse, collections::BTreeSet};

use freecell_rules::{Move, Position, Variant};
use serde::{Deserialize, Serialize};

use super::{Lesson, PuzzleKind};
use crate::Day;

/// How many puzzles solved at the first try raise the level by one. A single miss lowers it by one,
/// so a player settles where they solve two in three.
const POINTS_A_LEVEL: usize = 2;

/// How many days a mistake waits before it comes back.
const DAYS_OF_REST: i32 = 3;

/// How many mistakes are remembered. The oldest are forgotten.
const MISTAKES_KEPT: usize = 30;

/// What a player has learnt. Copies merge in any order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Whether the lessons have been offered to this player.
    pub offered: bool,
    /// The games of the family whose one difference has been shown.
    pub introduced: BTreeSet<Variant>,
    /// The names of the lessons that are done.
    done: BTreeSet<String>,
    /// How many times the points have been set, which tells the later of two copies.
    tried: u32,
    points: usize,
    /// The latest first.
    mistakes: Vec<Entry>,
}

/// A move of the player's that is proved to have lost a game, or to have lengthened it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// [`PuzzleKind::KeepWin`] for a losing move, and [`PuzzleKind::BestMove`] for a detour.
    pub aim: PuzzleKind,
    /// The position before it.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// A win from that position: for a detour, a shortest one.
    pub win: Vec<Move>,
}

/// A puzzle under way, as it is kept through a reload. Replay its moves before they are trusted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// What it asks.
    pub aim: PuzzleKind,
    /// Where it begins.
    pub start: Position,
    /// The win that it was set with.
    pub win: Vec<Move>,
    /// The player's moves, as [`Game::history`](crate::Game::history) gives them.
    pub history: String,
    /// [`Game::place`](crate::Game::place).
    pub place: usize,
    /// The level that it was made for, unless it came from a link or from the player's mistakes.
    pub level: Option<usize>,
    /// Whether its result is yet to count.
    pub counts: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

    /// The progress of a player who has these points after this many puzzles.
    pub fn with_score(tried: u32, points: usize) -> Progress {
        Progress {
            tried,
            points,
            ..Progress::default()
        }
    }

    /// Without the mistakes whose moves the rules refuse. For whatever was read from text.
    #[must_use]
    pub fn replayed(mut self) -> Progress {
        self.mistakes.retain(|Entry { mistake, .. }| {
            let end = mistake.position.after(&mistake.win);
            mistake.position.check(mistake.played).is_ok() && end.is_ok_and(|end| end.is_won())
        });
        self.keep([]);
        self
    }

    /// What two copies know together.
    #[must_use]
    pub fn merge(mut self, other: Progress) -> Progress {
        self.offered |= other.offered;
        self.introduced.extend(other.introduced);
        self.done.extend(other.done);
        (self.tried, self.points) = (self.tried, self.points).max((other.tried, other.points));
        self.keep(other.mistakes);
        self
    }

    /// Whether a lesson has been done.
    pub fn has_done(&self, lesson: Lesson) -> bool {
        self.done.contains(lesson.name())
    }

    /// Records that a lesson has been done.
    pub fn finish(&mut self, lesson: Lesson) {
        self.done.insert(lesson.name().to_owned());
    }

    /// The level, from 1 to [`Progress::LAST_LEVEL`].
    pub fn level(&self) -> usize {
        (1 + self.points / POINTS_A_LEVEL).min(Progress::LAST_LEVEL)
    }

    /// Goes to the start of the level that the player has chosen. Results then move it as usual.
    pub fn choose_level(&mut self, level: usize) {
        self.tried = self.tried.saturating_add(1);
        self.points = (level.clamp(1, Progress::LAST_LEVEL) - 1) * POINTS_A_LEVEL;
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
            self.revisit(mistake, today, false);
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
        self.keep([Entry {
            seen: today,
            mended,
            mistake,
        }]);
    }

    /// Of two entries for a position, the later is kept or, on the same day, the mended one. The
    /// rest of the order only makes every merge give the same list.
    fn keep(&mut self, entries: impl IntoIterator<Item = Entry>) {
        self.mistakes.extend(entries);
        self.mistakes.sort_by_cached_key(|entry| {
            let Mistake {
                aim,
                position,
                played,
                win,
            } = &entry.mistake;
            let moves = Vec::from_iter([played].into_iter().chain(win).map(Move::to_string));
            Reverse((
                entry.seen,
                entry.mended,
                position.to_string(),
                aim.name(),
                moves,
            ))
        });
        let mut positions = BTreeSet::new();
        (self.mistakes).retain(|entry| positions.insert(entry.mistake.position.to_string()));
        self.mistakes.truncate(MISTAKES_KEPT);
    }
}
