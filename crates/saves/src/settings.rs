//! The player's preferences.

use std::collections::BTreeMap;

use freecell_game::Lang;
use freecell_protocol::Difficulty;
use freecell_rules::CellCount;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::text::{FORMAT, Unreadable, from_json, to_json, version_of};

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

/// The colour of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Felt {
    /// A card room's.
    Green,
    /// A deep blue.
    Blue,
    /// A wine red.
    Red,
    /// A slate grey.
    Grey,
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

/// The player's preferences. One that stored text lacks keeps its value, so a new one needs only a
/// field and a default.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The language, unless it follows the browser's.
    pub lang: Option<Lang>,
    /// Light or dark.
    pub theme: Theme,
    /// The colour of the table.
    pub felt: Felt,
    /// Whether each suit has its own colour.
    pub four_colours: bool,
    /// Whether the table is laid out for the left hand.
    pub left_handed: bool,
    /// Whether a single tap plays a card's most sensible move.
    pub one_tap: bool,
    /// Whether safe cards go home by themselves.
    pub autoplay: bool,
    /// How fast cards travel.
    pub speed: Speed,
    /// Whether the clock shows.
    pub clock: bool,
    /// The cells of new games, where the game leaves a choice.
    pub cells: CellCount,
    /// The difficulty of new games of standard FreeCell, unless any will do.
    pub difficulty: Option<Difficulty>,
    /// Whether the page says at each move if the game can still be won.
    pub live_verdict: bool,
    /// Whether moves make a sound.
    pub sounds: bool,
    /// Whether letters and digits alone are shortcuts.
    pub bare_keys: bool,
    /// Whether a solution moves one card at a time.
    pub single_cards: bool,
    /// Whether a solution leaves out the cards that go home by themselves.
    pub skip_automatic: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            lang: None,
            theme: Theme::System,
            felt: Felt::Green,
            four_colours: false,
            left_handed: false,
            one_tap: false,
            autoplay: true,
            speed: Speed::Normal,
            clock: true,
            cells: CellCount::STANDARD,
            difficulty: None,
            live_verdict: false,
            sounds: false,
            bare_keys: true,
            single_cards: false,
            skip_automatic: false,
        }
    }
}

/// The settings as they are stored and exported.
#[derive(Serialize)]
pub(crate) struct StoredSettings {
    version: u32,
    #[serde(flatten)]
    settings: Settings,
}

type Fields<'a> = BTreeMap<String, &'a RawValue>;

impl Settings {
    pub(crate) fn stored(self) -> StoredSettings {
        StoredSettings {
            version: FORMAT,
            settings: self,
        }
    }

    /// Takes each setting that the text has a known value for. Fails if it has any other value,
    /// which spoils only that setting.
    pub(crate) fn read(&mut self, json: &str) -> Result<(), Unreadable> {
        version_of(json)?;
        let (given, mut outcome) = (from_json::<Fields<'_>>(json)?, Ok(()));
        for name in from_json::<Fields<'_>>(&to_json(self))?.into_keys() {
            if let Some(value) = given.get(&name) {
                outcome = outcome.and(self.set(name, value));
            }
        }
        outcome
    }

    fn set(&mut self, name: String, value: &RawValue) -> Result<(), Unreadable> {
        let json = to_json(self);
        let mut fields: Fields<'_> = from_json(&json)?;
        fields.insert(name, value);
        *self = from_json(&to_json(&fields))?;
        Ok(())
    }
}
