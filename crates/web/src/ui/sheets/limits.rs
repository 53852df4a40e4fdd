//! The sum behind the two limits.

use leptos::prelude::*;

use crate::{
    app::App,
    ui::widgets::{group, paragraph, span},
};

pub(super) fn view(app: &'static App) -> Option<AnyView> {
    let (words, limits) = (app.words(), app.position.read().as_ref()?.limits());
    let sum = |class, label, doublings: usize, total: usize| {
        let working = format!("(1 + {}){} = ", limits.free_cells, " × 2".repeat(doublings));
        group(
            class,
            vec![
                span("caption", label),
                group(
                    "working",
                    vec![span("", working), span("total", total.to_string())],
                ),
            ],
        )
    };
    let mut parts = vec![
        paragraph("", words.limits_why()),
        paragraph(
            "",
            words.limits_now(
                &words.cells(limits.free_cells),
                &words.empty_columns(limits.empty_columns),
            ),
        ),
        sum(
            "sum",
            words.towards_occupied(),
            limits.empty_columns,
            limits.to_column,
        ),
    ];
    parts.extend(limits.to_empty.map(|total| {
        sum(
            "sum to-empty",
            words.towards_empty(),
            limits.empty_columns - 1,
            total,
        )
    }));
    parts.push(paragraph("", words.limits_halved()));
    Some(group("stack", parts))
}
