"""Measure and crop a defect that a user has outlined."""

from collections.abc import Sequence

from db.blob_store import BlobStore
from engine.imaging.polygon import Polygon
from qc_desktop.domain.batches import RecipeSide
from qc_desktop.domain.severity import RectMm
from qc_desktop.domain.units import Capture
from qc_desktop.services.images import store_crop
from qc_desktop.services.inspection.evidence import load_capture_image
from qc_desktop.services.inspection.finding_columns import Columns, build_location_columns
from qc_desktop.services.recipes.design_matching import load_design_image
from qc_desktop.services.recipes.designs import require_inside_frame

Outline = Sequence[tuple[float, float]]
"""(x, y) points in mm from the top left corner of the design image."""


def build_outline_columns(
    store: BlobStore, capture: Capture, side: RecipeSide, outline: Outline
) -> Columns:
    if not outline:
        return {}
    polygon = Polygon(outline, px_per_mm := side.summary.px_per_mm)
    require_inside_frame(RectMm(*polygon.bounds_mm), side.summary)
    columns: Columns = {"area_mm2": polygon.area_mm2, "length_mm": polygon.length_mm}
    image, crop = load_capture_image(store, capture), None
    if image.evidence is not None and image.pixels is not None:
        design_image = load_design_image(store, side)
        crop = store_crop(store, polygon.contour, image.pixels, design_image, px_per_mm)
        columns["box"] = list(polygon.compute_scan_box(image.evidence.pose))
    return columns | build_location_columns(polygon.contour, side, crop)
