//! The sum behind the two limits.

use freecell_app::Scene;
use freecell_rules::RunLimit;
use maud::{Markup, html};

pub(super) fn draw(scene: &Scene) -> Markup {
    let (words, Some(table)) = (scene.words, &scene.table) else {
        return html! {};
    };
    let limits = table.game.position().limits();
    let sum = |class: &str, caption: String, doublings: usize, total: usize| {
        html! {
            div class=(class) {
                span.caption { (caption) }
                .working {
                    "(1 + " (limits.free_cells) ")" @for _ in 0..doublings { " × 2" } " = " span.total { (total) }
                }
            }
        }
    };
    if limits.rule != RunLimit::Doubling {
        return html! {
            .stack { p { (words.limits_by_cells()) } (sum("sum", words.cells(limits.free_cells), 0, limits.to_column)) }
        };
    }
    html! {
        .stack {
            p { (words.limits_why()) }
            p { (words.limits_now(limits.free_cells, limits.empty_columns)) }
            (sum("sum", words.towards_occupied(), limits.empty_columns, limits.to_column))
            @if let Some(total) = limits.to_empty {
                (sum("sum to-empty", words.towards_empty(), limits.empty_columns - 1, total))
            }
            p { (words.limits_halved()) }
        }
    }
}
