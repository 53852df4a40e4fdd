//! Following a solution or a link's replay, step by step.

mod line;
mod loss;

use freecell_game::{Game, Millis, Origin, Replay};
use freecell_protocol::{Answer, Reason, Request, Solution, Standing};
use freecell_rules::{Move, Position};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use self::line::Bookmark;
pub use self::{line::SolutionLine, loss::Loss};
use super::{
    behaviour::{Behaviour, Resumption, Role, Tool, Transition},
    playback::{Playback, PlaybackControl, Source},
};
use crate::{
    effect::{Effect, Focus},
    scene::{Board, Enabled, Mark},
    services::{Question, Reply, Services, Urgency, daily_query},
};

/// How long a solution from the deal waits for the par's proof. It never changes once shown, since
/// the player may have made its first move elsewhere.
const PROOF_WAIT_MS: Millis = 2500;

/// A control of a solution, besides those that step through it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FollowControl {
    /// Opens or closes the list of moves, on a screen that has no room to keep it in view.
    ToggleList,
    /// Switches between whole runs and one card at a time.
    SingleCards,
    /// Shows or leaves out the cards that go home by themselves.
    SkipAutomatic,
    /// Copies the list.
    CopyList,
    /// Prints it.
    PrintList,
}

/// What there is to follow.
#[derive(Clone, Debug)]
pub enum Course {
    /// Someone's moves, from a link.
    Replay,
    /// A solution, which is still being looked for.
    Sought,
    /// This solution.
    Solution(SolutionLine),
    /// Nothing: the position is lost.
    Lost(Loss),
    /// Nothing: the coach could not tell.
    Unknown,
}

/// A solution or a replay on the table.
#[derive(Debug)]
pub struct Following {
    course: Course,
    playback: Playback,
    role: Role,
    /// The search for the solution, and then for why there is none.
    question: Question,
    /// When it stops waiting for the par's proof, if it is.
    waits_until: Option<Millis>,
    is_list_open: bool,
}

impl Following {
    /// A solution from the position after some moves of the player's game.
    pub(crate) fn solution(start: Position, played: &[Move], services: &mut Services) -> Following {
        Following::new(Role::Overlay, Source::Solution, start, played).seek(services)
    }

    /// The solution that a link or the editor asks for: these moves if they win, and otherwise the
    /// solver's from where they lead.
    pub(crate) fn linked_solution(
        start: Position,
        moves: Vec<Move>,
        services: &mut Services,
    ) -> Following {
        let mut following = Following::new(Role::Replay, Source::Solution, start, &moves);
        if !following.playback.game().position().is_won() {
            return following.seek(services);
        }
        let query = origin(services).map(|it| it.solution_query(&moves));
        let bookmark = query.and_then(|it| Bookmark::recall(&it, &services.saves.profile));
        following.begin(moves, bookmark.unwrap_or_default(), services);
        following
    }

    /// The moves of a link to the cards of the player's game.
    pub(crate) fn of_link(start: Position, replay: Replay, services: &mut Services) -> Following {
        let Replay { moves, fault, .. } = replay;
        if let Some(game) = &mut services.game
            && start.after(&moves).is_ok_and(|end| end.is_won())
        {
            game.note_challenge(moves.len(), &mut services.saves);
            // A long win says nothing of the par until the solver has had its turn.
            if game.par().moves().is_some() {
                game.offer_win(Solution::plain(moves.clone()), &mut services.worker);
            }
        }
        services
            .out
            .focus(Focus::Control(PlaybackControl::Toggle.into()));
        let is_whole = fault.is_none();
        let mut following = Following::new(Role::Replay, Source::Replay(fault), start, &moves);
        if is_whole {
            following.playback.seek(0);
        }
        following
    }

    /// After the last of these moves.
    fn new(role: Role, source: Source, start: Position, moves: &[Move]) -> Following {
        Following {
            course: Course::Replay,
            playback: Playback::new(source, start, moves, moves.len()),
            role,
            question: Question::default(),
            waits_until: None,
            is_list_open: false,
        }
    }

    /// What there is to follow.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The steps, and the place among them.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Whether the player has opened the list of moves.
    pub fn is_list_open(&self) -> bool {
        self.is_list_open
    }

    fn seek(mut self, services: &mut Services) -> Following {
        self.course = Course::Sought;
        self.waits_until = Some(services.out.time() + PROOF_WAIT_MS);
        self.stop_waiting_if_ready(services);
        self
    }

    /// Shows the best win known, or asks for one, unless the par's proof is about to give a shorter.
    fn stop_waiting_if_ready(&mut self, services: &mut Services) {
        if self.waits_until.is_none() || self.is_proof_worth_waiting_for(services) {
            return;
        }
        self.waits_until = None;
        if self.begin_known_win(services).is_none() {
            let (position, short) = (self.playback.game().position().clone(), true);
            // A link has nothing else to show, so its question outlasts a worker that fails.
            let urgency = match self.role {
                Role::Overlay => Urgency::Awaited,
                _ => Urgency::Ordinary,
            };
            self.question = services
                .worker
                .ask(Request::Verdict { position, short }, urgency);
        }
    }

    fn is_proof_worth_waiting_for(&self, services: &Services) -> bool {
        self.playback.game().played().is_empty()
            && !services.out.is_due(self.waits_until)
            && !services.has_worker_failed()
            && (services.game.as_ref()).is_some_and(|game| game.may_lower_par())
    }

    /// Gives `None` if no win is known from the position.
    fn begin_known_win(&mut self, services: &mut Services) -> Option<()> {
        let game = self.playback.game();
        let own = services.game.as_mut()?;
        let moves = match own.par_win() {
            par if game.played().is_empty() && par.shortest => par.moves,
            _ => [game.played(), own.win_from(game.position())?.moves()].concat(),
        };
        self.begin(moves, Bookmark::after(game.played().len()), services);
        Some(())
    }

    /// Shows a solution, paused.
    fn begin(&mut self, moves: Vec<Move>, bookmark: Bookmark, services: &mut Services) {
        self.lay_out(moves, bookmark, services);
        services.note_help();
        self.playback.say_next_step(services);
        services
            .out
            .focus(Focus::Control(PlaybackControl::NextMove.into()));
    }

    fn lay_out(&mut self, moves: Vec<Move>, bookmark: Bookmark, services: &mut Services) {
        let (start, settings) = (
            self.playback.game().start(),
            services.saves.profile.settings(),
        );
        let (line, game) = SolutionLine::lay_out(start, moves, bookmark, settings);
        self.playback.show(game, line.first());
        self.course = Course::Solution(line);
        self.keep_place(services);
    }

    fn keep_place(&self, services: &mut Services) {
        if let (Course::Solution(line), Some(origin)) = (&self.course, origin(services)) {
            let query = origin.solution_query(line.moves());
            (line.bookmark(self.playback.game())).keep(query, &mut services.saves.profile);
        }
    }

    pub(super) fn use_control(&mut self, control: FollowControl, services: &mut Services) {
        let mut settings = services.saves.profile.settings();
        match control {
            FollowControl::ToggleList => return self.is_list_open ^= true,
            FollowControl::PrintList => return services.out.push(Effect::Print),
            FollowControl::CopyList => {
                let list = origin(services).map(|origin| self.written(origin, services));
                return services.out.push(Effect::Copy(list.unwrap_or_default()));
            }
            FollowControl::SingleCards => settings.single_cards ^= true,
            FollowControl::SkipAutomatic => settings.skip_automatic ^= true,
        }
        services.set_settings(settings);
    }

    /// The game's name, then a line for each step.
    fn written(&self, origin: &Origin, services: &Services) -> String {
        let words = services.words();
        let mut text = words.holding(&words.solution(), &words.game_name(origin));
        for (number, (before, mv)) in (1..).zip(self.playback.steps()) {
            text += &format!("\n{number}. {}", words.step(&before, mv));
        }
        text
    }

    /// The search has ended with no solution.
    fn give_up(&mut self, standing: Standing, services: &mut Services) -> Option<Transition> {
        let game = self.playback.game();
        let moves = game.played().to_vec();
        // Of the player's own position the table has more to say, and a way back to offer.
        if self.role == Role::Overlay
            && (moves.is_empty() || services.own_game()?.played() == moves)
        {
            return Some(Transition::Play(Resumption::NoSolution(moves, standing)));
        }
        services.note_help();
        self.course = Course::Unknown;
        if standing == Standing::Lost {
            self.course = Course::Lost(Loss::of(origin(services)?, game));
            let (start, known) = (game.start().clone(), None);
            self.question = (services.worker).ask(
                Request::Analyse {
                    start,
                    moves,
                    known,
                },
                Urgency::Ordinary,
            );
        }
        None
    }
}

fn origin(services: &Services) -> Option<&Origin> {
    Some(services.game.as_ref()?.session().origin())
}

impl Behaviour for Following {
    fn role(&self) -> Role {
        self.role
    }

    fn game<'a>(&'a self, _: &'a Services) -> Option<&'a Game> {
        Some(self.playback.game())
    }

    fn replay(&self) -> Option<&Playback> {
        self.playback.is_replay().then_some(&self.playback)
    }

    fn enabled(&self, _: &Game, services: &Services) -> Enabled {
        let enabled = self.playback.enabled(self.playback.is_replay(), services);
        Enabled {
            way_back: enabled.way_back && self.role == Role::Overlay,
            ..enabled
        }
    }

    fn mark(&self, board: &mut Board<'_>, _: &Services) {
        match (&self.course, self.playback.next_step()) {
            (Course::Solution(_), Some(mv)) if !self.playback.is_playing() => {
                board.mark_move(mv, Mark::Hinted)
            }
            (Course::Lost(loss), _) => {
                let cards = loss.reason.as_ref().map(Reason::cards);
                board.mark(&cards.unwrap_or_default(), Mark::Lit);
            }
            _ => {}
        }
    }

    /// A solution's address holds all of it, so that a reload, or a friend, gets the same one.
    fn query(&self, services: &Services) -> Option<String> {
        let session = services.game.as_ref()?.session();
        let query = match &self.course {
            Course::Replay => self.playback.query(session.origin()),
            Course::Solution(line) => session.origin().solution_query(line.moves()),
            _ => (session.origin()).solution_query(self.playback.game().played()),
        };
        Some(daily_query(query, session.record().daily))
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
        self.playback.use_control(control, services);
        self.keep_place(services);
        let game = self.playback.game();
        (control == PlaybackControl::TakeOver && self.enabled(game, services).take_over)
            .then(|| Transition::Play(Resumption::TakeOver(game.played().to_vec(), None)))
    }

    fn is_thinking(&self) -> bool {
        self.role == Role::Overlay && matches!(self.course, Course::Sought)
    }

    fn hear(&mut self, reply: &Reply, services: &mut Services) -> Option<Transition> {
        self.stop_waiting_if_ready(services);
        match (self.question.answer(reply)?, &mut self.course) {
            (Answer::Analysis(analysis), Course::Lost(loss)) => loss.reason = analysis.point.reason,
            (Answer::Standing(Standing::Winnable(win)), _) => {
                let (game, played) = (services.game.as_mut()?, self.playback.game().played());
                let is_adopted = game.adopt_win(played, win, &mut services.worker);
                if !is_adopted || self.begin_known_win(services).is_none() {
                    return self.give_up(Standing::Unknown, services);
                }
            }
            (Answer::Standing(standing), _) => return self.give_up(standing, services),
            (_, Course::Sought) if self.role == Role::Overlay => return Some(Transition::Leave),
            (_, Course::Sought) => self.course = Course::Unknown,
            _ => {}
        }
        None
    }

    fn follow_settings(&mut self, services: &mut Services) {
        if let Course::Solution(line) = &self.course {
            let bookmark = line.bookmark(self.playback.game());
            self.lay_out(line.moves().to_vec(), bookmark, services);
        }
    }

    fn pause(&mut self) {
        self.playback.pause();
    }

    fn deadline(&self, _: &Services) -> Option<Millis> {
        self.waits_until.or(self.playback.deadline())
    }

    fn wake(&mut self, services: &mut Services) {
        if self.waits_until.is_some() {
            return self.stop_waiting_if_ready(services);
        }
        self.playback.advance(services);
        self.keep_place(services);
    }
}
