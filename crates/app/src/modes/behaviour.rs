//! What every mode answers to, and how it asks to be replaced.

use freecell_game::{Game, Millis, Origin, Replay, learning::Task};
use freecell_protocol::{Solution, Standing};
use freecell_rules::{Move, Refusal};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{
    analyse::Opening,
    playback::{Playback, PlaybackControl},
};
use crate::{
    scene::{Board, Enabled, TableScene},
    services::{Order, Reply, Services, daily_query},
};

/// A control that every mode has, and reads in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    /// Goes back to the start.
    Restart,
    /// Takes back a turn, or steps back through what is being watched.
    Undo,
    /// The reverse.
    Redo,
    /// Shows a hint, or plays the one that is showing.
    Hint,
}

impl Tool {
    /// Whether people press it several times running and mean each press. A hint is to be read before
    /// it is played.
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Tool::Undo | Tool::Redo)
    }

    /// What it means while moves are stepped through.
    pub(super) fn in_playback(self) -> Option<PlaybackControl> {
        match self {
            Tool::Restart => Some(PlaybackControl::Seek(0)),
            Tool::Undo => Some(PlaybackControl::PreviousMove),
            Tool::Redo => Some(PlaybackControl::NextMove),
            Tool::Hint => None,
        }
    }

    /// The place in a game that it goes to, if that is another.
    pub(super) fn destination(self, game: &Game) -> Option<usize> {
        let place = match self {
            Tool::Restart => 0,
            Tool::Undo => game.place().checked_sub(1)?,
            Tool::Redo => game.place() + 1,
            Tool::Hint => return None,
        };
        (place != game.place() && place <= game.turns()).then_some(place)
    }
}

/// How a mode stands to the player's game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// It is that game.
    OwnGame,
    /// It lies over that game, and Back closes it.
    Overlay,
    /// It shows someone's moves, from a link.
    Replay,
    /// It has nothing to do with that game.
    Apart,
}

/// Where a mode or a dialog sends the player.
pub(crate) enum Transition {
    /// To their own game of the cards on the table.
    Play(Resumption),
    /// To the game that they had before.
    Leave,
    /// To a solution from the position after these moves.
    Solution(Vec<Move>),
    /// To the analysis board, on the cards of their game.
    Analyse(Opening),
    Learn(Task),
    /// To the solution of a game that is not theirs.
    Solve(Origin),
    /// To a vetted deal.
    Deal(Order),
    /// To a game that they have named.
    Open(Origin),
    /// To a game that took some work to bring here, and to its moves if it came with any.
    Bring(Origin, Option<Replay>),
}

/// What happens as the player comes back to their game.
pub(crate) enum Resumption {
    AsItWas,
    WayBack,
    RestoreMoves,
    /// It goes on after these moves, with hints that follow this win if there is one.
    TakeOver(Vec<Move>, Option<Solution>),
    /// They are told that the coach has no win after these moves.
    NoSolution(Vec<Move>, Standing),
}

/// A mode. The defaults are those of one that shows the cards of the player's game.
pub(crate) trait Behaviour {
    fn role(&self) -> Role;

    /// The moves and the position on the table.
    fn game<'a>(&'a self, services: &'a Services) -> Option<&'a Game>;

    /// The link's moves, if those are what it is about.
    fn replay(&self) -> Option<&Playback> {
        None
    }

    /// What is shown with `game`, which may hold a typed move that is not yet the mode's.
    fn table<'a>(&'a self, game: &'a Game, services: &'a Services) -> Option<TableScene<'a>> {
        let can_search = !services.has_worker_failed();
        Some(
            services
                .game
                .as_ref()?
                .table(game, &services.saves.library, can_search),
        )
    }

    fn enabled(&self, game: &Game, services: &Services) -> Enabled;

    /// Adds its marks and arrows to the cards.
    fn mark(&self, _board: &mut Board<'_>, _services: &Services) {}

    /// The query that names what it shows.
    fn query(&self, services: &Services) -> Option<String> {
        let session = services.game.as_ref()?.session();
        let game = match self.replay() {
            Some(playback) => playback.query(session.origin()),
            None => session.origin().to_string(),
        };
        Some(daily_query(game, session.record().daily))
    }

    /// Whether the player may move the cards.
    fn takes_moves(&self) -> bool {
        false
    }

    /// Adds a move to a copy of its game, with whatever follows it by itself.
    fn play_out(&self, game: &mut Game, mv: Move, autoplay: bool) -> Result<(), Refusal> {
        game.play(mv, autoplay)
    }

    /// Takes that copy in place of its game.
    fn commit(&mut self, _after: Game, _services: &mut Services) {}

    fn use_tool(&mut self, tool: Tool, services: &mut Services);

    fn use_playback(
        &mut self,
        _control: PlaybackControl,
        _services: &mut Services,
    ) -> Option<Transition> {
        None
    }

    /// The hinted move, while it shows.
    fn hint(&self) -> Option<Move> {
        None
    }

    /// Takes the coach's marks off the table, and stops waiting for any.
    fn drop_advice(&mut self, _services: &mut Services) {}

    /// Whether the player is waiting for the coach.
    fn is_thinking(&self) -> bool {
        false
    }

    /// The coach has answered some question, which may be one of the mode's.
    fn hear(&mut self, reply: &Reply, services: &mut Services) -> Option<Transition>;

    /// Whether it has something open, for Back to close before the mode itself.
    fn has_inner_step(&self) -> bool {
        false
    }

    fn close_inner_step(&mut self, _services: &mut Services) {}

    /// Another tab, or storage, has changed the moves of the player's game.
    fn follow_game(&mut self, _services: &mut Services) {}

    fn follow_settings(&mut self, _services: &mut Services) {}

    /// A dialog covers the table.
    fn pause(&mut self) {}

    /// When it next has something to do, or to show, by itself.
    fn deadline(&self, _services: &Services) -> Option<Millis> {
        None
    }

    /// The deadline has come.
    fn wake(&mut self, _services: &mut Services) {}

    /// It is about to be replaced.
    fn leave(&mut self, _services: &mut Services) {}
}
