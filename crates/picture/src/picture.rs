//! Pixels, and pieces of them at any scale.

use ndarray::Array3;

/// The level that the networks see as zero, and the difference that they see as one.
const ZERO: f32 = 192.0;
const UNIT: f32 = 64.0;

/// A picture to read.
pub struct Picture {
    /// The picture, then copies of it, each half as wide as the last.
    levels: Vec<Level>,
}

struct Level {
    width: usize,
    height: usize,
    rgb: Vec<u8>,
}

/// A rectangle of a picture, to be cut out as `width` by `height` pixels.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub left: f32,
    pub top: f32,
    /// How many of the picture's pixels, across, make one of the piece's.
    pub step: f32,
    pub width: usize,
    pub height: usize,
}

impl Picture {
    /// A picture from its rows of pixels, which are grey or RGB, with or without alpha. There is
    /// none if the samples do not fill that size.
    pub fn new(width: usize, height: usize, mut samples: Vec<u8>) -> Option<Picture> {
        let pixels = width.checked_mul(height)?;
        let channels = samples.len().checked_div(pixels)?;
        if !(1..=4).contains(&channels) || samples.len() != pixels * channels {
            return None;
        }
        match channels {
            3 => {}
            4 => {
                for pixel in 0..pixels {
                    samples.copy_within(pixel * 4..pixel * 4 + 3, pixel * 3);
                }
                samples.truncate(pixels * 3);
            }
            _ => samples = Vec::from_iter(samples.chunks(channels).flat_map(|grey| [grey[0]; 3])),
        }
        let whole = Level {
            width,
            height,
            rgb: samples,
        };
        let levels = std::iter::successors(Some(whole), Level::halved).collect();
        Some(Picture { levels })
    }

    pub(crate) fn width(&self) -> usize {
        self.levels[0].width
    }

    pub(crate) fn height(&self) -> usize {
        self.levels[0].height
    }

    /// A piece as the networks take it: rows, columns, then red, green and blue. Around the
    /// picture it is black.
    pub(crate) fn cut(&self, piece: Piece) -> Array3<f32> {
        let halvings = ((piece.step / 1.5).log2() as usize).min(self.levels.len() - 1);
        let (level, scale) = (&self.levels[halvings], (1 << halvings) as f32);
        let taps = |start: f32, index: usize, size: usize| {
            let step = piece.step / scale;
            Taps::around(start / scale + (index as f32 + 0.5) * step, step, size)
        };
        let across = Vec::from_iter((0..piece.width).map(|x| taps(piece.left, x, level.width)));
        let first = across.first().map_or(0, |taps| taps.first);
        let end = across.last().map_or(0, Taps::end);

        let mut values = Array3::zeros((piece.height, piece.width, 3));
        let mut line = vec![0.0; (end - first) * 3];
        for y in 0..piece.height {
            let down = taps(piece.top, y, level.height);
            line.fill(0.0);
            for (row, weight) in (down.first..).zip(down.weights) {
                let samples = &level.rgb[(row * level.width + first) * 3..];
                for (sum, &sample) in line.iter_mut().zip(samples) {
                    *sum += weight * f32::from(sample);
                }
            }
            for (x, taps) in across.iter().enumerate() {
                for channel in 0..3 {
                    let samples = line[(taps.first - first) * 3..].chunks(3);
                    let terms =
                        (samples.zip(&taps.weights)).map(|(rgb, share)| rgb[channel] * share);
                    values[(y, x, channel)] = (terms.sum::<f32>() - ZERO) / UNIT;
                }
            }
        }
        values
    }
}

impl Level {
    fn halved(&self) -> Option<Level> {
        let (width, height) = (self.width / 2, self.height / 2);
        if width.min(height) < 64 {
            return None;
        }
        let mut rgb = Vec::with_capacity(width * height * 3);
        for rows in self.rgb.chunks_exact(self.width * 6) {
            let (upper, lower) = rows.split_at(self.width * 3);
            for (upper, lower) in upper.chunks_exact(6).zip(lower.chunks_exact(6)) {
                rgb.extend([0, 1, 2].map(|at| {
                    let square = [upper[at], upper[at + 3], lower[at], lower[at + 3]];
                    ((square.map(u16::from).iter().sum::<u16>() + 2) / 4) as u8
                }));
            }
        }
        Some(Level { width, height, rgb })
    }
}

/// The share that each of some neighbouring pixels has in one pixel of a piece.
struct Taps {
    first: usize,
    weights: Vec<f32>,
}

impl Taps {
    /// A triangle, as in the bilinear filter that cuts the training samples.
    fn around(centre: f32, step: f32, size: usize) -> Taps {
        let reach = step.max(1.0);
        let weight = |at: i64| (1.0 - (at as f32 + 0.5 - centre).abs() / reach).max(0.0);
        let (first, end) = (
            (centre - reach).floor() as i64,
            (centre + reach).ceil() as i64,
        );
        let total: f32 = (first..end).map(weight).sum();
        let [first, end] = [first, end].map(|at| at.clamp(0, size as i64));
        Taps {
            first: first as usize,
            weights: (first..end).map(|at| weight(at) / total).collect(),
        }
    }

    fn end(&self) -> usize {
        self.first + self.weights.len()
    }
}
