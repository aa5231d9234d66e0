"""Convert a contour on a unit to the location columns of a finding."""

from typing import Any, TypedDict

from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from qc_desktop.domain.batches import RecipeSide
from qc_desktop.domain.severity import RectMm, Zone, find_zone
from qc_desktop.domain.units import Crop
from qc_desktop.rules.defect_grid import get_grid_cell

type Columns = dict[str, Any]
"""Values for any subset of a table's columns, keyed by column name."""


class LocationColumns(TypedDict):
    contour: list[list[int]]
    zone: Zone
    cell_x: int
    cell_y: int
    crop_box: Box | None
    crop: str | None
    expected_crop: str | None


def build_location_columns(contour: Array, side: RecipeSide, crop: Crop | None) -> LocationColumns:
    """Return the columns for `contour`, an (n, 2) array of x, y in design-frame pixels."""
    min_mm, max_mm = (
        corner / side.summary.px_per_mm for corner in (contour.min(0), contour.max(0))
    )
    cell_x, cell_y = get_grid_cell(*(min_mm + max_mm) / 2)
    return {
        "contour": contour.tolist(),
        "zone": find_zone(RectMm(*min_mm, *max_mm), side.zones),
        "cell_x": cell_x,
        "cell_y": cell_y,
        "crop_box": crop.box if crop else None,
        "crop": crop.unit if crop else None,
        "expected_crop": crop.expected if crop else None,
    }
