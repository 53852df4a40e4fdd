//! Opening a game by its number, or by pasting its board.

use freecell_app::{Choice, Control};
use freecell_game::LinkError;
use freecell_words::Words;
use maud::{Markup, html};

use super::settings;

pub(super) fn draw(words: Words, choice: &Choice) -> Markup {
    let problem = |is_about_board: bool| {
        let problem = choice.problem.as_ref();
        let problem =
            problem.filter(|problem| matches!(problem, LinkError::Board(_)) == is_about_board);
        html! { p.problem role="alert" { @if let Some(problem) = problem { (words.link_error(problem)) } } }
    };
    html! {
        .stack {
            (settings::cells(words, Control::ChooseCells, choice.cells))
            form.field.by-number data-action=(Control::OpenNumber.name()) {
                label for="number" { (words.game_number()) }
                p #number-note .muted { (words.number_range()) }
                input #number inputmode="numeric" autocomplete="off" aria-describedby="number-note" data-focus;
                button.button.primary { (words.open()) }
                (problem(false))
            }
            form.field.by-board data-action=(Control::OpenBoard.name()) {
                label for="board" { (words.paste_board()) }
                p #board-note .muted { (words.board_format()) }
                textarea #board rows="8" spellcheck="false" autocapitalize="off" aria-describedby="board-note" {}
                button.button.primary { (words.play_board()) }
                (problem(true))
            }
        }
    }
}
