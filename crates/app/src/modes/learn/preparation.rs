//! Getting a lesson or a puzzle ready for the table.

use freecell_game::learning::{Aim, Exercise, Mistake, Task};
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
    linked: Option<(Aim, Position)>,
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
        let ready = match (task, &cards) {
            (Task::Lesson(lesson), _) => Some(Learning::new(
                Exercise::lesson(lesson),
                Provenance::Link,
                Try::First,
            )),
            (Task::Puzzle(aim), Some(position)) => {
                let own = services.saves.profile.learning().mistake_at(position);
                own.filter(|it| it.aim == aim)
                    .and_then(|it| of_mistake(it.clone(), Try::Later))
            }
            (Task::Puzzle(_), None) => due_mistake(services),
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
                    Aim::KeepWin => Request::Verdict { position, short },
                    Aim::Finish | Aim::BestMove => Request::Check { position, within },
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
                    Exercise::puzzle(Aim::Finish, start, &win)?,
                    level,
                    Try::First,
                )
            }
            (answer, linked) => match (standing_in(answer).0, linked?) {
                (Standing::Winnable(win), (aim, start)) if win.shortest || aim == Aim::KeepWin => (
                    Exercise::puzzle(aim, start, &win.moves)?,
                    Provenance::Link,
                    Try::Later,
                ),
                _ => return None,
            },
        };
        Some(Box::new(Learning::new(exercise, provenance, attempt)))
    }
}

/// One of the player's own mistakes, if any is due.
fn due_mistake(services: &mut Services) -> Option<Learning> {
    let today = services.visit.device().today;
    let mistake = services
        .saves
        .profile
        .learning()
        .due(today)
        .next()
        .cloned()?;
    services.change_progress(|progress| progress.revisit(mistake.clone(), today, false));
    of_mistake(mistake, Try::First)
}

fn of_mistake(mistake: Mistake, attempt: Try) -> Option<Learning> {
    let exercise = Exercise::puzzle(mistake.aim, mistake.position.clone(), &mistake.win)?;
    Some(Learning::new(
        exercise,
        Provenance::Own(Box::new(mistake)),
        attempt,
    ))
}
