//! The player's preferences.

use freecell_protocol::Difficulty;
use freecell_rules::CellCount;
use serde::{Deserialize, Serialize};

use crate::{
    Millis, Unreadable,
    versioned::{self, Version},
};

/// A language of the site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// French.
    #[default]
    Fr,
    /// English.
    En,
}

impl Lang {
    /// The language of a tag such as `en` or `fr-CA`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let primary = tag.split(['-', '_']).next()?;
        [Lang::Fr, Lang::En]
            .into_iter()
            .find(|lang| lang.tag().eq_ignore_ascii_case(primary))
    }

    /// `fr` or `en`.
    pub fn tag(self) -> &'static str {
        match self {
            Lang::Fr => "fr",
            Lang::En => "en",
        }
    }
}

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// As the system is.
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// How fast cards travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// Easy to follow.
    Slow,
    /// Brisk.
    Normal,
    /// Barely seen.
    Fast,
    /// They take their places at once.
    Off,
}

/// The player's preferences.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    version: Version,
    /// When they were last changed. An import keeps the later settings.
    pub updated: Millis,
    /// The language, unless it follows the browser's.
    pub lang: Option<Lang>,
    /// Light or dark.
    pub theme: Theme,
    /// Whether each suit has its own colour.
    pub four_colours: bool,
    /// Whether a single tap plays a card's most sensible move.
    pub one_tap: bool,
    /// Whether safe cards go home by themselves.
    pub autoplay: bool,
    /// How fast cards travel.
    pub speed: Speed,
    /// Whether the clock shows.
    pub clock: bool,
    /// The cells of new games.
    pub cells: CellCount,
    /// The difficulty of new four-cell games, unless any will do.
    pub difficulty: Option<Difficulty>,
    /// Whether the page says at each move if the game can still be won.
    pub live_verdict: bool,
    /// Whether moves make a sound.
    pub sounds: bool,
    /// Whether letters and digits alone are shortcuts.
    pub bare_keys: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: Version,
            updated: 0,
            lang: None,
            theme: Theme::System,
            four_colours: false,
            one_tap: false,
            autoplay: true,
            speed: Speed::Normal,
            clock: true,
            cells: CellCount::STANDARD,
            difficulty: None,
            live_verdict: false,
            sounds: false,
            bare_keys: true,
        }
    }
}

impl Settings {
    /// Reads stored settings.
    pub fn from_json(json: &str) -> Result<Settings, Unreadable> {
        versioned::read(json)
    }

    /// The settings as they are stored.
    pub fn to_json(&self) -> String {
        versioned::write(self)
    }
}
