//! Entering a board: by hand, from text, or from a picture. Nothing is said of its chances until
//! the player confirms it, by asking for its solution or by playing it.

mod control;
mod draft;
mod editor;
mod keys;
mod paste;
mod picture;
mod stored;

use freecell_game::{Game, Millis, Origin, PasteError, WayIn};
use freecell_protocol::picture::Unreadable;
use freecell_rules::{Card, Position, Rank, Rules, Suit, text::BoardError};

pub use self::{
    control::{EditControl, Tray},
    draft::{Draft, Entry, Place},
    editor::Editor,
    picture::PictureEvent,
};
use self::{keys::Typing, paste::Pasted};
use super::behaviour::{Behaviour, Role, Tool, Transition};
use crate::{
    effect::Focus,
    scene::Enabled,
    services::{Picture, PictureState, Reply, Services},
};

/// How long the reader of pictures has to download and to answer.
const READER_PATIENCE_MS: Millis = 45_000;
/// The longest text that is shown again when its box is reopened.
const KEPT_TEXT_BYTES: usize = 1 << 15;

/// What there is to say of the player's last action.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// Pasted text is not a board as it stands.
    BadBoard(BoardError),
    /// Pasted moves cannot be played in this game.
    BadMoves(Origin, PasteError),
    /// Pasted text may also mean this, with its rows and columns exchanged.
    MayBeTransposed(Draft),
    /// The card just placed was taken from here.
    Taken(Place),
    /// The picture gives no board.
    BadPicture(Unreadable),
    /// The reader of pictures could not be started, or has stopped.
    NoReader,
    /// The game that was chosen has no place for some of the cards.
    NoRoom,
    /// What was typed is not a card.
    Letters,
}

/// The editor on the table.
#[derive(Debug)]
pub struct Editing {
    editor: Editor,
    /// The game that was on the table, and the position that it had reached.
    table: Option<(Origin, Position)>,
    tray: Option<Tray>,
    remark: Option<Remark>,
    /// The text last pasted.
    text: String,
    /// Pasted moves, which wait for their board to be complete.
    moves: Option<String>,
    picture: Option<Picture>,
    typing: Typing,
    grid_cursor: Card,
}

impl Editing {
    /// Opens on the stored draft, or else on an empty table of the player's usual game.
    pub(crate) fn new(table: Option<(Origin, Position)>, services: &mut Services) -> Editing {
        let editing = Editing {
            editor: stored::load(&services.saves.profile, services.usual_rules()),
            table,
            tray: None,
            remark: None,
            text: String::new(),
            moves: None,
            picture: services.picture.take(),
            typing: Typing::default(),
            grid_cursor: Card::new(Rank::ACE, Suit::Clubs),
        };
        editing.focus_board(services);
        editing
    }

    /// Does what a link asks. One that names a way in starts on an empty board.
    pub(crate) fn arrive(&mut self, way: WayIn, rules: Option<Rules>, services: &mut Services) {
        if way == WayIn::Draft && !self.editor.draft().is_empty() {
            return;
        }
        let usual = (way == WayIn::Draft).then(|| self.editor.draft().rules());
        self.start_over(Draft::new(rules.or(usual).unwrap_or_default()));
        self.picture.take_if(|_| way != WayIn::Draft);
        self.conclude(None, services);
        if way == WayIn::Picture {
            services.out.focus(Focus::Control("choose-picture"));
        }
    }

    /// The draft, and where the player is in it.
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Whether there was a game on the table, whose position can be copied.
    pub fn can_copy_table(&self) -> bool {
        self.table.as_ref().is_some_and(|(_, it)| !it.is_won())
    }

    /// What is open over the board.
    pub fn tray(&self) -> Option<Tray> {
        self.tray
    }

    /// What there is to say of the player's last action.
    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// The text last pasted, for its box to open on.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether pasted moves are waiting for the board.
    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// The picture that the board is read or copied from.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// Whether cards are being typed in English letters, which are not the page's.
    pub fn is_typed_in_english(&self) -> bool {
        self.typing.is_english()
    }

    /// The card of the grid that the keyboard is on.
    pub fn grid_cursor(&self) -> Card {
        self.grid_cursor
    }

    pub(super) fn use_control(
        &mut self,
        control: EditControl,
        services: &mut Services,
    ) -> Option<Transition> {
        let (tray, remark) = (self.tray.take(), self.remark.take());
        let (editor, mut placed) = (&mut self.editor, None);
        match control {
            EditControl::SelectPlace(place) => {
                editor.select(place);
                self.remark = remark;
                self.focus_board(services);
            }
            EditControl::NextPile => editor.next_pile(),
            EditControl::PlaceCard(card) => {
                self.remark = editor.place(card).map(Remark::Taken);
                (self.grid_cursor, placed) = (card, Some(card));
            }
            EditControl::KeepCard => _ = editor.place(editor.draft().at(editor.cursor())?.card()?),
            EditControl::RemoveCard => editor.remove(),
            EditControl::InsertBlank => editor.insert(),
            EditControl::ClearDraft => self.start_over(Draft::new(self.editor.draft().rules())),
            EditControl::CopyTable => self.start_over(Draft::of(&self.table.as_ref()?.1)),
            EditControl::FillDeal => {
                editor.replace(Draft::of(&editor.deal()?.position()));
                self.focus_board(services);
            }
            EditControl::ToggleTray(wanted) => {
                self.tray = Some(wanted).filter(|_| tray != Some(wanted));
                match self.tray {
                    Some(Tray::Paste) => services.out.focus(Focus::Text("pasted")),
                    Some(Tray::Game) => {}
                    None => self.focus_board(services),
                }
                return None;
            }
            EditControl::SetRules(rules) => match editor.draft().with_rules(rules) {
                Some(draft) => {
                    editor.replace(draft);
                    self.tray = tray;
                }
                None => self.remark = Some(Remark::NoRoom),
            },
            EditControl::Paste(text) => return self.paste(text, tray, services),
            EditControl::Transpose => {
                if let Some(Remark::MayBeTransposed(other)) = remark {
                    self.remark = Some(Remark::MayBeTransposed(editor.draft().clone()));
                    editor.replace(other);
                }
            }
            EditControl::MissingAreHome => editor.replace(editor.draft().with_missing_home()),
            EditControl::ClosePicture => {
                self.picture = None;
                self.focus_board(services);
            }
            EditControl::PlayDraft => {
                return Some(Transition::Bring(self.confirm(services)?, None));
            }
            EditControl::SolveDraft => {
                let origin = self.confirm(services)?;
                return match self.moves.take() {
                    Some(moves) => self.watch(&moves, &[origin]),
                    None => Some(Transition::Solve(origin)),
                };
            }
        }
        self.conclude(placed, services);
        None
    }

    /// The game that the draft makes, which the player is about to take to the coach.
    fn confirm(&self, services: &mut Services) -> Option<Origin> {
        let origin = self.editor.origin()?.clone();
        // A verdict on the game under way is help, wherever it is read.
        let own = services.own_game().filter(|game| game.place() > 0);
        if own.is_some_and(|game| *game.position() == origin.position()) {
            services.note_help();
        }
        Some(origin)
    }

    /// Text that cannot be used stays in its box, if that is open.
    fn paste(
        &mut self,
        text: String,
        tray: Option<Tray>,
        services: &mut Services,
    ) -> Option<Transition> {
        let pasted = Pasted::read(&text, self.editor.draft().rules(), services.words());
        if text.len() <= KEPT_TEXT_BYTES {
            self.text = text;
        }
        self.tray = tray;
        let Pasted { board, moves } = pasted
            .map_err(|error| self.remark = Some(Remark::BadBoard(error)))
            .ok()?;
        let mut games = Vec::new();
        match board {
            Some(board) => {
                self.start_over(board.draft);
                self.picture = None;
                let doubt = board.transposed.map(Remark::MayBeTransposed);
                self.remark = board.error.map(Remark::BadBoard).or(doubt);
                games.extend(
                    self.editor
                        .origin()
                        .filter(|_| self.remark.is_none())
                        .cloned(),
                );
            }
            None => {
                let on_table = self.table.as_ref().map(|(origin, _)| origin);
                games.extend(self.editor.origin().into_iter().chain(on_table).cloned());
            }
        }
        self.conclude(None, services);
        match moves {
            Some(moves) if !games.is_empty() => return self.watch(&moves, &games),
            moves => (self.moves, self.tray) = (moves, None),
        }
        self.focus_board(services);
        None
    }

    /// Opens a replay of moves in the first of these games that allows them, or says what is wrong.
    fn watch(&mut self, moves: &str, games: &[Origin]) -> Option<Transition> {
        match paste::replay(moves, games)? {
            (origin, Ok(replay)) => return Some(Transition::Bring(origin, Some(replay))),
            (origin, Err(error)) => self.remark = Some(Remark::BadMoves(origin, error)),
        }
        None
    }

    /// Takes in what the shell says of a picture. Only a board that is read replaces the draft.
    pub(crate) fn hear_of_picture(&mut self, event: PictureEvent, services: &mut Services) {
        let outcome = match event {
            PictureEvent::Given(url) => {
                let state = PictureState::Awaited(services.out.time() + READER_PATIENCE_MS);
                (self.picture, self.tray, self.remark) = (Some(Picture { url, state }), None, None);
                return self.editor.forget_areas();
            }
            PictureEvent::Read(outcome) => Some(outcome),
            PictureEvent::Failed => None,
        };
        let Some(Picture { url, .. }) = self.picture.take() else {
            return;
        };
        let rules = self.editor.draft().rules();
        let board = |reading| {
            let draft = picture::draft_of(&reading, rules).ok_or(Unreadable::NoBoard)?;
            Ok((draft, Box::new(reading)))
        };
        let state = match outcome.map(|it| it.and_then(board)) {
            Some(Ok((draft, reading))) => {
                self.start_over(draft);
                Some(PictureState::Read(reading))
            }
            Some(Err(why)) => {
                self.remark = Some(Remark::BadPicture(why));
                (why == Unreadable::NoBoard).then_some(PictureState::Unread)
            }
            None => {
                self.remark = Some(Remark::NoReader);
                Some(PictureState::Unread)
            }
        };
        self.picture = state.map(|state| Picture { url, state });
        self.conclude(None, services);
        self.focus_board(services);
    }

    /// Takes another board, to which nothing that came with the last applies.
    fn start_over(&mut self, draft: Draft) {
        self.editor.replace(draft);
        (self.remark, self.moves) = (None, None);
    }

    /// Stores the draft, and says what was placed and where the next card goes.
    fn conclude(&self, placed: Option<Card>, services: &mut Services) {
        stored::save(&self.editor, &mut services.saves.profile);
        let (words, draft, cursor) = (services.words(), self.editor.draft(), self.editor.cursor());
        let there = draft.at(cursor).map(Entry::card);
        let next = words.draft_place(draft.pile(cursor), cursor.index, there);
        let placed = placed.map(|card| words.card(card) + ". ");
        services.out.say(placed.unwrap_or_default() + &next);
    }

    fn focus_board(&self, services: &mut Services) {
        let place = EditControl::SelectPlace(self.editor.cursor());
        services.out.focus(Focus::Cursor(place.into()));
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
            self.remark = None;
            self.conclude(None, services);
        }
    }

    fn hear(&mut self, _: &Reply, _: &mut Services) -> Option<Transition> {
        None
    }

    fn deadline(&self, _: &Services) -> Option<Millis> {
        match self.picture.as_ref()?.state {
            PictureState::Awaited(deadline) => Some(deadline),
            _ => None,
        }
    }

    fn wake(&mut self, services: &mut Services) {
        self.hear_of_picture(PictureEvent::Failed, services);
    }

    fn leave(&mut self, services: &mut Services) {
        let is_awaited = self.deadline(services).is_some();
        services.picture = self.picture.take().filter(|_| !is_awaited);
    }
}
