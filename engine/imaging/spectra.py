"""The inverse Fourier transform of a correlation, for only the shifts that are searched."""

import numpy as np
from scipy import fft

from engine.imaging.arrays import Array


def invert_spectrum(spectrum: Array, width: int, ys: Array, xs: Array) -> Array:
    """Return the rows `ys` and columns `xs`, which wrap around. `spectrum` is overwritten.

    It is the `rfft2` of images (..., height, `width`).
    """
    rows = fft.ifft(spectrum, axis=-2, overwrite_x=True).take(ys, -2, mode="wrap")
    return np.asarray(fft.irfft(rows, width).take(xs, -1, mode="wrap"))
