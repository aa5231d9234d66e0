"""Reconstruction error: RIAD's training loss and its two anomaly maps."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.similarity import compute_ssim

_SCALE_COUNT = 4
_GMS_C = 0.0026


def compute_loss(images: Tensor, reconstructed: Tensor) -> Tensor:
    """Return the sum of the L2, MSGMS and SSIM losses for (n, 3, h, w) images in [-1, 1]."""
    ssim_loss = 1 - compute_ssim(images + 1, reconstructed + 1, data_range=2).mean()
    return (
        functional.mse_loss(reconstructed, images)
        + compute_msgms(images, reconstructed).mean()
        + ssim_loss
    )


def compute_msgms(images: Tensor, reconstructed: Tensor) -> Tensor:
    """Return one minus the multi-scale gradient magnitude similarity, (n, h, w)."""
    greys = torch.stack([images.mean(dim=1), reconstructed.mean(dim=1)], dim=1)
    total = torch.zeros_like(greys[:, :1])
    for scale in range(_SCALE_COUNT):
        greys = functional.avg_pool2d(greys, 2) if scale else greys
        first, second = _apply_prewitt(greys).split(1, dim=1)
        similarity = (2 * first * second + _GMS_C) / (first**2 + second**2 + _GMS_C)
        total = total + functional.interpolate(similarity, total.shape[2:], mode="bilinear")
    return 1 - total[:, 0] / _SCALE_COUNT


def _apply_prewitt(images: Tensor) -> Tensor:
    padded = functional.pad(images, (1, 1, 1, 1), mode="replicate")
    dx, dy = padded[..., 2:] - padded[..., :-2], padded[..., 2:, :] - padded[..., :-2, :]
    dx = (dx[..., :-2, :] + dx[..., 1:-1, :] + dx[..., 2:, :]) / 3
    dy = (dy[..., :-2] + dy[..., 1:-1] + dy[..., 2:]) / 3
    # The epsilon keeps the derivative of the square root finite in uniform areas.
    return torch.sqrt(dx**2 + dy**2 + 1e-8)


def compute_hsv_difference(first: Array, second: Array) -> Array:
    """Return the summed HSV channel differences of two float32 RGB images in [0, 1]."""
    kernels.sum_hsv_differences(first, second, result := np.empty(first.shape[:2], np.float32))
    return result
