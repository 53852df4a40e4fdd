//! What is shown of the game on the table.

use freecell_game::{Day, Game, Millis, Mobility, Origin};
use freecell_protocol::Rating;
use freecell_rules::Move;
use freecell_saves::Win;

use super::{
    findings::{Par, Winnability},
    victory::Victory,
};

/// The game on the table.
pub struct TableScene<'a> {
    /// Where it begins.
    pub origin: &'a Origin,
    /// The moves and the position shown: the player's, or those being watched.
    pub game: &'a Game,
    /// Whether that position is won, or has no legal move.
    pub mobility: Mobility,
    /// The date whose daily deal it is.
    pub daily: Option<Day>,
    /// The shortest known win from the start.
    pub par: Par,
    /// Its difficulty, where that says something about a game with these cells.
    pub rating: Option<Rating>,
    /// The player's fewest moves in an earlier win of this deal.
    pub record: Option<usize>,
    /// The count to beat, from a friend's link to a win of this deal.
    pub challenge: Option<usize>,
    /// The player's win that the moves on the table are, all or undone in part.
    pub own_win: Option<Win>,
    /// How many games in a row the player has won, at this table.
    pub streak: usize,
    /// The time on the clock, unless it is not to be shown.
    pub clock: Option<Millis>,
    /// The live verdict, if it is on and the game is in play.
    pub verdict: Option<Winnability>,
    /// The hinted move, while a hint shows.
    pub hint: Option<Move>,
    /// The win card, once the player has won.
    pub victory: Option<Victory>,
}

impl<'a> TableScene<'a> {
    /// A game of which nothing more is known.
    pub fn new(origin: &'a Origin, game: &'a Game) -> TableScene<'a> {
        TableScene {
            origin,
            game,
            mobility: Mobility::at_a_glance(game.position()),
            daily: None,
            par: Par::Unknown,
            rating: None,
            record: None,
            challenge: None,
            own_win: None,
            streak: 0,
            clock: None,
            verdict: None,
            hint: None,
            victory: None,
        }
    }
}

/// Which controls would do something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Enabled {
    /// Undo, Restart, and the panel's step back.
    pub undo: bool,
    /// Redo, and the panel's step on.
    pub redo: bool,
    /// Hint.
    pub hint: bool,
    /// The way back.
    pub way_back: bool,
    /// Watching a solution from the position shown.
    pub watch_from_here: bool,
    /// Watching a solution from the deal.
    pub watch_from_deal: bool,
    /// The analysis board.
    pub review: bool,
    /// Taking over from the position shown.
    pub take_over: bool,
    /// The deal numbered one less.
    pub previous_deal: bool,
    /// The deal numbered one more.
    pub next_deal: bool,
    /// Sharing.
    pub share: bool,
}
