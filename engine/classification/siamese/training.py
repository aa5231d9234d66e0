"""Trains the Siamese classifier on pairs, from synthetic bites and any real ones."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from engine.classification.siamese.classifier import SiameseClassifier
from engine.classification.siamese.dataset import ViewGenerator
from engine.classification.siamese.network import SiameseNet, prepare_inputs
from engine.classification.siamese.patch_extractor import PatchExtractor
from engine.detectors.candidates import Candidate
from engine.detectors.trainer import Validation, run_training
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.progress import Job, Progress
from engine.reference.expected_print import ImagePair
from engine.runtime.networks import (
    build_seeded_network,
    get_device,
    get_training_autocast,
    make_generator,
    to_array,
)
from engine.settings import TeachSettings
from i18n import Message

_STAGE = Message("Training the bite detector")
_STEPS = 500

_LEARNING_RATE = 0.05
_REAL_BITE_FRACTION = 0.3


def train_siamese(
    frame: Frame,
    samples: Sequence[ImagePair],
    extractor: PatchExtractor,
    real_bites: Sequence[Array],
    settings: TeachSettings,
    candidates: Sequence[Mapping[str, Sequence[Candidate]]] = (),
) -> Job[SiameseClassifier]:
    """Train a classifier. `real_bites` are views produced by the same `extractor`.

    `candidates` are those of each of `samples` by channel, if they are already known.
    """
    rng, steps = np.random.default_rng(0), settings.scale_steps(_STEPS)
    # The paper's views have hundreds of times the pixels of a patch.
    pair_count, half_batch, support_count = 3 * steps + 100, 24, 32
    if extractor.fixed_box:
        pair_count, half_batch, support_count, steps = 80, 3, 12, max(10, steps // 5)
    generator, pairs = ViewGenerator(frame, extractor, samples, rng, candidates), []
    for index in range(pair_count):
        if index % 50 == 0:
            yield Progress(Message("Drawing example bites"), index, pair_count)
        pairs.append((generator.generate_bite(), generator.generate_non_bite()))
    views: Array = np.array(pairs).swapaxes(0, 1)
    validation, training = views[:, : 4 * half_batch], views[:, 4 * half_batch :]
    for index in range(int(_REAL_BITE_FRACTION * training.shape[1]) if real_bites else 0):
        training[0, -1 - index] = real_bites[index % len(real_bites)]
    network = yield from _fit_network(training, validation, half_batch, steps, rng)
    supports = _build_support_set(network, views[:, : 8 * support_count], support_count)
    for index, bite in enumerate(real_bites[:support_count]):
        supports[0, index] = bite
    return SiameseClassifier(network, extractor, settings.selection, supports)


@torch.inference_mode()
def _build_support_set(network: SiameseNet, views: Array, support_count: int) -> Array:
    """Select `views` with a high class margin: an ambiguous support makes all results ambiguous."""
    embeddings = torch.stack(
        [
            torch.cat([network(prepare_inputs(v[None])) for v in class_views])
            for class_views in views
        ]
    )
    logits = network.compare_embeddings(embeddings[:, :, None], embeddings.median(dim=1).values)
    margins = to_array(
        torch.stack([logits[0, :, 0] - logits[0, :, 1], logits[1, :, 1] - logits[1, :, 0]])
    )
    # Take from the top half in generation order, to keep the supports diverse.
    selected = np.sort(np.argsort(-margins)[:, : max(support_count, views.shape[1] // 2)])[
        :, :support_count
    ]
    return np.stack(
        [class_views[indices] for class_views, indices in zip(views, selected, strict=True)]
    )


def _fit_network(
    training: Array, validation: Array, half_batch: int, steps: int, rng: np.random.Generator
) -> Job[SiameseNet]:
    generator, restart_step = make_generator(), 0
    network = build_seeded_network(lambda: SiameseNet(generator), generator)
    optimizer = torch.optim.SGD(
        network.parameters(), _LEARNING_RATE, 0.9, weight_decay=3e-4, nesterov=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: (steps - step) / (steps - restart_step)
    )

    def sample_batch() -> Array:
        batch = training[:, rng.integers(training.shape[1], size=half_batch)]
        return np.flip(batch, tuple(2 + np.flatnonzero(rng.random(2) < 0.5)))

    def restart_training(step: int) -> None:
        nonlocal restart_step
        network.reset_parameters()
        optimizer.state.clear()
        restart_step = step

    yield from run_training(
        network,
        schedule,
        (sample_batch() for _ in range(steps)),
        partial(_compute_loss, network),
        stage=_STAGE,
        steps=steps,
        max_gradient_norm=2.0,
        validation=Validation(validation, restart_training),
    )
    return network


def _compute_loss(network: SiameseNet, views: Array) -> Tensor:
    """Return binary cross-entropy over all pairs of `views` (2 classes, n, height, width, 6)."""
    with get_training_autocast():
        embeddings = network(prepare_inputs(views.reshape(-1, *views.shape[2:])))
    classes = torch.arange(2, device=get_device()).repeat_interleave(views.shape[1])
    logits = network.compare_embeddings(embeddings[:, None], embeddings[None])
    off_diagonal = ~torch.eye(len(classes), dtype=torch.bool, device=get_device())
    targets = (classes[:, None] == classes).float()
    return functional.binary_cross_entropy_with_logits(logits[off_diagonal], targets[off_diagonal])
