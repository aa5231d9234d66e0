"""A low-resolution template of one design side, to locate it in a scan and identify it."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.geometry import (
    approximate_affine,
    compute_area,
    fit_homography,
    is_valid_homography,
    make_translation,
    transform_points,
)
from engine.imaging.operations import blur_image, get_size, make_corners, make_scaling
from engine.io.scan import Scan
from engine.localization.pyramid import ImagePyramid
from engine.localization.sift import SiftFeatures, extract_features

# A unit without its main plate reaches the first threshold; only the same design the second.
_MIN_CORRELATION, _CONFIDENT_CORRELATION = 0.45, 0.75
# At the coarse size, 5% of scale or 3 degrees move a unit's ends by about a pixel.
_COARSE_AREA_PX = 1100
_FINE_AREA_PX = 30_000
_MIN_COARSE_CORRELATION = 0.35
_MAX_SEARCH_AREA_PX = 1e6
_MAX_TRACKED_POINTS = 90
_MAX_ITERATIONS = 4
_CONVERGENCE_PX = 2.0
# A smaller fraction of a unit, at the scan's edge, cannot be identified.
_MIN_VISIBLE_FRACTION = 0.08


@dataclass(frozen=True, eq=False)
class TemplateMatch:
    template: "Template"
    homography: Array
    """The transform from the design frame to the scan."""
    correlation: float
    """The correlation with the template, over the part inside the scan."""
    visible_fraction: float = 1

    @property
    def is_accepted(self) -> bool:
        """Whether the correlation reaches a threshold that rises as `visible_fraction` falls."""
        return self.correlation >= _MIN_CORRELATION + 0.3 * (1 - self.visible_fraction)

    @property
    def is_confident(self) -> bool:
        return self.correlation >= _CONFIDENT_CORRELATION

    @cached_property
    def region(self) -> Array:
        return transform_points(self.homography, self.template.outline)

    @property
    def affine(self) -> Array:
        """The affine approximation of `homography` at the template's centre."""
        return approximate_affine(self.homography, self.template.centre)


class Template:
    def __init__(self, frame: Frame, image: Array) -> None:
        """`image` is uint8 RGB in the design frame."""
        self.frame = frame
        self.outline = make_corners(*frame.outline)
        self.centre: Array = self.outline.mean(axis=0)
        self.size: Array = np.ptp(self.outline, axis=0)
        self._pyramid = ImagePyramid(Scan(image))
        self._from_coarse, size = self._compute_inset_view(_COARSE_AREA_PX)
        self._coarse = _normalize_coarse(self._pyramid.sample_view(self._from_coarse, size))
        self._from_fine, size = self._compute_inset_view(_FINE_AREA_PX)
        grey = self._pyramid.sample_view(self._from_fine, size)
        self._fine = _normalize_fine(grey)
        spacing_px = 0.6 * math.sqrt(_FINE_AREA_PX / _MAX_TRACKED_POINTS)
        corners = cv2.goodFeaturesToTrack(
            blur_image(grey, 1), _MAX_TRACKED_POINTS, 0.005, spacing_px
        )
        self._points = np.zeros((0, 2), np.float32) if corners is None else corners.reshape(-1, 2)

    @cached_property
    def features(self) -> SiftFeatures:
        return extract_features(self._pyramid)

    def find_coarse_matches(self, pyramid: ImagePyramid, affine: Array) -> list[TemplateMatch]:
        """Return approximate matches at the scale and rotation of `affine`, and at 180 degrees."""
        height, width = self._coarse.shape
        to_scan, size = pyramid.compute_full_view(
            affine @ self._from_coarse, min(width, height) / 6
        )
        if size[0] < width or size[1] < height or size[0] * size[1] > _MAX_SEARCH_AREA_PX:
            return []
        view, matches = _normalize_coarse(pyramid.sample_view(to_scan, size)), []
        integral, template_energy = cv2.integral(view * view), np.square(self._coarse).sum() + 1e-3
        row_sums = integral[height:] - integral[:-height]
        # Without the lower bound, one edge on an empty background would match the border.
        norms = np.sqrt(
            template_energy * (row_sums[:, width:] - row_sums[:, :-width]).clip(template_energy)
        ).astype(np.float32)
        rotation_180 = np.array([[-1, 0, width - 1], [0, -1, height - 1], [0, 0, 1]])
        for coarse, rotation in (
            (self._coarse, np.eye(3)),
            (cv2.flip(self._coarse, -1), rotation_180),
        ):
            correlation = cv2.matchTemplate(view, coarse, cv2.TM_CCORR) / norms
            local_max = cv2.dilate(correlation, np.ones((height, width), np.uint8))
            from_frame = rotation @ np.linalg.inv(self._from_coarse)
            matches += [
                TemplateMatch(
                    self, to_scan @ make_translation(x, y) @ from_frame, float(correlation[y, x])
                )
                for y, x in np.argwhere(
                    correlation >= local_max.clip(_MIN_COARSE_CORRELATION)
                ).tolist()
            ]
        return matches

    def refine_match(self, pyramid: ImagePyramid, homography: Array) -> TemplateMatch:
        """Refine a `homography` whose error is up to 5% of the unit's length."""
        to_scan = homography @ self._from_fine
        if self._compute_visible_fraction(pyramid, homography) < _MIN_VISIBLE_FRACTION:
            return TemplateMatch(self, homography, 0)
        view = self._sample_normalized(pyramid, to_scan)
        for _ in range(_MAX_ITERATIONS):
            if (
                update := self._estimate_update(
                    view, pyramid.contains_points(transform_points(to_scan, self._control_points))
                )
            ) is None:
                break
            to_scan = to_scan @ update
            view = self._sample_normalized(pyramid, to_scan)
            if (
                np.abs(transform_points(update, self._control_points) - self._control_points).max()
                < _CONVERGENCE_PX
            ):
                break
        valid_mask = pyramid.compute_valid_mask(to_scan, get_size(view))
        correlation = _compute_correlation(self._fine, view, valid_mask)
        return TemplateMatch(
            self, to_scan @ np.linalg.inv(self._from_fine), correlation, float(valid_mask.mean())
        )

    def _compute_visible_fraction(self, pyramid: ImagePyramid, homography: Array) -> float:
        return float(
            pyramid.compute_valid_mask(
                homography @ self._from_coarse, get_size(self._coarse)
            ).mean()
        )

    def sample_grey(self, pyramid: ImagePyramid, homography: Array) -> Array:
        """Return the unit's interior as an upright, low-resolution uint8 image."""
        return pyramid.sample_view(homography @ self._from_fine, get_size(self._fine))

    @cached_property
    def _control_points(self) -> Array:
        """The tracked points, followed by the four corners of the fine view."""
        return np.vstack([self._points, make_corners(0, 0, *get_size(self._fine))])

    def _sample_normalized(self, pyramid: ImagePyramid, to_scan: Array) -> Array:
        return _normalize_fine(pyramid.sample_view(to_scan, get_size(self._fine)))

    def _estimate_update(self, view: Array, visible: Array) -> Array | None:
        """Return the transform from the template to `view`, by Lucas-Kanade corner tracking."""
        if not len(points := self._points[visible[:-4]]):
            return None
        criteria = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.05)
        tracked, status, _ = cv2.calcOpticalFlowPyrLK(
            self._fine, view, points, points.copy(), winSize=(16, 16), maxLevel=2, criteria=criteria
        )
        is_tracked = status.ravel() > 0
        fit = fit_homography(points[is_tracked], tracked[is_tracked], tolerance_px=1.5)
        if (
            not fit
            or fit[1].mean() < 0.35
            or not is_valid_homography(fit[0], self._control_points[-4:])
        ):
            return None
        return fit[0]

    def _compute_inset_view(self, area_px: int) -> tuple[Array, tuple[int, int]]:
        """Return the view-to-frame transform and size of about `area_px` inside the cut edges."""
        rows, columns = self.frame.get_inner_slices()
        quad = make_corners(columns.start, rows.start, columns.stop, rows.stop)
        scale = math.sqrt(compute_area(quad) / area_px)
        width, height = (max(round(side / scale), 4) for side in np.ptp(quad, axis=0))
        return make_translation(*quad[0]) @ make_scaling(scale, scale), (width, height)


def _normalize_coarse(grey: Array) -> Array:
    return normalize_local_contrast(blur_image(grey.astype(np.float32), 0.7), 7)


def _normalize_fine(grey: Array) -> Array:
    contrast = normalize_local_contrast(cv2.GaussianBlur(grey, (3, 3), 0).astype(np.float32), 19)
    return cv2.convertScaleAbs(np.maximum(contrast, -3), alpha=42, beta=128)


def normalize_local_contrast(grey: Array, side_px: int) -> Array:
    """Normalise `grey` by local mean and deviation, for invariance to exposure and lighting."""
    local_mean = cv2.blur(grey, (side_px, side_px))
    contrast = grey - local_mean
    # The added term prevents amplifying the noise of unprinted paper.
    variance = cv2.blur(contrast * contrast, (side_px, side_px)) + np.square(
        0.015 * local_mean + 0.5
    )
    return np.asarray(contrast / cv2.sqrt(variance))


def _compute_correlation(first: Array, second: Array, valid_mask: Array) -> float:
    first_masked, second_masked = (
        (image.astype(np.float32) - 128) * valid_mask for image in (first, second)
    )
    if valid_mask.mean() < 0.5:  # In a narrow strip, any paper edge would match the border.
        for image, axis in product((first_masked, second_masked), (0, 1)):
            image -= (
                valid_mask
                * image.sum(axis, keepdims=True)
                / valid_mask.sum(axis, keepdims=True).clip(1)
            )
    return float(
        np.vdot(first_masked, second_masked)
        / (np.linalg.norm(first_masked) * np.linalg.norm(second_masked) + 1)
    )
