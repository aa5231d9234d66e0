"""A zoomable, continuously scrolling PDF view."""

from PySide6.QtCore import QEvent, QMargins, Qt
from PySide6.QtGui import QPalette, QResizeEvent, QWheelEvent
from PySide6.QtPdfWidgets import QPdfView

from qc_desktop.ui.screens.report.printing import open_pdf
from qc_desktop.ui.shell.theme import get_colour

_MARGIN_PX = 16
# A wider page shows fewer lines without improving legibility.
_MAX_PAGE_WIDTH_PX = 800
_ZOOM_LIMITS = 0.3, 4


class PdfView(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        self._zoom = 1.0
        """Zoom factor relative to fit-to-width."""
        self.setPageMode(self.PageMode.MultiPage)
        self.setDocumentMargins(QMargins(*[_MARGIN_PX] * 4))
        self.setPageSpacing(_MARGIN_PX)
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_pdf(self, pdf: bytes, *, keep_scroll: bool) -> None:
        old_document, scroll_position = self.document(), self.verticalScrollBar().value()
        self.setDocument(open_pdf(pdf, self))
        if old_document:
            old_document.deleteLater()
        self._apply_zoom()
        self.verticalScrollBar().setValue(scroll_position if keep_scroll else 0)

    def zoom_by(self, factor: float) -> None:
        min_zoom, max_zoom = _ZOOM_LIMITS
        self._zoom = min(max(self._zoom * factor, min_zoom), max_zoom)
        self._apply_zoom()

    def fit_width(self) -> None:
        self.zoom_by(1 / self._zoom)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(1.15 ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._apply_zoom()

    def viewportEvent(self, event: QEvent) -> bool:
        # QPdfView paints its background with QPalette.Dark, which style sheets cannot set.
        palette, background = self.palette(), get_colour("rule")
        if event.type() == QEvent.Type.Paint and palette.dark().color() != background:
            palette.setColor(QPalette.ColorRole.Dark, background)
            self.setPalette(palette)
        return super().viewportEvent(event)

    def _apply_zoom(self) -> None:
        if self.document() and self.document().pageCount():
            page_px = self.document().pagePointSize(0).width() * self.logicalDpiX() / 72
            available_px = min(self.viewport().width() - 2 * _MARGIN_PX - 2, _MAX_PAGE_WIDTH_PX)
            scroll_bar = self.verticalScrollBar()
            scroll_fraction = scroll_bar.value() / max(scroll_bar.maximum(), 1)
            self.setZoomFactor(self._zoom * max(available_px, 1) / page_px)
            scroll_bar.setValue(round(scroll_fraction * scroll_bar.maximum()))
