"""Decoding of multi-page, unsupported and corrupt files."""

import io
import struct
import zlib

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from tifffile import TiffPage

from engine.errors import UninspectableError
from engine.evaluation.labelled_set import list_images
from engine.io.scan import FileHeader, UnreadablePage, read_header, read_page, read_pages
from engine.runtime.parallel import map_parallel

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:PIL")

PAGES = np.random.default_rng(0).integers(0, 256, (3, 40, 60, 3), dtype=np.uint8)
WIDTH_PT, HEIGHT_PT = 60 * 72 / 300, 40 * 72 / 300


def encode_pages(format, pages=PAGES[:1], **options):
    data, (first, *rest) = io.BytesIO(), map(Image.fromarray, pages)
    first.save(
        data, format, **options, **({"save_all": True, "append_images": rest} if rest else {})
    )
    return data.getvalue()


def build_pdf(draw_page=None, pages=PAGES, **options):
    """Build a PDF of 300 dpi images offset from a larger page's pixel grid, as scanners do."""
    data = io.BytesIO()
    canvas = Canvas(data, (20, 15), invariant=True, **options)
    for pixels in pages:
        (draw_page or draw_image)(canvas, pixels)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def draw_image(canvas, pixels, x=1.1, y=2.3):
    height, width = np.multiply(pixels.shape[:2], 72 / 300)
    canvas.drawImage(ImageReader(Image.fromarray(pixels)), x, y, width, height)


def get_ifd_offsets(tiff):
    image = Image.open(io.BytesIO(tiff))
    return [image.seek(page) or image.tag_v2.offset for page in range(image.n_frames)]


def set_tiff_tag(tiff, ifd_offset, tag, value):
    data = bytearray(tiff)
    (count,) = struct.unpack_from("<H", data, ifd_offset)
    entries = range(ifd_offset + 2, ifd_offset + 2 + 12 * count, 12)
    (entry,) = (offset for offset in entries if struct.unpack_from("<H", data, offset) == (tag,))
    struct.pack_into("<HLL", data, entry + 2, 4, 1, value)
    return bytes(data)


def get_failure_reasons(data):
    return [str(page.reason) for page in read_pages(data) if isinstance(page, UnreadablePage)]


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("format", ["PNG", "TIFF"])
def test_every_exif_orientation_is_applied_once(format, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(encode_pages("PNG", exif=exif))))
    assert np.array_equal(read_page(encode_pages(format, exif=exif), 1).pixels, expected)


def test_an_image_of_many_bands_is_read_exactly():
    pixels = np.random.default_rng(1).integers(0, 256, (701, 533, 3), dtype=np.uint8)
    assert np.array_equal(read_page(encode_pages("BMP", [pixels]), 1).pixels, pixels)


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
@pytest.mark.parametrize("bad_index", range(3))
@pytest.mark.parametrize(("tag", "value"), [(259, 999), (273, 10**8), (256, 10**8)])
def test_one_corrupt_tiff_page_does_not_affect_the_others(compression, bad_index, tag, value):
    tiff = encode_pages("TIFF", PAGES, compression=compression)
    pages = list(read_pages(set_tiff_tag(tiff, get_ifd_offsets(tiff)[bad_index], tag, value)))
    assert [page.page for page in pages] == [1, 2, 3]
    assert isinstance(pages.pop(bad_index), UnreadablePage)
    assert all(np.array_equal(page.pixels, PAGES[page.page - 1]) for page in pages)


def test_a_page_is_read_without_decoding_those_before_it(monkeypatch):
    tiff, loaded = encode_pages("TIFF", PAGES, compression="tiff_lzw"), set()
    asarray = TiffPage.asarray
    monkeypatch.setattr(
        TiffPage,
        "asarray",
        lambda self, **options: loaded.add(self.offset) or asarray(self, **options),
    )
    assert np.array_equal(read_page(tiff, 3).pixels, PAGES[2])
    assert loaded == {get_ifd_offsets(tiff)[2]}
    with pytest.raises(UninspectableError, match="no page 4"):
        read_page(tiff, 4)


def test_a_pdf_preserves_embedded_pixels_and_resolution():
    pages = list(read_pages(build_pdf()))
    assert np.array_equal([page.pixels for page in pages], PAGES)
    assert pages[2].dpi == pytest.approx((300, 300), rel=1e-3)
    assert read_header(io.BytesIO(build_pdf())) == FileHeader(3, 0.0024, None)


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK", "1"])
def test_a_pdf_of_any_colour_mode_is_read(mode):
    image = Image.fromarray(PAGES[0]).resize((240, 160), Image.Resampling.BICUBIC).convert(mode)
    data = io.BytesIO()
    image.save(data, "PDF", resolution=200)
    error = read_page(data.getvalue(), 1).pixels - np.asarray(image.convert("RGB"), float)
    assert np.abs(error).mean() < (45 if mode == "CMYK" else 12)


@pytest.mark.parametrize("page_rotation", [0, 90, 180, 270])
@pytest.mark.parametrize(("image_rotation", "mirror"), [(0, 1), (90, 1), (180, -1), (270, -1)])
def test_pdf_page_rotation_matches_the_rendered_page(page_rotation, image_rotation, mirror):
    def draw_page(canvas, pixels):
        canvas.beginForm("scan", -99, -99, 99, 99)
        canvas.scale(mirror, 1)
        draw_image(canvas, pixels, -WIDTH_PT / 2, -HEIGHT_PT / 2)
        canvas.endForm()
        canvas.setPageSize((HEIGHT_PT, WIDTH_PT) if image_rotation % 180 else (WIDTH_PT, HEIGHT_PT))
        canvas.translate(*np.divide(canvas._pagesize, 2))
        canvas.rotate(image_rotation)
        canvas.doForm("scan")

    blocks = PAGES[0, :2, :3].repeat(20, axis=0).repeat(20, axis=1)
    document, data = pdfium.PdfDocument(build_pdf(draw_page, [blocks])), io.BytesIO()
    document[0].set_rotation(page_rotation)
    document.save(data)
    expected = np.asarray(document[0].render(299.9 / 72).to_pil().convert("RGB"), float)
    document.close()
    assert np.abs(read_page(data.getvalue(), 1).pixels - expected)[10::20, 10::20].max() < 3


def test_a_pdf_page_stored_in_strips_is_read_whole():
    def draw_page(canvas, pixels):
        canvas.setPageSize((WIDTH_PT, HEIGHT_PT))
        draw_image(canvas, pixels[:20], 0, HEIGHT_PT / 2)
        draw_image(canvas, pixels[20:], 0, 0)

    assert np.array_equal(read_page(build_pdf(draw_page), 2).pixels, PAGES[1])


def test_the_layers_of_a_compact_pdf_are_composited():
    def draw_page(canvas, pixels):
        canvas.drawImage(ImageReader(Image.new("RGB", (20, 15), (250, 240, 200))), 0, 0, 20, 15)
        draw_image(canvas, np.full_like(pixels, 30))

    scan = read_page(build_pdf(draw_page), 1)
    assert scan.dpi == pytest.approx((300, 300), rel=1e-3)
    assert scan.pixels[[2, 30], [2, 30]].tolist() == [[250, 240, 200], [30, 30, 30]]


def test_pdfs_may_be_read_from_several_threads():
    data = build_pdf()
    pixels = map_parallel(lambda index: read_page(data, index % 3 + 1).pixels, range(60))
    assert np.array_equal(list(pixels), np.tile(PAGES, (20, 1, 1, 1)))


def test_an_encrypted_or_imageless_pdf_reports_its_reason():
    assert get_failure_reasons(build_pdf(encrypt="secret")) == [
        "The PDF is encrypted. Save it without a password."
    ]
    (reason,) = get_failure_reasons(
        build_pdf(lambda canvas, _: canvas.drawString(1, 1, "Invoice"), PAGES[:1])
    )
    assert "no scanned image" in reason


def test_a_truncated_jpeg_inside_a_pdf_is_rejected():
    data = encode_pages("PDF")
    end = data.index(b"\xff\xd9")
    assert get_failure_reasons(data[: end - 300] + b" " * 302 + data[end + 2 :]) != []


def build_png_with_size(width, height):
    header = b"IHDR" + struct.pack(">LL", width, height) + encode_pages("PNG")[24:29]
    return (
        encode_pages("PNG")[:12]
        + header
        + struct.pack(">L", zlib.crc32(header))
        + encode_pages("PNG")[33:]
    )


@pytest.mark.parametrize(
    "data",
    [
        build_png_with_size(20_001, 20_000),
        set_tiff_tag(encode_pages("TIFF"), 8, 256, 11_000_000),
        build_pdf(pages=PAGES[:1])
        .replace(b"/Height 40", b"/Height 20001")
        .replace(b"h 60", b"h 20000"),
    ],
    ids=["png", "tiff", "pdf"],
)
def test_an_oversized_image_is_rejected_from_its_header(data):
    assert "larger than 400 megapixels" in str(read_header(io.BytesIO(data)).rejection)
    assert "larger than 400 megapixels" in get_failure_reasons(data)[0]


def build_raw_with_preview():
    sensor_ifd = struct.pack("<HHHLLL", 1, 262, 3, 1, 32803, 0)
    preview = encode_pages("TIFF", tiffinfo={330: 1})
    return set_tiff_tag(preview, 8, 330, len(preview)) + sensor_ifd


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"\0\0\0\x18ftypcrx \0\0\0\1crx isom", "camera raw (Canon CR3)"),
        (b"II*\0\x10\0\0\0CR\x02\0\0\0\0\0", "camera raw (Canon CR2)"),
        (b"FUJIFILMCCD-RAW 0201", "camera raw (Fujifilm RAF)"),
        (encode_pages("TIFF", tiffinfo={50706: b"\1\4\0\0"}), "camera raw (DNG)"),
        (build_raw_with_preview(), "camera raw"),
        (encode_pages("GIF"), "GIF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unsupported_format_is_named_in_the_reason(data, name):
    (reason,) = get_failure_reasons(data)
    assert f"in {name} format" in reason


def test_a_labelled_set_counts_images_that_are_unreadable_or_misnamed(tmp_path):
    files = {
        "a.HEIC": b"",
        "b.png": b"cut",
        "c": encode_pages("PNG"),
        "d.scan": b"damaged",
        "notes.txt": b"",
        "._b.png": b"",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert [path.name for path in list_images(tmp_path)] == ["a.HEIC", "b.png", "c", "d.scan"]


VALID_FILES = {
    **{name: encode_pages(name) for name in ("JPEG", "PNG", "BMP", "WEBP", "JPEG2000", "PPM")},
    "TIFF": encode_pages("TIFF", PAGES),
    "TIFF LZW": encode_pages("TIFF", PAGES, compression="tiff_lzw"),
    "BigTIFF": encode_pages("TIFF", big_tiff=True),
    "PDF": build_pdf(),
    "PDF JPEG": encode_pages("PDF", PAGES, creationDate=None, modDate=None),
}


@pytest.mark.parametrize("name", VALID_FILES)
def test_truncation_never_drops_or_alters_a_page_silently(name):
    original = [page.pixels for page in read_pages(VALID_FILES[name])]
    for length in np.random.default_rng(0).integers(0, len(VALID_FILES[name]), 40):
        pages = list(read_pages(VALID_FILES[name][:length]))
        decoded = [page for page in pages if not isinstance(page, UnreadablePage)]
        assert all(np.array_equal(page.pixels, original[page.page - 1]) for page in decoded), length
        assert len(decoded) == len(original) or len(decoded) < len(pages), length


@pytest.mark.parametrize("name", VALID_FILES)
def test_a_corrupt_file_yields_pages_or_reasons_and_never_raises(name):
    rng = np.random.default_rng(0)
    for trial in range(40):
        data = np.frombuffer(VALID_FILES[name], np.uint8).copy()
        # Concentrate two thirds of the trials on the header and trailer.
        offsets = rng.integers(*[(0, len(data)), (0, 200), (-300, 0)][trial % 3], size=4)
        data[offsets] = rng.integers(0, 256, 4)
        pages = list(read_pages(data.tobytes()))
        assert [page.page for page in pages] == list(range(1, len(pages) + 1)) != []
        assert read_header(io.BytesIO(data.tobytes())).page_count == len(pages)
        for page in pages:
            assert page.reason if isinstance(page, UnreadablePage) else page.pixels.shape[2] == 3


@pytest.mark.parametrize("width", [40, 41, 42, 43])
def test_a_bmp_decodes_with_any_row_padding_and_row_order(width):
    pixels = np.random.default_rng(0).integers(256, size=(30, width, 3), dtype=np.uint8)
    data = encode_pages("BMP", [pixels])
    top_down = data[:22] + (-30).to_bytes(4, "little", signed=True) + data[26:]
    assert np.array_equal(read_page(data, 1).pixels, pixels)
    assert np.array_equal(read_page(top_down, 1).pixels, pixels[::-1])
