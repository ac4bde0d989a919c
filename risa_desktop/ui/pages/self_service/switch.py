"""Turning a table over to its guests, and back to a croupier."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QGridLayout

from risa_desktop.floor.preferences import KIOSK
from risa_desktop.laptop.self_service import SelfService, games_without_croupier
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.pin import NewPinSheet
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.switch import Tickbox
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


def offer_self_service(page: Page, service: SelfService, fill_screen: Callable[[], object]) -> None:
    """With no PIN yet, one is chosen first."""
    offer = partial(SelfServiceSheet, page, service, fill_screen)
    guard = page.station.guard
    page.on_table(
        lambda: guard.has_pin, lambda has: offer() if has else _FirstPinSheet(page, offer)
    )


class _FirstPinSheet(NewPinSheet):
    """Whoever has just typed it twice is not asked for it a third time."""

    def __init__(self, page: Page, then: Callable[[], object]) -> None:
        def unlock() -> None:
            page.on_table(partial(page.station.guard.unlock, self._typed), lambda _: then())

        super().__init__(page, unlock)
        self._typed = ""
        self.why.setText(f"{tr('Self-service needs a PIN.')} {self.why.text()}")

    def entered(self, digits: str) -> None:
        self._typed = digits or self._typed
        super().entered(digits)


class SelfServiceSheet(Sheet):
    def __init__(self, page: Page, service: SelfService, fill_screen: Callable[[], object]) -> None:
        super().__init__(page, tr("Guests serve themselves"), 620, theme.GOOD)
        self._service, self._fill_screen = service, fill_screen
        self._games: dict[str, Pill] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(px(4))
        self._camera = Tickbox(tr("Read badges with the camera"))
        self._kiosk = Tickbox(tr("Full screen, and keep the screen awake"))
        self._camera.setChecked(not service.game or self.services.camera.on)
        self._kiosk.setChecked(not service.game or KIOSK.read(self.station.preferences))
        about = tr(
            "Guests show their badge, play on screen and leave by themselves. The table deals, "
            "keeps the time and calls for help. Everything else is behind the organiser's PIN."
        )
        self.add(Label(about, wrap=True), self._grid, self._camera, self._kiosk)
        start = Pill(tr("Start", sense="self-service"), "Enter", self._start, main=True)
        self.add_buttons(start, close=tr("Cancel"))
        self.open()
        self.on_table(partial(games_without_croupier, self.station), self._list)

    def key_pressed(self, name: str) -> bool:
        games = list(self._games)
        if games and name in ("Left", "Right"):
            at = games.index(self._chosen) + (1 if name == "Right" else -1)
            self._games[games[at % len(games)]].setChecked(True)
        return name in ("Left", "Right")

    @property
    def _chosen(self) -> str:
        return next((game for game, pill in self._games.items() if pill.isChecked()), "")

    def _list(self, games: list[str]) -> None:
        group = QButtonGroup(self)
        if not games:
            self.refusal.refuse(tr("No game at this station can be played without a croupier."))
        for at, game in enumerate(games):
            pill = self._games[game] = Pill(short_title(game), colour=theme.BLUE)
            pill.setCheckable(True)
            group.addButton(pill)
            self._grid.addWidget(pill, *divmod(at, 3))
        for game in (self._service.game, self.services.worked_page, *games):
            if game in games:
                self._games[game].setChecked(True)
                break

    def _start(self) -> None:
        services, game = self.services, self._chosen
        camera, kiosk, fill_screen = (
            self._camera.isChecked(),
            self._kiosk.isChecked(),
            self._fill_screen,
        )

        def started(nothing: None) -> None:
            if camera != services.camera.on:
                services.camera.switch()
            if kiosk:
                fill_screen()
            services.rebuild.emit()

        if game:
            self.commit(partial(self._service.switch_on, game, kiosk=kiosk), started)
