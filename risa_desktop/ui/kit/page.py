"""The base of every tab, and of the pages and sheets inside one."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QStackedWidget, QWidget

from risa_desktop.floor.changes import Topic
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.worker import Job, OnRefused
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr

if TYPE_CHECKING:
    from risa_desktop.floor.bank.link import Request

T = TypeVar("T")
_REPEATING = ("Left", "Right", "Up", "Down", "Backspace", "PgUp", "PgDown")


@guard_events
class Page(QWidget):
    """Built as `SomePage(services)` when first shown, and again for a new language or size.

    So call `tr` and `px` freely in `__init__`, and load nothing there: load in `refresh`. The
    station blocks, so reach it only inside `on_table`, `on_bank`, `ask_bank` or `start_job`. Their
    callbacks come on the GUI thread, and never after the page is gone. When the station wants the
    PIN, the window asks for it and runs the work again.

    Use no QShortcut, QDialog or QMessageBox: give a `Pill` its key, and open a `Sheet`. Enter in a
    field goes on to the pill whose key is "Enter". The window keeps F1, F9 to F12 and Ctrl with
    a digit, L, M, Q or Tab.
    """

    concerns: tuple[Topic, ...] = ("bank", "terms", "link")  # the changes that call `refresh`
    refresh_pause_ms = 300  # between refreshes, while the station keeps changing
    poll_ms = 0  # also `refresh` so often while visible, for what nothing announces
    takes_clicker = False  # so double presses are dropped here, as at a game

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        guard_events(cls)

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.station = services.station
        self._stale = False
        self._pause = QTimer(self, singleShot=True, interval=self.refresh_pause_ms)
        self._pause.timeout.connect(self._refresh_if_stale)
        services.changed.connect(self._station_changed)
        if self.poll_ms:
            self._polls = QTimer(self, interval=self.poll_ms)
            self._polls.timeout.connect(self._poll)

    # To override.

    def refresh(self) -> None:
        """Load what is shown. Called on showing, and while visible on a change of `concerns`."""

    def scanned(self, code: str) -> None:
        """A badge or ticket was scanned. Pass it to the bank whole, and show its `shown_code`."""
        if inner := self._inner_page():
            inner.scanned(code)
        else:
            self.services.warning.emit(tr("Scan badges at a game or at the cashier."))

    def help(self) -> Help | None:
        """What F1 shows, beside the window's own keys."""
        inner = self._inner_page()
        return inner.help() if inner else None

    def open_part(self, key: str) -> None:
        """Turn to one of the pages inside this one."""

    def key_pressed(self, name: str) -> bool:
        """A key that no field took, named by `keys.key_name`. If False, the pills are tried."""
        return False

    def key_released(self, name: str) -> None:
        pass

    def refuse(self, refused: Refused) -> None:
        """Where a refusal goes when the call names no place. Best is a `RefusalLine`."""
        self.services.warning.emit(str(refused))

    # To use.

    def on_table(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        refused: OnRefused | None = None,
    ) -> None:
        """Quick work on this laptop's own table. Never the bank: play waits for this lane."""
        self.services.worker.submit("table", self, work, done, refused or self.refuse)

    def on_bank(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        refused: OnRefused | None = None,
    ) -> None:
        """Work that talks to the bank, and so may wait for the network."""
        self.services.worker.submit("bank", self, work, done, refused or self.refuse)

    def ask_bank(
        self,
        request: "Request[T]",
        done: Callable[[T], object] | None = None,
        refused: OnRefused | None = None,
    ) -> None:
        self.on_bank(lambda: self.station.ask(request), done, refused)

    def start_job(
        self,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        refused: OnRefused | None = None,
    ) -> Job:
        """Slow work. Connect the job's `progressed` to a bar, and its `cancel` to a button."""
        return self.services.worker.start_job(self, work, done, refused or self.refuse)

    def keys_wait_for_table(self) -> None:
        """Keys and scans wait until all that was asked `on_table` so far has come back."""
        keyboard, token = self.services.keyboard, object()
        keyboard.hold(token)
        self.on_table(lambda: None, lambda _: keyboard.release(token))

    def press_pill(self, key: str) -> bool:
        for pill in self.findChildren(Pill):
            if pill.key == key and pill.isVisible() and pill.isEnabled():
                pill.click()
                return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name = key_name(event)
        held_down = event.isAutoRepeat() and name not in _REPEATING
        event.setAccepted(not name or held_down or self.take_key(name))

    def take_key(self, name: str) -> bool:
        return self.key_pressed(name) or self.press_pill(name)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.key_released(key_name(event))
        event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        if self.poll_ms:
            self._polls.start()
        self._stale = False
        self.refresh()

    def _station_changed(self, topics: frozenset[Topic]) -> None:
        if topics.isdisjoint(self.concerns):
            return
        self._stale = True
        if not self._pause.isActive():
            self._refresh_if_stale()

    def _poll(self) -> None:
        if self.isVisible():
            self.refresh()
        else:
            self._polls.stop()

    def _refresh_if_stale(self) -> None:
        if self._stale and self.isVisible():
            self._stale = False
            self._pause.start()
            self.refresh()

    def _inner_page(self) -> "Page | None":
        inner = (page for page in self.findChildren(Page) if page.isVisible())
        return next((page for page in inner if not page.property("sheet")), None)


class PageStack(QStackedWidget):
    """Takes the room that is left, and does not ask its pages how much they would like.

    Qt would ask the hidden ones too, at every turn, and each would wrap all its texts to answer.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


def bring_to_front(stack: QStackedWidget, page: Page) -> None:
    """Left to itself, a stack focuses the page's first button, which would then take Space."""
    before = page.focusWidget()
    stack.setCurrentWidget(page)
    focus = page.focusWidget()
    if not (focus and focus.hasFocus()) or isinstance(focus, QAbstractButton):
        usable = before and before.isVisibleTo(page) and not isinstance(before, QAbstractButton)
        (before if before and usable else page).setFocus()
