//! Everything that the FreeCell site says, in the language of one catalogue.
//!
//! Each message of `languages/fr` is a method of [`Words`], whose arguments are the variables that
//! its comment declares, so a missing message or a wrong argument fails the build. The modules here
//! only choose among messages. Nothing here is a stable interface.
//!
//! ```
//! use freecell_words::testing::words;
//!
//! assert_eq!(words("fr").new_game(), "Nouvelle partie");
//! assert_eq!(words("en").card("QS".parse().unwrap()), "queen of spades");
//! ```

mod cards;
mod catalogue;
mod coach;
mod editor;
mod intl;
mod learning;
mod problems;
mod review;
mod switch;
mod table;
#[cfg(feature = "testing")]
pub mod testing;
mod units;

use crate::catalogue::Value;
pub use crate::{catalogue::Words, switch::LanguageSwitch};

include!(concat!(env!("OUT_DIR"), "/methods.rs"));

/// The same text, starting with a capital.
pub fn capital(text: String) -> String {
    let mut chars = text.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    first.chain(chars).collect()
}
