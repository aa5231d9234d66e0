"""Loops over pixels, compiled with numba. Each module is compiled or loaded on its first use."""

# Importing numba takes half a second, which most commands never need.
__lazy_modules__ = [
    f"engine.kernels.{name}"
    for name in (
        "compilation",
        "detail",
        "intrinsics",
        "levels",
        "maps",
        "registration",
        "resizing",
        "tiles",
        "warping",
    )
]

from engine.kernels.compilation import to_rows
from engine.kernels.detail import add_detail, add_detail_moments
from engine.kernels.intrinsics import WIDE_LANE_COUNT
from engine.kernels.levels import (
    add_offsets,
    average_rgb,
    convert_densities,
    copy_outside_mask,
    look_up_levels,
    recolour_rows,
)
from engine.kernels.maps import (
    find_highest_maxima,
    mark_outliers,
    sum_hsv_differences,
    transform_difference,
)
from engine.kernels.registration import (
    compute_derivatives,
    find_best_field,
    find_local_peaks,
    multiply_selected_rows,
    sample_plate,
    sample_texture,
    sum_cell_products,
)
from engine.kernels.resizing import average_areas, average_differences, upsample_rows
from engine.kernels.tiles import fit_tiles
from engine.kernels.warping import BORDER_PX, add_warped_rows, remap_rows

__all__ = [
    "BORDER_PX",
    "WIDE_LANE_COUNT",
    "add_detail",
    "add_detail_moments",
    "add_offsets",
    "add_warped_rows",
    "average_areas",
    "average_differences",
    "average_rgb",
    "compute_derivatives",
    "convert_densities",
    "copy_outside_mask",
    "find_best_field",
    "find_highest_maxima",
    "find_local_peaks",
    "fit_tiles",
    "look_up_levels",
    "mark_outliers",
    "multiply_selected_rows",
    "recolour_rows",
    "remap_rows",
    "sample_plate",
    "sample_texture",
    "sum_cell_products",
    "sum_hsv_differences",
    "to_rows",
    "transform_difference",
    "upsample_rows",
]
