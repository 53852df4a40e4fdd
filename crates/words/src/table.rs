//! The table, its bars, and the win.

use freecell_protocol::{Difficulty, Rating};
use freecell_rules::Limits;

use crate::Words;

impl Words {
    /// "10 cards at once, 5 to an empty column".
    pub fn limits(self, limits: Limits) -> String {
        match limits.to_empty {
            Some(halved) => self.at_once_or_to_empty(limits.to_column, halved),
            None => self.at_once(limits.to_column),
        }
    }

    /// "Easy".
    pub fn difficulty(self, difficulty: Difficulty) -> String {
        match difficulty {
            Difficulty::Easy => self.easy(),
            Difficulty::Medium => self.medium(),
            Difficulty::Hard => self.hard(),
            Difficulty::Expert => self.expert(),
        }
    }

    /// "Medium", or "Medium at most" where it could be easier.
    pub fn rating(self, rating: Rating) -> String {
        let name = self.difficulty(rating.difficulty());
        if rating.settled || rating.difficulty() == Difficulty::Easy {
            name
        } else {
            self.at_most_rated(&name)
        }
    }

    /// "5 wins in a row, 2 unaided": the streak, and the streak of wins with no help.
    pub fn streaks(self, streak: usize, unaided: usize) -> String {
        match unaided {
            0 => self.in_a_row(streak),
            _ if unaided >= streak => self.all_unaided(streak),
            _ => self.latest_unaided(streak, unaided),
        }
    }

    /// The captions under the counts of games played, won, and won in a row.
    pub fn tally_captions(self, played: usize, won: usize, streak: usize) -> [String; 3] {
        [
            self.played_caption(played),
            self.won_caption(won),
            self.streak_caption(streak),
        ]
    }
}
