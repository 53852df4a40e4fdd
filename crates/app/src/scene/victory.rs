//! What the win card says.

use freecell_game::Millis;
use freecell_saves::PersonalBest;

/// The player's win of the game on the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Victory {
    /// The move counter at this win.
    pub moves: usize,
    /// The clock at this win.
    pub elapsed: Millis,
    /// Whether the coach had helped.
    pub assisted: bool,
    /// Whether it matches a proved minimum, with no help.
    pub is_perfect: bool,
    /// How near par it is, from one to three, once there is a par.
    pub stars: Option<u8>,
    /// The par that it beat, if it beat the solver.
    pub beaten_par: Option<usize>,
    /// What it does to the player's record on this deal.
    pub best: Option<PersonalBest>,
    /// The count in a friend's link, if this win beats it.
    pub beaten_link: Option<usize>,
    /// The streak, and the streak of wins with no help, once they are counted.
    pub streaks: Option<(usize, usize)>,
    /// What it adds to the calendar, if it is a daily deal's.
    pub daily: Option<DailyWin>,
    /// Whether the deal was chosen by number, so that the card leads to the next.
    pub leads_to_next: bool,
}

/// The calendar after the win of a daily deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyWin {
    /// How many days in a row are won, up to today.
    pub run: usize,
    /// Whether every day of the deal's month is won.
    pub is_month_full: bool,
}
