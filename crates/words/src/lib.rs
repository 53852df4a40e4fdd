//! Everything that the FreeCell site says, in French and English.
//!
//! Each phrase is a method of [`Words`], declared with both its languages, so a missing
//! translation fails the build. Nothing here is a stable interface.
//!
//! ```
//! use freecell_game::Lang;
//! use freecell_words::Words;
//!
//! assert_eq!(Words(Lang::Fr).new_game(), "Nouvelle partie");
//! assert_eq!(Words(Lang::En).card("QS".parse().unwrap()), "queen of spades");
//! ```

/// Declares phrases as `name(arguments) "French" | "English";`, both being format strings.
///
/// French is written with plain spaces, which [`typeset`] makes unbreakable where they must be.
macro_rules! phrases {
    ($($visibility:vis $name:ident $(($($argument:ident: $type:ty),*))? $fr:literal | $en:literal;)*) => {
        impl $crate::Words {
            $(
                #[doc = $en]
                $visibility fn $name(self $($(, $argument: $type)*)?) -> String {
                    phrase!(self $(($($argument),*))? $fr $en)
                }
            )*
        }
    };
}

/// The body of one phrase. With nothing to fill in, both languages make one string.
macro_rules! phrase {
    ($words:ident $fr:literal $en:literal) => {
        $words.own_half(concat!($fr, '\0', $en))
    };
    ($words:ident $arguments:tt $fr:literal $en:literal) => {
        $words.choose(format_args!($fr), format_args!($en))
    };
}

mod cards;
mod coach;
mod editor;
mod learning;
mod play;
mod problems;
mod review;
mod sheets;
mod table;
mod units;

use std::fmt;

use freecell_game::Lang;

/// The phrases of one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(pub Lang);

impl Words {
    fn choose(self, fr: fmt::Arguments<'_>, en: fmt::Arguments<'_>) -> String {
        match self.0 {
            Lang::Fr => typeset(&fr.to_string()),
            Lang::En => en.to_string(),
        }
    }

    /// This language's half of a text in which a null parts the French from the English.
    fn own_half(self, both: &str) -> String {
        let (fr, en) = both.split_once('\0').unwrap_or_default();
        self.choose(format_args!("{fr}"), format_args!("{en}"))
    }

    fn pick<T>(self, fr: T, en: T) -> T {
        match self.0 {
            Lang::Fr => fr,
            Lang::En => en,
        }
    }
}

/// Puts in the no-break spaces that French punctuation asks for.
fn typeset(text: &str) -> String {
    let mut typeset = String::with_capacity(text.len() + 4);
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let bound = c == ' '
            && (typeset.ends_with(['«', '°'])
                || matches!(chars.peek(), Some(':' | ';' | '?' | '!' | '»' | '%')));
        typeset.push(if bound { '\u{a0}' } else { c });
    }
    typeset
}

/// The same text, starting with a capital. No phrase that needs it starts with an accent.
pub fn capital(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
