"""Checks for a faint second image of the print: shifted (doubling) or mirrored (set-off)."""

from collections.abc import Sequence

import cv2
import numpy as np
from scipy import fft

from engine.checks.base import DesignGeometry
from engine.checks.measurements import ScoredMeasurement
from engine.checks.tolerances import UpperLimitCheck
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.imaging.operations import average_channels, blur_image, downsample_image, to_density
from engine.imaging.spectra import invert_spectrum
from engine.reference.downsampling import downsample_pair
from engine.reference.expected_print import ImagePair
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind, Measurement

_NAMES = "doubling.shifted", "doubling.mirrored"
_MAX_SHIFT_MM = 8
_HIGH_PASS_SIGMA_PX = 2.0
# In optical density.
_MAX_DIFFERENCE = 0.3


class DoublingCheck(UpperLimitCheck):
    """Each part of such an image is within the noise, but its correlation with the print is not."""

    is_blur_sensitive = True
    quantity = "doubling"
    bounds = (2.5, np.inf)

    @staticmethod
    def extract_features(design: DesignGeometry, unit: AlignedUnit, pair: ImagePair) -> Array:
        """Return (2, 1): the contrast of each second image, in percent of the print's."""
        frame = design.frame
        small = downsample_pair(pair, frame.downscale)
        sample, expected = (
            to_density(average_channels(downsample_image(image, 2)))
            for image in (small.sample, small.expected)
        )
        difference, texture = (
            image - blur_image(image, _HIGH_PASS_SIGMA_PX)
            for image in (sample - expected, expected)
        )
        # Variable content and marks differ by more than a faint image does.
        is_strong = (np.abs(difference) > _MAX_DIFFERENCE).view(np.uint8)
        difference *= 1 - cv2.dilate(is_strong, np.ones((5, 5), np.uint8))
        energy = np.vdot(texture, texture) + 1e-9
        # A change of ink strength is no second image, but a periodic design correlates with it.
        cv2.scaleAdd(texture, -float(np.vdot(difference, texture) / energy), difference, difference)
        shape = [fft.next_fast_len(side, real=True) for side in texture.shape]
        radius_px = round(_MAX_SHIFT_MM * frame.px_per_mm / frame.downscale / 2)
        shifts, (height, width) = np.arange(-radius_px, radius_px + 1), texture.shape
        spectrum, print_spectrum = fft.rfft2(difference, shape), fft.rfft2(texture, shape)

        def correlate_spectrum(conjugate: Array, dx: int, dy: int) -> Array:
            return invert_spectrum(spectrum * conjugate, shape[1], shifts + dy, shifts + dx)

        shifted = correlate_spectrum(print_spectrum.conj(), 0, 0)
        # The nearest shifts are a change of focus.
        shifted[radius_px - 1 : radius_px + 2, radius_px - 1 : radius_px + 2] = 0
        # Mirroring an image negates its frequencies along that axis, and shifts it by its length.
        negated = print_spectrum[-np.arange(shape[0])]
        mirrored = [
            correlate_spectrum(negated.conj(), 0, height - 1),
            correlate_spectrum(negated, width - 1, 0),
        ]
        return np.asarray(np.divide([[shifted.max()], [np.max(mirrored)]], energy / 100), float)

    def measure_unit(
        self, design: DesignGeometry, features: Array, ignored_boxes: Sequence[Box]
    ) -> list[ScoredMeasurement]:
        left, top, right, bottom = design.frame.outline
        values, limits = features[:, 0], self.tolerance.max_distance
        scores = self.tolerance.compute_scores(values)
        return [
            ScoredMeasurement(
                Measurement(name, float(values[index]), "%", None, float(limits[index])),
                float(scores[index]),
                DefectKind.SMEAR,
                (left, top, right - left, bottom - top),
                is_zonal=True,
                group="doubling",
            )
            for index, name in enumerate(_NAMES)
        ]
