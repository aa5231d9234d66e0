"""The command line. Only the commands that need them load torch or Qt."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from qc_desktop import __version__
from qc_desktop.cli.command_table import LazyCommandGroup
from qc_desktop.cli.global_options import GlobalOptions
from qc_desktop.errors import OperationRejectedError
from qc_desktop.services.inspection.worker_pool import worker_pool
lazy from qc_desktop.cli.commands.window import open_window
lazy from qc_desktop.cli.output import EXIT_ERROR, print_stderr
lazy from qc_desktop.services.error_messages import describe_error
lazy from qc_desktop.services.inspection_engine import InspectionEngine

app = typer.Typer(cls=LazyCommandGroup, add_completion=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def handle_global_options(
    context: typer.Context,
    workspace: Annotated[
        Path | None,
        typer.Option(
            "--workspace",
            envvar="QC_WORKSPACE",
            metavar="DIR",
            help="The folder with the records. By default, in your data folder.",
        ),
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Offline print inspection and batch conformity reports. With no command, opens the window.

    Exit status: 0 done; 1 done, and something is suspect, uninspectable or damaged;
    2 could not run.
    """
    if version:
        print(f"QC Desktop {__version__}")
        raise typer.Exit
    context.ensure_object(GlobalOptions).workspace_directory = workspace
    if context.invoked_subcommand is None:
        open_window(context)


def run_command(arguments: Sequence[str], engine: InspectionEngine | None = None) -> int:
    """Run one command and return its exit status. `engine` replaces the default engine."""
    options = GlobalOptions(engine)
    try:
        return app(arguments, prog_name="qc-desktop", standalone_mode=False, obj=options) or 0
    except Exception as error:
        print_stderr(_format_error(error))
        return EXIT_ERROR


def _format_error(error: Exception) -> str:
    if isinstance(error, typer.TyperException):
        cause = " ".join(error.format_message().split()).rstrip(".?")
        command = getattr(getattr(error, "ctx", None), "command_path", "qc-desktop")
        return f"{cause}. See '{command} --help'."
    if isinstance(error, typer.Abort):
        return "Stopped at the prompt. Nothing was changed."
    if isinstance(error, OperationRejectedError) and error.help_command:
        return f"{describe_error(error)} See 'qc-desktop {error.help_command}'."
    return describe_error(error)


def main() -> None:
    worker_pool.is_enabled = True
    sys.exit(run_command(sys.argv[1:]))
