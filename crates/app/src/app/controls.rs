//! What each control does.

use freecell_game::{Link, LinkError, Origin};
use freecell_rules::{CellCount, text};

use super::App;
use crate::{
    control::Control,
    dialog::{Choice, Dialog},
    effect::{Effect, Focus},
    navigation::{Arrival, GivenUp},
    notices::Notice,
    playback::{Playback, Source},
    preferences,
    records::Records,
    sharing::{self, Author, Subject},
};

impl App {
    pub(super) fn use_control(&mut self, control: Control, value: &str) {
        self.finish_typed_move();
        if let Some(settings) = preferences::changed(self.library.settings(), control, value) {
            if control == Control::Language {
                self.visit.link_lang = None;
                self.drop_advice();
                self.notices.drop_toast();
            }
            return self.set_settings(settings);
        }
        if let Some(dialog) = self.dialog_of(control) {
            return self.open_dialog(dialog);
        }
        match control {
            Control::ChooseCells | Control::OpenNumber | Control::OpenBoard | Control::Edit => {
                self.choose(control, value);
            }
            Control::OpenMoves => self.paste_moves(value),
            Control::Copy | Control::Send => self.share(control, value),
            Control::Dismiss => self.dismiss(value),
            Control::Resume
            | Control::Abandon
            | Control::ShareWin
            | Control::ShowMore
            | Control::OnlyNotWon
            | Control::Month
            | Control::Export
            | Control::ApplySettings => self.use_list_control(control, value),
            _ if self.mode.editor().is_some() => {
                self.dialog = None;
                self.use_editor_control(control, value);
            }
            _ => {
                self.dialog = None;
                self.use_table_control(control, value);
            }
        }
    }

    /// The controls that act on the table, and so close any dialog.
    fn use_table_control(&mut self, control: Control, value: &str) {
        if control.steps() {
            self.leave_mistake();
        }
        let place = self.shown().map_or(0, |game| game.place());
        match control {
            Control::Restart if self.mode.is_playing() => self.restart(),
            Control::Restart => self.travel(0),
            Control::Undo | Control::PreviousMove => self.travel(place.saturating_sub(1)),
            Control::Redo | Control::NextMove => self.travel(place + 1),
            Control::Seek => self.travel(value.parse().unwrap_or(place)),
            Control::Hint => self.hint(),

            Control::New => self.deal(self.order(None), self.shown().is_some()),
            Control::Link => self.follow(Link::parse(value), true),
            Control::PreviousDeal => self.step_deal(-1),
            Control::NextDeal => self.step_deal(1),
            Control::PlayAgain => self.play_again(),
            Control::StopDealing if self.shown().is_some() => self.stop_opening(),
            Control::ResumeGivenUp => {
                if let Some(given_up) = GivenUp::stored(&self.library) {
                    self.open(given_up.origin, Arrival::step());
                }
            }
            Control::ResumeFound => {
                let found = self.notices.shown().iter().find_map(|notice| match notice {
                    Notice::Found(_, line) => Some(line.clone()),
                    _ => None,
                });
                if let Some(line) = found {
                    self.resume(&line);
                }
            }

            Control::NextExercise => self.next_exercise(),
            Control::TryAgain => self.try_again(),
            Control::DeclineLessons => self.tutor.is_offering = false,
            Control::Leave if self.mode.study().is_some() => self.return_to_game(),
            // What follows is about the player's game, which a lesson or a puzzle hides.
            _ if self.mode.study().is_some() && control.is_about_the_game() => {}

            Control::WayBack if !self.mode.is_replay() => self.ask_way_back(),
            Control::WatchFromHere => self.ask_for_solution(true),
            Control::WatchFromDeal => self.ask_for_solution(false),
            Control::Review => self.review(),
            Control::Mistake
            | Control::PreviousMistake
            | Control::NextMistake
            | Control::ShowBetter
            | Control::CloseBetter => self.use_review_control(control, value),
            Control::Playback => self.step_playback(Playback::toggle),
            Control::Pace => self.step_playback(|playback, _| playback.change_pace()),
            Control::TakeOver => self.take_over(),
            Control::RestoreMoves => self.restore_moves(),
            Control::Leave => self.leave(),
            Control::PlayThisDeal => self.play_this_deal(),

            Control::Retry => self.retry(),
            Control::Update => {
                self.save();
                self.out.push(Effect::AcceptUpdate);
            }
            _ => {}
        }
    }

    /// Moves through the history of whichever game is on the table.
    fn travel(&mut self, place: usize) {
        if self.mode.playback().is_some() {
            self.step_playback(|playback, _| playback.seek(place));
        } else {
            self.go_to(place);
        }
    }

    fn step_deal(&mut self, step: i64) {
        // Quick presses count from the deal that is still on its way.
        let opening = self.navigation.opening.as_ref().map(|(origin, _)| origin);
        let current = opening.or(self.sitting.as_ref().map(|it| it.session.origin()));
        if let Some(origin) = current.and_then(|origin| origin.neighbour(step)) {
            self.open(origin, Arrival::step());
        }
    }

    fn retry(&mut self) {
        (self.notices).withdraw(|it| matches!(it, Notice::SolverSlow | Notice::SolverFailed));
        self.worker.start_over(&mut self.out);
        if self.shown().is_none() && !self.dealer.is_dealing() && self.tutor.awaited.is_none() {
            self.deal(self.order(None), false);
        }
    }

    fn dismiss(&mut self, index: &str) {
        match index.parse().ok().and_then(|it| self.notices.dismiss(it)) {
            Some(Notice::Dealing(_)) if self.shown().is_some() => self.stop_opening(),
            Some(Notice::Mistake(_)) => self.drop_advice(),
            _ => {}
        }
    }

    /// The dialog that a control opens.
    fn dialog_of(&self, control: Control) -> Option<Dialog> {
        Some(match control {
            Control::Menu => Dialog::Menu,
            Control::Help => Dialog::Help,
            Control::Choose => Dialog::Choose(Choice {
                cells: match self.mode.editor() {
                    Some(editor) => editor.draft.cell_count(),
                    None => self.library.settings().cells,
                },
                problem: None,
                game: self.game_for_moves(),
                moves_problem: None,
            }),
            Control::Calendar => Dialog::Calendar(self.visit.device.today.first_of_month()),
            Control::Learn => Dialog::Learn,
            Control::Games => Dialog::Games,
            Control::Statistics => Dialog::Statistics,
            Control::Share => {
                if let Some(study) = self.mode.study() {
                    let link = sharing::exercise(self.words(), &self.visit.site, &study.query());
                    return Some(Dialog::Share(link));
                }
                let subject = self.subject_to_share()?;
                Dialog::Share(sharing::texts(self.words(), &self.visit.site, &subject))
            }
            Control::Settings => Dialog::Settings,
            Control::Keys => Dialog::Keys,
            Control::Limits => Dialog::Limits,
            _ => return None,
        })
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        if let Dialog::Calendar(_) | Dialog::Games | Dialog::Statistics = dialog {
            self.save();
            self.library.load_all();
            self.library.dismiss_transfer();
            self.records = Records::default();
        }
        // Firefox puts this question to the player, so it is asked where they see their data.
        if dialog == Dialog::Statistics {
            self.out.push(Effect::KeepData);
        }
        self.hand.press = None;
        self.step_playback(|playback, _| playback.pause());
        self.dialog = Some(dialog);
    }

    /// Opens the game that a field names, or says what is wrong with it.
    fn choose(&mut self, control: Control, value: &str) {
        let mut cells = match &self.dialog {
            Some(Dialog::Choose(choice)) => choice.cells,
            _ => self.library.settings().cells,
        };
        let mut problem = None;
        match (control, text::read_deal_number(value)) {
            (Control::OpenNumber, Ok(number)) => {
                self.dialog = None;
                self.open(Origin::Deal(number, cells.into()), Arrival::step());
            }
            (Control::OpenNumber, Err(_)) => problem = Some(LinkError::Deal(value.to_owned())),
            (Control::OpenBoard, _) => problem = self.paste_board(value, cells).err(),
            (Control::Edit, _) => self.open_editor(cells, true),
            _ => {
                cells = value.parse().ok().and_then(CellCount::new).unwrap_or(cells);
                if let Some(editor) = self.mode.editor_mut() {
                    editor.set_cells(cells);
                    self.draft_changed();
                }
            }
        }
        let game = self.game_for_moves();
        if let Some(Dialog::Choose(choice)) = &mut self.dialog {
            (choice.cells, choice.problem, choice.game) = (cells, problem, game);
        }
    }

    fn subject_to_share(&self) -> Option<Subject<'_>> {
        let sitting = self.sitting.as_ref()?;
        let session = &sitting.session;
        let is_helped = (session.win()).map_or(session.record().assisted, |win| win.assisted);
        Some(Subject {
            origin: session.origin(),
            daily: session.record().daily,
            par: sitting.par(),
            moves: self.shown()?.played(),
            author: match self.mode.playback().map(|playback| &playback.source) {
                Some(Source::Solution) => Author::Solver,
                Some(Source::Replay(_)) => Author::Someone,
                Some(Source::OwnGame) | None if is_helped => Author::HelpedPlayer,
                Some(Source::OwnGame) | None => Author::Player,
            },
        })
    }

    fn share(&mut self, control: Control, id: &str) {
        let Some(Dialog::Share(sharing)) = &mut self.dialog else {
            return;
        };
        match sharing.texts.iter().find(|shared| shared.id == id) {
            Some(shared) if control == Control::Copy => {
                sharing.copied = Some((shared.id, None));
                self.out.push(Effect::Copy(shared.text.clone()));
            }
            Some(shared) => self.out.push(Effect::Share(shared.text.clone())),
            None => {}
        }
    }

    /// Where the browser would not copy a text, it is selected for the player to copy.
    pub(super) fn copied(&mut self, worked: bool) {
        if let Some(Dialog::Share(sharing)) = &mut self.dialog
            && let Some((id, outcome)) = &mut sharing.copied
        {
            *outcome = Some(worked);
            if !worked {
                self.out.push(Effect::Focus(Focus::Text(id)));
            }
        }
    }
}
