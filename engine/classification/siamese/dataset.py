"""Generates training views of both classes: synthetic bites and non-bites."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from engine.classification.siamese.patch_extractor import PatchExtractor
from engine.detectors import augmentation
from engine.detectors.augmentation import InkKind, Rng
from engine.detectors.candidates import Candidate
from engine.detectors.deviation.detector import DeviationDetector
from engine.detectors.ensemble import MapChannel
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.operations import crop_image, to_uint8
from engine.reference.expected_print import ImagePair

_MIN_CONTRAST_LEVELS = 14
_MAX_ATTEMPTS = 12
_GOOD_FRACTION = 0.5
_PEAKS_PER_CHANNEL = 3
# The comparator's peaks are the pale specks that most resemble a bite.
_CHANNEL_WEIGHTS: dict[str, int] = {MapChannel.COMPARATOR: 3}


class ViewGenerator:
    def __init__(
        self,
        frame: Frame,
        extractor: PatchExtractor,
        samples: Sequence[ImagePair],
        rng: Rng,
        candidates: Sequence[Mapping[str, Sequence[Candidate]]] = (),
    ) -> None:
        self._frame, self._extractor, self._samples, self._rng = frame, extractor, samples, rng
        self._paper_colour = augmentation.estimate_design_paper_colour(frame, samples[0].expected)
        self._side_px = min(round(8 * frame.px_per_mm), 128)
        candidates = candidates or [
            DeviationDetector.find_candidates(output, frame.size)
            for output in DeviationDetector.cross_validate(frame, samples)
        ]
        self._peaks = [
            (pair, candidate.box)
            for pair, by_channel in zip(samples, candidates, strict=True)
            for channel, strongest in by_channel.items()
            for candidate in [*strongest[:_PEAKS_PER_CHANNEL]] * _CHANNEL_WEIGHTS.get(channel, 1)
        ]

    def generate_bite(self) -> Array:
        px_per_mm = self._frame.px_per_mm
        diameter_px = augmentation.sample_log_uniform(
            self._rng, max(2.2, 0.25 * px_per_mm), 4 * px_per_mm
        )
        return self._render_view(
            augmentation.generate_blob(self._rng, self._side_px, diameter_px), InkKind.MISSING
        )

    def generate_non_bite(self) -> Array:
        if self._rng.random() < _GOOD_FRACTION:
            return self._extract_good_view()
        while True:
            coverage, ink = augmentation.sample_shape(
                self._rng, self._side_px, self._frame.px_per_mm
            )
            if ink is not InkKind.MISSING or _is_line(coverage):
                return self._render_view(coverage, ink)

    def _extract_good_view(self) -> Array:
        """Return a view of a good unit where it differs most, as a fit unit's patch does."""
        pair, (x, y, width, height) = self._peaks[self._rng.integers(len(self._peaks))]
        dx, dy = self._rng.integers(-2, 3, 2).tolist()
        box = self._extractor.compute_box((x + dx, y + dy, width, height))
        return self._extractor.extract_view(pair.sample, pair.expected, box)

    def _render_view(self, coverage: Array, ink: InkKind) -> Array:
        """Return a view of the defect `coverage`, at a high-contrast location if possible."""
        rng, side, core = self._rng, self._side_px, coverage > 0.4 * coverage.max()
        left, top, width, height = self._extractor.fixed_box or (0, 0, *self._frame.size)
        for _ in range(_MAX_ATTEMPTS):
            pair = self._samples[rng.choice(len(self._samples))]
            x, y = (
                int(v) - side // 2 for v in rng.integers((left, top), (left + width, top + height))
            )
            original = crop_image(pair.sample, (x, y, side, side))
            paint = augmentation.sample_ink_layer(rng, ink, self._paper_colour, original)
            augmented = to_uint8(
                paint.blend_onto(
                    original, coverage * crop_image(pair.paper_mask, (x, y, side, side))
                )
            )
            if cv2.absdiff(augmented, original)[core].max(axis=1).mean() > _MIN_CONTRAST_LEVELS * (
                1 + (ink is InkKind.MISSING)
            ):
                break
        # Jitter the box, because a candidate's box only approximates the defect's.
        dx, dy, width, height = cv2.boundingRect(core.astype(np.uint8)) + rng.integers(
            (-2, -2, 0, 0), (2, 2, 5, 5)
        )
        box = self._extractor.compute_box((x + int(dx), y + int(dy), int(width), int(height)))
        sample = crop_image(pair.sample, box)
        translation = np.array([[1.0, 0, x - box[0]], [0, 1, y - box[1]]])
        cv2.warpAffine(
            augmented, translation, box[2:], sample, cv2.INTER_NEAREST, cv2.BORDER_TRANSPARENT
        )
        return self._extractor.build_view(sample, crop_image(pair.expected, box))


def _is_line(coverage: Array) -> bool:
    core = (coverage > 0.4 * coverage.max()).astype(np.uint8)
    return bool(core.sum() < 0.15 * max(cv2.boundingRect(core)[2:]) ** 2)
