//! The daily deal, and the calendar of days won.

use freecell_app::Scene;
use freecell_game::Day;
use maud::{Markup, html};

pub(super) fn draw(scene: &Scene, month: Day) -> Markup {
    let words = scene.words;
    html! {
        .stack {
            p.muted { (words.daily_intro()) }
            a.button.primary href={ "?daily=" (scene.device.today) } { (words.play_today()) }
            h3 { (words.month(month)) }
        }
    }
}
