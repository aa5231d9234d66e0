"""Reads the frames of every format but TIFF and PDF. Pillow parses their headers."""

import io
import math
import re
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from itertools import pairwise
from typing import IO, Any

import cv2
import imagecodecs
import numpy as np
from PIL import ExifTags, Image, PngImagePlugin, UnidentifiedImageError

from engine.imaging.arrays import Array
from engine.io import jpeg, png
from engine.io.colour import convert_image, convert_samples, reduce_to_8_bit
from engine.io.page import LazyPage, Scan, make_upright_scan, read_all_bytes
from engine.io.unsupported_formats import make_format_error

_FORMATS = ("JPEG", "PNG", "BMP", "WEBP", "JPEG2000", "PPM", "AVIF")
_HEIC_PATTERN = re.compile(rb".{4}ftyp(hei[cxms]|hev[cx]|mif1|msf1)(?!.{4,24}avif)", re.DOTALL)
_MODES_BY_CHANNEL_COUNT = {1: "L", 2: "LA", 3: "RGB", 4: "RGBA"}
_MAX_PNG_METADATA_BYTES = 1 << 26
_MP_ENTRY_TAG = 0xB002
_PNM_SIGNATURE_PATTERN = re.compile(rb"\s*(?=P[1-6]\s)")
_NEXT_STREAM_PATTERN = re.compile(
    rb"[\0\s]*(?=\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|BM.{4}\0{4})", re.DOTALL
)
_MAX_PADDING_BYTES = 1 << 16
# Some programs state the size of a BMP's header, or 0, in place of the file's.
_MAX_BMP_HEADER_BYTES = 138


def iter_raster_pages(file: IO[bytes]) -> Iterator[LazyPage]:
    """Yield each frame of each image that `file` concatenates, except a camera's previews."""
    offsets = list(_iter_stream_offsets(file))
    data = read_all_bytes(file) if len(offsets) > 1 else b""
    for start, end in pairwise([*offsets, len(data)]):
        yield from _iter_stream_pages(io.BytesIO(data[start:end]) if data else file)


def _iter_stream_offsets(file: IO[bytes]) -> Iterator[int]:
    """Yield 0, and the offset of each image that follows a PNG, BMP or WebP."""
    yield (start := 0)
    while end := _find_stream_end(file, start):
        file.seek(end)
        if not (match := _NEXT_STREAM_PATTERN.match(file.read(_MAX_PADDING_BYTES))):
            return
        yield (start := end + match.end())


def _find_stream_end(file: IO[bytes], start: int) -> int | None:
    """Return an offset greater than `start`, or None if the format does not state its length."""
    file.seek(start)
    if (head := file.read(8)) == png.SIGNATURE:
        return png.find_stream_end(file, start)
    if head.startswith(b"RIFF"):
        return start + len(head) + int.from_bytes(head[4:], "little")
    size = int.from_bytes(head[2:6], "little") if head.startswith(b"BM") else 0
    return start + size if size > _MAX_BMP_HEADER_BYTES else None


def _iter_stream_pages(file: IO[bytes]) -> Iterator[LazyPage]:
    image = _open_image(file)
    if image.format == "PPM":
        yield from _iter_pnm_pages(file)
        return
    if image.format == "JPEG" and "mp" not in image.info:
        yield from _iter_jpeg_pages(read_all_bytes(file), image.size)
        return
    first_width = image.width
    for index in range(getattr(image, "n_frames", 1)):
        if image.format in ("MPO", "HEIF"):  # Other formats have one size, and decode to seek.
            image.seek(index)
        if not (index and image.format == "MPO" and _is_auxiliary_frame(image, first_width)):
            yield LazyPage(math.prod(image.size) / 1e6, partial(_decode_frame, file, index))


def _iter_jpeg_pages(data: bytes, first_size: tuple[int, int]) -> Iterator[LazyPage]:
    for start, end in pairwise([*jpeg.iter_stream_offsets(data), len(data)]):
        stream = io.BytesIO(data[start:end])
        width, height = _open_image(stream).size if start else first_size
        if not (start and _is_preview_width(width, first_size[0])):
            yield LazyPage(width * height / 1e6, partial(_decode_frame, stream, 0))


def _is_preview_width(width: int, first_width: int) -> bool:
    return 2 * width <= first_width + 1


def _open_image(file: IO[bytes]) -> Any:
    """Open `file`, or a repaired copy if Pillow would misread its header."""
    # MAX_MEGAPIXELS, checked from the header, replaces Pillow's much lower limit, which is global.
    Image.MAX_IMAGE_PIXELS = None
    PngImagePlugin.MAX_TEXT_CHUNK = _MAX_PNG_METADATA_BYTES  # Also bounds an ICC profile.
    file.seek(0)
    head = file.read(64)
    file.seek(0)
    if _HEIC_PATTERN.match(head):
        return _open_heic(file)
    if head.startswith(jpeg.SIGNATURE):
        jpeg.require_8_bit_precision(data := read_all_bytes(file))
        file = io.BytesIO(jpeg.resolve_height(data))
    try:
        return Image.open(file, formats=_FORMATS)
    except UnidentifiedImageError:
        if not head.startswith(png.SIGNATURE):
            raise
    return Image.open(io.BytesIO(png.drop_corrupt_metadata(read_all_bytes(file))), formats=_FORMATS)


def _open_heic(file: IO[bytes]) -> Image.Image:
    # pillow-heif is an optional extra, because its wheel includes GPL code.
    if not find_spec("pillow_heif"):
        raise make_format_error("HEIC")
    import pillow_heif

    pillow_heif.register_heif_opener()
    return Image.open(file, formats=["HEIF"])


def _is_auxiliary_frame(image: Any, first_width: int) -> bool:
    """Return whether an MPO's current frame is a thumbnail, gain map or depth map."""
    frame_type = image.mpinfo[_MP_ENTRY_TAG][image.tell()]["Attribute"]["MPType"]
    return "Thumbnail" in frame_type or _is_preview_width(image.width, first_width)


def _decode_frame(file: IO[bytes], index: int) -> Scan:
    image = _open_image(file)
    image.seek(index)
    if image.format in ("JPEG", "MPO"):
        samples = jpeg.decode_jpeg_samples(read_all_bytes(image.fp)[image.tile[0].offset :])
        if image.mode == "CMYK":  # Adobe stores it inverted.
            np.invert(samples, out=samples)
        pixels = convert_samples(samples, image.mode, image.info.get("icc_profile"))
    elif _is_16_bit_colour_png(image):
        samples = imagecodecs.png_decode(read_all_bytes(image.fp))
        pixels = _convert_deep_samples(samples, image)
    elif (rows := _find_bgr_rows(image)) is not None:
        pixels = convert_samples(
            _convert_bgr_rows(rows, image), "RGB", image.info.get("icc_profile")
        )
    else:
        image.load()
        pixels = convert_image(image)
    exif = image.getexif()
    is_from_camera = ExifTags.Base.FocalLength in exif.get_ifd(ExifTags.IFD.Exif)
    dpi = None if is_from_camera else image.info.get("dpi")
    return make_upright_scan(pixels, dpi, exif.get(ExifTags.Base.Orientation, 1))


def _find_bgr_rows(image: Any) -> Array | None:
    """Return the stored pixels of a complete 24-bit BMP, which Pillow takes 5 times as long for."""
    if image.format != "BMP" or image.tile[0].args[0] != "BGR":
        return None
    (_, stride, _), offset = image.tile[0].args, image.tile[0].offset
    if len(data := read_all_bytes(image.fp)) < offset + stride * image.height:
        return None
    return np.ndarray((image.height, image.width, 3), np.uint8, data, offset, (stride, 3, 1))


def _convert_bgr_rows(rows: Array, image: Any) -> Array:
    samples = cv2.cvtColor(rows, cv2.COLOR_BGR2RGB)
    is_bottom_up = image.tile[0].args[2] < 0
    return cv2.flip(samples, 0, samples) if is_bottom_up else samples


def _is_16_bit_colour_png(image: Any) -> bool:
    """Pillow keeps only the high byte, which loses most of a camera's 10 or 12 bits."""
    return image.format == "PNG" and not image.is_animated and image.tile[0].args == "RGB;16B"


def _convert_deep_samples(samples: Array, image: Image.Image) -> Array:
    mode = _MODES_BY_CHANNEL_COUNT[samples.shape[2]]
    return convert_samples(reduce_to_8_bit(samples, 16), mode, image.info.get("icc_profile"))


def _iter_pnm_pages(file: IO[bytes]) -> Iterator[LazyPage]:
    """Yield each image of a PNM stream, which concatenates complete files."""
    start = 0
    while True:
        file.seek(start)
        image = _open_image(io.BytesIO(file.read(1 << 16)))
        end = start + image.tile[0].offset + _count_pnm_bytes(image)
        is_text = image.tile[0].codec_name == "ppm_plain"  # This variant holds one image.
        span = slice(start, None if is_text else end)
        yield LazyPage(math.prod(image.size) / 1e6, partial(_decode_pnm, file, span))
        file.seek(end)
        if is_text or not (tail := file.read(64)).strip(b"\0 \t\r\n"):
            return
        match = _PNM_SIGNATURE_PATTERN.match(tail)
        start = end + (match.end() if match else 0)


def _count_pnm_bytes(image: Any) -> int:
    if image.mode == "1":
        return int(math.ceil(image.width / 8) * image.height)
    sample_bytes = 4 if image.mode == "F" else 2 if _get_pnm_max_value(image) > 255 else 1
    return int(image.width * image.height * len(image.getbands()) * sample_bytes)


def _get_pnm_max_value(image: Any) -> int:
    tile = image.tile[0]
    return int(tile.args[-1] if tile.codec_name == "ppm" else 65535 if image.mode == "I" else 255)


def _decode_pnm(file: IO[bytes], span: slice) -> Scan:
    image = _open_image(io.BytesIO(data := read_all_bytes(file)[span]))
    if image.mode == "RGB" and _get_pnm_max_value(image) == 65535:
        samples = np.frombuffer(data, ">u2", offset=image.tile[0].offset)
        return Scan(_convert_deep_samples(samples.reshape(image.height, image.width, 3), image))
    return Scan(convert_image(image))
