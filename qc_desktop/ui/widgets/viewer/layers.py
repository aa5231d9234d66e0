"""Overlay layers for `ImageView`. Coordinates are in image pixels."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from qc_desktop.ui.widgets.viewer.mipmap import MipmapImage

_CAPTION_BACKGROUND = QColor(16, 20, 26, 215)
_RING_RADIUS_PX = 15


class Layer(Protocol):
    def paint(self, painter: QPainter, to_view: QTransform) -> None: ...


@dataclass(frozen=True)
class ImageLayer:
    image: MipmapImage
    opacity: float = 1

    def paint(self, painter: QPainter, to_view: QTransform) -> None:
        painter.setOpacity(self.opacity)
        self.image.paint(painter, to_view.mapRect(self.image.area))


@dataclass(frozen=True)
class ShapeLayer:
    """An outline whose line width and label size are independent of the zoom."""

    outline: QPolygonF | QRectF
    colour: str
    label: str = ""
    fill_opacity: float = 0
    line_width: float = 2
    is_dashed: bool = False
    has_ring_marker: bool = False
    """Draw a ring instead while the outline is smaller than `_RING_RADIUS_PX` on screen."""
    opacity: float = 1

    def paint(self, painter: QPainter, to_view: QTransform) -> None:
        outline = to_view.map(QPolygonF(self.outline))
        bounds, fill_colour = outline.boundingRect(), QColor(self.colour)
        fill_colour.setAlphaF(self.fill_opacity)
        style = Qt.PenStyle.DashLine if self.is_dashed else Qt.PenStyle.SolidLine
        painter.setOpacity(self.opacity)
        painter.setPen(
            QPen(QColor(self.colour), self.line_width, style, j=Qt.PenJoinStyle.RoundJoin)
        )
        painter.setBrush(fill_colour)
        if self.has_ring_marker and max(bounds.width(), bounds.height()) < _RING_RADIUS_PX:
            painter.drawEllipse(bounds.center(), _RING_RADIUS_PX, _RING_RADIUS_PX)
        else:
            painter.drawPolygon(outline)
        if self.label:
            paint_caption(painter, bounds.topLeft() + QPointF(3, 3), self.label)


def paint_caption(
    painter: QPainter, top_left: QPointF, text: str, *, indent_px: float = 0
) -> QRectF:
    """Paint white `text`, indented by `indent_px`, on a dark rectangle; return the rectangle."""
    metrics = painter.fontMetrics()
    width = indent_px + metrics.horizontalAdvance(text) + 14
    caption_rect = QRectF(top_left.x(), top_left.y(), width, metrics.height() + 6)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_CAPTION_BACKGROUND)
    painter.drawRoundedRect(caption_rect, 4, 4)
    painter.setPen(QColor("white"))
    painter.drawText(caption_rect.adjusted(indent_px, 0, 0, 0), Qt.AlignmentFlag.AlignCenter, text)
    return caption_rect
