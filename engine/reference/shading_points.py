"""The grid of points at which a unit is compared with its print before lighting is matched."""

import cv2

from engine.checks.cells import compute_grid_size
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame

CELL_MM = 4
POINTS_PER_SIDE = 7


def sample_cell_points(frame: Frame, image: Array) -> Array:
    """Return the nearest pixels of `image` at `POINTS_PER_SIDE` squared points in each cell."""
    size = [POINTS_PER_SIDE * count for count in compute_grid_size(frame, CELL_MM)]
    return cv2.resize(image[frame.get_inner_slices()], size, interpolation=cv2.INTER_NEAREST)
