//! What the analysis board shows, all of it read from its lines and from the coach's answers.

use freecell_game::Slot;
use freecell_protocol::{Outlook, Reason, Solution};
use freecell_rules::{Move, Pile, Position};

use super::{
    Analysing,
    line::Figure,
    lines::Lines,
    retry::{Attempt, Target},
    review::{Summary, UndoneLoss},
};
use crate::scene::{Board, Cost, Mark};

/// How many of the best moves are listed.
const LISTED: usize = 3;

/// The next move of the line on the table, where it costs something.
#[derive(Clone, Copy, Debug)]
pub struct BadMove<'a> {
    /// Its number, from 1.
    pub number: usize,
    /// The move.
    pub played: Move,
    /// What it costs.
    pub cost: Cost,
    /// Whether the player made it in the game, and took it back.
    pub is_undone: bool,
    /// Why it loses the game, if it does.
    pub reason: Option<&'a Reason>,
}

/// Where a mistake of the game's is. They are gone through in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slip {
    /// The last place of the game's own line on the way to it.
    pub(super) place: usize,
    /// Which of the undone losses it is, if it is one.
    pub(super) undone: Option<usize>,
}

impl Analysing {
    /// The game's own moves, and the variation.
    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// Whether more figures are to come.
    pub fn is_searching(&self) -> bool {
        self.review.is_open() || self.ranking.is_open()
    }

    /// Whether more figures are to come for the position on the table.
    pub fn is_ranking(&self) -> bool {
        self.ranking.is_open()
    }

    /// The game in a sentence.
    pub fn summary(&self) -> Summary {
        self.review.summary(self.lines.own())
    }

    /// How the position on the table stands.
    pub fn standing(&self) -> Figure {
        let line = self.lines.shown();
        line.figures()[line.game().place()]
    }

    /// Why it is lost, if it is and the coach can tell.
    pub fn reason(&self) -> Option<&Reason> {
        self.ranking.point()?.reason.as_ref()
    }

    /// The shortest known win from it, unless the player is looking for one.
    pub fn best_win(&self) -> Option<&Solution> {
        let win = self.ranking.point()?.solution.as_ref();
        win.filter(|_| !self.is_hiding_answers())
    }

    /// Its best few moves, leaving out those that change nothing.
    pub fn best_moves(&self) -> Vec<(Move, Cost)> {
        let position = self.position();
        let moves = self.ranking.moves().filter(|&mv| !is_idle(position, mv));
        let mut moves = Vec::from_iter(moves.filter_map(|mv| Some((mv, self.cost_of(mv)?))));
        moves.sort_by_key(|&(mv, _)| self.figure_after(mv).map(|figure| figure.outlook));
        moves.truncate(LISTED);
        moves
    }

    /// What a legal move of that position would cost, if that is known and may be told.
    pub fn cost_of(&self, mv: Move) -> Option<Cost> {
        let cost = self.standing().cost_to(self.figure_after(mv)?);
        cost.filter(|_| !self.is_hiding_answers())
    }

    /// The mistake that comes next on the table, once the player has begun to look around.
    pub fn mistake(&self) -> Option<BadMove<'_>> {
        let line = self.lines.shown();
        let place = line.game().place();
        let cost = line.cost_after(place).filter(|cost| cost.is_mistake())?;
        let undone = self
            .undone_shown()
            .map(|index| &self.review.undone()[index]);
        let undone = undone.filter(|undone| undone.moves.len() == place + 1);
        let is_judging = self.attempt().is_some_and(|(_, it)| it != Attempt::Awaited);
        (self.has_moved && !is_judging).then(|| BadMove {
            number: place + 1,
            played: line.moves()[place],
            cost,
            is_undone: undone.is_some(),
            reason: match undone {
                Some(undone) => undone.reason.as_ref(),
                None if self.lines.shows_variation() => None,
                None => self.review.reason_at(place + 1),
            },
        })
    }

    /// The target of the mistake being tried again, and how the player is doing.
    pub fn attempt(&self) -> Option<(Target, Attempt)> {
        let (retry, line) = (self.retry.as_ref()?, self.lines.shown());
        Some((retry.target(line), retry.attempt(line, self.is_ranking())))
    }

    /// The losing moves that were taken back: for each, the place where it leaves the game's own
    /// line, and the moves from the start that end with it.
    pub fn undone_losses(&self) -> impl Iterator<Item = (usize, &[Move])> {
        let undone = self.review.undone().iter();
        undone.map(|it| (self.lines.own().shared_with(&it.moves), &it.moves[..]))
    }

    /// Whether the game has a mistake before the place shown.
    pub fn has_previous_mistake(&self) -> bool {
        self.previous_slip().is_some()
    }

    /// Whether it has one after it.
    pub fn has_next_mistake(&self) -> bool {
        self.next_slip().is_some()
    }

    pub(super) fn previous_slip(&self) -> Option<Slip> {
        let here = self.slip_here();
        self.slips().filter(|&slip| slip < here).max()
    }

    pub(super) fn next_slip(&self) -> Option<Slip> {
        let here = self.slip_here();
        let is_ahead = |&slip: &Slip| slip > here || slip == here && !self.has_moved;
        self.slips().filter(is_ahead).min()
    }

    fn slips(&self) -> impl Iterator<Item = Slip> {
        let rows = self.lines.own().rows_from(0).filter(|row| row.is_mistake());
        let own = rows.map(|row| (row.before, None));
        let undone = self.undone_losses().zip(0..);
        (own.chain(undone.map(|((place, _), index)| (place, Some(index)))))
            .map(|(place, undone)| Slip { place, undone })
    }

    fn slip_here(&self) -> Slip {
        Slip {
            place: self.lines.own_place(),
            undone: self.undone_shown(),
        }
    }

    fn undone_shown(&self) -> Option<usize> {
        let is_shown = |undone: &UndoneLoss| undone.moves == self.lines.shown().moves();
        self.review.undone().iter().position(is_shown)
    }

    pub(super) fn position(&self) -> &Position {
        self.lines.shown().game().position()
    }

    pub(super) fn is_hiding_answers(&self) -> bool {
        matches!(self.attempt(), Some((_, Attempt::Awaited)))
    }

    /// The line may know more than the ranking does of its own next move.
    fn figure_after(&self, mv: Move) -> Option<Figure> {
        let line = self.lines.shown();
        let (place, ranked) = (
            line.game().place(),
            self.ranking.figure_after(self.position(), mv)?,
        );
        Some(match line.moves().get(place) == Some(&mv) {
            true => ranked.with(line.figures()[place + 1]),
            false => ranked,
        })
    }

    /// Gives each place that takes the cards in hand its cost. With none in hand, marks a mistake
    /// in red, the best move in gold, and the cards that explain a loss.
    pub(super) fn mark_board(&self, board: &mut Board<'_>) {
        // A typed move is on the table for a moment before it is the board's.
        if board.position != self.position() {
            return;
        }
        if !board.moves_in_hand.is_empty() {
            let is_told = !self.is_hiding_answers() && self.standing().outlook != Outlook::Lost;
            let label = |&mv: &Move| {
                let card = *self.position().check(mv).ok()?.first()?;
                is_told.then(|| (Slot::of(mv.to(), card), self.cost_of(mv)))
            };
            board.costs = board.moves_in_hand.iter().filter_map(label).collect();
            return;
        }
        let mistake = self.mistake();
        let reason = mistake.and_then(|it| it.reason).or(self.reason());
        if let Some(reason) = reason.filter(|_| !self.is_hiding_answers()) {
            board.mark(&reason.cards(), Mark::Lit);
        }
        if let Some(mistake) = mistake {
            board.mark_move(mistake.played, Mark::Mistake);
        }
        if let Some(&(best, _)) = self.best_moves().first() {
            board.mark_move(best, Mark::Hinted);
        }
    }
}

/// Whether a move only changes which cell, or which empty column, holds its cards.
fn is_idle(position: &Position, mv: Move) -> bool {
    let leaves_nothing = position.check(mv) == Ok(position.cards(mv.from()));
    match (mv.from(), mv.to()) {
        (Pile::Cell(_), Pile::Cell(_)) => true,
        (Pile::Column(_), to @ Pile::Column(_)) => leaves_nothing && position.cards(to).is_empty(),
        _ => false,
    }
}
