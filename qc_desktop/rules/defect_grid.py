"""The grid on which defects are counted, and the clusters of recurring defects."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

CELL_SIZE_MM = 2
type GridCell = tuple[int, int]


@dataclass(frozen=True)
class DefectCluster:
    x_mm: float
    y_mm: float
    defect_count: int


def get_grid_cell(x_mm: float, y_mm: float) -> GridCell:
    return int(x_mm // CELL_SIZE_MM), int(y_mm // CELL_SIZE_MM)


def list_cell_clusters(counts: Mapping[GridCell, int]) -> list[DefectCluster]:
    return [_build_cluster({cell: counts[cell]}) for cell in sorted(counts)]


def find_recurring_clusters(counts: Mapping[GridCell, int], min_count: int) -> list[DefectCluster]:
    """Find 2x2-cell blocks with at least `min_count` defects, largest count first.

    Blocks are tried at every offset, so that a grid line never splits a cluster.
    """
    remaining = dict(counts)

    def get_block(corner: GridCell) -> dict[GridCell, int]:
        cells = product((corner[0], corner[0] + 1), (corner[1], corner[1] + 1))
        return {cell: remaining[cell] for cell in cells if cell in remaining}

    corners = sorted({(x - dx, y - dy) for x, y in remaining for dx, dy in product((0, 1), (0, 1))})
    clusters = []
    for corner in sorted(corners, key=lambda corner: -sum(get_block(corner).values())):
        if (cells := get_block(corner)) and sum(cells.values()) >= min_count:
            clusters.append(_build_cluster(cells))
            for cell in cells:
                del remaining[cell]
    return sorted(clusters, key=lambda cluster: -cluster.defect_count)


def _build_cluster(cells: Mapping[GridCell, int]) -> DefectCluster:
    total = sum(cells.values())
    x, y = (
        sum((cell[axis] + 0.5) * count for cell, count in cells.items()) / total for axis in (0, 1)
    )
    return DefectCluster(x * CELL_SIZE_MM, y * CELL_SIZE_MM, total)
