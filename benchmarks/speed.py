"""Times inspection from file to stored verdict, against baselines on the same images and cores.

Usage: python benchmarks/speed.py [--anomalib PYTHON] [--baseline CHECKOUT] [--keep DIR] SET...

A SET is as in `accuracy.py`. PYTHON is the interpreter of an environment with anomalib, and
CHECKOUT the source directory of an earlier commit. The time per image excludes start-up; QC
Desktop's start-up time is printed separately. Ratios are of medians. It requires Linux.
"""

import argparse
import cProfile
import os
import pstats
import shutil
import subprocess
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from PIL import Image
from taught_sets import UNSEEN_DESIGN, TaughtSet, prepare_taught_set

from engine.detectors.riad.masks import make_disjoint_masks
from engine.detectors.riad.network import UNet, inpaint_images
from engine.runtime import parallel
from engine.runtime.networks import build_seeded_network, to_tensor
from engine.runtime.parallel import map_parallel
from engine.specimen import Imposition, Press
from qc_desktop.services.context import get_default_actor
from qc_desktop.services.recipes.designs import read_design
from qc_desktop.services.workspace.workspace import Workspace

SPECIMEN_IMAGES, ROUND_COUNT = 50, 3
STARTUP_RESULTS_PER_CORE, FINAL_RESULT_COUNT = 4, 4
SHEET, SHEET_UNIT_COUNT = Imposition(6, 4), 24
# Model, width, height and images to time. The larger sizes are needed to see small defects.
CAMERA_PEERS = ("patchcore", 256, 256, 30), ("padim", 656, 256, 40)
SPECIMEN_PEERS = ("patchcore", 256, 256, 10), ("patchcore", 896, 480, 3), ("padim", 1120, 608, 12)
STAGES = {
    "decode": ("io/scan.py", "read_pages"),
    "locate": ("locator.py", "locate_units"),
    "align": ("alignment.py", "align_unit"),
    "expected print, fields": ("recipe/recipe.py", "build_image_pair"),
    "comparator": ("comparator/detector.py", "compute_screened_maps"),
    "deviation": ("deviation/detector.py", "compute_maps"),
    "RIAD": ("riad/detector.py", "compute_maps"),
    "Siamese, outlines": ("findings.py", "build_map_findings"),
    "measurements": ("checks/*.py", "extract_features", "measure_unit"),
    "engine in all": ("engine/pipeline.py", "inspect_file"),
}
"""Stage -> (file pattern, *names of the functions whose cumulative times are summed)."""


def list_test_images(dataset: TaughtSet) -> list[Path]:
    """Return the test images to time, half of which have defects."""
    files = sorted(dataset.directory.glob("test/*/*"))
    return (
        files[:: len(files) // SPECIMEN_IMAGES] if dataset.directory.name == "specimen" else files
    )


def write_image(image: Image.Image, path: Path, **options: object) -> Path:
    image.save(path, dpi=(482, 482), **options)
    return path


def compare_formats(dataset: TaughtSet, files: list[Path], directory: Path) -> None:
    """Time the specimen's notes as PNG, and as JPEG both singly and on uncut sheets."""
    cores = sorted(os.sched_getaffinity(0))

    def convert_files(paths: list[Path], suffix: str, **options: object) -> list[Path]:
        def convert_file(path: Path) -> Path:
            return write_image(Image.open(path), directory / f"{path.stem}{suffix}", **options)

        return list(map_parallel(convert_file, paths))

    print("As PNG, the slowest of the usual formats to read:")
    time_inspection(dataset, convert_files(files[::2], ".png", compress_level=1), cores)
    sheet = Image.fromarray(Press(UNSEEN_DESIGN, dpi=482).print_sheet(5000, SHEET).pixels)
    # Each has its own quality, because a batch skips a file that it already contains.
    sheets = [
        write_image(sheet, directory / f"sheet-{quality}.jpg", quality=quality, subsampling=0)
        for quality in range(93, 98)
    ]
    good_files = sorted(dataset.directory.glob("test/good/*"))[: 2 * SHEET_UNIT_COUNT]
    notes = convert_files(good_files, ".jpg", quality=95, subsampling=0)
    print("Good notes as JPEG, singly and then on sheets:")
    note_s = time_inspection(dataset, notes, cores)
    unit_s = time_inspection(dataset, sheets, cores, SHEET_UNIT_COUNT)
    print(f"a sheet takes {unit_s / note_s:.2f}x the time of its notes")


def time_inspection(
    dataset: TaughtSet, files: list[Path], cores: list[int], units_per_file: int = 1
) -> float:
    with TemporaryDirectory() as temp_directory:
        # Copy the workspace, because a scan that is already stored would not be written again.
        workspace = shutil.copytree(dataset.workspace, Path(temp_directory, "copy"))
        set_copy = replace(dataset, workspace=workspace)
        os.sync()  # Or the first scans would wait for the disk to take that copy.
        command = set_copy.build_command("inspect", "design", *files, "--batch", "timed", "--json")
        pinned = ["taskset", "--cpu-list", ",".join(map(str, cores)), *command]
        start = time.perf_counter()
        with subprocess.Popen(pinned, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            result_times = [time.perf_counter() - start for _ in process.stdout]
    assert len(result_times) == len(files) * units_per_file
    # Start-up lasts until each worker has delivered a result. A sheet's units come together.
    first_count = max(STARTUP_RESULTS_PER_CORE * len(cores), units_per_file)
    # The last results come sooner, because no later file is inspected or decoded meanwhile.
    timed = result_times[: -max(FINAL_RESULT_COUNT, units_per_file)]
    per_image_s = (timed[-1] - timed[first_count - 1]) / len(timed[first_count:])
    print(
        f"{dataset.checkout or 'QC Desktop'} on {len(cores)} cores: {per_image_s:.3f} s an image; "
        f"first result after "
        f"{result_times[0]:.1f} s, all {len(files)} after {result_times[-1]:.1f} s",
        flush=True,
    )
    return per_image_s


def profile_stages(dataset: TaughtSet, files: list[Path]) -> None:
    with closing(Workspace(dataset.workspace)) as workspace:
        sides = read_design(get_default_actor(workspace), "design").sides
        models = {side: workspace.engine.load_model(workspace.store, sides[side]) for side in sides}
    list(workspace.engine.inspect_scan(models, files[0].read_bytes()))
    wall_s, cpu_s = time.perf_counter(), time.process_time()
    for file in files:
        list(workspace.engine.inspect_scan(models, file.read_bytes()))
    wall_s, cpu_s = time.perf_counter() - wall_s, time.process_time() - cpu_s
    print(f"one scan at a time: {wall_s / len(files):.3f} s, on {cpu_s / wall_s:.2f} cores")
    parallel.WORKER_COUNT, worker_count = 1, parallel.WORKER_COUNT
    with cProfile.Profile() as profile:
        for file in files:
            list(workspace.engine.inspect_scan(models, file.read_bytes()))
    parallel.WORKER_COUNT = worker_count
    stages = []
    for name, (pattern, *functions) in STAGES.items():
        seconds = [
            stats[3]
            for (file, _, function), stats in pstats.Stats(profile).stats.items()
            if function in functions and Path(file).match(pattern)
        ]
        assert seconds, f"The profile has no call of {functions} in {pattern}"
        stages.append(f"{name} {1000 * sum(seconds) / len(files):.0f}")
    print("ms on one core, under the profiler:", ", ".join(stages), flush=True)


def time_anomalib(python: str, dataset: TaughtSet, files: list[Path], peer: tuple) -> float:
    *model, image_count = peer
    teach_count = len(list(dataset.directory.glob("train/good/*")))
    script = Path(__file__).with_name("peers.py")
    command = python, "-W", "ignore", script, *model, teach_count, *files[:image_count]
    return float(subprocess.check_output([*map(str, command)]).split()[-1])


@torch.inference_mode()
def time_thesis_riad(files: list[Path], core_count: int) -> float:
    """Width 64, 256 x 256, four cell sizes, twelve passes, float32. Its weights are untrained."""
    network, rng = build_seeded_network(lambda: UNet(64)).eval(), np.random.default_rng(0)
    masks = np.stack([make_disjoint_masks((256, 256), cell_px, rng) for cell_px in (2, 4, 8, 16)])
    end_times = []
    for file in files:
        pixels = np.asarray(Image.open(file).convert("RGB").resize((256, 256)), np.float32)
        batch = to_tensor(pixels[None] / 127.5 - 1)
        torch.set_num_threads(core_count)
        for cell_masks in torch.tensor(masks):
            inpaint_images(network, batch, cell_masks)
        end_times.append(time.perf_counter())
    torch.set_num_threads(1)
    return float(np.diff(end_times).mean())


def compare_speeds(
    dataset: TaughtSet, files: list[Path], python: str | None, baseline: TaughtSet | None
) -> None:
    cores = sorted(os.sched_getaffinity(0))
    *slow_peers, padim = SPECIMEN_PEERS if dataset.directory.name == "specimen" else CAMERA_PEERS
    timers = {
        "ours": partial(time_inspection, dataset, files, cores),
        "one core": partial(time_inspection, dataset, files[::2], cores[:1]),
    }
    if baseline:
        timers["baseline"] = partial(time_inspection, baseline, files, cores)
    if python:
        timers["{} {}x{}".format(*padim)] = partial(time_anomalib, python, dataset, files, padim)
    # A shared machine changes its speed within a minute, so these take turns.
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(ROUND_COUNT)]
    times = {name: [entry[name] for entry in rounds] for name in timers}
    profile_stages(dataset, files[::5])
    times["RIAD as in the thesis"] = [time_thesis_riad(files[:3], len(cores))]
    for peer in slow_peers if python else ():
        times["{} {}x{}".format(*peer)] = [time_anomalib(python, dataset, files, peer)]
    for name, seconds in times.items():
        ratio = np.median(seconds) / np.median(times["ours"])
        print(f"{name}: {np.round(seconds, 3)} s an image; ours is {ratio:.2f}x", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+")
    parser.add_argument("--anomalib", metavar="PYTHON")
    parser.add_argument("--baseline", metavar="CHECKOUT", type=Path)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    for name in options.sets:
        with TemporaryDirectory() as temp_directory:
            prepare_set = partial(prepare_taught_set, name, options.keep or Path(temp_directory))
            dataset = prepare_set()
            baseline = options.baseline and prepare_set(checkout=options.baseline)
            compare_speeds(dataset, files := list_test_images(dataset), options.anomalib, baseline)
            if name == "specimen":
                compare_formats(dataset, files, Path(temp_directory))


if __name__ == "__main__":
    main()
