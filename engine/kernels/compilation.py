"""Compiles a kernel with numba for the types in its annotations, and caches the machine code.

A kernel receives each array as rows: its first axis, and the others flattened. An RGB image is
(height, 3 * width). Indices are not checked, so a kernel asserts the shapes that it relies on.
"""

import hashlib
import math
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_type_hints

import numba
import numpy as np
from numba import types

from engine.imaging.arrays import Array

_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    # These flags let LLVM vectorise float loops. NaN and infinity keep their meaning.
    "fastmath": {"arcp", "contract", "nsz", "reassoc"},
}
_SCALAR_TYPES = {int: types.int64, float: types.float32, bool: types.boolean}
# numba compares only a kernel's own file with its cache, but every kernel depends on these.
_SHARED_DIGEST = hashlib.sha256(
    Path(__file__).read_bytes() + Path(__file__).with_name("intrinsics.py").read_bytes()
).hexdigest()[:8]

_BYTES_OUT, _FLOATS_OUT = types.uint8[:, :], types.float32[:, :]
_BYTES, _FLOATS = _BYTES_OUT.copy(readonly=True), _FLOATS_OUT.copy(readonly=True)

# With two types, a kernel is compiled for each: with the first of every parameter, and the second.
Bytes = Annotated[Array, _BYTES]
Floats = Annotated[Array, _FLOATS]
Indices = Annotated[Array, types.int64[:, :].copy(readonly=True)]
BytesOrFloats = Annotated[Array, _BYTES, _FLOATS]
SignedBytesOrFloats = Annotated[Array, _BYTES.copy(dtype=types.int8), _FLOATS]
ShortsOrFloats = Annotated[Array, _BYTES.copy(dtype=types.int16), _FLOATS]
OutputBytes = Annotated[Array, _BYTES_OUT]
OutputFloats = Annotated[Array, _FLOATS_OUT]
OutputBytesOrFloats = Annotated[Array, _BYTES_OUT, _FLOATS_OUT]


def compile_kernel[**Parameters, Result](
    function: Callable[Parameters, Result],
) -> Callable[Parameters, Result]:
    """Compile `function` now, or load it. The result releases the GIL and takes no keywords."""
    hints = get_type_hints(function, include_extras=True)
    del hints["return"]
    parameter_types = [
        getattr(hint, "__metadata__", []) or [_SCALAR_TYPES[hint]] for hint in hints.values()
    ]
    signatures = dict.fromkeys(
        tuple(options[index] for options in parameter_types) for index in (0, -1)
    )
    function.__qualname__ += f"_{_SHARED_DIGEST}"
    kernel: Any = numba.njit(list(signatures), cache=True, **_OPTIONS)(function)

    @wraps(function)
    def call_kernel(*arguments: Any) -> Any:
        return kernel(*map(_convert_argument, arguments, parameter_types))

    return call_kernel  # type: ignore[return-value]


def compile_subroutine[Function: Callable[..., Any]](function: Function) -> Function:
    """Make `function` callable from the kernels of its own file."""
    return numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)  # type: ignore[no-any-return]


def to_rows(array: Array, *, copy: bool | None = None) -> Array:
    """Return `array` as rows that are each contiguous. `copy` is as for `np.asarray`."""
    rows = array.reshape((len(array), math.prod(array.shape[1:])), copy=copy)
    is_contiguous = rows.strides[1] == rows.itemsize or rows.shape[1] == 1
    return rows if is_contiguous else np.asarray(rows, order="C", copy=copy)


def _convert_argument(value: Any, parameter_types: Any) -> Any:
    if not isinstance(value, np.ndarray):
        return value
    return to_rows(value, copy=False if parameter_types[0].mutable else None)
