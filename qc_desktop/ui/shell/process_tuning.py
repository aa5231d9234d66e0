"""Tunes the GIL, garbage collector and allocator for a GUI that runs jobs in-process."""

import ctypes
import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from engine.runtime.memory import use_single_arena

_OLDEST_GENERATION = 2
# During a job, each call from Qt into Python waits this long for the GIL. The default is 5 ms.
# Windows waits in whole milliseconds, so less would become 0, which is a busy loop.
_SWITCH_INTERVAL_S = 0.001 if sys.platform == "win32" else 0.0005


def tune_process() -> None:
    sys.setswitchinterval(_SWITCH_INTERVAL_S)
    gc.callbacks.append(_ModuleFreezer())
    if sys.platform == "linux":  # On Windows, library loading already releases the GIL.
        sys.meta_path.insert(0, _TorchPreloader())
    use_single_arena()


class _ModuleFreezer:
    """Calls `gc.freeze` after new imports: a full collection over torch's objects takes 200 ms."""

    def __init__(self) -> None:
        self._module_count = 0

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        is_full_collection = phase == "start" and info["generation"] == _OLDEST_GENERATION
        if is_full_collection and len(sys.modules) != self._module_count:
            self._module_count = len(sys.modules)
            gc.freeze()


class _TorchPreloader:
    """Loads torch's shared library through ctypes, which releases the GIL. An import holds it."""

    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None) -> None:
        if name == "torch._C" and path:
            library_path = os.fsencode(Path(path[0], "lib", "libtorch_python.so"))
            ctypes.CDLL(None).dlopen(library_path, sys.getdlopenflags())
