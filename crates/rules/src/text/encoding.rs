//! Bytes to text, in the encodings that editors and spreadsheets save.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::MAX_BYTES;

/// Why bytes are not read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// There are more than [`MAX_BYTES`].
    #[error("larger than the limit of 1 MB")]
    TooLarge,
    /// They are some other kind of file, such as a picture or a workbook.
    #[error("not plain text (UTF-8, UTF-16 or Windows-1252)")]
    NotText,
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
///
/// A terminal's codes, such as its colours, are dropped.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    if bytes.len() > MAX_BYTES {
        return Err(DecodeError::TooLarge);
    }
    let (text, _, malformed) = unmarked_encoding(bytes).decode(bytes);
    if malformed || text.bytes().any(|byte| byte < b'\x07') {
        return Err(DecodeError::NotText);
    }
    Ok(anstream::adapter::strip_str(&text).to_string())
}

/// The encoding of bytes, unless a byte-order mark says otherwise.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    // UTF-16 is full of zeros: the high bytes of its spaces, digits and line ends.
    let zeros = |side| {
        bytes
            .iter()
            .skip(side)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (first, second) = (zeros(0), zeros(1));
    match first.max(second) >= (bytes.len() / 8).max(1) {
        true if first < second => UTF_16LE,
        true => UTF_16BE,
        false if str::from_utf8(bytes).is_ok() => UTF_8,
        false => WINDOWS_1252,
    }
}
