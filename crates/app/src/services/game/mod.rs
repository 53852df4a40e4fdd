//! The player's game for as long as it is on the table: its par, its records and its win.

mod assessment;
mod known_win;
mod victory;

use freecell_game::{Day, Game, Millis, Origin};
use freecell_protocol::{Answer, Rating, Request, Solution, Standing};
use freecell_rules::{CellCount, Move, Position, Rules};
use freecell_saves::{Followed, Library, Now, Saves, Session};

use self::{
    assessment::Assessment,
    known_win::{KnownWin, Rest},
};
use super::worker::{Question, Reply, Urgency, Worker};
use crate::scene::{Enabled, Par, TableScene};

/// The stored note of the game and the count of the last winning link from someone else.
const CHALLENGE: &str = "challenge";

/// How many replaced lines a review looks through for a losing move.
const REPLACED_KEPT: usize = 16;

/// The query that names a game. A daily deal keeps its date, for the reader's calendar.
pub(crate) fn daily_query(game: String, daily: Option<Day>) -> String {
    match daily {
        Some(day) => format!("{game}&daily={day}"),
        None => game,
    }
}

/// Who picked a game's cards.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ChosenBy {
    Player,
    Site,
}

pub(crate) struct CurrentGame {
    session: Session,
    chosen_by: ChosenBy,
    is_clock_running: bool,
    assessment: Assessment,
    /// The win that hints follow.
    followed: Option<KnownWin>,
    /// The date that a link claims for this deal, and the question of what that date's deal is.
    claimed_daily: Option<(Day, Question)>,
    /// The par just before the latest win, which may lower it.
    par_before_win: Option<usize>,
    /// The latest lines that were taken back and replaced by other moves, oldest first.
    replaced: Vec<Vec<Move>>,
}

impl CurrentGame {
    pub(crate) fn new(session: Session, chosen_by: ChosenBy, worker: &mut Worker) -> CurrentGame {
        let mut game = CurrentGame {
            assessment: Assessment::new(session.game().start().clone()),
            session,
            chosen_by,
            is_clock_running: false,
            followed: None,
            claimed_daily: None,
            par_before_win: None,
            replaced: Vec::new(),
        };
        game.recall_par(worker);
        game
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Takes the game off the table, with its clock stopped.
    pub(crate) fn put_away(mut self, now: Now) -> Session {
        self.run_clock(now, false);
        self.session
    }

    pub(super) fn run_clock(&mut self, now: Now, is_playable: bool) {
        self.is_clock_running = is_playable;
        self.session.run_clock(now, is_playable);
    }

    /// When the clock next shows another second, if it is running.
    pub(crate) fn next_second(&self, now: Now) -> Option<Millis> {
        let is_under_way = self.session.record().started.is_some() && self.session.win().is_none();
        (self.is_clock_running && is_under_way)
            .then(|| now.steady + 1000 - self.session.elapsed(now) % 1000)
    }

    pub(super) fn save(&mut self, now: Now, library: &mut Library) {
        self.session.run_clock(now, self.is_clock_running);
        library.save(&self.session);
    }

    /// Makes this game, in which the player has just moved, theirs.
    pub(crate) fn play(&mut self, now: Now, after: Game) {
        self.par_before_win = self.par().moves();
        self.note_undone_moves();
        self.session.change(now, |game| *game = after);
    }

    /// Keeps in step with the game's other copies. Returns whether it now has other moves.
    pub(super) fn follow(&mut self, now: Now, library: &mut Library, worker: &mut Worker) -> bool {
        let followed = library.follow(now, &mut self.session);
        self.recall_par(worker);
        if followed == Followed::Abandoned {
            let daily = self.session.record().daily;
            self.session = library.open(self.session.origin().clone());
            if let Some(day) = daily {
                self.session.note_daily(day);
            }
        }
        followed != Followed::Unmoved
    }

    /// A link may claim any date, so the calendar takes the coach's word and not the link's.
    pub(crate) fn check_daily(&mut self, day: Day, worker: &mut Worker) {
        self.claimed_daily = Some((
            day,
            worker.ask(Request::Daily { day: day.number() }, Urgency::Ordinary),
        ));
    }

    /// Starts the search for the par.
    pub(super) fn assess(&mut self, worker: &mut Worker) {
        self.assessment.begin(worker);
    }

    /// Takes an answer about the game's start, and returns it. Any other gives `None`.
    pub(super) fn hear(&mut self, reply: &Reply, worker: &mut Worker) -> Option<Answer> {
        if let Some((day, question)) = &self.claimed_daily
            && let Some(Answer::Dealt(dealt)) = question.answer(reply)
            && *self.session.origin() == Origin::Deal(dealt.number, Rules::FREECELL)
        {
            self.session.note_daily(*day);
            return Some(Answer::Dealt(dealt));
        }
        let answer = self.assessment.answer(reply)?;
        match &answer {
            Answer::Par(Standing::Winnable(win)) | Answer::Standing(Standing::Winnable(win)) => {
                self.offer_win(win.clone(), worker);
            }
            Answer::Rated(rating) => {
                if let Some(rating) = rating {
                    self.session.note_rating(*rating);
                }
                if !self.session.record().proof_attempted {
                    self.assessment.prove(worker);
                }
            }
            Answer::ProofEnded => self.session.note_proof_attempted(),
            _ => {}
        }
        self.assessment.conclude(reply, worker);
        Some(answer)
    }

    /// Takes up the win that the record has for its par, as it does after a reload or a short win.
    pub(crate) fn recall_par(&mut self, worker: &mut Worker) {
        if let Some(par) = &self.session.record().par {
            self.offer_win(Solution::plain(par.moves()), worker);
        }
    }

    /// Lowers the par to a win from the start, if that is shorter.
    pub(crate) fn offer_win(&mut self, win: Solution, worker: &mut Worker) {
        let start = self.session.game().start();
        if start.after(&win.moves).is_ok_and(|end| end.is_won()) {
            self.session.note_par(&win.moves, win.shortest);
            self.assessment.offer(win, worker);
        }
    }

    /// Makes hints follow a win from the position after some moves, which may lower the par too.
    /// Returns whether the rules accept it.
    pub(crate) fn adopt_win(
        &mut self,
        played: &[Move],
        rest: Solution,
        worker: &mut Worker,
    ) -> bool {
        let whole = match played {
            [] => rest.clone(),
            _ => Solution::plain([played, &rest.moves].concat()),
        };
        self.offer_win(whole, worker);
        let position = self.session.game().start().after(played).ok();
        self.followed = position.and_then(|position| KnownWin::new(&position, rest));
        self.followed.is_some()
    }

    /// The win to show from `position`: the shorter of the one being followed and the par's, but
    /// never a change of plan before the current goal is reached.
    pub(crate) fn win_from(&mut self, position: &Position) -> Option<Rest<'_>> {
        let followed = (self.followed.as_ref()).and_then(|win| win.rest_from(position));
        let par = self.assessment.win_for_hints();
        let better = par.and_then(|win| win.rest_from(position)).filter(|par| {
            followed.is_none_or(|followed| {
                par.moves().len() < followed.moves().len() && !followed.is_pursuing_a_goal()
            })
        });
        if let Some(better) = better {
            self.followed = Some(better.win.clone());
        }
        self.followed.as_ref()?.rest_from(position)
    }

    /// Whether any win is known from a position.
    pub(crate) fn knows_win_from(&self, position: &Position) -> bool {
        let mut known = self.followed.iter().chain(self.assessment.best());
        known.any(|win| win.rest_from(position).is_some())
    }

    /// What is shown of the game, with these moves on the table.
    pub(crate) fn table<'a>(
        &'a self,
        shown: &'a Game,
        library: &Library,
        can_search: bool,
    ) -> TableScene<'a> {
        TableScene {
            daily: self.session.record().daily,
            par: match self.par() {
                Par::Searching if !can_search => Par::Unknown,
                par => par,
            },
            rating: self.rating(),
            record: self.record(library),
            own_win: library.games().win_by(self.session.origin(), shown.moves()),
            ..TableScene::new(self.session.origin(), shown)
        }
    }

    /// The controls that would do something whichever mode shows these moves of the game.
    pub(crate) fn enabled(&self, shown: &Game) -> Enabled {
        let (own, origin) = (self.session.game(), self.session.origin());
        let can_be_won = self.par() != Par::NoWin && !own.start().is_won();
        Enabled {
            undo: shown.place() > 0,
            redo: shown.place() < shown.turns(),
            way_back: own.place() > 0 && !own.position().is_won(),
            watch_from_here: can_be_won && !shown.position().is_won(),
            watch_from_deal: can_be_won,
            review: true,
            previous_deal: origin.neighbour(-1).is_some(),
            next_deal: origin.neighbour(1).is_some(),
            share: true,
            ..Enabled::default()
        }
    }

    pub(crate) fn par(&self) -> Par {
        Par::of(self.session.record()).unwrap_or_else(|| self.assessment.without_win())
    }

    /// Whether a search for a shorter win from the start has yet to end.
    pub(crate) fn may_lower_par(&self) -> bool {
        matches!(self.par(), Par::Searching | Par::BestKnown(_))
            && !self.session.record().proof_attempted
    }

    /// The win that the par stands for, or no moves.
    pub(crate) fn par_win(&self) -> Solution {
        let best = self
            .assessment
            .best()
            .map(|win| win.solution().moves.clone());
        let mut win = Solution::plain(best.unwrap_or_default());
        win.shortest = self.par() == Par::Proved(win.moves.len());
        win
    }

    /// Keeps any undone moves for the review, ahead of a move that replaces them.
    fn note_undone_moves(&mut self) {
        let game = self.session.game();
        if game.place() < game.turns() {
            self.replaced.push(game.moves().to_vec());
            self.replaced
                .drain(..self.replaced.len().saturating_sub(REPLACED_KEPT));
        }
    }

    /// Lines from the start that may hold a losing move: those known to, and those replaced.
    pub(crate) fn abandoned_lines(&self) -> Vec<Vec<Move>> {
        let losing = self.session.losing_lines();
        let losing = losing.iter().map(|known| known.line.moves());
        losing.chain(self.replaced.iter().cloned()).collect()
    }

    /// The difficulty, which is measured for standard FreeCell that can be won.
    fn rating(&self) -> Option<Rating> {
        let (rules, cells) = (self.session.origin().rules(), self.session.origin().cells());
        let can_be_won = |rating: &Rating| usize::from(rating.cells) <= cells.get();
        (self.session.record().rating)
            .filter(|rating| rules == Rules::FREECELL && can_be_won(rating))
    }

    /// The same cards with the fewest cells that the solver has won them with, if that is more.
    pub(crate) fn with_more_cells(&self) -> Option<Origin> {
        let origin = self.session.origin();
        let cells = CellCount::new(self.session.record().rating?.cells.into())?;
        origin.with_cells(cells).filter(|_| cells > origin.cells())
    }

    /// The moves of the player's best win of these cards.
    fn record(&self, library: &Library) -> Option<usize> {
        let (_, win) = library.games().best_win(self.session.origin())?;
        Some(win.moves as usize)
    }

    /// Notes the count of a link's win, unless it may be one of the player's own.
    pub(crate) fn note_challenge(&self, moves: usize, saves: &mut Saves) {
        if !self.was_won_in(moves, &saves.library) {
            saves
                .profile
                .set_note(CHALLENGE, Some(&(self.session.origin(), moves)));
        }
    }

    /// The count of a friend's win of these cards. Storage may have said only later that it is the
    /// player's own, and the solver that no win is so short.
    pub(crate) fn challenge(&self, saves: &Saves) -> Option<usize> {
        let (origin, moves): (Origin, usize) = saves.profile.note(CHALLENGE)?;
        let is_possible = match self.par() {
            Par::Proved(shortest) => moves >= shortest,
            par => par != Par::NoWin,
        };
        (origin == *self.session.origin() && is_possible && !self.was_won_in(moves, &saves.library))
            .then_some(moves)
    }

    fn was_won_in(&self, moves: usize, library: &Library) -> bool {
        let records = library.games().records().iter();
        let own = records.filter(|record| record.game == *self.session.origin());
        (own.flat_map(|record| record.wins())).any(|(_, win)| win.moves as usize == moves)
    }
}
