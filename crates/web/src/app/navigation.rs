//! Changing game: links, Back and Forward, new deals and the daily deal.

use freecell_game::{Day, Line, Link, Origin, Replay, Session};
use freecell_protocol::{Answer, Dealt, Difficulty, Request};
use freecell_rules::CellCount;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::MouseEvent;

use super::{App, Notice, Showing};
use crate::{
    browser::{self, database::Query, dom, local, time, worker::Topic},
    table::Motion,
};

/// A search for a deal shows its progress once it has taken this long.
const SHOW_PROGRESS_MS: i32 = 300;

/// What a new deal is vetted for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Order {
    cells: CellCount,
    difficulty: Option<Difficulty>,
}

/// What comes with a game as it is put on the table.
#[derive(Default)]
struct Arrival {
    /// Whether it is a new step for the Back button.
    push: bool,
    replay: Option<Replay>,
    dealt: Option<Dealt>,
    daily: Option<Day>,
}

impl App {
    pub(super) fn open_first_game(&'static self) {
        let link = Link::parse(&browser::query());
        self.link_lang.set(link.lang);
        // The worker vets a deal while the database opens, in case there is no game to resume.
        if link.origin == Ok(None) {
            self.prepare_next_deal();
        }
        spawn_local(async move {
            self.store().open().await;
            self.follow(&browser::query(), false);
        });
    }

    /// Follows links to other games without loading the page again.
    pub(super) fn link_clicked(&'static self, event: &MouseEvent) {
        let plain = !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key());
        let query = dom::closest(event, "a[href^='?']").and_then(|link| link.get_attribute("href"));
        if let Some(query) = query.filter(|_| plain) {
            event.prevent_default();
            self.follow(&query, true);
        }
    }

    /// Opens what a query names. A bad one gets a message, and the current game stays.
    pub(crate) fn follow(&'static self, query: &str, push: bool) {
        let Link {
            origin,
            cells,
            replay,
            daily,
            ..
        } = Link::parse(query);
        let future = daily.is_some_and(|day| day > time::today());
        self.sheet.set(None);
        match (origin, daily) {
            (Ok(Some(origin)), _) => {
                self.open_with(
                    origin.clone(),
                    Arrival {
                        push,
                        replay,
                        ..Arrival::default()
                    },
                );
                daily
                    .filter(|_| !future)
                    .inspect(|&day| self.confirm_daily(origin, day));
            }
            (Ok(None), Some(day)) if !future => {
                let request = Request::Daily { day: day.number() };
                self.deal(request, CellCount::STANDARD, push, Some(day));
            }
            (Ok(None), Some(_)) => self.stay(None, Some(Notice::FutureDay)),
            (Ok(None), None) => self.stay(cells, None),
            (Err(error), _) => self.stay(None, Some(Notice::BadLink(error))),
        }
    }

    /// Keeps the current game or, on arriving, resumes the last one if it is unfinished.
    fn stay(&'static self, cells: Option<CellCount>, notice: Option<Notice>) {
        if self.has_game() {
            self.update_address(false);
            return notice.into_iter().for_each(|notice| self.warn(notice));
        }
        let is_refused = notice.is_some();
        notice.into_iter().for_each(|notice| self.warn(notice));
        let visit = self.begin_visit();
        spawn_local(async move {
            let last = local::get(local::LAST_GAME).and_then(|query| Origin::try_from(query).ok());
            let last = last.filter(|last| cells.is_none_or(|cells| cells == last.cells()));
            let session = match last {
                // A bad address changes nothing, even where no move has been made yet.
                Some(origin) => (self.unfinished(&origin).await)
                    .or_else(|| is_refused.then(|| Session::new(browser::unique_id(), origin))),
                None => None,
            };
            if self.memory().visit == visit {
                match session {
                    Some(session) => self.install(session, Arrival::default()),
                    None => self.deal_new(self.order(cells), false),
                }
            }
        });
    }

    /// Deals a vetted game. The one on the table is kept, but counts as not won.
    pub(crate) fn new_game(&'static self) {
        self.sheet.set(None);
        self.deal_new(self.order(None), self.has_game());
    }

    fn order(&self, cells: Option<CellCount>) -> Order {
        let settings = self.settings.get_untracked();
        let cells = cells.unwrap_or(settings.cells);
        Order {
            cells,
            difficulty: settings.difficulty.filter(|_| cells == CellCount::STANDARD),
        }
    }

    fn deal_new(&'static self, order: Order, push: bool) {
        let ready = self
            .memory()
            .next_deal
            .take()
            .filter(|(vetted_for, _)| *vetted_for == order);
        self.coach().cancel(Topic::NextDeal);
        match ready {
            Some((_, dealt)) => self.receive_deal(dealt, order.cells, push, None),
            None => self.deal(order.request(), order.cells, push, None),
        }
    }

    /// Has the next deal vetted ahead of time, so that New game does not wait.
    pub(super) fn prepare_next_deal(&'static self) {
        let order = self.order(None);
        // The deal that the player is waiting for comes first.
        if !self.coach().is_asking(Topic::Deal)
            && self
                .memory()
                .next_deal
                .as_ref()
                .is_none_or(|(vetted_for, _)| *vetted_for != order)
        {
            self.coach()
                .ask(Topic::NextDeal, order.request(), move |answer| {
                    if let Answer::Dealt(dealt) = answer {
                        self.memory().next_deal = Some((order, dealt));
                    }
                });
        }
    }

    fn deal(&'static self, request: Request, cells: CellCount, push: bool, daily: Option<Day>) {
        let visit = self.begin_visit();
        time::after(SHOW_PROGRESS_MS, move || {
            if self.memory().visit == visit && self.has_game() {
                self.warn(Notice::Dealing(0));
            }
        });
        let asked = time::now();
        self.coach()
            .ask(Topic::Deal, request, move |answer| match answer {
                Answer::Drawn(count) if time::now() > asked + SHOW_PROGRESS_MS as u64 => {
                    self.warn(Notice::Dealing(count))
                }
                Answer::Drawn(_) => {}
                Answer::Dealt(dealt) => self.receive_deal(dealt, cells, push, daily),
                _ => {
                    self.stop_dealing();
                    self.warn(Notice::CoachFailed);
                }
            });
    }

    pub(crate) fn stop_dealing(&self) {
        self.begin_visit();
    }

    fn receive_deal(&'static self, dealt: Dealt, cells: CellCount, push: bool, daily: Option<Day>) {
        // A replay hides the player's game, so leaving one gives nothing up.
        if daily.is_none() && !self.is_replaying() {
            self.note(&|session| session.give_up(time::now()));
        }
        self.open_with(
            Origin::Deal(dealt.number, cells),
            Arrival {
                push,
                daily,
                dealt: Some(dealt),
                replay: None,
            },
        );
    }

    /// A link may claim any date, so the calendar takes the coach's word and not the link's.
    fn confirm_daily(&'static self, origin: Origin, day: Day) {
        self.coach().ask(Topic::Daily, Request::Daily { day: day.number() }, move |answer| {
            if matches!(answer, Answer::Dealt(dealt) if Origin::Deal(dealt.number, CellCount::STANDARD) == origin) {
                self.memory().confirmed_daily = Some((origin.clone(), day));
                self.apply_daily();
            }
        });
    }

    fn apply_daily(&self) {
        let confirmed = self.memory().confirmed_daily.clone();
        if let Some((_, day)) = confirmed
            .filter(|(origin, _)| self.with_record(|record| record.game == *origin) == Some(true))
        {
            self.note(&|session| session.note_daily(day));
            self.update_address(false);
        }
    }

    /// Opens a game, where the player left it if it is unfinished.
    pub(crate) fn open(&'static self, origin: Origin) {
        self.sheet.set(None);
        self.open_with(
            origin,
            Arrival {
                push: true,
                ..Arrival::default()
            },
        );
    }

    fn open_with(&'static self, origin: Origin, arrival: Arrival) {
        let visit = self.begin_visit();
        self.save();
        spawn_local(async move {
            let session = self.unfinished(&origin).await;
            if self.memory().visit == visit {
                self.install(
                    session.unwrap_or_else(|| Session::new(browser::unique_id(), origin)),
                    arrival,
                );
            }
        });
    }

    /// The latest unfinished game of a deal that can be read.
    async fn unfinished(&self, origin: &Origin) -> Option<Session> {
        let found = self
            .store()
            .read(Query::OpenGame(&origin.to_string()))
            .await;
        let mut problem = found.unreadable.first().map(|&(_, why)| why);
        let session = found.records.into_iter().find_map(|record| {
            Session::resume(record)
                .inspect_err(|&why| problem = Some(why))
                .ok()
        });
        if let (None, Some(why)) = (&session, problem) {
            self.warn(Notice::SetAside(why));
        }
        session
    }

    /// Puts a fresh game of the same deal on the table.
    pub(super) fn start_afresh(&'static self, origin: Origin) {
        let daily = self.with_record(|record| record.daily).flatten();
        self.install(
            Session::new(browser::unique_id(), origin),
            Arrival {
                daily,
                ..Arrival::default()
            },
        );
    }

    fn install(&'static self, session: Session, arrival: Arrival) {
        let (words, is_first) = (self.words(), !self.has_game());
        let name = words.game_name(&session.record().game);
        let is_fresh = session.game().turns() == 0 && arrival.replay.is_none();

        self.save();
        self.drop_viewer();
        self.session.set(Some(session));
        self.assessment.set(None);
        self.motion.set_value(match (is_first, is_fresh) {
            (true, _) => Motion::None,
            (false, true) => Motion::Deal,
            (false, false) => Motion::Glide,
        });
        {
            let mut memory = self.memory();
            (memory.line, memory.par_line) = (Line::default(), Line::default());
        }

        // A complaint about the first address stays up over the game that stands in for it.
        let warnings = self.warnings.get();
        self.position_changed();
        if is_first {
            self.warnings.set(warnings);
        }
        if let Some(dealt) = arrival.dealt {
            self.note_solver_win(&dealt.line);
            dealt
                .rating
                .inspect(|&rating| self.note(&|session| session.note_rating(rating)));
        }
        arrival
            .daily
            .inspect(|&day| self.note(&|session| session.note_daily(day)));
        arrival
            .replay
            .into_iter()
            .for_each(|replay| self.watch_replay(replay));
        self.update_address(arrival.push);
        self.remember_game();
        self.apply_daily();
        self.wind_clock();
        self.announce(&name);
        // On a slow device, the search would hold up the first drawing of the cards.
        self.coach().cancel(Topic::Assess);
        let game = self.with_record(|record| record.id.clone());
        time::after_next_frame(move || {
            if self.with_record(|record| record.id.clone()) == game {
                self.assess();
            }
        });
    }

    /// Notes the game on the table as the one to come back to, unless a replay hides it.
    pub(super) fn remember_game(&self) {
        if let Some(query) = self
            .with_record(|record| record.game.to_string())
            .filter(|_| !self.is_viewing())
        {
            local::set(local::LAST_GAME, &query);
        }
    }

    /// Makes the address bar name what is on the table.
    pub(super) fn update_address(&self, push: bool) {
        let Some((origin, daily)) = self.with_record(|record| (record.game.clone(), record.daily))
        else {
            return;
        };
        let mut query = match &*self.viewer.read() {
            Some(viewer) => match &viewer.showing {
                // The faulty move stays in the address, so that a reload says the same.
                Showing::Replay(Some(fault)) => {
                    let written = js_sys::encode_uri_component(&fault.written);
                    let moves = viewer.game.moves();
                    let dash = if moves.is_empty() { "" } else { "-" };
                    origin.replay_query(moves) + dash + &String::from(written)
                }
                Showing::Replay(None) => origin.replay_query(viewer.game.moves()),
                _ => origin.to_string(),
            },
            None => origin.to_string(),
        };
        query.extend(daily.map(|day| format!("&daily={day}")));
        query.extend(
            self.link_lang
                .get()
                .map(|lang| format!("&lang={}", lang.tag())),
        );
        browser::set_query(&query, push);
    }

    /// Calls off any change of game still under way.
    fn begin_visit(&self) -> u32 {
        self.coach().cancel(Topic::Deal);
        self.withdraw(|notice| matches!(notice, Notice::Dealing(_)));
        let mut memory = self.memory();
        memory.visit += 1;
        memory.visit
    }
}

impl Order {
    fn request(self) -> Request {
        Request::Deal {
            seed: browser::random(),
            cells: self.cells,
            difficulty: self.difficulty,
        }
    }
}
