"""The commands that launch the GUI: the default command and `demo`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from qc_desktop.cli.global_options import GlobalOptions
from qc_desktop.cli.output import print_lines, print_stderr, run_job
from qc_desktop.cli.session import get_workspace_directory
from qc_desktop.errors import OperationRejectedError
from qc_desktop.services.demo_paths import get_demo_report, get_demo_workspace
lazy from qc_desktop.cli.batch_text import print_summary
lazy from qc_desktop.services.demo import run_demo
lazy from qc_desktop.ui.application import run_application


def open_window(context: typer.Context) -> None:
    if not _has_display():
        raise OperationRejectedError(
            "There is no display to open the window on. See 'qc-desktop --help'."
        )
    _launch_gui(get_workspace_directory(context))


def demo(
    context: typer.Context,
    no_window: Annotated[bool, typer.Option("--no-window", help="Only write the report.")] = False,
) -> None:
    """Teach an invented note, inspect a batch of it, and show the result."""
    print_summary(run_job(run_demo(context.ensure_object(GlobalOptions).engine)))
    print_lines(f"Workspace: {get_demo_workspace()}", f"Report: {get_demo_report()}")
    if not no_window and _has_display():
        _launch_gui(get_demo_workspace())
    elif not no_window:
        print_stderr("There is no display, so the window stays closed.")


def _has_display() -> bool:
    variables = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    return sys.platform != "linux" or any(os.environ.get(name) for name in variables)


def _launch_gui(workspace_directory: Path) -> None:
    try:
        entry_point = run_application  # Resolves the lazy import, which loads Qt.
    except ImportError as error:
        raise OperationRejectedError(
            f"Qt cannot start: {error}. Install Qt's system libraries."
        ) from error
    entry_point(workspace_directory)
