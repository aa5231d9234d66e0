"""Teaches a recipe from 1 to 19 golden samples."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from engine.checks.base import DesignGeometry
from engine.content.added_codes import list_overprint_boxes
from engine.content.ensemble import fit_readers
from engine.content.fields import Field
from engine.errors import EngineError
from engine.imaging.arrays import Array
from engine.imaging.die import make_die_mask
from engine.imaging.frame import Frame
from engine.imaging.geometry import Box
from engine.imaging.operations import blur_image, to_density
from engine.imaging.quantization import quantize_density
from engine.progress import Job, collect_with_progress
from engine.quality.capture_limits import CaptureLimits
from engine.recipe.recipe import Recipe
from engine.recipe.summary import SampleSpot, TeachBasis
from engine.reference.expected_print import ImagePair, PlateImages
from engine.reference.ink_plates import assign_ink_layers
from engine.reference.ink_register import estimate_ink_shifts, shift_inks
from engine.reference.model import ReferenceModel
from engine.reference.plate_learning import learn_plate_images
from engine.reference.variation import VariationModel
from engine.registration.alignment import AlignedUnit
from engine.registry import CHECKS, import_components
from engine.runtime.parallel import map_parallel
from engine.settings import TeachSettings
from engine.teaching.outliers import render_spot
from engine.teaching.short_job.general_noise import GeneralNoise
from engine.teaching.short_job.general_recipe import build_general_recipe, fit_general_checks
from engine.teaching.teach_set import TeachSet
from i18n import Message

_LIMITS = {
    "register": 0.3,
    "plate_strength": float(np.log(1.35)),
    "colour": 5.0,
    "ink_colour": 7.0,
    "mottle": 8.0,
    "shading": 8.0,
    "doubling": 6.0,
    "cut": 1.0,
}
# Inks that the samples do not separate move against each other, so edges are less certain.
_EDGE_ERROR_PX = 0.35
# A narrower area in which the samples differ is an edge or a mark, and not a halftone.
_MIN_GRAIN_MM = 1.5
_MIN_TEXTURE_FRACTION = 0.4
_BLEED_MM, _BLEED_ERROR_FRACTION = 1.2, 0.2


def teach_from_few_samples(teach_set: TeachSet, settings: TeachSettings) -> Job[Recipe]:
    frame, by_sample = teach_set.frame, (yield from teach_set.align_samples())
    units = list(by_sample.values())
    plate_images = yield from learn_plate_images(frame, teach_set.textures, units)
    plate_images = _move_to_median(frame, plate_images, units)
    plate_images = _release_ink_windows(frame, teach_set.textures, plate_images)
    plate_images = _move_to_median(frame, plate_images, units)
    build_pair = partial(
        plate_images.build_image_pair, frame, register_mask=np.ones(frame.size[::-1], np.uint8)
    )
    pairs = list(map_parallel(build_pair, units))
    design = DesignGeometry.from_textures(frame, teach_set.textures)
    features = [
        {
            name: check.extract_features(design, unit, pair)
            for name, check in import_components(CHECKS).items()
        }
        for unit, pair in zip(units, pairs, strict=True)
    ]
    readers, fields = yield from fit_readers(frame, pairs, [])
    textures = _exclude_overprint(frame, teach_set.textures, fields)
    reference = ReferenceModel(frame, textures, plate_images, VariationModel(()))
    recipe = yield from build_general_recipe(
        TeachBasis.FEW_SAMPLES,
        reference,
        replace(pairs[0], expected=plate_images.image),
        GeneralNoise(
            _EDGE_ERROR_PX,
            _estimate_grain(frame, pairs) + _estimate_bleed_error(frame, plate_images.image),
        ),
        checks=fit_general_checks(features, _LIMITS),
        capture_limits=CaptureLimits.from_samples(pairs, teach_set.exposures),
        readers=readers,
        fields=fields,
        settings=settings,
    )
    marks = yield from collect_with_progress(
        Message("Checking the samples"),
        map_parallel(lambda pair: _find_strongest_mark(recipe, pair), pairs),
        len(pairs),
    )
    spots = [
        (SampleSpot(str(sample), box, is_excluded=False), render_spot(pair, box, frame.px_per_mm))
        for (score, box), sample, pair in sorted(
            zip(marks, by_sample, pairs, strict=True), key=lambda entry: -entry[0][0]
        )
        if score >= 1
    ]
    if len(spots) >= 2 and 2 * len(spots) > len(pairs):
        raise EngineError(
            Message(
                "The print varies too much for a short job: {count} of the {total} samples would "
                "read as suspect. Teach from 20 good units or more, from at least 8 sheets if "
                "they are uncut.",
                count=len(spots),
                total=len(pairs),
            )
        )
    summary = replace(
        recipe.summary,
        training_count=len(units),
        excluded=tuple(teach_set.excluded),
        sheet=teach_set.sheet,
        spots=tuple(spot for spot, _ in spots),
    )
    return replace(recipe, summary=summary, spot_images=tuple(image for _, image in spots))


def _exclude_overprint(frame: Frame, textures: Array, fields: Sequence[Field]) -> Array:
    """Remove variable data from the first plate: it moves by itself, and would bend the rest."""
    first = textures[0].copy()
    for box in list_overprint_boxes(frame, fields):
        cv2.rectangle(first, [px // frame.downscale for px in box], (0,), cv2.FILLED)
    is_sufficient = cv2.norm(first) > _MIN_TEXTURE_FRACTION * cv2.norm(textures[0])
    return np.stack([first, *textures[1:]]) if is_sufficient else textures


def _release_ink_windows(frame: Frame, textures: Array, images: PlateImages) -> PlateImages:
    """Let each spot colour move as a whole: no variation model hides a seam at its window."""
    plates = np.zeros(images.plate_codes.shape, np.float32)
    indices = range(1, len(plates))
    plates[0] = to_density(images.render_print(np.tile(np.eye(2, 3), (len(plates), 1, 1))))
    if len(assign_ink_layers(frame, textures, plates, indices)) < len(indices):
        return images
    windows = np.array([(index, 0, 0, *frame.size) for index in indices], int).reshape(-1, 5)
    return PlateImages.from_densities(plates, windows, images.tones, images.inks)


def _move_to_median(frame: Frame, images: PlateImages, units: Sequence[AlignedUnit]) -> PlateImages:
    """Add the samples' median difference, so that a mark on a minority of them is not learned."""

    def compute_residual(unit: AlignedUnit) -> Array:
        pair = images.build_image_pair(frame, unit)
        shifts = estimate_ink_shifts(frame, pair.sample, pair.expected, pair.paper_mask)
        sample = shift_inks(pair.sample, shifts)
        return np.asarray(to_density(sample) - to_density(pair.expected), np.float16)

    plates = images.plates
    plates[0] += np.median(list(map_parallel(compute_residual, units)), axis=0)
    return PlateImages.from_densities(
        quantize_density(plates), images.windows, images.tones, images.inks
    )


def _estimate_grain(frame: Frame, pairs: Sequence[ImagePair]) -> Array:
    """Return the levels by which most samples differ from their expected print, over wide areas."""
    errors = [blur_image(cv2.absdiff(pair.sample, pair.expected), 2).max(axis=2) for pair in pairs]
    kernel = np.ones((round(_MIN_GRAIN_MM * frame.px_per_mm) | 1,) * 2)
    return cv2.morphologyEx(np.median(errors, axis=0).astype(np.float32), cv2.MORPH_OPEN, kernel)


def _estimate_bleed_error(frame: Frame, image: Array) -> Array:
    """Return the uncertain levels where an edge meets the cut: no sample shows how it continues."""
    kernel = np.ones((round(_BLEED_MM * frame.px_per_mm) | 1,) * 2)
    contrast = cv2.morphologyEx(image, cv2.MORPH_GRADIENT, kernel).max(axis=2)
    is_near_cut = make_die_mask(frame, _BLEED_MM) == 0
    return np.asarray(_BLEED_ERROR_FRACTION * contrast * is_near_cut, np.float32)


def _find_strongest_mark(recipe: Recipe, pair: ImagePair) -> tuple[float, Box]:
    return max(
        (recipe.get_calibration(channel).compute_score(strongest.strength), strongest.box)
        for channel, (strongest, *_) in recipe.detectors.detect_anomalies(pair).candidates.items()
    )
