//! A review, as it fills in.

use freecell_protocol::Point;

use crate::playback::Playback;

/// A game's moves, and how it stands after each where that is known yet.
#[derive(Debug)]
pub struct Review {
    /// The moves, and the place shown.
    pub playback: Playback,
    /// One entry for each number of moves played, from none to all.
    pub points: Vec<Option<Point>>,
    /// Whether no more points will come.
    pub is_complete: bool,
}

impl Review {
    pub(crate) fn new(playback: Playback) -> Review {
        Review {
            points: vec![None; playback.game.moves().len() + 1],
            playback,
            is_complete: false,
        }
    }

    /// Takes a point, in place of any earlier one.
    pub(crate) fn note(&mut self, point: Point) {
        if let Some(known) = self.points.get_mut(point.played) {
            *known = Some(point);
        }
    }
}
