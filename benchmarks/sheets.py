"""Measures the time and peak memory of the largest sheet that is accepted, in each format.

Usage: python benchmarks/sheets.py [RECIPE]

RECIPE is a directory with a recipe for specimen design 1. Without it, one is taught at 482 dpi.
"""

import io
import multiprocessing
import resource
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
from PIL import Image

from engine.imaging.arrays import Array
from engine.imaging.frame import MM_PER_INCH
from engine.pipeline import inspect_file
from engine.progress import run_to_completion
from engine.recipe.recipe import Recipe
from engine.results import Side
from engine.specimen import Imposition, Press, write_labelled_set
from engine.teaching.workflow import teach_recipe

TARGET_MEGAPIXELS = 399.9
FORMATS = ("JPEG", "TIFF", "PDF")


def encode_image(pixels: Array, image_format: str, dpi: float) -> bytes:
    data, options = (
        io.BytesIO(),
        {"quality": 95, "subsampling": 0} if image_format != "TIFF" else {},
    )
    Image.fromarray(pixels).save(data, image_format, dpi=(dpi, dpi), **options)
    return data.getvalue()


def inspect_largest(directory: Path, path: Path) -> None:
    recipes, start = {Side.FRONT: Recipe.load(directory)}, time.perf_counter()
    verdicts = Counter(str(result.verdict) for result in inspect_file(recipes, path.read_bytes()))
    peak_gb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
    print(f"{path.name}: {dict(verdicts)}, {time.perf_counter() - start:.0f} s, {peak_gb:.1f} GB")


def main(work_directory: Path) -> None:
    # A child inherits its parent's peak RSS, so use a fork server started while that is low.
    context = multiprocessing.get_context("forkserver")
    with context.Pool(1, maxtasksperchild=1) as pool:
        directory = Path(sys.argv[1]) if sys.argv[1:] else work_directory / "recipe"
        if not sys.argv[1:]:
            write_labelled_set(
                work_directory, Press(1, dpi=482), teach_count=30, good_count=0, defects=[]
            )
            good_paths = sorted((work_directory / "train/good").iterdir())
            run_to_completion(teach_recipe(good_paths)).save(directory)
        recipe = Recipe.load(directory)
        press = Press(1, dpi=recipe.summary.px_per_mm * MM_PER_INCH)
        sheet = press.print_sheet(1000, Imposition(6, 4)).pixels
        scale = (TARGET_MEGAPIXELS * 1e6 * 3 / sheet.size) ** 0.5
        sheet = cv2.resize(sheet, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
        for image_format in FORMATS:
            path = work_directory / f"400-megapixels.{image_format.lower()}"
            path.write_bytes(encode_image(sheet, image_format, press.dpi * scale))
            pool.apply(inspect_largest, (directory, path))
            path.unlink()


if __name__ == "__main__":
    with TemporaryDirectory() as temp_directory:
        main(Path(temp_directory))
