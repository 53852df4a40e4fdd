//! The scene and the board, from the state of the parts.

use freecell_game::{Game, Mobility, Slot};
use freecell_rules::{Card, Pile, Position};
use freecell_saves::{Speed, Theme};

use super::App;
use crate::{
    findings::{Par, Verdict},
    hand::Press,
    mode::Mode,
    notices::Notice,
    scene::{Board, CardScene, Enabled, Mark, Scene, Table},
    sitting::Sitting,
    study::Study,
    worker::Health,
};

impl App {
    /// Everything that there is to draw around the cards.
    pub fn scene(&self) -> Scene<'_> {
        let (settings, device) = (self.library.settings(), self.visit.device);
        let (table, enabled) = match (self.shown(), self.mode.study(), &self.sitting) {
            (Some(game), Some(study), _) => (
                Some(self.study_table(study, game)),
                enabled_in_study(study, game),
            ),
            (Some(game), None, Some(sitting)) => {
                (Some(self.table(sitting, game)), self.enabled(sitting, game))
            }
            _ => (None, Enabled::default()),
        };
        Scene {
            words: self.words(),
            settings,
            device,
            is_dark: settings.theme == Theme::Dark
                || settings.theme == Theme::System && device.prefers_dark,
            is_still: self.speed() == Speed::Off,
            mode: &self.mode,
            table,
            enabled,
            is_thinking: self.advice.is_thinking()
                || self.mode.study().is_some_and(|study| study.awaits_hint),
            notices: self.notices.shown().iter().collect(),
            toast: self.notices.toast(),
            dialog: self.dialog.as_ref(),
            library: &self.library,
            records: &self.records,
            daily_awaits: !self.library.is_day_won(device.today),
            offers_lessons: self.tutor.is_offering && self.mode.is_playing(),
        }
    }

    fn table<'a>(&self, sitting: &'a Sitting, game: &'a Game) -> Table<'a> {
        let (session, is_playing) = (&sitting.session, self.mode.is_playing());
        let has_clock = is_playing && self.library.settings().clock;
        // A worker that has failed is not searching, though its questions are kept.
        let has_failed = self.worker.health() == Health::Failed;
        Table {
            origin: session.origin(),
            game,
            mobility: Mobility::at_a_glance(game.position()),
            daily: session.record().daily,
            par: match sitting.par() {
                Par::Searching if has_failed => Par::Unknown,
                par => par,
            },
            rating: sitting.rating(),
            record: sitting.record(&self.library),
            clock: has_clock.then(|| session.elapsed(self.out.now)),
            verdict: match self.advice.verdict {
                Some(Verdict::Pending) if has_failed => Some(Verdict::Unknown),
                // The verdict on a typed move comes once it is played.
                Some(_) if self.typing.preview().is_some() => Some(Verdict::Pending),
                verdict => verdict,
            },
            hint: self.advice.hint,
            victory: (sitting.victory(&self.library, self.motion.duration()))
                .filter(|_| is_playing),
        }
    }

    /// A lesson or a puzzle has no par, no clock and no record.
    fn study_table<'a>(&self, study: &'a Study, game: &'a Game) -> Table<'a> {
        Table {
            origin: &study.origin,
            game,
            mobility: Mobility::at_a_glance(game.position()),
            daily: None,
            par: Par::Unknown,
            rating: None,
            record: None,
            clock: None,
            verdict: None,
            hint: self.advice.hint,
            victory: None,
        }
    }

    fn enabled(&self, sitting: &Sitting, game: &Game) -> Enabled {
        let (own, playback) = (sitting.session.game(), self.mode.playback());
        let is_won = game.position().is_won();
        let can_be_won = sitting.par() != Par::NoWin && !own.start().is_won();
        let origin = sitting.session.origin();
        let is_reviewing = matches!(self.mode, Mode::Reviewing(_));
        let has_moves = own.turns() > 0 || self.typing.preview().is_some();
        Enabled {
            undo: game.place() > playback.map_or(0, |playback| playback.first),
            redo: game.place() < game.turns(),
            hint: playback.is_none() && !is_won,
            // A replay is someone else's game, whose losing move the review marks.
            way_back: !self.mode.is_replay() && own.place() > 0 && !own.position().is_won(),
            watch_from_here: can_be_won && !is_won,
            watch_from_deal: can_be_won,
            review: !is_reviewing && (self.mode.is_replay() || has_moves),
            take_over: self.can_take_over(),
            restore_moves: playback.is_none() && !sitting.session.kept_lines().is_empty(),
            previous_deal: origin.neighbour(-1).is_some(),
            next_deal: origin.neighbour(1).is_some(),
            share: true,
        }
    }

    /// The cards and their places, once there is a game and the table has a size.
    pub fn board(&self) -> Option<Board<'_>> {
        let (position, geometry) = (self.shown()?.position(), self.motion.geometry()?);
        let card = |card: Card| {
            let ((pile, index), drawn) = (position.locate(card), self.motion.card(card));
            let length = position.cards(pile).len();
            let is_covered = pile != Pile::Home && index + 1 < length;
            CardScene {
                card,
                pile,
                index,
                at: drawn.at,
                layer: drawn.layer,
                visible: match is_covered {
                    true => geometry.strip(length),
                    false => geometry.card_height,
                },
                marks: Vec::from_iter(drawn.has_jumped.then_some(Mark::Moved)),
            }
        };
        let mut board = Board {
            geometry,
            position,
            cards: Card::all().map(card).collect(),
            slots: Vec::new(),
            tab_stop: self.hand.cursor(position).slot,
            arrows: Vec::new(),
        };
        self.mark_hand(&mut board, position);
        board.mark(&self.advice.lit, Mark::Lit);
        if let Some(study) = self.mode.study() {
            mark_study(&mut board, study);
        }
        let way_back = self.notices.shown().iter().find_map(|notice| match notice {
            Notice::Mistake(mistake) => Some(mistake),
            _ => None,
        });
        if let Some(mv) = self.advice.hint {
            board.mark_move(mv, Mark::Hinted);
        } else if let Some(mistake) = way_back {
            board.mark_mistake(mistake.losing.map(|(_, mv)| mv), &mistake.better);
        }
        self.mark_review(&mut board);
        Some(board)
    }

    fn mark_hand(&self, board: &mut Board<'_>, position: &Position) {
        let press = self.hand.press.as_ref();
        if let Some(held) = self.hand.held() {
            let cards = held.cards(position);
            board.mark(cards, Mark::Selected);
            if press.and_then(Press::dragged).is_some() {
                board.mark(cards, Mark::Dragged);
            }
            if let Some(&card) = cards.last() {
                for pile in held.targets(position) {
                    board.mark_place(Slot::of(pile, card), Mark::Target);
                }
            }
        }
        if let Some(card) = press.and_then(Press::shown_card) {
            board.show_whole(card);
        }
        let under_cursor = self.hand.cursor(position).selection(position);
        if let Some(cards) = under_cursor.filter(|_| self.hand.is_cursor_shown()) {
            board.mark(cards.cards(position), Mark::Cursor);
        }
    }
}

fn enabled_in_study(study: &Study, game: &Game) -> Enabled {
    Enabled {
        undo: game.place() > 0,
        redo: game.place() < game.turns(),
        hint: !study.is_solved() && !game.position().is_won(),
        share: true,
        ..Enabled::default()
    }
}

/// Lights the cards that a lesson asks to free, or shows the mistake that a puzzle brings back.
fn mark_study(board: &mut Board<'_>, study: &Study) {
    if let Some(lesson) = study.lesson() {
        let mut targets = lesson.targets();
        targets.retain(|&card| board.position.locate(card).0 != Pile::Home);
        board.mark(&targets, Mark::Lit);
    }
    if let Some(mistake) = study.mistake().filter(|it| it.position == *board.position) {
        board.mark_move(mistake.played, Mark::Mistake);
    }
}
