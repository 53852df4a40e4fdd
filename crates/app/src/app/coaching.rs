//! Asking the coach for a hint, a solution, the way back or the live verdict, and showing it.

use freecell_protocol::{Reason, Request, Solution, Standing, WayBack};
use freecell_rules::{Move, Position};
use freecell_words::capital;

use super::App;
use crate::{
    advice::Wish,
    findings::Par,
    notices::{Mistake, Notice},
};

impl App {
    /// Shows the next move of a proven win, or plays the one that is showing.
    pub(super) fn hint(&mut self) {
        match self.advice.hint {
            _ if self.playable().is_none() => {}
            Some(mv) => self.play(mv, false),
            None if self.mode.study().is_some() => self.hint_in_study(),
            None => self.wish_for(Wish::Hint),
        }
    }

    /// Asks for a solution from the position on the table, or from the deal.
    pub(super) fn ask_for_solution(&mut self, from_here: bool) {
        if let Some(game) = self.shown() {
            let from_here = from_here && !game.position().is_won();
            let played = if from_here { game.played() } else { &[] };
            self.wish_for(Wish::Solution(played.to_vec()));
        }
    }

    /// Grants a wish from a win that is already known, or else asks for one.
    fn wish_for(&mut self, wish: Wish) {
        if let Some((_, position)) = self.subject_of(&wish)
            && !self.grant(&wish)
        {
            let short = true;
            let request = Request::Verdict { position, short };
            (self.advice).ask(wish, request, &mut self.worker, &mut self.out);
        }
    }

    /// The position that a wish is about, and the moves that lead to it.
    fn subject_of(&self, wish: &Wish) -> Option<(Vec<Move>, Position)> {
        let game = self.shown()?;
        let played = match wish {
            Wish::Solution(played) => played,
            Wish::Hint | Wish::WayBack => game.played(),
        };
        Some((played.to_vec(), game.start().after(played).ok()?))
    }

    /// Returns whether a win is known from the position wished about.
    fn grant(&mut self, wish: &Wish) -> bool {
        let (words, autoplay) = (self.words(), self.library.settings().autoplay);
        let (Some((played, position)), Some(sitting)) = (self.subject_of(wish), &self.sitting)
        else {
            return false;
        };
        let par = sitting.assessment.win_for_hints();
        let Some(win) = self.advice.win_from(&position, par) else {
            return false;
        };
        let (moves, goal) = (win.moves().to_vec(), win.goal(autoplay));
        self.note_help();
        match (wish, moves.first()) {
            (Wish::Hint, Some(&mv)) => {
                let mut play = words.play(&position, mv);
                if let Some((goal, moves_left)) = goal {
                    play = words.hint_with_goal(&words.goal(goal, moves_left), &play);
                    self.advice.lit = goal.cards(&position);
                }
                self.hand.put_back();
                self.advice.hint = Some(mv);
                self.notices.pin(words.hint_is(&capital(play)));
            }
            _ => self.watch_solution(&played, &moves),
        }
        true
    }

    /// The coach has judged the position wished about.
    pub(super) fn hear_standing(&mut self, wish: &Wish, standing: Standing) {
        let Some((played, position)) = self.subject_of(wish) else {
            return;
        };
        match standing {
            Standing::Winnable(solution) => {
                if !(self.adopt(&played, &position, solution) && self.grant(wish)) {
                    self.notices.show(Notice::CannotTell);
                }
            }
            Standing::Lost => self.say_lost(&played),
            Standing::Unknown => self.notices.show(Notice::CannotTell),
        }
    }

    /// Makes hints follow a win, which may lower the par too. Returns whether the rules accept it.
    fn adopt(&mut self, played: &[Move], position: &Position, solution: Solution) -> bool {
        if let Some(sitting) = &mut self.sitting {
            sitting.offer_win_after(played, &solution, &mut self.worker, &mut self.out);
        }
        self.advice.follow(position, solution)
    }

    fn say_lost(&mut self, played: &[Move]) {
        self.note_help();
        let par = self.sitting.as_ref().map(|sitting| sitting.par());
        if played.is_empty() || par == Some(Par::NoWin) {
            self.say_deal_lost();
        } else if self.mode.is_playing() {
            self.note_loss(played);
            self.notices.show(Notice::PositionLost);
        } else {
            // The notice offers the way back, which is about the player's own position.
            self.tell(self.words().position_lost());
        }
    }

    pub(super) fn say_deal_lost(&mut self) {
        let easier = self.sitting.as_ref().and_then(|it| it.with_more_cells());
        self.notices.show(Notice::DealLost(easier));
    }

    /// Keeps moves of the player's that are proved to lose, for the review to show after an undo.
    pub(super) fn note_loss(&mut self, played: &[Move]) {
        if let Some(sitting) = self.sitting.as_mut().filter(|_| !played.is_empty()) {
            sitting.session.note_losing_line(self.out.now, played);
            self.seek_losing_move(played.to_vec());
            self.save();
        }
    }

    /// Asks which move lost the player's game.
    pub(super) fn ask_way_back(&mut self) {
        if !self.mode.is_playing() {
            self.play_this_deal();
        }
        if let Some(game) = self.own_game() {
            let (start, moves) = (game.start().clone(), game.played().to_vec());
            let request = Request::WayBack { start, moves };
            (self.advice).ask(Wish::WayBack, request, &mut self.worker, &mut self.out);
        }
    }

    pub(super) fn hear_way_back(&mut self, way_back: WayBack) {
        let Some(moves) = self.own_game().map(|game| game.played().to_vec()) else {
            return;
        };
        match way_back {
            WayBack::Found {
                played,
                solution,
                proved,
                reason,
            } => {
                self.note_help();
                match moves.get(played) {
                    Some(&next) => {
                        if proved {
                            self.note_loss(&moves[..=played]);
                        }
                        let losing = proved.then_some((played + 1, next));
                        self.show_mistake(&moves[..played], losing, reason, solution);
                    }
                    None if solution.moves.is_empty() => self.tell(self.words().already_won()),
                    None => self.tell(self.words().still_winnable()),
                }
            }
            WayBack::LostFromStart => self.say_deal_lost(),
            WayBack::Unknown => self.notices.show(Notice::CannotTell),
        }
    }

    fn show_mistake(
        &mut self,
        played: &[Move],
        losing: Option<(usize, Move)>,
        reason: Option<Reason>,
        solution: Solution,
    ) {
        // Autoplay never changes a verdict, so the coach always names the start of a turn.
        self.change_game(None, &|game| game.go_to(game.place_within(played.len())));
        let Some(before) = self.own_game().map(|game| game.position().clone()) else {
            return;
        };
        let better = solution.clone();
        if !self.adopt(played, &before, solution) {
            return self.notices.show(Notice::CannotTell);
        }
        self.advice.lit = reason.as_ref().map(Reason::cards).unwrap_or_default();
        self.out.say(String::new());
        self.notices.show(Notice::Mistake(Box::new(Mistake {
            before,
            losing,
            reason,
            better,
        })));
    }

    /// Judges the player's position afresh, if the live verdict is on.
    pub(super) fn update_verdict(&mut self) {
        let is_on = self.library.settings().live_verdict && self.mode.is_playing();
        let game = self
            .own_game()
            .filter(|it| is_on && !it.position().is_won());
        let position = game.map(|game| game.position().clone());
        if game.is_some_and(|game| game.place() > 0) {
            self.note_help();
        }
        let par = self.sitting.as_ref().and_then(|it| it.assessment.best());
        (self.advice).judge(position, par, &mut self.worker, &mut self.out);
    }

    /// Notes that the coach has told the player something about this game.
    pub(super) fn note_help(&mut self) {
        if let Some(sitting) = self
            .sitting
            .as_mut()
            .filter(|it| !it.session.record().assisted)
        {
            sitting.session.note_help(self.out.now);
            self.save();
        }
    }

    /// Takes the coach's marks off the table, with the sentence that went with a hint.
    pub(super) fn drop_advice(&mut self) {
        if self.advice.hint.is_some() {
            self.notices.drop_toast();
        }
        self.advice.clear(&mut self.worker, &mut self.out);
    }
}
