//! What an analysis board shows, and how an address names it.

use freecell_rules::Move;

use crate::{Origin, Replay, ReplayFault};

/// Moves from a game's start, which need not be the game's own, and a place among them.
#[derive(Clone, Debug, PartialEq)]
pub struct Viewpoint {
    /// The moves.
    pub moves: Vec<Move>,
    /// How many of them lead to the position shown.
    pub place: usize,
}

/// What an address asks of the analysis board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnalysisLink {
    /// What to show, if it says.
    pub viewpoint: Option<Viewpoint>,
    /// What cut its variation short, if anything did.
    pub fault: Option<ReplayFault>,
}

impl Viewpoint {
    /// The query that opens it beside a game's own moves. `analyse` is a place among those, where
    /// a `variation` may begin, of which `step` moves are played if not all.
    pub fn query(&self, origin: &Origin, own: &[Move]) -> String {
        let game = match own {
            [] => origin.to_string(),
            _ => origin.replay_query(own),
        };
        let fork = own
            .iter()
            .zip(&self.moves)
            .take_while(|(a, b)| a == b)
            .count();
        if fork == self.moves.len() || self.place < fork {
            return format!("{game}&analyse={}", self.place);
        }
        let variation = Vec::from_iter(self.moves[fork..].iter().map(Move::to_string));
        let mut query = format!("{game}&analyse={fork}&variation={}", variation.join("-"));
        if self.place < self.moves.len() {
            query += &format!("&step={}", self.place - fork);
        }
        query
    }
}

impl AnalysisLink {
    /// Reads those parameters, which `value` gives by name, if the address has any.
    pub(crate) fn read(
        origin: &Origin,
        own: &[Move],
        value: impl Fn(&str) -> Option<String>,
    ) -> Option<AnalysisLink> {
        let number = |name| value(name)?.trim().parse::<usize>().ok();
        let (fork, variation) = (number("analyse"), value("variation"));
        if fork.is_none() && variation.is_none() {
            return value("analyse").map(|_| AnalysisLink::default());
        }
        let shared = &own[..fork.map_or(own.len(), |fork| fork.min(own.len()))];
        let variation = variation.unwrap_or_default();
        let Replay { moves, fault } =
            Replay::read(&origin.position().after(shared).ok()?, &variation);
        let step = number("step").map_or(moves.len(), |step| step.min(moves.len()));
        let viewpoint = Some(Viewpoint {
            moves: [shared, &moves].concat(),
            place: shared.len() + step,
        });
        Some(AnalysisLink { viewpoint, fault })
    }
}
