"""The sets that the benchmarks share, each taught through the command line with its defaults."""

import os
import random
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.results import DefectKind
from engine.specimen import Defect, Press, write_labelled_set

# Neither this design nor its motif is among those used to pretrain the comparator.
UNSEEN_DESIGN = 7
SIZES_MM = {
    DefectKind.BITE: (0.3, 0.4, 0.5, 0.5, 0.5, 0.7, 1, 2),
    DefectKind.SPOT: (0.3, 0.5, 1, 2),
    DefectKind.STREAK: (4, 20),
    DefectKind.SCRIBBLE: (3, 10),
    DefectKind.STAIN: (5,),
    DefectKind.SMEAR: (3,),
    DefectKind.CREASE_OR_TEAR: (5,),
    DefectKind.MISSING_PRINT: (8,),
}


@dataclass(frozen=True)
class TaughtSet:
    directory: Path
    workspace: Path
    checkout: Path | None = None
    """Another commit's source directory, which then runs the commands."""

    def build_command(self, *arguments: object) -> list[str]:
        program = Path(sys.executable).with_name("qc-desktop")
        prefix = ("env", f"PYTHONPATH={self.checkout}") if self.checkout else ()
        return [*map(str, (*prefix, program, "--workspace", self.workspace, *arguments))]

    def run_command(self, *arguments: object) -> str:
        """Run qc-desktop, print its time and peak memory, and return its output."""
        start = time.perf_counter()
        process = subprocess.Popen(
            self.build_command(*arguments), stdout=subprocess.PIPE, text=True
        )
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            sys.exit(f"{arguments} failed")
        seconds, gigabytes = time.perf_counter() - start, usage.ru_maxrss / 2**20
        print(f"{arguments[0]}: {seconds:.1f} s, {gigabytes:.1f} GiB", flush=True)
        return output


def write_specimen_set(directory: Path, design_seed: int, good_count: int) -> None:
    defects = [Defect(kind, size) for kind, sizes in SIZES_MM.items() for size in sizes] * 5
    press = Press(design_seed, dpi=482)
    write_labelled_set(
        directory, press, teach_count=50, good_count=good_count, defects=defects, suffix=".bmp"
    )


def prepare_set_directory(name: str, cache_directory: Path) -> Path:
    """`name` is an MVTec-layout directory, "specimen", or "specimen-DESIGN-GOOD_COUNT"."""
    if not name.startswith("specimen"):
        return Path(name)
    if not (directory := cache_directory / name).exists():
        write_specimen_set(directory, *map(int, name.split("-")[1:] or (UNSEEN_DESIGN, 100)))
    return directory


def prepare_taught_set(
    name: str,
    cache_directory: Path,
    *,
    sample_count: int | None = None,
    seed: int = 0,
    checkout: Path | None = None,
) -> TaughtSet:
    """Teach `name`, reusing `cache_directory`.

    A `seed` other than 0 shuffles the teach samples, of which the first `sample_count` are used.
    """
    print(f"== {name}, {sample_count or 'all'} samples, seed {seed}", flush=True)
    directory = prepare_set_directory(name, cache_directory)
    variant = f"{directory.name}-{sample_count or 'all'}-{seed}"
    suffix = checkout.name if checkout else "workspace"
    dataset = TaughtSet(directory, cache_directory / f"{variant}-{suffix}", checkout)
    if not dataset.workspace.exists():
        paths = sorted((directory / "train/good").iterdir())
        if seed:
            random.Random(seed).shuffle(paths)
        with TemporaryDirectory() as samples:
            for index, path in enumerate(paths[:sample_count]):
                shutil.copy(path, Path(samples, f"{index:03}-{path.name}"))
            print(dataset.run_command("teach", "design", samples), end="")
    return dataset
