//! Opening what an address names.

use freecell_game::{Day, Link, Origin, Replay};

use super::{
    Navigator,
    address::History,
    arrival::Arrival,
    games::{game_left_unfinished, is_unfinished},
};
use crate::{
    modes::{ActiveMode, Role},
    services::{Notice, Order, Services},
};

/// The minutes ahead of UTC at which a date begins. A friend there may share a deal from tomorrow.
const EARLIEST_TIME_ZONE: i32 = 14 * 60;

impl Navigator {
    /// Opens what a link names. A bad one gets a message, and the current game stays.
    pub(super) fn follow(
        &mut self,
        link: Link,
        history: History,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        let today = services.visit.device().today;
        let latest = Day::at(services.out.now().wall, EARLIEST_TIME_ZONE);
        if let (Some(task), Ok(cards)) = (link.learn, &link.origin) {
            let cards = cards.as_ref().map(Origin::position);
            return self.learn(task, cards, history, mode, services);
        }
        if let Some(way) = link.edit {
            // After a reload too, the editor can start from the game under way.
            if let Some(origin) = game_left_unfinished(services) {
                self.open(origin, Arrival::default(), mode, services);
            }
            self.edit(history, mode, services);
            if let Some(editing) = mode.editing_mut() {
                editing.arrive(way, link.rules, services);
            }
            return;
        }
        match (link.origin, link.daily) {
            (Ok(Some(origin)), daily) => {
                let arrival = Arrival {
                    history,
                    replay: link.replay.or_else(|| link.solution.then(Replay::default)),
                    is_solution: link.solution,
                    beat: link.beat,
                    analysis: link.analysis,
                    claimed_daily: daily.filter(|&day| day <= today.max(latest)),
                    ..Arrival::default()
                };
                self.open(with_its_number(origin, services), arrival, mode, services);
            }
            (Ok(None), Some(day)) if day <= today => {
                self.deal(Order::Daily(day), history, mode, services)
            }
            (Ok(None), Some(_)) => self.refuse_link(Notice::FutureDay, mode, services),
            (Err(error), _) => self.refuse_link(Notice::BadLink(error), mode, services),
            (Ok(None), None) if services.game.is_none() && mode.role() != Role::Apart => {
                self.resume_last_game(link.rules, mode, services)
            }
            // The help links to each game of the family.
            (Ok(None), None) if link.rules.is_some() => {
                self.deal(services.order(link.rules), history, mode, services)
            }
            (Ok(None), None) if mode.role() == Role::Apart => self.leave(mode, services),
            (Ok(None), None) => {}
        }
    }

    pub(super) fn refuse_link(
        &mut self,
        complaint: Notice,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) {
        services.notices.show(complaint);
        // A bad address changes nothing, even where no move has been made yet.
        match services.saves.library.last_origin().cloned() {
            _ if mode.game(services).is_some() => {}
            Some(origin) => self.open(origin, Arrival::default(), mode, services),
            None => self.deal_if_empty(mode, services),
        }
    }
}

/// Recognises a board that is a numbered deal, unless the player is playing it as a board.
fn with_its_number(origin: Origin, services: &Services) -> Origin {
    match origin.number().is_some() || is_unfinished(&origin, services) {
        true => origin,
        false => Origin::of(origin.position()),
    }
}
