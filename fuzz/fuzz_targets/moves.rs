//! Whatever is read as moves survives printing and reading again, and can be tried on a table.

#![no_main]

use freecell_rules::{DealNumber, Move, Notation, Rules, Variant, text};

fn read(text: &str, rules: Rules) -> Result<Vec<Move>, text::MovesError> {
    Ok(text::read_moves_for(text, rules)?
        .iter()
        .map(|written| written.mv)
        .collect())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = text::decode(bytes) else {
        return;
    };
    let rules = Rules::of(Variant::ALL[bytes.len() % Variant::ALL.len()]);
    match read(&text, rules) {
        Ok(moves) => {
            let printed: Vec<String> = moves.iter().map(Move::to_string).collect();
            for separator in [" ", "\n", "-"] {
                assert_eq!(read(&printed.join(separator), rules).as_ref(), Ok(&moves));
            }
            let mut position = rules.deal(DealNumber::new(617).unwrap());
            for notation in [Notation::Explicit, Notation::Catalogue, Notation::NoLengths] {
                let replay = position.replay(&moves, notation);
                assert_eq!(position.after(&replay.moves), Ok(replay.end));
            }
            for mv in moves {
                let verdict = position.check(mv).map(drop);
                assert_eq!(position.play(mv), verdict);
            }
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
