"""Type alias for the engine's NumPy arrays."""

from typing import Any

from numpy.typing import NDArray

# OpenCV's stubs do not track dtypes, so docstrings state shape, dtype and channel order.
Array = NDArray[Any]
