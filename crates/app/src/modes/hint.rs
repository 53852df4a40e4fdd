//! A hint: a move that is shown with its sentence, and the cards that its goal is about.

use freecell_protocol::Goal;
use freecell_rules::{Card, Move, Position};
use freecell_words::capital;

use crate::{
    scene::{Board, Mark},
    services::{Notices, Services},
};

/// The default is none.
#[derive(Debug, Default)]
pub(super) struct Hint {
    shown: Option<Move>,
    lit: Vec<Card>,
}

impl Hint {
    /// Shows a move, with what it is for and in how many moves that is reached, if that is known.
    pub(super) fn show(
        position: &Position,
        mv: Move,
        goal: Option<(Goal, usize)>,
        services: &mut Services,
    ) -> Hint {
        let words = services.words();
        let mut play = words.play(position, mv);
        if let Some((goal, moves_left)) = goal {
            play = words.hint_with_goal(&words.goal(goal, moves_left), &play);
        }
        services.notices.pin(words.hint_is(&capital(play)));
        Hint {
            shown: Some(mv),
            lit: goal.map_or(Vec::new(), |(goal, _)| goal.cards(position)),
        }
    }

    pub(super) fn shown(&self) -> Option<Move> {
        self.shown
    }

    /// Takes it off the table, with its sentence.
    pub(super) fn clear(&mut self, notices: &mut Notices) {
        if std::mem::take(self).shown.is_some() {
            notices.drop_toast();
        }
    }

    pub(super) fn mark(&self, board: &mut Board<'_>) {
        board.mark(&self.lit, Mark::Lit);
        if let Some(mv) = self.shown {
            board.mark_move(mv, Mark::Hinted);
        }
    }
}
