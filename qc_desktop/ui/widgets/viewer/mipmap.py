"""Mipmapped images for painting. Construction is slow for large scans, and safe on any thread."""

import cv2
import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from engine.imaging.arrays import Array
from engine.imaging.codecs import decode_jpeg
from qc_desktop.services.context import Actor
from qc_desktop.services.inspection import evidence

_MIN_LEVEL_PX = 96
# From this zoom up, use nearest-neighbour scaling: interpolation would suggest false detail.
_MAX_SMOOTH_ZOOM = 12


class MipmapImage:
    """An image with half-resolution levels, which prevent moiré in fine lines when zoomed out."""

    def __init__(self, pixels: Array, area: QRectF | None = None) -> None:
        """`pixels` is (H, W, 3 or 4) uint8 RGB or RGBA. It is scaled to `area`, if given."""
        self.area = area or QRectF(0, 0, pixels.shape[1], pixels.shape[0])
        self._is_opaque = pixels.shape[2] == 3
        conversion = cv2.COLOR_RGB2BGRA if self._is_opaque else cv2.COLOR_RGBA2BGRA
        self._levels = [cv2.cvtColor(np.ascontiguousarray(pixels), conversion)]
        while min((last_level := self._levels[-1]).shape[:2]) >= 2 * _MIN_LEVEL_PX:
            half_size = last_level.shape[1] // 2, last_level.shape[0] // 2
            self._levels.append(cv2.resize(last_level, half_size, interpolation=cv2.INTER_AREA))

    @property
    def size(self) -> QSize:
        return QSize(self._levels[0].shape[1], self._levels[0].shape[0])

    def paint(self, painter: QPainter, target: QRectF) -> None:
        target_px = target.width() * painter.device().devicePixelRatioF()
        usable_levels = [level for level in self._levels if level.shape[1] >= 0.75 * target_px]
        level = usable_levels[-1] if usable_levels else self._levels[0]
        height, width = level.shape[:2]
        is_smooth = not self._is_opaque or target.width() < _MAX_SMOOTH_ZOOM * width
        pixel_format = (
            QImage.Format.Format_RGB32 if self._is_opaque else QImage.Format.Format_ARGB32
        )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_smooth)
        painter.drawImage(target, QImage(level.data, width, height, 4 * width, pixel_format))

    def paint_fitted(self, painter: QPainter, bounds: QRectF) -> QRectF:
        """Paint centred in `bounds`, preserving the aspect ratio; return the painted rectangle."""
        scale = min(bounds.width() / self.area.width(), bounds.height() / self.area.height())
        target = QRectF(bounds.topLeft(), self.area.size() * scale)
        target.moveCenter(bounds.center())
        self.paint(painter, target)
        return target


def load_stored_image(actor: Actor, digest: str, area: QRectF | None = None) -> MipmapImage:
    """Load the stored JPEG `digest`: a finding's crop or a design's image."""
    return MipmapImage(decode_jpeg(evidence.read_jpeg(actor, digest)), area)
