//! The choice of a game of the family, and of its table.

use freecell_app::Control;
use freecell_rules::{CellCount, Rules, Variant};
use freecell_words::Words;
use maud::{Markup, html};

use crate::widgets::{Options, encoded};

/// Each game with the line on how it differs, then the columns and cells where those can change.
pub(crate) fn choice<C: Into<Control>>(
    words: Words,
    chosen: Rules,
    control: fn(Rules) -> C,
) -> Markup {
    let (variant, columns, cells) = (
        chosen.variant(),
        chosen.column_count(),
        chosen.cell_count().get(),
    );
    let with = |variant, columns, cells| Rules::new(variant, Some(columns), Some(cells)).ok();
    let widths = Rules::COLUMN_COUNTS
        .filter_map(|count| Some((with(variant, count, cells)?, count.to_string())));
    let counts = (0..=CellCount::MAX.get())
        .filter_map(|count| Some((with(variant, columns, count)?, count.to_string())));
    let list = |id: &str, label: String, options: Options| {
        html! { div { label for=(id) { (label) } select id=(id) { (options) } } }
    };
    html! {
        fieldset.variants {
            legend.unseen { (words.which_game()) }
            @for &other in Variant::ALL {
                @let kept = with(other, columns, cells).filter(|_| !variant.has_fixed_table());
                @let control: Control = control(kept.unwrap_or(other.into())).into();
                label {
                    input type="radio" name="game" value=(other.name()) data-control=(encoded(&control)) checked[other == variant];
                    span { b { (words.variant_name(other.name())) } " " span.muted { (words.variant_difference(other.name())) } }
                }
            }
        }
        // They keep their room, so that the list above stays under the finger.
        .table-size.fixed[variant.has_fixed_table()] {
            (list("column-count", words.columns_heading(), Options::new(control, widths, Some(chosen))))
            (list("cell-count", words.free_cells(), Options::new(control, counts, Some(chosen))))
        }
    }
}
