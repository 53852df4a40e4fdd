//! Turning a win into a *line*: autoplay written out after each move, and no needless move.
//!
//! A win is first read as [`Intent`]s, which name cards instead of piles. Those stay meaningful
//! when other cards have gone home early or sit in other cells, so the same list can be replayed
//! with autoplay, with a move left out, or from a neighbouring position.

use freecell_rules::{Card, Move, Pile, Position};

/// A move, as a player would say it: this card, with whatever lies on it, to that kind of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Intent {
    card: Card,
    place: Place,
}

/// Where a card lies, whatever the order of columns and cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Home,
    Cell,
    /// At the bottom of a column.
    Table,
    On(Card),
}

impl Place {
    /// The place of the card that is, or would be, at this index of a pile.
    fn at(position: &Position, pile: Pile, index: usize) -> Place {
        match (pile, index) {
            (Pile::Home, _) => Place::Home,
            (Pile::Cell(_), _) => Place::Cell,
            (Pile::Column(_), 0) => Place::Table,
            (Pile::Column(_), _) => Place::On(position.cards(pile)[index - 1]),
        }
    }
}

impl Intent {
    /// What a move does, if it is legal.
    fn of(position: &Position, mv: Move) -> Option<Intent> {
        Some(Intent {
            card: position.check(mv).ok()?[0],
            place: Place::at(position, mv.to(), position.cards(mv.to()).len()),
        })
    }

    /// Plays it, then autoplay, and writes those moves down. There is nothing to play if the card
    /// is home or already in such a place. `None` if the rules refuse.
    fn play(self, position: &mut Position, line: &mut Vec<Move>) -> Option<()> {
        let (from, index) = position.locate(self.card);
        if from == Pile::Home || Place::at(position, from, index) == self.place {
            return Some(());
        }
        let length = position.cards(from).len() - index;
        let mv = match self.place {
            Place::Home => Move::new(from, Pile::Home),
            Place::Cell => Move::new(from, Pile::Cell(position.free_cells().next()?)),
            Place::On(base) => Move::new(from, position.locate(base).0),
            Place::Table => {
                let column = position.empty_columns().next()?;
                Move::run(from, Pile::Column(column), length as u8)
            }
        };
        if Intent::of(position, mv)? != self {
            return None;
        }
        position.play(mv).ok()?;
        line.push(mv);
        line.extend(position.autoplay());
        Some(())
    }
}

/// What each move does, up to the first illegal one.
pub(crate) fn intents(start: &Position, moves: &[Move]) -> Vec<Intent> {
    let mut position = start.clone();
    let read = |&mv| Intent::of(&position, mv).filter(|_| position.play(mv).is_ok());
    moves.iter().map_while(read).collect()
}

/// The line that these intents give from `start`, if the rules accept it and it wins.
///
/// The intents of a win always do, and in no more moves. Autoplay only takes cards away early,
/// which leaves every later move as much room as it had; and it never takes a card that a later
/// move builds on, unless what would be built on it is home too.
pub(crate) fn replay(start: &Position, intents: &[Intent]) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut line = position.autoplay();
    for intent in intents {
        intent.play(&mut position, &mut line)?;
    }
    line.extend(finish(&position)?);
    Some(line)
}

/// The line made of foundation moves alone, if they win. None can be shorter.
pub(crate) fn finish(start: &Position) -> Option<Vec<Move>> {
    let mut position = start.clone();
    let mut line = position.autoplay();
    while !position.is_won() {
        let mut homeward = position.sources().map(|pile| Move::new(pile, Pile::Home));
        line.push(homeward.find(|&mv| position.play(mv).is_ok())?);
        line.extend(position.autoplay());
    }
    Some(line)
}

/// A win as a line, in no more moves. `None` if it is no win.
pub(crate) fn normalise(start: &Position, win: &[Move]) -> Option<Vec<Move>> {
    let mut line = replay(start, &intents(start, win))?;
    while let Some(shorter) = shortcut(start, &line) {
        line = shorter;
    }
    Some(line)
}

/// A line from `next`, where `played` and some safe moves have led from `position`, made out of
/// `line`, a win from there: as it stands, without that card's next move, or after moving it back.
pub(crate) fn carry(
    position: &Position,
    line: &[Move],
    played: Move,
    next: &Position,
) -> Option<Vec<Move>> {
    let card = Intent::of(position, played)?.card;
    let (pile, index) = position.locate(card);
    let place = Place::at(position, pile, index);

    let same = intents(position, line);
    let mut spared = same.clone();
    if let Some(index) = same.iter().position(|intent| intent.card == card) {
        spared.remove(index);
    }
    let undone = [&[Intent { card, place }], &same[..]].concat();
    let candidates = [same, spared, undone];
    candidates
        .iter()
        .filter_map(|intents| replay(next, intents))
        .min_by_key(Vec::len)
}

/// A shorter line, if this one has a move that a player would see to be needless: one that can be
/// left out, a stop on the way to a place that was already open, or any move but to a foundation
/// once those alone would win.
fn shortcut(start: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let intents = intents(start, line);
    let mut position = start.clone();
    for (index, (&intent, &mv)) in intents.iter().zip(line).enumerate() {
        if intent.place != Place::Home {
            let rest = &intents[index + 1..];
            let next = rest.iter().find(|later| later.card == intent.card);
            let direct: Vec<Intent> = next.into_iter().chain(rest).copied().collect();
            let shorter = [&[], rest, &direct]
                .into_iter()
                .filter_map(|intents| replay(&position, intents))
                .find(|ending| ending.len() <= rest.len());
            if let Some(ending) = shorter {
                return Some([&line[..index], &ending].concat());
            }
        }
        position.play(mv).ok()?;
    }
    None
}

#[cfg(test)]
mod tests {
    use freecell_rules::{CellCount, DealNumber, text::read_board};
    use freecell_solver::{Options, Solver};

    use super::*;

    fn moves(text: &str) -> Vec<Move> {
        text.split(' ').map(|mv| mv.parse().unwrap()).collect()
    }

    /// Random moves with no autoplay make wins that park safe cards and build on them.
    #[test]
    fn any_win_replays_with_autoplay_in_no_more_moves() {
        let (mut rng, mut solver) = (fastrand::Rng::with_seed(3), Solver::new());
        let mut wins = 0;
        for number in (1..=300).filter_map(DealNumber::new) {
            let start = Position::deal(number, CellCount::new(rng.usize(4..=7)).unwrap());
            let mut win = Vec::new();
            let mut position = start.clone();
            let mut solve =
                |from: &Position| solver.solve(from, Options::default().budget(2_000)).verdict;
            if let Some(first) = solve(&start).solution() {
                win.extend(&first[..rng.usize(..first.len())]);
                position = start.after(&win).unwrap();
            }
            for _ in 0..rng.usize(..40) {
                win.extend(
                    rng.choice(position.legal_moves())
                        .filter(|&mv| position.play(mv).is_ok()),
                );
            }
            if let Some(rest) = solve(&position).solution() {
                win.extend(rest);
                let replayed = replay(&start, &intents(&start, &win)).unwrap();
                let line = normalise(&start, &win).unwrap();
                assert!(line.len() <= replayed.len() && replayed.len() <= win.len());
                assert!(start.after(&line).unwrap().is_won());
                wins += 1;
            }
        }
        assert!(wins > 150, "{wins}");
    }

    #[test]
    fn needless_moves_are_left_out() {
        let board = "Foundations: H-K C-J D-K S-T\nJS KS\nQS\nKC QC\n:\n:\n:\n:\n:";
        let start = read_board(board, CellCount::STANDARD).unwrap();
        let wandering = moves("2d d4 3a 1c cb 1h 4h bh ah 3h");
        assert_eq!(
            normalise(&start, &wandering),
            Some(moves("3h 3h 1a 1h 2h ah"))
        );
        assert_eq!(normalise(&start, &moves("2d d4")), None);
    }
}
