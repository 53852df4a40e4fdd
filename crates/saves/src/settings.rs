//! The player's preferences.

use freecell_game::{Lang, Millis};
use freecell_protocol::Difficulty;
use freecell_rules::CellCount;

use crate::{json::Object, unreadable::Unreadable};

/// Settings are still of format 1, so that tabs of earlier builds share them.
const FORMAT: u32 = 1;

/// Light or dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Theme {
    /// As the system is.
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// How fast cards travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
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

/// One setting, and the JSON of each value that it can take.
trait Choice {
    /// Takes the value that this JSON stands for. Returns whether there is one.
    fn read(&mut self, json: &str) -> bool;
    fn write(&self) -> &'static str;
}

trait Values: Copy + PartialEq + 'static {
    const ALL: &[(Self, &str)];
}

impl<T: Values> Choice for T {
    fn read(&mut self, json: &str) -> bool {
        let found = T::ALL.iter().find(|(_, text)| *text == json);
        *self = found.map_or(*self, |&(value, _)| value);
        found.is_some()
    }

    fn write(&self) -> &'static str {
        let found = T::ALL.iter().find(|(value, _)| value == self);
        found.map_or("null", |&(_, text)| text)
    }
}

impl Values for bool {
    const ALL: &[(Self, &str)] = &[(false, "false"), (true, "true")];
}

impl Values for Option<Lang> {
    const ALL: &[(Self, &str)] = &[
        (None, "null"),
        (Some(Lang::Fr), r#""fr""#),
        (Some(Lang::En), r#""en""#),
    ];
}

impl Values for Theme {
    const ALL: &[(Self, &str)] = &[
        (Theme::System, r#""system""#),
        (Theme::Light, r#""light""#),
        (Theme::Dark, r#""dark""#),
    ];
}

impl Values for Speed {
    const ALL: &[(Self, &str)] = &[
        (Speed::Slow, r#""slow""#),
        (Speed::Normal, r#""normal""#),
        (Speed::Fast, r#""fast""#),
        (Speed::Off, r#""off""#),
    ];
}

impl Values for Option<Difficulty> {
    const ALL: &[(Self, &str)] = &[
        (None, "null"),
        (Some(Difficulty::Easy), r#""easy""#),
        (Some(Difficulty::Medium), r#""medium""#),
        (Some(Difficulty::Hard), r#""hard""#),
        (Some(Difficulty::Expert), r#""expert""#),
    ];
}

impl Choice for CellCount {
    fn read(&mut self, json: &str) -> bool {
        let found = json.parse().ok().and_then(CellCount::new);
        *self = found.unwrap_or(*self);
        found.is_some()
    }

    fn write(&self) -> &'static str {
        ["0", "1", "2", "3", "4", "5", "6", "7"][self.get()]
    }
}

impl Settings {
    fn choices(&mut self) -> [(&'static str, &mut dyn Choice); 12] {
        [
            ("lang", &mut self.lang),
            ("theme", &mut self.theme),
            ("four_colours", &mut self.four_colours),
            ("one_tap", &mut self.one_tap),
            ("autoplay", &mut self.autoplay),
            ("speed", &mut self.speed),
            ("clock", &mut self.clock),
            ("cells", &mut self.cells),
            ("difficulty", &mut self.difficulty),
            ("live_verdict", &mut self.live_verdict),
            ("sounds", &mut self.sounds),
            ("bare_keys", &mut self.bare_keys),
        ]
    }

    /// Takes each setting that the text has a known value for. Fails if it has any other value,
    /// which spoils only that setting.
    pub(crate) fn read(&mut self, text: &str) -> Result<(), Unreadable> {
        let object = Object::new(text)?;
        if object.plain::<u32>("version")? > FORMAT {
            return Err(Unreadable::Newer);
        }
        let mut is_whole = true;
        for (name, choice) in self.choices() {
            is_whole &= object.member(name).is_none_or(|json| choice.read(json));
        }
        is_whole.then_some(()).ok_or(Unreadable::Damaged)
    }

    /// The settings as they are stored. Only earlier builds read the date.
    pub(crate) fn write(mut self, updated: Millis) -> String {
        let mut text = format!(r#"{{"version":{FORMAT},"updated":{updated}"#);
        for (name, choice) in self.choices() {
            text += &format!(r#","{name}":{}"#, choice.write());
        }
        text + "}"
    }
}
