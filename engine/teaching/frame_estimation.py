"""Estimates the design frame (outline and scale) and which teach scans match the design."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from engine.errors import EngineError, UnknownScaleError
from engine.imaging.arrays import Array
from engine.imaging.frame import MM_PER_INCH, Frame
from engine.imaging.geometry import approximate_affine, transform_points
from engine.imaging.operations import (
    average_channels,
    blur_image,
    get_size,
    make_corners,
    make_scaling,
    resize_image,
)
from engine.io.scan import Scan
from engine.localization.pyramid import ImagePyramid
from engine.localization.sift import FeatureMatch, SiftFeatures, extract_features, match_features
from engine.runtime.parallel import map_parallel
from engine.teaching.outline import estimate_skew_degrees, find_outline
from engine.teaching.scale import (
    UNKNOWN_SCALE_MESSAGE,
    ScaleOverride,
    validate_unit_size,
)
from i18n import Message

MIN_MATCH_COUNT = 3
_THUMBNAIL_SIDE_PX = 1000
_CANVAS_SIDE_PX = 1000


@dataclass(frozen=True)
class ScanFeatures:
    """The landmarks and thumbnail of a scan, as needed by `estimate_frame`."""

    landmarks: SiftFeatures
    thumbnail: Array
    to_thumbnail: Array
    dpi: tuple[float, float] | None

    @classmethod
    def from_scan(cls, scan: Scan) -> "ScanFeatures":
        width, height = get_size(scan.pixels)
        scale = min(1, _THUMBNAIL_SIDE_PX / max(width, height))
        size = max(round(width * scale), 1), max(round(height * scale), 1)
        to_thumbnail = make_scaling(size[0] / width, size[1] / height)
        return cls(
            extract_features(ImagePyramid(scan)),
            resize_image(scan.pixels, size),
            to_thumbnail,
            scan.dpi,
        )


@dataclass(frozen=True)
class FrameEstimate:
    frame: Frame
    homographies: dict[int, Array]
    """Map the design frame to each matching scan, keyed by scan index."""


def estimate_frame(
    scans: Sequence[ScanFeatures], reference_index: int, scale: ScaleOverride
) -> FrameEstimate:
    """Match all `scans` to the one at `reference_index` and estimate their common frame."""
    reference = scans[reference_index]
    results = map_parallel(lambda scan: match_features(reference.landmarks, scan.landmarks), scans)
    matches = {index: match for index, match in enumerate(results) if match}
    if len(matches) < MIN_MATCH_COUNT:
        raise EngineError(
            Message(
                "The samples have no design in common, or it has too little detail to align by. "
                "Teach from scans of one side of one design, and mark one unit if they show "
                "several."
            )
        )
    matched = [scans[index] for index in matches]
    print_points = _find_stable_landmarks(reference.landmarks, list(matches.values()))
    to_canvas = _compute_canvas_transform(reference, print_points, list(matches.values()))
    to_scans = [match.homography @ np.linalg.inv(to_canvas) for match in matches.values()]
    median, coverage = _compute_median_view(matched, to_scans)
    canvas_points = transform_points(to_canvas, print_points)
    left, top, right, bottom = find_outline(median, coverage, canvas_points)

    jacobians = np.array([_compute_jacobian(to_scan) for to_scan in to_scans])
    scan_scale = float(np.median(np.sqrt(np.abs(np.linalg.det(jacobians)))))
    width_px, height_px = (right - left) * scan_scale, (bottom - top) * scan_scale
    if scale.width_mm:
        px_per_mm = width_px / scale.width_mm
    else:
        px_per_mm = scan_scale / _compute_mm_per_canvas_px(matched, jacobians, scale.dpi)
    frame = Frame.from_unit_size(width_px, height_px, px_per_mm)
    validate_unit_size(frame)
    x, y = left - frame.outline[0] / scan_scale, top - frame.outline[1] / scan_scale
    from_frame = np.array([[1 / scan_scale, 0, x], [0, 1 / scan_scale, y], [0, 0, 1]])
    return FrameEstimate(
        frame,
        {index: to_scan @ from_frame for index, to_scan in zip(matches, to_scans, strict=True)},
    )


def select_reference_scan(scans: Sequence[ScanFeatures]) -> int:
    indices = range(0, len(scans), max(1, len(scans) // 7))

    def count_median_inliers(index: int) -> float:
        landmarks = scans[index].landmarks
        matches = (match_features(landmarks, scans[other].landmarks) for other in indices)
        return float(np.median([len(match.inliers) if match else 0 for match in matches]))

    return indices[int(np.argmax(list(map_parallel(count_median_inliers, indices))))]


def _find_stable_landmarks(landmarks: SiftFeatures, matches: Sequence[FeatureMatch]) -> Array:
    """Return the landmarks that match in several samples and therefore lie on the print."""
    match_counts = np.bincount(np.concatenate([match.inliers for match in matches]))
    return landmarks.points[np.flatnonzero(match_counts >= max(2, int(match_counts.max()) // 4))]


def _compute_jacobian(homography: Array) -> Array:
    """Return the 2x2 Jacobian of `homography` at the centre of the canvas."""
    return approximate_affine(homography, np.full(2, _CANVAS_SIDE_PX / 2))[:2, :2]


def _compute_canvas_transform(
    reference: ScanFeatures, print_points: Array, matches: Sequence[FeatureMatch]
) -> Array:
    """Return the transform from `reference` to a square canvas, deskewed and centred."""
    stretch = make_scaling(1, reference.dpi[0] / reference.dpi[1] if reference.dpi else 1)
    centre, sides, _ = cv2.minAreaRect(cv2.perspectiveTransform(print_points[None], stretch)[0])

    def make_transform(degrees: float) -> Array:
        affine = cv2.getRotationMatrix2D(centre, degrees, _CANVAS_SIDE_PX / 2 / max(sides))
        affine[:, 2] += _CANVAS_SIDE_PX / 2 - np.array(centre)
        return np.asarray(np.vstack([affine, [0, 0, 1]]) @ stretch)

    view, _ = _warp_to_canvas(reference, np.linalg.inv(make_transform(0)))
    skew = estimate_skew_degrees(average_channels(view))
    jacobians = (
        _compute_jacobian(match.homography @ np.linalg.inv(make_transform(skew)))
        for match in matches
    )
    quarter_turns = Counter(
        round(np.arctan2(jacobian[1, 0], jacobian[0, 0]) / (np.pi / 2)) % 4
        for jacobian in jacobians
    )
    return make_transform(skew - 90 * quarter_turns.most_common(1)[0][0])


def _warp_to_canvas(scan: ScanFeatures, to_scan: Array) -> tuple[Array, Array]:
    """Return the thumbnail warped to the canvas, and its coverage mask."""
    size, to_thumbnail = (_CANVAS_SIDE_PX, _CANVAS_SIDE_PX), scan.to_thumbnail @ to_scan
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    view = cv2.warpPerspective(
        blur_image(scan.thumbnail, 0.8), to_thumbnail, size, None, flags, cv2.BORDER_REPLICATE
    )
    corners = make_corners(0, 0, *get_size(scan.thumbnail)) - 0.5
    quad = cv2.perspectiveTransform(corners[None], np.linalg.inv(to_thumbnail))
    return view, cv2.fillPoly(np.zeros(size, np.uint8), [quad[0].round().astype(np.int32)], (1,))


def _compute_median_view(
    scans: Sequence[ScanFeatures], to_scans: Sequence[Array]
) -> tuple[Array, Array]:
    pairs = list(zip(scans, to_scans, strict=True))[:: max(1, len(scans) // 15)]
    views, masks = zip(*map_parallel(lambda pair: _warp_to_canvas(*pair), pairs), strict=True)
    return np.median(np.stack(views, axis=-1), axis=-1), np.mean(masks, axis=0)


def _compute_mm_per_canvas_px(
    scans: Sequence[ScanFeatures], jacobians: Array, dpi: float | None
) -> float:
    dpis = [(dpi, dpi) if dpi else scan.dpi for scan in scans]
    areas = [
        abs(np.linalg.det(jacobian)) / (scan_dpi[0] * scan_dpi[1])
        for jacobian, scan_dpi in zip(jacobians, dpis, strict=True)
        if scan_dpi
    ]
    if not areas:
        raise UnknownScaleError(UNKNOWN_SCALE_MESSAGE)
    return float(np.sqrt(np.median(areas))) * MM_PER_INCH
