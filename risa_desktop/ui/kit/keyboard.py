"""Stands between the keyboard and the widgets: tells scans from typing, and keeps keys in order.

A scanner is a keyboard too. So each character waits for a moment, to see whether a run follows
that no hand could type (`key_run.py`). Keys also wait while a move is being stored, so that each
one meets the table as the key before left it.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple, cast

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget
from shiboken6 import isValid

from risa_desktop.ui.kit.key_run import WAIT_MS, KeyRun, key_id, may_begin_scan
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.keys import MEDIA_KEY, is_modifier, key_name

_REPEATS_AFTER_MS = 150
_LAST_BEAT_MS = 6
# After a scan's last key, a tap is still the scanner's: longer if no Enter has ended it.
_TAIL_MS = {True: 200, False: 600}
_PRESS, _RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease


class _Input(NamedTuple):
    event: QKeyEvent | str  # or the text that the system composed of an accent and a letter
    window: QWidget


@guard_events
class Keyboard(QObject):
    scanned = Signal(str)  # see `floor.codes.readings`
    typing_lost = Signal()  # keys that may have been typed went for a scan, or for a scan's end
    media_key = Signal()  # perhaps meant as an F-key

    def __init__(self) -> None:
        super().__init__()
        self.first_refusal: Callable[[str], bool] = lambda name: False
        self._window: QWidget | None = None
        self._others: dict[QWidget, bool] = {}
        self._focus: QObject | None = None
        self._run = KeyRun()
        self._burst: list[_Input] = []  # the events of the run
        self._hand_at: int | None = None  # when a finger last let a key go
        self._tail = range(0)
        self._in_tail = self._shifted = False
        self._queue: deque[_Input | str] = deque()
        self._holders: set[object] = set()
        self._passing: QEvent | None = None
        self._offered_to_list: int | None = None  # the time of a press
        self._silence = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._silence.timeout.connect(self._hear_silence)
        self._last_beat = False
        self._down_since: dict[int, int] = {}
        self._passed_down: set[int] = set()
        self._doubtful_release: _Input | None = None
        self._doubt = QTimer(self, singleShot=True, interval=10)
        self._doubt.timeout.connect(self._believe_release)

    def attach(self, window: QWidget) -> None:
        self._window = window
        window.winId()  # makes the native window, which sees each key before any widget
        window.windowHandle().installEventFilter(self)
        app = cast(QApplication, QApplication.instance())
        app.focusObjectChanged.connect(self._follow_focus)
        self._follow_focus(app.focusObject())

    def listen(self, window: QWidget, *, keeps_keys: bool) -> None:
        """A scan in this window goes to the main one, and so do keys that it does not keep."""
        self._others = {it: keeps for it, keeps in self._others.items() if isValid(it)}
        self._others[window] = keeps_keys
        window.windowHandle().installEventFilter(self)

    @property
    def waiting(self) -> bool:
        return bool(self._burst or self._doubtful_release or (self._queue and not self._holders))

    @property
    def scanning(self) -> bool:
        """A scan has begun, and has yet to be told."""
        return bool(self._burst) and self._is_scan()

    def hold(self, holder: object) -> None:
        """Keep keys and scans back until `release`."""
        self._holders.add(holder)

    def release(self, holder: object = None) -> None:
        """With no holder, release them all."""
        self._holders -= {holder} if holder else self._holders
        self._drain()

    def add_scan(self, code: str) -> None:
        """One that came another way, and takes its turn among the keys."""
        self._queue.append(code)
        self._drain()

    def stop_waiting(self) -> None:
        """No further key is coming for now."""
        self._believe_release()
        self._end_burst()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if event is self._passing or self._window is None:
            return False
        if kind == QEvent.Type.InputMethod:
            return self._take_composed(cast(QInputMethodEvent, event).commitString())
        if kind == QEvent.Type.ShortcutOverride and QApplication.activePopupWidget():
            self._offered_to_list = cast(QKeyEvent, event).timestamp()
        if kind == QEvent.Type.MouseButtonPress and not self._is_scan():
            self._end_burst()  # what was typed before a click counts before it
        if kind not in (_PRESS, _RELEASE) or not watched.isWindowType():
            return False
        keeping = (it for it, keeps in self._others.items() if keeps and isValid(it))
        window = next((it for it in keeping if it.windowHandle() is watched), self._window)
        self._mark_repeats(_copy(cast(QKeyEvent, event)), window)
        return True

    def _follow_focus(self, focus: QObject | None) -> None:
        """Composed text goes straight to a field, and keys straight to an open drop-down list."""
        if self._focus and isValid(self._focus):
            self._focus.removeEventFilter(self)
        self._focus = None
        if not (self._window and isValid(self._window) and isinstance(focus, QWidget)):
            return
        if (popup := QApplication.activePopupWidget()) and popup.windowHandle():
            popup.windowHandle().installEventFilter(self)
        if (popup or self._window.isAncestorOf(focus)) and _takes_text(focus):
            self._focus = focus
            focus.installEventFilter(self)

    def _mark_repeats(self, event: QKeyEvent, window: QWidget) -> None:
        """Some X servers repeat a held key unflagged: as a release and a press at one instant."""
        key, now = key_id(event), event.timestamp()
        release = self._doubtful_release and cast(QKeyEvent, self._doubtful_release.event)
        if (
            event.type() == _PRESS
            and release
            and (key_id(release), release.timestamp()) == (key, now)
        ):
            self._doubtful_release = None
            self._take(_copy(event, repeat=True), window)
            return
        self._believe_release()
        if event.type() == _RELEASE and now - self._down_since.get(key, now) >= _REPEATS_AFTER_MS:
            self._doubtful_release = _Input(event, window)
            self._doubt.start()
        else:
            self._take(event, window)

    def _believe_release(self) -> None:
        release, self._doubtful_release = self._doubtful_release, None
        if release:
            self._take(cast(QKeyEvent, release.event), release.window)

    def _take(self, event: QKeyEvent, window: QWidget) -> None:
        now = event.timestamp()
        if self._burst and self._run.time_left(now) < 0:
            self._end_burst()
        if not event.isAutoRepeat():
            self._note(event)
        if not self._run.begun:
            self._queue.append(_Input(event, window))
            self._drain()
            return
        self._burst.append(_Input(event, window))
        if self._run.is_hand():
            self._end_burst()
        else:
            self._last_beat = False
            self._silence.start(max(0, self._run.time_left(now) - _LAST_BEAT_MS))

    def _note(self, event: QKeyEvent) -> None:
        """Tell the run of it, or begin one."""
        now, pressed = event.timestamp(), event.type() == _PRESS
        if pressed:
            self._down_since[key_id(event)] = now
        unpressed = not pressed and self._down_since.pop(key_id(event), None) is None
        if is_modifier(event) or not (pressed or (unpressed and self._focus)):
            self._shifted |= pressed and event.key() == Qt.Key.Key_Shift
            if not pressed:
                self._run.release(event)
            return
        # Shift may be let go before the key that it was for.
        shifted, self._shifted = self._shifted, False
        if not self._run.begun:
            self._in_tail = now in self._tail
            if not (self._in_tail or may_begin_scan(event)):
                return
            after_hand = self._hand_at is not None and 0 <= now - self._hand_at <= WAIT_MS
            self._run = KeyRun(after_hand=after_hand)
        if pressed:
            self._run.press(event)
        else:
            self._run.release_unpressed(event, shifted)

    def _take_composed(self, text: str) -> bool:
        assert self._window
        if self._burst:
            self._run.compose(text)
            self._burst.append(_Input(text, self._window))
        elif self._queue and text:
            self._queue.append(_Input(text, self._window))
        else:
            return False
        return True

    def _hear_silence(self) -> None:
        # One more beat, in which keys that came while the window was busy are read.
        if self._last_beat:
            self._end_burst()
        else:
            self._last_beat = True
            self._silence.start(_LAST_BEAT_MS)

    def _is_scan(self) -> bool:
        focus = self._window and self._window.focusWidget()
        return self._run.is_scan(in_text=bool(focus and focus.isVisible() and _takes_text(focus)))

    def _end_burst(self) -> None:
        is_scan, run, burst = self._is_scan(), self._run, self._burst
        self._run, self._burst = KeyRun(), []
        self._silence.stop()
        if burst and (is_scan or (self._in_tail and run.tapped)):
            self._tail = range(run.last_at, run.last_at + _TAIL_MS[run.finished])
            self._forget_accent()
            # A key that was held down before the scan is still let go.
            self._queue.extend(it for it in burst if self._lets_go(it.event))
            if is_scan and (code := run.scan()):
                self._queue.append(code)
            if run.reads_as_typing() if is_scan else run.has_signs:
                self.typing_lost.emit()
        elif burst:
            self._hand_at = run.let_go_at if run.fingered else None
            self._queue.extend(burst)
        self._drain()

    def _lets_go(self, event: QKeyEvent | str) -> bool:
        let_go = isinstance(event, QKeyEvent) and event.type() == _RELEASE
        return let_go and key_id(cast(QKeyEvent, event)) in self._passed_down

    def _forget_accent(self) -> None:
        """A scan may end in a dead key, which the system would put on the next letter."""
        if self._focus and isValid(self._focus):
            self._burst.append(_Input("", cast(QWidget, self._window)))  # swallows what it commits
            QGuiApplication.inputMethod().reset()
            self._run, self._burst = KeyRun(), []
            self._send(self._focus, QInputMethodEvent())

    def _drain(self) -> None:
        while self._queue and not self._holders and self._window:
            item = self._queue.popleft()
            if isinstance(item, str):
                self.scanned.emit(item)
            elif not isValid(item.window):
                continue
            elif isinstance(item.event, QKeyEvent):
                self._pass(item.event, item.window)
            elif item.event and (focus := item.window.focusWidget()):
                composed = QInputMethodEvent()
                composed.setCommitString(item.event)
                self._send(focus, composed)

    def _pass(self, event: QKeyEvent, window: QWidget) -> None:
        pressed = event.type() == _PRESS
        if pressed and self._has_closed_list(event):
            return
        (self._passed_down.add if pressed else self._passed_down.discard)(key_id(event))
        name = key_name(event) if pressed else ""
        if name == MEDIA_KEY:
            self.media_key.emit()
        elif not (pressed and window is self._window and self.first_refusal(name)):
            self._send(window.windowHandle(), event)

    def _has_closed_list(self, press: QKeyEvent) -> bool:
        """A drop-down list takes Enter ahead of its press, which Qt then gives to the page too."""
        return press.timestamp() == self._offered_to_list and not QApplication.activePopupWidget()

    def _send(self, receiver: QObject, event: QEvent) -> None:
        self._passing = event
        QCoreApplication.sendEvent(receiver, event)


def _takes_text(widget: QWidget) -> bool:
    return isinstance(widget, QLineEdit) or widget.testAttribute(
        Qt.WidgetAttribute.WA_InputMethodEnabled
    )


def _copy(event: QKeyEvent, repeat: bool = False) -> QKeyEvent:
    native = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
    repeat = repeat or event.isAutoRepeat()
    copy = QKeyEvent(event.type(), event.key(), event.modifiers(), *native, event.text(), repeat)
    copy.setTimestamp(event.timestamp())
    return copy
