"""The controls that put a guests' window on a monitor."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from risa_desktop.ui.pages.station.screens.guest_window import GuestWindow, monitor_id
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.drop_down import DropDown
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class Opener(QWidget):
    def __init__(self, shown: GuestWindow, name: str, key: str, *, may_cover: bool) -> None:
        """`may_cover`: with no second monitor, suggest filling this one rather than a window."""
        super().__init__()
        self._shown, self._may_cover = shown, may_cover
        self.monitors = DropDown(f"{name}: {tr('Monitor')}")
        self.monitors.activated.connect(self._move)
        self.button = Pill("", key, self._toggle, colour=theme.AMBER)
        self.button.setMinimumWidth(theme.px(130))
        self._status = Label("", "small", theme.DIM, wrap=True)
        self.setLayout(column(row(self.monitors, self.button, shares=[1]), self._status, gap=4))
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self.list_monitors)
        application.screenRemoved.connect(self.list_monitors)
        shown.state_changed.connect(self._show_state)
        self._show_state()

    def list_monitors(self) -> None:
        own = self.window().screen()
        self.monitors.clear()
        for count, monitor in enumerate(QGuiApplication.screens(), 1):
            if monitor != own:
                size = monitor.size() * monitor.devicePixelRatio()
                name = tr("Monitor {n}", n=count)
                self.monitors.addItem(
                    f"{name} · {size.width()}×{size.height()}", monitor_id(monitor)
                )
        here = [(tr("In a window"), ""), (tr("Over this whole screen"), monitor_id(own))]
        for text, name in reversed(here) if self._may_cover else here:
            self.monitors.addItem(text, name)
        if self._shown.is_open:
            self.monitors.setCurrentIndex(max(0, self.monitors.findData(self._shown.monitor or "")))

    def open(self) -> None:
        name = self.monitors.currentData()
        monitor = next(
            (each for each in QGuiApplication.screens() if monitor_id(each) == name), None
        )
        self._shown.open_on(monitor, shared=monitor in (None, self.window().screen()))

    def _toggle(self) -> None:
        if self._shown.is_open:
            self._shown.close()
        else:
            self.open()

    def _move(self) -> None:
        if self._shown.is_open:
            self.open()

    def _show_state(self) -> None:
        self.button.relabel(tr("Hide") if self._shown.is_open else tr("Show"))
        if self._shown.awaits_monitor:
            self._status.setText(tr("Its monitor is unplugged. It comes back with the monitor."))
        else:
            self._status.setText(
                tr("Double-click to fill the screen or leave it. Esc closes a full screen.")
            )
