//! Why a puzzle's move was wrong.

use freecell_game::learning::{AttemptState, Exercise, Fault, Task};
use freecell_protocol::{Answer, Goal, Reason, Request, Solution, Standing, WayBack};
use freecell_rules::Position;
use freecell_words::Words;

use crate::{
    scene::{Board, Mark},
    services::{Question, Reply, Services, Urgency},
};

/// The default is that there is nothing to explain.
#[derive(Debug, Default)]
pub(super) struct Explanation {
    question: Question,
    /// The last position from which the goal was within reach, and a win from there.
    before: Option<Position>,
    better: Option<Solution>,
    /// What a losing move did.
    reason: Option<Reason>,
}

impl Explanation {
    /// Asks the coach, if the puzzle has gone wrong.
    pub(super) fn seek(exercise: &Exercise, services: &mut Services) -> Explanation {
        let (Task::Puzzle(_), AttemptState::Wrong(fault)) = (exercise.task(), exercise.verdict())
        else {
            return Explanation::default();
        };
        let mut earlier = exercise.clone();
        earlier.retry();
        let start = earlier.game().position().clone();
        let request = match fault {
            Fault::Lost => {
                let moves = exercise.game().played()[earlier.game().played().len()..].to_vec();
                Request::WayBack {
                    start: start.clone(),
                    moves,
                }
            }
            Fault::TooLong => {
                let moves = earlier.win().unwrap_or_default().to_vec();
                Request::Explain {
                    start: start.clone(),
                    moves,
                }
            }
        };
        Explanation {
            question: services.worker.ask(request, Urgency::Ordinary),
            before: Some(start),
            ..Explanation::default()
        }
    }

    pub(super) fn hear(&mut self, reply: &Reply) {
        match self.question.answer(reply) {
            Some(Answer::WayBack(WayBack::Found { reason, .. })) => self.reason = reason,
            Some(Answer::Standing(Standing::Winnable(win))) => self.better = Some(win),
            _ => {}
        }
    }

    /// What the move did or, if it only wasted time, what there was to do first. The right move is
    /// given away only where it has no nearer goal than the win.
    pub(super) fn text(&self, words: Words) -> Option<String> {
        if let Some(reason) = &self.reason {
            return Some(words.reason(reason));
        }
        let better = self.better.as_ref()?;
        Some(match better.goal_at(better.first_choice(), false) {
            None | Some((Goal::Win, _)) => words.instead(self.before.as_ref()?, better, false),
            Some((goal, _)) => words.wrong_goal(&words.goal(goal, 1)),
        })
    }

    pub(super) fn mark(&self, board: &mut Board<'_>) {
        if let Some(reason) = &self.reason {
            board.mark(&reason.cards(), Mark::Lit);
        }
    }
}
