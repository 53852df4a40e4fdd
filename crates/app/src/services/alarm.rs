//! The one timer, and when the page is next drawn.

use freecell_game::Millis;

use super::outbox::Outbox;
use crate::effect::Effect;

/// How long news that nobody is waiting for may go undrawn, so that a stream of it is drawn once.
const BATCH_MS: Millis = 80;
/// The longest sleep, after which the page notices that the date has changed.
const LONGEST_SLEEP_MS: Millis = 30_000;

/// How soon an event must show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Redraw {
    Never,
    Soon,
    Now,
}

#[derive(Default)]
pub(crate) struct Alarm {
    rings_at: Option<Millis>,
    draw_by: Option<Millis>,
}

impl Alarm {
    pub(crate) fn rang(&mut self) {
        self.rings_at = None;
    }

    /// Whether to draw at once. If not, the alarm sees to it.
    pub(crate) fn should_draw(&mut self, redraw: Redraw, now: Millis) -> bool {
        match redraw {
            Redraw::Never => {}
            Redraw::Soon => self.draw_by = self.draw_by.or(Some(now + BATCH_MS)),
            Redraw::Now => self.draw_by = None,
        }
        redraw == Redraw::Now
    }

    /// Makes sure of being woken by the earliest of these. Waking too early does no harm.
    pub(crate) fn set(&mut self, deadlines: &[Option<Millis>], out: &mut Outbox) {
        let all = deadlines.iter().chain([&self.draw_by]).flatten();
        let earliest = all.fold(out.time() + LONGEST_SLEEP_MS, |a, &b| a.min(b));
        if self.rings_at.is_none_or(|rings_at| earliest < rings_at) {
            self.rings_at = Some(earliest);
            out.push(Effect::Wake(earliest.saturating_sub(out.time()) as u32));
        }
    }
}
