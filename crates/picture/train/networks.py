"""The three networks, what each is scored on, and the file that the reader loads."""

import math
import struct
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional as fn

from samples import HIDDEN
from shapes import SIGNS

Pair = tuple[int, int]


@dataclass
class Step:
    """A convolution. Pairs are rows, then columns."""

    outputs: int
    kernel: Pair = (3, 3)
    stride: Pair = (1, 1)
    padding: Pair = (1, 1)
    dilation: int = 1
    pools: bool = False
    """Whether only the greatest value of each channel is kept afterwards."""


def halving(outputs: int, kernel: int = 3) -> Step:
    return Step(outputs, (kernel, kernel), (2, 2))


def wide(outputs: int, dilation: int) -> Step:
    return Step(outputs, padding=(dilation, dilation), dilation=dilation)


def downward(outputs: int, dilation: int) -> Step:
    return Step(outputs, (5, 1), padding=(2 * dilation, 0), dilation=dilation)


def dense(outputs: int) -> Step:
    return Step(outputs, (1, 1), padding=(0, 0))


class Network(nn.Module):
    """Convolutions with a ReLU between each two. Weights are kept as matrices, which is what Muon optimises."""

    def __init__(self, steps: list[Step]) -> None:
        super().__init__()
        self.steps = steps
        inputs = [3] + [step.outputs for step in steps]
        sizes = [(step.outputs, math.prod(step.kernel) * count) for step, count in zip(steps, inputs, strict=False)]
        self.weights = nn.ParameterList(torch.randn(size) * math.sqrt(2 / size[1]) for size in sizes)
        self.biases = nn.ParameterList(torch.zeros(step.outputs) for step in steps)
        self.weights[-1].data *= 0.1

    def forward(self, pixels: Tensor) -> Tensor:
        values = ((pixels.bfloat16() - HIDDEN) / 64).permute(0, 3, 1, 2)
        for step, weight, bias in zip(self.steps, self.weights, self.biases, strict=True):
            kernel = weight.view(step.outputs, *step.kernel, -1).permute(0, 3, 1, 2)
            values = fn.conv2d(values, kernel.bfloat16(), bias.bfloat16(), step.stride, step.padding, step.dilation)
            if step.pools:
                values = fn.adaptive_max_pool2d(values, 1)
            if step is not self.steps[-1]:
                values = values.relu_()
        return values.float()

    def to_bytes(self) -> bytes:
        """The `Vec<Layer>` of `src/network.rs` in postcard's format, with a byte for each weight."""

        def number(value: int) -> bytes:
            return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)

        def floats(values: Tensor) -> bytes:
            return number(len(values)) + struct.pack(f"<{len(values)}f", *values.tolist())

        file = number(len(self.steps))
        for step, weight, bias in zip(self.steps, self.weights, self.biases, strict=True):
            scales = weight.detach().abs().amax(1) / 127
            levels = (weight.detach() / scales[:, None]).round().to(torch.int8)
            file += bytes([*step.kernel, *step.stride, *step.padding, step.dilation, step.pools])
            file += floats(bias) + floats(scales) + number(levels.numel()) + levels.numpy().tobytes()
        return file


def place_loss(output: Tensor, answer: Tensor) -> Tensor:
    """The first channel says whether something is there, and the others measure it where it is."""
    there = answer[:, :1]
    errors = fn.smooth_l1_loss(output[:, 1:], answer[:, 1:], reduction="none", beta=0.05)
    return 4 * fn.binary_cross_entropy_with_logits(output[:, :1], there) + (errors * there).sum() / (there.sum() + 1)


def face_loss(output: Tensor, answer: Tensor) -> Tensor:
    signs, suits = output.flatten(1).split([len(SIGNS) + 1, 4], 1)
    return fn.cross_entropy(signs, answer[:, 0], label_smoothing=0.002) + fn.cross_entropy(
        suits, answer[:, 1], label_smoothing=0.002
    )


@dataclass
class Plan:
    steps: list[Step]
    loss: Callable[[Tensor, Tensor], Tensor]
    batch: int
    batches: int


PLANS = {
    "piles": Plan(
        [halving(16, 4), halving(16, 4), wide(32, 1), wide(16, 2), wide(16, 4), wide(16, 1), dense(3)],
        place_loss,
        16,
        3500,
    ),
    "lanes": Plan(
        [
            halving(16, 4),
            halving(32),
            Step(32, stride=(1, 2)),
            Step(64, (1, 7), padding=(0, 0)),
            downward(48, 1),
            downward(48, 2),
            downward(48, 1),
            dense(4),
        ],
        place_loss,
        24,
        4000,
    ),
    "faces": Plan(
        [
            halving(16, 4),
            halving(32),
            Step(32),
            halving(64),
            Step(64),
            Step(128, stride=(2, 2), pools=True),
            dense(128),
            dense(len(SIGNS) + 5),
        ],
        face_loss,
        64,
        12000,
    ),
}
