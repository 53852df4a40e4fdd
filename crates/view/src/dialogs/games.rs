//! The games.

use freecell_app::Scene;
use maud::{Markup, html};

pub(super) fn draw(scene: &Scene) -> Markup {
    html! { p.empty-state { (scene.words.loading()) } }
}
