//! Thousands of positions in every form that is read: none is misread, and few are refused.

use fastrand::Rng;
use freecell_rules::{
    Card, CellCount, Pile, Position, Rank, Suit,
    text::{BoardError, read_board, read_written_board},
};

use crate::{
    boards::{assert_reads, in_rows, map_lines, refusal},
    card, deal, moves, random_positions,
};

/// Positions from all stages of games played at random, with a taste for the foundations.
fn played_positions(count: usize) -> Vec<Position> {
    played_positions_of(count, |rng| deal(rng.u64(1..=1_000_000), rng.usize(4..=7)))
}

pub(crate) fn played_positions_of(
    count: usize,
    deal: impl Fn(&mut Rng) -> Position,
) -> Vec<Position> {
    let mut rng = Rng::with_seed(14);
    let mut positions = Vec::new();
    while positions.len() < count {
        let mut position = deal(&mut rng);
        for _ in 0..200 {
            let mut legal = position.legal_moves();
            rng.shuffle(&mut legal);
            let rank = |to| match to {
                Pile::Home => 0,
                Pile::Column(_) if rng.bool() => 1,
                _ => 2,
            };
            let ranks: Vec<u8> = legal.iter().map(|mv| mv.to()).map(rank).collect();
            let Some((&mv, _)) = legal.iter().zip(ranks).min_by_key(|pair| pair.1) else {
                break;
            };
            position.play(mv).unwrap();
            if rng.u8(..8) == 0 && !position.is_won() {
                positions.push(position.clone());
            }
        }
    }
    positions
}

fn heights(position: &Position) -> Vec<usize> {
    let height = |column| position.cards(Pile::Column(column)).len();
    position.columns().map(height).collect()
}

/// Whether rows that mark no gap leave a doubt: no row has a gap between two of its cards, or
/// the columns in use are spaced so evenly that the distance between two columns is unknown.
fn is_ambiguous(position: &Position) -> bool {
    let heights = heights(position);
    let used: Vec<usize> = (0..8).filter(|&index| heights[index] > 0).collect();
    let mut after_singles = heights.iter().skip_while(|&&height| height <= 1);
    after_singles.by_ref().is_sorted_by(|a, b| a >= b)
        || (2..8).any(|step| {
            used.iter()
                .all(|index| (index - used[0]).is_multiple_of(step))
        })
}

/// Rewrites each card of a text.
fn respell(text: &str, write: impl Fn(Card) -> String) -> String {
    let word = |word: &str| word.parse().map_or(word.to_owned(), &write);
    map_lines(text, |_, line| {
        line.split(' ').map(word).collect::<Vec<_>>().join(" ")
    })
}

/// The text with its foundations written as top cards.
fn with_top_cards(position: &Position, text: &str) -> String {
    let top = |suit| position.foundation(suit).map(|rank| Card::new(rank, suit));
    let tops = Suit::ALL.map(|suit| top(suit).map_or("XX".into(), |card| card.to_string()));
    map_lines(text, |_, line| match line.starts_with("Foundations") {
        true => format!("Foundations: {}", tops.join(" ")),
        false => line.into(),
    })
}

fn french(card: Card, courts: [&str; 4], link: &str, suits: [&str; 4]) -> String {
    let rank = match card.rank().value() {
        1 => courts[0].to_owned(),
        value @ 11.. => courts[usize::from(value) - 10].to_owned(),
        value => value.to_string(),
    };
    rank + link + suits[card.suit().index()]
}

/// A position as fc-solve shows it by default.
pub(crate) fn displayed(position: &Position) -> String {
    let slot = |card: Option<&Card>| {
        let text = card.map_or(String::new(), Card::to_string);
        format!("{:>3} ", text.replace('T', "10"))
    };
    let cells: Vec<String> = (position.cell_count().cells())
        .map(|cell| slot(position.cards(Pile::Cell(cell)).first()))
        .collect();
    let tops = [Suit::Hearts, Suit::Clubs, Suit::Diamonds, Suit::Spades].map(|suit| {
        let top = position.foundation(suit).map_or('0', Rank::letter);
        format!("{}-{top}", suit.letter()).replace('T', "10")
    });
    let (upper, lower) = cells.split_at(cells.len().min(4));
    let rule = |cells: &[String]| "--- ".repeat(cells.len());
    let mut text = format!("{:24}{}\n{}\n", upper.concat(), tops.join(" "), rule(upper));
    if !lower.is_empty() {
        text += &format!("{}\n{}\n", lower.concat(), rule(lower));
    }
    text += &format!("\n\n{}\n", " -- ".repeat(position.columns().len()));
    for depth in 0..heights(position).into_iter().max().unwrap() {
        let card = |column| position.cards(Pile::Column(column)).get(depth);
        text.extend(position.columns().map(|column| slot(card(column))));
        text.push('\n');
    }
    text + "\n\n====================\n"
}

pub(crate) fn trimmed(text: &str) -> String {
    map_lines(text, |_, line| line.trim_end().into())
}

#[test]
fn columns_are_read_in_every_spelling() {
    for position in played_positions(1500) {
        let printed = position.to_string();
        let tops = with_top_cards(&position, &printed);
        let (letters, words) = (["A", "V", "D", "R"], ["as", "valet", "dame", "roi"]);
        for text in [
            printed.clone(),
            tops.replace("\n:", "\nXX").replace(" -", " XX"),
            format!("{printed}\nMove 9S\n12/03\n"),
            respell(&tops, |card| card.to_string().chars().rev().collect()),
            respell(&tops, |card| {
                french(card, letters, "", ["T", "K", "C", "P"])
            }),
            respell(&tops, |card| {
                french(card, letters, "", ["tr", "ca", "co", "pi"])
            }),
            respell(&tops, |card| {
                french(card, words, " de ", ["trèfle", "carreau", "cœur", "pique"]) + ","
            }),
            respell(&tops, |card| {
                french(
                    card,
                    letters,
                    " ",
                    ["Trefles", "Carreaux", "Coeur", "Pique"],
                )
            }),
        ] {
            assert_reads(&text, &position);
        }
    }
}

#[test]
fn rows_that_mark_their_gaps_or_columns_are_always_read() {
    let positions = played_positions(1500).into_iter();
    for position in positions.chain(random_positions(1500)) {
        if position.is_won() {
            continue;
        }
        let numbered = in_rows(&position, "  ", " ") + "1  2  3  4  5  6  7  8\n";
        for text in [
            in_rows(&position, "-", " "),
            in_rows(&position, "..", " "),
            in_rows(&position, "XX", " "),
            trimmed(&numbered),
            displayed(&position),
            trimmed(&displayed(&position)).trim_start().to_owned(),
        ] {
            assert_reads(&text, &position);
        }
    }
}

#[test]
fn other_rows_are_read_unless_they_are_ambiguous() {
    let (played, mut read, mut written) = (played_positions(3000), 0, 0);
    for position in played.into_iter().chain(random_positions(3000)) {
        if position.is_won() {
            continue;
        }
        let wide = in_rows(&position, "  ", "  ");
        let framed = |_, line: &str| match line.starts_with('F') {
            true => line.to_owned(),
            false => format!("| {line} |"),
        };
        let rows_only = |change: fn(&str) -> String| {
            map_lines(&wide, |_, line| match line.starts_with('F') {
                true => line.to_owned(),
                false => change(line),
            })
        };
        for text in [
            trimmed(&in_rows(&position, "  ", " ")),
            // Only a header shows where the margin is.
            map_lines(&format!("Freecells:\n{wide}"), |_, line| {
                format!("    {line}")
            }),
            rows_only(|line| format!(" {line}").replace(" T", "10")),
            rows_only(|line| {
                let tens = ["C", "D", "H", "S"].iter();
                tens.fold(format!("{line} "), |line, suit| {
                    line.replace(&format!("T{suit} "), &format!("10{suit}"))
                })
            }),
            in_rows(&position, "", ";"),
            in_rows(&position, "", "\t"),
            map_lines(&in_rows(&position, "", ", "), |number, line| {
                match line.starts_with('F') {
                    true => line.to_owned(),
                    false => format!("{number}: {line}"),
                }
            }),
            map_lines(&in_rows(&position, "  ", " | "), framed),
        ] {
            written += 1;
            match read_board(&text, position.cell_count()) {
                Ok(found) => {
                    assert_eq!(found, position, "\n{text}");
                    read += 1;
                }
                Err(error) => assert!(is_ambiguous(&position), "{error}\n{text}"),
            }
        }
    }
    assert!(read * 100 > written * 97, "{read} of {written}");
}

#[test]
fn eight_lines_that_fit_both_ways_are_refused_with_both_readings() {
    let position = deal(617, 4).after(&moves("83")).unwrap();
    let lines = "Founds: H-J C-J D-J S-J\nKS\nQH\nKC\nQD\nKH\nQS\nKD\nQC\n";
    assert!(refusal(lines).starts_with("lines 2 to 9 could be rows or columns"));
    let board = read_written_board(lines, CellCount::STANDARD);
    assert_eq!(board.columns[1], [Some(card("QH"))]);
    assert!(
        board
            .transposed
            .is_some_and(|columns| columns[0].len() == 8)
    );

    // A chat that squeezes spaces leaves eight rows with no gap, which are not taken for columns.
    let rows = in_rows(&position, "", " ");
    let squeezed = map_lines(&rows, |_, row| {
        row.split_whitespace().collect::<Vec<_>>().join(" ")
    });
    assert!(refusal(&squeezed).starts_with("lines 1 to 8 could be rows or columns"));
    let askew = in_rows(&position, "    ", " ");
    assert!(refusal(&askew).starts_with("lines 1 to 8 look like rows"));
}

#[test]
fn a_deal_on_one_line_is_in_the_order_dealt_unless_it_is_a_known_one_by_columns() {
    for number in [1, 31, 999_999, 5_000_000] {
        let position = deal(number, 4);
        assert_reads(&in_rows(&position, "", " ").replace('\n', " "), &position);
    }
    assert_reads(&deal(617, 4).to_string().replace('\n', " "), &deal(617, 4));
}

#[test]
fn a_faulty_board_keeps_its_cards_where_they_were_written() {
    let position = deal(1, 4);
    for clean in [position.to_string(), in_rows(&position, "-", " ")] {
        let text = clean.replace("2S", "2X").replace("AS", "JD");
        let board = read_written_board(&text, CellCount::STANDARD);
        assert!(matches!(board.error, Some(BoardError::NotACard { .. })));
        let expected = ["JD", "KD", "", "4C", "3S", "6D", "6S"].map(|text| text.parse().ok());
        assert_eq!(board.columns[0], expected);
        assert_eq!(board.columns[5][2], Some(card("JD")));
    }
}
