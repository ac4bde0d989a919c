"""Alerts and announcements. They float, so that nothing moves as one comes or goes."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.shell.frame import BANNER, TabButton

_CHANGES = (
    QEvent.Type.Resize,
    QEvent.Type.Move,
    QEvent.Type.Show,
    QEvent.Type.HideToParent,
    QEvent.Type.LayoutRequest,
)
_NEWS_WIDTH = 620


@guard_events
class Banners(QObject):
    """One line lies along the tabs, and hides nothing. Any more lie over the top of the page.

    Clicks go through them. Each of the `news` has a button of its own, and stands at the right.
    """

    def __init__(
        self, console: QWidget, tabs: Sequence[TabButton], page: QWidget, news: Sequence[QWidget]
    ) -> None:
        super().__init__(console)
        self._tabs, self._page, self._news = tabs, page, news
        self._alert, self._announcement = _strip(console, theme.PEACH), _strip(console, theme.BLUE)
        for each in news:
            each.setParent(console)
            each.hide()
        for watched in (page, tabs[-1], *news):
            watched.installEventFilter(self)

    def alert(self, text: str) -> None:
        self._alert.setText(text)
        self._place()

    def announce(self, text: str) -> None:
        self._announcement.setText(text)
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._place()
        return False

    def _place(self) -> None:
        band = self._tabs[0].geometry() | self._tabs[-1].geometry()
        page, in_band = self._page.geometry(), False
        top = page.top()
        for strip in (self._alert, self._announcement):
            strip.setVisible(bool(strip.text()))
            if not strip.text():
                continue
            needed = strip.fontMetrics().horizontalAdvance(strip.text()) + px(24)
            if needed <= band.width() and not in_band:
                strip.setGeometry(band.left(), 0, band.width(), band.top() + px(BANNER))
                in_band = True
            else:
                width = min(needed + px(24), page.width())
                height = max(px(BANNER + 4), strip.heightForWidth(width))
                strip.setGeometry(page.center().x() - width // 2, top, width, height)
                top += height + px(2)
        for news in self._news:
            width = min(px(_NEWS_WIDTH), page.width())
            height = max(news.minimumSizeHint().height(), news.heightForWidth(width))
            news.setGeometry(page.right() + 1 - width, top, width, height)
            top += 0 if news.isHidden() else height + px(4)
        for tab in self._tabs:
            if tab.under_banner != in_band:
                tab.under_banner = in_band
                tab.update()


def _strip(console: QWidget, colour: QColor) -> Label:
    strip = Label("", "strong", wrap=True)
    strip.setParent(console)
    strip.setAlignment(Qt.AlignmentFlag.AlignCenter)
    strip.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    strip.setStyleSheet(
        f"background: {colour.name()}; color: {theme.INK.name()};"
        f"border-radius: {px(11)}px; padding: 0 {px(8)}px"
    )
    strip.hide()
    return strip
