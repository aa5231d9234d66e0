"""Trains RIAD's U-Net on crops of good samples, and learns its weight maps."""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor

from engine.detectors.riad.inpainting import (
    Inpainter,
    compute_riad_size,
    reconstruct_images,
    stack_inputs,
)
from engine.detectors.riad.losses import compute_loss
from engine.detectors.riad.masks import make_disjoint_masks
from engine.detectors.riad.network import STRIDE, UNet
from engine.detectors.trainer import Validation, run_training
from engine.imaging.arrays import Array
from engine.imaging.operations import blur_image, resize_image
from engine.progress import Job
from engine.reference.expected_print import ImagePair
from engine.runtime.networks import (
    build_seeded_network,
    get_device,
    get_training_autocast,
    to_tensor,
)
from engine.settings import RiadSettings
from i18n import Message

_CROP_PX = 32
# The maps' size, relative to the network's.
_MAP_SCALE = 8
_BATCH_SIZE = 6
_MAX_CORRECTION_STDS = 2
_MIN_MAP_STD = 0.006


def train_inpainter(
    samples: Sequence[ImagePair], settings: RiadSettings, *, steps: int
) -> Job[Inpainter]:
    rng = np.random.default_rng(0)
    size = compute_riad_size(samples[0].sample, settings.side_px)
    pairs = np.array([[resize_image(i, size) for i in (p.sample, p.expected)] for p in samples])
    variance = np.square(np.diff(pairs.astype(np.float32), axis=1)[:, 0] / 127.5).mean(axis=0)
    max_correction = _MAX_CORRECTION_STDS * np.sqrt(blur_image(variance, 1))
    images = np.stack(
        [stack_inputs(sample, expected, max_correction) for sample, expected in pairs]
    )
    training = np.delete(images, np.s_[::5], axis=0)
    validation = _sample_crops(images[::5], 24, settings, rng)
    network = build_seeded_network(lambda: UNet(settings.width, input_count=6))
    optimizer = torch.optim.Adam(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 8e-3, steps, pct_start=0.15)
    yield from run_training(
        network,
        schedule,
        (_sample_crops(training, _BATCH_SIZE, settings, rng) for _ in range(steps)),
        lambda batch: _compute_batch_loss(network, *batch),
        stage=Message("Training RIAD"),
        steps=steps,
        validation=Validation(validation),
    )
    masks = np.stack(
        [make_disjoint_masks(size[::-1], cell, rng) for cell in settings.cell_sizes_px]
    )
    return Inpainter(
        network, masks, max_correction, STRIDE * round(_MAP_SCALE * max(size) / STRIDE)
    )


def _sample_crops(
    images: Array, crop_count: int, settings: RiadSettings, rng: np.random.Generator
) -> tuple[Tensor, Tensor]:
    """Return `crop_count` random crops of `images`, and one set of masks for all of them."""
    image_count, height, width, _ = images.shape
    side = min(_CROP_PX, height, width)
    # Sampling out of range and clipping covers the borders as often as the centre.
    corners = rng.integers(
        (0, -side // 2, -side // 2),
        (image_count, height - side // 2, width - side // 2),
        (crop_count, 3),
    )
    corners = corners.clip(0, (image_count, height - side, width - side))
    crops = np.stack([images[index, y : y + side, x : x + side] for index, y, x in corners])
    masks = make_disjoint_masks((side, side), int(rng.choice(settings.cell_sizes_px)), rng)
    return to_tensor(crops), torch.tensor(masks, device=get_device())


def _compute_batch_loss(network: UNet, crops: Tensor, masks: Tensor) -> Tensor:
    with get_training_autocast():
        reconstructed = reconstruct_images(network, crops, masks)
    return compute_loss(crops[:, :3], reconstructed)


def fit_weight_maps(inpainter: Inpainter, samples: Sequence[ImagePair]) -> tuple[Array, Array]:
    """Return the mean of good `samples`' maps (2, height, width), and inverse-deviation weights."""
    maps = np.stack([inpainter.compute_raw_maps(sample).maps for sample in samples])
    # Dilated, because foil and serial numbers may shift further than in any teach sample.
    dilated = (cv2.dilate(variance, np.ones((5, 5))) for variance in maps.var(axis=0))
    std = np.stack([np.sqrt(blur_image(variance, 1)) for variance in dilated])
    min_std = np.maximum(0.5 * np.median(std, axis=(1, 2), keepdims=True), _MIN_MAP_STD)
    return maps.mean(axis=0), 1 / (std + min_std)
