//! Lessons and puzzles.

use freecell_game::learning::{AttemptState, Exercise, Fault, Lesson, Mistake, PuzzleKind, Task};
use freecell_rules::Position;

use crate::Words;

impl Words {
    /// "Free cells".
    pub fn lesson_title(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Moves => self.moves_lesson(),
            Lesson::Cells => self.cells_lesson(),
            Lesson::Runs => self.runs_lesson(),
            Lesson::Aces => self.aces_lesson(),
            Lesson::EmptyColumn => self.columns_lesson(),
            Lesson::LowCards => self.low_cards_lesson(),
        }
    }

    /// "Lesson 2/6 · Free cells".
    pub fn lesson_heading(self, lesson: Lesson) -> String {
        let title = self.lesson_title(lesson);
        self.lesson_number(lesson.index() + 1, Lesson::ALL.len(), &title)
    }

    /// What the coach says of an exercise as it stands. `own` is the player's mistake that it
    /// brings back.
    pub fn exercise(self, exercise: &Exercise, own: Option<&Mistake>) -> String {
        let position = exercise.game().position();
        match (exercise.task(), exercise.verdict()) {
            (Task::Lesson(lesson), AttemptState::Solved) => self.lesson_learnt(lesson),
            (Task::Lesson(lesson), AttemptState::Wrong(_)) => {
                self.slipped_away(&lesson.covered_targets(position))
            }
            (Task::Lesson(lesson), _) => self.lesson_prompt(lesson, position),
            (Task::Puzzle(_), AttemptState::Wrong(Fault::Lost)) => self.now_lost(),
            (Task::Puzzle(_), AttemptState::Checking) => self.checking(),
            (Task::Puzzle(_), AttemptState::Unknown) => self.move_undecided(),
            (Task::Puzzle(PuzzleKind::Finish), _) => self.endgame(exercise),
            (Task::Puzzle(_), AttemptState::Wrong(Fault::TooLong)) => self.not_the_best(),
            (Task::Puzzle(PuzzleKind::BestMove), AttemptState::Solved) => self.best_found(),
            (Task::Puzzle(PuzzleKind::KeepWin), AttemptState::Solved) => self.rescue_found(),
            (Task::Puzzle(aim), _) => {
                let played = own.map(|mistake| self.play(&mistake.position, mistake.played));
                match (aim, played) {
                    (PuzzleKind::KeepWin, Some(played)) => self.you_lost(&played),
                    (PuzzleKind::KeepWin, None) => self.find_rescue(),
                    (_, Some(played)) => self.you_wasted(&played),
                    (_, None) => self.find_best(),
                }
            }
        }
    }

    fn endgame(self, exercise: &Exercise) -> String {
        let (used, allowed) = (exercise.moves_used(), exercise.moves_allowed().unwrap_or(0));
        match exercise.verdict() {
            AttemptState::Solved => self.finished_in(allowed),
            AttemptState::Wrong(_) if exercise.game().position().is_won() => {
                self.finished_late(used, allowed)
            }
            AttemptState::Wrong(_) => self.cannot_finish(allowed),
            AttemptState::OnTrack if used > 0 => self.good_so_far(allowed - used),
            _ => self.finish_within(allowed),
        }
    }

    fn lesson_prompt(self, lesson: Lesson, position: &Position) -> String {
        let limits = position.limits();
        match (lesson, lesson.cards_to_move(position), limits.to_empty) {
            (Lesson::Moves, 0, _) => self.build_up(),
            (Lesson::Moves, ..) => self.build_down(),
            (Lesson::Cells, ..) => self.use_cells(),
            (Lesson::Runs, 5, _) if limits.to_column >= 3 => self.carry_run(),
            (Lesson::Runs, 2, Some(halved @ 2..)) => self.carry_to_empty(limits.to_column, halved),
            (Lesson::Runs, ..) => self.free_cards(&lesson.covered_targets(position)),
            (Lesson::Aces, ..) => self.dig_ace(),
            (Lesson::EmptyColumn, 4, _) if limits.free_cells == 0 => self.keep_the_cell(),
            (Lesson::EmptyColumn, ..) => self.empty_a_column(),
            (Lesson::LowCards, ..) => self.spare_low_cards(),
        }
    }

    fn lesson_learnt(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Moves => self.moves_learnt(),
            Lesson::Cells => self.cells_learnt(),
            Lesson::Runs => self.runs_learnt(),
            Lesson::Aces => self.aces_learnt(),
            Lesson::EmptyColumn => self.columns_learnt(),
            Lesson::LowCards => self.low_cards_learnt(),
        }
    }
}
