//! The player's attempt at a lesson or a puzzle.

use freecell_game::{
    Game, Origin,
    learning::{Attempt, AttemptState, Exercise, Lesson, Mistake, Progress, PuzzleKind, Task},
};
use freecell_protocol::{Answer, Checked, Difficulty, Standing};
use freecell_rules::{Move, Pile, Refusal, Rules};
use freecell_words::Words;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::explanation::Explanation;
use crate::{
    effect::Focus,
    modes::{
        behaviour::{Behaviour, Role, Tool, Transition},
        hint::Hint,
    },
    scene::{Board, Enabled, Mark, TableScene},
    services::{Order, Question, Reply, Services, Subject, Urgency, speech},
};

/// A control of a lesson or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LearnControl {
    /// Goes on to the next lesson or puzzle, or to an easy deal after the last lesson.
    NextExercise,
    /// Takes back the moves that spoilt it.
    TryAgain,
}

/// Where an exercise comes from.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Provenance {
    /// A link, as every lesson does.
    Link,
    /// The coach made it for this level.
    Level(usize),
    /// The player's own game.
    Own(Box<Mistake>),
}

/// Whether an exercise's result is yet to count. Only a first try does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Try {
    First,
    Later,
}

/// A lesson or a puzzle on the table.
#[derive(Debug)]
pub struct Learning {
    exercise: Exercise,
    provenance: Provenance,
    origin: Origin,
    attempt: Try,
    /// Whether the goal is still within reach.
    check: Question,
    hint: Hint,
    /// Whether the player has asked for a hint, which waits for that answer.
    awaits_hint: bool,
    explanation: Explanation,
}

impl Learning {
    pub(super) fn new(exercise: Exercise, provenance: Provenance, attempt: Try) -> Learning {
        Learning {
            origin: Origin::Board(Box::new(exercise.game().start().clone())),
            exercise,
            provenance,
            attempt,
            check: Question::default(),
            hint: Hint::default(),
            awaits_hint: false,
            explanation: Explanation::default(),
        }
    }

    /// The puzzle that was under way, if the rules replay it.
    pub(super) fn restore(kept: Attempt, progress: &Progress) -> Option<Learning> {
        let mut exercise = Exercise::puzzle(kept.aim, kept.start.clone(), &kept.win)?;
        let own = progress
            .mistake_at(&kept.start)
            .filter(|it| it.aim == kept.aim);
        let provenance = match (kept.level, own) {
            (Some(level), _) => Provenance::Level(level),
            (None, Some(mistake)) => Provenance::Own(Box::new(mistake.clone())),
            (None, None) => Provenance::Link,
        };
        *exercise.game_mut() = Game::from_history(kept.start, &kept.history, kept.place)?;
        let attempt = if kept.counts { Try::First } else { Try::Later };
        Some(Learning::new(exercise, provenance, attempt))
    }

    /// Keeps a puzzle, with its moves and its credit, for a reload or a return.
    fn store(&self, services: &mut Services) {
        if let (Task::Puzzle(aim), Some(win)) = (self.exercise.task(), self.exercise.first_win()) {
            let game = self.exercise.game();
            services.saves.profile.set_puzzle(Some(&Attempt {
                aim,
                start: game.start().clone(),
                win: win.to_vec(),
                history: game.history(),
                place: game.place(),
                level: match self.provenance {
                    Provenance::Level(level) => Some(level),
                    Provenance::Link | Provenance::Own(_) => None,
                },
                counts: self.attempt == Try::First,
            }));
        }
    }

    /// Introduces it, as it comes to the table.
    pub(crate) fn begin(&mut self, services: &mut Services) {
        let words = services.words();
        (services.out).say(words.statements([self.title(words), self.saying(words)]));
        services.out.focus(Focus::Table);
        self.position_changed(services);
    }

    /// What is asked, and how the attempt stands.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The lesson, unless it is a puzzle.
    pub fn lesson(&self) -> Option<Lesson> {
        match self.exercise.task() {
            Task::Lesson(lesson) => Some(lesson),
            Task::Puzzle(_) => None,
        }
    }

    /// Its name.
    pub fn title(&self, words: Words) -> String {
        match (self.lesson(), &self.provenance) {
            (Some(lesson), _) => words.lesson_heading(lesson),
            (None, Provenance::Link) => words.puzzle(),
            (None, Provenance::Level(level)) => words.puzzle_of_level(*level),
            (None, Provenance::Own(_)) => words.own_puzzle(),
        }
    }

    /// What the coach says of it as it stands.
    pub fn saying(&self, words: Words) -> String {
        words.exercise(&self.exercise, self.mistake())
    }

    /// Why the last move of a puzzle was wrong, once the coach has said.
    pub fn explanation(&self, words: Words) -> Option<String> {
        self.explanation.text(words)
    }

    /// The query that opens a finished puzzle, with the player's moves, on the analysis board.
    pub fn analysis_query(&self) -> Option<String> {
        let is_finished =
            self.lesson().is_none() && self.exercise.verdict() == AttemptState::Solved;
        is_finished.then(|| self.origin.replay_query(self.exercise.game().played()) + "&analyse")
    }

    /// Whether moves must be taken back before it can go on.
    pub fn needs_retry(&self) -> bool {
        matches!(
            self.exercise.verdict(),
            AttemptState::Wrong(_) | AttemptState::Unknown
        )
    }

    /// The player's mistake that it brings back.
    fn mistake(&self) -> Option<&Mistake> {
        match &self.provenance {
            Provenance::Own(mistake) => Some(mistake),
            Provenance::Link | Provenance::Level(_) => None,
        }
    }

    pub(crate) fn use_control(
        &mut self,
        control: LearnControl,
        services: &mut Services,
    ) -> Option<Transition> {
        match control {
            LearnControl::NextExercise => Some(match self.lesson().map(Lesson::next) {
                Some(Some(next)) => Transition::Learn(Task::Lesson(next)),
                Some(None) => {
                    Transition::Deal(Order::Random(Rules::FREECELL, Some(Difficulty::Easy)))
                }
                None => {
                    services.saves.profile.set_puzzle(None);
                    services.mistakes.skip(self.exercise.game().start());
                    Transition::Learn(Task::Puzzle(PuzzleKind::Finish))
                }
            }),
            LearnControl::TryAgain => {
                self.try_again(services);
                None
            }
        }
    }

    fn try_again(&mut self, services: &mut Services) {
        if self.needs_retry() {
            self.exercise.retry();
            self.position_changed(services);
            services.out.focus(Focus::Table);
        }
    }

    /// Asks about the new position, unless the answer is known.
    fn position_changed(&mut self, services: &mut Services) {
        self.drop_advice(services);
        services.notices.forget(Subject::Position);
        let request = self.exercise.question();
        self.check = request.map_or_else(Question::default, |it| {
            services.worker.ask(it, Urgency::Ordinary)
        });
        self.act_on_verdict(services);
    }

    fn act_on_verdict(&mut self, services: &mut Services) {
        self.explanation = Explanation::seek(&self.exercise, services);
        self.store(services);
        let control = match self.exercise.verdict() {
            AttemptState::Solved => LearnControl::NextExercise,
            AttemptState::Wrong(_) => LearnControl::TryAgain,
            AttemptState::Checking | AttemptState::OnTrack | AttemptState::Unknown => return,
        };
        self.count_result(control == LearnControl::NextExercise, services);
        services.out.focus(Focus::Control(control.into()));
    }

    /// Shows the next move of a win, from the last position that has one.
    fn ask_hint(&mut self, services: &mut Services) {
        self.try_again(services);
        if let Some(&[mv, ..]) = self.exercise.win() {
            self.count_result(false, services);
            self.hint = Hint::show(self.exercise.game().position(), mv, None, services);
        } else if let Some(request) = self.exercise.question() {
            (self.check, self.awaits_hint) = (services.worker.ask(request, Urgency::Awaited), true);
        }
    }

    /// A puzzle counts by its first result. A lesson counts once it is done, however that went.
    fn count_result(&mut self, solved: bool, services: &mut Services) {
        let counts = std::mem::replace(&mut self.attempt, Try::Later) == Try::First;
        let today = services.visit.device().today;
        services.change_progress(|progress| match (self.lesson(), &self.provenance) {
            (Some(lesson), _) if solved => progress.finish(lesson),
            (_, Provenance::Level(_)) if counts => progress.score(solved),
            (_, Provenance::Own(mistake)) if counts => {
                progress.revisit(Mistake::clone(mistake), today, solved);
            }
            _ => {}
        });
        self.store(services);
    }
}

impl Behaviour for Learning {
    fn role(&self) -> Role {
        Role::Apart
    }

    fn game<'a>(&'a self, _: &'a Services) -> Option<&'a Game> {
        Some(self.exercise.game())
    }

    /// A lesson or a puzzle has no par, no clock and no record.
    fn table<'a>(&'a self, game: &'a Game, _: &'a Services) -> Option<TableScene<'a>> {
        Some(TableScene {
            hint: self.hint(),
            ..TableScene::new(&self.origin, game)
        })
    }

    fn enabled(&self, game: &Game, _: &Services) -> Enabled {
        Enabled {
            undo: game.place() > 0,
            redo: game.place() < game.turns(),
            hint: self.takes_moves() && !game.position().is_won(),
            share: true,
            ..Enabled::default()
        }
    }

    /// Lights the cards that a lesson asks to free, or shows the mistake that a puzzle brings back.
    fn mark(&self, board: &mut Board<'_>, _: &Services) {
        if let Some(lesson) = self.lesson() {
            let mut targets = lesson.targets();
            targets.retain(|&card| board.position.locate(card).0 != Pile::Home);
            board.mark(&targets, Mark::Lit);
        }
        if let Some(mistake) = self.mistake().filter(|it| it.position == *board.position) {
            board.mark_move(mistake.played, Mark::Mistake);
        }
        self.explanation.mark(board);
        self.hint.mark(board);
    }

    /// It holds no part of the answer.
    fn query(&self, _: &Services) -> Option<String> {
        Some(match self.exercise.task() {
            Task::Lesson(lesson) => format!("learn={}", lesson.name()),
            Task::Puzzle(aim) => format!("learn={}&{}", aim.name(), self.origin),
        })
    }

    fn takes_moves(&self) -> bool {
        self.exercise.verdict() != AttemptState::Solved
    }

    fn play_out(&self, game: &mut Game, mv: Move, autoplay: bool) -> Result<(), Refusal> {
        self.exercise.task().play(game, mv, autoplay)
    }

    fn commit(&mut self, after: Game, services: &mut Services) {
        *self.exercise.game_mut() = after;
        self.position_changed(services);
    }

    fn use_tool(&mut self, tool: Tool, services: &mut Services) {
        let old = self.exercise.game().clone();
        if tool == Tool::Hint {
            self.ask_hint(services);
        } else if let Some(place) = tool.destination(&old) {
            self.exercise.game_mut().go_to(place);
            self.position_changed(services);
            (services.out).say(speech::travelled(
                services.words(),
                &old,
                self.exercise.game(),
            ));
        }
    }

    fn hint(&self) -> Option<Move> {
        self.hint.shown()
    }

    fn drop_advice(&mut self, services: &mut Services) {
        self.hint.clear(&mut services.notices);
        self.awaits_hint = false;
    }

    fn is_thinking(&self) -> bool {
        self.awaits_hint
    }

    fn hear(&mut self, reply: &Reply, services: &mut Services) -> Option<Transition> {
        self.explanation.hear(reply);
        let (standing, lower_bound) = standing_in(self.check.answer(reply)?);
        self.exercise.take_answer(&standing, lower_bound);
        let gives_hint = std::mem::take(&mut self.awaits_hint)
            && self.exercise.verdict() == AttemptState::OnTrack;
        self.act_on_verdict(services);
        if gives_hint {
            self.ask_hint(services);
        }
        None
    }
}

/// The verdict in an answer, and a number of moves that no win goes below.
pub(super) fn standing_in(answer: Answer) -> (Standing, usize) {
    match answer {
        Answer::Checked(Checked {
            standing,
            lower_bound,
        }) => (standing, lower_bound),
        Answer::Standing(standing) => (standing, 0),
        _ => (Standing::Unknown, 0),
    }
}
