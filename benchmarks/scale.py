"""Checks that time grows in proportion to the number of scans, and that memory does not grow.

    python benchmarks/scale.py [--counts 200 2000] [--report-units 1250]

It teaches the specimen, and runs the real commands on batches of each size. Needs Linux or macOS.
"""

import argparse
import io
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from engine.results import DefectKind
from engine.specimen import Defect, Press

DPI, TEACH_COUNT, DISTINCT_NOTE_COUNT = 110, 30, 50


@dataclass(frozen=True)
class RunStats:
    seconds: float
    cpu_seconds: float
    peak_mib: float
    line_times: list[float]

    def compute_ms_per_line(self, start: int, end: int) -> float:
        return 1000 * (self.line_times[end - 1] - self.line_times[start]) / (end - 1 - start)


def run_command(directory: Path, *arguments: object) -> RunStats:
    program = Path(sys.executable).with_name("qc-desktop")
    command = [program, "--workspace", "workspace", *map(str, arguments)]
    start = time.perf_counter()
    with (log := directory / "stderr.txt").open("w") as stderr:
        process = subprocess.Popen(command, cwd=directory, stdout=subprocess.PIPE, stderr=stderr)
    line_times = [time.perf_counter() for _ in process.stdout]
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"{arguments} failed: {log.read_text()}")
    peak_mib = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return RunStats(
        time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak_mib, line_times
    )


def render_jpeg(press: Press, seed: int, defect: Defect | None = None) -> bytes:
    file = io.BytesIO()
    pixels = press.print_note(seed, defect=defect).pixels
    Image.fromarray(pixels).save(file, "JPEG", quality=95, dpi=(DPI, DPI))
    return file.getvalue()


def write_scans(directory: Path, notes: list[bytes], scan_count: int) -> None:
    """Write `scan_count` files, each with unique trailing bytes so that none is deduplicated."""
    directory.mkdir()
    for index, note in enumerate(islice(cycle(notes), scan_count)):
        (directory / f"{index}.jpg").write_bytes(note + f"{directory.name} {index}".encode())


def inspect_batch(directory: Path, notes: list[bytes], scan_count: int) -> RunStats:
    write_scans(directory / (name := f"batch-{scan_count}"), notes, scan_count)
    stats = run_command(
        directory, "inspect", "note", name, "--batch", name, "--lot-size", 10**6, "--json"
    )
    if len(stats.line_times) != scan_count:
        sys.exit(f"{scan_count} scans gave {len(stats.line_times)} lines.")
    return stats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--counts", type=int, nargs="+", default=[200, 2000])
    parser.add_argument("--report-units", type=int, default=1250)
    parser.add_argument("--effort", default="1", help="of teaching")
    options = parser.parse_args()
    press = Press(dpi=DPI)
    notes = [render_jpeg(press, 1000, Defect(DefectKind.SPOT, 3))]
    notes += [render_jpeg(press, 1000 + seed) for seed in range(1, DISTINCT_NOTE_COUNT)]
    with TemporaryDirectory() as temp_directory:
        directory = Path(temp_directory)
        write_scans(
            directory / "good",
            [render_jpeg(press, seed) for seed in range(TEACH_COUNT)],
            TEACH_COUNT,
        )
        run_command(directory, "teach", "note", "good", "--effort", options.effort)
        print("| Scans | Total s | CPU s | ms a scan, first half | Second half | Peak MiB |")
        print("|---|---|---|---|---|---|")
        for scan_count in sorted({*options.counts, options.report_units}):
            stats, half = inspect_batch(directory, notes, scan_count), scan_count // 2
            metrics = stats.seconds, stats.cpu_seconds, stats.compute_ms_per_line(0, half)
            metrics += stats.compute_ms_per_line(half, scan_count), stats.peak_mib
            print(
                f"| {scan_count} |",
                " | ".join(f"{metric:.1f}" for metric in metrics),
                "|",
                flush=True,
            )
        report = "report", f"batch-{options.report_units}", "-o", "report.pdf"
        for arguments in (report, ["verify"], ["plan", "--lot-size", 5000, "--aql", 1], ["--help"]):
            stats = run_command(directory, *arguments)
            print(f"{' '.join(map(str, arguments))}: {stats.seconds:.2f} s")


if __name__ == "__main__":
    main()
