//! Links to the site's other pages, for someone who has just arrived, and for search engines.

use freecell_app::Scene;
use freecell_rules::Pile;
use maud::{Markup, html};

pub(crate) fn draw(scene: &Scene) -> Markup {
    let (words, site) = (scene.words, scene.site);
    // Some hosts know the site's folder only by its `index.html`.
    let root = site.rfind('/').map_or(site, |end| &site[..=end]);
    html! {
        @if let Some(table) = scene.table.as_ref().filter(|_| scene.is_front_page) {
            @let start = table.game.start();
            @let longest = start.columns().map(|column| start.cards(Pile::Column(column)).len()).max();
            .links data-style={ "--dealt:" (longest.unwrap_or_default()) } {
                p {
                    a href={ (root) (words.tag()) "/rules/" } { (words.link_to_rules()) }
                    a href={ (root) (words.tag()) "/solver/" } { (words.link_to_solver()) }
                }
                nav aria-label=(words.link_to_languages()) {
                    @for (lang, name) in words.languages() {
                        @let tag = lang.tag();
                        @if lang != words.lang() {
                            a href={ (root) (tag) "/" } lang=(tag) hreflang=(tag) { (name) }
                        }
                    }
                }
            }
        }
    }
}
