//! Time: dates to show, durations, and the order of events.

use std::{cell::Cell, fmt, rc::Rc};

use freecell_game::Millis;
use serde::{Deserialize, Serialize};

/// The end of the year 9999. No true date, duration or order is greater.
pub(crate) const MAX_TIME: Millis = 253_402_300_799_999;

/// The time, by the browser's two clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Now {
    /// Since 1970. It may jump either way, so it measures no duration.
    pub wall: Millis,
    /// Since any fixed moment. It never goes back.
    pub steady: Millis,
}

/// Names one change to a record, and places it among all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u64, u32)", into = "(u64, u32)")]
pub(crate) struct Stamp {
    /// A reading of the [`Clock`].
    pub(crate) order: u64,
    /// The [`Writer`] that made the change.
    pub(crate) writer: u32,
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.order, self.writer)
    }
}

impl From<(u64, u32)> for Stamp {
    fn from((order, writer): (u64, u32)) -> Stamp {
        Stamp { order, writer }
    }
}

impl From<Stamp> for (u64, u32) {
    fn from(stamp: Stamp) -> (u64, u32) {
        (stamp.order, stamp.writer)
    }
}

/// A hybrid logical clock, shared by a library and its sessions.
///
/// Each reading exceeds every one made or heard of before, whatever the wall clock does. It is
/// also no less than the wall clock, which is all there is to order the games of two devices that
/// have not heard of each other.
#[derive(Clone, Debug, Default)]
pub(crate) struct Clock(Rc<Cell<u64>>);

impl Clock {
    pub(crate) fn latest(&self) -> u64 {
        self.0.get()
    }

    pub(crate) fn hear(&self, order: u64) {
        if order <= MAX_TIME {
            self.0.set(self.latest().max(order));
        }
    }

    pub(crate) fn tick(&self, now: Now) -> u64 {
        self.0.set(self.latest() + 1);
        self.hear(now.wall);
        self.latest()
    }
}

/// Makes changes to one copy of a record, one after another.
#[derive(Clone, Debug)]
pub(crate) struct Writer {
    pub(crate) id: u32,
    pub(crate) clock: Clock,
}

impl Writer {
    pub(crate) fn stamp(&self, now: Now) -> Stamp {
        Stamp {
            order: self.clock.tick(now),
            writer: self.id,
        }
    }
}
