//! Putting a game on the table: from storage, from a list, or from the dealer.

use freecell_game::{AnalysisLink, Origin, Replay};
use freecell_rules::{Rules, Variant};
use freecell_saves::{Followed, LineId, Session};

use super::{
    Awaited, Navigator,
    address::History,
    analyse,
    arrival::{Arrival, Entrance},
    urgency,
};
use crate::{
    effect::Effect,
    modes::{ActiveMode, Following, Mode, Opening, Playing, Resumption, Role},
    services::{ChosenBy, CurrentGame, Delivery, Notice, Order, Services, Subject},
};

/// The stored note of the last deal that the site picked, and not the player.
const DEALT: &str = "dealt";

impl Navigator {
    /// Deals a new game, unless the last one is still wanted. Storage is not waited for.
    pub(super) fn resume_last_game(
        &mut self,
        rules: Option<Rules>,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        let last = services.saves.library.last_origin().cloned();
        match last.filter(|last| rules.is_none_or(|rules| rules == last.rules())) {
            Some(origin) if is_still_wanted(&origin, services) => {
                self.open(origin, Arrival::default(), mode, services)
            }
            last => {
                let order = services.order(rules);
                self.deal(order, History::SameStep, mode, services);
                if let Some(origin) = &last {
                    services.saves.library.look_up(origin.clone());
                }
                self.sought = last;
            }
        }
    }

    /// Brings the last visit's game back, if storage has found it before the new one has a move.
    pub(super) fn resume_sought_game(&mut self, mode: &mut ActiveMode, services: &mut Services) {
        let is_idle = mode.role() == Role::OwnGame
            && services.own_game().is_none_or(|game| game.turns() == 0);
        if let Some(origin) = self
            .sought
            .take_if(|origin| is_idle && is_unfinished(origin, services))
        {
            self.open(origin, Arrival::default(), mode, services);
        }
    }

    /// Puts a vetted game on the table, as soon as there is one.
    pub(super) fn deal(
        &mut self,
        order: Order,
        history: History,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        self.call_off();
        if let Some(delivery) = services
            .dealer
            .take_ready(order, &mut services.saves.profile)
        {
            return self.take_delivery(delivery, history, mode, services);
        }
        let (urgency, now) = (urgency(mode, services), services.out.time());
        let search = services
            .dealer
            .search(order, urgency, now, &mut services.worker);
        self.awaited = Some(Awaited::Deal(search, history));
    }

    pub(super) fn take_delivery(
        &mut self,
        delivery: Delivery,
        history: History,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        let origin = delivery.order.origin(delivery.dealt.number);
        let mut arrival = Arrival {
            history,
            dealt: Some(delivery.dealt),
            ..Arrival::default()
        };
        if let Order::Daily(day) = delivery.order {
            arrival.daily = Some(day);
            return self.open(origin, arrival, mode, services);
        }
        // A replay or a lesson hides the player's game, so leaving one gives nothing up.
        if matches!(mode.role(), Role::OwnGame | Role::Overlay)
            && self.before_replay.is_none()
            && let Some(game) = &mut services.game
        {
            services
                .saves
                .library
                .give_up(services.out.now(), game.session_mut());
        }
        let session = services.saves.library.open(origin);
        self.seat(session, arrival, mode, services);
    }

    /// Opens a game, where the player left it if it is unfinished.
    pub(super) fn open(
        &mut self,
        origin: Origin,
        arrival: Arrival,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        self.call_off();
        services.save();
        services.saves.library.look_up(origin.clone());
        if let Some(session) = self.before_replay.take_if(|it| *it.origin() == origin) {
            self.seat(session, arrival, mode, services);
        } else if is_unfinished(&origin, services) {
            self.seat_saved(origin, arrival, mode, services);
        } else {
            self.awaited = Some(Awaited::Storage(origin, Box::new(arrival)));
        }
    }

    /// Storage has said whether a game was begun before, or is taking too long.
    pub(super) fn looked_up(
        &mut self,
        origin: &Origin,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        let is_it =
            |it: &mut Awaited| matches!(it, Awaited::Storage(awaited, _) if awaited == origin);
        if let Some(Awaited::Storage(origin, arrival)) = self.awaited.take_if(is_it) {
            services.save();
            self.seat_saved(origin, *arrival, mode, services);
        }
    }

    fn seat_saved(
        &mut self,
        origin: Origin,
        arrival: Arrival,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        let session = match self.is_reloading && arrival.replay.is_none() {
            true => services.saves.library.reopen(origin),
            false => services.saves.library.open(origin),
        };
        self.seat(session, arrival, mode, services);
    }

    /// Opens one unfinished line.
    pub(super) fn resume(&mut self, line: &LineId, mode: &mut ActiveMode, services: &mut Services) {
        self.call_off();
        services.save();
        if let Some(session) = services.saves.library.resume(services.out.now(), line) {
            self.seat(session, Arrival::asked_for(), mode, services);
        }
    }

    pub(super) fn step_deal(&mut self, step: i64, mode: &mut ActiveMode, services: &mut Services) {
        // Quick presses count from the deal that is still on its way.
        let current = match &self.awaited {
            Some(Awaited::Storage(origin, _)) => Some(origin),
            _ => services.game.as_ref().map(|game| game.session().origin()),
        };
        if let Some(origin) = current.and_then(|origin| origin.neighbour(step)) {
            self.open(origin, Arrival::asked_for(), mode, services);
        }
    }

    /// Puts a fresh game of the same cards on the table.
    pub(super) fn play_again(&mut self, mode: &mut ActiveMode, services: &mut Services) {
        if let Some(record) = services.game.as_ref().map(|game| game.session().record()) {
            let arrival = Arrival {
                daily: record.daily,
                ..Arrival::default()
            };
            let session = services.saves.library.play_again(record.game.clone());
            self.seat(session, arrival, mode, services);
        }
    }

    /// Puts a game on the table, in place of the one that was there.
    pub(super) fn seat(
        &mut self,
        mut session: Session,
        arrival: Arrival,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        let now = services.out.now();
        self.is_reloading = false;
        services.save();
        let before = services.game.take().map(|game| game.put_away(now));
        if services.saves.library.follow(now, &mut session) == Followed::Abandoned {
            session = services.saves.library.open(session.origin().clone());
        }
        // A complaint about the first address stays up over the game that stands in for it.
        if before.is_some() {
            services.notices.forget(Subject::Game);
            services.visit.leave_front_page();
        }
        // Only the newest notice shows, and the offer of the game given up cannot wait.
        introduce(session.origin().rules().variant(), services);
        if arrival.replay.is_none() {
            self.before_replay = None;
            services.saves.library.take_back(&mut session);
            services.saves.library.note_on_table(&session);
            offer_back(services);
            self.entrance = (session.game().turns() == 0).then_some(Entrance::Dealt);
        } else if self.before_replay.is_none() && mode.role() != Role::Replay {
            // On a first visit, the game to come back to is the last visit's.
            let last = game_left_unfinished(services);
            self.before_replay = before.or_else(|| Some(services.saves.library.open(last?)));
        }
        if arrival.is_kept {
            session.keep(now);
        }
        if let Some(day) = arrival.daily {
            session.note_daily(day);
        }
        self.address.advance(arrival.history);
        services
            .out
            .say(services.words().game_name(session.origin()));
        services.out.push(Effect::AwaitFrame);

        let start = session.game().start().clone();
        if arrival.dealt.is_some() {
            services
                .saves
                .profile
                .set_note(DEALT, Some(session.origin()));
        }
        let chosen_by = chosen_by(session.origin(), services);
        let mut game = CurrentGame::new(session, chosen_by, &mut services.worker);
        // No win is shorter than the cards that are left.
        if let Some(moves) = arrival.beat.filter(|&moves| moves >= start.cards_left()) {
            game.note_challenge(moves, &mut services.saves);
        }
        if let Some(day) = arrival.claimed_daily {
            game.check_daily(day, &mut services.worker);
        }
        if let Some(dealt) = arrival.dealt {
            game.offer_win(dealt.solution, &mut services.worker);
            if let Some(rating) = dealt.rating {
                game.session_mut().note_rating(rating);
            }
        }
        services.game = Some(game);
        self.enter(mode, services, |services| {
            match (arrival.analysis, arrival.replay) {
                (Some(link), replay) => analyse_link(link, replay, services),
                (None, Some(replay)) if arrival.is_solution && replay.fault.is_none() => {
                    Mode::Follow(Box::new(Following::linked_solution(
                        start,
                        replay.moves,
                        services,
                    )))
                }
                (None, Some(replay)) => {
                    Mode::Follow(Box::new(Following::of_link(start, replay, services)))
                }
                (None, None) => Mode::Play(Playing::resume(Resumption::AsItWas, services)),
            }
        });
        services.save();
    }
}

/// Shows how a relative differs from FreeCell, in the player's first game of it.
fn introduce(variant: Variant, services: &mut Services) {
    if variant != Variant::default()
        && !services
            .saves
            .profile
            .learning()
            .introduced
            .contains(&variant)
    {
        services.change_progress(|progress| _ = progress.introduced.insert(variant));
        services.notices.show(Notice::Difference(variant));
    }
}

/// Opens the analysis board as a link asks, and says what cut its moves short if anything did.
fn analyse_link(link: AnalysisLink, replay: Option<Replay>, services: &mut Services) -> Mode {
    let (replay, fault) = replay.map_or((None, None), |it| (Some(it.moves), it.fault));
    if let Some(fault) = fault.or(link.fault) {
        services.tell(services.words().replay_fault(&fault));
    }
    let viewpoint = link.viewpoint;
    analyse(Opening { replay, viewpoint }, services)
}

pub(super) fn is_unfinished(origin: &Origin, services: &Services) -> bool {
    !services
        .saves
        .library
        .games()
        .unfinished_of(origin)
        .is_empty()
}

/// Whether a visit goes back to the last one's game. One with no move does if the player chose it,
/// or if the game that it replaced can still be taken back.
fn is_still_wanted(last: &Origin, services: &Services) -> bool {
    let library = &services.saves.library;
    let is_chosen = last.number().is_some() && chosen_by(last, services) == ChosenBy::Player;
    is_unfinished(last, services)
        || library.is_last_untouched() && (is_chosen || library.follows_a_slip(last))
}

fn chosen_by(origin: &Origin, services: &Services) -> ChosenBy {
    match services.saves.profile.note::<Origin>(DEALT).as_ref() == Some(origin) {
        true => ChosenBy::Site,
        false => ChosenBy::Player,
    }
}

/// The last visit's game, if it is unfinished and this visit has had none on the table.
pub(super) fn game_left_unfinished(services: &Services) -> Option<Origin> {
    let last = services.saves.library.last_origin().cloned();
    last.filter(|origin| services.game.is_none() && is_unfinished(origin, services))
}

/// Offers back the game that New game gave up in this tab, while that may have been a slip.
pub(super) fn offer_back(services: &mut Services) {
    if let Some(given_up) = services.saves.library.last_given_up() {
        services
            .notices
            .show(Notice::GivenUp(given_up.record.game.clone()));
    }
}
