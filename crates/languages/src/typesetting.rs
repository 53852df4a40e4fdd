//! No-break spaces, which nobody should have to type.

use fluent_syntax::ast::{Expression, Pattern, PatternElement};

/// The signs that a language binds to the word before them, and to the word after them.
#[derive(Default)]
pub(crate) struct Typesetting {
    pub(crate) before: String,
    pub(crate) after: String,
}

impl Typesetting {
    /// Makes a no-break space of each `~`, and of each space that one of the signs binds.
    pub(crate) fn apply(&self, text: &str) -> String {
        let mut text = text.replace('~', "\u{a0}");
        for sign in self.before.chars() {
            text = text.replace(&format!(" {sign}"), &format!("\u{a0}{sign}"));
        }
        for sign in self.after.chars() {
            text = text.replace(&format!("{sign} "), &format!("{sign}\u{a0}"));
        }
        text
    }

    pub(crate) fn apply_to_pattern(&self, pattern: &mut Pattern<String>) {
        for element in &mut pattern.elements {
            match element {
                PatternElement::TextElement { value } => *value = self.apply(value),
                PatternElement::Placeable { expression } => {
                    if let Expression::Select { variants, .. } = expression {
                        for variant in variants {
                            self.apply_to_pattern(&mut variant.value);
                        }
                    }
                }
            }
        }
    }
}
