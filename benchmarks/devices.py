"""Compares CUDA with the CPU: teaching time, throughput, verdicts and accuracy.

Usage: python benchmarks/devices.py [--keep DIR] [--devices DEVICE DEVICE] [SET]

SET is as in `accuracy.py`, and `specimen` by default. Only the engine is imported, so that this
runs on Python 3.12. Inspection is timed from file to result, without start-up or storage.
"""

import argparse
import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from taught_sets import prepare_set_directory

from engine.evaluation.labelled_set import list_images
from engine.evaluation.runner import evaluate_recipe
from engine.pipeline import inspect_file
from engine.progress import run_to_completion
from engine.recipe.recipe import Recipe
from engine.results import InspectionResult, Side
from engine.runtime.device import ComputeDevice, is_gpu_available
from engine.runtime.parallel import WORKER_COUNT, map_parallel
from engine.teaching.workflow import teach_recipe

SINGLE_SCAN_COUNT = 10


def run_on_device[Result](device: str, function: Callable[..., Result], *args: Path) -> Result:
    """Call `function` in a new process, because a process selects its device once."""
    print(f"{device}: ", end="", flush=True)
    os.environ["QC_DEVICE"] = device
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *args).result()


def format_gpu_memory() -> str:
    return f"peak GPU memory {torch.cuda.max_memory_reserved() / 2**30:.1f} GiB"


def measure_teaching(set_directory: Path, recipe_directory: Path) -> None:
    start = time.perf_counter()
    recipe = run_to_completion(teach_recipe(list_images(set_directory / "train/good")))
    print(f"teaching {time.perf_counter() - start:.1f} s, {format_gpu_memory()}")
    recipe.save(recipe_directory)


def measure_inspection(set_directory: Path, recipe_directory: Path) -> list[InspectionResult]:
    """Print the seconds per image, in a batch and for single scans, and return the results."""
    recipes = {Side.FRONT: Recipe.load(recipe_directory)}
    paths = list_images(set_directory / "test")

    def inspect_path(path: Path) -> list[InspectionResult]:
        return [replace(r, evidence=None) for r in inspect_file(recipes, path.read_bytes())]

    inspect_path(paths[0])  # Loads the remaining modules and the CUDA kernels.
    start = time.perf_counter()
    results = [result for page in map_parallel(inspect_path, paths) for result in page]
    batch_seconds = (time.perf_counter() - start) / len(paths)
    single_paths = paths[:: max(1, len(paths) // SINGLE_SCAN_COUNT)]
    start = time.perf_counter()
    for path in single_paths:
        inspect_path(path)
    single_seconds = (time.perf_counter() - start) / len(single_paths)
    print(
        f"{batch_seconds:.3f} s an image in a batch of {len(paths)}, "
        f"{single_seconds:.3f} s for a single scan, {format_gpu_memory()}"
    )
    return results


def print_differences(first: list[InspectionResult], second: list[InspectionResult]) -> None:
    pairs = list(zip(first, second, strict=True))
    for name, get_value in {
        "verdicts": lambda result: result.verdict,
        "finding kinds": lambda result: sorted(finding.kind for finding in result.findings),
        "readings": lambda result: [reading.value for reading in result.readings],
    }.items():
        differing_count = sum(get_value(a) != get_value(b) for a, b in pairs)
        print(f"units whose {name} differ: {differing_count} of {len(pairs)}")
    differences: dict[str, list[float]] = {}
    for a, b in pairs:
        if a.detector_scores and b.detector_scores:
            differences.setdefault("whole", []).append(abs(a.score - b.score))
            for name, score in a.detector_scores.items():
                differences.setdefault(name, []).append(abs(score - b.detector_scores[name]))
    maxima = (f"{name} {max(values):.2g}" for name, values in differences.items())
    print("largest score difference (the threshold is 1):", ", ".join(maxima))


def print_accuracy(set_directory: Path, recipe_directory: Path) -> None:
    report = run_to_completion(evaluate_recipe(Recipe.load(recipe_directory), set_directory))
    counts = report.combined.at_threshold
    print(
        f"AUROC {report.combined.auroc:.3f}, "
        f"found {counts.true_positives}/{counts.true_positives + counts.false_negatives}, "
        f"flagged {counts.false_positives}/{counts.false_positives + counts.true_negatives} good, "
        f"bite F1 {report.bite_confusion.f1:.2f}"
    )


def compare_devices(devices: list[str], set_directory: Path, recipes_directory: Path) -> None:
    recipe_directories = [recipes_directory / f"{i}-{device}" for i, device in enumerate(devices)]
    print("== Teaching")
    for device, recipe_directory in zip(devices, recipe_directories, strict=True):
        run_on_device(device, measure_teaching, set_directory, recipe_directory)
    print(f"== Inspecting with the recipe taught on {devices[0]}")
    print_differences(
        *(
            run_on_device(device, measure_inspection, set_directory, recipe_directories[0])
            for device in devices
        )
    )
    print("== Evaluating each device's own recipe")
    for device, recipe_directory in zip(devices, recipe_directories, strict=True):
        run_on_device(device, print_accuracy, set_directory, recipe_directory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", nargs="?", default="specimen")
    parser.add_argument("--keep", type=Path, help="keeps the set and the recipes")
    parser.add_argument(
        "--devices",
        nargs=2,
        type=ComputeDevice,
        default=list(ComputeDevice),
        help="one device twice tests whether it is deterministic",
    )
    options = parser.parse_args()
    if ComputeDevice.CUDA in options.devices:
        if not is_gpu_available():  # The engine would fall back to the CPU.
            sys.exit("No CUDA device is available.")
        print(torch.cuda.get_device_name(), f"with cuDNN {torch.backends.cudnn.version()}")
    print(f"torch {torch.__version__}, {WORKER_COUNT} workers", flush=True)
    with TemporaryDirectory() as temp_directory:
        cache_directory = options.keep or Path(temp_directory)
        set_directory = prepare_set_directory(options.set, cache_directory)
        compare_devices(
            options.devices, set_directory, cache_directory / f"{set_directory.name}-recipes"
        )


if __name__ == "__main__":
    main()
