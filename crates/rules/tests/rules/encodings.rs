//! Bytes to text.

use freecell_rules::text::{DecodeError, MAX_BYTES, decode};

#[test]
fn unicode_is_read_with_or_without_a_mark() {
    let text = "Partie n° 1\r\nV♦ R♦ 2♠ 🙂\r\n";
    for marked in [text.to_owned(), format!("\u{feff}{text}")] {
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        for bytes in [
            marked.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }
}

#[test]
fn other_bytes_are_windows_1252() {
    assert_eq!(
        decode(b"\x80 n\xb0\xa01 \x93c\x9cur\x94 \x9f\xff").unwrap(),
        "€ n°\u{a0}1 “cœur” Ÿÿ"
    );
}

#[test]
fn colour_codes_are_dropped() {
    assert_eq!(
        decode(b"\x1b[1;31mJD\x1b[m 2S\x1b[K\tKD\r\n").unwrap(),
        "JD 2S\tKD\r\n"
    );
}

#[test]
fn other_files_are_refused() {
    for bytes in [
        &b"PK\x03\x04\x14\0\x06\0"[..],
        b"\xff\xfeJ\0D",
        b"\xff\xfe\0\xd8",
        &[0; 64],
        b"JD KD 2S 4C\0 3S 6D 6S\n",
    ] {
        assert_eq!(decode(bytes), Err(DecodeError::NotText));
    }
    assert!(decode(&vec![b' '; MAX_BYTES]).is_ok());
    assert_eq!(
        decode(&vec![b' '; MAX_BYTES + 1]),
        Err(DecodeError::TooLarge)
    );
}
