//! A review as it fills in, and the moves in it worth a second look.

use freecell_protocol::Outlook;

/// How many detours are marked.
const MARKED_DETOURS: usize = 3;
/// A move that costs less may be no more than the solver finding a longer win than it could.
const SMALLEST_DETOUR: usize = 2;

/// The outlook after each move of a game, where it is known yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// One entry for each number of moves played, from none to all.
    pub points: Vec<Option<Outlook>>,
    /// Whether every point is final.
    pub complete: bool,
}

/// A move worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The move's number, from 1.
    pub number: usize,
    /// What it added to the shortest known total, or `None` if it lost the game.
    pub cost: Option<usize>,
}

impl Review {
    /// The review of a game of this many moves, with nothing known.
    pub fn new(moves: usize) -> Review {
        Review {
            points: vec![None; moves + 1],
            complete: false,
        }
    }

    /// Takes a point, in place of any earlier one.
    pub fn note(&mut self, played: usize, outlook: Outlook) {
        if let Some(point) = self.points.get_mut(played) {
            *point = Some(outlook);
        }
    }

    /// Ends the review. Points that never came are not known.
    pub fn finish(&mut self) {
        self.points
            .iter_mut()
            .for_each(|point| *point = point.or(Some(Outlook::Unknown)));
        self.complete = true;
    }

    /// The costliest detours and any losing move, in the order they were played.
    pub fn slips(&self) -> Vec<Slip> {
        let steps = self.points.windows(2).zip(1..);
        let mut all: Vec<Slip> = steps
            .filter_map(|(pair, number)| match (pair[0]?, pair[1]?) {
                (Outlook::Total(_), Outlook::Lost) => Some(Slip { number, cost: None }),
                (Outlook::Total(before), Outlook::Total(after)) => {
                    let cost = after.saturating_sub(before);
                    (cost >= SMALLEST_DETOUR).then_some(Slip {
                        number,
                        cost: Some(cost),
                    })
                }
                _ => None,
            })
            .collect();
        let mut costs: Vec<(usize, usize)> = all
            .iter()
            .filter_map(|slip| Some((usize::MAX - slip.cost?, slip.number)))
            .collect();
        costs.sort_unstable();
        costs.truncate(MARKED_DETOURS);
        all.retain(|slip| slip.cost.is_none() || costs.iter().any(|&(_, n)| n == slip.number));
        all
    }
}
