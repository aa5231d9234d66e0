import os
from pathlib import Path

import pytest


def get_reference_file(name: str) -> Path:
    """Return the path of non-redistributable test data, or skip the test if it is absent."""
    directory = Path(os.environ.get("QC_TEST_DATA") or Path(__file__).parents[3] / "shared")
    if not (directory / name).exists():
        pytest.skip(f"{name} is not in {directory}; set QC_TEST_DATA to its directory")
    return directory / name
