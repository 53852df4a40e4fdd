//! Opening a game by its number, or any deal of a game of the family.

use freecell_app::{Choice, ChooseControl, Field, Scene};
use maud::{Markup, html};

use super::rules;
use crate::widgets::{Button, encoded};

pub(super) fn draw(scene: &Scene, choice: &Choice) -> Markup {
    let words = scene.words;
    let problem = choice.problem.as_ref().map(|it| words.link_error(it));
    html! {
        .stack {
            form.field.by-number data-field=(encoded(&Field::Number)) {
                label for="number" { (words.game_number()) }
                input #number inputmode="numeric" autocomplete="off" data-focus;
                button.button.primary { (words.open()) }
                (Button::new("button", ChooseControl::AnyDeal, words.any_deal()))
                p.problem role="alert" { (problem.unwrap_or_default()) }
            }
            (rules::choice(words, choice.rules, ChooseControl::Rules))
        }
    }
}
