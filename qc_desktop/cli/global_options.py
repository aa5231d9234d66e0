"""The settings that apply to every command, stored in `typer.Context.obj`."""

from dataclasses import dataclass
from pathlib import Path

lazy from qc_desktop.services.inspection_engine import InspectionEngine


@dataclass
class GlobalOptions:
    engine: InspectionEngine | None = None
    workspace_directory: Path | None = None
