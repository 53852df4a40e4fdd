//! Stepping through moves without touching the player's game.

use freecell_game::{Game, Millis, Origin, ReplayFault};
use freecell_rules::{Move, Position};

/// The time between two moves, at each speed.
const PACES_MS: [Millis; 4] = [1600, 800, 400, 200];

/// Whose moves are being stepped through.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The solver's, after any that led to its first position.
    Solution,
    /// A link's, and what cut them short if anything did.
    Replay(Option<ReplayFault>),
    /// The player's own.
    OwnGame,
}

/// Moves, a place among them, and whether it advances by itself.
#[derive(Clone, Debug)]
pub struct Playback {
    /// Whose moves they are.
    pub source: Source,
    /// The moves, one to a turn.
    pub game: Game,
    /// The earliest place that it shows.
    pub first: usize,
    /// From 0, which is half speed, each step twice as fast.
    pub pace: usize,
    /// While it plays, when the next move is due.
    next_move: Option<Millis>,
}

impl Playback {
    /// Paused, after `place` moves.
    pub(crate) fn new(source: Source, start: Position, moves: &[Move], place: usize) -> Playback {
        let mut game = Game::stepwise(start, moves);
        game.go_to(place);
        Playback {
            first: if source == Source::Solution { place } else { 0 },
            source,
            game,
            pace: 1,
            next_move: None,
        }
    }

    /// Whether it advances by itself.
    pub fn is_playing(&self) -> bool {
        self.next_move.is_some()
    }

    /// Whether it shows a link's moves.
    pub fn is_replay(&self) -> bool {
        matches!(self.source, Source::Replay(_))
    }

    /// The query that names what it shows. A faulty move stays in it, so that a reload says the same.
    pub(crate) fn query(&self, origin: &Origin) -> String {
        let Source::Replay(fault) = &self.source else {
            return origin.to_string();
        };
        let mut query = origin.replay_query(self.game.moves());
        if let Some(fault) = fault {
            query.extend((self.game.turns() > 0).then_some('-'));
            query.extend(form_urlencoded::byte_serialize(fault.written.as_bytes()));
        }
        query
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.next_move
    }

    pub(crate) fn pause(&mut self) {
        self.next_move = None;
    }

    /// Plays on, from the beginning if it had reached the end.
    pub(crate) fn play(&mut self, now: Millis) {
        if self.game.place() == self.game.turns() {
            self.game.go_to(self.first);
        }
        self.next_move = Some(now + PACES_MS[self.pace]);
    }

    pub(crate) fn toggle(&mut self, now: Millis) {
        if self.is_playing() {
            self.pause();
        } else {
            self.play(now);
        }
    }

    pub(crate) fn change_pace(&mut self) {
        self.pace = (self.pace + 1) % PACES_MS.len();
    }

    /// Pauses, and shows the position after this many moves.
    pub(crate) fn seek(&mut self, place: usize) {
        self.pause();
        self.game.go_to(place.max(self.first));
    }

    /// Plays the move that is due, and stops after the last.
    pub(crate) fn advance(&mut self, now: Millis) {
        self.seek(self.game.place() + 1);
        if self.game.place() < self.game.turns() {
            self.play(now);
        }
    }
}
