"""Filters a unit's difference from its expected print at several scales and along both axes."""

from dataclasses import dataclass

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.operations import (
    average_channels,
    blur_image,
    compute_opponent_difference,
    get_size,
    resize_image,
)
from engine.reference.expected_print import ImagePair

BLOB_FILTERS = ("fine", "medium", "coarse", "wide")
"""Each has half the resolution of the one before; the first has half that of the pair."""
LINE_FILTERS = ("row", "column")

_LINE_CELL_PX, _LINE_CELL_COUNT = 8, 9
# A cell's contribution in levels is limited, so that a strong speck is not read as a faint line.
_MAX_LINE_LEVELS = 15
_RIDGE_KERNEL = cv2.getGaussianKernel(13, 0.7) - cv2.getGaussianKernel(13, 2.5)
# The expected print's error, as a fraction of its own contrast under the same filter.
_BLOB_EDGE_ERROR, _LINE_EDGE_ERROR = 0.015, 0.05


@dataclass(frozen=True)
class Response:
    """One filter's output. All arrays cover the whole frame at the filter's resolution."""

    levels: Array
    """(height, width, 3) float32: lightness and two opponent colours."""
    edge_error: Array
    """(height, width) float32 levels, from the edges of this unit's expected print."""
    paper_mask: Array


def compute_responses(pair: ImagePair) -> dict[str, Response]:
    """Return the response of each of `BLOB_FILTERS` and `LINE_FILTERS`."""
    difference = compute_opponent_difference(pair.sample, pair.expected)
    grey: Array = average_channels(pair.expected).astype(np.float32)
    # The cut counts as an edge of the print, because a curled edge has a shadow along it.
    on_black = grey * pair.paper_mask
    outputs = {
        name: _filter_lines(difference, on_black, is_row=name == "row") for name in LINE_FILTERS
    }
    for name in BLOB_FILTERS:
        difference, grey = cv2.pyrDown(difference), cv2.pyrDown(grey)
        contrast = cv2.morphologyEx(blur_image(grey, 0.6), cv2.MORPH_GRADIENT, np.ones((3, 3)))
        outputs[name] = blur_image(difference, 0.6), _BLOB_EDGE_ERROR * contrast
    return {
        name: Response(
            levels,
            edge_error,
            cv2.resize(pair.paper_mask, get_size(levels), interpolation=cv2.INTER_NEAREST_EXACT),
        )
        for name, (levels, edge_error) in outputs.items()
    }


def _filter_lines(difference: Array, grey: Array, *, is_row: bool) -> tuple[Array, Array]:
    """Average a ridge filter along one axis: a hairline is too faint in any single pixel."""
    width, height = get_size(grey)
    size = (width // _LINE_CELL_PX, height) if is_row else (width, height // _LINE_CELL_PX)
    kernel = _RIDGE_KERNEL if is_row else _RIDGE_KERNEL.T
    window = (_LINE_CELL_COUNT, 1) if is_row else (1, _LINE_CELL_COUNT)
    ridges, print_ridges = (
        cv2.filter2D(resize_image(image, size), -1, kernel) for image in (difference, grey)
    )
    ridges = ridges.clip(-_MAX_LINE_LEVELS, _MAX_LINE_LEVELS)
    across = np.ones((5, 1) if is_row else (1, 5))
    return (
        cv2.blur(ridges, window, borderType=cv2.BORDER_CONSTANT),
        _LINE_EDGE_ERROR * cv2.dilate(np.abs(cv2.blur(print_ridges, window)), across),
    )
