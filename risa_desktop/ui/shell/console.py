"""All that is inside the window: the frame, the tabs and their pages."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from risa_desktop.laptop.lock import TableLock
from risa_desktop.laptop.preferences import FIRST_PAGE, HOSTING
from risa_desktop.ui.kit.camera.camera import CAMERA_KEY
from risa_desktop.ui.kit.curtain import paint_once
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.ui.kit.page import Page, PageStack, bring_to_front
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet, open_sheets
from risa_desktop.ui.pages.calls.bell import CALL_KEY, Bell
from risa_desktop.ui.pages.calls.sheet import CallSheet
from risa_desktop.ui.pages.calls.strip import CallStrip
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.keys import key_label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.style import other_language
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.parts.toast import Toast
from risa_desktop.ui.shell.banners import Banners
from risa_desktop.ui.shell.camera_button import CameraButton
from risa_desktop.ui.shell.frame import EDGE, ELBOW, RAIL, TOP, TabButton, paint_frame
from risa_desktop.ui.shell.order_news import OrderNews
from risa_desktop.ui.shell.sign_on import SignOnSheet
from risa_desktop.ui.shell.staff_visit import STAFF_KEY, StaffVisit
from risa_desktop.ui.shell.status_light import StatusLight
from risa_desktop.ui.shell.tabs import Tab
from risa_desktop.words import language, tr


def window_keys(tabs: Collection[Tab], *, may_call: bool = False) -> KeyList:
    keys = [("F1", tr("Rules and keys"))]
    if games := [tab.shortcut for tab in tabs if tab.is_game and tab.shortcut]:
        last = f"…{games[-1][-1]}" if len(games) > 1 else ""
        keys.append((games[0] + last, tr("Go to a game")))
    if any(tab.key == "cashier" for tab in tabs):
        keys.append(("F9 F10 F11", tr("Cashier, standings, office")))
    return [
        *keys,
        ("F12", tr("This station's settings")),
        ("Ctrl+Tab", tr("The next tab")),
        *[(CALL_KEY, tr("Call staff"))] * may_call,
        ("Ctrl+L", tr("Lock the table")),
        (CAMERA_KEY, tr("Camera on or off")),
        ("Ctrl+M", tr("Sound on or off")),
        ("Ctrl+Q", tr("Quit")),
    ]


class Console(Page):
    concerns = ("bank", "terms", "link", "laptop")
    for_guests = False

    def __init__(
        self,
        services: Services,
        tabs: list[Tab],
        light: StatusLight,
        lock: TableLock,
        switch_language: Callable[[], object],
        visit: StaffVisit,
    ) -> None:
        super().__init__(services)
        brand.set_current(self.station.occasion)
        self._lock, self._visit = lock, visit
        self._switch_language = switch_language
        self.tabs = {tab.key: tab for tab in tabs}
        self.buttons = {
            key: TabButton(tab.title, tab.shortcut, tab.colour, partial(self.open_page, key))
            for key, tab in self.tabs.items()
        }
        self.current = ""
        self._pages: dict[str, Page] = {}
        self._stack = PageStack()
        top = row(*self.buttons.values(), light, *self._make_tools(), gap=3)
        for index, button in enumerate(self.buttons.values()):
            top.setStretch(index, button.sizeHint().width())
        top.setContentsMargins(px(ELBOW - RAIL - 3), 0, 0, 0)
        layout = column(top, self._stack, gap=4)
        at_desk = self.station.role != "table" and not self.for_guests
        self.order_news = OrderNews(services) if at_desk else None
        self.calls = CallStrip(services) if at_desk else None
        layout.setStretchFactor(self._stack, 1)
        layout.setContentsMargins(px(EDGE + RAIL + 6), px(EDGE), px(EDGE), px(EDGE))
        self.setLayout(layout)
        self.banners = Banners(
            self, list(self.buttons.values()), self._stack, news=self.order_news, calls=self.calls
        )
        self.toast = Toast(self._stack, on_top=True)

    @property
    def page(self) -> Page:
        return self._pages[self.current]

    def refresh(self) -> None:
        if self.station.occasion != brand.current():
            brand.set_current(self.station.occasion)
            for window in QApplication.topLevelWidgets():
                window.update()
        self.banners.announce(self.station.announcement)
        # A laptop that runs alone has nobody to call.
        in_hall = self.station.role != "own" or HOSTING.read(self.station.preferences).on
        has_games = any(tab.is_game for tab in self.tabs.values())
        self.bell.setVisible(self.for_guests or (in_hall and has_games))

    def open_page(self, place: str) -> None:
        """A tab's key, or with one of its parts: "station/network"."""
        key, _, part = place.partition("/")
        if key in self.tabs and key != self.current:
            self._open_tab(key)
        if part and key == self.current:
            self.page.open_part(part)

    def _open_tab(self, key: str) -> None:
        if key not in self._pages:
            self._pages[key] = self.tabs[key].build()
            self._stack.addWidget(self._pages[key])
        paint_once(self, self.services.worker)
        self.current = key
        bring_to_front(self._stack, self.page)
        for name, button in self.buttons.items():
            button.setChecked(name == key)
        self.toast.hide()
        if key != "station" and key != self.services.worked_page:
            self.services.worked_page = key
            self.services.remember(FIRST_PAGE, key)
        self.services.page_shown.emit()

    def step_page(self, step: int) -> None:
        keys = list(self.tabs)
        self.open_page(keys[(keys.index(self.current) + step) % len(keys)])

    def own_sheets(self) -> list[Sheet]:
        """The open sheets that cover the whole window."""
        return [each for each in open_sheets(self) if each.page is self]

    def show_help(self) -> None:
        from risa_desktop.ui.kit.help_sheet import HelpSheet

        sheets = self.own_sheets()
        if not sheets:
            HelpSheet(self, self.page.help(), self._window_keys())
        elif isinstance(sheets[-1], HelpSheet):
            sheets[-1].dismiss()

    def call_staff(self) -> None:
        CallSheet(self, by_guest=False)

    def sign_on(self, then: Callable[[], object] | None = None, button: str = "") -> None:
        def signed_on() -> None:
            self.update()
            self.services.announce("laptop")
            if then:
                then()

        SignOnSheet(self, self._lock, signed_on, button or tr("Sign on"))

    def show_alerts(self, alerts: list[str]) -> None:
        paused = tr("Self-service is paused. {key} hands the table back.", key=key_label(STAFF_KEY))
        self.banners.alert(*[paused] * self._visit.under_way, *alerts)

    def scanned(self, code: str) -> None:
        self.page.scanned(code)

    def take_key(self, name: str) -> bool:
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.position().x() < px(EDGE + ELBOW) and event.position().y() < px(EDGE + TOP):
            self.sign_on()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._stack.geometry().contains(event.rect()):
            return
        croupier = "" if self.for_guests else self.station.operator
        with QPainter(self) as painter:
            paint_frame(painter, QRectF(self.rect()), croupier)

    def _make_tools(self) -> list[QWidget]:
        """What follows the tabs along the top."""
        self.camera_button = CameraButton(self.services, self)
        self.bell = Bell(self.services, self.call_staff, worded=False)
        helper = TabButton("? F1", tr("Rules and keys"), theme.AMBER, self.show_help)
        helper.setAccessibleName(tr("Rules and keys"))
        tools: list[QWidget] = [self.bell, self.camera_button, self._tongue(), helper]
        if self._visit.under_way:
            back = TabButton(tr("Hand back"), key_label(STAFF_KEY), theme.GOOD, self._visit.end)
            back.setChecked(True)
            tools.insert(0, back)
        return tools

    def _tongue(self) -> TabButton:
        other, sign = other_language(), "EN" if language() == "cs" else "CZ"
        tongue = TabButton(sign, other, theme.DIM, self._switch_language)
        tongue.setAccessibleName(other)
        return tongue

    def _window_keys(self) -> KeyList:
        return window_keys(self.tabs.values(), may_call=self.bell.isVisible())
