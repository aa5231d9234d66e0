"""The simulated scanner: the note's position, optical blur and sensor noise."""

from dataclasses import dataclass
from statistics import NormalDist

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.specimen.layout import NOTE_CENTRE_MM, NOTE_SIZE_MM
from engine.specimen.records import Colour, Point

CORNERS_MM = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * NOTE_SIZE_MM

_BACKGROUND_RGB = (44, 46, 52)
_MAX_SKEW_DEG = 1.5
_MAX_OFFSET_MM = 1.0
_MARGIN_MM = 3.0
_NORMAL_QUANTILES = np.array([NormalDist().inv_cdf((level + 0.5) / 256) for level in range(256)])


@dataclass(frozen=True)
class Scanner:
    """The conditions of one scan."""

    px_per_mm: float
    size_px: tuple[int, int]
    """Width and height."""
    note_to_px: Array
    """(3, 3) transform from note millimetres to scan pixels."""
    background: Colour
    blur_px: float
    noise_levels: float

    def to_px(self, points_mm: Array) -> Array:
        return apply_affine(self.note_to_px, points_mm)

    def apply_blur(self, pixels: Array) -> Array:
        return cv2.GaussianBlur(pixels, (5, 5), self.blur_px)

    def simulate_scan(self, pixels: Array, rng: np.random.Generator) -> Array:
        # A lookup table on random bytes is many times faster than sampling a normal distribution.
        random_bytes = rng.bit_generator.random_raw(pixels.size // 8 + 1).view(np.uint8)[
            : pixels.size
        ]
        table = np.round(_NORMAL_QUANTILES * self.noise_levels).astype(np.int8)
        noise = cv2.LUT(random_bytes.reshape(pixels.shape), table)
        return cv2.add(self.apply_blur(pixels), noise, dtype=cv2.CV_8U)


def create_scanner(
    px_per_mm: float,
    angle_deg: float | None,
    background: Colour | None,
    rng: np.random.Generator,
    paper_mm: Point = NOTE_SIZE_MM,
) -> Scanner:
    skew_deg = rng.uniform(-_MAX_SKEW_DEG, _MAX_SKEW_DEG)
    # Without a stated angle the canvas allows for the worst skew, so all scans have one size.
    max_rotation = make_rigid_transform(_MAX_SKEW_DEG if angle_deg is None else angle_deg, (0, 0))
    corners_mm = CORNERS_MM / NOTE_SIZE_MM * paper_mm
    size_mm = np.ptp(apply_affine(max_rotation, corners_mm), axis=0) + 2 * _MARGIN_MM
    shift_mm = size_mm / 2 - NOTE_CENTRE_MM + rng.uniform(-_MAX_OFFSET_MM, _MAX_OFFSET_MM, 2)
    pose = make_rigid_transform(
        skew_deg if angle_deg is None else angle_deg, (shift_mm[0], shift_mm[1])
    )
    pose[:2, 2] += pose[:2, :2] @ (NOTE_CENTRE_MM - corners_mm[2] / 2)
    to_px = np.array([[px_per_mm, 0, -0.5], [0, px_per_mm, -0.5], [0, 0, 1]])
    return Scanner(
        px_per_mm=px_per_mm,
        size_px=(round(size_mm[0] * px_per_mm), round(size_mm[1] * px_per_mm)),
        note_to_px=to_px @ pose,
        background=background or _BACKGROUND_RGB,
        blur_px=rng.uniform(0.35, 0.6),
        noise_levels=rng.uniform(1.2, 2.4),
    )


def make_rigid_transform(angle_deg: float, shift_mm: Point) -> Array:
    """Return the (3, 3) anticlockwise rotation about the note's centre, followed by `shift_mm`."""
    transform = np.vstack([cv2.getRotationMatrix2D(NOTE_CENTRE_MM, angle_deg, 1), (0, 0, 1)])
    transform[:2, 2] += shift_mm
    return transform


def apply_affine(matrix: Array, points: Array) -> Array:
    return np.asarray(points @ matrix[:2, :2].T + matrix[:2, 2])
