//! A card's most sensible move, for a double click.

use freecell_rules::{Card, Move, Pile, Position, Rank, Refusal};

use crate::Selection;

/// Chooses quick moves, and remembers where the last card has been so that it does not bounce.
#[derive(Clone, Debug, Default)]
pub struct QuickMoves {
    card: Option<Card>,
    visited: Vec<Pile>,
}

/// The kinds of destination, most sensible first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Choice {
    SafelyHome,
    OntoCard,
    /// The card fits on no other, and the rest would only park it.
    Home,
    ColumnForKing,
    Cell,
    EmptyColumn,
    /// The player is trying the card here and there, so it may well be needed.
    HomeAtLast,
}

impl QuickMoves {
    /// The move for this card and those that cover it. If there is none, the error holds the
    /// refusal that best explains it, when one does.
    pub fn choose(&mut self, position: &Position, card: Card) -> Result<Move, Option<Refusal>> {
        let selection = Selection::of(position, card).ok_or(Refusal::FromHome)?;
        let touring = self.card == Some(card) && self.visited.last() == Some(&selection.pile);
        if !touring {
            *self = QuickMoves {
                card: Some(card),
                visited: vec![selection.pile],
            };
        }

        let mut explanation = None;
        let mut options = Vec::new();
        for to in position.sources().chain([Pile::Home]) {
            match selection.move_to(position, to) {
                Ok(mv) if position.check(mv).is_ok_and(|cards| cards[0] == card) => {
                    options.extend(rate(position, selection, to, touring).map(|rank| (rank, mv)));
                }
                Err(
                    refusal @ (Refusal::NotARun
                    | Refusal::NotARunInSuit
                    | Refusal::RunTooLong { .. }
                    | Refusal::TooFewCells { .. }),
                ) => explanation = Some(refusal),
                Err(refusal @ Refusal::KingsOnly { .. }) => {
                    explanation = explanation.or(Some(refusal))
                }
                _ => {}
            }
        }

        let best = options.iter().min_by_key(|&&(choice, mv)| {
            let stale = choice == Choice::HomeAtLast || self.has_visited(mv.to());
            (stale, choice)
        });
        let &(_, mv) = best.ok_or(explanation)?;
        if self.has_visited(mv.to()) {
            self.visited = vec![selection.pile];
        }
        self.visited.push(mv.to());
        Ok(mv)
    }

    /// Forgets the last card, since the player did something else.
    pub fn forget(&mut self) {
        self.card = None;
    }

    fn has_visited(&self, pile: Pile) -> bool {
        let same =
            |seen: &Pile| *seen == pile || matches!((seen, pile), (Pile::Cell(_), Pile::Cell(_)));
        self.visited.iter().any(same)
    }
}

/// How sensible a legal destination is, unless going there changes nothing.
fn rate(position: &Position, selection: Selection, to: Pile, touring: bool) -> Option<Choice> {
    let card = *selection.cards(position).first()?;
    let in_cell = matches!(selection.pile, Pile::Cell(_));
    let whole_column = !in_cell && selection.count == position.cards(selection.pile).len();
    match to {
        Pile::Home if position.is_safe(card) => Some(Choice::SafelyHome),
        Pile::Home if touring => Some(Choice::HomeAtLast),
        Pile::Home => Some(Choice::Home),
        Pile::Cell(_) => (!in_cell).then_some(Choice::Cell),
        Pile::Column(_) if !position.cards(to).is_empty() => Some(Choice::OntoCard),
        Pile::Column(_) if whole_column => touring.then_some(Choice::EmptyColumn),
        Pile::Column(_) if card.rank() == Rank::KING => Some(Choice::ColumnForKing),
        Pile::Column(_) => Some(Choice::EmptyColumn),
    }
}
