//! Finding what a message asks for and would not be given, in every one of its variants.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    CallArguments, Expression, InlineExpression as Inline, Pattern, PatternElement, Variant,
    VariantKey,
};

use crate::source::{Message, Source};

/// The message that `CARD` calls, whose variants are the forms of a card's name.
const CARD_NAME: &str = "card-name";

pub(crate) fn faults(own: &Source, reference: &Source, fallback: &Source) -> Vec<String> {
    let mut faults = Vec::new();
    for (id, message) in &own.messages {
        let found = match reference.messages.get(id) {
            Some(declared) => {
                let check = Check {
                    sources: [own, fallback],
                    declared,
                };
                check.pattern(&message.pattern, &[id])
            }
            None => Err("the French has no such message".to_owned()),
        };
        let place = format!("{}/{}: {id}", own.tag, message.file);
        faults.extend(found.err().map(|fault| format!("{place}: {fault}")));
    }
    faults
}

/// The messages that others quote.
pub(crate) fn quoted(source: &Source) -> BTreeSet<&str> {
    let messages = source.messages.values();
    let all = messages.flat_map(|message| expressions(&message.pattern));
    all.filter_map(|(inline, _)| match inline {
        Inline::MessageReference { id, .. } => Some(id.name.as_str()),
        _ => None,
    })
    .collect()
}

/// Everything between braces, at any depth, with the variants that it chooses among.
fn expressions(pattern: &Pattern<String>) -> Vec<(&Inline<String>, &[Variant<String>])> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => found.push((inline, &[][..])),
                Expression::Select { selector, variants } => {
                    found.push((selector, variants));
                    found.extend(variants.iter().flat_map(|it| expressions(&it.value)));
                }
            },
        }
    }
    found
}

struct Check<'a> {
    /// Where what it quotes is looked for, in order.
    sources: [&'a Source; 2],
    /// The reference's version of the message being checked.
    declared: &'a Message,
}

impl Check<'_> {
    /// `within` is the message being checked, then those quoted on the way to this pattern.
    fn pattern(&self, pattern: &Pattern<String>, within: &[&str]) -> Result<(), String> {
        let mut all = expressions(pattern).into_iter();
        all.try_for_each(|(inline, _)| match inline {
            Inline::StringLiteral { .. } | Inline::NumberLiteral { .. } => Ok(()),
            Inline::VariableReference { id } => match self.kind(&id.name)? {
                "Card" | "Cards" => Err(format!("a card is named by CARD(${})", id.name)),
                _ => Ok(()),
            },
            Inline::FunctionReference { id, arguments } => self.call(&id.name, arguments),
            Inline::MessageReference { id, .. } if within.contains(&id.name.as_str()) => {
                Err(format!("{} quotes itself", id.name))
            }
            Inline::MessageReference { id, .. } => {
                let quoted = &self.message(&id.name)?.pattern;
                self.pattern(quoted, &[within, &[&id.name]].concat())
            }
            Inline::TermReference { id, .. } => {
                let is_known = (self.sources.iter()).any(|it| it.terms.contains_key(&id.name));
                require(is_known, format!("there is no term -{}", id.name))
            }
            Inline::Placeable { .. } => Err("it has braces straight inside braces".to_owned()),
        })
    }

    fn call(&self, function: &str, arguments: &CallArguments<String>) -> Result<(), String> {
        let kind = match &arguments.positional[..] {
            [Inline::VariableReference { id }] => self.kind(&id.name)?,
            _ => "",
        };
        require(
            matches!(
                (function, kind),
                ("CARD" | "RANK", "Card") | ("CARD", "Cards")
            ),
            format!("{function}(…) is neither CARD nor RANK of a card"),
        )?;
        arguments.named.iter().try_for_each(|option| {
            let name = option.name.name.as_str();
            let value = match &option.value {
                Inline::StringLiteral { value } => value.as_str(),
                _ => "",
            };
            let is_known = match name {
                "form" => self.has_form(value)?,
                _ => (name, value) == ("last", "and"),
            };
            require(is_known, format!("a card has no {name}: \"{value}\""))
        })
    }

    fn has_form(&self, form: &str) -> Result<bool, String> {
        let all = expressions(&self.message(CARD_NAME)?.pattern);
        let mut variants = all.iter().flat_map(|(_, variants)| *variants);
        Ok(variants.any(|it| matches!(&it.key, VariantKey::Identifier { name } if name == form)))
    }

    fn kind(&self, variable: &str) -> Result<&str, String> {
        let found = (self.declared.variables()).find(|(name, _)| *name == variable);
        let (_, kind) = found.ok_or_else(|| {
            format!("the French declares no ${variable}, as in “# ${variable} (Number)”")
        })?;
        Ok(kind)
    }

    fn message(&self, id: &str) -> Result<&Message, String> {
        let found = self.sources.iter().find_map(|it| it.messages.get(id));
        found.ok_or_else(|| format!("there is no message {id}"))
    }
}

fn require(holds: bool, fault: String) -> Result<(), String> {
    holds.then_some(()).ok_or(fault)
}
