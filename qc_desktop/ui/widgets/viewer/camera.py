"""The visible region of an image. Views that share a `Camera` zoom and pan together."""

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QTransform

_MAX_ZOOM = 40.0
_VIEW_FILL_RATIO = 0.97


class Camera(QObject):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.frame = QRectF()
        """The full image bounds, in image pixels."""
        self._visible_rect = QRectF()

    @property
    def is_full_frame(self) -> bool:
        return self._visible_rect == self.frame

    def set_frame(self, frame: QRectF) -> None:
        """Set the image bounds. Zoom and pan are reset only if `frame` changed."""
        if frame != self.frame:
            self.frame = frame
            self.show_full_frame()

    def show_full_frame(self) -> None:
        self.show_rect(self.frame)

    def show_rect(self, rect: QRectF) -> None:
        self._visible_rect = QRectF(rect)
        self.moved.emit()

    def compute_transform(self, view_size: QSizeF) -> QTransform:
        """Return the transform from image pixels to a view of `view_size`."""
        zoom, centre = _compute_fit_zoom(self._visible_rect, view_size), self._visible_rect.center()
        offset = QPointF(view_size.width(), view_size.height()) / 2 - centre * zoom
        return QTransform(zoom, 0, 0, zoom, offset.x(), offset.y())

    def zoom_by(self, factor: float, anchor: QPointF, view_size: QSizeF) -> None:
        """Zoom by `factor`, keeping the image point `anchor` fixed in the view."""
        zoom = _compute_fit_zoom(self._visible_rect, view_size)
        factor = min(factor, max(_MAX_ZOOM / zoom, 1))
        if factor < 1 and zoom * factor <= _compute_fit_zoom(self.frame, view_size):
            self.show_full_frame()
        else:
            top_left = anchor + (self._visible_rect.topLeft() - anchor) / factor
            self.show_rect(QRectF(top_left, self._visible_rect.size() / factor))

    def pan_by(self, offset: QPointF) -> None:
        """Pan by `offset` image pixels, clamping the view's centre to `frame`."""
        rect, frame = self._visible_rect.translated(offset), self.frame
        x = min(max(rect.center().x(), frame.left()), frame.right())
        y = min(max(rect.center().y(), frame.top()), frame.bottom())
        rect.moveCenter(QPointF(x, y))
        self.show_rect(rect)


def _compute_fit_zoom(rect: QRectF, view_size: QSizeF) -> float:
    if rect.isEmpty() or view_size.isEmpty():
        return 1
    return _VIEW_FILL_RATIO * min(
        view_size.width() / rect.width(), view_size.height() / rect.height()
    )
