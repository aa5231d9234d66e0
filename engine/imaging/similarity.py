"""Structural similarity (Wang et al. 2004), for RIAD's loss."""

import torch
from torch import Tensor

_WINDOW_PX = 11
_SIGMA = 1.5


def compute_ssim(first: Tensor, second: Tensor, *, data_range: float) -> Tensor:
    """Return the mean SSIM over the last three axes (channels, height, width); others broadcast.

    Windows that extend outside the image are excluded, as in scikit-image.
    """
    rows, columns = (_build_gaussian_matrix(side, first.device) for side in first.shape[-2:])

    def compute_local_mean(image: Tensor) -> Tensor:
        return rows @ image @ columns.T

    mean_1, mean_2 = compute_local_mean(first), compute_local_mean(second)
    variances = (compute_local_mean(first**2) - mean_1**2) + (
        compute_local_mean(second**2) - mean_2**2
    )
    covariance = compute_local_mean(first * second) - mean_1 * mean_2
    c1, c2 = (0.01 * data_range) ** 2, (0.03 * data_range) ** 2
    luminance = (2 * mean_1 * mean_2 + c1) / (mean_1**2 + mean_2**2 + c1)
    return (luminance * (2 * covariance + c2) / (variances + c2)).mean(dim=(-3, -2, -1))


def _build_gaussian_matrix(side: int, device: torch.device) -> Tensor:
    """Return 1-D Gaussian smoothing as a matrix, which is faster here than a convolution."""
    radius = _WINDOW_PX // 2
    distance = (
        torch.arange(side, device=device)
        - torch.arange(radius, side - radius, device=device)[:, None]
    )
    weights = torch.exp(-(distance**2) / (2 * _SIGMA**2)) * (distance.abs() <= radius)
    return weights / weights.sum(dim=1, keepdim=True)
