"""Alerts and announcements. They float, so that nothing moves as one comes or goes."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.shell.frame import BANNER, TabButton
from risa_desktop.ui.shell.ticker import Message, Ticker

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
    """One line lies above the tabs, which duck under it. It never covers the page.

    Each of the `news` has a button of its own, and stands at the page's right until it is answered.
    """

    def __init__(
        self, console: QWidget, tabs: Sequence[TabButton], page: QWidget, news: Sequence[QWidget]
    ) -> None:
        super().__init__(console)
        self._tabs, self._page, self._news = tabs, page, news
        self.ticker = Ticker(console)
        self._alerts: Sequence[str] = ()
        self._announcement = ""
        for each in news:
            each.setParent(console)
            each.hide()
        for watched in (page, tabs[-1], *news):
            watched.installEventFilter(self)

    def alert(self, *texts: str) -> None:
        self._alerts = texts
        self._place()

    def announce(self, text: str) -> None:
        self._announcement = text
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._place()
        return False

    def _place(self) -> None:
        band = self._tabs[0].geometry() | self._tabs[-1].geometry()
        self.ticker.setGeometry(band.left(), 0, band.width(), band.top() + px(BANNER))
        said = [Message(text, theme.PEACH) for text in self._alerts if text]
        said += [Message(self._announcement, theme.BLUE)] * bool(self._announcement)
        self.ticker.show_messages(said)
        page, in_band = self._page.geometry(), bool(said)
        top = page.top()
        for news in self._news:
            width = min(px(_NEWS_WIDTH), page.width())
            height = max(news.minimumSizeHint().height(), news.heightForWidth(width))
            news.setGeometry(page.right() + 1 - width, top, width, height)
            top += 0 if news.isHidden() else height + px(4)
        for tab in self._tabs:
            if tab.under_banner != in_band:
                tab.under_banner = in_band
                tab.update()
