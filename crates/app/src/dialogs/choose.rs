//! Opening a game by its number, or any deal of a game of the family.

use freecell_game::{LinkError, Origin};
use freecell_rules::{Rules, text};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{modes::Transition, services::Services};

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
}

/// The dialog that chooses a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The rules that the game will have.
    pub rules: Rules,
    /// What is wrong with the number.
    pub problem: Option<LinkError>,
}

impl Choice {
    pub(super) fn new(services: &Services) -> Choice {
        Choice {
            rules: services.usual_rules(),
            problem: None,
        }
    }

    /// Goes to the game that a field names, or says what is wrong with it.
    pub(super) fn use_control(
        &mut self,
        control: ChooseControl,
        services: &mut Services,
    ) -> Option<Transition> {
        self.problem = None;
        match control {
            ChooseControl::Rules(rules) => self.rules = rules,
            ChooseControl::AnyDeal => {
                // New game then deals more of the same.
                if !self.rules.variant().has_fixed_table() {
                    let mut settings = services.saves.profile.settings();
                    settings.cells = self.rules.cell_count();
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
        }
        None
    }
}
