//! The way from one mode or game to the next, and the address bar that names it.

mod address;
mod arrival;
mod games;
mod links;

use freecell_game::{Day, Link, Millis, Origin, learning::Task};
use freecell_protocol::Answer;
use freecell_rules::{Position, Rules};
use freecell_saves::{LineId, SaveEvent, Session};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

pub(crate) use self::arrival::Entrance;
use self::{
    address::{Address, History, Travel},
    arrival::Arrival,
};
use crate::{
    effect::{Effect, Focus},
    modes::{
        ActiveMode, Analysing, Editing, Following, Mode, Opening, Playing, Preparation, Prepared,
        Resumption, Role, Transition,
    },
    services::{DealSearch, Notice, Order, Question, Reply, Services, Subject, Urgency},
};

/// A control that leads to another game, or back to one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Navigate {
    /// Deals a vetted game.
    New,
    /// Opens what a query names.
    Link(String),
    /// Opens the daily deal of the date at which it is pressed.
    Today,
    /// Opens the deal numbered one less.
    PreviousDeal,
    /// Opens the deal numbered one more.
    NextDeal,
    /// Starts the deal just won afresh, as another game.
    PlayAgain,
    /// Calls off the search for a deal.
    StopDealing,
    /// Opens a line from a list, or one that storage has found late.
    Resume(LineId),
    /// Returns to the game that New game gave up, with the streak whole.
    ResumeGivenUp,
    /// Returns to the game that was on the table.
    Leave,
    /// Opens the board editor.
    Edit,
    /// Leaves a replay to play its deal.
    PlayThisDeal,
}

impl Navigate {
    /// Whether people press it several times running and mean each press.
    pub(crate) fn repeats(&self) -> bool {
        matches!(self, Navigate::PreviousDeal | Navigate::NextDeal)
    }
}

/// What is on its way to the table. Replacing it calls it off.
enum Awaited {
    /// A game that waits, for a moment at most, to hear whether it was begun before.
    Storage(Origin, Box<Arrival>),
    Deal(DealSearch, History),
    Puzzle(Preparation, History),
}

pub(crate) struct Navigator {
    address: Address,
    awaited: Option<Awaited>,
    /// The last visit's game, if storage has yet to say that it is unfinished.
    sought: Option<Origin>,
    /// The game that was on the table when a replay took it.
    before_replay: Option<Session>,
    entrance: Option<Entrance>,
    /// Whether the page was reloaded, and has yet to get its game back.
    is_reloading: bool,
}

impl Navigator {
    pub(crate) fn new(query: &str, on_overlay_step: bool, is_reload: bool) -> Navigator {
        Navigator {
            address: Address::new(query, on_overlay_step),
            awaited: None,
            sought: None,
            before_replay: None,
            entrance: None,
            is_reloading: is_reload,
        }
    }

    /// Opens what the page's first address names.
    pub(crate) fn start(&mut self, link: Link, mode: &mut ActiveMode, services: &mut Services) {
        self.follow(link, History::SameStep, mode, services);
    }

    pub(crate) fn use_control(
        &mut self,
        control: Navigate,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        self.is_reloading = false;
        match control {
            Navigate::New => {
                let history = match mode.game(services) {
                    Some(_) => History::NewStep,
                    None => History::SameStep,
                };
                self.deal(services.order(None), history, mode, services);
            }
            Navigate::Link(query) => {
                self.follow(Link::parse(&query), History::NewStep, mode, services)
            }
            Navigate::Today => {
                let today = Day::at(services.out.now().wall, services.visit.device().utc_offset);
                self.deal(Order::Daily(today), History::NewStep, mode, services);
            }
            Navigate::PreviousDeal => self.step_deal(-1, mode, services),
            Navigate::NextDeal => self.step_deal(1, mode, services),
            Navigate::PlayAgain => self.play_again(mode, services),
            Navigate::StopDealing => self.stop_dealing(mode, services),
            Navigate::Resume(line) => self.resume(&line, mode, services),
            Navigate::ResumeGivenUp => {
                if let Some(line) = services.saves.library.last_given_up().map(|it| it.id()) {
                    self.resume(&line, mode, services);
                }
            }
            Navigate::Edit => self.edit(History::NewStep, mode, services),
            Navigate::Leave => self.go(Transition::Leave, mode, services),
            Navigate::PlayThisDeal if mode.role() == Role::Apart => {}
            Navigate::PlayThisDeal => self.play(Resumption::AsItWas, mode, services),
        }
    }

    /// Goes where a mode or a dialog has asked to.
    pub(crate) fn go(&mut self, to: Transition, mode: &mut ActiveMode, services: &mut Services) {
        match to {
            Transition::Play(how) => self.play(how, mode, services),
            Transition::Leave => self.leave(mode, services),
            Transition::Solution(played) => {
                if let Some(start) = services.own_game().map(|game| game.start().clone()) {
                    self.enter(mode, services, |it| {
                        Mode::Follow(Box::new(Following::solution(start, &played, it)))
                    });
                }
            }
            Transition::Analyse(opening) => self.enter(mode, services, |it| analyse(opening, it)),
            Transition::Learn(task) => self.learn(task, None, History::SameStep, mode, services),
            Transition::Solve(origin) => self.follow(
                Link::parse(&origin.solution_query(&[])),
                History::NewStep,
                mode,
                services,
            ),
            Transition::Deal(order) => self.deal(order, History::NewStep, mode, services),
            Transition::Open(origin) => self.open(origin, Arrival::asked_for(), mode, services),
            Transition::Bring(origin, replay) => {
                let is_kept = replay.is_none() || origin.number().is_none();
                let arrival = Arrival {
                    is_kept,
                    replay,
                    ..Arrival::asked_for()
                };
                self.open(origin, arrival, mode, services);
            }
        }
    }

    /// The player went Back or Forward, which has closed any dialog.
    pub(crate) fn travelled(
        &mut self,
        query: &str,
        on_overlay_step: bool,
        had_dialog: bool,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        match self.address.travelled(query, on_overlay_step) {
            Travel::Open(query) => {
                self.follow(Link::parse(&query), History::SameStep, mode, services)
            }
            Travel::CloseOverlay if had_dialog => {}
            Travel::CloseOverlay if mode.has_inner_step() => mode.close_inner_step(services),
            Travel::CloseOverlay if mode.role() == Role::Overlay => self.leave(mode, services),
            Travel::CloseOverlay => services.out.push(Effect::GoBack),
        }
    }

    /// Calls off the search for a deal, unless there would be nothing on the table.
    pub(crate) fn stop_dealing(&mut self, mode: &ActiveMode, services: &Services) {
        if mode.game(services).is_some() {
            self.call_off();
        }
    }

    /// Deals a game, if there is none and none is coming.
    pub(crate) fn deal_if_empty(&mut self, mode: &mut ActiveMode, services: &mut Services) {
        if mode.role() == Role::OwnGame && services.game.is_none() && self.awaited.is_none() {
            self.use_control(Navigate::New, mode, services);
        }
    }

    /// Whether this answer ends the wait for what is on its way.
    pub(crate) fn is_awaiting(&self, reply: &Reply) -> bool {
        (self.question().and_then(|it| it.answer(reply))).is_some_and(|answer| answer.is_last())
    }

    pub(crate) fn hear(&mut self, reply: &Reply, mode: &mut ActiveMode, services: &mut Services) {
        let Some(answer) = self.question().and_then(|question| question.answer(reply)) else {
            return;
        };
        match (self.awaited.take(), answer) {
            (_, Answer::Failed(_)) => {}
            (_, Answer::NoDeal) => {
                services.notices.show(Notice::NoDeal);
                if mode.game(services).is_none() {
                    let order = services.order(Some(Rules::FREECELL));
                    self.deal(order, History::SameStep, mode, services);
                }
            }
            (Some(Awaited::Deal(mut search, history)), answer) => match search.hear(answer) {
                Some(delivery) => self.take_delivery(delivery, history, mode, services),
                None => self.awaited = Some(Awaited::Deal(search, history)),
            },
            (Some(Awaited::Puzzle(preparation, history)), answer) => {
                services.notices.drop_toast();
                match preparation.finish(answer, services) {
                    Some(learning) => {
                        self.take_exercise(Prepared::Ready(learning), history, mode, services)
                    }
                    None => self.refuse_link(Notice::NotAPuzzle, mode, services),
                }
            }
            (Some(Awaited::Storage(..)) | None, _) => {}
        }
    }

    /// Returns whether this has put another game on the table.
    pub(crate) fn hear_from_storage(
        &mut self,
        event: &SaveEvent,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) -> bool {
        match event {
            SaveEvent::GamesChanged => self.resume_sought_game(mode, services),
            SaveEvent::LookedUp(origin) => self.looked_up(origin, mode, services),
            _ => {}
        }
        self.entrance.is_some()
    }

    /// How the mode came to the table, if it has done so since this was last asked.
    pub(crate) fn take_entrance(&mut self) -> Option<Entrance> {
        self.entrance.take()
    }

    /// Makes the address bar name what is on the table, and says how a search for a deal is going.
    pub(crate) fn report(&mut self, has_dialog: bool, mode: &ActiveMode, services: &mut Services) {
        let progress = self
            .search()
            .and_then(|it| it.progress(services.out.time()));
        match progress.filter(|&count| count > 0 || services.game.is_some()) {
            Some(count) if services.is_worker_fine() => {
                services.notices.show(Notice::Dealing(count))
            }
            _ => services
                .notices
                .withdraw(|it| matches!(it, Notice::Dealing(_))),
        }
        // After Back, the address already names the game that is on its way.
        if let Some(mut query) = mode.query(services).filter(|_| self.awaited.is_none()) {
            query.extend(
                services
                    .visit
                    .link_lang()
                    .map(|lang| format!("&lang={}", lang.tag())),
            );
            let has_overlay = has_dialog || mode.role() == Role::Overlay;
            self.address.show(query, has_overlay, &mut services.out);
        }
    }

    pub(crate) fn deadline(&self, services: &Services) -> Option<Millis> {
        self.search()?.deadline(services.out.time())
    }

    fn search(&self) -> Option<&DealSearch> {
        match &self.awaited {
            Some(Awaited::Deal(search, _)) => Some(search),
            _ => None,
        }
    }

    fn question(&self) -> Option<&Question> {
        match self.awaited.as_ref()? {
            Awaited::Deal(search, _) => Some(search.question()),
            Awaited::Puzzle(preparation, _) => Some(preparation.question()),
            Awaited::Storage(..) => None,
        }
    }

    /// Calls off any change of game still under way.
    fn call_off(&mut self) {
        (self.awaited, self.sought) = (None, None);
    }

    fn enter(
        &mut self,
        mode: &mut ActiveMode,
        services: &mut Services,
        start: impl FnOnce(&mut Services) -> Mode,
    ) {
        self.entrance.get_or_insert(Entrance::Plain);
        mode.replace(services, start);
    }

    /// Gives the player their own game of the cards on the table.
    fn play(&mut self, how: Resumption, mode: &mut ActiveMode, services: &mut Services) {
        if mode.role() == Role::Replay {
            self.address.advance(History::NewStep);
        }
        self.before_replay = None;
        services.out.focus(Focus::Table);
        if let Some(game) = &services.game {
            services.saves.library.note_on_table(game.session());
        }
        self.enter(mode, services, |it| Mode::Play(Playing::resume(how, it)));
    }

    /// Gives back the game that was on the table or, on a visit that began with none, finds one.
    fn leave(&mut self, mode: &mut ActiveMode, services: &mut Services) {
        if mode.role() == Role::Apart {
            self.call_off();
            if services.game.is_none() {
                return self.resume_last_game(None, mode, services);
            }
            games::offer_back(services);
            self.address.advance(History::NewStep);
        }
        match self.before_replay.take() {
            Some(session) => self.seat(session, Arrival::asked_for(), mode, services),
            None => self.play(Resumption::AsItWas, mode, services),
        }
    }

    /// Opens a lesson or a puzzle, on these cards if it is given any.
    fn learn(
        &mut self,
        task: Task,
        cards: Option<Position>,
        history: History,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        self.call_off();
        // Back leaves the lessons, however many have been done.
        let history = mode.get().learning().map_or(history, |_| History::SameStep);
        let prepared = Preparation::begin(task, cards, urgency(mode, services), services);
        self.take_exercise(prepared, history, mode, services);
    }

    fn take_exercise(
        &mut self,
        prepared: Prepared,
        history: History,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        match prepared {
            Prepared::Awaited(preparation) => {
                self.awaited = Some(Awaited::Puzzle(preparation, history))
            }
            Prepared::Ready(mut learning) => {
                self.set_game_aside(history, services);
                self.enter(mode, services, |services| {
                    learning.begin(services);
                    Mode::Learn(learning)
                });
            }
        }
    }

    /// Opens the editor, unless it is open.
    fn edit(&mut self, history: History, mode: &mut ActiveMode, services: &mut Services) {
        if mode.get().editing().is_none() {
            self.call_off();
            self.set_game_aside(history, services);
            let shown = mode
                .game(services)
                .and_then(|game| mode.table(game, services));
            let table = shown.map(|it| (it.origin.clone(), it.game.position().clone()));
            self.enter(mode, services, |it| {
                Mode::Edit(Box::new(Editing::new(table, it)))
            });
        }
    }

    /// Readies the table for a lesson, a puzzle or the editor.
    fn set_game_aside(&mut self, history: History, services: &mut Services) {
        services.save();
        services.notices.forget(Subject::Game);
        services.visit.stop_offering_lessons();
        self.address.advance(history);
    }
}

fn analyse(opening: Opening, services: &mut Services) -> Mode {
    Analysing::new(opening, services).map_or_else(Mode::default, |it| Mode::Analyse(Box::new(it)))
}

/// What is to fill an empty table stays wanted, however long the coach takes to come back.
fn urgency(mode: &ActiveMode, services: &Services) -> Urgency {
    match mode.game(services) {
        Some(_) => Urgency::Awaited,
        None => Urgency::Ordinary,
    }
}
