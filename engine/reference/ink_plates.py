"""Gives a spot colour its own plate when the samples' register is too steady to separate it."""

from collections.abc import Collection, Iterator, Sequence

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.operations import blur_image, from_density, to_density
from engine.reference.inks import InkMap
from engine.registration.plates.fitting import extract_texture

_MIN_SOLID_CHROMA = 0.5
_MAX_PAPER_DENSITY = 0.08
_MIN_CORRELATION = 0.85
# The ink's share of the texture around it, and the largest share of the first plate that may go.
_MIN_LOCAL_ENERGY, _MAX_TOTAL_ENERGY = 0.7, 0.75
_FOOTPRINT_MM = 1.0


def split_ink_plates(frame: Frame, textures: Array, median: Array) -> Array:
    """Return `textures` with a plate for each spot colour that is sharp in the `median` scan."""
    plates, total = list(textures), textures.sum(axis=0)
    for _, texture, footprint in _iter_spot_inks(frame, to_density(median)):
        local = total * footprint
        energy = _compute_energy(texture)
        is_steady = _compute_correlation(texture, local) > _MIN_CORRELATION
        if not is_steady or energy < _MIN_LOCAL_ENERGY * _compute_energy(local):
            continue
        # The ink's own plate, if its motion separated it, has nothing outside the footprint.
        others = [plate * (1 - footprint) for plate in plates[1:]]
        others = [
            rest
            for rest, plate in zip(others, plates[1:], strict=True)
            if _compute_energy(rest) > 0.2 * _compute_energy(plate)
        ]
        if _compute_correlation(texture, plates[0]) ** 2 < _MAX_TOTAL_ENERGY:
            ink = _match_texture(texture, local)
            plates = [total - ink - sum(others), *others, ink]
    return np.stack(plates).astype(np.float32)


def assign_ink_layers(
    frame: Frame, textures: Array, plates: Array, candidates: Collection[int]
) -> list[int]:
    """Make each of the `candidates` that has a spot colour's texture hold that ink alone.

    Return their indices. `plates` changes in place, and keeps its sum. Least squares cannot do
    this for plates that hardly move.
    """
    if not candidates:
        return []
    total = plates.sum(axis=0)
    assigned: list[int] = []
    for layer, texture, footprint in _iter_spot_inks(frame, total):
        correlation, index = max(
            (_compute_correlation(texture, textures[i]), i) for i in candidates
        )
        if correlation > _MIN_CORRELATION:
            keep = 1 - cv2.resize(footprint, frame.size)[..., None]
            for other in set(range(1, len(plates))) - set(assigned):
                plates[other] *= keep
            plates[index] = layer
            assigned.append(index)
    if assigned:
        plates[0] = total - plates[1:].sum(axis=0)
    return assigned


def _iter_spot_inks(frame: Frame, density: Array) -> Iterator[Sequence[Array]]:
    """Yield the density, texture and footprint of each saturated ink that lies on bare paper."""
    ink_map = InkMap.from_density(frame, density)
    side_px = 1 + 2 * round(_FOOTPRINT_MM * frame.px_per_mm / frame.downscale)
    ring_kernel = np.ones((side_px * frame.downscale,) * 2)
    for mask, solid in ink_map.iter_coloured_inks():
        ring = cv2.dilate(mask.view(np.uint8), ring_kernel).view(bool) & ~mask & ink_map.interior
        is_on_paper = np.median(ink_map.density[ring].max(axis=1)) < _MAX_PAPER_DENSITY
        if np.ptp(solid) >= _MIN_SOLID_CHROMA and is_on_paper:
            layer = ink_map.extract_layer(mask, solid)
            small = cv2.resize(mask.view(np.uint8), frame.downscaled_size)
            footprint = cv2.dilate(small, np.ones((side_px, side_px))).astype(np.float32)
            yield layer, extract_texture(frame, from_density(layer), np.eye(3)), footprint


def _match_texture(texture: Array, target: Array) -> Array:
    """Fit gain and focus: a trace of the ink in the first plate would pull the pose with it."""
    regressors = np.stack([texture, blur_image(texture, 1)]).reshape(2, -1)
    weights = np.linalg.lstsq(regressors.T, target.ravel())[0]
    return np.asarray(weights @ regressors).reshape(texture.shape)


def _compute_energy(image: Array) -> float:
    return float(np.vdot(image, image))


def _compute_correlation(first: Array, second: Array) -> float:
    return float(
        np.vdot(first, second) / np.sqrt(_compute_energy(first) * _compute_energy(second) + 1e-12)
    )
