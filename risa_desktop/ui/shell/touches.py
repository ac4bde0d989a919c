"""Notices that somebody is at the laptop."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts.event_guard import guard_events

_TOUCHES = (
    QEvent.Type.KeyPress,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseMove,
    QEvent.Type.Wheel,
)


@guard_events
class Touches(QObject):
    touched = Signal()

    def attach(self, window: QWidget) -> None:
        """Before the `Keyboard`, so as to take no scan for a hand."""
        window.winId()
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _TOUCHES:
            self.touched.emit()
        return False
