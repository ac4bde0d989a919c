"""Hold to look: hidden cards show only while a key, a button or a finger is down."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr

PEEK_KEY = "L"
_ENDS_A_LOOK = {
    QEvent.Type.MouseButtonRelease,
    QEvent.Type.TouchCancel,
    QEvent.Type.WindowDeactivate,
    QEvent.Type.ApplicationDeactivate,
}


@guard_events
class PeekButton(Pill):
    """Call `hold` when a press on the felt starts a look, and `let_go` when the turn passes."""

    looking = Signal(bool)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("Hold to look"), PEEK_KEY, colour=theme.BLUE)
        self.setParent(parent)
        self.hide()  # until a prompt shows it
        self.held = False
        self._spent = False  # the look has ended, and its key is still down and repeating
        self.clicked.connect(self.hold)  # a page clicks a pill as its key goes down

    def hold(self) -> None:
        if not (self.held or self._spent) and self.isEnabled():
            self._watch(True)
            self._look(True)

    def let_go(self) -> None:
        """Cover the cards. A key that is still down does not uncover the next player's."""
        if self.held:
            self._spent = True
            self._look(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ENDS_A_LOOK or (watched.isWidgetType() and self._key_came_up(event)):
            self.let_go()
            self._spent = False
            self._watch(False)
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hold()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.hold()
        else:
            event.ignore()

    def hideEvent(self, event: QHideEvent) -> None:
        self.let_go()

    def isDown(self) -> bool:
        return self.held

    def _key_came_up(self, event: QEvent) -> bool:
        """Other keys may be tapped meanwhile: a player can draw a card while looking."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyRelease:
            return False
        name = key_name(event).rpartition("+")[2]
        return not event.isAutoRepeat() and name in (self.key, "Space", "Enter")

    def _look(self, held: bool) -> None:
        self.held = held
        self.update()
        self.looking.emit(held)

    def _watch(self, watching: bool) -> None:
        # The release may reach any widget, or none if another program takes the keyboard.
        if application := QCoreApplication.instance():
            (application.installEventFilter if watching else application.removeEventFilter)(self)
