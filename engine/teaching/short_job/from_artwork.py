"""Teaches a recipe from artwork alone."""

from dataclasses import replace

import cv2
import numpy as np

from engine.artwork.print_model import IDENTITY_CURVE, PrintModel
from engine.artwork.reading import RenderedArtwork
from engine.content.added_codes import SERIAL_ELEMENT
from engine.content.barcode.discovery import PER_BATCH_ELEMENTS
from engine.content.ensemble import fit_readers
from engine.content.fields import Field, Scope, widen_symbol_scopes
from engine.imaging.arrays import Array
from engine.imaging.die import make_die_mask
from engine.imaging.geometry import has_box_overlap
from engine.imaging.operations import blur_image, to_density
from engine.imaging.pose import BEND_TERM_COUNT, Pose
from engine.progress import Job, Progress
from engine.quality.capture_limits import CaptureLimits
from engine.quality.exposure import Exposure
from engine.recipe.recipe import Recipe
from engine.recipe.summary import TeachBasis
from engine.reference.expected_print import ImagePair, PlateImages
from engine.reference.inks import InkRegions
from engine.reference.model import ReferenceModel
from engine.reference.photometry import compute_tones
from engine.reference.variation import VariationModel
from engine.registration.alignment import AlignedUnit
from engine.registration.cut_tracing import CutTrace
from engine.registration.plates.fitting import PlateRegistration, extract_texture
from engine.registry import CHECKS, import_components
from engine.settings import TeachSettings
from engine.teaching.short_job.general_noise import GeneralNoise
from engine.teaching.short_job.general_recipe import build_general_recipe, fit_general_checks
from engine.teaching.short_job.variable_fields import find_variable_fields
from engine.teaching.training_data import CheckFeatures
from i18n import Message

# Zonal colour and detail depend on the paper, the screen and the scanner, so they need samples.
# An artwork's colours are only a preview of the inks, so the limit finds a wrong ink and no less.
_LIMITS = {
    "register": 0.3,
    "plate_strength": float(np.log(1.6)),
    "ink_colour": 12.0,
    "mottle": 8.0,
    "cut": 1.0,
    "gutter": 0.0,
}
_EDGE_ERROR_PX = 0.2
_HALFTONE_LEVELS = 5
_PAPER_MARGIN_MM = 0.3
_SOLID_MARGIN_MM, _PALE_DENSITY = 0.5, 0.3
_MIN_WHITE_RATIO = 0.5


def teach_from_artwork(artwork: RenderedArtwork, settings: TeachSettings) -> Job[Recipe]:
    yield Progress(Message("Reading the artwork"), 0, 1)
    frame = artwork.frame
    # The paper's bend is fitted to the first plate, so it is the one with the most contrast.
    inks = sorted(artwork.inks, key=lambda ink: -_measure_contrast(ink.coverage, ink.absorption))
    coverages = np.stack([ink.coverage for ink in inks])
    absorptions = np.stack([ink.absorption for ink in inks])
    has_die_line = artwork.summary.die_line is not None
    model = PrintModel(frame, coverages, absorptions, has_die_line, np.empty((0, 4), int))
    image, coverages = model.render_typical_print(len(inks)), coverages.copy()
    text_fields = find_variable_fields(frame, image, artwork.lines, coverages)
    # A field has its own rule against missing print.
    boxes = [
        box
        for box in artwork.placeholder_boxes
        if not any(has_box_overlap(box, field.box) for field in text_fields)
    ]
    model = replace(
        model, coverages=coverages, placeholder_boxes=np.array(boxes, int).reshape(-1, 4)
    )
    reference = _build_reference(model)
    image = reference.plate_images.image
    mask = make_die_mask(frame, _PAPER_MARGIN_MM)
    clean = ImagePair(
        image, image, mask, IDENTITY_CURVE, 1, 0, np.empty((0, 6)), reference.plate_images.inks
    )
    copy = replace(clean, sample=image.copy(), expected=image.copy())
    readers, found = yield from fit_readers(frame, [copy], [])
    fields = _release_placeholders(found)
    fields += (
        field
        for field in text_fields
        if not any(has_box_overlap(field.box, other.box) for other in found)
    )
    limits = CaptureLimits.from_samples([clean], [Exposure.from_pixels(frame, image, np.eye(3))])
    tint = np.max(
        [layer.tint * a.max() for layer, a in zip(model.layers, absorptions, strict=True)], 0
    )
    recipe = yield from build_general_recipe(
        TeachBasis.ARTWORK,
        reference,
        clean,
        GeneralNoise(_EDGE_ERROR_PX, _HALFTONE_LEVELS * tint),
        checks=fit_general_checks([_extract_nominal_features(reference, clean)], _LIMITS),
        # Scanners may clip bare paper to white, which loses nothing that the fit needs.
        capture_limits=replace(
            limits,
            min_white_level=_MIN_WHITE_RATIO * reference.exposure.white_level,
            max_clipped_fraction=1,
        ),
        readers=readers,
        fields=fields,
        settings=settings,
    )
    return replace(recipe, summary=replace(recipe.summary, artwork=artwork.summary))


def _measure_contrast(coverage: Array, absorption: Array) -> float:
    steps = cv2.absdiff(coverage, blur_image(coverage, 2))
    return float(cv2.norm(steps) * absorption.mean())


def _build_reference(model: PrintModel) -> ReferenceModel:
    """Each plate is the density that its ink adds to those before it."""
    frame, counts = model.frame, range(1, len(model.coverages) + 1)
    images = [model.render_typical_print(count) for count in counts]
    plates = np.diff([to_density(image) for image in images], axis=0, prepend=np.float32(0))
    plates = plates.astype(np.float16).astype(np.float32)
    boxes = [cv2.boundingRect(plate.any(axis=2).view(np.uint8)) for plate in plates]
    windows = [(index, x, y, x + w, y + h) for index, (x, y, w, h) in enumerate(boxes)][1:]
    plate_images = PlateImages.from_densities(
        plates,
        np.array(windows, int).reshape(-1, 5),
        compute_tones(frame, images[-1]),
        InkRegions.from_plates(frame, _keep_solids(model, plates)),
    )
    cumulative_textures = [extract_texture(frame, image, np.eye(3)) for image in images]
    textures = np.diff(cumulative_textures, axis=0, prepend=np.float32(0))
    return ReferenceModel(frame, textures, plate_images, VariationModel(()), model)


def _keep_solids(model: PrintModel, plates: Array) -> Array:
    """Return `plates` with tints and overprints pale grey, so that only solids are measured."""
    is_mixed = (model.coverages > 25).sum(axis=0) > 1
    is_mixed |= np.max([layer.tint for layer in model.layers], axis=0) > 0.2
    side_px = 1 + 2 * round(_SOLID_MARGIN_MM * model.frame.px_per_mm)
    is_mixed = cv2.dilate(is_mixed.view(np.uint8), np.ones((side_px, side_px))) > 0
    solids = plates * ~is_mixed[..., None]
    solids[0, is_mixed] = _PALE_DENSITY
    return np.asarray(solids)


def _release_placeholders(fields: tuple[Field, ...]) -> list[Field]:
    """Let a lot, date or serial number vary: the one in an artwork is an example."""
    scopes = dict.fromkeys(PER_BATCH_ELEMENTS, Scope.PER_BATCH) | {SERIAL_ELEMENT: Scope.UNIQUE}
    by_name = {field.name: field for field in fields}

    def release_field(field: Field) -> Field:
        elements = (
            entry.element or "" for entry in (field, *map(by_name.__getitem__, field.agrees_with))
        )
        scope = next((scopes[element] for element in elements if element in scopes), None)
        return replace(field, scope=scope, format=None) if scope else field

    return widen_symbol_scopes([release_field(field) for field in fields])


def _extract_nominal_features(reference: ReferenceModel, clean: ImagePair) -> CheckFeatures:
    """Return the checks' features of a unit that is printed and cut exactly as the artwork."""
    frame, plate_count = reference.frame, len(reference.textures)
    placement = PlateRegistration(
        np.zeros((BEND_TERM_COUNT, 2)), np.zeros((plate_count, 3, 2)), np.ones(plate_count)
    )
    unit = AlignedUnit(
        Pose.from_homography(frame.size, np.eye(3)),
        placement,
        placement.compute_warps(frame.size),
        clean.sample,
        np.full_like(clean.paper_mask, 255),
        frame.size,
        cropped_mm=0,
        cut=CutTrace(
            np.array(frame.die),
            np.ones(4, bool),
            np.ones(4, bool),
            np.zeros(4),
            np.zeros(4),
            None,
            None,
        ),
    )
    return {
        name: check.extract_features(reference.geometry, unit, clean)
        for name, check in import_components(CHECKS, _LIMITS).items()
    }
