//! Every move of the position on the table, as the coach ranks them.

use freecell_game::Game;
use freecell_protocol::{Analysis, Answer, Candidate, Point, Request, Solution, stand_in};
use freecell_rules::{Move, Position};

use super::line::Figure;
use crate::services::{Question, Reply, Services, Urgency};

/// The rest of a game is no head start if it is longer than this.
const LONGEST_HEAD_START: usize = 200;

/// The analysis of one position. The default is of none.
#[derive(Debug, Default)]
pub(super) struct Ranking {
    /// The moves that lead to the position.
    played: Option<Vec<Move>>,
    question: Question,
    heard: Option<Analysis>,
}

impl Ranking {
    /// Turns to the position that this game shows, unless it is about that one already.
    pub(super) fn follow(&mut self, game: &Game, services: &mut Services) {
        if self.played.as_deref() == Some(game.played()) {
            return;
        }
        let rest = &game.moves()[game.played().len()..];
        let wins = || game.position().after(rest).is_ok_and(|end| end.is_won());
        let request = Request::Analyse {
            start: game.start().clone(),
            moves: game.played().to_vec(),
            known: (rest.len() <= LONGEST_HEAD_START && wins())
                .then(|| Solution::plain(rest.to_vec())),
        };
        *self = Ranking {
            played: Some(game.played().to_vec()),
            question: services.worker.ask(request, Urgency::Background),
            heard: None,
        };
    }

    /// Returns how the position stands, if the reply says.
    pub(super) fn hear(&mut self, reply: &Reply) -> Option<&Point> {
        let Answer::Analysis(analysis) = self.question.answer(reply)? else {
            return None;
        };
        Some(&self.heard.insert(*analysis).point)
    }

    pub(super) fn is_open(&self) -> bool {
        self.question.is_open()
    }

    pub(super) fn point(&self) -> Option<&Point> {
        Some(&self.heard.as_ref()?.point)
    }

    /// The moves, best first.
    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        self.candidates().map(|candidate| candidate.mv)
    }

    /// How the game would stand after a legal move of the position.
    pub(super) fn figure_after(&self, position: &Position, mv: Move) -> Option<Figure> {
        let mv = stand_in(position, mv);
        let &Candidate {
            outlook, proved, ..
        } = self.candidates().find(|candidate| candidate.mv == mv)?;
        Some(Figure { outlook, proved })
    }

    fn candidates(&self) -> impl Iterator<Item = &Candidate> {
        self.heard.iter().flat_map(|analysis| &analysis.moves)
    }
}
