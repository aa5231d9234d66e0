"""Reports a check of many zones by the zone that scores highest."""

from engine.checks.cells import compute_cells_box
from engine.checks.measurements import ScoredMeasurement
from engine.checks.tolerances import Tolerance
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.results import DefectKind, Measurement


def measure_max_zone(
    frame: Frame,
    zone_mm: float,
    tolerance: Tolerance,
    distances: Array,
    *,
    name: str,
    unit: str,
    kind: DefectKind,
) -> ScoredMeasurement:
    """`distances` has one value per zone. The box covers every zone that is outside its limit."""
    scores = tolerance.compute_scores(distances)
    zone, score = scores.argmax(), float(scores.max())
    value, limit = float(distances[zone]), float(tolerance.max_distance[zone])
    box = compute_cells_box(frame, zone_mm, scores >= min(score, 1))
    measurement = Measurement(name, value, unit, None, limit)
    return ScoredMeasurement(measurement, score, kind, box, is_zonal=True)
