//! Bringing a game here: the editor, pasted boards and pasted moves.

use freecell_game::{LinkError, Origin, Replay};
use freecell_protocol::{Answer, Request, Standing};
use freecell_rules::{
    CellCount,
    text::{self, BoardError},
};

use super::App;
use crate::{
    control::Control,
    dialog::Dialog,
    editor::{Draft, Editor, Place, Stroke},
    effect::{Effect, Focus},
    event::KeyPress,
    findings::Verdict,
    mode::Mode,
    navigation::Arrival,
    worker::Topic,
};

/// The stored value that holds the editor's draft, and the few before it.
const DRAFT: &str = "draft";

impl App {
    /// Opens the editor on the stored draft, or else on an empty table with these cells.
    pub(super) fn open_editor(&mut self, cells: CellCount, is_step: bool) {
        self.dialog = None;
        if self.mode.editor().is_some() {
            return;
        }
        self.stop_opening();
        self.set_game_aside(is_step);
        let stored = self.library.value(DRAFT).unwrap_or_default();
        let table = self.shown().map(|game| game.position().clone());
        let editor = Editor::new(stored, cells, table);
        self.enter(Mode::Editing(Box::new(editor)));
        self.judge_draft();
        self.say_next_place(String::new());
        self.out
            .push(Effect::Focus(Focus::Cursor(Control::PlaceCard)));
    }

    /// The controls that act on the editor, and so close any dialog.
    pub(super) fn use_editor_control(&mut self, control: Control, value: &str) {
        let words = self.words();
        let Some(editor) = self.mode.editor_mut() else {
            return;
        };
        let mut said = String::new();
        match control {
            Control::SelectPlace => {
                editor.select(value.parse().map_or(editor.cursor, Place::from_key));
                self.out
                    .push(Effect::Focus(Focus::Cursor(Control::PlaceCard)));
            }
            Control::PlaceCard => {
                let placed = value.parse().map_or(Vec::new(), |card| editor.place(card));
                said = words.card_list(&placed);
            }
            Control::RemoveCard => editor.remove(),
            Control::InsertBlank => editor.insert(),
            Control::Undo => editor.undo(),
            Control::ClearDraft => editor.replace(Draft::new(editor.draft.cell_count())),
            Control::CopyTable => {
                if let Some(position) = &editor.table {
                    editor.replace(Draft::of(position));
                }
            }
            Control::Transpose => editor.transpose(),
            Control::MissingAreHome => editor.send_missing_home(),
            Control::PlayDraft => {
                if let Some(origin) = editor.origin.clone() {
                    self.open_brought_game(origin, None);
                }
                return;
            }
            Control::Leave => return self.return_to_game(),
            _ => return,
        }
        self.draft_changed();
        self.say_next_place(said);
    }

    pub(super) fn editor_key(&mut self, press: &KeyPress) {
        let lang = self.library.settings().bare_keys.then_some(self.words().0);
        let Some(stroke) = (self.mode.editor_mut()).and_then(|editor| editor.key(press, lang))
        else {
            return;
        };
        self.out.push(Effect::PreventDefault);
        match stroke {
            Stroke::Control(control, value) => self.use_editor_control(control, &value),
            Stroke::Moved(control) => self.out.push(Effect::Focus(Focus::Cursor(control))),
            Stroke::Rank => {}
        }
    }

    /// Stores the draft, and asks for its verdict if it makes another game.
    pub(super) fn draft_changed(&mut self) {
        if let Some(editor) = self.mode.editor() {
            self.library.set_value(DRAFT, &editor.to_store());
            // A verdict on the game under way is help, wherever it is read.
            let own = self.own_game().filter(|game| game.place() > 0);
            if own.is_some_and(|game| editor.draft.position().as_ref() == Some(game.position())) {
                self.note_help();
            }
            self.judge_draft();
        }
    }

    fn judge_draft(&mut self) {
        if let Some(editor) = self.mode.editor_mut()
            && editor.update_origin()
        {
            self.worker.cancel(Topic::Draft, &mut self.out);
            if let Some(position) = editor.origin.as_ref().map(Origin::position) {
                let request = Request::Verdict {
                    position,
                    short: false,
                };
                self.worker.ask(Topic::Draft, request, &mut self.out);
            }
        }
    }

    pub(super) fn hear_draft_verdict(&mut self, answer: Answer) {
        if let Some(editor) = self.mode.editor_mut() {
            editor.verdict = match answer {
                Answer::Standing(Standing::Winnable(_)) => Verdict::Winnable,
                Answer::Standing(Standing::Lost) => Verdict::Lost,
                _ => Verdict::Unknown,
            };
        }
    }

    fn say_next_place(&mut self, placed: String) {
        if let Some(editor) = self.mode.editor() {
            let Editor { cursor, draft, .. } = editor;
            let next = (self.words()).draft_place(cursor.pile(), cursor.index, draft.at(*cursor));
            let separator = if placed.is_empty() { "" } else { ". " };
            self.out.say(placed + separator + &next);
        }
    }

    /// Plays a pasted board. If it needs mending or checking, or the editor is open, it fills the
    /// editor. Text that the editor could not hold whole stays in its box.
    pub(super) fn paste_board(&mut self, text: &str, cells: CellCount) -> Result<(), LinkError> {
        let board = text::read_written_board(text, cells);
        match board.error {
            None if board.transposed.is_none() && self.mode.editor().is_none() => {
                let position = text::read_board(text, cells).map_err(LinkError::Board)?;
                self.open_brought_game(Origin::of(position), None);
                return Ok(());
            }
            Some(error @ BoardError::ColumnCount { found: 9.., .. })
                if board.transposed.is_none() =>
            {
                return Err(LinkError::Board(error));
            }
            Some(
                error @ (BoardError::TooLarge
                | BoardError::NoCards
                | BoardError::NotAFoundation { .. }
                | BoardError::RepeatedHeader { .. }
                | BoardError::TooManyInCells { .. }),
            ) => return Err(LinkError::Board(error)),
            _ => self.open_editor(cells, true),
        }
        if let Some(editor) = self.mode.editor_mut() {
            editor.paste(board, cells);
        }
        self.draft_changed();
        self.say_next_place(String::new());
        Ok(())
    }

    /// The game that pasted moves are played in: the editor's, or else the one on the table.
    pub(super) fn game_for_moves(&self) -> Option<Origin> {
        match &self.mode {
            Mode::Editing(editor) => editor.origin.clone(),
            Mode::Learning(_) => None,
            _ => Some(self.sitting.as_ref()?.session.origin().clone()),
        }
    }

    /// Opens a replay of pasted moves, or says what is wrong with them.
    pub(super) fn paste_moves(&mut self, text: &str) {
        let Some(Dialog::Choose(choice)) = &mut self.dialog else {
            return;
        };
        let Some(origin) = choice.game.clone() else {
            return;
        };
        match Replay::pasted(&origin.position(), text) {
            Ok(replay) => self.open_brought_game(origin, Some(replay)),
            Err(problem) => choice.moves_problem = Some(problem),
        }
    }

    /// Opens a game that took some work to bring here, and so is kept even with no move made.
    fn open_brought_game(&mut self, origin: Origin, replay: Option<Replay>) {
        self.dialog = None;
        let arrival = Arrival {
            is_kept: replay.is_none() || origin.number().is_none(),
            replay,
            ..Arrival::step()
        };
        self.open(origin, arrival);
    }
}
