//! The catalogues, joined from `languages/` as the site's build joins them.

use std::sync::LazyLock;

use freecell_game::Lang;
use freecell_languages::{Languages, folder};

use crate::Words;

static ALL: LazyLock<Vec<Words>> = LazyLock::new(|| {
    let languages = Languages::read(&folder()).unwrap();
    let all = languages.iter().map(|language| {
        let lang = Lang::from_tag(language.tag()).unwrap();
        Words::load(lang, language.catalogue().unwrap()).unwrap()
    });
    all.collect()
});

/// The phrases of every language.
pub fn all() -> &'static [Words] {
    &ALL
}

/// The phrases of the language that has this tag.
pub fn words(tag: &str) -> Words {
    *all().iter().find(|words| words.tag() == tag).unwrap()
}
