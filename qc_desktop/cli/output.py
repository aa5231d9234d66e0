"""Terminal output: results on stdout, progress and messages on stderr. No markup is parsed."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from typing import Annotated, Any

import typer
from rich import console, progress

from engine.progress import Job, Progress, run_to_completion
from qc_desktop.errors import OperationRejectedError
lazy from qc_desktop.cli.schemas import LISTING_FORMAT

EXIT_NEEDS_ATTENTION = 1
EXIT_ERROR = 2
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def print_lines(*lines: str) -> None:
    for line in lines:
        print(_escape_controls(line), flush=True)


def print_stderr(message: str) -> None:
    print(_escape_controls(message), file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def print_records[T](
    records: Sequence[T],
    as_json: bool,
    header: Sequence[str],
    build_row: Callable[[T], Sequence[object]],
) -> None:
    if as_json:
        for record in records:
            print_json(LISTING_FORMAT.encode(record))
    elif records:
        print_table(header, map(build_row, records))
    else:
        print_stderr("There are none.")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [list(header), *([_format_cell(value) for value in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    print_lines(*("  ".join(map(str.ljust, line, widths, strict=True)).rstrip() for line in lines))


def run_job[T](job: Job[T]) -> T:
    with closing(job), open_progress_display() as show_progress:
        return run_to_completion(job, show_progress)


@contextmanager
def open_progress_display() -> Iterator[Callable[[Progress], None]]:
    """Yield a callback that draws a progress bar on a TTY, else prints one line per stage."""
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    bar = progress.Progress(
        *columns,
        console=console.Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task("Starting", total=None)

    def show_progress(step: Progress) -> None:
        if bar.disable and step.stage != bar.tasks[0].description:
            print_stderr(f"{step.stage}...")
        bar.update(task, description=step.stage, completed=step.completed, total=step.total)

    with bar:
        yield show_progress


@contextmanager
def add_option_hint(option: str, error_type: type[OperationRejectedError]) -> Iterator[None]:
    """Re-raise `error_type` with the `option` that resolves it appended to the message."""
    try:
        yield
    except error_type as error:
        raise OperationRejectedError(f"{str(error).rstrip('.')} with {option}.") from error


def _format_cell(value: object) -> str:
    if isinstance(value, datetime):
        return f"{value.astimezone():%Y-%m-%d %H:%M}"
    return "-" if value in (None, "") else str(value)


def _escape_controls(line: str) -> str:
    """Escape control characters, so that a file name cannot move the cursor or add lines."""
    return _CONTROL_CHARACTERS.sub(lambda match: ascii(match[0])[1:-1], line)
