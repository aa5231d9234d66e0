"""Selects the support images that a view is compared with."""

import zlib
from functools import cache

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.operations import average_channels
from engine.settings import SupportSelection

_RANKS = {
    SupportSelection.SSIM_0: slice(0, 1),
    SupportSelection.SSIM_1: slice(1, 2),
    SupportSelection.SSIM_K: slice(10),
}
_SSIM_SIDE_PX = 128
# The window and the stabilising constants of Wang et al. 2004, for 8-bit levels.
_WINDOW_PX, _SIGMA_PX = 11, 1.5
_C1, _C2 = (0.01 * 255) ** 2, (0.03 * 255) ** 2


class SupportSelector:
    def __init__(self, supports: Array, selection: SupportSelection) -> None:
        """`supports` is (classes, n, height, width, 6)."""
        self._selection, self._shape = selection, supports.shape[:2]
        self._moments = _LocalMoments(supports.reshape(-1, *supports.shape[2:]))

    def select_supports(self, view: Array) -> Array:
        """Return (classes, k) indices into each class's supports."""
        class_count, support_count = self._shape
        if self._selection is SupportSelection.RND_1:
            # Seeded by the view, so that a file gives the same result every time.
            rng = np.random.default_rng(zlib.crc32(view.tobytes()))
            return np.full((class_count, 1), rng.integers(support_count, size=1))
        similarity = self._moments.compute_ssim(_LocalMoments(view[None]))
        ranking = np.argsort(-similarity.reshape(self._shape), kind="stable")
        return ranking[:, _RANKS[self._selection]]


class _LocalMoments:
    """The part of SSIM that depends on one image. Arrays are (height, views, 2, width)."""

    def __init__(self, views: Array) -> None:
        self._greys = _to_greyscale(views)
        self._means = _compute_local_means(self._greys)
        self._squared_means = self._means**2
        self._variances = _compute_local_means(self._greys**2) - self._squared_means

    def compute_ssim(self, other: "_LocalMoments") -> Array:
        """Return the mean SSIM of each view with the single view of `other`."""
        products = self._means * other._means
        covariances = _compute_local_means(self._greys * other._greys) - products
        ssim = (products + _C1 / 2) * (covariances + _C2 / 2)
        ssim /= self._squared_means + (other._squared_means + _C1)
        ssim /= self._variances + (other._variances + _C2)
        return np.asarray(4 * ssim.mean(axis=0).mean(axis=(1, 2)))


def _to_greyscale(views: Array) -> Array:
    """Return the sample and the difference of each view as two greyscale channels."""
    count, height, width, _ = views.shape
    greys = average_channels(views.reshape(count, -1, 3)).reshape(count, height, width, 2)
    if (factor := width // _SSIM_SIDE_PX) > 1:
        height, width = height // factor, width // factor
        cells = greys[:, : height * factor, : width * factor]
        greys = cells.reshape(count, height, factor, width, factor, 2).mean(axis=(2, 4))
    return np.ascontiguousarray(greys.transpose(1, 0, 3, 2), np.float32)


def _compute_local_means(images: Array) -> Array:
    """Filter along the first and last axes, without the windows that extend outside."""
    rows, columns = (_get_gaussian_matrix(images.shape[axis]) for axis in (0, -1))
    means = (rows @ images.reshape(len(images), -1)).reshape(-1, images.shape[-1]) @ columns.T
    return np.asarray(means).reshape(len(rows), *images.shape[1:-1], len(columns))


@cache
def _get_gaussian_matrix(side_px: int) -> Array:
    matrix = cv2.GaussianBlur(np.eye(side_px, dtype=np.float32), (1, _WINDOW_PX), _SIGMA_PX)
    return matrix[_WINDOW_PX // 2 : side_px - _WINDOW_PX // 2]
