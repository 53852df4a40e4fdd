//! Stepping through a solution, a shared replay or a review, without touching the player's game.

use freecell_game::{Game, Replay, ReplayFault, Review, Session};
use freecell_protocol::{Answer, Request};
use freecell_words::capital;
use leptos::prelude::*;

use super::{App, Notice};
use crate::{
    browser::{dom, time, worker::Topic},
    table::Motion,
};

/// The time between two moves of playback, at each of its speeds.
const PACES_MS: [i32; 4] = [1600, 800, 400, 200];

/// The time between two drawings of a review that is filling in.
const REDRAW_MS: i32 = 80;

/// What a viewer steps through.
#[derive(Clone, PartialEq)]
pub(crate) enum Showing {
    Solution,
    /// A link's moves, and what cut them short if anything did.
    Replay(Option<ReplayFault>),
    Review,
}

#[derive(Clone)]
pub(crate) struct Viewer {
    pub(crate) showing: Showing,
    /// One move to a turn.
    pub(crate) game: Game,
    /// The earliest place that it shows.
    pub(crate) first: usize,
    pub(crate) playing: bool,
    /// From 0, half speed, each step twice as fast.
    pub(crate) pace: usize,
}

impl App {
    /// Plays a solution, from the position on the table or from the deal.
    pub(crate) fn watch_solution(&'static self, from_here: bool) {
        let Some(mut game) = self.with_shown(Clone::clone) else {
            return;
        };
        if !from_here || game.position().is_won() {
            game.go_to(0);
        }
        self.find_win(game.position().clone(), move |line| {
            let first = game.played().len();
            self.close_viewer();
            self.open_viewer(
                Showing::Solution,
                Game::stepwise(game.start().clone(), &[game.played(), line].concat()),
                first,
                first,
            );
            self.toggle_playback();
        });
    }

    pub(super) fn watch_replay(&'static self, replay: Replay) {
        let Some(game) = self.with_game(|game| Game::stepwise(game.start().clone(), &replay.moves))
        else {
            return;
        };
        let place = if replay.fault.is_some() {
            game.turns()
        } else {
            0
        };
        self.open_viewer(Showing::Replay(replay.fault), game, 0, place);
    }

    /// Reviews the replay on the table, or else every move of the player's game, undone or not.
    pub(crate) fn review_game(&'static self) {
        if !self.is_replaying() {
            self.close_viewer();
            let Some(game) = self.with_game(Clone::clone).filter(|game| game.turns() > 0) else {
                return self.toast(&self.words().nothing_to_review());
            };
            let place = if game.position().is_won() {
                0
            } else {
                game.played().len()
            };
            self.note(&Session::note_help);
            self.open_viewer(
                Showing::Review,
                Game::stepwise(game.start().clone(), game.moves()),
                0,
                place,
            );
        }
        let Some((start, moves)) =
            self.with_shown(|game| (game.start().clone(), game.moves().to_vec()))
        else {
            return;
        };
        self.review.set(Some(Review::new(moves.len())));
        self.coach().ask(
            Topic::Review,
            Request::Review { start, moves },
            move |answer| {
                if let Some(review) = &mut *self.review.write_untracked() {
                    match answer {
                        Answer::Point { played, outlook } => review.note(played, outlook),
                        _ => review.finish(),
                    }
                }
                if matches!(answer, Answer::Failed(_)) {
                    self.warn(Notice::CoachFailed);
                }
                // A long game sends thousands of points, so they are drawn in batches.
                if !std::mem::replace(&mut self.memory().redraw_due, true) {
                    time::after(REDRAW_MS, move || {
                        self.memory().redraw_due = false;
                        self.review.notify();
                    });
                }
            },
        );
    }

    pub(crate) fn is_replaying(&self) -> bool {
        self.viewer
            .read()
            .as_ref()
            .is_some_and(|viewer| matches!(viewer.showing, Showing::Replay(_)))
    }

    fn open_viewer(&'static self, showing: Showing, mut game: Game, first: usize, place: usize) {
        game.go_to(place);
        self.clear_table();
        self.viewer.set(Some(Viewer {
            showing,
            game,
            first,
            playing: false,
            pace: 1,
        }));
        request_animation_frame(|| dom::focus("[data-action=playback]"));
    }

    /// Gives the player's own game back.
    pub(crate) fn close_viewer(&'static self) {
        if self.is_viewing() {
            self.drop_viewer();
            self.position_changed();
            self.update_address(true);
            self.remember_game();
            dom::focus(".table");
        }
    }

    pub(super) fn drop_viewer(&self) {
        self.coach().cancel(Topic::Review);
        self.viewer.set(None);
        self.review.set(None);
    }

    /// Whether the position shown can become the player's. A watched win is no win, and a link
    /// must not replace moves that the player has made.
    pub(crate) fn can_take_over(&self) -> bool {
        self.viewer.read().as_ref().is_some_and(|viewer| {
            let untouched = self.with_game(|game| game.turns() == 0) == Some(true);
            let is_replay = matches!(viewer.showing, Showing::Replay(_));
            !viewer.game.is_as_good_as_won() && (!is_replay || untouched && viewer.game.place() > 0)
        })
    }

    /// Goes on playing from the position shown.
    pub(crate) fn take_over(&'static self) {
        let Some(viewer) = self.viewer.get().filter(|_| self.can_take_over()) else {
            return;
        };
        let shown = viewer.game.played();
        let autoplay = self.settings.get().autoplay;
        let own = self.with_game(Clone::clone);
        self.close_viewer();
        self.note(&Session::note_help);
        self.change_game(&mut |game| {
            let shared = game
                .moves()
                .iter()
                .zip(shown)
                .take_while(|(own, shown)| own == shown)
                .count();
            game.go_to(game.place_within(shared));
            if viewer.showing != Showing::Review {
                game.extend(&shown[game.played().len()..], autoplay);
            }
        });
        let is_lost = |own: &Game| {
            self.with_game(|game| game.moves().starts_with(own.played())) == Some(false)
        };
        if let Some(own) = own.filter(is_lost) {
            self.remark.set(Some(Notice::Replaced(Box::new(own))));
        }
    }

    /// Puts the game back as it was, with the moves that it had to redo.
    pub(crate) fn restore(&'static self, own: &Game) {
        self.change_game(&mut |game| game.clone_from(own));
    }

    /// Pauses, and shows the position after this many moves.
    pub(crate) fn seek(&'static self, place: usize) {
        self.set_playing(false);
        self.step_to(place);
    }

    pub(crate) fn toggle_playback(&'static self) {
        let Some(Viewer {
            playing,
            game,
            first,
            ..
        }) = self.viewer.get()
        else {
            return;
        };
        if !playing && game.place() == game.turns() {
            self.step_to(first);
        }
        self.set_playing(!playing);
    }

    pub(crate) fn change_pace(&self) {
        if let Some(viewer) = &mut *self.viewer.write() {
            viewer.pace = (viewer.pace + 1) % PACES_MS.len();
        }
    }

    pub(super) fn set_playing(&'static self, playing: bool) {
        self.memory().playback += 1;
        let pace = self.viewer.write().as_mut().map(|viewer| {
            viewer.playing = playing;
            viewer.pace
        });
        let (Some(pace), true) = (pace, playing) else {
            return;
        };
        let playback = self.memory().playback;
        time::after(PACES_MS[pace], move || {
            let next = self
                .viewer
                .read()
                .as_ref()
                .filter(|viewer| viewer.playing)
                .map(|viewer| (viewer.game.place() + 1, viewer.game.turns()));
            if let Some((place, last)) = next.filter(|_| self.memory().playback == playback) {
                self.step_to(place);
                self.set_playing(place < last);
            }
        });
    }

    fn step_to(&self, place: usize) {
        let Some(viewer) = &mut *self.viewer.write() else {
            return;
        };
        let (from, before) = (viewer.game.place(), viewer.game.position().clone());
        viewer.game.go_to(place.max(viewer.first));
        let (words, place) = (self.words(), viewer.game.place());
        match viewer.game.played().last() {
            Some(&mv) if place == from + 1 => {
                self.announce(&format!(
                    "{}. {}",
                    words.move_number(place),
                    capital(words.play(&before, mv))
                ));
                self.motion.set_value(Motion::Turn {
                    before,
                    moves: vec![mv],
                    dragged: false,
                });
            }
            _ => self.announce(&words.move_number(place)),
        }
    }
}
