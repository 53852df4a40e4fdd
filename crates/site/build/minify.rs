//! Dropping comments and indentation, where that cannot change the meaning.

/// Minifies a script in which no string spans lines. Only comments on lines of their own go.
pub(crate) fn script(source: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for line in source.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") && !line.contains("*/ ") {
            in_comment = !line.ends_with("*/");
        } else if !line.is_empty() && !line.starts_with("//") {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

/// Minifies markup that has no `pre` or `textarea`, and in which a line between two tags is no space.
pub(crate) fn markup(source: &str) -> String {
    let mut pieces = source.split("<!--");
    let mut uncommented = pieces.next().unwrap_or_default().to_owned();
    uncommented.extend(pieces.filter_map(|piece| Some(piece.split_once("-->")?.1)));
    let lines = uncommented
        .lines()
        .map(str::trim_ascii)
        .filter(|line| !line.is_empty());
    Vec::from_iter(lines).join("\n").replace(">\n<", "><")
}

/// Minifies a style sheet. Strings, escapes and unquoted URLs are left as they are.
pub(crate) fn css(source: &str) -> String {
    let mut kept = String::new();
    let mut spaced = false;
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        if let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
            spaced = true;
            continue;
        }
        let (token, after) = rest.split_at(token_length(rest));
        rest = after;
        if first.is_ascii_whitespace() {
            spaced = true;
            continue;
        }
        let is_tight = |c| matches!(c, '{' | '}' | ';' | ',');
        let follows_tight = kept.is_empty() || kept.ends_with(is_tight) || kept.ends_with(':');
        if spaced && !follows_tight && !is_tight(first) {
            kept.push(' ');
        } else if first == '}' && kept.ends_with(';') {
            kept.pop();
        }
        kept.push_str(token);
        spaced = false;
    }
    kept
}

/// The length of the string, escape, unquoted URL or single character that starts `text`.
fn token_length(text: &str) -> usize {
    let is_bare_url = |url: &str| !url.trim_start().starts_with(['"', '\'']);
    let mut chars = text.chars();
    let closing = match chars.next() {
        Some(quote @ ('"' | '\'')) => Some(quote),
        Some('\\') => chars.next().and(None),
        _ => text
            .strip_prefix("url(")
            .is_some_and(is_bare_url)
            .then_some(')'),
    };
    while closing.is_some()
        && let Some(c) = chars.next()
    {
        if Some(c) == closing {
            break;
        } else if c == '\\' {
            chars.next();
        }
    }
    text.len() - chars.as_str().len()
}
