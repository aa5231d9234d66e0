"""Save and load the engine's recipes in the blob store. Loading a model imports torch."""

import io
import zipfile
from dataclasses import astuple
from functools import lru_cache
from importlib.resources.abc import Traversable
from pathlib import Path
from tempfile import TemporaryDirectory

from db.blob_store import BlobCategory, BlobStore
from engine.imaging.geometry import Box
from engine.runtime.device import ComputeDevice, device_selector, read_precision
from qc_desktop.domain.batches import RecipeSide
from qc_desktop.services.inspection_engine import TaughtModel
lazy from engine.content.fields import Field
lazy from engine.content.text import corrections
lazy from engine.recipe.images import RecipeImages
lazy from engine.recipe.recipe import Recipe


def store_model(store: BlobStore, model: TaughtModel) -> str:
    buffer = io.BytesIO()
    with TemporaryDirectory() as temp_directory, zipfile.ZipFile(buffer, "w") as archive:
        directory = Path(temp_directory, "recipe")
        directory.mkdir()
        model.save(directory)
        for path in sorted(directory.rglob("*")):
            archive.write(path, path.relative_to(directory))
    return store.put_blob(BlobCategory.RECIPES, buffer.getvalue())


@lru_cache(maxsize=2)  # One entry per side.
def _load_cached_model(store: BlobStore, digest: str, _device: ComputeDevice) -> Recipe:
    """`_device` is part of the cache key: the device changes after a GPU error."""
    return Recipe.load(_open_archive(store, digest))


def load_model(store: BlobStore, side: RecipeSide) -> Recipe:
    """Load the model of `side` and apply its fields, cut limit, sensitivity and ignored zones."""
    read_precision()  # An invalid value must stop the run, instead of failing each page.
    recipe = _load_cached_model(store, side.model, device_selector.get_device())
    recipe = recipe.with_fields(side.summary.fields).with_cut_limit(side.summary.cut_limit_mm)
    return recipe.with_tuning(side.summary.sensitivity, _get_ignored_boxes(side))


@lru_cache(maxsize=2)  # One entry per side.
def load_recipe_images(store: BlobStore, digest: str) -> RecipeImages:
    return RecipeImages.load(_open_archive(store, digest))


def load_field_samples(
    store: BlobStore, digest: str, field: Field
) -> corrections.FieldSamples | None:
    return corrections.load_field_samples(_open_archive(store, digest), field)


def _open_archive(store: BlobStore, digest: str) -> Traversable:
    """It stays in memory, so that a killed process leaves no copy of the design behind."""
    archive = zipfile.ZipFile(io.BytesIO(store.get_blob(BlobCategory.RECIPES, digest)))
    archive.filename = str(store.get_path(BlobCategory.RECIPES, digest))  # For error messages.
    return zipfile.Path(archive)


def _get_ignored_boxes(side: RecipeSide) -> tuple[Box, ...]:
    areas = (astuple(zone_area.area) for zone_area in side.zones if zone_area.zone is None)
    edges = ([round(mm * side.summary.px_per_mm) for mm in area] for area in areas)
    return tuple((left, top, right - left, bottom - top) for left, top, right, bottom in edges)
