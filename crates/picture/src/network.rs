//! A stack of convolutions, as `train/networks.py` writes it.

use ndarray::{Array1, Array2, Array3, Axis, linalg::general_mat_mul, s};
use serde::Deserialize;

/// How many pixels of a piece each answer of the `piles` and `edges` networks stands for.
pub(crate) const STRIDE: f32 = 4.0;
/// How many rows of a layer's output are computed at once, which keeps their inputs in the cache.
const BAND: usize = 8;

/// A layer as it is stored. Pairs are rows, then columns.
#[derive(Deserialize)]
struct Layer<'a> {
    shape: Shape,
    biases: Vec<f32>,
    /// For each output, what one unit of its weights is worth.
    scales: Vec<f32>,
    /// A signed byte for each output, row, column and input, in that order.
    weights: &'a [u8],
}

#[derive(Deserialize)]
struct Shape {
    kernel: [u8; 2],
    stride: [u8; 2],
    padding: [u8; 2],
    dilation: u8,
    /// Whether only the greatest value of each channel is kept.
    pools: bool,
}

struct Convolution {
    shape: Shape,
    biases: Array1<f32>,
    /// A row for each value under the kernel, and a column for each output.
    weights: Array2<f32>,
}

pub(crate) struct Network(Vec<Convolution>);

impl Network {
    pub(crate) fn load(file: &[u8]) -> Network {
        let layers: Vec<Layer> = postcard::from_bytes(file).expect("the trainer wrote it");
        let convolution = |layer: Layer| {
            let outputs = layer.biases.len();
            let inputs = layer.weights.len() / outputs;
            let weights = Array2::from_shape_fn((inputs, outputs), |(input, output)| {
                f32::from(layer.weights[output * inputs + input] as i8) * layer.scales[output]
            });
            Convolution {
                shape: layer.shape,
                biases: layer.biases.into(),
                weights,
            }
        };
        Network(layers.into_iter().map(convolution).collect())
    }

    /// Both arrays hold rows, columns, then channels.
    pub(crate) fn run(&self, mut values: Array3<f32>) -> Array3<f32> {
        for (index, convolution) in self.0.iter().enumerate() {
            if index > 0 {
                values.mapv_inplace(|value| if value > 0.0 { value } else { 0.0 });
            }
            values = convolution.apply(&values);
        }
        values
    }
}

impl Convolution {
    fn apply(&self, input: &Array3<f32>) -> Array3<f32> {
        let [kernel, stride, padding] = [self.shape.kernel, self.shape.stride, self.shape.padding]
            .map(|pair| pair.map(usize::from));
        let dilation = usize::from(self.shape.dilation);
        let (size, channels) = ([input.dim().0, input.dim().1], input.dim().2);
        let [rows, columns] = [0, 1].map(|axis| {
            let reach = (kernel[axis] - 1) * dilation + 1;
            (size[axis] + 2 * padding[axis] + stride[axis]).saturating_sub(reach) / stride[axis]
        });
        // Where a tap of the kernel falls for an output, unless that is in the padding.
        let source = |axis: usize, output: usize, tap: usize| {
            let at = (output * stride[axis] + tap * dilation).checked_sub(padding[axis]);
            at.filter(|&at| at < size[axis])
        };
        let values = input.as_slice().expect("arrays are made row by row");
        let (inputs, outputs) = self.weights.dim();

        let mut output =
            Array2::from_shape_fn((rows * columns, outputs), |(_, at)| self.biases[at]);
        for first in (0..rows).step_by(BAND) {
            let band = first * columns..rows.min(first + BAND) * columns;
            let mut patches = vec![0.0; band.len() * inputs];
            for (at, patch) in band.clone().zip(patches.chunks_exact_mut(inputs)) {
                let (row, column) = (at / columns, at % columns);
                for (down, line) in patch.chunks_exact_mut(kernel[1] * channels).enumerate() {
                    let Some(y) = source(0, row, down) else {
                        continue;
                    };
                    for (across, tap) in line.chunks_exact_mut(channels).enumerate() {
                        if let Some(x) = source(1, column, across) {
                            tap.copy_from_slice(
                                &values[(y * size[1] + x) * channels..][..channels],
                            );
                        }
                    }
                }
            }
            let patches = Array2::from_shape_vec((band.len(), inputs), patches).expect("its size");
            general_mat_mul(
                1.0,
                &patches,
                &self.weights,
                1.0,
                &mut output.slice_mut(s![band, ..]),
            );
        }
        if self.shape.pools {
            let greatest = output.fold_axis(Axis(0), f32::MIN, |most, value| most.max(*value));
            return greatest.insert_axis(Axis(0)).insert_axis(Axis(0));
        }
        let output = output.into_shape_with_order((rows, columns, outputs));
        output.expect("its size")
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn a_convolution_pads_strides_and_adds_its_bias() {
        let convolution = Convolution {
            shape: Shape {
                kernel: [1, 3],
                stride: [1, 2],
                padding: [0, 1],
                dilation: 1,
                pools: false,
            },
            biases: array![0.5],
            weights: array![[100.0], [10.0], [1.0]],
        };
        let output = convolution.apply(&array![[[1.0], [2.0], [3.0], [4.0], [5.0]]]);
        assert_eq!(output, array![[[12.5], [234.5], [450.5]]]);
    }
}
