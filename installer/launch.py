"""Entry point of the PyInstaller bundle."""

import multiprocessing
import os
import sys

import platformdirs

from qc_desktop.cli import main

multiprocessing.freeze_support()
if sys.stdout is None or sys.stderr is None:  # A windowed Windows executable has neither.
    log_directory = platformdirs.user_log_path("qc-desktop", appauthor=False, ensure_exists=True)
    log_file = (log_directory / "output.log").open(
        "a", buffering=1, encoding="utf-8", errors="replace"
    )
    sys.stdout, sys.stderr = sys.stdout or log_file, sys.stderr or log_file
sys.stdin = sys.stdin or open(os.devnull)  # noqa: PTH123, SIM115
# Child processes, such as a text viewer, must not load the bundle's shared libraries.
os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
# Worker processes must load them, so their bootloader has to set the library path again.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
main()
