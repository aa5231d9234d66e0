"""The per-pixel deviation of good units from their expected print."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.bands import pad_band
from engine.imaging.frame import CELL_PX, Frame
from engine.imaging.operations import blur_image, compute_opponent_difference, downsample_image
from engine.reference.expected_print import ImagePair
from engine.registration.plates.displacement import shift_tolerance_map
from engine.runtime.parallel import map_parallel

_FOLD_COUNT = 5
_PATCH_MM = 0.25
_DRIFT_MM = 0.7
_THIN_LINE_PX = 6
_LIGHTNESS_AND_COLOUR = np.array([[1, 0, 0], [0, 0.5, 0.5]], np.float32)
# The halo covers the blur of the cells to three standard deviations.
_BAND_PX, _HALO_PX = 24 * CELL_PX, 2 * CELL_PX
# The float32 values from 0.25 with 4 bits of mantissa: within 3%, less than the sampling error.
_DROPPED_BITS = 19
_FIRST_CODE = int(np.float32(0.25).view(np.int32)) >> _DROPPED_BITS
_STD_BY_CODE = ((_FIRST_CODE + np.arange(256, dtype=np.int32)) << _DROPPED_BITS).view(np.float32)


@dataclass(frozen=True)
class NoiseModel:
    """Root mean square differences in levels; the last axis is lightness and colour."""

    fine: Array
    """(height, width, 2) float32."""
    coarse: Array
    """The same for the mean difference over each cell."""

    def crop_window(self, window: Sequence[slice], shifts: Array) -> "NoiseModel":
        """Return the model in a cell-aligned `window`, adjusted for the plate `shifts`."""
        cells = [_to_cells(span) for span in window]
        return NoiseModel(
            shift_tolerance_map(self.fine, self._opened_fine, window, shifts),
            shift_tolerance_map(self.coarse, self.coarse, cells, shifts / CELL_PX),
        )

    def subsample_fine(self, factor: int) -> Array:
        """Return `fine` at the centre of each block of `factor` x `factor` pixels."""
        if factor not in self._subsampled:
            centres = self.fine[factor // 2 :: factor, factor // 2 :: factor]
            self._subsampled[factor] = np.ascontiguousarray(centres)
        return self._subsampled[factor]

    @cached_property
    def _subsampled(self) -> dict[int, Array]:
        return {}

    @cached_property
    def _opened_fine(self) -> Array:
        """`fine` without thin lines, which follow the edges of all print and not of one plate."""
        return cv2.morphologyEx(self.fine, cv2.MORPH_OPEN, np.ones((_THIN_LINE_PX + 1,) * 2))


class _EncodedNoiseModel(NoiseModel):
    """A model in a quarter of the memory, which decodes the part that is read."""

    def __init__(self, codes: NoiseModel) -> None:
        """The arrays of `codes` are uint8 indices into `_STD_BY_CODE`."""
        self._codes = codes

    @property
    def fine(self) -> Array:
        return cv2.LUT(self._codes.fine, _STD_BY_CODE)

    @property
    def coarse(self) -> Array:
        return cv2.LUT(self._codes.coarse, _STD_BY_CODE)

    def subsample_fine(self, factor: int) -> Array:
        return cv2.LUT(self._codes.subsample_fine(factor), _STD_BY_CODE)

    def crop_window(self, window: Sequence[slice], shifts: Array) -> NoiseModel:
        return _decode_model(self._codes.crop_window(window, shifts))


def fit_noise_model(
    frame: Frame, samples: Sequence[ImagePair]
) -> tuple[NoiseModel, list[NoiseModel]]:
    """Return the model of all `samples`, and for each sample an out-of-fold model.

    A sample scored with a model fitted to it would deviate less than a new unit does.
    """
    folds = [samples[fold::_FOLD_COUNT] for fold in range(min(_FOLD_COUNT, len(samples)))]
    width, height = frame.size
    fine_prior, coarse_prior = _estimate_global_variances(samples)
    # The first of each is for all samples, and the others are without one fold each.
    fine = np.empty((1 + len(folds), height, width, 2), np.uint8)
    coarse = np.empty((1 + len(folds), height // CELL_PX, width // CELL_PX, 2), np.uint8)

    def fit_band(rows: slice) -> None:
        padded, inner = pad_band(rows, _HALO_PX)
        sums = [_accumulate_squares(fold, padded) for fold in folds]
        total = [sum(parts[1:], parts[0]) for parts in zip(*sums, strict=True)]
        complements = (map(np.subtract, total, fold_sums) for fold_sums in sums)
        for index, (pixels, cells, count) in enumerate(chain([total], complements)):
            fine[index, rows] = _encode_std(_compute_rms(pixels, count, fine_prior, 1.0, 1.0))[
                inner
            ]
            std = _compute_rms(cells, downsample_image(count, CELL_PX), coarse_prior, 0.7, 0.4)
            coarse[index, _to_cells(rows)] = _encode_std(std)[_to_cells(inner)]

    def dilate_codes(index: int) -> NoiseModel:
        return NoiseModel(
            _dilate_for_drift(fine[index], frame.px_per_mm),
            _dilate_for_drift(coarse[index], frame.px_per_mm / CELL_PX),
        )

    bands = (slice(top, min(top + _BAND_PX, height)) for top in range(0, height, _BAND_PX))
    list(map_parallel(fit_band, bands))
    overall, *fold_codes = map_parallel(dilate_codes, range(len(fine)))
    fold_models = [_EncodedNoiseModel(codes) for codes in fold_codes]
    return _decode_model(overall), [fold_models[i % _FOLD_COUNT] for i in range(len(samples))]


def _estimate_global_variances(samples: Sequence[ImagePair]) -> tuple[Array, Array]:
    """Return the mean fine and coarse squares, (2,) each, from every tenth row of cells."""
    rows = np.flatnonzero(np.arange(len(samples[0].paper_mask)) // CELL_PX % 10 == 2)
    fine, coarse, count = _accumulate_squares(samples, rows)
    pixel_count = max(count.sum(), 1)
    return fine.sum(axis=(0, 1)) / pixel_count, coarse.sum(axis=(0, 1)) * CELL_PX**2 / pixel_count


def _accumulate_squares(samples: Sequence[ImagePair], rows: slice | Array) -> tuple[Array, ...]:
    """Return the fine and coarse sums of squares in `rows`, and the count of samples on paper."""
    count = np.zeros(samples[0].paper_mask[rows].shape, np.float32)
    fine: Array = np.zeros((*count.shape, 3), np.float32)
    coarse = downsample_image(fine, CELL_PX)
    for sample in samples:
        difference = compute_opponent_difference(sample.sample[rows], sample.expected[rows])
        cv2.accumulate(sample.paper_mask[rows], count)
        cv2.accumulateSquare(difference, fine)
        cv2.accumulateSquare(downsample_image(difference, CELL_PX), coarse)
    fine, coarse = (cv2.transform(squares, _LIGHTNESS_AND_COLOUR) for squares in (fine, coarse))
    return fine, coarse, count


def _dilate_for_drift(codes: Array, px_per_mm: float) -> Array:
    """Dilate patches of high `codes` in place, but not thin lines along the print's edges.

    Foil and serial numbers move with their plates, sometimes further than in any teach sample.
    """
    patch_px = max(1, round(_PATCH_MM * px_per_mm))
    erode_kernel, dilate_kernel = (
        np.ones((2 * px + 1,) * 2) for px in (patch_px, patch_px + round(_DRIFT_MM * px_per_mm))
    )
    drifted = cv2.dilate(cv2.erode(codes, erode_kernel), dilate_kernel)
    return cv2.max(codes, cv2.LUT(drifted, _encode_std(0.7 * _STD_BY_CODE)), codes)


def _compute_rms(
    squares: Array, count: Array, prior: Array, sigma_px: float, min_std: float
) -> Array:
    """Return the local RMS, shrunk towards the variances in `prior` where `count` is low."""
    weights = 1 / (blur_image(count, sigma_px) + 1)
    planes: Sequence[Array] = cv2.split(blur_image(squares, sigma_px))
    variances = ((plane + mean) * weights for plane, mean in zip(planes, prior, strict=True))
    return np.asarray(cv2.merge([np.sqrt(variance + min_std**2) for variance in variances]))


def _encode_std(std: Array) -> Array:
    """Return the index of the nearest entry of `_STD_BY_CODE` for float32 `std`."""
    codes = (std.view(np.int32) + (1 << (_DROPPED_BITS - 1))) >> _DROPPED_BITS
    return np.asarray((codes - _FIRST_CODE).clip(0, 255), np.uint8)


def _decode_model(model: NoiseModel) -> NoiseModel:
    return NoiseModel(cv2.LUT(model.fine, _STD_BY_CODE), cv2.LUT(model.coarse, _STD_BY_CODE))


def _to_cells(span: slice) -> slice:
    return slice(span.start // CELL_PX, span.stop // CELL_PX)
