//! Asking the coach: par and rating, hints, the live verdict and the way back.

use freecell_game::{Line, Session};
use freecell_protocol::{Answer, Reason, Request, Standing, WayBack};
use freecell_rules::{Move, Position};
use freecell_words::capital;
use leptos::prelude::*;

use super::{App, Notice};
use crate::browser::worker::Topic;

/// What the way back found.
#[derive(Clone, PartialEq)]
pub(crate) struct Mistake {
    /// The last position proved winnable.
    pub(crate) before: Position,
    /// The number of the move that lost the game, and that move, if it is proved.
    pub(crate) losing: Option<(usize, Move)>,
    pub(crate) reason: Option<Reason>,
    /// A move that keeps the win.
    pub(crate) better: Option<Move>,
}

impl App {
    /// Asks for the par and rating of the game on the table.
    pub(super) fn assess(&'static self) {
        let Some(start) = self.with_game(|game| game.start().clone()) else {
            return;
        };
        self.coach().ask(
            Topic::Assess,
            Request::Assess { start },
            move |answer| match answer {
                Answer::Par(standing) => {
                    match &standing {
                        Standing::Winnable(line) => self.note_solver_win(line),
                        Standing::Lost if !self.is_viewing() => {
                            self.remark.set(Some(Notice::DealLost))
                        }
                        _ => {}
                    }
                    self.assessment.set(Some(standing));
                }
                Answer::Rated(rating) => {
                    rating.inspect(|&rating| self.note(&|session| session.note_rating(rating)));
                    self.prepare_next_deal();
                }
                _ => {
                    self.assessment.write().get_or_insert(Standing::Unknown);
                }
            },
        );
    }

    /// Keeps a win from the start as the par, if it is the shortest so far.
    pub(super) fn note_solver_win(&self, moves: &[Move]) {
        let Some(start) = self.with_game(|game| game.start().clone()) else {
            return;
        };
        let known = self.memory().par_line.rest_from(&start).map(<[Move]>::len);
        if let Some(line) = Line::new(&start, moves.to_vec())
            .filter(|_| known.is_none_or(|known| moves.len() < known))
        {
            self.memory().par_line = line;
            self.note(&|session| session.note_solver_win(moves.len()));
        }
    }

    /// Adds a fact to the game's record.
    pub(super) fn note(&self, note: &dyn Fn(&mut Session)) {
        let before = self.with_record(Clone::clone);
        if let Some(session) = &mut *self.session.write() {
            note(session);
        }
        if self.with_record(Clone::clone) != before {
            self.save();
        }
    }

    /// Shows the next move of a proven win, or plays the one that is showing.
    pub(crate) fn ask_hint(&'static self) {
        let Some(position) = self.playable() else {
            return;
        };
        match self.hint.get() {
            Some(mv) => self.play(mv, false),
            None => self.find_win(position.clone(), move |line| {
                line.first().inspect(|&&mv| {
                    let words = self.words();
                    self.selection.set(None);
                    self.hint.set(Some(mv));
                    self.toast(&words.hint_is(&capital(words.play(&position, mv))));
                });
            }),
        }
    }

    /// The move that the table points at: the hint, or else the one that the way back suggests.
    pub(crate) fn suggested_move(&self) -> Option<Move> {
        self.hint.get().or(match &*self.remark.read() {
            Some(Notice::Mistake(mistake)) => mistake.better,
            _ => None,
        })
    }

    /// Hands a short win from `position` to `then`, or tells the player why there is none.
    pub(super) fn find_win(&'static self, position: Position, then: impl Fn(&[Move]) + 'static) {
        if let Some(line) = self.known_win(&position) {
            return self.adopt_line(&position, &line, &then);
        }
        let request = Request::Judge {
            position: position.clone(),
            short: true,
        };
        self.seek_advice(request, move |answer| match answer {
            Answer::Standing(Standing::Winnable(line)) => self.adopt_line(&position, &line, &then),
            Answer::Standing(Standing::Lost) => {
                let at_start = self.with_game(|game| *game.start() == position) == Some(true);
                let from_start = at_start || self.assessment.get() == Some(Standing::Lost);
                self.note(&Session::note_help);
                if from_start {
                    self.remark.set(Some(Notice::DealLost));
                } else if self.is_viewing() {
                    // The notice offers the way back, which is about the player's own position.
                    self.toast(&self.words().position_lost());
                } else {
                    self.remark.set(Some(Notice::PositionLost));
                }
            }
            _ => self.remark.set(Some(Notice::CannotTell)),
        });
    }

    /// The rest of the line being followed, or else of the par's, if `position` is on it.
    fn known_win(&self, position: &Position) -> Option<Vec<Move>> {
        let memory = self.memory();
        let par = || {
            memory
                .par_line
                .rest_from(position)
                .filter(|_| self.assessment.read_untracked().is_some())
        };
        memory
            .line
            .rest_from(position)
            .or_else(par)
            .map(<[Move]>::to_vec)
    }

    fn adopt_line(&self, position: &Position, moves: &[Move], then: &dyn Fn(&[Move])) {
        let Some(line) = Line::new(position, moves.to_vec()) else {
            return self.remark.set(Some(Notice::CannotTell));
        };
        // Keeping a line that already covers this position also keeps it for undo.
        if self.memory().line.rest_from(position) != Some(moves) {
            self.memory().line = line;
        }
        if self.with_game(|game| game.start() == position) == Some(true) {
            self.note_solver_win(moves);
        }
        self.note(&Session::note_help);
        then(moves);
    }

    fn seek_advice(&'static self, request: Request, on_answer: impl Fn(Answer) + 'static) {
        self.thinking.set(true);
        self.coach().ask(Topic::Advice, request, move |answer| {
            self.thinking.set(false);
            match answer {
                Answer::Failed(_) => self.warn(Notice::CoachFailed),
                answer => on_answer(answer),
            }
        });
    }

    /// Judges the game's position afresh, if the live verdict is on.
    pub(super) fn update_verdict(&'static self) {
        self.coach().cancel(Topic::Verdict);
        self.verdict.set(None);
        let position = self.with_game(|game| game.position().clone());
        let Some(position) =
            position.filter(|position| self.settings.get().live_verdict && !position.is_won())
        else {
            return;
        };
        if self.with_game(|game| game.place() > 0) == Some(true) {
            self.note(&Session::note_help);
        }
        if let Some(line) = self.known_win(&position) {
            return self.verdict.set(Some(Standing::Winnable(line)));
        }
        self.coach().ask(
            Topic::Verdict,
            Request::Judge {
                position,
                short: false,
            },
            move |answer| {
                self.verdict.set(Some(match answer {
                    Answer::Standing(standing) => standing,
                    _ => Standing::Unknown,
                }));
            },
        );
    }

    /// Returns to the last position that could be won, and names the move that lost the game.
    pub(crate) fn go_back(&'static self) {
        self.close_viewer();
        let Some((start, moves)) =
            self.with_game(|game| (game.start().clone(), game.played().to_vec()))
        else {
            return;
        };
        self.seek_advice(
            Request::WayBack {
                start,
                moves: moves.clone(),
            },
            move |answer| match answer {
                Answer::WayBack(WayBack::Found {
                    played,
                    line,
                    proved,
                    reason,
                }) => {
                    self.note(&Session::note_help);
                    match moves.get(played) {
                        Some(&next) => {
                            self.show_mistake(played, proved.then_some(next), reason, line)
                        }
                        None if line.is_empty() => self.toast(&self.words().already_won()),
                        None => self.toast(&self.words().still_winnable()),
                    }
                }
                Answer::WayBack(WayBack::LostFromStart) => self.remark.set(Some(Notice::DealLost)),
                _ => self.remark.set(Some(Notice::CannotTell)),
            },
        );
    }

    fn show_mistake(
        &'static self,
        played: usize,
        losing: Option<Move>,
        reason: Option<Reason>,
        line: Vec<Move>,
    ) {
        // Autoplay never changes a verdict, so the coach always names the start of a turn.
        self.change_game(&mut |game| game.go_to(game.place_within(played)));
        let Some(before) = self.position.get() else {
            return;
        };
        let better = line.first().copied();
        let Some(line) = Line::new(&before, line) else {
            return self.remark.set(Some(Notice::CannotTell));
        };
        self.memory().line = line;

        self.lit.set(match &reason {
            Some(Reason::Buried { card, under }) => [&[*card], &under[..]].concat(),
            Some(Reason::LastCell(card)) => vec![*card],
            Some(Reason::LastColumn(cards)) => cards.clone(),
            None => losing
                .and_then(|mv| before.check(mv).ok())
                .unwrap_or_default()
                .to_vec(),
        });
        let losing = losing.map(|mv| (played + 1, mv));
        self.announce("");
        self.remark.set(Some(Notice::Mistake(Box::new(Mistake {
            before,
            losing,
            reason,
            better,
        }))));
    }
}
