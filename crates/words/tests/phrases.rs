//! Agreement, articles and typography, which the compiler cannot check.

use std::sync::LazyLock;

use freecell_game::{Day, Link, Slot};
use freecell_protocol::Rating;
use freecell_rules::{CellCount, DealNumber, Position, Refusal};
use freecell_words::{Words, capital, testing::words};

static FR: LazyLock<Words> = LazyLock::new(|| words("fr"));
static EN: LazyLock<Words> = LazyLock::new(|| words("en"));

#[test]
fn french_punctuation_never_starts_a_line() {
    let refusal = Refusal::RunTooLong {
        length: 6,
        limit: 5,
        to_empty: true,
    };
    assert_eq!(
        FR.refusal(refusal),
        "Série de 6 cartes\u{a0}: 5 au plus vers une colonne vide"
    );
    assert_eq!(FR.victory(), "Gagné\u{a0}!");
    assert_eq!(
        FR.game_name(&Link::parse("deal=11982").origin.unwrap().unwrap()),
        "Partie n°\u{a0}11982"
    );
}

#[test]
fn a_refusal_names_what_the_card_needs() {
    let refusal = |card: &str| Refusal::DoesNotFit {
        card: card.parse().unwrap(),
        onto: "5C".parse().unwrap(),
    };
    assert_eq!(
        FR.refusal(refusal("8S")),
        "Le 8 de pique ne va pas sur le 5 de trèfle\u{a0}: il lui faut un 9 rouge"
    );
    for (card, french, english) in [
        ("TD", "un valet noir", "a black jack"),
        ("JH", "une dame noire", "a black queen"),
        ("JC", "une dame rouge", "a red queen"),
        ("QS", "un roi rouge", "a red king"),
        ("KS", "une colonne vide", "an empty column"),
    ] {
        assert!(FR.refusal(refusal(card)).ends_with(french), "{card}");
        assert!(EN.refusal(refusal(card)).ends_with(english), "{card}");
    }
}

#[test]
fn zero_is_singular_in_french_alone() {
    assert_eq!(
        [0, 1, 2].map(|count| FR.cards(count)),
        ["0 carte", "1 carte", "2 cartes"]
    );
    assert_eq!(
        [0, 1, 2].map(|count| EN.cards(count)),
        ["0 cards", "1 card", "2 cards"]
    );
}

#[test]
fn cards_take_their_article() {
    let cards = ["AS", "QH", "TD"].map(|name| name.parse().unwrap());
    assert_eq!(
        FR.free_cards(&cards),
        "Dégagez l’as de pique, la dame de cœur et le 10 de carreau."
    );
    assert_eq!(
        EN.card_list(&cards),
        "ace of spades, queen of hearts, 10 of diamonds"
    );
}

#[test]
fn piles_and_moves_are_spoken() {
    let position = Position::deal(DealNumber::new(617).unwrap(), CellCount::STANDARD);
    let column = Slot::all(CellCount::STANDARD.into()).last().unwrap();
    assert_eq!(
        EN.slot_summary(&position, column),
        "Column 8: queen of hearts, 6 cards"
    );
    assert_eq!(
        FR.play(&position, "83".parse().unwrap()),
        "dame de cœur sur le roi de trèfle"
    );
    assert_eq!(
        EN.whereabouts(&position, "AS".parse().unwrap()),
        "Ace of spades: column 7, under 4 cards"
    );
}

#[test]
fn times_dates_and_unsettled_ratings() {
    assert_eq!(
        [59_999, 247_000, 3_847_000].map(|time| FR.duration(time)),
        ["0:59", "4:07", "1:04:07"]
    );
    assert_eq!(FR.date(Day::new(2027, 8, 1).unwrap()), "1er\u{a0}2027-08");
    assert_eq!(
        EN.rating(Rating {
            cells: 3,
            settled: false
        }),
        "Hard at most"
    );
    assert_eq!(
        EN.rating(Rating {
            cells: 1,
            settled: false
        }),
        "Easy"
    );
}

#[test]
fn a_long_bad_number_is_cut_short_and_the_range_is_given() {
    let error = Link::parse(&format!("deal={}", "9".repeat(5000)))
        .origin
        .unwrap_err();
    let expected = format!(
        "“{}…” is not a game number: they run from 1 to 8589934591.",
        "9".repeat(40)
    );
    assert_eq!(EN.link_error(&error), expected);
}

#[test]
fn a_players_text_is_quoted_as_it_is() {
    let error = Link::parse("deal={ $x } ~ ?").origin.unwrap_err();
    assert!(
        FR.link_error(&error)
            .starts_with("«\u{a0}{ $x } ~ ?\u{a0}»")
    );
}

#[test]
fn an_accent_takes_its_capital() {
    assert_eq!(capital("étape".into()), "Étape");
}

#[test]
fn the_relatives_have_their_own_refusals_and_places() {
    let [card, onto] = ["JH", "QS"].map(|name| name.parse().unwrap());
    assert_eq!(
        EN.refusal(Refusal::DoesNotFitSuit { card, onto }),
        "The jack of hearts does not go on the queen of spades: it needs the queen of hearts"
    );
    assert_eq!(
        FR.refusal(Refusal::KingsOnly { card }),
        "Seul un roi peut aller dans une colonne vide"
    );
    assert_eq!(
        EN.link_error(
            &Link::parse("deal=1&game=seahaven&cells=2")
                .origin
                .unwrap_err()
        ),
        "Seahaven Towers is played only with 10\u{a0}columns and 4\u{a0}free cells."
    );
    let places = ["10", "k"].map(|pile| FR.place_name(pile.parse().unwrap(), 0));
    assert_eq!(places, ["colonne 10, carte 1", "case libre K"]);
}

#[test]
fn cards_take_each_languages_cases_and_contractions() {
    for (tag, card, onto, said) in [
        (
            "de",
            "TD",
            "JH",
            "Die Karo-10 passt nicht auf den Herz-Buben, nur auf einen schwarzen Buben",
        ),
        (
            "es",
            "JS",
            "AH",
            "La jota de picas no va sobre el as de corazones: necesita una reina roja",
        ),
        (
            "it",
            "AS",
            "8H",
            "L’asso di picche non va sull’8 di cuori: serve un 2 rosso",
        ),
        (
            "pt",
            "QH",
            "5C",
            "A dama de copas não vai sobre o 5 de paus: precisa de um rei preto",
        ),
        (
            "ja",
            "QH",
            "5C",
            "ハートのクイーンはクラブの5に置けません。黒のキングが必要です",
        ),
    ] {
        let (card, onto) = (card.parse().unwrap(), onto.parse().unwrap());
        assert_eq!(words(tag).refusal(Refusal::DoesNotFit { card, onto }), said);
    }
}
