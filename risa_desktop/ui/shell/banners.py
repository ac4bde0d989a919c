"""Alerts and announcements. They float, so that nothing moves as one comes or goes."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.parts.ticker import Message, Ticker
from risa_desktop.ui.shell.frame import BANNER, TabButton

_CHANGES = (
    QEvent.Type.Resize,
    QEvent.Type.Move,
    QEvent.Type.Show,
    QEvent.Type.HideToParent,
    QEvent.Type.LayoutRequest,
)
_NEWS_SHARE = 0.245  # of the page: its last column
_CALLS_SHARE = 0.6  # of the line, while there is something else to say


@guard_events
class Banners(QObject):
    """One line lies above the tabs, which duck under it. It never covers the page.

    The `calls` lie in that line too. The `news` stands at the page's right until it is answered,
    halfway between the headings and the buttons.
    """

    def __init__(
        self,
        console: QWidget,
        tabs: Sequence[TabButton],
        page: QWidget,
        *,
        news: QWidget | None,
        calls: QWidget | None,
    ) -> None:
        super().__init__(console)
        self._tabs, self._page, self._news, self._calls = tabs, page, news, calls
        self.ticker = Ticker(console)
        self._alerts: Sequence[str] = ()
        self._announcement = ""
        floating = [each for each in (news, calls) if each]
        for each in floating:
            each.setParent(console)
            each.hide()
        for watched in (page, tabs[-1], *floating):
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
        line = QRect(band.left(), 0, band.width(), band.top() + px(BANNER))
        said = [Message(text, theme.PEACH) for text in self._alerts if text]
        said += [Message(self._announcement, theme.BLUE)] * bool(self._announcement)
        page, in_band = self._page.geometry(), bool(said)
        if self._calls and not self._calls.isHidden():
            width = round(line.width() * (_CALLS_SHARE if said else 1))
            self._calls.setGeometry(line.right() + 1 - width, 0, width, line.height())
            line.setWidth(max(0, line.width() - width - px(3)))
            in_band = True
        self.ticker.setGeometry(line)
        self.ticker.show_messages(said)
        if news := self._news:
            width = round(page.width() * _NEWS_SHARE)
            height = max(news.minimumSizeHint().height(), news.heightForWidth(width))
            top = page.center().y() - height // 2
            news.setGeometry(page.right() + 1 - width, top, width, height)
        for tab in self._tabs:
            if tab.under_banner != in_band:
                tab.under_banner = in_band
                tab.update()
