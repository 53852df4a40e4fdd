//! Lessons and puzzles: opening one, judging its moves, and keeping the player's progress.

use freecell_game::{
    Origin,
    learning::{Aim, Exercise, Mistake, Progress, Task, Verdict},
};
use freecell_protocol::{Answer, Checked, Difficulty, Puzzle, Request, Standing, WayBack};
use freecell_rules::{CellCount, Move, Position};
use freecell_words::capital;

use super::App;
use crate::{
    control::Control,
    dealer::Order,
    effect::{Effect, Focus},
    mode::Mode,
    notices::Notice,
    playback::Source,
    study::{self, Awaited, Provenance, Study},
    worker::Topic,
};

impl App {
    /// Offers the lessons to a player who has never had a game on the table, once.
    pub(super) fn offer_lessons(&mut self) {
        let is_first_visit = self.library.last_origin().is_none();
        self.tutor.is_offering = is_first_visit && !self.library.learning().offered;
        if self.tutor.is_offering {
            self.change_progress(&|progress| progress.offered = true);
        }
    }

    /// Opens what `learn=` names. A puzzle with no cards of its own is the player's next one.
    pub(super) fn learn(&mut self, task: Task, cards: Option<Origin>, is_step: bool) {
        self.stop_opening();
        // Back leaves the lessons, however many have been done.
        let is_step = is_step && self.mode.study().is_none();
        match (task, cards) {
            (Task::Lesson(lesson), _) => {
                let study = Study::new(Exercise::lesson(lesson), Provenance::Link, true);
                self.begin_study(study, is_step);
            }
            (Task::Puzzle(aim), Some(cards)) => self.open_puzzle(aim, cards.position(), is_step),
            (Task::Puzzle(_), None) => self.next_puzzle(is_step),
        }
    }

    /// A link says nothing of the answer, so the coach proves it afresh.
    fn open_puzzle(&mut self, aim: Aim, position: Position, is_step: bool) {
        let own = self.library.learning().mistake_at(&position);
        let own = own.filter(|mistake| mistake.aim == aim).cloned();
        if let Some(study) = own.and_then(|mistake| study_of(mistake, false)) {
            return self.begin_study(study, is_step);
        }
        let linked = Some((aim, position.clone()));
        let (short, within) = (true, None);
        let request = match aim {
            Aim::KeepWin => Request::Verdict { position, short },
            Aim::Finish | Aim::BestMove => Request::Check { position, within },
        };
        self.tell(self.words().preparing_puzzle());
        self.await_puzzle(request, Awaited { linked, is_step });
    }

    /// One of the player's own mistakes if any is due, or else a new puzzle of their level.
    fn next_puzzle(&mut self, is_step: bool) {
        let (progress, today) = (self.library.learning(), self.visit.device.today);
        let (due, length) = (
            progress.due(today).next().cloned(),
            progress.puzzle_length(),
        );
        if let Some(mistake) = due {
            self.change_progress(&|progress| progress.revisit(mistake.clone(), today, false));
            if let Some(study) = study_of(mistake, true) {
                return self.begin_study(study, is_step);
            }
        }
        let (seed, linked) = (self.dealer.seed(), None);
        self.await_puzzle(
            Request::Puzzle { seed, length },
            Awaited { linked, is_step },
        );
    }

    fn await_puzzle(&mut self, request: Request, awaited: Awaited) {
        self.worker.ask(Topic::Puzzle, request, &mut self.out);
        self.tutor.awaited = Some(awaited);
    }

    pub(super) fn hear_puzzle(&mut self, answer: Answer) {
        let Some(Awaited { linked, is_step }) = self.tutor.awaited.take() else {
            return;
        };
        let study = match (answer, linked) {
            (Answer::Puzzle(Puzzle { start, win }), _) => {
                let level = Provenance::Level(self.library.learning().level());
                Exercise::puzzle(Aim::Finish, start, &win).map(|it| Study::new(it, level, true))
            }
            (answer, Some((aim, start))) => match standing_in(answer) {
                (Standing::Winnable(win), _) if win.shortest || aim == Aim::KeepWin => {
                    let exercise = Exercise::puzzle(aim, start, &win.moves);
                    exercise.map(|exercise| Study::new(exercise, Provenance::Link, false))
                }
                _ => None,
            },
            (_, None) => None,
        };
        self.notices.drop_toast();
        match study {
            Some(study) => self.begin_study(study, is_step),
            None => self.refuse_link(Notice::NotAPuzzle),
        }
    }

    fn begin_study(&mut self, study: Study, is_step: bool) {
        self.set_game_aside(is_step);
        let words = self.words();
        (self.out).say(format!("{}. {}", study.title(words), study.saying(words)));
        self.out.push(Effect::Focus(Focus::Table));
        self.enter(Mode::Learning(Box::new(study)));
    }

    /// Goes on to the next lesson, to an easy deal after the last, or to the next puzzle.
    pub(super) fn next_exercise(&mut self) {
        let Some(study) = self.mode.study() else {
            return;
        };
        match study.lesson().map(|lesson| lesson.next()) {
            Some(Some(next)) => self.learn(Task::Lesson(next), None, false),
            Some(None) => {
                let easy = Order::Random(CellCount::STANDARD, Some(Difficulty::Easy));
                self.deal(easy, true);
            }
            None => self.learn(Task::Puzzle(Aim::Finish), None, false),
        }
    }

    pub(super) fn try_again(&mut self) {
        if let Some(study) = self.mode.study_mut().filter(|study| study.needs_retry()) {
            study.exercise.retry();
            self.position_changed(None);
            self.out.push(Effect::Focus(Focus::Table));
        }
    }

    /// Asks about the exercise's new position, unless the answer is known.
    pub(super) fn check_exercise(&mut self) {
        self.worker.cancel(Topic::Check, &mut self.out);
        let Some(study) = self.mode.study_mut() else {
            return;
        };
        study.awaits_hint = false;
        match study.exercise.question() {
            Some(request) => self.worker.ask(Topic::Check, request, &mut self.out),
            None => self.act_on_verdict(),
        }
    }

    pub(super) fn hear_check(&mut self, answer: Answer) {
        let Some(study) = self.mode.study_mut() else {
            return;
        };
        let (standing, lower_bound) = standing_in(answer);
        study.exercise.take_answer(&standing, lower_bound);
        let gives_hint = std::mem::take(&mut study.awaits_hint) && !study.needs_retry();
        self.act_on_verdict();
        if gives_hint {
            self.hint();
        }
    }

    fn act_on_verdict(&mut self) {
        let control = match self.mode.study().map(|study| study.exercise.verdict()) {
            Some(Verdict::Solved) => Control::NextExercise,
            Some(Verdict::Wrong(_)) => Control::TryAgain,
            _ => return,
        };
        self.count_result(control == Control::NextExercise);
        self.out.push(Effect::Focus(Focus::Control(control)));
    }

    /// Shows the next move of a win, from the last position that has one.
    pub(super) fn hint_in_study(&mut self) {
        self.try_again();
        let (words, Some(study)) = (self.words(), self.mode.study_mut()) else {
            return;
        };
        let Some(&[mv, ..]) = study.exercise.win() else {
            study.awaits_hint = true;
            return;
        };
        let play = words.play(study.exercise.game().position(), mv);
        self.count_result(false);
        self.hand.put_back();
        self.advice.hint = Some(mv);
        self.notices.pin(words.hint_is(&capital(play)));
    }

    /// A puzzle counts by its first result. A lesson counts once it is done, however that went.
    fn count_result(&mut self, solved: bool) {
        let Some(study) = self.mode.study_mut() else {
            return;
        };
        let (lesson, provenance) = (study.lesson(), study.provenance.clone());
        let (counts, today) = (std::mem::take(&mut study.counts), self.visit.device.today);
        self.change_progress(&|progress| match (lesson, &provenance) {
            (Some(lesson), _) if solved => progress.finish(lesson),
            (_, Provenance::Level(_)) if counts => progress.score(solved),
            (_, Provenance::Own(mistake)) if counts => {
                progress.revisit(Mistake::clone(mistake), today, solved);
            }
            _ => {}
        });
    }

    /// Asks, unseen, which of these moves of the player's lost their game.
    pub(super) fn seek_losing_move(&mut self, moves: Vec<Move>) {
        if let Some(start) = self.own_game().map(|game| game.start().clone()) {
            self.tutor.lost_game = Some((start.clone(), moves.clone()));
            let request = Request::WayBack { start, moves };
            self.worker.ask(Topic::LosingMove, request, &mut self.out);
        }
    }

    pub(super) fn hear_losing_move(&mut self, answer: Answer) {
        if let Answer::WayBack(WayBack::Found {
            played,
            solution,
            proved: true,
            ..
        }) = answer
            && let Some((start, moves)) = self.tutor.lost_game.take()
            && let Some((before, &[losing, ..])) = moves.split_at_checked(played)
            && let Ok(position) = start.after(before)
        {
            self.keep_mistakes(&[Mistake {
                aim: Aim::KeepWin,
                position,
                played: losing,
                win: solution.moves,
            }]);
        }
    }

    /// Keeps the worst of what a review of the player's own game has proved so far.
    pub(super) fn keep_reviewed_mistakes(&mut self) {
        if let Mode::Reviewing(review) = &self.mode
            && review.playback.source == Source::OwnGame
        {
            let game = &review.playback.game;
            self.keep_mistakes(&study::mistakes(game.start(), game.moves(), &review.points));
        }
    }

    fn keep_mistakes(&mut self, mistakes: &[Mistake]) {
        let today = self.visit.device.today;
        self.change_progress(&|progress| {
            for mistake in mistakes {
                progress.note(mistake.clone(), today);
            }
        });
    }

    fn change_progress(&mut self, change: &dyn Fn(&mut Progress)) {
        let mut progress = self.library.learning().clone();
        change(&mut progress);
        self.library.save_learning(progress);
    }
}

fn study_of(mistake: Mistake, counts: bool) -> Option<Study> {
    let exercise = Exercise::puzzle(mistake.aim, mistake.position.clone(), &mistake.win)?;
    Some(Study::new(
        exercise,
        Provenance::Own(Box::new(mistake)),
        counts,
    ))
}

/// The verdict in an answer, and a number of moves that no win goes below.
fn standing_in(answer: Answer) -> (Standing, usize) {
    match answer {
        Answer::Checked(Checked {
            standing,
            lower_bound,
        }) => (standing, lower_bound),
        Answer::Standing(standing) => (standing, 0),
        _ => (Standing::Unknown, 0),
    }
}
