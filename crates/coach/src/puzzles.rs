//! Making puzzles, and checking a player's moves in them.

use freecell_protocol::{Checked, Puzzle};
use freecell_rules::{CellCount, Move, Pile, Position, Suit};
use freecell_solver::{Options, sliced};

use crate::{
    budgets,
    context::Context,
    dealing::Draws,
    verdict::{self, Finding, Win},
};

/// The lengths that a puzzle may have.
const LENGTHS: std::ops::RangeInclusive<usize> = 2..=8;

/// An endgame that takes exactly `length` moves, not counting those to a foundation, and in which
/// the obvious move makes that impossible. It comes from the solver's win of a drawn deal, so it
/// looks like the end of a real game.
pub(crate) async fn puzzle(context: &Context, seed: u32, length: usize) -> Puzzle {
    let length = length.clamp(*LENGTHS.start(), *LENGTHS.end());
    let mut draws = Draws::of_seed(seed);
    loop {
        let mut position = Position::deal(draws.draw(), CellCount::STANDARD);
        let options = Options::default().budget(budgets::PUZZLE);
        let search = context.search(&position, options).await;
        let mut rest = search.win().unwrap_or_default();
        while let [mv, later @ ..] = rest
            && position.play(*mv).is_ok()
        {
            rest = later;
            if let Some(win) = examine(context, &position, rest, length).await {
                let start = position;
                return Puzzle { start, win };
            }
        }
    }
}

/// The shortest win of a position, if it makes a puzzle of this length. `known` is any win of it.
async fn examine(
    context: &Context,
    position: &Position,
    known: &[Move],
    length: usize,
) -> Option<Vec<Move>> {
    let total = position.cards_left() + length;
    let is_near = (total..total + budgets::PUZZLE_SLACK).contains(&known.len());
    if !is_near
        || position.cards_left() > most_cards(length)
        || sliced::lower_bound(position) > total
    {
        return None;
    }
    let after_obvious = position.after(&[obvious_move(position)?]).ok()?;

    let proof = verdict::proof(position, known, budgets::PUZZLE);
    let proof = context.finish(proof).await;
    if proof.lower_bound() != total || proof.win()?.len() != total {
        return None;
    }
    let refutation = verdict::proof(&after_obvious, &[], budgets::PUZZLE).deciding(total - 1);
    if context.finish(refutation).await.lower_bound() < total {
        return None;
    }
    Some(Win::found_by(&proof, position)?.moves)
}

/// A short puzzle is for a beginner, who must be able to take in the whole table.
fn most_cards(length: usize) -> usize {
    17 + 3 * length
}

/// What a hurried player does: dig for the least buried of the cards that the foundations need,
/// by the move that lifts the most cards off it. Of those, they prefer one onto another card, then
/// one to a cell. There is none where a card can go home, since that needs no thought.
fn obvious_move(position: &Position) -> Option<Move> {
    let needed = Suit::ALL
        .into_iter()
        .filter_map(|suit| position.needed(suit));
    let (depth, _, pile) = needed
        .map(|card| {
            let (pile, index) = position.locate(card);
            (position.cards(pile).len() - index - 1, card, pile)
        })
        .min()?;
    if depth == 0 {
        return None;
    }
    let moves = position.legal_moves().into_iter();
    moves.filter(|mv| mv.from() == pile).max_by_key(|&mv| {
        let lifted = position.check(mv).map_or(0, <[_]>::len);
        let is_onto_card = !position.cards(mv.to()).is_empty();
        let is_to_cell = matches!(mv.to(), Pile::Cell(_));
        (lifted <= depth, lifted, is_onto_card, is_to_cell)
    })
}

/// How short a win can be. With a length to be `within`, it stops once that is settled; without,
/// once the shortest win is proved.
pub(crate) async fn check(
    context: &Context,
    position: &Position,
    within: Option<usize>,
) -> Checked {
    let mut finding = verdict::settle(context, position, budgets::VERDICT).await;
    let mut lower_bound = position.cards_left();
    if let Finding::Won(win) = &mut finding {
        let mut proof = verdict::proof(position, &win.moves, budgets::PAR_PROOF);
        if let Some(within) = within {
            proof = proof.deciding(within);
        }
        let proof = context.finish(proof).await;
        win.improve(&proof, position);
        lower_bound = proof.lower_bound();
    }
    Checked {
        standing: finding.explained(position),
        lower_bound,
    }
}
