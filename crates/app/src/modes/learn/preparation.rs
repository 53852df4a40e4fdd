//! Getting a lesson or a puzzle ready for the table.

use freecell_game::learning::{Exercise, Mistake, PuzzleKind, Task};
use freecell_protocol::{Answer, Puzzle, Request, Standing};
use freecell_rules::Position;

use super::attempt::{Learning, Provenance, Try, standing_in};
use crate::services::{Question, Services, Urgency};

/// An exercise, or the wait for one.
pub(crate) enum Prepared {
    Ready(Box<Learning>),
    Awaited(Preparation),
}

/// A puzzle that the coach is making, or solving for a link.
pub(crate) struct Preparation {
    linked: Option<(PuzzleKind, Position)>,
    question: Question,
}

impl Preparation {
    /// Prepares a task. A puzzle with no cards of its own is the player's next one.
    pub(crate) fn begin(
        task: Task,
        cards: Option<Position>,
        urgency: Urgency,
        services: &mut Services,
    ) -> Prepared {
        let (progress, kept) = (
            services.saves.profile.learning(),
            services.saves.profile.puzzle(),
        );
        let restore = |kept| Learning::restore(kept, progress);
        let ready = match (task, &cards) {
            (Task::Lesson(lesson), _) => Some(Learning::new(
                Exercise::lesson(lesson),
                Provenance::Link,
                Try::First,
            )),
            (Task::Puzzle(aim), Some(position)) => {
                let kept = kept.filter(|it| it.aim == aim && it.start == *position);
                let own = progress.mistake_at(position).filter(|it| it.aim == aim);
                kept.and_then(restore)
                    .or_else(|| of_mistake(own?, Try::Later))
            }
            // The puzzle that the player left in the middle, a mistake, or the one that they only saw.
            (Task::Puzzle(_), None) => {
                let kept = kept.filter(|it| {
                    it.level
                        .is_none_or(|level| level == progress.level() || it.place > 0)
                });
                let is_begun = kept.as_ref().is_some_and(|it| it.counts && it.place > 0);
                let mut due = progress.due(services.visit.device().today);
                let due = due.find(|it| !is_begun && !services.mistakes.is_skipped(&it.position));
                due.and_then(|it| of_mistake(it, Try::First))
                    .or_else(|| kept.filter(|it| it.counts).and_then(restore))
            }
        };
        if let Some(learning) = ready {
            return Prepared::Ready(Box::new(learning));
        }
        let (request, linked) = match (task, cards) {
            // A link says nothing of the answer, so the coach proves it afresh.
            (Task::Puzzle(aim), Some(start)) => {
                services.tell(services.words().preparing_puzzle());
                let (position, short, within) = (start.clone(), true, None);
                let request = match aim {
                    PuzzleKind::KeepWin => Request::Verdict { position, short },
                    PuzzleKind::Finish | PuzzleKind::BestMove => {
                        Request::Check { position, within }
                    }
                };
                (request, Some((aim, start)))
            }
            _ => {
                let (seed, length) = (
                    services.dealer.seed(),
                    services.saves.profile.learning().puzzle_length(),
                );
                (Request::Puzzle { seed, length }, None)
            }
        };
        Prepared::Awaited(Preparation {
            linked,
            question: services.worker.ask(request, urgency),
        })
    }

    pub(crate) fn question(&self) -> &Question {
        &self.question
    }

    /// The puzzle, if the coach's answer makes one.
    pub(crate) fn finish(self, answer: Answer, services: &Services) -> Option<Box<Learning>> {
        let (exercise, provenance, attempt) = match (answer, self.linked) {
            (Answer::Puzzle(Puzzle { start, win }), _) => {
                let level = Provenance::Level(services.saves.profile.learning().level());
                (
                    Exercise::puzzle(PuzzleKind::Finish, start, &win)?,
                    level,
                    Try::First,
                )
            }
            (answer, linked) => match (standing_in(answer).0, linked?) {
                (Standing::Winnable(win), (aim, start))
                    if win.shortest || aim == PuzzleKind::KeepWin =>
                {
                    (
                        Exercise::puzzle(aim, start, &win.moves)?,
                        Provenance::Link,
                        Try::Later,
                    )
                }
                _ => return None,
            },
        };
        Some(Box::new(Learning::new(exercise, provenance, attempt)))
    }
}

fn of_mistake(mistake: &Mistake, attempt: Try) -> Option<Learning> {
    let exercise = Exercise::puzzle(mistake.aim, mistake.position.clone(), &mistake.win)?;
    Some(Learning::new(
        exercise,
        Provenance::Own(Box::new(mistake.clone())),
        attempt,
    ))
}
