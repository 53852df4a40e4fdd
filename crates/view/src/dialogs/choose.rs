//! Opening a game by its number, by entering or pasting its board, or with pasted moves.

use freecell_app::{Choice, ChooseControl, Field, Scene};
use freecell_game::LinkError;
use maud::{Markup, html};

use super::rules;
use crate::widgets::{Button, encoded};

/// Over the editor, it offers only what can be pasted.
pub(super) fn draw(scene: &Scene, choice: &Choice) -> Markup {
    let (words, is_editing) = (scene.words, scene.mode.editing().is_some());
    let problem = |is_about_board: bool| {
        let problem = choice.problem.as_ref();
        let problem =
            problem.filter(|problem| matches!(problem, LinkError::Board(_)) == is_about_board);
        alert(problem.map(|problem| words.link_error(problem)))
    };
    html! {
        .stack {
            @if !is_editing {
                form.field.by-number data-field=(encoded(&Field::Number)) {
                    label for="number" { (words.game_number()) }
                    input #number inputmode="numeric" autocomplete="off" data-focus;
                    button.button.primary { (words.open()) }
                    (Button::new("button", ChooseControl::AnyDeal, words.any_deal()))
                    (problem(false))
                }
                (rules::choice(words, choice.rules, ChooseControl::Rules))
                .field.by-board {
                    p.muted { (words.enter_position_note()) }
                    (Button::new("button", ChooseControl::Edit, words.enter_position()).icon("edit"))
                }
            }
            form.field.by-board data-field=(encoded(&Field::Board)) {
                label for="board" { (words.paste_board()) }
                p #board-note .muted { (words.board_format()) }
                textarea #board rows="6" spellcheck="false" autocapitalize="off" aria-describedby="board-note"
                    placeholder=(words.board_example()) data-focus[is_editing] {}
                button.button.primary { (if is_editing { words.fill_editor() } else { words.play_board() }) }
                (problem(true))
            }
            @if let Some(game) = &choice.game {
                form.field.by-board data-field=(encoded(&Field::Moves)) {
                    label for="moves" { (words.paste_moves(game)) }
                    p #moves-note .muted { (words.moves_format()) }
                    textarea #moves rows="3" spellcheck="false" autocapitalize="off" aria-describedby="moves-note" {}
                    button.button { (words.watch_moves()) }
                    (alert(choice.moves_problem.as_ref().map(|problem| words.paste_error(problem))))
                }
            }
        }
    }
}

fn alert(problem: Option<String>) -> Markup {
    html! { p.problem role="alert" { (problem.unwrap_or_default()) } }
}
