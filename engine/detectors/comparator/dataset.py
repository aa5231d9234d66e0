"""Comparator training batches: crops of good samples, most with a synthetic defect."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from engine.detectors.augmentation import (
    InkKind,
    Rng,
    estimate_design_paper_colour,
    sample_ink_layer,
    sample_shape,
)
from engine.detectors.comparator.edge_errors import find_moving_edges, sample_edge_error
from engine.detectors.comparator.network import OUTPUT_STRIDE
from engine.detectors.comparator.noise import NoiseModel
from engine.detectors.comparator.preprocessing import build_inputs
from engine.imaging.arrays import Array
from engine.imaging.frame import CELL_PX, snap_window_to_cells
from engine.imaging.operations import (
    RGB_TO_OPPONENT,
    average_channels,
    downsample_image,
    get_size,
    resize_image,
)
from engine.reference.expected_print import ImagePair
from engine.reference.model import ReferenceModel
from engine.runtime.parallel import map_parallel

_CROP_PX = 64
_BATCH_SIZE = 32
_DEFECT_FRACTION = 0.7
_EDGE_ERROR_FRACTION = 0.5
# A defect whose mean contrast is below this many levels is labelled neither positive nor negative.
_MIN_CONTRAST_LEVELS = 11.0
_TO_CONTRAST = RGB_TO_OPPONENT * np.array([[1.0], [2.2], [1.8]], np.float32)
_FROM_OPPONENT = np.linalg.inv(RGB_TO_OPPONENT)

type CropLocation = tuple[int, int, int]
"""A sample's index, and x and y in the frame."""
type Example = list[Array]
"""Difference, expected, paper mask, fine and coarse noise, defect coverage, and paint."""


@dataclass(frozen=True)
class TrainingBatch:
    inputs: tuple[Array, ...]
    positive_mask: Array
    """(n, height, width) bool at the output's resolution."""
    negative_mask: Array
    """Same shape as `positive_mask`; a defect's boundary is in neither mask."""
    salience: Array
    """(n,) the L2 norm of each defect's contrast, in levels."""


class ExampleGenerator:
    def __init__(
        self,
        reference: ReferenceModel,
        samples: Sequence[ImagePair],
        noise_models: Sequence[NoiseModel],
        shape_count: int,
    ) -> None:
        """`shape_count` is the number of defect shapes to pregenerate."""
        frame = self._frame = reference.frame
        self._samples, self._noise_models = samples, noise_models
        self._moving_edges = find_moving_edges(frame, reference.plate_images.sum_plates(1))
        self._side_px = min(_CROP_PX, *frame.size)
        self._paper_colour = estimate_design_paper_colour(frame, samples[0].expected)
        seed_chunks = np.array_split(np.arange(shape_count), 10)
        self._shapes = [
            shape for chunk in map_parallel(self._generate_shapes, seed_chunks) for shape in chunk
        ]
        self.hard_negatives: list[CropLocation] = []

    def generate_example(self, rng: Rng) -> Example:
        sample, expected, edges, *masks_and_noise = self._extract_crop(*self._sample_location(rng))
        difference = sample.astype(np.float32) - expected
        if rng.random() < _EDGE_ERROR_FRACTION and edges.any():
            difference += sample_edge_error(expected, edges, rng)
        coverage, paint = self._sample_defect(expected, rng)
        coverage = coverage * (rng.random() < _DEFECT_FRACTION)
        return [difference, expected, *masks_and_noise, coverage, paint]

    def _generate_shapes(self, seeds: Array) -> list[tuple[Array, InkKind]]:
        rng, side = np.random.default_rng(seeds[0]), self._side_px * 3 // 2
        return [sample_shape(rng, side, self._frame.px_per_mm) for _ in seeds]

    def _sample_location(self, rng: Rng) -> CropLocation:
        choice, rank, x_fraction, y_fraction = rng.random(4).tolist()
        if self.hard_negatives and choice < 0.35:
            # The list is sorted by descending logit.
            index, x, y = self.hard_negatives[int(rank**2 * len(self.hard_negatives))]
            jitter_px = self._side_px * 2 / 3
            return (
                index,
                x + int((x_fraction - 0.5) * jitter_px),
                y + int((y_fraction - 0.5) * jitter_px),
            )
        width, height = self._frame.size
        return int(rank * len(self._samples)), int(x_fraction * width), int(y_fraction * height)

    def _extract_crop(self, index: int, x: int, y: int) -> list[Array]:
        side, sample = self._side_px, self._samples[index]
        left, top = (
            min(max(centre - side // 2, 0), limit - side)
            for centre, limit in zip((x, y), self._frame.size, strict=True)
        )
        window = snap_window_to_cells(left, top, side)
        noise = self._noise_models[index].crop_window(window, sample.window_shifts)
        paper_mask = sample.paper_mask[window]
        images = sample.sample[window], sample.expected[window]
        edges = self._moving_edges[window] & paper_mask
        return [*images, edges, paper_mask, noise.fine, noise.coarse]

    def _sample_defect(self, expected: Array, rng: Rng) -> tuple[Array, Array]:
        side = self._side_px
        index, x, y, quarter_turns = rng.integers(
            (len(self._shapes), side // 2, side // 2, 4)
        ).tolist()
        shape, ink = self._shapes[index]
        paint = sample_ink_layer(rng, ink, self._paper_colour, expected)
        coefficients = np.array([[paint.offset, paint.gain]], np.float32)
        return np.rot90(shape, quarter_turns)[y : y + side, x : x + side], coefficients


def build_batch(generators: Sequence[ExampleGenerator], rng: Rng) -> TrainingBatch:
    """Build a batch equally from `generators`, processed as one vertically stacked image."""
    examples = [
        generators[index % len(generators)].generate_example(rng) for index in range(_BATCH_SIZE)
    ]
    *images, paints = (np.concatenate(part) for part in zip(*examples, strict=True))
    difference, expected, paper_mask, fine, coarse, coverage = images
    # A new unit may be noisier than any teach sample.
    noise_gain = np.exp(rng.normal(0, 0.2, (_BATCH_SIZE, 1))).astype(np.float32)
    clean = (difference.reshape(_BATCH_SIZE, -1) * noise_gain).reshape(difference.shape) + expected
    clean = cv2.add(clean, _simulate_glare(coarse, rng), clean, paper_mask).clip(0, 255)
    coverage = coverage * paper_mask
    delta = _apply_paints(clean, coverage, paints).clip(0, 255) - clean
    augmented = clean + (_subsample_chroma(delta) if rng.random() < 0.5 else delta)
    # Random flips reduce overfitting to the few teach samples.
    flip_code = (1, 0, -1, None)[rng.integers(4)]
    augmented, expected, fine, coarse, coverage, delta = (
        image if flip_code is None else cv2.flip(image, flip_code)
        for image in (augmented, expected, fine, coarse, coverage, delta)
    )
    inputs = build_inputs(augmented, expected, NoiseModel(fine, coarse))
    return TrainingBatch(tuple(map(_split_batch, inputs)), *_compute_labels(coverage, delta))


def _split_batch(stacked: Array) -> Array:
    return stacked.reshape(_BATCH_SIZE, -1, *stacked.shape[1:])


def _apply_paints(clean: Array, coverage: Array, paints: Array) -> Array:
    # Tiling each paint along a row vectorises over whole rows instead of three channels.
    offset, gain = np.tile(paints, clean.shape[1]).swapaxes(0, 1)[:, :, None]
    rows = _split_batch(clean.reshape(len(clean), -1))
    delta = (offset + (gain - 1) * rows).reshape(clean.shape)
    return np.asarray(clean + cv2.cvtColor(coverage, cv2.COLOR_GRAY2RGB) * delta)


def _simulate_glare(coarse_std: Array, rng: Rng) -> Array:
    """Return smooth colour noise scaled by `coarse_std`, as foil reflects differently each scan."""
    grid_size = int(rng.integers(2, 5))
    strengths = rng.uniform(-1, 1.5, (_BATCH_SIZE, 1, 1, 1)).clip(0)
    patches = (rng.normal(size=(_BATCH_SIZE, grid_size, grid_size, 3)) * strengths).astype(
        np.float32
    )
    size = get_size(coarse_std)
    field = cv2.resize(patches.reshape(-1, grid_size, 3), size, interpolation=cv2.INTER_CUBIC)
    colours = cv2.transform(field * coarse_std[..., 1:], _FROM_OPPONENT)
    return resize_image(colours, (size[0] * CELL_PX, size[1] * CELL_PX))


def _subsample_chroma(delta: Array) -> Array:
    """Halve the chroma resolution of `delta`, as cameras and JPEG do."""
    lightness = cv2.cvtColor(average_channels(delta), cv2.COLOR_GRAY2RGB)
    return np.asarray(
        lightness + resize_image(downsample_image(delta - lightness, 2), get_size(delta))
    )


def _compute_labels(coverage: Array, delta: Array) -> tuple[Array, Array, Array]:
    contrast = _split_batch(
        np.sqrt(3 * average_channels(np.square(cv2.transform(delta, _TO_CONTRAST))))
    )
    coverage, image_axes = _split_batch(coverage), (1, 2)
    core = coverage > 0.4 * coverage.max(axis=image_axes, keepdims=True).clip(0.3)
    core_contrast = contrast * core
    mean = core_contrast.sum(axis=image_axes, keepdims=True) / (
        core.sum(axis=image_axes, keepdims=True) + 2
    )
    positive_mask = (_downsample_max(core_contrast) > _MIN_CONTRAST_LEVELS) & (
        mean > _MIN_CONTRAST_LEVELS
    )
    # Examples become channels here, so that dilation does not cross into the next example.
    dilated = cv2.dilate(
        (_downsample_max(coverage) > 0.05).transpose(1, 2, 0).astype(np.uint8), np.ones((3, 3))
    )
    return (
        positive_mask,
        dilated.transpose(2, 0, 1) == 0,
        np.sqrt(np.square(contrast).sum(axis=image_axes)),
    )


def _downsample_max(images: Array) -> Array:
    """Max-pool `images` to the network's output resolution."""
    stride = OUTPUT_STRIDE
    return np.asarray(
        np.max([images[:, y::stride, x::stride] for y, x in np.ndindex(stride, stride)], 0)
    )
