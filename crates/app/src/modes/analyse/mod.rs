//! The review: asking for it, hearing it, and going through its mistakes.

mod review;

use freecell_game::{Game, Millis};
use freecell_protocol::{Answer, Request};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub use self::review::{BadMove, Cost, Review, Summary};
use super::{
    behaviour::{Behaviour, Resumption, Role, Tool, Transition},
    playback::{Playback, PlaybackControl, Source},
};
use crate::{
    effect::Focus,
    scene::{Board, Enabled, Mark},
    services::{Question, Reply, Services, Subject, Urgency, keep_mistakes},
};

/// A control of the review.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AnalyseControl {
    /// Shows the position before the mistake that has this [`BadMove::id`].
    Mistake(usize),
    /// The same for the mistake before the one shown.
    PreviousMistake,
    /// The same for the one after it.
    NextMistake,
    /// Steps through the win that was better than the mistake shown.
    ShowBetter,
    /// Returns from that win to the review.
    CloseBetter,
}

impl AnalyseControl {
    /// Whether people press it several times running and mean each press.
    pub(crate) fn repeats(self) -> bool {
        matches!(
            self,
            AnalyseControl::PreviousMistake | AnalyseControl::NextMistake
        )
    }
}

/// A review on the table.
#[derive(Debug)]
pub struct Analysing {
    review: Review,
    points: Question,
    /// Whether moves that were taken back had lost the game.
    undone_loss: Question,
}

impl Analysing {
    /// Reviews a replay, or else every move of the player's game, undone or not.
    pub(crate) fn new(replay: Option<Playback>, services: &mut Services) -> Option<Analysing> {
        let own = services.game.as_ref()?;
        let game = own.session().game();
        let review = match replay {
            Some(replay) => Review::new(replay, Vec::new()),
            None => {
                let is_won = game.position().is_won();
                let place = if is_won { 0 } else { game.played().len() };
                let moves =
                    Playback::new(Source::OwnGame, game.start().clone(), game.moves(), place);
                Review::new(moves, own.abandoned_lines())
            }
        };
        let points = services.worker.ask(
            Request::Review {
                start: game.start().clone(),
                moves: review.playback.game().moves().to_vec(),
                par: own.par_win(),
            },
            Urgency::Awaited,
        );
        services.note_help();
        services
            .out
            .focus(Focus::Control(PlaybackControl::Toggle.into()));
        let mut analysing = Analysing {
            review,
            points,
            undone_loss: Question::default(),
        };
        analysing.examine_abandoned_line(services);
        Some(analysing)
    }

    /// What is known so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Whether no more points will come.
    pub fn is_complete(&self) -> bool {
        !self.points.is_open()
    }

    /// Goes to a mistake, into its better win, or back out of that.
    pub(super) fn use_control(
        &mut self,
        control: AnalyseControl,
        services: &mut Services,
    ) -> Option<Transition> {
        let review = &mut self.review;
        match control {
            AnalyseControl::Mistake(id) => review.choose(id),
            AnalyseControl::PreviousMistake => review.choose(review.neighbour(false)?.id),
            AnalyseControl::NextMistake => review.choose(review.neighbour(true)?.id),
            AnalyseControl::ShowBetter => {
                review.show_better();
                services
                    .out
                    .focus(Focus::Control(PlaybackControl::NextMove.into()));
            }
            AnalyseControl::CloseBetter => {
                review.close_better();
                services
                    .out
                    .focus(Focus::Control(AnalyseControl::ShowBetter.into()));
            }
        }
        services.notices.forget(Subject::Position);
        None
    }

    /// Asks whether the next line that was taken back holds a losing move.
    fn examine_abandoned_line(&mut self, services: &mut Services) {
        if let Some(moves) = self.review.to_examine().map(Vec::from) {
            let start = self.review.playback.game().start().clone();
            self.undone_loss = services
                .worker
                .ask(Request::WayBack { start, moves }, Urgency::Awaited);
        }
    }

    /// Keeps the worst of what a review of the player's own game has proved so far.
    fn keep_mistakes(&self, services: &mut Services) {
        if self.replay().is_none() {
            let today = services.visit.device().today;
            keep_mistakes(
                self.review.worth_retrying(),
                today,
                &mut services.saves.profile,
            );
        }
    }
}

impl Behaviour for Analysing {
    fn role(&self) -> Role {
        match self.replay() {
            Some(_) => Role::Replay,
            None => Role::Overlay,
        }
    }

    fn game<'a>(&'a self, _: &'a Services) -> Option<&'a Game> {
        Some(self.review.shown().game())
    }

    fn replay(&self) -> Option<&Playback> {
        Some(&self.review.playback).filter(|playback| playback.is_replay())
    }

    fn enabled(&self, _: &Game, services: &Services) -> Enabled {
        Enabled {
            review: false,
            ..self
                .review
                .shown()
                .enabled(self.replay().is_some(), services)
        }
    }

    /// Marks the chosen mistake in red and the better move in gold, or the better win's next move.
    fn mark(&self, board: &mut Board<'_>, _: &Services) {
        if let Some((better, index)) = self.review.better() {
            if let Some((goal, _)) = better.goal_at(index, false) {
                board.mark(&goal.cards(board.position), Mark::Lit);
            }
            if let Some(&next) = better.moves.get(index) {
                board.mark_move(next, Mark::Hinted);
            }
        } else if let Some(mistake) = self.review.chosen() {
            let lit = match (mistake.reason, mistake.better.goal_at(0, false)) {
                (Some(reason), _) => reason.cards(),
                (None, Some((goal, _))) => goal.cards(board.position),
                (None, None) => Vec::new(),
            };
            board.mark(&lit, Mark::Lit);
            board.mark_mistake(Some(mistake.played), mistake.better);
        }
    }

    fn use_tool(&mut self, tool: Tool, services: &mut Services) {
        if let Some(control) = tool.in_playback() {
            self.use_playback(control, services);
        }
    }

    fn use_playback(
        &mut self,
        control: PlaybackControl,
        services: &mut Services,
    ) -> Option<Transition> {
        if control == PlaybackControl::TakeOver {
            let game = self.review.shown().game();
            // A player who tries again gets hints from the better win.
            let better = self.review.chosen().filter(|it| it.before == game.played());
            let win = better.map(|mistake| mistake.better.clone());
            return (self.enabled(game, services).take_over)
                .then(|| Transition::Play(Resumption::TakeOver(game.played().to_vec(), win)));
        }
        if control != PlaybackControl::Pace {
            self.review.return_to_game();
        }
        self.review.shown_mut().use_control(control, services);
        None
    }

    fn hear(&mut self, reply: &Reply, services: &mut Services) -> Option<Transition> {
        if let Some(Answer::WayBack(way_back)) = self.undone_loss.answer(reply) {
            self.review.note_examined(Some(way_back));
            self.examine_abandoned_line(services);
        }
        let Answer::Point(point) = self.points.answer(reply)? else {
            self.keep_mistakes(services);
            services.save();
            return None;
        };
        // Every win that the review finds serves the start too.
        if let (0, Some(win), Some(game)) = (point.played, &point.solution, &mut services.game) {
            game.offer_win(win.clone(), &mut services.worker);
        }
        self.review.note(point);
        None
    }

    fn has_inner_step(&self) -> bool {
        self.review.better().is_some()
    }

    fn close_inner_step(&mut self, services: &mut Services) {
        self.use_control(AnalyseControl::CloseBetter, services);
    }

    fn pause(&mut self) {
        self.review.shown_mut().pause();
    }

    fn deadline(&self, _: &Services) -> Option<Millis> {
        self.review.shown().deadline()
    }

    fn wake(&mut self, services: &mut Services) {
        self.review.shown_mut().advance(services);
    }

    fn leave(&mut self, services: &mut Services) {
        self.keep_mistakes(services);
    }
}
