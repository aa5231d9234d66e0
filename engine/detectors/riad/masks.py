"""RIAD's disjoint masks."""

import numpy as np

from engine.imaging.arrays import Array

MASK_COUNT = 3


def make_disjoint_masks(shape: tuple[int, int], cell_px: int, rng: np.random.Generator) -> Array:
    """Return (MASK_COUNT, height, width) bool; each grid cell is set in exactly one mask."""
    rows, columns = (-(-side // cell_px) for side in shape)
    mask_indices = (rng.permutation(rows * columns) % MASK_COUNT).reshape(rows, columns)
    mask_indices = mask_indices.repeat(cell_px, axis=0).repeat(cell_px, axis=1)[
        : shape[0], : shape[1]
    ]
    return np.asarray(mask_indices == np.arange(MASK_COUNT)[:, None, None])
