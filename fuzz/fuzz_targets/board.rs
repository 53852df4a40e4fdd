//! Whatever is read as a board is a whole deck, and survives printing and reading again.

#![no_main]

use freecell_rules::{CellCount, Layout, Position, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes) else {
        return;
    };
    if let Ok(number) = text::read_deal_number(&text) {
        assert_eq!(text::read_deal_number(&number.to_string()), Ok(number));
    }
    let cells = CellCount::new(bytes.len() % 8).unwrap();
    match text::read_board(&text, cells) {
        Ok(position) => {
            assert_eq!(position.cell_count(), cells);
            assert_eq!(
                Position::try_from(Layout::from(position.clone())).as_ref(),
                Ok(&position)
            );
            if let Some(number) = position.deal_number() {
                assert_eq!(Position::deal(number, cells), position);
            }
            match text::read_board(&position.to_string(), cells) {
                Ok(again) => assert_eq!(again, position),
                Err(error) => assert!(matches!(error, text::BoardError::EitherWay { .. })),
            }
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
