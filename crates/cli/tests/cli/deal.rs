use crate::{FREECELL, freecell, reference_deal, run};

#[test]
fn deals_match_the_reference_in_all_three_ranges() {
    let ranges = [
        (1, (1 << 31) - 1),
        (1 << 31, (1 << 32) - 1),
        (1 << 32, (1 << 33) - 1),
    ];
    for (first, last) in ranges {
        for number in [
            first,
            first + 616,
            first + 11_981,
            first + 987_654_321,
            last,
        ] {
            assert_eq!(
                freecell(&format!("deal {number}")).exits(0),
                reference_deal(number)
            );
        }
    }
}

#[test]
fn numbers_are_read_as_typed() {
    for typed in [" 11982 ", "#11982", "n° 11982", "11 982", "11,982"] {
        assert_eq!(
            run(FREECELL, &["deal", typed], "").exits(0),
            reference_deal(11_982)
        );
    }
}

/// The number of a drawn deal, once its board and its vetting are checked.
fn drawn(line: &str) -> u64 {
    let ran = freecell(line);
    let number = ran.stderr.trim().parse().unwrap();
    assert!((1..=1_000_000).contains(&number));
    assert_eq!(ran.exits(0), reference_deal(number));
    freecell(&format!("solve {number} --max-moves 100")).exits(0);
    number
}

#[test]
fn with_no_number_a_vetted_deal_is_drawn() {
    let numbers = [(); 3].map(|()| drawn("deal"));
    assert_ne!(numbers, [numbers[0]; 3]);
}

#[test]
fn a_medium_deal_needs_exactly_two_cells() {
    let number = drawn("deal --difficulty medium");
    freecell(&format!("solve {number} --cells 2")).exits(0);
    freecell(&format!("solve {number} --cells 1")).exits(1);
}
