//! Which language the page speaks, and which it is waiting for.

use freecell_game::Lang;

use crate::Words;

/// The catalogues that the page has. It goes on with the present one until another has arrived.
#[derive(Debug)]
pub struct LanguageSwitch {
    present: Words,
    /// None is downloaded twice.
    loaded: Vec<Words>,
    on_site: Vec<Lang>,
    /// The language last asked for. If it failed, it is not asked for again until [`Self::retry`].
    asked: Option<Lang>,
}

impl LanguageSwitch {
    /// Starts with the catalogue that came with the page.
    pub fn new(words: Words) -> LanguageSwitch {
        let on_site = words.languages().into_iter().map(|(lang, _)| lang);
        LanguageSwitch {
            present: words,
            loaded: vec![words],
            on_site: on_site.collect(),
            asked: None,
        }
    }

    /// The phrases to show now.
    pub fn words(&self) -> Words {
        self.present
    }

    /// Turns to the first of these languages that the site has, or else to English. Returns it if
    /// its catalogue is to be downloaded first.
    pub fn prefer(&mut self, wishes: impl IntoIterator<Item = Lang>) -> Option<Lang> {
        let wanted = wishes.into_iter().find(|lang| self.on_site.contains(lang));
        let wanted = wanted.unwrap_or(Lang::ENGLISH);
        match self.loaded.iter().find(|words| words.lang() == wanted) {
            Some(&words) => {
                (self.present, self.asked) = (words, None);
                None
            }
            None => (self.asked.replace(wanted) != Some(wanted)).then_some(wanted),
        }
    }

    /// Takes the outcome of a download, which shows at the next [`Self::prefer`]. Returns whether
    /// the player is to be told that the language they are waiting for has failed.
    #[must_use]
    pub fn arrived(&mut self, lang: Lang, words: Option<Words>) -> bool {
        self.loaded.extend(words);
        words.is_none() && self.asked == Some(lang)
    }

    /// Lets a language that failed be asked for again, as when the player chooses it.
    pub fn retry(&mut self) {
        self.asked = None;
    }
}
