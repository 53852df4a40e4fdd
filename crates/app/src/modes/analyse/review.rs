//! A review as it fills in: what each move cost, the mistakes, and which of them is on the table.

use std::cmp::Reverse;

use freecell_game::learning::{Aim, Mistake};
use freecell_protocol::{Outlook, Point, Reason, Solution, WayBack};
use freecell_rules::{Move, Pile, Position};

use crate::modes::playback::{Playback, Source};

/// A detour comes back as a puzzle if it cost at least this many moves.
const COSTLY: usize = 2;
/// The most mistakes that are kept from one game.
const MISTAKES_A_GAME: usize = 3;

/// A game's moves, and how it stands after each where that is known yet.
#[derive(Debug)]
pub struct Review {
    /// The game's moves, and the place among them.
    pub playback: Playback,
    /// One entry for each number of moves played, from none to all.
    pub points: Vec<Option<Point>>,
    /// The numbers of the moves that were choices. The others sent home a card that autoplay, or
    /// the finish of a game as good as won, would have.
    pub choices: Vec<usize>,
    /// Losing moves that were taken back, and are no longer among the game's.
    undone: Vec<UndoneLoss>,
    /// Moves that were taken back and may hold such a loss. The coach is being asked of the last.
    to_examine: Vec<Vec<Move>>,
    /// The [`BadMove::id`] of the mistake that was last chosen.
    chosen: Option<usize>,
    /// Moves shown in place of the game's.
    aside: Option<Aside>,
}

#[derive(Debug)]
struct UndoneLoss {
    /// The moves from the start, the losing one last.
    moves: Vec<Move>,
    reason: Option<Reason>,
    better: Solution,
}

#[derive(Debug)]
struct Aside {
    playback: Playback,
    /// The better win that it steps through, or `None` if it shows the way to an undone loss.
    better: Option<Solution>,
}

/// What a move cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// It added this many to the shortest total.
    Moves {
        /// How many.
        moves: usize,
        /// Whether the totals on both sides of it are proved.
        proved: bool,
    },
    /// It lost the game.
    Game,
}

/// A move that cost something.
#[derive(Clone, Copy, Debug)]
pub struct BadMove<'a> {
    /// What [`AnalyseControl::Mistake`](crate::AnalyseControl) knows it by.
    pub id: usize,
    /// The moves before it.
    pub before: &'a [Move],
    /// The move.
    pub played: Move,
    /// What it cost.
    pub cost: Cost,
    /// Whether it was taken back, and is no longer among the game's moves.
    pub is_undone: bool,
    /// Why it lost the game, if it did.
    pub reason: Option<&'a Reason>,
    /// A better win from the position before it.
    pub better: &'a Solution,
}

impl BadMove<'_> {
    /// Its number in the game, from 1.
    pub fn number(&self) -> usize {
        self.before.len() + 1
    }

    fn order(&self) -> (usize, usize) {
        (self.number(), self.id)
    }
}

/// A game in a few figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// The choices made while the game could be won.
    pub choices: usize,
    /// Those proved to cost nothing.
    pub perfect: usize,
    /// Those whose cost is not proved.
    pub unproved: usize,
    /// What they all cost: the moves over par, for a game that was won.
    pub wasted: usize,
}

impl Review {
    /// The review of these moves. `abandoned` are others from the same start, since taken back.
    pub(crate) fn new(playback: Playback, mut abandoned: Vec<Vec<Move>>) -> Review {
        let (start, moves) = (playback.game().start(), playback.game().moves());
        abandoned.retain(|line| !moves.starts_with(line));
        Review {
            points: vec![None; moves.len() + 1],
            choices: choices(start, moves),
            undone: Vec::new(),
            to_examine: abandoned,
            chosen: None,
            aside: None,
            playback,
        }
    }

    /// Takes a point, in place of any earlier one.
    pub(crate) fn note(&mut self, point: Point) {
        if let Some(known) = self.points.get_mut(point.played) {
            *known = Some(point);
        }
    }

    /// The next line that was taken back and may hold a losing move.
    pub(crate) fn to_examine(&self) -> Option<&[Move]> {
        self.to_examine.last().map(Vec::as_slice)
    }

    /// Takes the coach's answer on the last line of `to_examine`.
    pub(crate) fn note_examined(&mut self, way_back: Option<WayBack>) {
        if let Some(mut moves) = self.to_examine.pop()
            && let Some(WayBack::Found {
                played,
                solution: better,
                proved: true,
                reason,
            }) = way_back
        {
            moves.truncate(played + 1);
            let is_known = self.undone.iter().any(|undone| undone.moves == moves);
            if !is_known && !self.playback.game().moves().starts_with(&moves) {
                self.undone.push(UndoneLoss {
                    moves,
                    reason,
                    better,
                });
            }
        }
    }

    /// What the move with this number cost, once that is known.
    pub fn cost(&self, number: usize) -> Option<Cost> {
        let before = self.points.get(number.checked_sub(1)?)?.as_ref()?;
        let after = self.points.get(number)?.as_ref()?;
        match (before.outlook, after.outlook) {
            (Outlook::Total(_), Outlook::Lost) => Some(Cost::Game),
            (Outlook::Total(earlier), Outlook::Total(later)) => Some(Cost::Moves {
                moves: later.saturating_sub(earlier),
                proved: before.proved && after.proved,
            }),
            _ => None,
        }
    }

    /// The mistake with this id. That of one of the game's moves is its number.
    pub fn mistake(&self, id: usize) -> Option<BadMove<'_>> {
        let (moves, cost, reason, better) = match id.checked_sub(self.points.len()) {
            Some(index) => {
                let undone = self.undone.get(index)?;
                (
                    &undone.moves[..],
                    Cost::Game,
                    &undone.reason,
                    &undone.better,
                )
            }
            None => {
                let is_free = |cost: &Cost| matches!(cost, Cost::Moves { moves: 0, .. });
                let cost = self.cost(id).filter(|cost| !is_free(cost))?;
                let better = self.points[id - 1].as_ref()?.solution.as_ref()?;
                let reason = &self.points[id].as_ref()?.reason;
                (&self.playback.game().moves()[..id], cost, reason, better)
            }
        };
        let (&played, before) = moves.split_last()?;
        Some(BadMove {
            id,
            before,
            played,
            cost,
            is_undone: id >= self.points.len(),
            reason: reason.as_ref(),
            better,
        })
    }

    /// Every mistake, the undone ones last.
    pub fn mistakes(&self) -> impl Iterator<Item = BadMove<'_>> {
        (1..self.points.len() + self.undone.len()).filter_map(|id| self.mistake(id))
    }

    /// The costliest mistake. Of several, it is the game's own, then the earliest.
    pub fn worst(&self) -> Option<BadMove<'_>> {
        self.mistakes().min_by_key(|mistake| Reverse(mistake.cost))
    }

    /// The mistake that comes after the one chosen or the place shown, or else before it.
    pub fn neighbour(&self, forwards: bool) -> Option<BadMove<'_>> {
        let at_place = (self.playback.game().place(), usize::MAX);
        let here = self.chosen().map_or(at_place, |chosen| chosen.order());
        let mistakes = self.mistakes();
        match forwards {
            true => (mistakes.filter(|it| it.order() > here)).min_by_key(BadMove::order),
            false => (mistakes.filter(|it| it.order() < here)).max_by_key(BadMove::order),
        }
    }

    /// The worst proved mistakes of the game, to come back as puzzles.
    pub(crate) fn worth_retrying(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::from_iter(self.mistakes().filter(|it| match it.cost {
            Cost::Moves { moves, proved } => proved && moves >= COSTLY,
            Cost::Game => !it.is_undone,
        }));
        mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
        let puzzle = |mistake: &BadMove| {
            Some(Mistake {
                aim: match mistake.cost {
                    Cost::Game => Aim::KeepWin,
                    Cost::Moves { .. } => Aim::BestMove,
                },
                position: self.playback.game().start().after(mistake.before).ok()?,
                played: mistake.played,
                win: mistake.better.moves.clone(),
            })
        };
        mistakes
            .iter()
            .take(MISTAKES_A_GAME)
            .filter_map(puzzle)
            .collect()
    }

    /// The figures of the summary line.
    pub fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        for &number in &self.choices {
            let before = self.points[number - 1].as_ref();
            match self.cost(number) {
                // No move costs anything in a game that is already lost.
                None if before.is_some_and(|point| point.outlook == Outlook::Lost) => continue,
                None => summary.unproved += 1,
                Some(Cost::Game) => {}
                Some(Cost::Moves { moves, proved }) => {
                    summary.perfect += usize::from(proved && moves == 0);
                    summary.unproved += usize::from(!proved);
                    summary.wasted += moves;
                }
            }
            summary.choices += 1;
        }
        summary
    }

    /// The chosen mistake, while the table shows the position before it or its better win.
    pub fn chosen(&self) -> Option<BadMove<'_>> {
        let is_before = |mistake: &BadMove| self.shown().game().played() == mistake.before;
        (self.mistake(self.chosen?)).filter(|it| self.better().is_some() || is_before(it))
    }

    /// The better win being stepped through, and how many of its moves have been played.
    pub fn better(&self) -> Option<(&Solution, usize)> {
        let Aside { playback, better } = self.aside.as_ref()?;
        Some((better.as_ref()?, playback.game().place() - playback.first()))
    }

    /// The moves on the table.
    pub fn shown(&self) -> &Playback {
        (self.aside.as_ref()).map_or(&self.playback, |aside| &aside.playback)
    }

    pub(crate) fn shown_mut(&mut self) -> &mut Playback {
        (self.aside.as_mut()).map_or(&mut self.playback, |aside| &mut aside.playback)
    }

    /// Leaves the chosen mistake for the game's own moves, unless its better win is on the table.
    pub(crate) fn return_to_game(&mut self) {
        if self.better().is_none() {
            (self.aside, self.chosen) = (None, None);
        }
    }

    /// Shows the position before a mistake.
    pub(crate) fn choose(&mut self, id: usize) {
        let Some(mistake) = self.mistake(id) else {
            return;
        };
        let place = mistake.before.len();
        self.aside = mistake.is_undone.then(|| Aside {
            playback: self.playback_of(Source::OwnGame, mistake.before, &[]),
            better: None,
        });
        self.chosen = Some(id);
        self.playback.seek(place);
    }

    /// Shows the chosen mistake's better win, from its first position.
    pub(crate) fn show_better(&mut self) {
        if let Some(BadMove { before, better, .. }) = self.chosen() {
            self.aside = Some(Aside {
                playback: self.playback_of(Source::Solution, before, &better.moves),
                better: Some(better.clone()),
            });
        }
    }

    /// Returns from the better win to its mistake.
    pub(crate) fn close_better(&mut self) {
        self.aside = None;
        if let Some(id) = self.chosen {
            self.choose(id);
        }
    }

    /// A playback of both lists of moves, placed between them.
    fn playback_of(&self, source: Source, before: &[Move], after: &[Move]) -> Playback {
        let start = self.playback.game().start().clone();
        Playback::new(source, start, &[before, after].concat(), before.len())
    }
}

fn choices(start: &Position, moves: &[Move]) -> Vec<usize> {
    let is_won = start.after(moves).is_ok_and(|end| end.is_won());
    let finish = moves
        .iter()
        .rev()
        .take_while(|mv| is_won && mv.to() == Pile::Home);
    let mut position = start.clone();
    let mut choices = Vec::new();
    for (number, &mv) in (1..).zip(&moves[..moves.len() - finish.count()]) {
        let is_safe = position
            .check(mv)
            .is_ok_and(|cards| position.is_safe(cards[0]));
        if position.play(mv).is_ok() && !(is_safe && mv.to() == Pile::Home) {
            choices.push(number);
        }
    }
    choices
}
