"""Measurements of a polygon that is drawn on the design frame. No torch is imported."""

from collections.abc import Sequence

import cv2
import numpy as np

from engine.imaging.geometry import Box
from engine.imaging.pose import Pose


class Polygon:
    def __init__(self, points_mm: Sequence[tuple[float, float]], px_per_mm: float) -> None:
        """`points_mm` are (x, y) from the top left corner of the design frame."""
        points = np.array(points_mm, np.float32)
        self.bounds_mm = (*points.min(axis=0), *points.max(axis=0))
        """left, top, right, bottom."""
        self.area_mm2 = cv2.contourArea(points)
        self.length_mm = max(cv2.minAreaRect(points)[1])
        self.contour = (points * px_per_mm).round().astype(np.int32)
        """(n, 2) int32 x, y in pixels of the design frame."""

    def compute_scan_box(self, pose: Pose) -> Box:
        """Return the bounding box in the upright scan that `pose` maps to."""
        points = pose.to_scan(self.contour.astype(float)).round().astype(np.int32)
        x, y, width, height = cv2.boundingRect(points)
        return x, y, width, height
