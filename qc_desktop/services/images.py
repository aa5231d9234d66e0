"""Store the crops that show a finding."""

from db.blob_store import BlobCategory, BlobStore
from engine.imaging.arrays import Array
from engine.imaging.codecs import encode_jpeg
from engine.imaging.crops import compute_crop_box
from qc_desktop.domain.units import Crop

_MIN_CROP_MM = 10
_MAX_CROP_PX = 360


def store_crop(
    store: BlobStore, contour: Array, aligned: Array, expected: Array, px_per_mm: float
) -> Crop:
    """Store the region around `contour` from both `aligned` and `expected`."""
    box = compute_crop_box(contour, aligned, min_side_px=_MIN_CROP_MM * px_per_mm)
    x, y, width, height = box
    unit_digest, expected_digest = (
        store.put_blob(
            BlobCategory.EVIDENCE, encode_jpeg(image[y : y + height, x : x + width], _MAX_CROP_PX)
        )
        for image in (aligned, expected)
    )
    return Crop(box, unit_digest, expected_digest)
