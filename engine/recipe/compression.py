"""Lossless compression of a recipe's large arrays. Importing this does not load torch.

An array compresses well if it has few distinct values, so teaching rounds the largest ones.
"""

from collections.abc import Sequence
from itertools import pairwise

import imagecodecs
import numpy as np

from engine.imaging.arrays import Array
from engine.runtime.parallel import map_on_idle_cores, map_parallel

_MIN_BYTES = 1 << 16
_MAX_CHANNEL_COUNT = 4
# Keeps the high byte of a small negative difference at zero.
_DIFFERENCE_BIAS = 128
_ROW_AXIS, _COLUMN_AXIS, _CHANNEL_AXIS = -3, -2, -1
# An image is stored as its differences along one of these sets of axes. Print favours the second.
_AXIS_OPTIONS = (_ROW_AXIS,), (_ROW_AXIS, _COLUMN_AXIS, _CHANNEL_AXIS)
_ZSTD_LEVEL = 1
_CODE_COUNT = 1 << 16


def compress_arrays(arrays: dict[str, Array]) -> dict[str, Array]:
    """Replace each large array `key` with parts, named `key:data`, `key:layout` and so on."""
    stored = {key: array for key, array in arrays.items() if array.nbytes < _MIN_BYTES}
    large = {key: array for key, array in arrays.items() if key not in stored}
    for key, parts in zip(large, map_parallel(_compress_array, large.values()), strict=True):
        stored |= {f"{key}:{part}": array for part, array in parts.items()}
    return stored


def expand_arrays(stored: dict[str, Array]) -> dict[str, Array]:
    """Invert `compress_arrays`, and convert float16 to float32."""
    arrays = {key: _convert_float16(array) for key, array in stored.items() if ":" not in key}
    keys = [key.removesuffix(":data") for key in stored if key.endswith(":data")]

    def expand_parts(key: str) -> Array:
        return _expand_array(
            stored[f"{key}:data"],
            stored[f"{key}:layout"],
            stored.get(f"{key}:palette"),
            stored.get(f"{key}:axes", _AXIS_OPTIONS[0]),
        )

    return arrays | dict(zip(keys, map_on_idle_cores(expand_parts, keys), strict=True))


def _compress_array(array: Array) -> dict[str, Array]:
    parts = {}
    if array.dtype == np.float16:
        parts["palette"], array = _build_palette(array)
    # An empty array that holds the shape and type.
    parts["layout"] = np.empty((0, *array.shape), array.dtype)
    if _is_image(array):
        options = {axes: _encode_bytes(_subtract_neighbours(array, axes)) for axes in _AXIS_OPTIONS}
        axes, data = min(options.items(), key=lambda option: len(option[1]))
        return parts | {"data": data, "axes": np.array(axes)}
    return parts | {"data": _encode_bytes(array)}


def _subtract_neighbours(image: Array, axes: Sequence[int]) -> Array:
    for axis in axes:
        image = np.diff(image, axis=axis, prepend=np.zeros_like(image.take([0], axis)))
    return np.asarray(image + _DIFFERENCE_BIAS)


def _encode_bytes(array: Array) -> Array:
    byte_planes = array.reshape(-1, 1).view(np.uint8).T.copy()
    return np.frombuffer(imagecodecs.zstd_encode(byte_planes, _ZSTD_LEVEL), np.uint8)


def _expand_array(
    data: Array, layout: Array, palette: Array | None, axes: Array | Sequence[int]
) -> Array:
    array = np.empty(layout.shape[1:], layout.dtype)
    byte_planes = np.frombuffer(imagecodecs.zstd_decode(data), np.uint8).reshape(-1, array.size)
    for target, plane in zip(array.reshape(-1, 1).view(np.uint8).T, byte_planes, strict=True):
        target[:] = plane
    if _is_image(array):
        array -= _DIFFERENCE_BIAS
        for axis in axes:
            if axis == _COLUMN_AXIS:
                np.cumsum(array, axis, array.dtype, array)
                continue
            for previous, current in pairwise(np.moveaxis(array, axis, 0)):
                current += previous  # Several times faster than `np.cumsum`.
    return array if palette is None else np.asarray(_convert_float16(palette)[array])


def _build_palette(array: Array) -> tuple[Array, Array]:
    """Return the ascending distinct values of float16 `array`, and each element's uint16 index."""
    codes, is_used = array.view(np.uint16), np.zeros(_CODE_COUNT, bool)
    is_used[codes] = True
    palette = np.flatnonzero(is_used).astype(np.uint16).view(np.float16)
    palette = palette[np.argsort(palette, kind="stable")]
    index_by_code = np.zeros(_CODE_COUNT, np.uint16)
    index_by_code[palette.view(np.uint16)] = np.arange(len(palette))
    return palette, index_by_code[codes]


def _is_image(array: Array) -> bool:
    """Whether `array` is unsigned and (..., rows, columns, channels), with similar rows."""
    return array.dtype.kind == "u" and array.ndim >= 3 and array.shape[-1] <= _MAX_CHANNEL_COUNT


def _convert_float16(array: Array) -> Array:
    return array.astype(np.float32) if array.dtype == np.float16 else array
