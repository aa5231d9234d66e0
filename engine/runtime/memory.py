"""Tunes glibc's allocator for inspection, which allocates the same large images for each unit."""

import ctypes
import platform
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # From malloc.h.
_MAX_RETAINED_BYTES, _MAX_HEAP_BLOCK_BYTES = 512 << 20, 32 << 20


@cache
def retain_freed_memory() -> None:
    """Keep freed blocks in this process: the system would have to zero their pages again."""
    _set_option(_M_MMAP_THRESHOLD, _MAX_HEAP_BLOCK_BYTES)
    _set_option(_M_TRIM_THRESHOLD, _MAX_RETAINED_BYTES)


def use_single_arena() -> None:
    """Call before threads start: an arena for each would retain that thread's peak of images."""
    _set_option(_M_ARENA_MAX, 1)


def release_freed_memory() -> None:
    """Return freed heap blocks to the system, as large arrays are mapped and never reuse them."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def _set_option(option: int, value: int) -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(option, value)
