"""Renders the SVG files in resources/icons in theme colours at the device pixel ratio."""

from functools import cache, lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPaintEvent, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

import resources
from qc_desktop.ui.shell import theme


@cache
def get_icon(name: str, colour: str = "ink", checked_colour: str = "") -> QIcon:
    svg = (resources.RESOURCE_DIRECTORY / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return QIcon(_TintedIconEngine(svg, colour, checked_colour or colour))


class IconLabel(QWidget):
    """A widget that displays only an icon."""

    def __init__(self, name: str, colour: str = "ink", size: int = 18) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self.set_icon(name, colour)

    def set_icon(self, name: str, colour: str = "ink") -> None:
        self._icon = get_icon(name, colour)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())


class _TintedIconEngine(QIconEngine):
    """Resolves its theme colour on every paint, so icons follow theme changes."""

    def __init__(self, svg: str, colour: str, checked_colour: str) -> None:
        super().__init__()
        self._svg, self._colour, self._checked_colour = svg, colour, checked_colour

    def clone(self) -> QIconEngine:
        return _TintedIconEngine(self._svg, self._colour, self._checked_colour)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        scale = painter.device().devicePixelRatioF()
        painter.drawPixmap(rect, self.scaledPixmap(rect.size(), mode, state, scale))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return self.scaledPixmap(size, mode, state, 1)

    def scaledPixmap(
        self, size: QSize, mode: QIcon.Mode, state: QIcon.State, scale: float
    ) -> QPixmap:
        colour_name = self._checked_colour if state == QIcon.State.On else self._colour
        tint = theme.get_colour("faint" if mode == QIcon.Mode.Disabled else colour_name).name()
        return _render_svg(self._svg, tint, min(size.width(), size.height()), scale)


@lru_cache(maxsize=512)
def _render_svg(svg: str, tint: str, size_px: int, scale: float) -> QPixmap:
    pixmap = QPixmap(QSize(size_px, size_px) * scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg.replace("currentColor", tint).encode()).render(painter)
    pixmap.setDevicePixelRatio(scale)
    return pixmap
