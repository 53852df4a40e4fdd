//! Known deals, and their numbers.

use freecell_rules::{
    DealNumber,
    text::{DealNumberError::*, read_deal_number},
};

use crate::deal;

#[test]
fn deal_1_is_microsofts() {
    let expected = "\
        JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n9H 9S 9D TS 4S 8D 2H\nJC 5S QD QH TH QS 6H\n\
        5D AD JS 4H 8H 6C\n7H QC AS AC 2C 3D\n7C KH AH 4D JH 8C\n5H 3H 3C 7S 7D TC\n";
    assert_eq!(deal(1, 4).to_string(), expected);
}

#[test]
fn the_higher_ranges_are_freecell_pros() {
    for (number, first, last) in [
        (1 << 31, "QH 3H 7D 4D TS QD 6D\n", "8C 9H QS JS 9D KD\n"),
        (1 << 32, "TS 3S KC 4H 9H 3H 4D\n", "6D 4C QS JS 8H AC\n"),
        (
            (1 << 33) - 1,
            "TC 8S 8C 6C 5H 5C 9C\n",
            "7C KS 8H 3C AC 7S\n",
        ),
    ] {
        let board = deal(number, 4).to_string();
        assert!(
            board.starts_with(first) && board.ends_with(last),
            "{number}:\n{board}"
        );
    }
}

#[test]
fn numbers_are_read_as_typed() {
    for typed in [
        "11982",
        " 11982\n",
        "#11982",
        "# 11982",
        "n° 11982",
        "N°11982",
        "No. 11982",
        "011982",
        "11 982",
        "11,982",
        "＃１１９８２",
        "11.982",
        "11'982",
        "11\u{a0}982",
        "n°\u{a0}11\u{202f}982",
        "Game #11982",
        "Partie n° 11 982",
        "\"11982\"",
        "\u{feff}11982",
    ] {
        assert_eq!(
            read_deal_number(typed).map(DealNumber::get),
            Ok(11_982),
            "{typed:?}"
        );
    }
    assert_eq!(read_deal_number("8,589,934,591"), Ok(DealNumber::MAX));
}

#[test]
fn other_text_is_refused_and_never_guessed() {
    for typed in [
        "", "#", "abc", "6,17", "6 17", "1.5", "1e3", "617a", "1234,567", "617,", "<b>1",
    ] {
        assert_eq!(read_deal_number(typed), Err(NotANumber), "{typed:?}");
    }
    for typed in ["0", "-5", "8589934592", "18446744073709552233"] {
        assert_eq!(read_deal_number(typed), Err(OutOfRange), "{typed:?}");
    }
}
