"""Renders a unit's expected print from the design's plate images at native resolution."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.geometry import Box
from engine.imaging.operations import apply_curve, from_density
from engine.reference.ink_register import estimate_ink_shifts, shift_inks
from engine.reference.inks import INK_REGIONS_SCHEMA, InkRegions
from engine.reference.photometry import compute_tones, fit_tone_curve, match_colours, match_detail
from engine.reference.shading_points import sample_cell_points
from engine.registration.alignment import AlignedUnit
from engine.registration.cut_edges import compute_paper_mask
from engine.registration.plates.displacement import compute_window_shifts
from engine.registration.plates.windows import render_plates

# Ink strength range of good units. A plate outside it appears as a difference.
_STRENGTH_RANGE = (0.75, 1.3)
# int16 then reaches a density of 8, which no print does.
_DENSITY_STEP = 1 / 4096


@dataclass(frozen=True)
class ImagePair:
    """A unit and its expected print: uint8 RGB in the design frame, in the design's tones."""

    sample: Array
    """Equal to `expected` outside `paper_mask`, so that the background never differs."""
    expected: Array
    paper_mask: Array
    """uint8, 1 on the unit."""
    tone_curve: Array
    sharpness: float
    cropped_mm: float
    window_shifts: Array
    """(n, 6) left, top, right, bottom, dx, dy of each plate window that is tracked."""
    inks: InkRegions | None = None
    """The design's, from `PlateImages.inks`."""
    refitted_unit: AlignedUnit | None = None
    """Set if rendering the expected print has registered the plates more exactly."""
    rendered_points: Array | None = None
    """`sample_cell_points` of the plates' sum, before it is matched. None if from artwork."""
    downsampled: dict[int, "ImagePair"] = field(default_factory=dict, init=False)
    """By factor; see `cache_downsampled_pair`. `replace` does not copy it."""

    def exclude_boxes(self, boxes: Sequence[Box]) -> "ImagePair":
        """Return a pair with `boxes` removed from `paper_mask`."""
        if not boxes:
            return self
        mask = self.paper_mask.copy()
        for box in boxes:
            cv2.rectangle(mask, box, (0,), cv2.FILLED)
        return replace(
            self, sample=cv2.copyTo(self.sample, mask, self.expected.copy()), paper_mask=mask
        )


@dataclass(frozen=True)
class PlateImages:
    plate_codes: Array
    """(plates, height, width, 3) densities from `_encode_density`, usually in half the memory."""
    windows: Array
    """(n, 5) plate, left, top, right, bottom. Plates after the first are zero elsewhere."""
    tones: Array
    """The median of `compute_tones` over the teach set."""
    inks: InkRegions | None = None
    """None in a recipe that does not measure each ink."""

    @classmethod
    def from_densities(
        cls, plates: Array, windows: Array, tones: Array, inks: InkRegions | None = None
    ) -> Self:
        return cls(_encode_density(plates), windows, tones, inks)

    @property
    def plates(self) -> Array:
        """A new array of float32 densities."""
        return _decode_density(self.plate_codes)

    def sum_plates(self, first_plate: int = 0) -> Array:
        return _decode_density(self.plate_codes[first_plate:].sum(axis=0, dtype=np.float32))

    def to_arrays(self) -> dict[str, Array]:
        crops = (
            _decode_density(self.plate_codes[plate, top:bottom, left:right])
            for plate, left, top, right, bottom in self.windows
        )
        crop_arrays = {f"part{index}": crop.astype(np.float16) for index, crop in enumerate(crops)}
        ink_arrays = INK_REGIONS_SCHEMA.to_mapping(self.inks) if self.inks else {}
        return (
            crop_arrays
            | ink_arrays
            | {
                "first": _decode_density(self.plate_codes[0]).astype(np.float16),
                "windows": self.windows,
                "tones": self.tones,
            }
        )

    @classmethod
    def from_arrays(cls, arrays: dict[str, Array]) -> Self:
        windows, first = arrays["windows"], _encode_density(arrays["first"])
        crops = [_encode_density(arrays[f"part{index}"]) for index in range(len(windows))]
        shape = 1 + windows[:, 0].max(initial=0), *first.shape
        plates = np.zeros(shape, np.result_type(first, *crops))
        plates[0] = first
        for crop, (plate, left, top, right, bottom) in zip(crops, windows, strict=True):
            plates[plate, top:bottom, left:right] = crop
        ink_arrays = {key: array for key, array in arrays.items() if key.startswith("ink_")}
        inks = INK_REGIONS_SCHEMA.from_mapping(ink_arrays) if ink_arrays else None
        return cls(plates, windows, arrays["tones"], inks)

    @cached_property
    def image(self) -> Array:
        return from_density(self.sum_plates())

    def render_print(self, warps: Array, strengths: Array | None = None) -> Array:
        """Render the plates, transformed by `warps`, as uint8 RGB."""
        strengths = np.ones(len(warps)) if strengths is None else strengths
        return render_plates(self.plate_codes, self.windows, warps, strengths, _DENSITY_STEP)

    def build_image_pair(
        self, frame: Frame, unit: AlignedUnit, *, register_mask: Array | None = None
    ) -> ImagePair:
        """With a uint8 `register_mask`, each ink is also registered, by its edges within that."""
        curve = fit_tone_curve(compute_tones(frame, unit.pixels), self.tones)
        sample = apply_curve(unit.pixels, curve)
        expected = self.render_print(unit.warps, _compute_relative_strengths(unit))
        mask = compute_paper_mask(frame, sample, expected, unit)
        points = sample_cell_points(frame, expected)
        expected = match_colours(frame, expected, sample, mask)
        if register_mask is not None:
            shifts = estimate_ink_shifts(frame, expected, sample, mask & register_mask)
            expected = shift_inks(expected, shifts)
        expected, sharpness = match_detail(frame, expected, sample, mask, curve[[0, -1], 0])
        kernels.copy_outside_mask(expected, mask, sample)
        shifts = compute_window_shifts(frame, self.windows, unit.warps)
        return ImagePair(
            sample,
            expected,
            mask,
            curve,
            sharpness,
            unit.cropped_mm,
            shifts,
            self.inks,
            rendered_points=points,
        )


def _encode_density(density: Array) -> Array:
    """Return `density` in steps: int16 if that is exact, as in a taught recipe, or else float32."""
    codes = np.empty(density.shape, np.int16)
    for target, source in zip(codes, density, strict=True):  # This keeps temporary arrays small.
        steps = source / np.float32(_DENSITY_STEP)
        target[:] = steps.clip(-0x7FFF, 0x7FFF)
        if not np.array_equal(target, steps):
            return np.divide(density, _DENSITY_STEP, dtype=np.float32)
    return codes


def _decode_density(codes: Array) -> Array:
    return np.multiply(codes, _DENSITY_STEP, dtype=np.float32)


def _compute_relative_strengths(unit: AlignedUnit) -> Array:
    strengths = unit.placement.strengths
    return np.asarray(np.clip(strengths / max(strengths[0], 0.1), *_STRENGTH_RANGE))
