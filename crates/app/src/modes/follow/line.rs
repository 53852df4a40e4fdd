//! A solution, the steps in which it is shown, and the place in it that outlasts the page.

use freecell_game::{Game, carry};
use freecell_rules::{Move, Pile, Position};
use freecell_saves::{Profile, Settings};
use serde::{Deserialize, Serialize};

/// The note that holds the place in the solutions last followed, and how many it holds.
const BOOKMARKS: &str = "bookmarks";
const BOOKMARKS_KEPT: usize = 4;

/// A place in a solution, whichever way its moves are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    /// How many of its moves were the player's own, which are not shown.
    pub(super) first: usize,
    /// How many of its moves have been made whole.
    done: usize,
    /// How many single cards of the next have been moved.
    cards: usize,
}

impl Bookmark {
    /// At the first move that is shown.
    pub(super) fn after(first: usize) -> Bookmark {
        Bookmark {
            first,
            done: first,
            cards: 0,
        }
    }

    /// The place last reached in the solution that has this address.
    pub(super) fn recall(query: &str, profile: &Profile) -> Option<Bookmark> {
        let mut kept = Bookmark::kept(profile).into_iter();
        Some(kept.find(|(known, _)| known == query)?.1)
    }

    pub(super) fn keep(self, query: String, profile: &mut Profile) {
        let mut kept = Bookmark::kept(profile);
        kept.retain(|(known, _)| *known != query);
        kept.insert(0, (query, self));
        kept.truncate(BOOKMARKS_KEPT);
        profile.set_note(BOOKMARKS, Some(&kept));
    }

    fn kept(profile: &Profile) -> Vec<(String, Bookmark)> {
        profile.note(BOOKMARKS).unwrap_or_default()
    }
}

/// A win from the start of a game.
#[derive(Clone, Debug)]
pub struct SolutionLine {
    moves: Vec<Move>,
    first: usize,
    /// For each of its moves, how many moves are shown before it; then how many in all.
    shown_before: Vec<usize>,
}

impl SolutionLine {
    /// The line, and a game with a turn for each step that the player has to make, at the bookmark.
    pub(super) fn lay_out(
        start: &Position,
        moves: Vec<Move>,
        bookmark: Bookmark,
        settings: Settings,
    ) -> (SolutionLine, Game) {
        let first = bookmark.first.min(moves.len());
        let (mut position, mut shown_before) = (start.clone(), vec![0]);
        let (mut turns, mut shown) = (Vec::<Vec<Move>>::new(), 0);
        for (index, &mv) in moves.iter().enumerate() {
            let steps = match settings.single_cards && index >= first {
                true => carry(&position, mv),
                false => vec![mv],
            };
            shown += steps.len();
            shown_before.push(shown);
            // Nothing goes home by itself until the player has made a move.
            let is_skipped =
                settings.skip_automatic && index > first && is_automatic(&position, mv);
            match turns.last_mut().filter(|_| is_skipped) {
                Some(turn) => turn.push(mv),
                None => turns.extend(steps.into_iter().map(|step| vec![step])),
            }
            if position.play(mv).is_err() {
                break;
            }
        }
        let mut game = Game::of_turns(start.clone(), &turns);
        let done = bookmark.done.max(first);
        let played = match shown_before.get(done..) {
            Some(&[before, after, ..]) => {
                (before + bookmark.cards.min(after - before)).min(after - 1)
            }
            _ => shown,
        };
        // A place among the cards that now go home by themselves is taken to be past them.
        game.go_to(
            played
                .checked_sub(1)
                .map_or(0, |it| game.place_within(it) + 1),
        );
        let line = SolutionLine {
            moves,
            first,
            shown_before,
        };
        (line, game)
    }

    /// Its moves, as the solver gave them.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many of them were the player's own. Each is one turn of the game that shows it.
    pub(super) fn first(&self) -> usize {
        self.first
    }

    /// The place that the game that shows it has reached.
    pub(super) fn bookmark(&self, game: &Game) -> Bookmark {
        let played = game.played().len();
        let done = self.shown_before.partition_point(|&it| it <= played) - 1;
        Bookmark {
            first: self.first,
            done,
            cards: played - self.shown_before[done],
        }
    }
}

/// Whether a program that follows Microsoft's rule makes this move by itself.
fn is_automatic(position: &Position, mv: Move) -> bool {
    let card = position.cards(mv.from()).last();
    mv.to() == Pile::Home && card.is_some_and(|&card| position.is_safe(card))
}
