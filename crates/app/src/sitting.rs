//! The player's game for as long as it is on the table: its par, its records and its win.

use freecell_game::Origin;
use freecell_protocol::{Rating, Solution};
use freecell_rules::{CellCount, Move};
use freecell_saves::{Completeness, Library, Session};

use crate::{
    assessment::Assessment, findings::Par, outbox::Outbox, scene::Victory, worker::Worker,
};

/// The stored value that holds the game and the count of the last winning link from someone else.
const CHALLENGE: &str = "challenge";

/// How many replaced lines a review looks through for a losing move.
const REPLACED_KEPT: usize = 16;

pub(crate) struct Sitting {
    pub(crate) session: Session,
    pub(crate) assessment: Assessment,
    /// Whether the player named it, and did not leave the choice to the site.
    is_chosen: bool,
    /// The par and the player's record just before the latest win, which lowers both.
    before_win: (Option<usize>, Option<usize>),
    /// The latest lines that were taken back and replaced by other moves, oldest first.
    replaced: Vec<Vec<Move>>,
}

impl Sitting {
    pub(crate) fn new(
        session: Session,
        is_chosen: bool,
        worker: &mut Worker,
        out: &mut Outbox,
    ) -> Sitting {
        let mut sitting = Sitting {
            assessment: Assessment::new(session.game().start().clone(), worker, out),
            session,
            is_chosen,
            before_win: (None, None),
            replaced: Vec::new(),
        };
        sitting.recall_par(worker, out);
        sitting
    }

    /// Takes up the win that the record has for its par, as it does after a reload or a short win.
    pub(crate) fn recall_par(&mut self, worker: &mut Worker, out: &mut Outbox) {
        if let Some(par) = &self.session.record().par {
            self.offer_win(Solution::plain(par.moves()), worker, out);
        }
    }

    /// Lowers the par to a win from the start, if that is shorter.
    pub(crate) fn offer_win(&mut self, win: Solution, worker: &mut Worker, out: &mut Outbox) {
        let (moves, shortest) = (win.moves.clone(), win.shortest);
        if self.assessment.offer(win) {
            self.assessment.explain(worker, out);
        }
        let start = self.session.game().start();
        if start.after(&moves).is_ok_and(|end| end.is_won()) {
            self.session.note_par(&moves, shortest);
        }
    }

    /// The same for a win that follows some moves.
    pub(crate) fn offer_win_after(
        &mut self,
        played: &[Move],
        rest: &Solution,
        worker: &mut Worker,
        out: &mut Outbox,
    ) {
        let win = match played {
            [] => rest.clone(),
            _ => Solution::plain([played, &rest.moves].concat()),
        };
        self.offer_win(win, worker, out);
    }

    pub(crate) fn par(&self) -> Par {
        Par::of(self.session.record()).unwrap_or_else(|| self.assessment.without_win())
    }

    /// The win that the par stands for, or no moves.
    pub(crate) fn par_win(&self) -> Solution {
        let best = self
            .assessment
            .best()
            .map(|win| win.solution().moves.clone());
        let mut win = Solution::plain(best.unwrap_or_default());
        win.shortest = self.par() == Par::Proved(win.moves.len());
        win
    }

    /// Keeps any undone moves for the review, ahead of a move that replaces them.
    pub(crate) fn note_undone_moves(&mut self) {
        let game = self.session.game();
        if game.place() < game.turns() {
            self.replaced.push(game.moves().to_vec());
            self.replaced
                .drain(..self.replaced.len().saturating_sub(REPLACED_KEPT));
        }
    }

    /// Lines from the start that may hold a losing move: those known to, and those replaced.
    pub(crate) fn abandoned_lines(&self) -> Vec<Vec<Move>> {
        let losing = self.session.losing_lines();
        let losing = losing.iter().map(|known| known.line.moves());
        losing.chain(self.replaced.iter().cloned()).collect()
    }

    /// The difficulty, which is measured for a game with four cells that can be won.
    pub(crate) fn rating(&self) -> Option<Rating> {
        let cells = self.session.origin().cells();
        let can_be_won = |rating: &Rating| usize::from(rating.cells) <= cells.get();
        (self.session.record().rating)
            .filter(|rating| cells == CellCount::STANDARD && can_be_won(rating))
    }

    /// The same cards with the fewest cells that the solver has won them with, if that is more.
    pub(crate) fn with_more_cells(&self) -> Option<Origin> {
        let origin = self.session.origin();
        let cells = CellCount::new(self.session.record().rating?.cells.into())?;
        origin.with_cells(cells).filter(|_| cells > origin.cells())
    }

    /// The moves of the player's best win of these cards.
    pub(crate) fn record(&self, library: &Library) -> Option<usize> {
        let (_, win) = library.games().best_win(self.session.origin())?;
        Some(win.moves as usize)
    }

    /// Notes what there is to beat, ahead of a move that may win.
    pub(crate) fn note_marks_to_beat(&mut self, library: &Library) {
        self.before_win = (self.par().moves(), self.record(library));
    }

    /// Notes the count of a link's win, unless it is one of the player's own.
    pub(crate) fn note_challenge(&self, moves: &[Move], library: &mut Library) {
        let (origin, records) = (self.session.origin(), library.games().records());
        let own = records.iter().filter(|record| record.game == *origin);
        if !own
            .flat_map(|record| record.wins())
            .any(|(line, _)| line.moves() == moves)
        {
            library.set_value(CHALLENGE, &format!("{origin} {}", moves.len()));
        }
    }

    /// What the win card says, if the game is won. The last cards get home after `wait`.
    pub(crate) fn victory(&self, library: &Library, wait: i32) -> Option<Victory> {
        let (win, origin) = (self.session.win()?, self.session.origin());
        let moves = win.moves as usize;
        let beaten = |mark: Option<usize>| mark.filter(|&mark| moves < mark);
        let challenge = library.value(CHALLENGE).and_then(|text| {
            let count = text.strip_prefix(&format!("{origin} "))?;
            count.parse().ok()
        });
        let streaks = (library.completeness() != Completeness::Loading).then(|| {
            let stats = library.games().stats();
            (stats.streak.current, stats.streak_alone.current)
        });
        (moves > 0).then(|| Victory {
            moves,
            elapsed: win.elapsed,
            assisted: win.assisted,
            is_perfect: self.par() == Par::Proved(moves),
            // A shorter win, or a proof, has the last word on the par.
            beaten_par: beaten(self.before_win.0).filter(|_| self.par() == Par::BestKnown(moves)),
            beaten_record: beaten(self.before_win.1),
            beaten_link: beaten(challenge),
            streaks,
            leads_to_next: self.is_chosen
                && self.session.record().daily.is_none()
                && origin.neighbour(1).is_some(),
            wait,
        })
    }
}
