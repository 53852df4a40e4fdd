//! The facts of a win.

use freecell_game::Day;
use freecell_rules::Rules;
use freecell_saves::Saves;

use super::{ChosenBy, CurrentGame};
use crate::scene::{DailyWin, Par, Victory};

impl CurrentGame {
    /// What the win card says, if the game is won.
    pub(crate) fn victory(&self, saves: &Saves, today: Day) -> Option<Victory> {
        let (line, record) = (self.session.line()?, self.session.record());
        let (win, origin, games) = (line.win()?, self.session.origin(), saves.library.games());
        let moves = win.moves as usize;
        let beaten = |mark: Option<usize>| mark.filter(|&mark| moves < mark);
        let streaks = saves.library.streaks(origin.rules());
        (moves > 0).then(|| Victory {
            moves,
            elapsed: win.elapsed,
            assisted: win.assisted,
            is_perfect: record.is_perfect(win),
            stars: record.stars(win),
            // A shorter win, or a proof, has the last word on the par.
            beaten_par: beaten(self.par_before_win).filter(|_| self.par() == Par::BestKnown(moves)),
            best: games.personal_best(origin, line),
            beaten_link: beaten(self.challenge(saves)),
            streaks: streaks.map(|it| (it.all.current, it.alone.current)),
            daily: record.daily.map(|day| {
                let calendar = games.calendar();
                DailyWin {
                    run: calendar.run(today),
                    is_month_full: calendar.is_month_full(day),
                }
            }),
            // The next number is not vetted, and only in standard FreeCell is it hardly ever lost.
            leads_to_next: self.chosen_by == ChosenBy::Player
                && origin.rules() == Rules::FREECELL
                && record.daily.is_none()
                && origin.neighbour(1).is_some(),
        })
    }
}
