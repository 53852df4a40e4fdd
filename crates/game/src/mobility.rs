//! Whether a game can go on: won, finishing by itself, stuck, or going round in circles.

use freecell_rules::{Pile, Position, Support};

/// The most positions that count as "a handful" for [`Mobility::Circling`].
const HANDFUL: usize = 16;

/// How much play is left in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mobility {
    /// The game is won.
    Won,
    /// No legal move exists.
    Stuck,
    /// Cards can only shuttle among a handful of positions, and none can ever go home.
    Circling,
    /// Neither: which is no promise of a win.
    Open,
}

impl Mobility {
    /// Looks at a position alone, so never finds it [`Mobility::Circling`].
    pub fn at_a_glance(position: &Position) -> Mobility {
        if position.is_won() {
            Mobility::Won
        } else if position.legal_moves().is_empty() {
            Mobility::Stuck
        } else {
            Mobility::Open
        }
    }

    /// Looks at a position, and at the few that lie just beyond it.
    pub fn of(position: &Position) -> Mobility {
        if position.is_won() {
            return Mobility::Won;
        }
        let mut seen = vec![supports(position)];
        let mut waiting = vec![position.clone()];
        let mut any_move = false;
        while let Some(current) = waiting.pop() {
            for mv in current.legal_moves() {
                any_move = true;
                if mv.to() == Pile::Home || seen.len() > HANDFUL {
                    return Mobility::Open;
                }
                let Ok(next) = current.after(&[mv]) else {
                    continue;
                };
                let key = supports(&next);
                if !seen.contains(&key) {
                    seen.push(key);
                    waiting.push(next);
                }
            }
        }
        if any_move {
            Mobility::Circling
        } else {
            Mobility::Stuck
        }
    }
}

/// What each card lies on, which is the same whatever the order of columns and cells.
fn supports(position: &Position) -> [Support; 52] {
    let mut supports = [Support::Home; 52];
    for pile in position.sources() {
        for (index, card) in position.cards(pile).iter().enumerate() {
            supports[card.index()] = position.support(pile, index);
        }
    }
    supports
}
