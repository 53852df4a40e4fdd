//! Changing the player's game, and all that follows from it.

use freecell_game::{Game, Millis, Mobility};
use freecell_rules::{Move, Position};

use super::App;
use crate::{
    effect::{Effect, Focus, Sound},
    hand::Intent,
    motion::Cue,
    navigation::GivenUp,
    notices::Notice,
    speech,
    study::Study,
    typing::Turn,
};

/// Fewer turns than this are soon played again, and would only clutter the list of games.
const TURNS_WORTH_KEEPING: usize = 10;

impl App {
    /// The position, if the player may move in it.
    pub(super) fn playable(&self) -> Option<Position> {
        let position = self.shown()?.position();
        let is_solved = self.mode.study().is_some_and(Study::is_solved);
        let is_free = self.mode.playback().is_none() && self.dialog.is_none() && !is_solved;
        (is_free && !position.is_won()).then(|| position.clone())
    }

    /// Carries out what the hand means.
    pub(super) fn act(&mut self, intent: Option<Intent>) {
        let (Some(intent), Some(position)) = (intent, self.playable()) else {
            return;
        };
        let words = self.words();
        match intent {
            Intent::PickUp(cards) => self.out.say(speech::picked_up(words, &position, cards)),
            Intent::PutBack => self.out.say(words.put_back()),
            Intent::Play(mv) => self.play(mv, false),
            Intent::Drop(mv) => self.play(mv, true),
            Intent::Refuse(refusal) => self.refuse(words.refusal(refusal)),
            Intent::Nowhere => self.refuse(words.nowhere_to_go()),
        }
    }

    fn refuse(&mut self, reason: String) {
        self.out.say(String::new());
        self.tell(reason);
        self.sound(Sound::Refusal);
    }

    /// Plays a legal move. Cards that were `dragged` to their place just land.
    pub(super) fn play(&mut self, mv: Move, dragged: bool) {
        if let Some(turn) = self.set_off(mv, dragged) {
            self.commit(turn);
        }
    }

    /// Shows a typed move, which [`App::finish_typed_move`] then plays.
    pub(super) fn begin_typed_move(&mut self, mv: Move) {
        match self.set_off(mv, false) {
            // No length could do better than a win.
            Some(turn) if turn.after.position().is_won() => self.commit(turn),
            Some(turn) => {
                self.drop_advice();
                self.notices.forget_position();
                self.typing.begin(turn, self.out.time());
            }
            None => {}
        }
    }

    pub(super) fn finish_typed_move(&mut self) {
        if let Some(turn) = self.typing.finish() {
            self.commit(turn);
        }
    }

    /// Works out a move with whatever follows it by itself, and sends its cards on their way.
    fn set_off(&mut self, mv: Move, dragged: bool) -> Option<Turn> {
        let (game, autoplay) = (self.shown()?, self.library.settings().autoplay);
        let mut after = game.clone();
        match self.mode.study() {
            Some(study) => study.exercise.task().play(&mut after, mv, autoplay).ok()?,
            None => after.play(mv, autoplay).ok()?,
        }
        let before = game.position().clone();
        let moves = after.played()[game.played().len()..].to_vec();
        self.motion.cue(Cue::Turn {
            before: Box::new(before.clone()),
            moves: moves.clone(),
            dragged,
        });
        Some(Turn {
            before,
            moves,
            after,
        })
    }

    /// Makes a turn part of the game, and says what it did.
    fn commit(&mut self, turn: Turn) {
        let played = turn.moves.first().copied();
        self.change_game(played, &|game| game.clone_from(&turn.after));
        (self.out).say(speech::turn(self.words(), &turn.before, &turn.moves));
        self.sound(speech::sound(&turn.before, turn.after.position()));
    }

    /// Goes back to the deal. A long game is kept first, since the next move would replace it.
    pub(super) fn restart(&mut self) {
        let session = self.sitting.as_mut().map(|sitting| &mut sitting.session);
        let long = session.filter(|session| session.game().place() >= TURNS_WORTH_KEEPING);
        let kept = long.and_then(|session| session.keep_line(self.out.now));
        self.go_to(0);
        if kept.is_some() {
            self.notices.show(Notice::Restarted);
        }
    }

    /// Goes to the position after this many turns, and says what that changed.
    pub(super) fn go_to(&mut self, place: usize) {
        let Some(old) = self.shown().cloned() else {
            return;
        };
        if place == old.place() || place > old.turns() {
            return;
        }
        self.change_game(None, &|game| game.go_to(place));
        let (words, Some(game)) = (self.words(), self.shown()) else {
            return;
        };
        let said = if place > old.place() {
            let turn = &game.played()[old.played().len()..];
            words.redone_move(&speech::turn(words, old.position(), turn))
        } else if place + 1 == old.place() {
            speech::undone(words, game, &old.played()[game.played().len()..])
        } else {
            let limits = words.limits(game.position().limits());
            format!("{}. {limits}", words.restarted())
        };
        self.out.say(said);
    }

    /// Changes the game that the player has in hand, by a move if one is `played`.
    pub(super) fn change_game(&mut self, played: Option<Move>, change: &dyn Fn(&mut Game)) {
        if let Some(study) = self.mode.study_mut() {
            change(study.exercise.game_mut());
            return self.position_changed(played);
        }
        let Some(sitting) = &mut self.sitting else {
            return;
        };
        if played.is_some() {
            sitting.note_marks_to_beat(&self.library);
            sitting.note_undone_moves();
        }
        sitting.session.change(self.out.now, change);
        self.game_changed(played);
    }

    /// The player has changed their game.
    pub(super) fn game_changed(&mut self, played: Option<Move>) {
        GivenUp::forget(&mut self.library);
        self.navigation.sought = None;
        self.tutor.is_offering = false;
        self.notices.withdraw(|notice| {
            matches!(
                notice,
                Notice::BadLink(_) | Notice::FutureDay | Notice::NotAPuzzle | Notice::GivenUp(_)
            )
        });
        self.position_changed(played);
        if self.notices.says_blocked()
            && let Some(game) = self.own_game()
        {
            self.seek_losing_move(game.played().to_vec());
        }
        self.save();
        if let Some(sitting) = &mut self.sitting
            && sitting.session.win().is_some()
        {
            sitting.recall_par(&mut self.worker, &mut self.out);
            self.out.push(Effect::Focus(Focus::Win));
        }
    }

    /// Drops whatever was held or said in the old position, and says what there is to of the new.
    pub(super) fn position_changed(&mut self, played: Option<Move>) {
        self.hand.position_changed(played);
        self.drop_advice();
        self.notices.forget_position();
        let own = self.own_game().filter(|_| self.mode.is_playing());
        match own.map(|game| (Mobility::of(game.position()), game.turns())) {
            Some((Mobility::Stuck, _)) => self.notices.show(Notice::Stuck),
            Some((Mobility::Circling, _)) => self.notices.show(Notice::Circling),
            Some((Mobility::Won, 0)) => self.notices.show(Notice::NothingToPlay),
            // The win card shows the streak, which takes every game.
            Some((Mobility::Won, _)) => {
                self.notices.withdraw(|it| matches!(it, Notice::OneTapTip));
                self.library.load_all();
            }
            Some((Mobility::Open, _)) | None => {}
        }
        self.update_verdict();
        self.check_exercise();
    }

    fn sound(&mut self, sound: Sound) {
        if self.library.settings().sounds {
            self.out.push(Effect::Sound(sound));
        }
    }

    fn is_table_in_use(&self) -> bool {
        !self.visit.device.is_hidden && self.dialog.is_none() && self.mode.is_playing()
    }

    /// Brings the clock up to date. It runs whenever the table is visible and playable.
    pub(super) fn run_clock(&mut self) {
        let is_in_use = self.is_table_in_use();
        if let Some(sitting) = &mut self.sitting {
            sitting.session.run_clock(self.out.now, is_in_use);
        }
    }

    /// When the clock on screen next changes.
    pub(super) fn next_second(&self) -> Option<Millis> {
        let session = &self.sitting.as_ref()?.session;
        let is_running = session.record().started.is_some() && session.win().is_none();
        (is_running && self.is_table_in_use() && self.library.settings().clock)
            .then(|| self.out.time() + 1000 - session.elapsed(self.out.now) % 1000)
    }
}
