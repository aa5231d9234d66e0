"""Processing in bands of rows, which unlike a whole scan stay in the CPU's cache across passes."""

from collections.abc import Callable, Iterator

import numpy as np

from engine import kernels
from engine.imaging.arrays import Array
from engine.runtime.parallel import map_on_idle_cores

_BAND_PIXEL_COUNT = 1 << 17


def iter_bands(image: Array, *, multiple_px: int = 1) -> Iterator[slice]:
    """Yield slices that partition the rows of `image`, each from a multiple of `multiple_px`."""
    height, width = image.shape[:2]
    band_px = multiple_px * max(1, _BAND_PIXEL_COUNT // (width * multiple_px))
    return (slice(top, min(top + band_px, height)) for top in range(0, height, band_px))


def map_bands[Result](
    function: Callable[[slice], Result], image: Array, *, multiple_px: int = 1
) -> list[Result]:
    """Call `function` with each slice of `iter_bands`, on any idle cores too."""
    return map_on_idle_cores(function, list(iter_bands(image, multiple_px=multiple_px)))


def pad_band(rows: slice, margin_px: int) -> tuple[slice, slice]:
    """Return `rows` with a filter's margin, and the slice that removes it from the result."""
    top = max(rows.start - margin_px, 0)
    return slice(top, rows.stop + margin_px), slice(rows.start - top, rows.stop - top)


class UpsampledMap:
    """A coarse map that kernels interpolate bilinearly, a band at a time."""

    def __init__(self, coarse: Array, size: tuple[int, int], *, cell_px: int | None = None) -> None:
        """`coarse` is (rows, planes, columns, channels), with at most four channels.

        It covers `size` (width, height); with `cell_px`, its cells start one cell outside that.
        """
        self._coarse, self._width = np.asarray(coarse, np.float32), size[0]
        steps = (
            (1 / cell_px,) * 2 if cell_px else (coarse.shape[2] / size[0], len(coarse) / size[1])
        )
        origin = 0.5 if cell_px else -0.5
        self._first_x, self._step_x = origin + steps[0] / 2, steps[0]
        ys = origin + (np.arange(size[1]) + 0.5) * steps[1]
        self._ys = ys.clip(0, len(coarse) - 1).astype(np.float32)

    def upsample_band(self, rows: slice) -> tuple[Array, Array]:
        """Return the coarse rows around `rows` at full width, and the position of each in them."""
        ys, (_, plane_count, _, channel_count) = self._ys[rows], self._coarse.shape
        first, stop = int(ys[0]), int(ys[-1]) + 2
        upsampled = np.empty((stop - first, plane_count, self._width * channel_count), np.float32)
        source = self._coarse[first:stop].reshape(-1, self._coarse[0, 0].size)
        lines = upsampled.reshape(-1, upsampled.shape[2])[: len(source)]
        kernels.upsample_rows(source, channel_count, self._first_x, self._step_x, lines)
        if stop > len(self._coarse):
            upsampled[-1] = upsampled[-2]
        return upsampled, ys - first
