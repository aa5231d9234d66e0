"""The source for a list of files, and all that is inferred from file names."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path, PurePath

from engine.io.paths import open_shared
from engine.io.scan import read_header
from engine.reasons import Reason
from qc_desktop.acquisition import spool
from qc_desktop.acquisition.source import AcquiredScan, FetchResult

# Sufficient for the largest sheet, uncompressed at 48 bits per pixel.
MAX_FILE_SIZE_GB = 2.5
# A smaller file is read before its header is checked, which saves parsing the header twice.
_MAX_UNCHECKED_BYTES = 32 << 20


@dataclass(frozen=True, kw_only=True)
class FileScan(AcquiredScan):
    path: Path
    is_too_large: bool = False

    def is_gap_implied(self, previous_names: Sequence[str]) -> bool:
        """Return whether the numbers in the last four file names skip between the last two.

        If a back and the next front are both missing, the sides still alternate, so only the gap
        reveals it. The first two files give the step within a pair: 7 and 8, or 4-front and 4-back.
        """
        names = [*previous_names[-3:], self.name]
        numbers = [re.findall(r"[0-9]+", PurePath(name).stem) for name in names]
        # Exclude dates and times, which are not sequence numbers.
        is_counter = all(0 < len(digits) <= 2 and len(digits[-1]) <= 5 for digits in numbers)
        prefixes = {tuple(digits[:-1]) for digits in numbers}
        if len(set(names)) < 4 or not is_counter or len(prefixes) > 1:
            return False
        pair_step, _, last_step = (
            int(current[-1]) - int(previous[-1]) for previous, current in pairwise(numbers)
        )
        return pair_step in (0, 1) and last_step > 2 * pair_step

    def _get_empty_scan_key(self) -> bytes:
        return os.fsencode(os.path.abspath(self.path))  # noqa: PTH100


class SpooledScan(FileScan):
    """A device's page. Each run numbers its pages from 1, and marks the lost ones."""

    def is_gap_implied(self, previous_names: Sequence[str]) -> bool:
        return False


@dataclass(frozen=True)
class FileSource:
    """Reads `paths` lazily, in order."""

    paths: Sequence[Path]
    source_id: str

    def start(self) -> None:
        pass

    def fetch(self) -> FetchResult:
        numbered = enumerate(self.paths, start=1)
        scans = (read_scan_file(path, self.source_id, number) for number, path in numbered)
        return FetchResult(scans=scans, is_final=True, new_paths=self.paths)

    def stop(self) -> None:
        pass


def read_scan_file(path: Path, source_id: str, sequence_number: int) -> FileScan:
    """Read `path`, unless its header or size exceeds the limits. Sets `read_error` on failure."""
    is_spooled = spool.is_page_path(path)
    create_scan = partial(
        SpooledScan if is_spooled else FileScan,
        source_id=source_id,
        sequence_number=sequence_number,
        name=format_path(path),
        path=path,
        side=spool.get_page_side(path) if is_spooled else None,
    )
    if is_spooled and path.suffix == spool.LOST_SUFFIX:
        return create_scan(read_error=Reason("page_lost"))
    try:
        with open_shared(path) as file:
            size_bytes = file.seek(0, os.SEEK_END)
            if size_bytes > _MAX_UNCHECKED_BYTES and (
                read_error := read_header(file).rejection or _check_file_size(size_bytes)
            ):
                return create_scan(read_error=read_error, is_too_large=True)
            file.seek(0)
            scan = create_scan(data=file.read())
    except OSError as error:
        return create_scan(read_error=Reason("source_unreadable", {"detail": error.strerror}))
    rejection = scan.header.rejection
    return create_scan(read_error=rejection, is_too_large=True) if rejection else scan


def format_path(path: Path) -> str:
    """Return `path` as valid Unicode, replacing undecodable bytes."""
    return os.fsencode(path).decode(errors="replace")


def _check_file_size(size_bytes: int) -> Reason | None:
    if size_bytes <= MAX_FILE_SIZE_GB * 1e9:
        return None
    return Reason("file_too_large", {"max_size_gb": MAX_FILE_SIZE_GB})
