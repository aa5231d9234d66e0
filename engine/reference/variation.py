"""A per-tile PCA model of how good units differ from the sum of their plates.

Signatures, seals, foil, ink spread and camera artefacts recur across units. The principal
components of the teach set's residuals model them and are added to the expected print. Each small
plate window has tiles that move with the plate; the full frame's tiles are applied last.
"""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.bands import map_bands
from engine.imaging.frame import Frame
from engine.imaging.operations import add_offset
from engine.imaging.translation import translate_image
from engine.reference.expected_print import ImagePair
from engine.runtime.parallel import map_on_idle_cores, map_parallel

_TILE_PX = 24
# Too few, relative to a tile's 1,728 values, to reconstruct a defect.
_COMPONENT_COUNT = 8
# Of a quantized component's largest value. Rounding changes about 0.2% of its energy.
_MAX_COMPONENT_LEVEL = 31
_MAX_SAMPLES = 60
# The teach set's tiles are held as int16 multiples of this, for half the memory.
_LEVEL_STEP = 1 / 16
_FOLD_COUNT = 6
_HUBER_ITERATIONS = 3
# The components of this many tiles fit in the CPU's cache.
_CHUNK_TILE_COUNT = 16


@dataclass(frozen=True)
class _TileBasis:
    components: Array
    """(tiles, components, values) in the downscaled frame: int8 once fitted, or else float32."""
    scales: Array | None
    """(tiles, components) factors that make `components` unit vectors, if they are not."""
    max_coefficients: Array
    """(tiles, components) limits on the coefficients, from the teach set's range."""

    def refine_view(self, view: "_TileView", *, is_robust: bool = True) -> None:
        """If `is_robust`, add Huber iterations: least squares would absorb part of a mark."""
        difference, limits = view.compute_difference(), self.max_coefficients
        scales = np.ones_like(limits) if self.scales is None else self.scales
        column_count = difference.shape[1] // _TILE_PX
        if len(limits) != column_count * len(difference) // _TILE_PX:
            raise ValueError(f"{len(limits)} tiles do not cover a view of {difference.shape}")

        def fit_band(rows: slice) -> None:
            tiles = slice(*(y // _TILE_PX * column_count for y in (rows.start, rows.stop)))
            iterations = _HUBER_ITERATIONS if is_robust else 0
            kernels.fit_tiles(
                self.components[tiles], scales[tiles], limits[tiles], iterations, difference[rows]
            )

        map_on_idle_cores(
            fit_band, [slice(y, y + _TILE_PX) for y in range(0, len(difference), _TILE_PX)]
        )
        view.add_to_expected(difference)

    def quantize_components(self) -> "_TileBasis":
        """Return the basis with int8 components, for a quarter of the memory traffic."""
        scales = np.abs(self.components).max(axis=2).clip(1e-9) / _MAX_COMPONENT_LEVEL
        levels = np.rint(self.components / scales[..., None]).astype(np.int8)
        return _TileBasis(levels, scales, self.max_coefficients)


@dataclass(frozen=True)
class VariationModel:
    bases: tuple[_TileBasis, ...]
    is_robust: bool = True
    """False in format 1, whose detectors are calibrated on a least-squares fit."""

    def refine_pair(self, frame: Frame, pair: ImagePair) -> ImagePair:
        """Add the modelled variation to `pair` in place and return it."""
        for index, basis in enumerate(self.bases):
            basis.refine_view(_TileView(frame, pair, index), is_robust=self.is_robust)
        return pair

    def to_arrays(self) -> dict[str, Array]:
        arrays = {"robust": np.ones(1, bool)} if self.is_robust else {}
        for index, basis in enumerate(self.bases):
            if basis.scales is None:
                arrays[f"components{index}"] = basis.components.astype(np.float16)
            else:
                arrays[f"components{index}"] = basis.components
                arrays[f"scales{index}"] = basis.scales
            arrays[f"reach{index}"] = basis.max_coefficients
        return arrays

    @classmethod
    def from_arrays(cls, arrays: dict[str, Array]) -> Self:
        bases = (
            _TileBasis(arrays[f"components{i}"], arrays.get(f"scales{i}"), arrays[f"reach{i}"])
            for i in range(sum(key.startswith("reach") for key in arrays))
        )
        return cls(tuple(bases), is_robust="robust" in arrays)


def fit_variation_model(frame: Frame, samples: list[ImagePair]) -> VariationModel:
    """Fit the model, and refine each of `samples` in place with an out-of-fold model."""
    views = (
        [_TileView(frame, pair, index) for pair in samples]
        for index in range(len(samples[0].window_shifts) + 1)
    )
    return VariationModel(tuple(map(_fit_tile_basis, views)))


def _fit_tile_basis(views: list["_TileView"]) -> _TileBasis:
    indices = np.arange(0, len(views), -(-len(views) // _MAX_SAMPLES))
    tile_count, value_count = views[0].compute_difference_tiles().shape
    tiles = np.empty((tile_count, len(indices), value_count), np.int16)
    gram = np.empty((tile_count, len(indices), len(indices)), np.float32)

    def store_tiles(column: int) -> None:
        sample_tiles = views[indices[column]].compute_difference_tiles()
        tiles[:, column] = cv2.multiply(sample_tiles, 1 / _LEVEL_STEP, dtype=cv2.CV_16S)

    def multiply_chunk(chunk: slice) -> None:
        values = tiles[chunk].astype(np.float32)
        gram[chunk] = values @ values.swapaxes(1, 2) * _LEVEL_STEP**2

    list(map_parallel(store_tiles, range(len(indices))))
    map_on_idle_cores(multiply_chunk, _split_tiles(tile_count))

    def refine_fold(fold: Array) -> None:
        fold_basis = _compute_principal_components(tiles, gram, ~np.isin(indices, fold))
        for index in fold:
            fold_basis.refine_view(views[index])

    order = np.random.default_rng(0).permutation(len(views))
    list(map_parallel(refine_fold, np.array_split(order, _FOLD_COUNT)))
    basis = _compute_principal_components(tiles, gram, np.ones(len(indices), bool))
    return basis.quantize_components()


def _split_tiles(tile_count: int) -> list[slice]:
    starts = range(0, tile_count, _CHUNK_TILE_COUNT)
    return [slice(start, start + _CHUNK_TILE_COUNT) for start in starts]


def _compute_principal_components(tiles: Array, gram: Array, included: Array) -> _TileBasis:
    """`tiles` is (tiles, samples, values) int16, in units of `_LEVEL_STEP`."""
    eigenvalues, eigenvectors = np.linalg.eigh(gram * np.outer(included, included))
    singular_values = np.sqrt(eigenvalues[:, -_COMPONENT_COUNT:].clip(1))
    eigenvectors = eigenvectors[..., -_COMPONENT_COUNT:] * included[:, None]
    weights = (_LEVEL_STEP * eigenvectors / singular_values[:, None]).swapaxes(1, 2)
    components = np.empty((*weights.shape[:2], tiles.shape[2]), np.float32)
    for chunk in _split_tiles(len(tiles)):
        np.matmul(weights[chunk], tiles[chunk].astype(np.float32), components[chunk])
    # Each sample's coefficient on the component without that sample's own part. It is near zero
    # for a mark on a single sample, which is then not learned as variation.
    energies, squares = (
        np.diagonal(gram, axis1=1, axis2=2)[..., None],
        singular_values[:, None] ** 2,
    )
    norms = np.sqrt((squares * (1 - 2 * eigenvectors**2) + eigenvectors**2 * energies).clip(1))
    held_out = np.abs(eigenvectors) * (squares - energies).clip(0) / norms
    in_sample = np.abs(eigenvectors).max(axis=1) * singular_values
    limits = np.minimum(2 * held_out.max(axis=1), 1.5 * in_sample)
    return _TileBasis(components, None, limits.astype(np.float32))


class _TileView:
    """The region of a pair for one basis: a plate window, unshifted, or the full frame."""

    def __init__(self, frame: Frame, pair: ImagePair, index: int) -> None:
        left, top, right, bottom, dx, dy = [*pair.window_shifts, (0, 0, *frame.size, 0, 0)][index]
        window = np.s_[int(top) : int(bottom), int(left) : int(right)]
        self._sample, self._expected = pair.sample[window], pair.expected[window]
        self._paper_mask, self._downscale = pair.paper_mask[window], frame.downscale
        height, width = self._paper_mask.shape
        self._size = width // frame.downscale, height // frame.downscale
        self._shift = np.array([dx, dy]) / frame.downscale

    def compute_difference(self) -> Array:
        """Return sample minus expected, downscaled, as float32 padded with zeros to whole tiles."""
        (width, height), factor = self._size, self._downscale
        padded = np.zeros((height + -height % _TILE_PX, width + -width % _TILE_PX, 3), np.float32)

        def subtract_band(rows: slice) -> None:
            means = padded[rows.start // factor : -(-rows.stop // factor)]
            kernels.average_differences(self._sample[rows], self._expected[rows], factor, means)

        map_bands(subtract_band, self._sample, multiple_px=factor)
        if self._shift.any():
            difference = padded[:height, :width]
            difference[:] = translate_image(difference, -self._shift, cv2.BORDER_CONSTANT)
        return padded

    def compute_difference_tiles(self) -> Array:
        """Return `compute_difference` as (tiles, values)."""
        padded = self.compute_difference()
        rows = padded.reshape(len(padded) // _TILE_PX, _TILE_PX, -1, _TILE_PX * 3)
        return rows.swapaxes(1, 2).reshape(-1, _TILE_PX**2 * 3)

    def add_to_expected(self, padded: Array) -> None:
        offset = padded[: self._size[1], : self._size[0]]
        if self._shift.any():
            offset = translate_image(offset, self._shift, cv2.BORDER_REPLICATE)
        add_offset(self._expected, offset, in_place=True)
        kernels.copy_outside_mask(self._expected, self._paper_mask, self._sample)
