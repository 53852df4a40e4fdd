//! Entering a board: the editor, its stored draft, and the verdict on it.

mod control;
mod draft;
mod editor;
mod keys;

use freecell_game::{Game, Origin};
use freecell_protocol::Request;
use freecell_rules::{CellCount, Position};

use self::keys::Stroke;
pub use self::{
    control::EditControl,
    draft::{Draft, Place},
    editor::Editor,
};
use super::behaviour::{Behaviour, Paste, Role, Tool, Transition};
use crate::{
    effect::{Effect, Focus},
    input::KeyPress,
    scene::{Enabled, Winnability},
    services::{Question, Reply, Services, Urgency},
};

/// The stored value that holds the editor's draft, and the few before it.
const DRAFT: &str = "draft";

/// The editor on the table.
#[derive(Debug)]
pub struct Editing {
    editor: Editor,
    verdict: Winnability,
    question: Question,
}

impl Editing {
    /// Opens on the stored draft, or else on an empty table with these cells.
    pub(crate) fn new(
        cells: CellCount,
        table: Option<Position>,
        services: &mut Services,
    ) -> Editing {
        let stored = services.saves.profile.value(DRAFT).unwrap_or_default();
        let mut editing = Editing {
            editor: Editor::new(stored, cells, table),
            verdict: Winnability::Pending,
            question: Question::default(),
        };
        editing.judge(services);
        editing.say_next_place(String::new(), services);
        editing.focus_grid(services);
        editing
    }

    /// The draft, and where the player is in it.
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Whether the draft can be won, once it is complete.
    pub fn verdict(&self) -> Winnability {
        self.verdict
    }

    pub(super) fn use_control(
        &mut self,
        control: EditControl,
        services: &mut Services,
    ) -> Option<Transition> {
        let (editor, mut said) = (&mut self.editor, String::new());
        match control {
            EditControl::SelectPlace(place) => {
                editor.select(place);
                self.focus_grid(services);
            }
            EditControl::PlaceCard(card) => said = services.words().card_list(&editor.place(card)),
            EditControl::RemoveCard => editor.remove(),
            EditControl::InsertBlank => editor.insert(),
            EditControl::ClearDraft => editor.replace(Draft::new(editor.draft.cell_count())),
            EditControl::CopyTable => editor.replace(Draft::of(editor.table.as_ref()?)),
            EditControl::Transpose => editor.transpose(),
            EditControl::MissingAreHome => editor.send_missing_home(),
            EditControl::PlayDraft => return Some(Transition::Bring(editor.origin.clone()?, None)),
        }
        self.draft_changed(said, services);
        None
    }

    pub(crate) fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Transition> {
        let words = services
            .saves
            .profile
            .settings()
            .bare_keys
            .then_some(services.words());
        let stroke = self.editor.key(press, words)?;
        services.out.push(Effect::PreventDefault);
        match stroke {
            Stroke::Control(control) => return self.use_control(control, services),
            Stroke::Leave => return Some(Transition::Leave),
            Stroke::Undo => self.use_tool(Tool::Undo, services),
            Stroke::Moved(control) => services.out.focus(Focus::Cursor(control.into())),
            Stroke::Rank => {}
        }
        None
    }

    pub(crate) fn paste(&mut self, board: Paste, cells: CellCount, services: &mut Services) {
        self.editor.paste(*board, cells);
        self.draft_changed(String::new(), services);
    }

    pub(crate) fn set_cells(&mut self, cells: CellCount, services: &mut Services) {
        self.editor.set_cells(cells);
        self.draft_changed(String::new(), services);
    }

    /// Stores the draft, judges it, and says what was placed and where the next card goes.
    fn draft_changed(&mut self, placed: String, services: &mut Services) {
        services
            .saves
            .profile
            .set_value(DRAFT, &self.editor.to_store());
        // A verdict on the game under way is help, wherever it is read.
        let own = services.own_game().filter(|game| game.place() > 0);
        if own.is_some_and(|game| self.editor.draft.position().as_ref() == Some(game.position())) {
            services.note_help();
        }
        self.judge(services);
        self.say_next_place(placed, services);
    }

    /// Asks for the draft's verdict, if it makes another game.
    fn judge(&mut self, services: &mut Services) {
        if self.editor.update_origin() {
            let ask = |position| {
                services.worker.ask(
                    Request::Verdict {
                        position,
                        short: false,
                    },
                    Urgency::Awaited,
                )
            };
            let position = self.editor.origin.as_ref().map(Origin::position);
            self.question = position.map_or_else(Question::default, ask);
            self.verdict = Winnability::Pending;
        }
    }

    fn say_next_place(&self, placed: String, services: &mut Services) {
        let Editor { cursor, draft, .. } = &self.editor;
        let next = (services.words()).draft_place(cursor.pile(), cursor.index, draft.at(*cursor));
        let separator = if placed.is_empty() { "" } else { ". " };
        services.out.say(placed + separator + &next);
    }

    fn focus_grid(&self, services: &mut Services) {
        let grid = EditControl::PlaceCard(self.editor.grid_cursor);
        services.out.focus(Focus::Cursor(grid.into()));
    }
}

impl Behaviour for Editing {
    fn role(&self) -> Role {
        Role::Apart
    }

    fn game<'a>(&'a self, _: &'a Services) -> Option<&'a Game> {
        None
    }

    fn enabled(&self, _: &Game, _: &Services) -> Enabled {
        Enabled::default()
    }

    fn query(&self, _: &Services) -> Option<String> {
        Some("edit".to_owned())
    }

    fn use_tool(&mut self, tool: Tool, services: &mut Services) {
        if tool == Tool::Undo {
            self.editor.undo();
            self.draft_changed(String::new(), services);
        }
    }

    fn hear(&mut self, reply: &Reply, _: &mut Services) -> Option<Transition> {
        self.verdict = Winnability::of(&self.question.answer(reply)?);
        None
    }
}
