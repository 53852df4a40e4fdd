//! Whatever is read as a board, of any game, survives printing and reading again.

#![no_main]

use freecell_rules::{
    Rules, Variant,
    text::{self, BoardError},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes) else {
        return;
    };
    if let Ok(number) = text::read_deal_number(&text) {
        assert_eq!(text::read_deal_number(&number.to_string()), Ok(number));
    }
    let variant = Variant::ALL[bytes.len() / 8 % Variant::ALL.len()];
    let rules = Rules::new(variant, None, Some(bytes.len() % 8)).unwrap_or(variant.into());
    let (board, moves) = text::split_board_and_moves(&text, rules);
    assert!(text.starts_with(board) && text.ends_with(moves.unwrap_or_default()));

    let written = text::read_written_game(&text, rules);
    assert_eq!(written.columns.len(), rules.column_count());
    assert_eq!(written.cells.len(), rules.cell_count().get());
    match text::read_board_for(&text, rules) {
        Ok(position) => {
            assert_eq!(position.rules(), rules);
            if let Some(number) = position.deal_number() {
                assert_eq!(rules.deal(number), position);
            }
            match text::read_board_for(&position.to_string(), rules) {
                Ok(again) => assert_eq!(again, position),
                Err(error) => assert!(matches!(
                    error,
                    BoardError::EitherWay { .. }
                        | BoardError::UnclearTopLine { .. }
                        | BoardError::UnevenRow { .. }
                )),
            }
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
