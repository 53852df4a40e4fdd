//! What a file's first bytes tell, before anything is decoded.

use freecell_protocol::picture::{MAX_PIXELS, Unreadable};

/// No picture's file is longer than this.
pub const MAX_BYTES: usize = 200_000_000;

/// Whether a file begins as a picture. Its first 64 bytes are enough.
pub fn is_picture(file: &[u8]) -> bool {
    imagesize::image_type(file).is_ok()
}

/// Refuses a file that is no picture, or one too large to decode.
pub fn check(file: &[u8]) -> Result<(), Unreadable> {
    if !is_picture(file) {
        return Err(Unreadable::NotAPicture);
    }
    let size = imagesize::blob_size(file).map_err(|_| Unreadable::Damaged)?;
    if file.len() > MAX_BYTES {
        return Err(Unreadable::TooLarge);
    }
    check_size(size.width, size.height)
}

pub(crate) fn check_size(width: usize, height: usize) -> Result<(), Unreadable> {
    match (width as u64).saturating_mul(height as u64) {
        0 => Err(Unreadable::Damaged),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(Unreadable::TooLarge),
    }
}
