"""Basic image operations shared across the engine."""

import math
from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.bands import UpsampledMap, map_bands

# RGB to lightness and two opponent colours, whose noise differs widely.
RGB_TO_OPPONENT = np.array([[1 / 3, 1 / 3, 1 / 3], [0.5, -0.5, 0], [0.25, 0.25, -0.5]], np.float32)
# Added before taking logarithms, so that sensor noise in the darkest ink stays finite.
_LEVEL_OFFSET = 12.0
_DENSITY_LUT = np.log((255 + _LEVEL_OFFSET) / (np.arange(256) + _LEVEL_OFFSET)).astype(np.float32)


def to_density(pixels: Array) -> Array:
    """Convert uint8 levels to float32 optical density, in which inks are roughly additive."""
    return cv2.LUT(pixels, _DENSITY_LUT)


def from_density(density: Array, *, scale: float = 1, out: Array | None = None) -> Array:
    """Convert optical density, which is `density` times `scale`, to uint8 levels."""
    levels = np.empty(density.shape, np.uint8) if out is None else out
    kernels.convert_densities(
        np.asarray(density, np.float32), float(scale), 255 + _LEVEL_OFFSET, -_LEVEL_OFFSET, levels
    )
    return levels


def to_uint8(levels: Array, *, gain: float = 1, offset: float = 0) -> Array:
    """Scale, round and clip `levels`; `addWeighted` does all three in one pass."""
    return cv2.addWeighted(levels, gain, levels, 0, offset, dtype=cv2.CV_8U)


def add_offset(pixels: Array, offset: Array, *, in_place: bool = False) -> Array:
    """Add RGB `offset`, which is enlarged to their size, to uint8 RGB `pixels`."""
    result = pixels if in_place else pixels.copy()
    offsets = UpsampledMap(offset[:, None], get_size(pixels))
    map_bands(lambda rows: kernels.add_offsets(*offsets.upsample_band(rows), result[rows]), result)
    return result


def apply_curve(pixels: Array, curve: Array) -> Array:
    """Map uint8 RGB `pixels` through the (256, 1, 3) uint8 table `curve`."""
    result, tables = np.empty(pixels.shape, np.uint8), np.ascontiguousarray(curve[:, 0].T)
    map_bands(lambda rows: kernels.look_up_levels(pixels[rows], tables, result[rows]), result)
    return result


def average_channels(image: Array) -> Array:
    if image.dtype != np.uint8:
        return cv2.transform(image, np.full((1, 3), 1 / 3))
    kernels.average_rgb(image, grey := np.empty(image.shape[:2], np.uint8))
    return grey


def compute_opponent_difference(first: Array, second: Array) -> Array:
    """Return `first` minus `second`, both uint8 RGB, in float32 lightness and opponent colours."""
    difference = np.empty(first.shape, np.float32)
    kernels.transform_difference(first, second, RGB_TO_OPPONENT, difference)
    return difference


def get_channel_count(image: Array) -> int:
    return math.prod(image.shape[2:])


def get_size(image: Array) -> tuple[int, int]:
    """Return (width, height)."""
    return image.shape[1], image.shape[0]


def blur_image(image: Array, sigma_px: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma_px, borderType=cv2.BORDER_REFLECT)


def resize_image(image: Array, size: tuple[int, int]) -> Array:
    """Resize to `size` (width, height): area averaging down, bilinear interpolation up."""
    width, height = get_size(image)
    if size[0] > width or (size[0] == width and size[1] >= height):
        return image if size == (width, height) else cv2.resize(image, size)
    is_halved = image.dtype == np.uint8 and (width, height) == (2 * size[0], 2 * size[1])
    is_supported = image.dtype in (np.uint8, np.float32) and get_channel_count(image) <= 4
    if is_halved or size[1] > height or not is_supported:  # OpenCV is faster only at halving.
        return cv2.resize(image, size, interpolation=cv2.INTER_AREA)
    means = average_areas(image, size)
    return to_uint8(means) if image.dtype == np.uint8 else means


def average_areas(image: Array, size: tuple[int, int]) -> Array:
    """Reduce uint8 or float32 `image`, of up to four channels, to float32 of `size`."""
    if min(size) < 1:
        raise ValueError(f"size must be positive, got {size}")
    channel_count = get_channel_count(image)
    shape = size[1], size[0], channel_count
    means = np.empty(shape if channel_count > 1 else shape[:2], np.float32)  # As in OpenCV.
    rows = kernels.to_rows(image)

    def average_band(band: slice) -> None:
        top, bottom = (y * size[1] // len(image) for y in (band.start, band.stop))
        kernels.average_areas(rows, channel_count, size[1], top, means[top:bottom])

    map_bands(average_band, image)
    return means


def downsample_image(image: Array, factor: int) -> Array:
    return resize_image(image, (image.shape[1] // factor, image.shape[0] // factor))


def make_scaling(x: float, y: float) -> Array:
    """Return the 3x3 transform of pixel coordinates for a resize by factors `x` and `y`."""
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def sample_points(image: Array, points: Array) -> Array:
    """Interpolate `image` bilinearly at `points` (n, 2), where n < 32,767."""
    coordinates = points[None].astype(np.float32)
    return np.asarray(cv2.remap(image, coordinates, None, cv2.INTER_LINEAR)[0])


def make_corners(x0: float, y0: float, x1: float, y1: float) -> Array:
    """Return a rectangle's corners as (4, 2), clockwise from the top left."""
    return np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], dtype=np.float64)


def compute_median(values: Array) -> float:
    """Return the upper median, with less overhead than `np.median`."""
    flat = values.ravel()
    return float(np.partition(flat, len(flat) // 2)[len(flat) // 2])


def select_ranked_image(images: Iterable[Array], rank: int, *, from_largest: bool) -> Array:
    """Return the per-pixel value of `rank`, from 0, in ascending order or else `from_largest`."""
    select, reject = (np.maximum, np.minimum) if from_largest else (np.minimum, np.maximum)
    extremes: list[Array] = []
    for image in images:
        rest = image
        for index, extreme in enumerate(extremes):
            extremes[index], rest = select(extreme, rest), reject(extreme, rest)
        if len(extremes) <= rank:
            extremes.append(rest)
    return extremes[rank]


def compute_median_image(images: Sequence[Array] | Array) -> Array:
    """Return the per-pixel upper median. For a few images it is faster than `np.median`."""
    return select_ranked_image(images, (len(images) - 1) // 2, from_largest=True)


def estimate_robust_std(values: Array) -> Array:
    """Estimate the standard deviation along axis 0 from the median absolute deviation."""
    return np.asarray(1.4826 * np.median(np.abs(values - np.median(values, axis=0)), axis=0))


def crop_image(image: Array, box: tuple[int, int, int, int]) -> Array:
    """Copy `box` (x, y, width, height), replicating the border outside `image`."""
    x, y, width, height = box
    shift, flags = np.array([[1.0, 0, -x], [0, 1, -y]]), cv2.INTER_NEAREST
    return cv2.warpAffine(image, shift, (width, height), None, flags, cv2.BORDER_REPLICATE)
