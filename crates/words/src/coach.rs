//! What the coach says.

use freecell_protocol::{Cause, Goal, Reason, Solution};
use freecell_rules::Position;

use crate::Words;

impl Words {
    /// What a hint is for, as a clause: "to uncover the ace of spades, in 3 moves". The
    /// count is left out when the hinted move is the last.
    pub fn goal(self, goal: Goal, moves_left: usize) -> String {
        let goal = match goal {
            Goal::Uncover(card) => self.for_uncovering(card),
            Goal::ClearSafeCards => self.for_clearing(),
            Goal::EmptyColumn(column) => self.for_emptying(column.index() + 1),
            // Naming the card would only repeat the move.
            Goal::FreeCell(_) if moves_left <= 1 => self.for_freeing_cell(),
            Goal::FreeCell(card) => self.for_leaving_cell(card),
            Goal::BuildRun { length, .. } => self.for_building_run(length),
            Goal::Win => self.for_winning(),
        };
        match moves_left {
            ..=1 => goal,
            _ => self.goal_in(&goal, moves_left),
        }
    }

    /// Why a move lost, in whole sentences that follow [`Words::losing_move`].
    pub fn reason(self, reason: &Reason) -> String {
        let trapped = reason.trapped.as_ref().map(|trapped| trapped.card);
        let cause = match reason.cause {
            Some(Cause::Buried { card, .. }) if trapped == Some(card) => {
                return self.buried_for_good(card);
            }
            Some(Cause::Buried { card, .. }) if trapped.is_none() => Some(self.buried(card)),
            Some(Cause::LastCell(_)) => Some(self.last_cell()),
            Some(Cause::LastColumn(_)) => Some(self.last_column()),
            Some(Cause::Buried { .. }) | None => None,
        };
        let consequence = match (trapped, reason.no_move_left) {
            (Some(card), true) => Some(self.nothing_uncovers(card)),
            (Some(card), false) => Some(self.trapped(card)),
            (None, true) => Some(self.nothing_moves()),
            (None, false) => None,
        };
        let sentences: Vec<String> = [cause, consequence].into_iter().flatten().collect();
        self.sentences(sentences)
    }

    /// What to play in place of a mistake, and what for. `better` is a win from `before`.
    pub fn instead(self, before: &Position, better: &Solution, autoplay: bool) -> String {
        let index = better.first_choice();
        let (Ok(position), Some(&choice)) = (
            before.after(&better.moves[..index]),
            better.moves.get(index),
        ) else {
            return String::new();
        };
        let mut play = self.play(&position, choice);
        if let Some((goal, moves_left)) = better.goal_at(index, autoplay) {
            play = self.play_for_goal(&play, &self.goal(goal, moves_left));
        }
        match index {
            0 => self.play_instead(&play),
            _ => self.play_after_safe_cards(&play),
        }
    }
}
