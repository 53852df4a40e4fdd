//! What a review says.

use freecell_protocol::Outlook;

use crate::Words;

impl Words {
    /// How a game stands at one point of its review.
    pub fn outlook(self, outlook: Outlook, proved: bool) -> String {
        match outlook {
            Outlook::Total(total) if proved => self.total_proved(total),
            Outlook::Total(total) => self.total_found(total),
            Outlook::Lost => self.lost_here(),
            Outlook::Unknown => self.unknown_here(),
        }
    }

    /// "31 perfect moves out of 45; 21 moves wasted."
    pub fn review_summary(
        self,
        choices: usize,
        perfect: usize,
        wasted: usize,
        unproved: usize,
    ) -> String {
        if perfect == choices {
            return self.no_detour();
        }
        let mut summary = self.perfect_of(perfect, choices);
        if wasted > 0 {
            summary = self.with_wasted(&summary, wasted);
        }
        if unproved > 0 {
            summary = self.with_unproved(&summary, unproved);
        }
        self.full_stop(&summary)
    }

    /// What a move cost, as a clause: "costs 2 moves".
    pub fn cost(self, moves: usize, proved: bool) -> String {
        match (moves, proved) {
            (0, true) => self.perfect_move(),
            (0, false) => self.no_cost_found(),
            (_, true) => self.costs(moves),
            (_, false) => self.seems_to_cost(moves),
        }
    }

    /// "Move 12 costs 2 moves: 7 of hearts to a free cell."
    pub fn costly_move(self, number: usize, play: &str, moves: usize, proved: bool) -> String {
        if proved {
            self.move_costs(number, moves, play)
        } else {
            self.move_seems_to_cost(number, moves, play)
        }
    }
}
