"""A window for the guests' monitor or projector."""

from typing import ClassVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QScreen,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.preferences import Preference
from risa_desktop.laptop.preferences import Placing
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.paint import fitted_into

STAGE = QRectF(0, 0, 1280, 720)


def monitor_id(monitor: QScreen) -> str:
    """Two monitors of one make may share a name."""
    return f"{monitor.name()}/{monitor.serialNumber()}"


class GuestWindow(QWidget):
    """Paints a fixed `STAGE`, and has no controls.

    When its monitor goes, the system would throw it over the croupier's window. It hides instead,
    and comes back with the monitor.
    """

    preference: ClassVar[Preference[Placing | None]]  # None while it is closed
    state_changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.is_open = False
        self.monitor: str | None = None  # None in an ordinary window
        self._shares_monitor = False
        self._ending = False
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(480, 270)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenRemoved.connect(self._monitor_gone)
        application.screenAdded.connect(self._monitor_came)
        services.closing.connect(self._end)

    @property
    def awaits_monitor(self) -> bool:
        return self.is_open and not self.isVisible()

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def open_on(self, monitor: QScreen | None, *, shared: bool) -> None:
        """Fill a monitor, or be an ordinary window. `shared`: the croupier uses it too."""
        self.is_open, self._shares_monitor = True, shared
        self.monitor = monitor_id(monitor) if monitor else None
        self.hide()
        # On a monitor of its own it must never take the scanner's keys from the table.
        apart = monitor is not None and not shared
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, apart)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, apart or monitor is None)
        self.setCursor(Qt.CursorShape.BlankCursor if apart else Qt.CursorShape.ArrowCursor)
        if monitor:
            self.setScreen(monitor)
            self.setGeometry(monitor.geometry())
            self.setWindowState(Qt.WindowState.WindowFullScreen)
            self.show()
        else:
            self.resize(960, 540)
            self.showNormal()
        # Wayland gives a new window the keyboard, whatever it asks for.
        self.services.keyboard.listen(self, keeps_keys=not apart)
        self.services.remember(self.preference, Placing(self.monitor, shared))
        self.state_changed.emit()

    def reopen(self) -> None:
        """As before the restart. If its monitor is missing, it waits for one."""
        placing = self.preference.read(self.services.station.preferences) or Placing()
        if placing.monitor is None:
            self.open_on(None, shared=True)
            return
        self.is_open, self.monitor, self._shares_monitor = True, placing.monitor, placing.shared
        monitors = QGuiApplication.screens()
        for monitor in sorted(monitors, key=lambda each: monitor_id(each) != placing.monitor):
            self._monitor_came(monitor)

    def to_widget(self) -> QTransform:
        return fitted_into(STAGE, self.size())

    def redraw(self, area: QRectF | None = None) -> None:
        self.update(self.rect() if area is None else self.to_widget().mapRect(area).toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.SPACE)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(self.to_widget())
            self.paint(painter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Esc":
            self.close()
        elif key_name(event) == "F11":
            self._toggle_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.monitor is None or self._shares_monitor:
            self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.is_open = False
        if not self._ending:
            self.services.remember(self.preference, None)
        self.state_changed.emit()

    def _toggle_full_screen(self) -> None:
        self.open_on(None if self.isFullScreen() else self.screen(), shared=True)

    def _monitor_gone(self, monitor: QScreen) -> None:
        if self.is_open and monitor_id(monitor) == self.monitor:
            self.hide()
            self.state_changed.emit()

    def _monitor_came(self, monitor: QScreen) -> None:
        # Some systems give a monitor a new name each time that it is plugged in.
        is_second = (
            len(QGuiApplication.screens()) > 1 and monitor != QGuiApplication.primaryScreen()
        )
        if self.awaits_monitor and (monitor_id(monitor) == self.monitor or is_second):
            self.open_on(monitor, shared=self._shares_monitor)

    def _end(self) -> None:
        self._ending = True
        self.close()
        self.deleteLater()
