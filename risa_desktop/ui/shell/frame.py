"""The console's frame: the elbow, and the tabs along the top."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.fitting import draw_fitted
from risa_desktop.ui.parts.paint import RIGHT, draw_text, rounded
from risa_desktop.ui.parts.theme import px

EDGE, RAIL, TOP, ELBOW = 4, 12, 44, 138
BANNER = 17  # of the top band, which a banner takes while the tabs duck under it
_BAND = 7


def paint_frame(painter: QPainter, window: QRectF, croupier: str) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    edge, rail, top = px(EDGE), px(RAIL), px(TOP)
    height = window.height() - 2 * edge
    elbow = QRectF(edge, edge, px(ELBOW), height * 0.3)
    outer = rounded(elbow.adjusted(0, 0, top, top), px(30))
    inner = rounded(elbow.adjusted(rail, top, top, 2 * top), px(12))
    painter.fillPath(outer.subtracted(inner).intersected(rounded(elbow, 0)), theme.PEACH)
    below = elbow.bottom()
    for share, colour in ((0.07, theme.AMBER), (0.42, theme.LILAC), (0.21, theme.BLUE)):
        piece = QRectF(edge, below + px(3), rail, height * share - px(3))
        painter.fillRect(piece, colour)
        below = piece.bottom()

    title = QRectF(edge + px(20), edge, px(ELBOW - 28), top)
    if croupier:
        name = title.adjusted(0, top * 0.58, 0, -px(3))
        draw_text(painter, name, croupier, theme.body_font(px(12), True), theme.INK, RIGHT)
        title.setHeight(top * 0.66)
    sizes, event = (px(18 if croupier else 23), px(10)), brand.current().name
    draw_fitted(painter, title.adjusted(0, px(3), 0, -px(1)), event, sizes, theme.INK, RIGHT)


class TabButton(QAbstractButton):
    """A piece of the top band. The chosen one hangs down from it as a solid block."""

    def __init__(self, title: str, key: str, colour: QColor, pressed: Callable[[], object]) -> None:
        super().__init__()
        self._colour = colour
        self.under_banner = False
        self.setText(title)
        self.setAccessibleName(title)
        self.setToolTip(key)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setCheckable(True)
        self.clicked.connect(lambda: pressed())

    def nextCheckState(self) -> None:
        """The window says which tab is chosen."""

    def sizeHint(self) -> QSize:
        width = QFontMetricsF(theme.display_font(px(18))).horizontalAdvance(self.text())
        return QSize(max(px(theme.TOUCH), round(width) + px(16)), px(TOP))

    def minimumSizeHint(self) -> QSize:
        return QSize(max(px(theme.TOUCH), self.sizeHint().width() * 3 // 4), px(TOP))

    def face(self) -> QRectF:
        """What is drawn of it. All of it can be pressed, also through a banner."""
        return QRectF(self.rect()).adjusted(0, px(BANNER + 2) * self.under_banner, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, ducks = self.face(), self.under_banner
        block = rounded(area, px(10)) if ducks else rounded(area.adjusted(0, -px(20), 0, 0), px(14))
        band = 0 if ducks else px(_BAND)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked():
                painter.fillPath(block, theme.AMBER)
            else:
                painter.fillPath(block, theme.RAISED if self.underMouse() else theme.PANEL)
                painter.fillRect(QRectF(0, 0, area.width(), band), self._colour)
            ink = theme.INK if self.isChecked() else self._colour
            label = area.adjusted(px(4), px(2 if ducks else _BAND - 1), -px(4), 0)
            draw_text(painter, label, self.text(), theme.display_font(px(16 if ducks else 18)), ink)
