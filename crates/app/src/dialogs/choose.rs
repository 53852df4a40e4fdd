//! Opening a game by its number, by its board, or with its moves.

use freecell_game::{LinkError, Origin, PasteError, Replay};
use freecell_rules::{
    Rules,
    text::{self, BoardError},
};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    modes::{ActiveMode, Mode, Transition},
    services::Services,
};

/// A control of the choice of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ChooseControl {
    /// Chooses the game, the columns or the cells.
    Rules(Rules),
    /// Deals a vetted game with those.
    AnyDeal,
    /// Opens the deal whose number has been typed.
    OpenNumber(String),
    /// Opens the board that this text holds.
    OpenBoard(String),
    /// Opens a replay of the moves that this text holds.
    OpenMoves(String),
    /// Opens the board editor.
    Edit,
}

/// The dialog that chooses a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The rules that the game will have.
    pub rules: Rules,
    /// What is wrong with the number, or with the board.
    pub problem: Option<LinkError>,
    /// The game that pasted moves are played in, if there is one.
    pub game: Option<Origin>,
    /// What is wrong with the moves.
    pub moves_problem: Option<PasteError>,
}

impl Choice {
    pub(super) fn new(mode: &ActiveMode, services: &Services) -> Choice {
        Choice {
            rules: services.usual_rules(),
            problem: None,
            game: game_for_moves(mode, services),
            moves_problem: None,
        }
    }

    /// Goes to the game that a field names, or says what is wrong with it.
    pub(super) fn use_control(
        &mut self,
        control: ChooseControl,
        mode: &mut ActiveMode,
        services: &mut Services,
    ) -> Option<Transition> {
        self.problem = None;
        match control {
            ChooseControl::Rules(rules) => self.rules = rules,
            ChooseControl::AnyDeal => {
                // New game then deals more of the same.
                if !self.rules.variant().has_fixed_table() {
                    let mut settings = services.saves.profile.settings();
                    settings.rules = self.rules.cell_count().into();
                    services.set_settings(settings);
                }
                return Some(Transition::Deal(services.order(Some(self.rules))));
            }
            ChooseControl::OpenNumber(typed) => match text::read_deal_number(&typed) {
                Ok(number) => {
                    return Some(Transition::Open(Origin::Deal(number, self.rules)));
                }
                Err(_) => self.problem = Some(LinkError::Deal(typed)),
            },
            ChooseControl::OpenBoard(text) => match self.read_board(&text, mode) {
                Ok(transition) => return Some(transition),
                Err(problem) => self.problem = Some(LinkError::Board(problem)),
            },
            ChooseControl::OpenMoves(text) => {
                let origin = self.game.clone()?;
                match Replay::pasted(&origin.position(), &text) {
                    Ok(replay) => return Some(Transition::Bring(origin, Some(replay))),
                    Err(problem) => self.moves_problem = Some(problem),
                }
            }
            ChooseControl::Edit => return Some(Transition::Edit(self.rules.cell_count(), None)),
        }
        None
    }

    /// Plays a pasted board. If it needs mending or checking, or the editor is open, it fills the
    /// editor. Text that the editor could not hold whole stays in its box.
    fn read_board(&self, text: &str, mode: &ActiveMode) -> Result<Transition, BoardError> {
        let board = text::read_written_board(text, self.rules.cell_count());
        match board.error {
            None if board.transposed.is_none() && mode.get().editing().is_none() => {
                Ok(Transition::Bring(
                    Origin::of(text::read_board(text, self.rules.cell_count())?),
                    None,
                ))
            }
            Some(error @ BoardError::ColumnCount { found: 9.., .. })
                if board.transposed.is_none() =>
            {
                Err(error)
            }
            Some(
                error @ (BoardError::TooLarge
                | BoardError::NoCards
                | BoardError::NotAFoundation { .. }
                | BoardError::RepeatedHeader { .. }
                | BoardError::TooManyInCells { .. }),
            ) => Err(error),
            _ => Ok(Transition::Edit(
                self.rules.cell_count(),
                Some(Box::new(board)),
            )),
        }
    }
}

/// The game that pasted moves are played in: the editor's, or else the one on the table.
fn game_for_moves(mode: &ActiveMode, services: &Services) -> Option<Origin> {
    match mode.get() {
        Mode::Edit(editing) => editing.editor().origin.clone(),
        Mode::Learn(_) => None,
        _ => Some(services.game.as_ref()?.session().origin().clone()),
    }
}
