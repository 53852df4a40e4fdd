//! The cascade and the sounds.

use freecell_app::Sound;
use freecell_game::{Geometry, Slot};
use freecell_rules::{Card, Rank, Rules};
use freecell_view::{cascade::Cascade, sound::samples};

#[test]
fn every_card_leaps_from_its_foundation_bounces_and_leaves_within_ten_seconds() {
    let upright = |width, height| {
        (
            Geometry::upright(width, height, Rules::FREECELL),
            width,
            height,
        )
    };
    let sideways = Geometry::sideways(844, 390, Rules::FREECELL).mirrored();
    for (geometry, width, height) in [upright(1440, 730), upright(320, 380), (sideways, 844, 390)] {
        let prints = |is_perfect| {
            Cascade {
                geometry,
                width,
                height,
                is_perfect,
            }
            .prints()
        };
        let (plain, floor) = (prints(false), height - geometry.card_height);
        for card in Card::all() {
            let first = plain.iter().find(|print| print.card == card).unwrap();
            assert_eq!(first.at, geometry.slot(Slot::Foundation(card.suit())));
        }
        assert_eq!(plain[0].card.rank(), Rank::KING);
        assert_eq!(plain.iter().map(|print| print.at.y).max(), Some(floor));
        let perfect = prints(true);
        assert!(perfect.len() > plain.len() * 3 / 2);
        assert!(
            perfect.is_sorted_by_key(|print| print.time) && perfect.last().unwrap().time < 10_000
        );
    }
}

#[test]
fn every_sound_is_audible_and_neither_clips_nor_clicks() {
    let others = [
        Sound::Deal,
        Sound::Pick,
        Sound::Place,
        Sound::Refusal,
        Sound::Win,
        Sound::Perfect,
    ];
    for sound in Card::all()
        .step_by(4)
        .map(|card| Sound::Home(card.rank()))
        .chain(others)
    {
        let samples = samples(sound);
        let peak = samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.05..0.8).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(
            samples[0] == 0.0 && samples.last().unwrap().abs() < 0.001,
            "{sound:?}"
        );
    }
}
