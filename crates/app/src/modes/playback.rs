//! Stepping through moves without touching the player's game.

use freecell_game::{Game, Millis, Origin, ReplayFault};
use freecell_rules::{Move, Position};
use freecell_words::capital;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    scene::Enabled,
    services::{Services, Subject},
};

/// The time between two moves, at each speed.
const PACES_MS: [Millis; 4] = [1600, 800, 400, 200];

/// A control of the panel that steps through moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PlaybackControl {
    /// Plays or pauses.
    #[strum(serialize = "playback")]
    Toggle,
    /// Changes the speed.
    Pace,
    /// Steps back.
    PreviousMove,
    /// Steps on.
    NextMove,
    /// Shows the position after this many moves.
    Seek(usize),
    /// Goes on playing from the position shown.
    TakeOver,
}

impl PlaybackControl {
    /// Whether people press it several times running and mean each press.
    pub(crate) fn repeats(self) -> bool {
        use PlaybackControl::{NextMove, Pace, PreviousMove};
        matches!(self, Pace | PreviousMove | NextMove)
    }
}

/// Whose moves are being stepped through.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The solver's, after any that led to its first position.
    Solution,
    /// A link's, and what cut them short if anything did.
    Replay(Option<ReplayFault>),
}

/// Moves, a place among them, and whether it advances by itself.
#[derive(Clone, Debug)]
pub struct Playback {
    source: Source,
    game: Game,
    first: usize,
    pace: usize,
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

    /// Whose moves they are.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The moves, one to a turn, and the place among them.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The earliest place that it shows.
    pub fn first(&self) -> usize {
        self.first
    }

    /// Each step from that place on: its position, and the move that the player makes in it.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        let step = |position: &mut Position, turn: &[Move]| {
            let after = position.after(turn).ok()?;
            Some((std::mem::replace(position, after), *turn.first()?))
        };
        let steps = self.game.each_turn().scan(self.game.start().clone(), step);
        steps.skip(self.first)
    }

    /// The move to make next, unless the last has been made.
    pub fn next_step(&self) -> Option<Move> {
        self.game.moves().get(self.game.played().len()).copied()
    }

    /// Its number among the steps, from 1, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (
            self.game.place() - self.first + 1,
            self.game.turns() - self.first,
        )
    }

    /// Shows another game, from this place on.
    pub(super) fn show(&mut self, game: Game, first: usize) {
        (self.game, self.first) = (game, first);
    }

    /// From 0, which is half speed, each step twice as fast.
    pub fn pace(&self) -> usize {
        self.pace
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

    /// Steps, plays or pauses. Taking over is for the mode.
    pub(super) fn use_control(&mut self, control: PlaybackControl, services: &mut Services) {
        let (now, place) = (services.out.time(), self.game.place());
        match control {
            PlaybackControl::Toggle if self.is_playing() => self.pause(),
            PlaybackControl::Toggle => self.play(now),
            PlaybackControl::Pace => self.pace = (self.pace + 1) % PACES_MS.len(),
            PlaybackControl::PreviousMove => self.seek(place.saturating_sub(1)),
            PlaybackControl::NextMove => self.seek(place + 1),
            PlaybackControl::Seek(place) => self.seek(place),
            PlaybackControl::TakeOver => {}
        }
        self.say_step(place, services);
    }

    /// The controls that would do something, in a mode that may be about a link's `replay`.
    pub(super) fn enabled(&self, is_replay: bool, services: &Services) -> Enabled {
        let Some(own) = &services.game else {
            return Enabled::default();
        };
        let enabled = own.enabled(&self.game);
        // A watched win is no win, and a link must not replace moves that the player has made.
        let is_untouched = own.session().game().turns() == 0;
        Enabled {
            undo: self.game.place() > self.first,
            way_back: enabled.way_back && !is_replay,
            take_over: !self.game.is_as_good_as_won()
                && (!is_replay || is_untouched && self.game.place() > 0),
            ..enabled
        }
    }

    /// Pauses, and shows the position after this many moves.
    pub(crate) fn seek(&mut self, place: usize) {
        self.pause();
        self.game.go_to(place.max(self.first));
    }

    /// Plays the move that is due, and stops after the last.
    pub(super) fn advance(&mut self, services: &mut Services) {
        self.use_control(PlaybackControl::NextMove, services);
        if self.game.place() < self.game.turns() {
            self.play(services.out.time());
        }
    }

    /// Whoever follows a solution needs the move to make, and not the one just made.
    pub(super) fn say_next_step(&self, services: &mut Services) {
        let (words, (number, count)) = (services.words(), self.progress());
        services.out.say(match self.next_step() {
            Some(mv) => words.statements([
                words.step_of(number, count),
                words.step(self.game.position(), mv),
            ]),
            None => words.solution_ended(),
        });
    }

    /// Says where the step from another place has led.
    fn say_step(&self, from: usize, services: &mut Services) {
        let (words, played) = (services.words(), self.game.played());
        if self.game.place() == from {
            return;
        }
        services.notices.forget(Subject::Position);
        if self.source == Source::Solution {
            return self.say_next_step(services);
        }
        let mut said = words.move_number(played.len());
        if let Some((before, &[mv])) = played.split_at_checked(from)
            && let Ok(before) = self.game.start().after(before)
        {
            said += &format!(". {}", capital(words.play(&before, mv)));
        }
        services.out.say(said);
    }
}
