"""Reconstructs a unit with its expected print as a prior, and computes RIAD's raw maps.

The U-Net inpaints only the unit's difference from the expected print. The reconstruction therefore
has the print's full detail and colour, although the network is small.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import torch
from torch import Tensor

from engine.detectors.riad.losses import compute_hsv_difference, compute_msgms
from engine.detectors.riad.network import STRIDE, UNet, inpaint_images
from engine.imaging.arrays import Array
from engine.imaging.operations import (
    add_offset,
    average_areas,
    average_channels,
    blur_image,
    get_size,
    resize_image,
)
from engine.reference.downsampling import downsample_pair
from engine.reference.expected_print import ImagePair
from engine.runtime.networks import InferenceModel, get_device, to_array, to_tensor

MSGMS_SIGMA_PX = 2
_HSV_SIGMA_PX = 0.8
_DIFFERENCE_GAIN = 4
_MAX_RECONSTRUCTION_PX = 1100
_CUT_MARGIN_KERNEL = np.ones((11, 11), np.uint8)


@dataclass(frozen=True)
class RiadMaps:
    reconstruction: Array
    """uint8 RGB."""
    maps: Array
    """(2, height, width) float32: the HSV difference, then MSGMS."""


@dataclass(frozen=True)
class Inpainter:
    network: UNet
    masks: Array
    """(cell sizes, MASK_COUNT, height, width) bool, fixed so that scores are deterministic."""
    max_correction: Array
    """(height, width, 3): what good units vary by, so that a large defect is not inpainted."""
    map_side_px: int
    """The longer side of the maps, a multiple of `STRIDE`."""

    @torch.inference_mode()
    def compute_raw_maps(self, pair: ImagePair) -> RiadMaps:
        """Return both maps before weighting."""
        factor = -(-max(get_size(pair.expected)) // _MAX_RECONSTRUCTION_PX)
        reduced = downsample_pair(pair, factor)
        size = compute_riad_size(reduced.sample, self.map_side_px)
        sample, expected = (_resize_quickly(i, size) for i in (reduced.sample, reduced.expected))
        correction = self._predict_correction(sample, expected)
        reconstruction = add_offset(expected, correction)
        # MSGMS's coarse scales would spread a difference at the cut far beyond its margin.
        interior_mask = compute_interior_mask(pair.paper_mask, size)
        images = cv2.copyTo(sample, interior_mask, reconstruction.copy()), reconstruction
        # Smoothing before the difference averages the noise, and not its magnitude.
        hsv = compute_hsv_difference(
            *(blur_image(image * np.float32(1 / 255), _HSV_SIGMA_PX) for image in images)
        )
        greys = (
            average_channels(average_areas(image, (size[0] // 2, size[1] // 2))) for image in images
        )
        halves = (to_tensor(grey[None, ..., None] / 127.5 - 1) for grey in greys)
        msgms = blur_image(to_array(compute_msgms(*halves)[0]), MSGMS_SIGMA_PX)
        maps = np.stack([hsv, resize_image(msgms, size)])
        return RiadMaps(add_offset(reduced.expected, correction), maps)

    def _predict_correction(self, sample: Array, expected: Array) -> Array:
        """Return float32 RGB levels at the network's size, averaged over the cell sizes."""
        batch = to_tensor(stack_inputs(sample, expected, self.max_correction)[None])
        masks = torch.tensor(self.masks, device=get_device())
        reconstructed = torch.cat([reconstruct_images(self._model, batch, mask) for mask in masks])
        return to_array((reconstructed - batch[:, 3:6]).mean(dim=0).permute(1, 2, 0)) * 127.5

    @cached_property
    def _model(self) -> InferenceModel:
        return InferenceModel(self.network)


def _resize_quickly(image: Array, size: tuple[int, int]) -> Array:
    """Down to half the size, bilinear interpolation still uses every pixel, in a fifth the time."""
    return cv2.resize(image, size) if image.shape[1] <= 2 * size[0] else resize_image(image, size)


def compute_interior_mask(paper_mask: Array, size: tuple[int, int]) -> Array:
    """Return `paper_mask` at the maps' `size`, without a margin along the cut.

    The cut's shadow varies between scans; the other detectors cover that margin.
    """
    resized = cv2.resize(paper_mask, size, interpolation=cv2.INTER_NEAREST)
    return cv2.erode(resized, _CUT_MARGIN_KERNEL)


def compute_riad_size(image: Array, side_px: int) -> tuple[int, int]:
    scale = side_px / max(get_size(image))
    width, height = (max(2, round(side * scale / STRIDE)) * STRIDE for side in get_size(image))
    return width, height


def stack_inputs(sample: Array, expected: Array, max_correction: Array) -> Array:
    """Return (height, width, 9) float32: both images in [-1, 1], then `max_correction`."""
    size = get_size(max_correction)
    images = (resize_image(image, size) * np.float32(1 / 127.5) - 1 for image in (sample, expected))
    return np.dstack([*images, max_correction])


def reconstruct_images(
    network: Callable[[Tensor], Tensor], inputs: Tensor, masks: Tensor
) -> Tensor:
    """`inputs` is a batch from `stack_inputs`. Each pixel is predicted while it is masked."""
    sample, expected, max_correction = inputs.split(3, dim=1)
    prior = expected.repeat(len(masks), 1, 1, 1)
    correction = inpaint_images(
        lambda masked: network(torch.cat([masked, prior], dim=1)),
        torch.tanh(_DIFFERENCE_GAIN * (sample - expected)),
        masks,
    )
    reconstruction: torch.Tensor = expected + correction * max_correction
    return reconstruction
