"""Measures a candidate's contour and shape, and classifies its defect kind."""

from dataclasses import dataclass

import cv2
import numpy as np

from engine.detectors.candidates import Candidate
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.imaging.operations import blur_image, crop_image
from engine.reference.expected_print import ImagePair
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind

_MAX_BITE_AREA_MM2 = 20.0
_MAX_BITE_LENGTH_MM = 10.0
_LOW_CONTRAST = 65.0
_MIN_STAIN_MM2 = 4.0
_MARGIN_MM = 2.0


@dataclass(frozen=True)
class ShapeFeatures:
    contour: Array
    """(n, 2) int32 in the design frame."""
    area_mm2: float
    length_mm: float
    width_mm: float
    contrast: float
    """The mean absolute difference from the expected print, in 8-bit levels."""
    is_lighter: bool
    is_background: bool
    energy: float
    """The area times the squared mean difference. It is highest for a mask that fits the mark."""


def measure_shape(
    candidate: Candidate, unit: AlignedUnit, pair: ImagePair, px_per_mm: float
) -> ShapeFeatures:
    margin = round(_MARGIN_MM * px_per_mm)
    x, y, width, height = candidate.box
    box = x - margin, y - margin, width + 2 * margin, height + 2 * margin
    difference = crop_image(pair.sample, box).astype(np.float32) - crop_image(pair.expected, box)
    mask = _refine_mask(np.pad(candidate.mask, margin), difference, px_per_mm)
    points = cv2.findNonZero(mask)
    width_px, length_px = sorted(side + 1 for side in cv2.minAreaRect(points)[1])
    masked_difference = difference[mask > 0]
    return ShapeFeatures(
        contour=_trace_contour(mask, px_per_mm) + np.array(box[:2], np.int32),
        area_mm2=len(points) / px_per_mm**2,
        length_mm=length_px / px_per_mm,
        width_mm=width_px / px_per_mm,
        contrast=float(np.abs(masked_difference).max(axis=1).mean()),
        is_lighter=bool(masked_difference.mean() > 0),
        is_background=_is_background(mask, box, unit, pair, px_per_mm),
        energy=len(points) * float(np.square(masked_difference.mean(axis=0)).sum()),
    )


def classify_defect(shape: ShapeFeatures, bite_probability: float) -> DefectKind:
    if shape.is_background:
        return DefectKind.CREASE_OR_TEAR
    is_thin = shape.area_mm2 < 0.16 * shape.length_mm**2 and shape.length_mm > 1.5
    is_straight = shape.width_mm < 0.2 * shape.length_mm and shape.area_mm2 < 0.7 * shape.length_mm
    is_large = shape.area_mm2 > _MAX_BITE_AREA_MM2 or shape.length_mm > _MAX_BITE_LENGTH_MM
    if bite_probability >= 0.5 and not is_large:
        return DefectKind.BITE
    if is_thin and is_straight:
        return DefectKind.STREAK
    if shape.is_lighter and is_large and (bite_probability >= 0.5 or not is_thin):
        return DefectKind.MISSING_PRINT
    is_sparse = shape.length_mm > 1.5 and shape.area_mm2 < 0.58 * shape.length_mm * shape.width_mm
    if is_thin or (is_sparse and shape.contrast > _LOW_CONTRAST / 2):
        return DefectKind.SCRIBBLE
    if shape.length_mm > 1.5 and shape.length_mm > 2 * shape.width_mm:
        return DefectKind.SMEAR
    is_faint = shape.contrast < _LOW_CONTRAST * (1.6 if is_large else 1)
    return DefectKind.STAIN if is_faint and shape.area_mm2 > _MIN_STAIN_MM2 else DefectKind.SPOT


def _refine_mask(region: Array, difference: Array, px_per_mm: float) -> Array:
    """Keep the part of `region` with at least 45% of its 90th-percentile contrast."""
    thickness_px = float(cv2.distanceTransform(region, cv2.DIST_L2, 3).max())
    blurred = blur_image(difference, max(0.5, thickness_px / 8))
    contrast = np.sqrt(cv2.transform(blurred * blurred, np.ones((1, 3))))
    mask = (contrast >= 0.45 * np.quantile(contrast[region > 0], 0.9)) & (
        cv2.dilate(region, np.ones((3, 3))) > 0
    )
    # Close gaps: a bite in line art differs only on the lines.
    kernel_px = 1 + 2 * round(0.12 * px_per_mm)
    return cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((kernel_px, kernel_px)))


def _trace_contour(mask: Array, px_per_mm: float) -> Array:
    """Return a single contour that encloses all connected components of `mask`."""
    for radius in (1, round(0.5 * px_per_mm) + 1):
        disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1, 2 * radius + 1))
        contours, _ = cv2.findContours(
            cv2.dilate(mask, disc), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )
        if len(contours) == 1:
            return np.asarray(contours[0]).reshape(-1, 2)
    return cv2.convexHull(np.concatenate(contours)).reshape(-1, 2)


def _is_background(
    mask: Array, box: Box, unit: AlignedUnit, pair: ImagePair, px_per_mm: float
) -> bool:
    """Test whether `mask`, of `box`, touches the cut edge and has the background's colour."""
    paper_mask = crop_image(pair.paper_mask, box)
    if not (cv2.dilate(mask, np.ones((5, 5))) > paper_mask).any():
        return False
    side = 1 + 2 * (3 + round(0.4 * px_per_mm))
    pixels, coverage = crop_image(unit.pixels, box), crop_image(unit.coverage, box)
    background = (cv2.dilate(paper_mask, np.ones((side, side))) == 0) & (coverage > 0)
    if not background.any():
        return False
    is_similar = np.abs(pixels[mask > 0] - np.median(pixels[background], axis=0)).max(axis=1) < 20
    return bool(is_similar.mean() > 0.25)
