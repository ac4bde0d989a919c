"""The table's button for phones. It counts those connected, and tells who has sat down by phone."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.phones.turn_clock import TurnClock
from risa_desktop.words import tr

_LOOK_MS = 500
_NEWCOMER_SECONDS = 30  # for so long the sheet opens on them


class PhonesPill(Pill):
    def __init__(self, page: Page, felt: AnyFelt, say: Callable[[str], object]) -> None:
        super().__init__(tr("Phones"), "Ctrl+P", colour=theme.LILAC, quiet=True)
        self._page, self._felt, self._say = page, felt, say
        self._host = page.services.phones
        self._newcomer, self._came = "", 0.0
        self._looks = QTimer(self, interval=_LOOK_MS)
        self._looks.timeout.connect(self._look)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._open)
        TurnClock(felt, self._host)

    def showEvent(self, event: QShowEvent) -> None:
        self._looks.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._looks.stop()

    def _look(self) -> None:
        text, server = tr("Phones"), self._host.server
        if server and self._felt.ready:
            table = self._felt.table
            states = [server.keys.presence(seat.id) for seat in table.seats]
            text += f" {states.count('connected')}/{len(states)}"
            if new := [seat for seat in table.seats if server.self_seating.is_news(seat.id)]:
                self._newcomer, self._came = new[-1].id, time.monotonic()
                names = ", ".join(name_of(seat.who) for seat in new)
                self._say(tr("Sat down by phone: {names}. To refuse: Ctrl+P, Del.", names=names))
        if text != self.text():
            self.relabel(text)

    def _open(self) -> None:
        from risa_desktop.ui.table.phones.sheet import PhonesSheet

        if self._felt.ready:
            new = self._newcomer and time.monotonic() - self._came < _NEWCOMER_SECONDS
            PhonesSheet(
                self._page, self._felt.table, self._newcomer if new else self._felt.selected
            )
