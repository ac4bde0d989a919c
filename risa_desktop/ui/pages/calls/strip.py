"""The calls that wait, above the tabs of a cashier's laptop."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QSizePolicy

from risa_desktop.floor.bank.calls import AnswerCall, GetCalls, OpenCall
from risa_desktop.floor.changes import Topic
from risa_desktop.floor.names import station_title
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.calls.wording import reason_text
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.ticker import Message, Ticker
from risa_desktop.words import tr, tr_n

ANSWER_KEY = "Ctrl+J"
_PAUSE_MS, _AGEING_MS = 1000, 20_000
_SETTLE_MS = 500  # so that a double press does not answer the next call unread
_MOST_NAMED = 3


class _SlimPill(Pill):
    def _font(self) -> QFont:
        return theme.font("strong")  # the usual capitals would lose their accents in this line


class CallStrip(Page):
    """The oldest in full, and the tables of the others. It asks beside the cashier's bookings."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._calls: list[OpenCall] = []
        self._answered: set[str] = set()
        self._asking = self._behind = False
        self.text = Ticker(self)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.button = _SlimPill(tr("On our way"), ANSWER_KEY, self.answer, colour=theme.PEACH)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.setLayout(row(self.text, self.button, gap=3, shares=[1]))
        self.hide()
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self.look)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        services.changed.connect(self._hear)
        self._soon.start(_PAUSE_MS)

    def look(self) -> None:
        if self._asking or self.station.status.state == "offline":
            self._behind = True
            return
        self._asking, self._behind = True, False
        ask = partial(self.station.link.call, GetCalls(), "", "")
        self.services.worker.submit("jobs", self, ask, self._loaded, self._failed)

    def answer(self) -> None:
        if self._calls and not self._settling.isActive():
            self._settling.start()
            call = self._calls[0].id
            self.ask_bank(AnswerCall(call), partial(self._drop, call))

    def _hear(self, topics: frozenset[Topic]) -> None:
        due = self._soon.isActive() and self._soon.remainingTime() <= _PAUSE_MS
        if topics & {"bank", "link"} and not due:
            self._soon.start(_PAUSE_MS)

    def _drop(self, call: str, nothing: None) -> None:
        self._answered.add(call)  # a list that was on its way may still hold it
        self._show(self._calls)

    def _failed(self, refused: Refused) -> None:
        self._asking = False
        self._soon.start(_AGEING_MS)

    def _loaded(self, calls: list[OpenCall]) -> None:
        self._asking = False
        if {call.id for call in calls} - {call.id for call in self._calls} - self._answered:
            self.services.sounds.play("scan")
        self._show(calls)
        if (self._behind or calls) and not self._soon.isActive():
            self._soon.start(_PAUSE_MS if self._behind else _AGEING_MS)

    def _show(self, calls: list[OpenCall]) -> None:
        self._calls = [call for call in calls if call.id not in self._answered]
        self.text.show_messages([Message(_text(*self._calls), theme.BAD)] if self._calls else [])
        self.setVisible(bool(self._calls))


def _text(first: OpenCall, *others: OpenCall) -> str:
    text = tr(
        "{table} calls: {reason}",
        table=station_title(first.table),
        reason=reason_text(first.reason),
    )
    if minutes := first.waited_ms // 60_000:
        text += f" · {tr_n('{n} minute ago', '{n} minutes ago', minutes)}"
    if not others:
        return text
    named = ", ".join(station_title(call.table) for call in others[:_MOST_NAMED])
    more = f" + {len(others) - _MOST_NAMED}" if len(others) > _MOST_NAMED else ""
    return f"{text} · {tr('Also waiting: {tables}', tables=named + more)}"
