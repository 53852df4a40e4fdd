//! Giving a game up, and taking that back for as long as it may have been a slip: until the next
//! game in that tab has a move.
//!
//! Each slip has a key in `localStorage`, so that it outlasts the page. A page that starts cannot
//! tell whether it follows the page that made one or stands beside it, so its first move ends all
//! that it found there. A page that is still open then writes its own again.

use freecell_game::Origin;
use serde::{Deserialize, Serialize};

use super::Library;
use crate::{
    clock::{Now, Stamp},
    games::GameLine,
    record::Record,
    session::Session,
    text::{from_json, to_json},
};

/// With a stamp, a [`StoredSlip`].
pub(super) const SLIP: &str = "freecell.3.slip.";

#[derive(Serialize, Deserialize)]
struct StoredSlip {
    /// The whole game, so that it is had back with no database.
    record: Record,
    /// Which of its givings up.
    stamp: Stamp,
    /// What is on the table of the tab that made it.
    next: Option<Origin>,
}

pub(super) struct Slip {
    stored: StoredSlip,
    maker: Maker,
}

#[derive(Clone, Copy, PartialEq)]
enum Maker {
    ThisTab,
    /// It was there when this page started.
    Unknown,
    AnotherTab,
}

impl Library {
    /// Counts a started game as not won, which ends the streak. It can still be resumed.
    pub fn give_up(&mut self, now: Now, session: &mut Session) {
        session.give_up(now);
        self.save(session);
        let record = session.record();
        if let Some(&stamp) = record.given_up.last().filter(|_| !record.is_won()) {
            self.note_slip(record.clone(), stamp);
        }
    }

    /// The game that this tab last gave up for a new one, while that can be taken back.
    /// [`resume`](Library::resume) takes it back.
    pub fn last_given_up(&self) -> Option<GameLine<'_>> {
        let own = self.slips.values().filter(|it| it.maker == Maker::ThisTab);
        let lines = own.filter_map(|Slip { stored, .. }| {
            let record = self.games.record(&stored.record.id)?;
            let line = record.lines.iter().rfind(|it| record.is_unfinished(it))?;
            let stands = record.given_up.contains(&stored.stamp) && !record.is_won();
            stands.then_some((stored.stamp, GameLine { record, line }))
        });
        lines.max_by_key(|&(stamp, _)| stamp).map(|(_, line)| line)
    }

    /// Whether these cards took the place of a game that can still be taken back.
    pub fn follows_a_slip(&self, origin: &Origin) -> bool {
        (self.slips.values()).any(|slip| slip.stored.next.as_ref() == Some(origin))
    }

    /// Leaves the streak whole, if this game was given up by a slip. Call it as the player comes
    /// back to a game.
    pub fn take_back(&mut self, session: &mut Session) {
        let slips = self.slips_of(&session.record().id);
        if !slips.is_empty() {
            session.take_back(&slips);
            self.save(session);
            self.end_slips(|slip| slips.contains(&slip.stored.stamp));
        }
    }

    /// The same for a game that is not on the table, which is then stored.
    pub(super) fn store_taken_back(&mut self, mut record: Record) {
        let slips = self.slips_of(&record.id);
        record.given_up.retain(|stamp| !slips.contains(stamp));
        self.store(record);
        self.end_slips(|slip| slips.contains(&slip.stored.stamp));
    }

    pub(super) fn note_slip(&mut self, record: Record, stamp: Stamp) {
        let next = self.journal.on_table.clone().map(|(_, origin)| origin);
        let (key, maker) = (format!("{SLIP}{stamp}"), Maker::ThisTab);
        let stored = StoredSlip {
            record,
            stamp,
            next,
        };
        self.out.write_local(&key, to_json(&stored));
        self.slips.insert(key, Slip { stored, maker });
    }

    /// The game on this tab's table had a move at this reading of the clock.
    pub(super) fn end_slips_before(&mut self, order: u64) {
        self.end_slips(|slip| slip.maker != Maker::AnotherTab && slip.stored.stamp.order < order);
    }

    /// Another game is on the table. A slip that names it was made by this tab, before a reload.
    pub(super) fn carry_slips(&mut self) {
        let next = self.journal.on_table.clone().map(|(_, origin)| origin);
        for (key, Slip { stored, maker }) in &mut self.slips {
            if *maker == Maker::Unknown && stored.next == next {
                *maker = Maker::ThisTab;
            } else if *maker == Maker::ThisTab && stored.next != next {
                stored.next.clone_from(&next);
                self.out.write_local(key, to_json(stored));
            }
        }
    }

    pub(super) fn read_slip(&mut self, key: &str, text: &str) {
        if let Ok(stored) = from_json::<StoredSlip>(text) {
            self.take_in_one(stored.record.clone());
            let maker = self.slips.get(key).map_or(Maker::AnotherTab, |it| it.maker);
            self.slips.insert(key.to_owned(), Slip { stored, maker });
        }
    }

    pub(super) fn inherit_slips(&mut self) {
        for slip in self.slips.values_mut() {
            slip.maker = Maker::Unknown;
        }
    }

    pub(super) fn slip_removed(&mut self, key: &str) {
        if let Some(slip) = self.slips.remove(key)
            && let Some(record) = self.games.record(&slip.stored.record.id)
            && slip.maker == Maker::ThisTab
            && record.given_up.contains(&slip.stored.stamp)
        {
            self.note_slip(record.clone(), slip.stored.stamp);
        }
    }

    /// A page that was frozen has not heard which were removed.
    pub(super) fn drop_missing_slips(&mut self, entries: &[(String, String)]) {
        (self.slips).retain(|key, slip| {
            slip.maker == Maker::ThisTab || entries.iter().any(|(stored, _)| stored == key)
        });
    }

    fn slips_of(&self, id: &str) -> Vec<Stamp> {
        let slips = self.slips.values().map(|slip| &slip.stored);
        let slips = slips.filter(|slip| slip.record.id == id);
        slips.map(|slip| slip.stamp).collect()
    }

    fn end_slips(&mut self, is_over: impl Fn(&Slip) -> bool) {
        self.slips.retain(|key, slip| {
            if is_over(slip) {
                self.out.remove_local(key.clone(), to_json(&slip.stored));
            }
            !is_over(slip)
        });
    }
}
