//! The analysis board: a game, a variation beside it, and what every move costs.

mod line;
mod lines;
mod ranking;
mod retry;
mod review;
mod shown;

use freecell_game::{Game, Millis, Viewpoint};
use freecell_protocol::{Answer, Outlook, Point, Solution};
use freecell_rules::Move;
use freecell_words::capital;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub use self::{
    line::{Figure, Line, Row},
    lines::Lines,
    retry::{Attempt, Target as RetryTarget},
    review::{Summary, Tally},
    shown::BadMove,
};
use self::{ranking::Ranking, retry::Retry, review::Review, shown::Slip};
use super::{
    behaviour::{Behaviour, Resumption, Role, Tool, Transition},
    playback::PlaybackControl,
};
use crate::{
    effect::Focus,
    scene::{Board, Enabled, Par},
    services::{Reply, Services, Subject, daily_query, keep_mistakes},
};

/// How long the table stays still before the address names it. Browsers refuse a page that
/// rewrites its address at every step of a slider.
const ADDRESS_DELAY_MS: Millis = 250;

/// A control of the analysis board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AnalyseControl {
    /// Plays a move of the position on the table.
    TryMove(Move),
    /// Shows the variation after this many moves.
    SeekVariation(usize),
    /// Leaves the variation for the place where it began.
    BackToGame,
    /// Shows the position before one of the [`Analysing::undone_losses`].
    UndoneLoss(usize),
    /// Shows the position before the game's last mistake.
    PreviousMistake,
    /// The same for its next one.
    NextMistake,
    /// Hides the answers, and asks for a better move than the mistake on the table.
    RetryMistake,
    /// Shows the answers again.
    ShowAnswer,
}

impl AnalyseControl {
    /// Whether people press it several times running and mean each press.
    pub(crate) fn repeats(self) -> bool {
        use AnalyseControl::{NextMistake, PreviousMistake, TryMove};
        matches!(self, TryMove(_) | PreviousMistake | NextMistake)
    }
}

/// What the board opens on.
#[derive(Default)]
pub(crate) struct Opening {
    /// Someone's moves, in place of the player's.
    pub(crate) replay: Option<Vec<Move>>,
    /// What to show. With none, a lost game opens on its losing move.
    pub(crate) viewpoint: Option<Viewpoint>,
}

/// The analysis board on the table.
#[derive(Debug)]
pub struct Analysing {
    role: Role,
    lines: Lines,
    review: Review,
    ranking: Ranking,
    retry: Option<Retry>,
    /// Whether the table has left the place that it opened on, or was told where to open.
    has_moved: bool,
    /// What the address names, and when it is to catch up with the table.
    named: Viewpoint,
    name_at: Option<Millis>,
    /// A position's first figures, and a lost game's losing move, show at once, and not with the
    /// next batch of answers.
    draw_at: Option<Millis>,
}

impl Analysing {
    /// Analyses the cards of the player's game.
    pub(crate) fn new(opening: Opening, services: &mut Services) -> Option<Analysing> {
        let own = services.game.as_ref()?;
        let game = own.session().game();
        let start = game.start().clone();
        let (role, mut line, abandoned) = match opening.replay {
            Some(moves) if moves != game.moves() => {
                (Role::Replay, Line::new(start, &moves), vec![])
            }
            _ => (
                Role::Overlay,
                Line::new(start, game.moves()),
                own.abandoned_lines(),
            ),
        };
        let wins = game
            .start()
            .after(line.moves())
            .is_ok_and(|end| end.is_won());
        line.go_to(match role {
            Role::Overlay if !game.position().is_won() => game.played().len(),
            _ if wins => 0,
            _ => line.moves().len(),
        });
        let review = Review::ask(&line, abandoned, services);
        let mut lines = Lines::new(line);
        if let Some(Viewpoint { moves, place }) = &opening.viewpoint {
            lines.show(moves, *place);
        }
        let mut ranking = Ranking::default();
        ranking.follow(lines.shown().game(), services);
        services.note_help();
        (services.out).focus(Focus::Control(PlaybackControl::NextMove.into()));
        Some(Analysing {
            role,
            named: lines.viewpoint(),
            lines,
            review,
            ranking,
            retry: None,
            has_moved: opening.viewpoint.is_some(),
            name_at: None,
            draw_at: None,
        })
    }

    /// The query that opens the board as it is now.
    pub(crate) fn link(&self, services: &Services) -> Option<String> {
        self.query_of(&self.lines.viewpoint(), services)
    }

    fn query_of(&self, viewpoint: &Viewpoint, services: &Services) -> Option<String> {
        let session = services.game.as_ref()?.session();
        let query = viewpoint.query(session.origin(), self.lines.own().moves());
        Some(daily_query(query, session.record().daily))
    }

    pub(super) fn use_control(
        &mut self,
        control: AnalyseControl,
        services: &mut Services,
    ) -> Option<Transition> {
        match control {
            AnalyseControl::TryMove(mv) => {
                let mut after = self.lines.shown().game().clone();
                after
                    .play(mv, services.saves.profile.settings().autoplay)
                    .ok()?;
                self.play(&after);
            }
            AnalyseControl::SeekVariation(place) => self.lines.show_variation(place),
            AnalyseControl::BackToGame => self.lines.show_own(self.lines.own_place()),
            AnalyseControl::UndoneLoss(index) => self.show_undone_loss(index)?,
            AnalyseControl::PreviousMistake => self.show_slip(self.previous_slip()?)?,
            AnalyseControl::NextMistake => self.show_slip(self.next_slip()?)?,
            AnalyseControl::RetryMistake => {
                let played = self.lines.shown().game().played();
                let new = self
                    .mistake()
                    .map(|mistake| Retry::new(played, mistake.cost));
                let retry = self.retry.take().or(new)?;
                self.lines.show(retry.before(), retry.before().len());
                self.retry = Some(retry);
                services.out.focus(Focus::Table);
            }
            AnalyseControl::ShowAnswer => {
                self.retry = None;
                (services.out).focus(Focus::Control(PlaybackControl::NextMove.into()));
            }
        }
        if !matches!(
            control,
            AnalyseControl::TryMove(_) | AnalyseControl::RetryMistake
        ) {
            self.retry = None;
        }
        self.arrive(services);
        self.say_place(services);
        None
    }

    fn show_slip(&mut self, Slip { place, undone }: Slip) -> Option<()> {
        self.lines.show_own(place);
        undone.map_or(Some(()), |index| self.show_undone_loss(index))
    }

    fn show_undone_loss(&mut self, index: usize) -> Option<()> {
        let moves = &self.review.undone().get(index)?.moves;
        self.lines.show(moves, moves.len() - 1);
        let (outlook, proved) = (Outlook::Lost, true);
        self.lines
            .note_shown(moves.len(), Figure { outlook, proved });
        Some(())
    }

    /// Goes on to a game that has one more turn than the one on the table.
    fn play(&mut self, after: &Game) {
        let (place, moves) = (self.lines.shown().game().place(), after.played());
        let ranked =
            (moves.get(place)).and_then(|&mv| self.ranking.figure_after(self.position(), mv));
        self.lines.show(moves, moves.len());
        if let Some(figure) = ranked {
            self.lines.note_shown(place + 1, figure);
        }
    }

    /// Turns to the position that has just come to the table.
    fn arrive(&mut self, services: &mut Services) {
        self.has_moved = true;
        self.retry
            .take_if(|retry| !retry.is_about(self.lines.shown()));
        self.ranking.follow(self.lines.shown().game(), services);
        self.name_at = Some(services.out.time() + ADDRESS_DELAY_MS);
        services.notices.forget(Subject::Position);
    }

    /// Says which move has led to the table.
    fn say_place(&self, services: &mut Services) {
        let (words, line) = (services.words(), self.lines.shown());
        let (before, place) = (line.previous_stop(line.game().place()), line.game().place());
        let mut said = words.move_number(place.min(before + 1));
        if let Ok(position) = line.game().start().after(&line.moves()[..before])
            && place > 0
        {
            said += &format!(". {}", capital(words.play(&position, line.moves()[before])));
        }
        services.out.say(said);
    }

    fn hear_ranking(&mut self, reply: &Reply, services: &mut Services) -> Option<()> {
        let is_first = self.ranking.point().is_none();
        let point = self.ranking.hear(reply)?.clone();
        if is_first {
            self.draw_at = Some(services.out.time());
        }
        self.lines.note_shown(point.played, figure_of(&point));
        if let Some(&next) = self.lines.shown().moves().get(point.played) {
            let figure = self.ranking.figure_after(self.position(), next)?;
            self.lines.note_shown(point.played + 1, figure);
        }
        offer_par(
            self.lines.shown().game().played(),
            point.solution?,
            services,
        )
    }

    fn hear_review(&mut self, reply: &Reply, services: &mut Services) -> Option<()> {
        let Answer::Point(point) = self.review.hear(reply, self.lines.own())? else {
            self.keep_mistakes(services);
            services.save();
            return None;
        };
        self.lines.note_own(point.played, figure_of(&point));
        offer_par(&[], point.solution.filter(|_| point.played == 0)?, services)
    }

    /// The start's figure is the par, whichever search found that. Before the other places have
    /// theirs, it would make the first move seem to cost all that the game did.
    fn follow_par(&mut self, services: &Services) -> Option<()> {
        let par = services
            .game
            .as_ref()
            .filter(|_| self.review.is_sketched())?
            .par();
        let (outlook, proved) = (Outlook::Total(par.moves()?), matches!(par, Par::Proved(_)));
        self.lines.note_own(0, Figure { outlook, proved });
        Some(())
    }

    /// The number of the move that lost the game, unless the player has gone elsewhere meanwhile.
    fn losing_move_to_open(&self) -> Option<usize> {
        match (!self.has_moved && self.review.is_sketched()).then(|| self.summary())? {
            Summary::LostBy(number) => Some(number),
            _ => None,
        }
    }

    /// Keeps the worst of what a review of the player's own game has proved so far.
    fn keep_mistakes(&self, services: &mut Services) {
        let (games, moves) = (services.saves.library.games(), self.lines.own().moves());
        let origin = services.game.as_ref().map(|game| game.session().origin());
        let is_past_win = origin.is_some_and(|origin| games.win_by(origin, moves).is_some());
        if self.role == Role::Overlay || is_past_win {
            let today = services.visit.device().today;
            let mistakes = self.review.worth_retrying(self.lines.own());
            keep_mistakes(mistakes, today, &mut services.saves.profile);
        }
    }
}

fn figure_of(
    &Point {
        outlook, proved, ..
    }: &Point,
) -> Figure {
    Figure { outlook, proved }
}

/// Lowers the par, if these moves and a win after them beat it.
fn offer_par(played: &[Move], rest: Solution, services: &mut Services) -> Option<()> {
    let game = services.game.as_mut()?;
    let total = played.len() + rest.moves.len();
    if played.is_empty() {
        game.offer_win(rest, &mut services.worker);
    } else if game.par().moves().is_some_and(|par| total < par) {
        let win = Solution::plain([played, &rest.moves].concat());
        game.offer_win(win, &mut services.worker);
    }
    Some(())
}

impl Behaviour for Analysing {
    fn role(&self) -> Role {
        self.role
    }

    fn game<'a>(&'a self, _: &'a Services) -> Option<&'a Game> {
        Some(self.lines.shown().game())
    }

    fn query(&self, services: &Services) -> Option<String> {
        self.query_of(&self.named, services)
    }

    fn enabled(&self, game: &Game, services: &Services) -> Enabled {
        let own = (services.game.as_ref()).map_or_else(Enabled::default, |own| own.enabled(game));
        Enabled {
            hint: self.is_hiding_answers() || !self.best_moves().is_empty(),
            way_back: own.way_back && self.role == Role::Overlay,
            review: false,
            // A win that the coach has shown is no win.
            take_over: !game.is_as_good_as_won(),
            ..own
        }
    }

    fn mark(&self, board: &mut Board<'_>, _: &Services) {
        self.mark_board(board);
    }

    fn takes_moves(&self) -> bool {
        true
    }

    fn commit(&mut self, after: Game, services: &mut Services) {
        self.play(&after);
        self.arrive(services);
    }

    fn use_tool(&mut self, tool: Tool, services: &mut Services) {
        let best = self
            .best_moves()
            .first()
            .map(|&(mv, _)| AnalyseControl::TryMove(mv));
        match tool.in_playback() {
            Some(control) => self.use_playback(control, services),
            None => self.use_control(best.unwrap_or(AnalyseControl::ShowAnswer), services),
        };
    }

    fn use_playback(
        &mut self,
        control: PlaybackControl,
        services: &mut Services,
    ) -> Option<Transition> {
        let line = self.lines.shown();
        let (game, place) = (line.game(), line.game().place());
        match control {
            PlaybackControl::TakeOver => {
                let from = Resumption::TakeOver(game.played().to_vec(), self.best_win().cloned());
                return (!game.is_as_good_as_won()).then_some(Transition::Play(from));
            }
            PlaybackControl::PreviousMove => self.lines.go_to(line.previous_stop(place)),
            PlaybackControl::NextMove => self.lines.go_to(line.next_stop(place)),
            PlaybackControl::Seek(place) => self.lines.show_own(place),
            PlaybackControl::Toggle | PlaybackControl::Pace => return None,
        }
        // Taking back a try is trying again. Any other step leaves the target.
        self.retry
            .take_if(|_| control != PlaybackControl::PreviousMove);
        self.arrive(services);
        self.say_place(services);
        None
    }

    fn hear(&mut self, reply: &Reply, services: &mut Services) -> Option<Transition> {
        self.hear_ranking(reply, services);
        self.hear_review(reply, services);
        self.follow_par(services);
        if self.losing_move_to_open().is_some() {
            self.draw_at = Some(services.out.time());
        }
        None
    }

    fn has_inner_step(&self) -> bool {
        self.role == Role::Overlay && self.lines.shows_variation()
    }

    fn close_inner_step(&mut self, services: &mut Services) {
        self.use_control(AnalyseControl::BackToGame, services);
    }

    fn deadline(&self, _: &Services) -> Option<Millis> {
        [self.name_at, self.draw_at].into_iter().flatten().min()
    }

    fn wake(&mut self, services: &mut Services) {
        self.draw_at = None;
        if let Some(number) = self.losing_move_to_open() {
            self.lines.show_own(number - 1);
            self.arrive(services);
        }
        if services.out.is_due(self.name_at) {
            (self.named, self.name_at) = (self.lines.viewpoint(), None);
        }
    }

    fn leave(&mut self, services: &mut Services) {
        self.keep_mistakes(services);
    }
}
