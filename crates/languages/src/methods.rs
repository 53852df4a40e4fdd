//! The methods of `Words`, written from the reference's messages.

use anyhow::{Context, Result, ensure};

use crate::{checks, source::Source};

pub(crate) fn write(reference: &Source) -> Result<String> {
    let faults = checks::faults(reference, reference, reference);
    ensure!(faults.is_empty(), "{}", faults.join("\n"));

    let mut code = String::from("impl Words {\n");
    for (id, message) in &reference.messages {
        if !message.is_for_the_game() {
            continue;
        }
        let place = format!("languages/{}/{}", reference.tag, message.file);
        let (mut parameters, mut values) = (String::new(), String::new());
        for (name, kind) in message.variables() {
            let rust_type = rust_type(kind)
                .with_context(|| format!("{place}: {id}: no variable is of the kind {kind}"))?;
            parameters += &format!(", {}: {rust_type}", identifier(name));
            values += &format!("({name:?}, Value::{kind}({})), ", identifier(name));
        }
        code += &format!(
            "    /// The message `{id}` of `{place}`.\n    \
             pub fn {}(self{parameters}) -> String {{ self.say({id:?}, &[{values}]) }}\n",
            identifier(id)
        );
    }
    Ok(code + "}\n")
}

/// Each kind is also a variant of `Value`, in `freecell-words`.
fn rust_type(kind: &str) -> Option<&'static str> {
    Some(match kind {
        "Text" => "&str",
        "Number" => "usize",
        "Card" => "freecell_rules::Card",
        "Cards" => "&[freecell_rules::Card]",
        "Rank" => "freecell_rules::Rank",
        "Suit" => "freecell_rules::Suit",
        "Game" => "&freecell_game::Origin",
        _ => return None,
    })
}

/// It is raw, so that a message or a variable may be named `move`.
fn identifier(name: &str) -> String {
    format!("r#{}", name.replace('-', "_"))
}
