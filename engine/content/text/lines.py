"""The geometry of a line of text: upright crops, rows of components and the recogniser's scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add
from statistics import fmean
from typing import Self

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.imaging.operations import blur_image, from_density, to_density

# The recogniser's input.
LINE_HEIGHT_PX, CAP_HEIGHT_PX = 24, 14
ORIENTATIONS_DEG = (0, 90, 270, 180)
MIN_CAP_HEIGHT_PX = 7.5
# In cap heights. A shorter row of components has fewer than three characters.
MIN_LINE_LENGTH = 1.4
_ROTATIONS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}


def clip_box(box: tuple[float, float, float, float], size: tuple[int, int]) -> Box:
    """Round `box` and clip it to an image of `size` (width, height); at least 1x1 pixels."""
    left, top = (min(max(round(box[axis]), 0), size[axis] - 1) for axis in (0, 1))
    right, bottom = (min(round(box[axis] + box[axis + 2]), size[axis]) for axis in (0, 1))
    return left, top, max(right - left, 1), max(bottom - top, 1)


@dataclass(frozen=True)
class Region:
    """A box of the design frame, viewed so that its text is upright."""

    box: Box
    orientation_deg: int

    @classmethod
    def from_padded_box(
        cls, box: Box, orientation_deg: int, margins: tuple[float, float], size: tuple[int, int]
    ) -> Self:
        """`margins` are along and across the line, in pixels; `size` is the frame's."""
        dx, dy = margins[::-1] if orientation_deg % 180 else margins
        x, y, width, height = box
        return cls(
            clip_box((x - dx, y - dy, width + 2 * dx, height + 2 * dy), size), orientation_deg
        )

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of the upright view."""
        return (self.box[3], self.box[2]) if self.orientation_deg % 180 else self.box[2:]

    def get_view(self, image: Array) -> Array:
        x, y, width, height = self.box
        return np.rot90(image[y : y + height, x : x + width], -self.orientation_deg // 90)

    def extract_pixels(self, pixels: Array) -> Array:
        x, y, width, height = self.box
        return _rotate_image(pixels[y : y + height, x : x + width], self.orientation_deg)

    def extract_density(self, pixels: Array) -> Array:
        return to_density(self.extract_pixels(pixels))

    def write_density(self, pixels: Array, density: Array) -> None:
        x, y, width, height = self.box
        levels = _rotate_image(from_density(density), -self.orientation_deg)
        pixels[y : y + height, x : x + width] = levels

    def to_frame_box(self, box: tuple[float, float, float, float]) -> Box:
        """Convert `box` from the upright view to the design frame, clipped to the region."""
        x, y, width, height = rotate_box(clip_box(box, self.size), self.size, self.orientation_deg)
        return x + self.box[0], y + self.box[1], width, height

    def to_view_box(self, box: Box) -> Box:
        relative = box[0] - self.box[0], box[1] - self.box[1], box[2], box[3]
        return rotate_box(relative, self.box[2:], -self.orientation_deg % 360)


def _rotate_image(image: Array, degrees: int) -> Array:
    """Rotate clockwise, faster than a copy of `np.rot90`."""
    return cv2.rotate(image, _ROTATIONS[degrees % 360]) if degrees % 360 else image


def rotate_box(box: Box, size: tuple[int, int], degrees: int) -> Box:
    """Rotate `box` anticlockwise with its image of `size`."""
    for _ in range(degrees // 90):
        box, size = (box[1], size[0] - box[0] - box[2], box[3], box[2]), (size[1], size[0])
    return box


@dataclass(frozen=True)
class Line:
    """Maps an upright view to the recogniser's input."""

    centre_y: float
    """Halfway between the baseline and the top of the capitals."""
    cap_height: float

    @property
    def step(self) -> float:
        """View pixels per line pixel."""
        return self.cap_height / CAP_HEIGHT_PX

    def resample_view(self, view: Array, height: int = LINE_HEIGHT_PX) -> Array:
        top = self.centre_y - self.step * (height - 1) / 2
        if self.step > 1.2:
            # Blur only the line's rows, with a margin for the blur and the interpolation.
            margin_px = 2 * self.step + 3
            first_row = min(max(int(top - margin_px), 0), len(view) - 1)
            end_row = max(int(top + self.step * height + margin_px), first_row + 1)
            view = blur_image(view[first_row:end_row], 0.4 * np.sqrt(self.step**2 - 1))
            top -= first_row
        matrix = np.array([[self.step, 0, 0], [0, self.step, top]])
        size = max(1, round(view.shape[1] / self.step)), height
        return cv2.warpAffine(view, matrix, size, flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP)

    def align_to_ink(self, coverage: Array, max_shift: float) -> "Line":
        """Return the line within `max_shift` pixels whose band has the most of `coverage`."""
        rows = np.sqrt((coverage - 0.25).clip(0, 0.6).sum(axis=1))
        cumulative = np.concatenate([[0], np.cumsum(rows)])
        centres = self.centre_y + np.linspace(-max_shift, max_shift, 41)
        tops, bottoms = (
            np.interp(
                centres + 0.5 + side * self.cap_height, np.arange(len(cumulative)), cumulative
            )
            for side in (-0.45, 0.45)
        )
        ink = bottoms - tops
        return Line(float(centres[ink >= 0.98 * ink.max()].mean()), self.cap_height)


def list_component_boxes(mask: Array) -> Array:
    """Return (n, 4) x, y, width and height of the connected components of `mask`."""
    return np.asarray(cv2.connectedComponentsWithStats(mask.astype(np.uint8))[2][1:, :4])


def group_rows(boxes: Array, max_gap: float) -> list[Array]:
    """Chain `boxes` of similar height and level, at most `max_gap` times their height apart."""
    left, top, width, height = boxes.T
    right, bottom = left + width, top + height
    taller = np.maximum.outer(height, height)
    overlap = np.minimum.outer(bottom, bottom) - np.maximum.outer(top, top)
    gap = np.maximum.outer(left, left) - np.minimum.outer(right, right)
    is_linked = (overlap >= 0.55 * taller) & (gap <= max_gap * taller)
    labels = np.arange(len(boxes))
    while len(boxes) and not np.array_equal(
        lowest := np.where(is_linked, labels, len(boxes)).min(axis=1), labels
    ):
        labels = lowest[lowest]
    return [boxes[labels == label] for label in np.flatnonzero(np.bincount(labels))]


def compute_union_box(boxes: Array) -> Box:
    xs, ys, widths, heights = boxes.T.tolist()
    left, top = min(xs), min(ys)
    return left, top, max(map(add, xs, widths)) - left, max(map(add, ys, heights)) - top


def find_lines(ink_mask: Array, near: Box) -> list[tuple[Line, Box]]:
    """Return each row of character-sized components that passes through `near`, with its box."""
    lines = ((fit_line(row, box, near), box) for row, box in find_rows(ink_mask, near))
    return [(line, box) for line, box in lines if line]


def find_rows(ink_mask: Array, near: Box) -> list[tuple[list[Box], Box]]:
    """Return the components' boxes and their union, for each row that is level with `near`."""
    boxes = list_component_boxes(ink_mask)
    _, y, _, height = near
    is_candidate = (
        (boxes[:, 3] >= 0.6 * MIN_CAP_HEIGHT_PX)
        & (boxes[:, 2] <= 8 * boxes[:, 3])
        & (boxes[:, 1] < y + height + boxes[:, 3])
        & (boxes[:, 1] + 2 * boxes[:, 3] > y)
    )
    rows = ((row, compute_union_box(row)) for row in group_rows(boxes[is_candidate], max_gap=1.8))
    return [
        (list(map(tuple, row.tolist())), box)
        for row, box in rows
        if box[3] >= MIN_CAP_HEIGHT_PX and y - box[3] < box[1] < y + height
    ]


def fit_line(row: Sequence[Box], box: Box, near: Box) -> Line | None:
    """Return the line of `row`, whose union is `box`, unless it is too small or far from `near`."""
    tops, bottoms = sorted(part[1] for part in row), sorted(part[1] + part[3] for part in row)
    baseline, max_top = bottoms[2 * len(row) // 5], tops[len(row) // 10] + 0.12 * box[3]
    cap_height = baseline - fmean([top for top in tops if top <= max_top])
    x, _, width, _ = near
    is_near = box[0] - 1.5 * cap_height < x + width and x < box[0] + box[2] + 1.5 * cap_height
    if not is_near or cap_height < MIN_CAP_HEIGHT_PX:
        return None
    return Line(baseline - cap_height / 2 - 0.5, cap_height)
