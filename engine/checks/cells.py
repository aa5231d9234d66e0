"""Divides a unit into a grid of zones or tiles."""

from collections.abc import Sequence

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.frame import CELL_PX, Frame
from engine.imaging.geometry import Box
from engine.imaging.operations import resize_image


def compute_cells_box(frame: Frame, cell_mm: float, selected: Array) -> Box:
    """Return the design-frame bounding box of the `selected` zones or tiles."""
    grid, (rows, columns) = compute_grid_size(frame, cell_mm), frame.get_inner_slices()
    cell = np.divide((columns.stop - columns.start, rows.stop - rows.start), grid)
    bounds = cv2.boundingRect(selected.reshape(grid[::-1]).astype(np.uint8))
    x, y, width, height = (round(value) for value in np.tile(cell, 2) * bounds)
    return columns.start + x, rows.start + y, width, height


def find_cells_in_boxes(frame: Frame, cell_mm: float, boxes: Sequence[Box]) -> Array:
    """Return, per zone or tile, whether at least half of it is inside `boxes`."""
    step = CELL_PX
    mask = np.zeros((frame.size[1] // step, frame.size[0] // step), np.float32)
    for box in boxes:
        cv2.rectangle(mask, [value // step for value in box], (1,), cv2.FILLED)
    rows, columns = (
        slice(span.start // step, span.stop // step) for span in frame.get_inner_slices()
    )
    return np.asarray(
        resize_image(mask[rows, columns], compute_grid_size(frame, cell_mm)).ravel() >= 0.5
    )


def compute_grid_size(frame: Frame, cell_mm: float) -> tuple[int, int]:
    columns, rows = (max(1, round(side / cell_mm)) for side in frame.unit_mm)
    return columns, rows


def downsample_interior(frame: Frame, image: Array, cell_px: int) -> Array:
    """Return the interior of the frame's cells of `cell_px`. `image` may be downsampled already."""
    size = frame.size[0] // cell_px, frame.size[1] // cell_px
    return crop_interior(frame, resize_image(image, size), cell_px)


def crop_interior(frame: Frame, cells: Array, cell_px: int) -> Array:
    """Return the float32 interior of `cells`, which is the frame downsampled by `cell_px`."""
    rows, columns = (
        slice(-(-span.start // cell_px), span.stop // cell_px) for span in frame.get_inner_slices()
    )
    return cells[rows, columns].astype(np.float32)
