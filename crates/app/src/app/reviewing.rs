//! The review: asking for it, hearing it, and going through its mistakes.

use freecell_protocol::{Answer, Request};

use super::App;
use crate::{
    control::Control,
    effect::{Effect, Focus},
    mode::Mode,
    playback::{Playback, Source},
    review::Review,
    scene::{Board, Mark},
    worker::Topic,
};

impl App {
    /// Reviews the replay on the table, or else every move of the player's game, undone or not.
    pub(super) fn review(&mut self) {
        let Some(sitting) = &self.sitting else {
            return;
        };
        let game = sitting.session.game();
        let review = match self.mode.replay() {
            Some(replay) => Review::new(replay.clone(), Vec::new()),
            None if game.turns() > 0 => {
                let is_won = game.position().is_won();
                let place = if is_won { 0 } else { game.played().len() };
                let own = Playback::new(Source::OwnGame, game.start().clone(), game.moves(), place);
                Review::new(own, sitting.abandoned_lines())
            }
            None => return self.tell(self.words().nothing_to_review()),
        };
        let request = Request::Review {
            start: game.start().clone(),
            moves: review.playback.game.moves().to_vec(),
            par: sitting.par_win(),
        };
        self.note_help();
        self.enter(Mode::Reviewing(Box::new(review)));
        self.worker.ask(Topic::Review, request, &mut self.out);
        self.examine_abandoned_line();
    }

    /// Asks whether the next line that was taken back holds a losing move.
    fn examine_abandoned_line(&mut self) {
        if let Mode::Reviewing(review) = &self.mode
            && let Some(moves) = review.to_examine.last().cloned()
        {
            let start = review.playback.game.start().clone();
            let request = Request::WayBack { start, moves };
            self.worker.ask(Topic::UndoneLoss, request, &mut self.out);
        }
    }

    pub(super) fn hear_undone_loss(&mut self, answer: Answer) {
        if let Mode::Reviewing(review) = &mut self.mode {
            review.note_examined(match answer {
                Answer::WayBack(way_back) => Some(way_back),
                _ => None,
            });
            self.examine_abandoned_line();
        }
    }

    pub(super) fn hear_review(&mut self, answer: Answer) {
        let (Mode::Reviewing(review), Some(sitting)) = (&mut self.mode, &mut self.sitting) else {
            return;
        };
        let Answer::Point(point) = answer else {
            review.is_complete = true;
            self.keep_reviewed_mistakes();
            return self.save();
        };
        // Every win that the review finds serves the start too.
        if let (0, Some(solution)) = (point.played, &point.solution) {
            sitting.offer_win(solution.clone(), &mut self.worker, &mut self.out);
        }
        review.note(point);
    }

    /// Goes to a mistake, into its better win, or back out of that.
    pub(super) fn use_review_control(&mut self, control: Control, value: &str) {
        let Mode::Reviewing(review) = &mut self.mode else {
            return;
        };
        let focus = match control {
            Control::ShowBetter => {
                review.show_better();
                Some(Control::NextMove)
            }
            Control::CloseBetter => {
                review.close_better();
                Some(Control::ShowBetter)
            }
            _ => {
                let id = match control {
                    Control::Mistake => value.parse().ok(),
                    _ => (review.neighbour(control == Control::NextMistake)).map(|it| it.id),
                };
                let Some(id) = id else {
                    return;
                };
                review.choose(id);
                None
            }
        };
        self.position_changed(None);
        if let Some(control) = focus {
            self.out.push(Effect::Focus(Focus::Control(control)));
        }
    }

    /// Puts the game's own moves back on the table, for the controls that step through them.
    pub(super) fn leave_mistake(&mut self) {
        if let Mode::Reviewing(review) = &mut self.mode {
            review.return_to_game();
        }
    }

    /// Makes hints follow the chosen mistake's better win, for a player who tries again.
    pub(super) fn follow_better_win(&mut self) {
        if let Mode::Reviewing(review) = &self.mode
            && let Some(mistake) = review.chosen()
            && let Ok(before) = review.playback.game.start().after(mistake.before)
        {
            self.advice.follow(&before, mistake.better.clone());
        }
    }

    /// Marks the chosen mistake in red and the better move in gold, or the better win's next move.
    pub(super) fn mark_review(&self, board: &mut Board<'_>) {
        let Mode::Reviewing(review) = &self.mode else {
            return;
        };
        if let Some((better, index)) = review.better() {
            if let Some((goal, _)) = better.goal_at(index, false) {
                board.mark(&goal.cards(board.position), Mark::Lit);
            }
            if let Some(&next) = better.moves.get(index) {
                board.mark_move(next, Mark::Hinted);
            }
        } else if let Some(mistake) = review.chosen() {
            let lit = match (mistake.reason, mistake.better.goal_at(0, false)) {
                (Some(reason), _) => reason.cards(),
                (None, Some((goal, _))) => goal.cards(board.position),
                (None, None) => Vec::new(),
            };
            board.mark(&lit, Mark::Lit);
            board.mark_mistake(Some(mistake.played), mistake.better);
        }
    }
}
