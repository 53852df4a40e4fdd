//! Cutting a JSON object into its values, so that each is read alone. A damaged game then spoils
//! no other, and a large file does not freeze the page.

use std::ops::Range;

use crate::unreadable::Unreadable;

/// A value of the outermost object or, if that value is a list, one of its items.
pub(crate) struct Part {
    /// Where its member's name is in the text, without the quotes.
    pub(crate) name: Range<usize>,
    pub(crate) value: Range<usize>,
}

/// Finds the parts of a JSON object whose text may still be growing. It checks only the outline;
/// what is inside a part is for whoever reads it.
#[derive(Default)]
pub(crate) struct Splitter {
    /// How much of the text has been looked at.
    offset: usize,
    depth: usize,
    in_string: bool,
    escaped: bool,
    in_list: bool,
    is_closed: bool,
    /// Where the name or the part that is being passed over begins.
    start: usize,
    name: Option<Range<usize>>,
    pub(crate) parts: Vec<Part>,
    /// The names of the members that are lists, even empty ones.
    pub(crate) lists: Vec<Range<usize>>,
}

impl Splitter {
    /// Goes on to the end of the text.
    pub(crate) fn advance(&mut self, text: &str) -> Result<(), Unreadable> {
        for (index, byte) in (self.offset..).zip(&text.as_bytes()[self.offset..]) {
            if self.in_string {
                self.in_string = self.escaped || *byte != b'"';
                self.escaped = !self.escaped && *byte == b'\\';
            } else if !byte.is_ascii_whitespace() {
                self.step(text, index, *byte)?;
            }
        }
        self.offset = text.len();
        Ok(())
    }

    /// Fails if the text stops before the object does.
    pub(crate) fn finish(&self) -> Result<(), Unreadable> {
        self.is_closed.then_some(()).ok_or(Unreadable::Damaged)
    }

    fn step(&mut self, text: &str, index: usize, byte: u8) -> Result<(), Unreadable> {
        let since_start = || trimmed(text, self.start..index);
        match (self.depth, self.in_list, byte) {
            (0, _, b'{') if !self.is_closed => self.depth = 1,
            (0, ..) | (1, _, b']') | (2, true, b'}') => return Err(Unreadable::Damaged),
            (1, _, b':') => {
                let quoted = since_start();
                let name = text[quoted.clone()].strip_prefix('"');
                if self.name.is_some() || name.and_then(|name| name.strip_suffix('"')).is_none() {
                    return Err(Unreadable::Damaged);
                }
                self.name = Some(quoted.start + 1..quoted.end - 1);
            }
            (1, _, b'[') => {
                (self.depth, self.in_list) = (2, true);
                self.lists.extend(self.name.clone());
            }
            (1, _, b',' | b'}') | (2, true, b',' | b']') => {
                let value = since_start();
                if !value.is_empty() {
                    let name = self.name.clone().ok_or(Unreadable::Damaged)?;
                    self.parts.push(Part { name, value });
                }
                if !self.in_list {
                    self.name = None;
                }
                if byte != b',' {
                    (self.depth, self.in_list) = (self.depth - 1, false);
                    self.is_closed = self.depth == 0;
                }
            }
            // Anything else is inside a name or a part.
            _ => {
                match byte {
                    b'"' => self.in_string = true,
                    b'{' | b'[' => self.depth += 1,
                    b'}' | b']' => self.depth -= 1,
                    _ => {}
                }
                return Ok(());
            }
        }
        self.start = index + 1;
        Ok(())
    }
}

fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    let rest = text[range.clone()].trim_ascii_start();
    let start = range.end - rest.len();
    start..start + rest.trim_ascii_end().len()
}
