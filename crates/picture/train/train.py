"""Trains the reader's networks on screenshots drawn here, and writes them to `../src/networks`."""

import argparse
import random
import time
from pathlib import Path

import torch

import samples
from networks import PLANS, Network, Plan

SEED = 1
SCENES = 7000


def recoloured(pixels: torch.Tensor) -> torch.Tensor:
    """The same samples a little darker, lighter or tinted, so that no two passes are alike."""
    gain = torch.empty(len(pixels), 1, 1, 1).uniform_(0.8, 1.1) + torch.randn(len(pixels), 1, 1, 3) * 0.015
    # Stretched along a row, the factors let the product run on whole vectors.
    gain = gain.expand(-1, 1, pixels.shape[2], 3).contiguous().bfloat16()
    return (pixels.bfloat16() - samples.HIDDEN) * gain + samples.HIDDEN


def train(name: str, plan: Plan, stacks: list[samples.Stack]) -> Network:
    torch.manual_seed(SEED)
    rng = random.Random(SEED)
    network = Network(plan.steps)
    *inner, last = network.weights
    optimisers = [
        torch.optim.Muon(inner, lr=0.004, weight_decay=0.03, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW([last, *network.biases], lr=0.003, weight_decay=0),
    ]

    def rate(batch: int) -> float:
        return min((batch + 1) / 50, 1, 1.3 * (1 - batch / plan.batches))

    schedules = [torch.optim.lr_scheduler.LambdaLR(optimiser, rate) for optimiser in optimisers]
    total, start = 0.0, time.process_time()
    for batch in range(1, plan.batches + 1):
        pixels, answers = rng.choices(stacks, [len(stack[0]) for stack in stacks])[0]
        chosen = [rng.randrange(len(pixels)) for _ in range(plan.batch)]
        loss = plan.loss(network(recoloured(torch.from_numpy(pixels[chosen]))), torch.from_numpy(answers[chosen]))
        network.zero_grad()
        loss.backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        total += loss.item()
        if batch % 250 == 0:
            print(f"{name}: batch {batch}, loss {total / 250:.3f}, {time.process_time() - start:.0f} s", flush=True)
            total = 0
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", default=list(PLANS), help="which to train; all of them by default")
    torch.set_num_threads(1)
    names = parser.parse_args().networks
    stacks = samples.draw(SEED, SCENES)
    for name in names:
        file = Path(__file__).parents[1] / f"src/networks/{name}.bin"
        file.write_bytes(train(name, PLANS[name], stacks[name]).to_bytes())


if __name__ == "__main__":
    main()
