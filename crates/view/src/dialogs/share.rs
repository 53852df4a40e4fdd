//! The result, the links, and the game as text.

use freecell_app::{Scene, ShareControl, Shared, Sharing};
use maud::{Markup, html};

use crate::widgets::Button;

pub(super) fn draw(scene: &Scene, sharing: &Sharing) -> Markup {
    html! { .stack { @for (index, shared) in sharing.texts.iter().enumerate() { (field(scene, index, shared, sharing.copied)) } } }
}

/// Text that can always be selected, and copied or sent where the browser allows.
fn field(
    scene: &Scene,
    index: usize,
    shared: &Shared,
    copied: Option<(&str, Option<bool>)>,
) -> Markup {
    let (words, id) = (scene.words, shared.id);
    let is_bare_link = shared.has_link && !shared.text.contains(' ');
    let rows = if is_bare_link {
        1
    } else {
        shared.text.lines().count().max(3)
    };
    html! {
        .field.copyable role="group" aria-labelledby={ (id) "-label" } {
            label id={ (id) "-label" } for=(id) { (shared.label) }
            span.muted role="status" {
                @match copied {
                    Some((which, Some(true))) if which == id => (words.copied()),
                    Some((which, Some(false))) if which == id => (words.copy_by_hand()),
                    _ => {}
                }
            }
            textarea id=(id) readonly rows=(rows) { (shared.text) }
            .actions {
                (Button::new("button", ShareControl::Copy(index), words.copy()).icon("copy"))
                @if shared.has_link && scene.device.can_share {
                    (Button::round("share", ShareControl::Send(index), words.share()))
                }
            }
        }
    }
}
