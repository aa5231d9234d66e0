from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from qc_desktop.ui.shell.theme import get_app_icon
from qc_desktop.ui.widgets.factories import (
    STRETCH,
    LayoutItem,
    make_column,
    make_frame,
    make_label,
    make_row,
)


class OverlayPage(QFrame):
    """A full-window page with one centred card, shown instead of the session view."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("overlay")

    def build_layout(self, title: str, *items: LayoutItem) -> None:
        logo, self.title = make_label(), make_label(title, "title", wrap=True)
        logo.setPixmap(get_app_icon().pixmap(52))
        for widget in (logo, self.title):
            widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
        card = make_frame(make_column(logo, self.title, *items, margin=32, spacing=12), "card")
        card.setFixedWidth(420)
        self.setLayout(make_column(STRETCH, make_row(STRETCH, card, STRETCH), STRETCH))
