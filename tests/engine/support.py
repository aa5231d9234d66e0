"""Runs the production pipeline on pixel arrays."""

import io

from PIL import Image

from engine.pipeline import inspect_file, inspect_units
from engine.results import Side


def encode_pixels(pixels):
    """Return a BMP file that states no resolution."""
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "BMP", dpi=(0, 0))
    return file.getvalue()


def inspect_all(recipe, pixels, side=Side.FRONT):
    return list(inspect_file({side: recipe}, encode_pixels(pixels)))


def inspect_unit(recipe, pixels):
    """Return the `InspectedUnit` of a scan that must yield exactly one."""
    (unit,) = inspect_units({Side.FRONT: recipe}, encode_pixels(pixels))
    return unit


def inspect_pixels(recipe, pixels):
    return inspect_unit(recipe, pixels).result
