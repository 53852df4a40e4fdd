//! One line to share and its button, with the other links and the notation folded away.

use freecell_app::{Control, Scene, ShareControl, Shared, Sharing};
use freecell_words::Words;
use maud::{Markup, html};

use crate::widgets::{Button, encoded, icon};

pub(super) fn draw(scene: &Scene, sharing: &Sharing) -> Markup {
    let (words, Some((line, others))) = (scene.words, sharing.texts.split_first()) else {
        return html! {};
    };
    html! {
        .stack.sharing {
            textarea id=(line.id) readonly rows="4" aria-label=(line.label) { (line.text) }
            @if scene.device.can_share {
                (Button::new("button primary", ShareControl::Send(0), words.share()).icon("share"))
            } @else {
                (copy("button primary", words, sharing, 0))
            }
            @if !others.is_empty() {
                button.fold type="button" data-action="unfold" data-control=(encoded(&Control::from(ShareControl::Unfold)))
                    aria-expanded=(sharing.is_unfolded) { (icon("right")) (words.more_to_share()) }
            }
            @if sharing.is_unfolded {
                @for (index, shared) in (1..).zip(others) { (field(shared, copy("button", words, sharing, index))) }
            }
            @match sharing.copied {
                Some((_, Some(false))) => p.problem role="alert" { (words.copy_by_hand()) },
                copied => p.unseen role="status" { @if let Some((_, Some(true))) = copied { (words.copied()) } },
            }
        }
    }
}

/// The button that copies a text, and then says that it has.
fn copy(class: &'static str, words: Words, sharing: &Sharing, index: usize) -> Markup {
    let (symbol, label) = match sharing.copied == Some((sharing.texts[index].id, Some(true))) {
        true => ("check", words.copied()),
        false => ("copy", words.copy()),
    };
    html! { (Button::new(class, ShareControl::Copy(index), label).icon(symbol)) }
}

fn field(shared: &Shared, button: Markup) -> Markup {
    let id = shared.id;
    let rows = if shared.has_link {
        1
    } else {
        shared.text.lines().count().max(3)
    };
    html! {
        .field.copyable role="group" aria-labelledby={ (id) "-label" } {
            label id={ (id) "-label" } for=(id) { (shared.label) }
            (button)
            textarea id=(id) readonly rows=(rows) { (shared.text) }
        }
    }
}
