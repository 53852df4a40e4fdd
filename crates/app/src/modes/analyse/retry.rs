//! Trying a mistake again: its target, and whether the player's move meets it.

use freecell_game::learning::PuzzleKind;
use freecell_protocol::Outlook;
use freecell_rules::Move;

use super::line::Line;
use crate::scene::Cost;

/// A position in which the player looks for a better move, unaided.
#[derive(Debug)]
pub(super) struct Retry {
    /// The moves that lead to it.
    before: Vec<Move>,
    aim: PuzzleKind,
}

/// What the player's move must achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The game can still be won.
    AnyWin,
    /// It can still be won in this total.
    Total(usize),
}

/// How the player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// They have yet to move.
    Awaited,
    /// The coach has yet to judge their move.
    Checking,
    /// It meets the target.
    Met,
    /// It does not, and costs this.
    Missed(Cost),
    /// The coach cannot tell.
    Unknown,
}

impl Retry {
    /// For a mistake that cost this, after these moves.
    pub(super) fn new(before: &[Move], cost: Cost) -> Retry {
        Retry {
            before: before.to_vec(),
            aim: match cost {
                Cost::Game => PuzzleKind::KeepWin,
                Cost::Moves { .. } => PuzzleKind::BestMove,
            },
        }
    }

    pub(super) fn before(&self) -> &[Move] {
        &self.before
    }

    /// Whether this line shows its position, or one choice after it.
    pub(super) fn is_about(&self, line: &Line) -> bool {
        line.game().played().starts_with(&self.before)
            && line.choices_since(self.before.len()).count() <= 1
    }

    pub(super) fn target(&self, line: &Line) -> Target {
        match line.figures()[self.before.len()].outlook {
            Outlook::Total(total) if self.aim == PuzzleKind::BestMove => Target::Total(total),
            _ => Target::AnyWin,
        }
    }

    /// A figure that is not certain counts only once the coach has stopped `searching`.
    pub(super) fn attempt(&self, line: &Line, searching: bool) -> Attempt {
        let Some(place) = line.choices_since(self.before.len()).next() else {
            return match line.game().position().is_won() {
                true => Attempt::Met,
                false => Attempt::Awaited,
            };
        };
        match line.cost_after(place) {
            Some(Cost::Moves { .. }) if self.aim == PuzzleKind::KeepWin => Attempt::Met,
            cost if searching && !cost.is_some_and(Cost::is_certain) => Attempt::Checking,
            Some(cost) if cost.is_mistake() => Attempt::Missed(cost),
            Some(_) => Attempt::Met,
            None => Attempt::Unknown,
        }
    }
}
