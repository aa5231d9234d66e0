"""Rejects scans of much lower quality than the teach samples as uninspectable."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.errors import UninspectableError
from engine.quality.exposure import Exposure, diagnose_exposure
from engine.quality.focus import BLURRED, measure_focus
from engine.reasons import Reason
from engine.reference.expected_print import ImagePair
from engine.registration.alignment import CUT_OFF, MAX_CROPPED_MM, AlignedUnit

_SHARPNESS_MARGIN = 0.6
# The cut position varies, so a complete unit may appear cropped by up to the lower bound.
_CROPPED_RANGE_MM = (2.0, MAX_CROPPED_MM)
# Relative to the darkest and most clipped teach samples. Smaller changes are measured as colour.
_MIN_WHITE_RATIO = 0.7
_CLIPPED_MARGIN = 0.25
# Channel difference in levels: the rounding error of a grey scan, and a definite colour.
_MAX_GREY_CHROMA, _MIN_COLOUR_CHROMA = 2, 12
# Fractions of the teach samples' minimum focus. A weak or missing plate stays above the first.
_MILD_BLUR_RATIO, _SEVERE_BLUR_RATIO = 0.85, 0.6


@dataclass(frozen=True)
class CaptureLimits:
    min_sharpness: float
    max_cropped_mm: float
    min_white_level: float
    max_clipped_fraction: float
    min_focus: tuple[float, ...]
    """The element-wise minimum of `measure_focus` over the teach samples."""

    @classmethod
    def from_samples(cls, samples: Sequence[ImagePair], exposures: Sequence[Exposure]) -> Self:
        sharpness, cropped_mm = np.array([(pair.sharpness, pair.cropped_mm) for pair in samples]).T
        return cls(
            min_sharpness=float(sharpness.min() - _SHARPNESS_MARGIN),
            max_cropped_mm=float(np.clip(1.5 * cropped_mm.max(), *_CROPPED_RANGE_MM)),
            min_white_level=_MIN_WHITE_RATIO * min(exposure.white_level for exposure in exposures),
            max_clipped_fraction=max(exposure.clipped_fraction for exposure in exposures)
            + _CLIPPED_MARGIN,
            min_focus=tuple(
                np.min([measure_focus(pair.sample) for pair in samples], axis=0).tolist()
            ),
        )

    def check_exposure(self, exposure: Exposure, nominal: Exposure) -> None:
        if reason := diagnose_exposure(
            exposure.white_level,
            exposure.clipped_fraction,
            min_white_level=self.min_white_level,
            max_clipped_fraction=self.max_clipped_fraction,
        ):
            raise UninspectableError(reason)
        if exposure.chroma <= _MAX_GREY_CHROMA and nominal.chroma >= _MIN_COLOUR_CHROMA:
            raise UninspectableError(Reason("no_colour"))

    def check_image_pair(self, pair: ImagePair) -> None:
        if pair.cropped_mm > self.max_cropped_mm:
            raise UninspectableError(CUT_OFF)
        if pair.sharpness < self.min_sharpness:
            raise UninspectableError(BLURRED)

    def check_focus(self, unit: AlignedUnit, *, may_be_blur: bool) -> None:
        """Reject severe blur, and mild blur if `may_be_blur`: it may have caused a finding."""
        focus, min_focus = measure_focus(unit.pixels), np.array(self.min_focus)
        # A slightly lower resolution reduces only the 1 px ratios, so test the 2 px ratios.
        if (focus < _SEVERE_BLUR_RATIO * min_focus)[1::2].any() or (
            may_be_blur and (focus < _MILD_BLUR_RATIO * min_focus).any()
        ):
            raise UninspectableError(
                Reason("low_resolution") if unit.pose.scale < _MILD_BLUR_RATIO else BLURRED
            )
