//! The table's sounds, as samples. Card on felt is a burst of filtered noise; the rest is bells.

use std::f32::consts::TAU;

use freecell_app::Sound;

/// Samples in a second.
pub const RATE: f32 = 32_000.0;
/// A major pentatonic scale, in semitones, on which any notes agree.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];

/// A sound's samples, between -1 and 1.
pub fn samples(sound: Sound) -> Vec<f32> {
    let mut track = Track::default();
    match sound {
        Sound::Deal => {
            for card in 0..18_u8 {
                let start = f32::from(card) * 0.023 + f32::from(card * 7 % 5) * 0.002;
                track.rustle(start, 0.04, (1200.0, 6000.0), 0.3);
            }
            track.slap(0.43, 0.7);
        }
        Sound::Pick => {
            track.rustle(0.0, 0.07, (2000.0, 6000.0), 0.15);
            track.rustle(0.025, 0.05, (2500.0, 8000.0), 0.3);
        }
        Sound::Place => track.slap(0.0, 1.0),
        Sound::Home(rank) => {
            track.slap(0.0, 0.6);
            track.bell(0.0, 0.3, note(rank.value() - 1), 0.05);
        }
        Sound::Refusal => {
            track.bell(0.0, 0.09, 170.0, 0.25);
            track.bell(0.1, 0.11, 140.0, 0.25);
        }
        Sound::Win => track.fanfare(&[2, 3, 5, 7], &[5, 8, 10]),
        Sound::Perfect => {
            track.fanfare(&[0, 2, 3, 5, 3, 5, 7, 8, 7, 8, 10, 12], &[0, 5, 8, 10, 13])
        }
    }
    track.samples
}

/// The pitch of a degree of the scale, from the G above middle C.
fn note(degree: u8) -> f32 {
    let semitones = degree / 5 * 12 + SCALE[usize::from(degree % 5)];
    392.0 * (f32::from(semitones) / 12.0).exp2()
}

/// Sounds being mixed. Times are in seconds, and pitches in hertz.
#[derive(Default)]
struct Track {
    samples: Vec<f32>,
    noise: u32,
}

impl Track {
    /// Adds a wave that dies away over its length.
    fn add(&mut self, start: f32, length: f32, volume: f32, mut wave: impl FnMut(f32) -> f32) {
        let (first, count) = ((start * RATE) as usize, (length * RATE) as usize);
        self.samples
            .resize(self.samples.len().max(first + count), 0.0);
        for (index, sample) in self.samples[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / RATE;
            // A wave that started at full volume would click.
            let (attack, left) = ((time / 0.002).min(1.0), 1.0 - time / length);
            *sample += volume * attack * left * left * left * wave(time);
        }
    }

    /// Noise between two pitches.
    fn rustle(&mut self, start: f32, length: f32, (low, high): (f32, f32), volume: f32) {
        let weight = |pitch: f32| 1.0 - (-TAU * pitch / RATE).exp();
        let (slow, fast) = (weight(low), weight(high));
        let (mut noise, mut under_high, mut under_low) = (self.noise, 0.0, 0.0);
        self.add(start, length, volume, |_| {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            under_high += fast * (noise as i32 as f32 / i32::MAX as f32 - under_high);
            under_low += slow * (under_high - under_low);
            under_high - under_low
        });
        self.noise = noise;
    }

    /// A card that is put down: the snap of its edge, and the thud of the table.
    fn slap(&mut self, start: f32, volume: f32) {
        self.rustle(start, 0.02, (1500.0, 7000.0), 0.4 * volume);
        self.rustle(start + 0.004, 0.08, (200.0, 1400.0), 0.7 * volume);
        self.add(start, 0.06, 0.12 * volume, |time| {
            (TAU * 130.0 * time).sin()
        });
    }

    fn bell(&mut self, start: f32, length: f32, pitch: f32, volume: f32) {
        self.add(start, length, volume, |time| (TAU * pitch * time).sin());
        self.add(start, length / 3.0, volume / 4.0, |time| {
            (TAU * 3.0 * pitch * time).sin()
        });
    }

    /// A run of degrees of the scale, then a chord of them.
    fn fanfare(&mut self, run: &[u8], chord: &[u8]) {
        let mut start = 0.1;
        for &degree in run {
            self.bell(start, 0.5, note(degree), 0.11);
            start += 0.1;
        }
        for &degree in chord {
            self.bell(start, 1.5, note(degree), 0.08);
            start += 0.025;
        }
    }
}
