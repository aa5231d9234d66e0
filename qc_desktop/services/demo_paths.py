"""The demo's paths, in a separate module because the window needs them at startup."""

from pathlib import Path

from qc_desktop.services.workspace.workspace import Workspace, get_data_directory

DEMO_BATCH = "DEMO-001"


def get_demo_workspace() -> Path:
    """Return the workspace path. Its parent directory also contains the scans and the report."""
    return get_data_directory() / "demo" / "workspace"


def get_demo_report() -> Path:
    """Return the report path. The file is written last, so it marks a completed demo."""
    return get_demo_workspace().with_name(f"{DEMO_BATCH}.pdf")


def is_demo(workspace: Workspace) -> bool:
    return workspace.root == get_demo_workspace()
