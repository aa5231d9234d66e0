"""Runs the comparator's network over a unit, tile by tile."""

import math
from collections.abc import Iterable
from itertools import pairwise, product

import cv2
import numpy as np
import torch

from engine import kernels
from engine.detectors.comparator.network import OUTPUT_STRIDE
from engine.detectors.comparator.noise import NoiseModel
from engine.detectors.comparator.preprocessing import build_inputs
from engine.imaging.arrays import Array
from engine.imaging.frame import CELL_PX
from engine.imaging.operations import compute_opponent_difference
from engine.reference.downsampling import downsample_pair
from engine.reference.expected_print import ImagePair
from engine.runtime.networks import InferenceModel, get_device, to_array, to_tensor

# On a CPU a tile should fit in the cache; on a GPU one pass over the whole unit is fastest.
_CPU_TILE_PX, _GPU_TILE_PX = 1000, 4096
# The radius of the network's receptive field, so that tiling does not change the output.
_HALO_PX = 40
# Around what is uncleared, a tile's margin makes up the rest of the halo.
_MARGIN_CELLS = 2
_SCREENED_HALO_PX = _HALO_PX - _MARGIN_CELLS * CELL_PX
_CLEARED_LOGIT = -30
# In deviations of a single pixel. A mark of 0.3 mm at 482 dpi reaches 20 or more.
_MIN_SPECK_Z = 9.0

type _Tile = tuple[slice, slice]


@torch.inference_mode()
def compute_logits(
    model: InferenceModel,
    pair: ImagePair,
    noise_model: NoiseModel,
    uncleared_mask: Array | None = None,
) -> Array:
    """Return the per-pixel defect logits, float32, at half the frame's size.

    With `uncleared_mask`, they are computed only around it and any speck, and are low elsewhere.
    """
    height, width = pair.paper_mask.shape
    logits = np.full((height // OUTPUT_STRIDE, width // OUTPUT_STRIDE), _CLEARED_LOGIT, np.float32)
    tiles, halo_px = _split_window(slice(0, height), slice(0, width)), _HALO_PX
    if uncleared_mask is not None:
        factor = max(2, width // uncleared_mask.shape[1] // 2)
        masks = uncleared_mask, _find_specks(pair, noise_model, factor)
        screened = _cover_masks(masks, height, width), _SCREENED_HALO_PX
        tiles, halo_px = min(screened, (tiles, halo_px), key=lambda option: _count_pixels(*option))
    for tile in tiles:
        padded = [slice(max(span.start - halo_px, 0), span.stop + halo_px) for span in tile]
        inputs = build_inputs(
            pair.sample[*padded],
            pair.expected[*padded],
            noise_model.crop_window(padded, pair.window_shifts),
        )
        output = to_array(model(*(to_tensor(image[None]) for image in inputs))[0])
        inner = [
            slice(t.start - s.start, t.stop - s.start) for t, s in zip(tile, padded, strict=True)
        ]
        # One tile's margin may overlap another's interior, and must not lower it.
        target = logits[_to_output_slices(list(tile))]
        np.maximum(target, output[_to_output_slices(inner)], out=target)
    return logits


def _find_specks(pair: ImagePair, noise_model: NoiseModel, factor: int) -> Array:
    """Return a bool mask, downsampled by `factor`, of marks too small for the screening filters."""
    small = downsample_pair(pair, factor)
    difference = compute_opponent_difference(small.sample, small.expected)
    mask = np.empty(difference.shape[:2], np.uint8)
    kernels.mark_outliers(difference, noise_model.subsample_fine(factor), _MIN_SPECK_Z, mask)
    return mask.view(bool)


def _cover_masks(masks: Iterable[Array], height: int, width: int) -> list[_Tile]:
    """Return cell-aligned tiles that cover `masks` and a margin, in a frame of the given size."""
    cells: Array = np.zeros((height // CELL_PX, width // CELL_PX), np.uint8)
    for mask in masks:
        ys, xs = np.divmod(np.flatnonzero(mask), mask.shape[1])
        cells[ys * len(cells) // len(mask), xs * cells.shape[1] // mask.shape[1]] = 1
    cells = cv2.dilate(cells, np.ones((2 * _MARGIN_CELLS + 1,) * 2))
    boxes = cv2.connectedComponentsWithStats(cells)[2][1:, :4] * CELL_PX
    return [
        tile
        for x, y, box_width, box_height in boxes.tolist()
        for tile in _split_window(slice(y, y + box_height), slice(x, x + box_width))
    ]


def _count_pixels(tiles: list[_Tile], halo_px: int) -> int:
    return sum(math.prod(span.stop - span.start + 2 * halo_px for span in tile) for tile in tiles)


def _split_window(rows: slice, columns: slice) -> list[_Tile]:
    return list(product(_split_span(rows), _split_span(columns)))


def _split_span(span: slice) -> list[slice]:
    length = span.stop - span.start
    tile_px = _CPU_TILE_PX if get_device().type == "cpu" else _GPU_TILE_PX
    boundaries = np.linspace(0, length // CELL_PX, -(-length // tile_px) + 1).astype(int) * CELL_PX
    return [slice(int(start), int(stop)) for start, stop in pairwise(span.start + boundaries)]


def _to_output_slices(spans: list[slice]) -> tuple[slice, ...]:
    return tuple(slice(span.start // OUTPUT_STRIDE, span.stop // OUTPUT_STRIDE) for span in spans)
