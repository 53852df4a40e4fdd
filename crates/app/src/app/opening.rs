//! Putting a game on the table: from a link, Back and Forward, a list, or the dealer.

use freecell_game::{Link, Origin};
use freecell_rules::CellCount;
use freecell_saves::{Followed, LineId, Session};

use super::App;
use crate::{
    address::Travel,
    control::Control,
    dealer::{Delivery, Order},
    effect::Effect,
    mode::Mode,
    motion::Cue,
    navigation::{Arrival, GivenUp},
    notices::Notice,
    sharing,
    sitting::Sitting,
    worker::{Health, Topic},
};

impl App {
    /// Opens what a link names. A bad one gets a message, and the current game stays.
    pub(super) fn follow(&mut self, link: Link, is_step: bool) {
        let today = self.visit.device.today;
        self.dialog = None;
        if let (Some(task), Ok(cards)) = (link.learn, &link.origin) {
            return self.learn(task, cards.clone(), is_step);
        }
        if link.edit {
            // After a reload too, the editor can start from the game under way.
            if let Some(origin) = self.game_left_unfinished() {
                self.open(origin, Arrival::default());
            }
            return self.open_editor(self.library.settings().cells, is_step);
        }
        match (link.origin, link.daily) {
            (Ok(Some(origin)), daily) => {
                let arrival = Arrival {
                    is_step,
                    replay: link.replay,
                    claimed_daily: daily.filter(|&day| day <= today),
                    ..Arrival::default()
                };
                self.open(self.with_its_number(origin), arrival);
            }
            (Ok(None), Some(day)) if day <= today => self.deal(Order::Daily(day), is_step),
            (Ok(None), Some(_)) => self.refuse_link(Notice::FutureDay),
            (Err(error), _) => self.refuse_link(Notice::BadLink(error)),
            (Ok(None), None) if self.mode.study().is_some() || self.mode.editor().is_some() => {
                self.return_to_game()
            }
            (Ok(None), None) if self.sitting.is_none() => {
                self.resume_last_game(link.rules.map(|rules| rules.cell_count()))
            }
            (Ok(None), None) => {}
        }
    }

    /// Recognises a board that is a numbered deal, unless the player is playing it as a board.
    fn with_its_number(&self, origin: Origin) -> Origin {
        match origin.number().is_some() || self.is_unfinished(&origin) {
            true => origin,
            false => Origin::of(origin.position()),
        }
    }

    pub(super) fn refuse_link(&mut self, complaint: Notice) {
        self.notices.show(complaint);
        // A bad address changes nothing, even where no move has been made yet.
        match self.library.last_origin().cloned() {
            _ if self.shown().is_some() => {}
            Some(origin) => self.open(origin, Arrival::default()),
            None => self.deal(self.order(None), false),
        }
    }

    /// Deals a new game, unless the last one is unfinished. Storage is not waited for.
    pub(super) fn resume_last_game(&mut self, cells: Option<CellCount>) {
        let last = self.library.last_origin().cloned();
        let last = last.filter(|last| cells.is_none_or(|cells| cells == last.cells()));
        match last {
            Some(origin) if self.is_unfinished(&origin) => self.open(origin, Arrival::default()),
            _ => {
                self.deal(self.order(cells), false);
                if let Some(origin) = &last {
                    self.library.look_up(origin.clone());
                }
                self.navigation.sought = last;
            }
        }
    }

    /// Brings the last visit's game back if storage has now found it, and says whether it did.
    pub(super) fn resume_sought_game(&mut self) -> bool {
        let is_idle = self.mode.is_playing();
        let found = self.navigation.sought.clone();
        let Some(origin) = found.filter(|origin| is_idle && self.is_unfinished(origin)) else {
            return false;
        };
        self.open(origin, Arrival::default());
        true
    }

    fn is_unfinished(&self, origin: &Origin) -> bool {
        !self.library.games().unfinished_of(origin).is_empty()
    }

    /// The last visit's game, if it is unfinished and this visit has had none on the table.
    fn game_left_unfinished(&self) -> Option<Origin> {
        let last = self.library.last_origin().cloned();
        last.filter(|origin| self.sitting.is_none() && self.is_unfinished(origin))
    }

    /// The player went Back or Forward.
    pub(super) fn travelled(&mut self, query: &str, on_overlay_step: bool) {
        self.finish_typed_move();
        match self.address.travelled(query, on_overlay_step) {
            Travel::Open(query) => self.follow(Link::parse(&query), false),
            Travel::CloseOverlay if self.dialog.is_some() => self.dialog = None,
            Travel::CloseOverlay if self.mode.shows_better_line() => {
                self.use_review_control(Control::CloseBetter, "");
            }
            Travel::CloseOverlay if self.mode.is_overlay() => self.leave(),
            Travel::CloseOverlay => self.out.push(Effect::GoBack),
        }
    }

    /// The kind of deal that the settings ask for.
    pub(super) fn order(&self, cells: Option<CellCount>) -> Order {
        let settings = self.library.settings();
        let cells = cells.unwrap_or(settings.cells);
        let difficulty = settings.difficulty.filter(|_| cells == CellCount::STANDARD);
        Order::Random(cells, difficulty)
    }

    /// Puts a vetted game on the table, as soon as there is one.
    pub(super) fn deal(&mut self, order: Order, is_step: bool) {
        self.stop_opening();
        self.navigation.deal_is_step = is_step;
        let (library, worker) = (&mut self.library, &mut self.worker);
        if let Some(delivery) = self.dealer.order(order, library, worker, &mut self.out) {
            self.take_delivery(delivery);
        }
    }

    pub(super) fn prepare_next_deal(&mut self) {
        let order = self.order(None);
        (self.dealer).prepare(order, &self.library, &mut self.worker, &mut self.out);
    }

    pub(super) fn take_delivery(&mut self, delivery: Delivery) {
        let origin = delivery.origin();
        let mut arrival = Arrival {
            is_step: self.navigation.deal_is_step,
            dealt: Some(delivery.dealt),
            ..Arrival::default()
        };
        if let Order::Daily(day) = delivery.order {
            arrival.daily = Some(day);
            return self.open(origin, arrival);
        }
        self.finish_typed_move();
        self.give_up(&origin);
        let session = self.library.open(origin);
        self.seat(session, arrival);
    }

    /// Counts the game on the table as not won, since the player has asked for another.
    fn give_up(&mut self, replaced_by: &Origin) {
        // A replay or a lesson hides the player's game, so leaving one gives nothing up.
        let hidden = self.mode.is_replay()
            || self.mode.study().is_some()
            || self.navigation.before_replay.is_some();
        let Some(sitting) = self.sitting.as_mut().filter(|_| !hidden) else {
            return;
        };
        let record = sitting.session.record();
        let given_up = if record.started.is_some() && record.wins().next().is_none() {
            let (id, origin) = (record.id.clone(), record.game.clone());
            sitting.session.give_up(self.out.now);
            Some((id, origin))
        } else {
            // A second slip in a row must not withdraw the offer.
            let earlier = GivenUp::stored(&self.library);
            (earlier.filter(|earlier| earlier.replaced_by == record.game))
                .map(|earlier| (earlier.id, earlier.origin))
        };
        if let Some((id, origin)) = given_up {
            let replaced_by = replaced_by.clone();
            let offer = GivenUp {
                id,
                origin,
                replaced_by,
            };
            offer.store(&mut self.library);
        }
    }

    /// Says how the search for a deal is going, once that takes a while.
    pub(super) fn report_dealing(&mut self) {
        let is_worth_saying = |count: &u32| *count > 0 || self.sitting.is_some();
        match self.dealer.progress().filter(is_worth_saying) {
            Some(count) if self.worker.health() == Health::Fine => {
                self.notices.show(Notice::Dealing(count));
            }
            _ => self.notices.withdraw(|it| matches!(it, Notice::Dealing(_))),
        }
    }

    /// Calls off any change of game still under way.
    pub(super) fn stop_opening(&mut self) {
        self.dealer.cancel(&mut self.worker, &mut self.out);
        (self.navigation.opening, self.navigation.sought) = (None, None);
        self.worker.cancel(Topic::Puzzle, &mut self.out);
        self.tutor.awaited = None;
    }

    /// Opens a game, where the player left it if it is unfinished.
    pub(super) fn open(&mut self, origin: Origin, arrival: Arrival) {
        self.stop_opening();
        self.save();
        self.library.look_up(origin.clone());
        let returns = |session: &mut Session| *session.origin() == origin;
        if let Some(session) = self.navigation.before_replay.take_if(returns) {
            self.seat(session, arrival);
        } else if self.is_unfinished(&origin) {
            let session = self.library.open(origin);
            self.seat(session, arrival);
        } else {
            self.navigation.opening = Some((origin, arrival));
        }
    }

    /// Storage has said whether a game was begun before, or is taking too long.
    pub(super) fn looked_up(&mut self, origin: &Origin) {
        if let Some((origin, arrival)) = self.navigation.opening.take_if(|it| it.0 == *origin) {
            self.finish_typed_move();
            self.save();
            let session = self.library.open(origin);
            self.seat(session, arrival);
        }
    }

    /// Opens one unfinished line.
    pub(super) fn resume(&mut self, line: &LineId) {
        self.stop_opening();
        self.save();
        self.dialog = None;
        if let Some(session) = self.library.resume(self.out.now, line) {
            self.seat(session, Arrival::step());
        }
    }

    /// Puts a fresh game of the same cards on the table.
    pub(super) fn play_again(&mut self) {
        if let Some(sitting) = &self.sitting {
            let daily = sitting.session.record().daily;
            let session = self.library.play_again(sitting.session.origin().clone());
            let arrival = Arrival {
                daily,
                ..Arrival::default()
            };
            self.seat(session, arrival);
        }
    }

    /// The game on the table was abandoned from a list, in this tab or another.
    pub(super) fn replace_abandoned_game(&mut self) {
        let Some(sitting) = &mut self.sitting else {
            return;
        };
        let daily = sitting.session.record().daily;
        sitting.session = self.library.open(sitting.session.origin().clone());
        if let Some(day) = daily {
            sitting.session.note_daily(day);
        }
        if self.mode.is_playing() {
            self.library.note_on_table(&sitting.session);
            self.typing.finish();
            self.position_changed(None);
        }
    }

    /// Puts a game on the table, in place of the one that was there.
    pub(super) fn seat(&mut self, mut session: Session, arrival: Arrival) {
        self.finish_typed_move();
        self.save();
        let mut before = self.sitting.take().map(|sitting| sitting.session);
        if self.library.follow(self.out.now, &mut session) == Followed::Abandoned {
            session = self.library.open(session.origin().clone());
        }
        if let Some(before) = &mut before {
            before.run_clock(self.out.now, false);
            // A complaint about the first address stays up over the game that stands in for it.
            self.notices.forget_game();
        }
        if arrival.replay.is_some() {
            self.hide_behind_replay(before);
        } else {
            self.navigation.before_replay = None;
            self.take_back(&mut session);
            self.offer_back(session.origin());
            self.library.note_on_table(&session);
        }
        if arrival.is_kept {
            session.keep(self.out.now);
        }
        if arrival.is_step {
            self.address.begin_step();
        }
        if let Some(day) = arrival.daily {
            session.note_daily(day);
        }
        if let Some(day) = arrival.claimed_daily {
            (self.dealer).check_claim(day, &mut self.worker, &mut self.out);
        }
        if session.game().turns() == 0 && arrival.replay.is_none() {
            self.motion.cue(Cue::Deal);
        }
        self.out.say(self.words().game_name(session.origin()));
        self.out.push(Effect::AwaitFrame);

        let (worker, out) = (&mut self.worker, &mut self.out);
        let mut sitting = Sitting::new(session, arrival.dealt.is_none(), worker, out);
        if let Some(dealt) = arrival.dealt {
            sitting.offer_win(dealt.solution, worker, out);
            if let Some(rating) = dealt.rating {
                sitting.session.note_rating(rating);
            }
        }
        self.sitting = Some(sitting);
        match arrival.replay {
            Some(replay) => self.watch_replay(replay),
            None => self.enter(Mode::Playing),
        }
        self.save();
    }

    /// Keeps the game to come back to when a replay closes: on a first visit, the last one's.
    fn hide_behind_replay(&mut self, before: Option<Session>) {
        let before = before.or_else(|| Some(self.library.open(self.game_left_unfinished()?)));
        if self.navigation.before_replay.is_none() && !self.mode.is_replay() {
            self.navigation.before_replay = before;
        }
    }

    /// Mends the streak, if this is the game that New game gave up.
    fn take_back(&mut self, session: &mut Session) {
        if GivenUp::stored(&self.library).is_some_and(|it| it.id == session.record().id) {
            session.take_back_give_up();
            GivenUp::forget(&mut self.library);
        }
    }

    /// Offers back the game that New game gave up, if the one on the table took its place.
    pub(super) fn offer_back(&mut self, on_table: &Origin) {
        if let Some(given_up) = GivenUp::stored(&self.library)
            && given_up.replaced_by == *on_table
        {
            self.notices.show(Notice::GivenUp(given_up.origin));
        }
    }

    /// Makes the address bar name what is on the table.
    pub(super) fn show_address(&mut self) {
        // After Back, the address already names the game that is on its way.
        let is_changing = self.navigation.opening.is_some()
            || self.dealer.is_dealing()
            || self.tutor.awaited.is_some();
        let mut query = match (self.mode.study(), &self.sitting) {
            _ if is_changing => return,
            _ if self.mode.editor().is_some() => "edit".to_owned(),
            (Some(study), _) => study.query(),
            (None, Some(sitting)) => {
                let origin = sitting.session.origin();
                let game = match self.mode.replay() {
                    Some(playback) => playback.query(origin),
                    None => origin.to_string(),
                };
                sharing::query(game, sitting.session.record().daily)
            }
            (None, None) => return,
        };
        query.extend(
            self.visit
                .link_lang
                .map(|lang| format!("&lang={}", lang.tag())),
        );
        let has_overlay = self.dialog.is_some() || self.mode.is_overlay();
        self.address.show(query, has_overlay, &mut self.out);
    }
}
