//! One 16-bit value for each hidden unit of the network, and their wrapping arithmetic.
//!
//! Plain loops become vector instructions on native targets. In WebAssembly that hangs on how the
//! final crate is optimised, so the instructions are written out; the results are the same.

/// The width of the hidden layer.
pub const LANES: usize = 32;

pub(crate) use implementation::Lanes;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod implementation {
    use super::LANES;

    #[derive(Clone, Copy)]
    #[repr(align(64))]
    pub(crate) struct Lanes([i16; LANES]);

    impl Lanes {
        pub(crate) const ZERO: Lanes = Lanes([0; LANES]);

        pub(crate) fn new(values: [i16; LANES]) -> Lanes {
            Lanes(values)
        }

        #[inline(always)]
        pub(crate) fn add(&mut self, other: &Lanes) {
            for lane in 0..LANES {
                self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
            }
        }

        #[inline(always)]
        pub(crate) fn subtract(&mut self, other: &Lanes) {
            for lane in 0..LANES {
                self.0[lane] = self.0[lane].wrapping_sub(other.0[lane]);
            }
        }

        /// The weights come from bytes, so the sum is within 2^28.
        #[inline(always)]
        pub(crate) fn weighted_magnitudes(&self, weights: &Lanes) -> i32 {
            let mut sum = 0i32;
            for lane in 0..LANES {
                let magnitude = i32::from(self.0[lane].wrapping_abs());
                sum = sum.wrapping_add(magnitude * i32::from(weights.0[lane]));
            }
            sum
        }
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod implementation {
    use std::arch::wasm32::*;

    use super::LANES;

    #[derive(Clone, Copy)]
    pub(crate) struct Lanes([v128; LANES / 8]);

    impl Lanes {
        pub(crate) const ZERO: Lanes = Lanes([u64x2(0, 0); LANES / 8]);

        pub(crate) fn new(values: [i16; LANES]) -> Lanes {
            Lanes(std::array::from_fn(|index| {
                let [a, b, c, d, e, f, g, h] = values.as_chunks().0[index];
                i16x8(a, b, c, d, e, f, g, h)
            }))
        }

        #[inline(always)]
        fn zip(&self, other: &Lanes, each: impl Fn(v128, v128) -> v128) -> [v128; LANES / 8] {
            let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
            [each(a, e), each(b, f), each(c, g), each(d, h)]
        }

        #[inline(always)]
        pub(crate) fn add(&mut self, other: &Lanes) {
            self.0 = self.zip(other, |a, b| i16x8_add(a, b));
        }

        #[inline(always)]
        pub(crate) fn subtract(&mut self, other: &Lanes) {
            self.0 = self.zip(other, |a, b| i16x8_sub(a, b));
        }

        #[inline(always)]
        pub(crate) fn weighted_magnitudes(&self, weights: &Lanes) -> i32 {
            let [a, b, c, d] = self.zip(weights, |a, b| i32x4_dot_i16x8(i16x8_abs(a), b));
            let four = i32x4_add(i32x4_add(a, b), i32x4_add(c, d));
            let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
            i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
        }
    }
}
