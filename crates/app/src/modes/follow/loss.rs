//! What is said of a position that has no solution.

use freecell_game::{Game, Origin};
use freecell_protocol::Reason;
use freecell_rules::{Pile, Position, Sighting};

/// How unlikely chance must be to explain a match, before a deal is named as the board's.
const MOST_CHANCE: f64 = 1e-4;

/// A position that is proved lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    /// Why, if the coach can tell.
    pub reason: Option<Reason>,
    /// The game to try from its start, if that is known and is another position.
    pub deal: Option<Origin>,
}

impl Loss {
    pub(super) fn of(origin: &Origin, game: &Game) -> Loss {
        let deal = match origin {
            _ if !game.played().is_empty() => Some(origin.clone()),
            Origin::Deal(..) => None,
            Origin::Board(position) => deal_behind(position),
        };
        Loss { reason: None, deal }
    }
}

/// The deal of a game under way. Any card that has moved is in the run that ends its column, and
/// is that run's first card only in a column that was emptied, so the others lie as they were dealt.
fn deal_behind(position: &Position) -> Option<Origin> {
    let mut sightings = Vec::new();
    for column in position.columns() {
        let (cards, run) = (
            position.cards(Pile::Column(column)),
            position.run(Pile::Column(column)),
        );
        let unmoved = match cards.len() - run.len() {
            0 => 0,
            buried => buried + 1,
        };
        let seen = cards[..unmoved].iter().enumerate();
        sightings.extend(seen.map(|(row, &card)| Sighting { column, row, card }));
    }
    let found = position.rules().find_deal(&sightings, 0)?;
    (found.chance < MOST_CHANCE).then(|| Origin::Deal(found.number, position.rules()))
}
