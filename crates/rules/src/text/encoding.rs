//! Bytes to text, in the encodings that editors and spreadsheets save.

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

/// Bytes 0x80 to 0x9f of Windows-1252; the others are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
///
/// A terminal's colour codes are dropped.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    if bytes.len() > MAX_BYTES {
        return Err(DecodeError::TooLarge);
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0xef, 0xbb, 0xbf, rest @ ..] => eight_bit(rest),
        _ if bytes.contains(&0) => {
            // Spaces, digits and line ends have a zero high byte, which shows the byte order.
            let zeros = |from| {
                bytes
                    .iter()
                    .skip(from)
                    .step_by(2)
                    .filter(|&&b| b == 0)
                    .count()
            };
            let (even, odd) = (zeros(0), zeros(1));
            if even.max(odd) < bytes.len() / 8 {
                return Err(DecodeError::NotText);
            }
            utf16(
                bytes,
                if odd > even {
                    u16::from_le_bytes
                } else {
                    u16::from_be_bytes
                },
            )?
        }
        _ => eight_bit(bytes),
    };
    if text.bytes().any(|byte| byte < b'\x07') {
        return Err(DecodeError::NotText);
    }
    Ok(without_colours(&text))
}

/// Drops the colour codes, such as `ESC[31m`, of text that was meant for a terminal.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_code = piece.strip_prefix('[').and_then(|code| {
            code.trim_start_matches(|c| matches!(c, '0'..='9' | ';'))
                .strip_prefix('m')
        });
        plain.extend(after_code.map_or(["\x1b", piece], |rest| ["", rest]));
    }
    plain
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, DecodeError> {
    let (pairs, []) = bytes.as_chunks() else {
        return Err(DecodeError::NotText);
    };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .map(|c| c.map_err(|_| DecodeError::NotText))
        .collect()
}

/// UTF-8 if the bytes are valid as such, and Windows-1252 otherwise.
fn eight_bit(bytes: &[u8]) -> String {
    let windows = |&byte: &u8| {
        let special = WINDOWS_1252.chars().nth(byte.wrapping_sub(0x80).into());
        special.unwrap_or(byte.into())
    };
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.iter().map(windows).collect(),
    }
}
