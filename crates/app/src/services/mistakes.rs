//! The player's mistakes, which are kept to come back as puzzles.

use freecell_game::{
    Day,
    learning::{Mistake, PuzzleKind},
};
use freecell_protocol::{Answer, Request, WayBack};
use freecell_rules::{Move, Position};
use freecell_saves::Profile;

use super::worker::{Question, Reply, Urgency, Worker};

/// Asks, unseen, which move lost a game.
#[derive(Default)]
pub(crate) struct MistakeFinder {
    /// The game's start and its moves.
    lost_game: Option<(Position, Vec<Move>)>,
    question: Question,
    /// The puzzles that were passed over in this visit. A mistake among them stays due for the next.
    skipped: Vec<Position>,
}

impl MistakeFinder {
    pub(crate) fn seek(&mut self, start: Position, moves: Vec<Move>, worker: &mut Worker) {
        self.lost_game = Some((start.clone(), moves.clone()));
        self.question = worker.ask(Request::WayBack { start, moves }, Urgency::Ordinary);
    }

    pub(crate) fn skip(&mut self, start: &Position) {
        self.skipped.push(start.clone());
    }

    pub(crate) fn is_skipped(&self, start: &Position) -> bool {
        self.skipped.contains(start)
    }

    pub(super) fn hear(&mut self, reply: &Reply, today: Day, profile: &mut Profile) {
        if let Some(Answer::WayBack(WayBack::Found {
            played,
            solution,
            proved: true,
            ..
        })) = self.question.answer(reply)
            && let Some((start, moves)) = self.lost_game.take()
            && let Some((before, &[losing, ..])) = moves.split_at_checked(played)
            && let Ok(position) = start.after(before)
        {
            let mistake = Mistake {
                aim: PuzzleKind::KeepWin,
                position,
                played: losing,
                win: solution.moves,
            };
            keep_mistakes(vec![mistake], today, profile);
        }
    }
}

pub(crate) fn keep_mistakes(mistakes: Vec<Mistake>, today: Day, profile: &mut Profile) {
    let mut progress = profile.learning().clone();
    for mistake in mistakes {
        progress.note(mistake, today);
    }
    profile.save_learning(progress);
}
