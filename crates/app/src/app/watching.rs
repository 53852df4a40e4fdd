//! Solutions and replays: going into them, through them, and out again.

use freecell_game::{Millis, Replay};
use freecell_protocol::Solution;
use freecell_rules::Move;
use freecell_words::capital;

use super::App;
use crate::{
    control::Control,
    effect::{Effect, Focus},
    mode::Mode,
    motion::Cue,
    navigation::Arrival,
    notices::Notice,
    playback::{Playback, Source},
    worker::Topic,
};

impl App {
    /// Puts the table to another use.
    pub(super) fn enter(&mut self, mode: Mode) {
        self.worker.cancel(Topic::Review, &mut self.out);
        self.worker.cancel(Topic::Draft, &mut self.out);
        self.worker.cancel(Topic::UndoneLoss, &mut self.out);
        self.keep_reviewed_mistakes();
        if mode.playback().is_some() {
            (self.out).push(Effect::Focus(Focus::Control(Control::Playback)));
        }
        self.mode = mode;
        self.position_changed(None);
    }

    /// Readies the table for a lesson, a puzzle or the editor.
    pub(super) fn set_game_aside(&mut self, is_step: bool) {
        self.finish_typed_move();
        self.save();
        self.notices.forget_game();
        self.tutor.is_offering = false;
        if is_step {
            self.address.begin_step();
        }
    }

    /// Gives back the game that was set aside or, on a visit that began with none, finds one.
    pub(super) fn return_to_game(&mut self) {
        self.stop_opening();
        let Some(sitting) = &self.sitting else {
            return self.resume_last_game(None);
        };
        self.offer_back(&sitting.session.origin().clone());
        self.address.begin_step();
        self.leave();
    }

    /// Plays a solution, from the position after some moves.
    pub(super) fn watch_solution(&mut self, played: &[Move], solution: &[Move]) {
        if let Some(start) = self.own_game().map(|game| game.start().clone()) {
            let moves = [played, solution].concat();
            let mut playback = Playback::new(Source::Solution, start, &moves, played.len());
            if self.dialog.is_none() {
                playback.play(self.out.time());
            }
            self.enter(Mode::Watching(Box::new(playback)));
        }
    }

    pub(super) fn watch_replay(&mut self, Replay { moves, fault, .. }: Replay) {
        let Some(sitting) = &mut self.sitting else {
            return;
        };
        let start = sitting.session.game().start().clone();
        if start.after(&moves).is_ok_and(|end| end.is_won()) {
            sitting.note_challenge(&moves, &mut self.library);
            // A long win says nothing of the par until the solver has had its turn.
            if sitting.par().moves().is_some() {
                let win = Solution::plain(moves.clone());
                sitting.offer_win(win, &mut self.worker, &mut self.out);
            }
        }
        let place = if fault.is_some() { moves.len() } else { 0 };
        let playback = Playback::new(Source::Replay(fault), start, &moves, place);
        self.enter(Mode::Watching(Box::new(playback)));
    }

    /// Changes the place or the state of the playback, and says where that leads.
    pub(super) fn step_playback(&mut self, change: impl FnOnce(&mut Playback, Millis)) {
        let (words, now) = (self.words(), self.out.time());
        let Some(playback) = self.mode.playback_mut() else {
            return;
        };
        let (from, before) = (playback.game.place(), playback.game.position().clone());
        change(playback, now);
        let (place, last) = (
            playback.game.place(),
            playback.game.played().last().copied(),
        );
        if place == from {
            return;
        }
        self.position_changed(None);
        let number = words.move_number(place);
        match last.filter(|_| place == from + 1) {
            Some(mv) => {
                (self.out).say(format!("{number}. {}", capital(words.play(&before, mv))));
                self.motion.cue(Cue::Turn {
                    before: Box::new(before),
                    moves: vec![mv],
                    dragged: false,
                });
            }
            None => self.out.say(number),
        }
    }

    /// Gives back the game that was on the table.
    pub(super) fn leave(&mut self) {
        match self.navigation.before_replay.take() {
            Some(session) => self.seat(session, Arrival::step()),
            None => self.play_this_deal(),
        }
    }

    /// Gives the player their own game of the cards on the table.
    pub(super) fn play_this_deal(&mut self) {
        if self.mode.is_replay() {
            self.address.begin_step();
        }
        self.navigation.before_replay = None;
        self.enter(Mode::Playing);
        self.out.push(Effect::Focus(Focus::Table));
        if let Some(sitting) = &self.sitting {
            self.library.note_on_table(&sitting.session);
        }
    }

    /// Whether the position shown can become the player's. A watched win is no win, and a link
    /// must not replace moves that the player has made.
    pub(super) fn can_take_over(&self) -> bool {
        let is_untouched = self.own_game().is_some_and(|game| game.turns() == 0);
        self.mode.playback().is_some_and(|playback| {
            !playback.game.is_as_good_as_won()
                && (!self.mode.is_replay() || is_untouched && playback.game.place() > 0)
        })
    }

    /// Goes on playing from the position shown.
    pub(super) fn take_over(&mut self) {
        let Some(shown) = self.shown().filter(|_| self.can_take_over()) else {
            return;
        };
        let (moves, autoplay) = (shown.played().to_vec(), self.library.settings().autoplay);
        self.follow_better_win();
        self.play_this_deal();
        let Some(sitting) = &mut self.sitting else {
            return;
        };
        let own = sitting.session.game().played().to_vec();
        let kept = sitting.session.take_over(self.out.now, &moves, autoplay);
        let is_replaced = kept.is_some() && !sitting.session.game().moves().starts_with(&own);
        self.game_changed(None);
        if is_replaced {
            self.notices.show(Notice::Replaced);
        }
    }

    /// Brings back the moves that the last take-over or restart replaced.
    pub(super) fn restore_moves(&mut self) {
        self.play_this_deal();
        let Some(sitting) = &mut self.sitting else {
            return;
        };
        if let Some(line) = sitting.session.kept_lines().first().map(|kept| kept.id()) {
            sitting.session.restore_line(self.out.now, &line);
            self.game_changed(None);
        }
    }
}
