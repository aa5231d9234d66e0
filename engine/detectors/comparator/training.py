"""Fine-tunes the comparator on one design, with hard-negative mining."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

import numpy as np
import torch
from safetensors.numpy import load_file
from torch import Tensor
from torch.nn import functional

import resources
from engine.detectors.candidates import find_highest_peaks
from engine.detectors.comparator.dataset import (
    CropLocation,
    ExampleGenerator,
    TrainingBatch,
    build_batch,
)
from engine.detectors.comparator.inference import compute_logits
from engine.detectors.comparator.network import OUTPUT_STRIDE, ComparatorNet, load_network
from engine.detectors.comparator.noise import NoiseModel
from engine.detectors.trainer import run_training
from engine.imaging.arrays import Array
from engine.progress import Job
from engine.reference.expected_print import ImagePair
from engine.runtime.networks import (
    InferenceModel,
    get_device,
    get_training_autocast,
    to_tensor,
)
from engine.runtime.parallel import map_parallel
from engine.teaching.training_data import TrainingData
from i18n import Message

PRETRAINED_WEIGHTS = resources.RESOURCE_DIRECTORY / "comparator.safetensors"
"""Trained on simulated designs only, by benchmarks/pretrain_comparator.py."""

_NEGATIVES_PER_SAMPLE = 25
_MAX_MINING_SAMPLES = 40
_LEARNING_RATE = 2.5e-3


def load_general_network() -> ComparatorNet:
    return load_network(load_file(PRETRAINED_WEIGHTS))


def train_network(data: TrainingData, *, steps: int) -> Job[ComparatorNet]:
    network = load_general_network()
    generator = ExampleGenerator(
        data.reference, data.training, data.fold_noise_models, shape_count=steps
    )

    def iter_batches() -> Iterator[TrainingBatch]:
        # Each round searches other samples.
        for round_index, seeds in enumerate(np.array_split(np.arange(steps, 2 * steps), 2)):
            indices = range(round_index, len(data.training), 2)[:_MAX_MINING_SAMPLES]
            generator.hard_negatives = find_hard_negatives(
                network, data.training, data.fold_noise_models, indices, data.search_masks
            )
            yield from generate_batches([generator], seeds)

    yield from fit_network(network, iter_batches(), steps=steps, learning_rate=_LEARNING_RATE)
    return network


def generate_batches(
    generators: Sequence[ExampleGenerator], seeds: Iterable[int]
) -> Iterator[TrainingBatch]:
    """Yield one batch per seed, built in parallel while the network trains."""
    return map_parallel(lambda seed: build_batch(generators, np.random.default_rng(seed)), seeds)


def fit_network(
    network: ComparatorNet, batches: Iterable[TrainingBatch], *, steps: int, learning_rate: float
) -> Job[None]:
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, learning_rate, steps, pct_start=0.15)
    yield from run_training(
        network,
        schedule,
        batches,
        partial(_compute_loss, network),
        stage=Message("Training the comparator"),
        steps=steps,
    )


def _compute_loss(network: ComparatorNet, batch: TrainingBatch) -> Tensor:
    """Sum per-pixel losses, for the contour, and per-crop ones, as the peak sets a unit's score."""
    with get_training_autocast():
        logits: Tensor = network(*map(to_tensor, batch.inputs))
    positive, negative, salience = (
        torch.from_numpy(part).to(get_device())
        for part in (batch.positive_mask, batch.negative_mask, batch.salience)
    )
    logits, positive, negative = (part.flatten(1) for part in (logits, positive, negative))
    miss_loss = (functional.softplus(-logits) * positive).sum(dim=1) / (positive.sum(dim=1) + 4)
    false_alarm_loss = (functional.softplus(logits) * negative).mean(dim=1)
    # The margin grows with salience, so that a large faint defect scores higher than dust.
    margin = (2 * torch.log2(salience / 150 + 1e-3)).clamp(0, 8)
    positive_peak, negative_peak = (
        logits.masked_fill(~mask, -30).amax(dim=1) for mask in (positive, negative)
    )
    peak_loss = functional.softplus(margin - positive_peak) * positive.any(dim=1)
    return (
        miss_loss + 20 * false_alarm_loss + 0.5 * peak_loss + functional.softplus(negative_peak)
    ).mean()


def find_hard_negatives(
    network: ComparatorNet,
    samples: Sequence[ImagePair],
    noise_models: Sequence[NoiseModel],
    indices: Iterable[int],
    masks: Sequence[Array] = (),
) -> list[CropLocation]:
    """Return the locations of the highest logits in the good `samples` at `indices`, descending.

    With `masks`, each sample is searched only in and around its own.
    """
    model = InferenceModel(network)

    def find_sample_peaks(index: int) -> list[tuple[float, CropLocation]]:
        mask = masks[index] if masks else None
        logits = compute_logits(model, samples[index], noise_models[index], mask)
        return [
            (-logits[y, x], (index, x * OUTPUT_STRIDE, y * OUTPUT_STRIDE))
            for x, y in find_highest_peaks(logits, _NEGATIVES_PER_SAMPLE).tolist()
        ]

    return [location for _, location in sorted(chain(*map_parallel(find_sample_peaks, indices)))]
