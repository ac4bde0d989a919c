"""This laptop: who runs it, which games it shows, and the kiosk."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from risa_desktop import __version__
from risa_desktop.laptop import autostart, lock
from risa_desktop.laptop.purpose import laptops_play
from risa_desktop.refusal import Refused
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.pin import NewPinSheet
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.laptop.controls import WindowControls
from risa_desktop.ui.pages.station.laptop.damage import DamagePanel
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, column, row, scrolling
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.style import other_language
from risa_desktop.ui.parts.switch import Tickbox
from risa_desktop.words import tr


class LaptopPage(Page):
    concerns = ("laptop", "terms")

    def __init__(self, services: Services, window: WindowControls) -> None:
        super().__init__(services)
        self._window = window
        self._self_service = self._self_service_panel()
        left = column(self._croupier_panel(), self._games_panel(), self._self_service, None)
        right = column(self._kiosk_panel(), self._pin_panel(), None)
        both = row(left, right, shares=[1, 1])
        about = tr(
            "Risa Desktop {version}. Data folder: {path}",
            version=__version__,
            path=self.station.folder.path,
        )
        self.setLayout(
            column(
                scrolling(column(DamagePanel(self), both)),
                Label(about, "small", theme.DIM, elide=True),
            )
        )

    def refresh(self) -> None:
        self._croupier.setText(self.station.operator or tr("Nobody has signed on."))
        self._sound.setChecked(not self.services.sounds.muted)
        self._self_service.setVisible(laptops_play(self.station))
        self._kiosk.setChecked(self._window.kiosk)
        for game, box in self._games.items():
            box.setChecked(game in lock.chosen_games(self.station))
        self.on_table(lambda: (self.station.guard.has_pin, autostart.starts_at_login()), self._show)

    def refuse(self, refused: Refused) -> None:
        super().refuse(refused)
        if refused.code != "unexpected":
            self.refresh()

    def _show(self, found: tuple[bool, bool]) -> None:
        has_pin, at_login = found
        self._login.setChecked(at_login)
        self._remove_pin.setEnabled(has_pin)
        self._pin_state.set_colour(theme.GOOD if has_pin else theme.PEACH)
        self._pin_state.setText(
            tr("A PIN is set.") if has_pin else tr("There is no PIN, so anyone may do these.")
        )

    def _croupier_panel(self) -> Panel:
        self._croupier = Label("", "strong", elide=True)
        self._sound = Tickbox(tr("Sounds (Ctrl+M)"), lambda _: self._window.switch_sound())
        sign_on = Pill(tr("Sign on"), "F2", self._window.sign_on)
        cover = Pill(tr("Lock the table"), "Ctrl+L", self._window.lock, colour=theme.PEACH)
        tongue = Pill(other_language(), "F4", self._window.switch_language, quiet=True)
        panel = Panel(tr("Croupier"), theme.PEACH)
        panel.add(self._croupier, row(sign_on, cover), row(self._sound, tongue))
        return panel

    def _games_panel(self) -> Panel:
        usable = self.station.table.usable_games
        self._games = {game: Tickbox(short_title(game), self._choose_games) for game in usable}
        grid = QGridLayout()
        grid.setSpacing(0)
        for index, box in enumerate(self._games.values()):
            grid.addWidget(box, *divmod(index, 2))
        panel = Panel(tr("Games at this station"))
        panel.add(grid)
        return panel

    def _self_service_panel(self) -> Panel:
        service, panel = self._window.self_service, Panel(tr("Self-service"), theme.GOOD)
        start = Pill(
            tr("Guests serve themselves"), "F6", self._window.offer_self_service, colour=theme.GOOD
        )
        stop = Pill(tr("End self-service"), "F7", self._end_self_service, colour=theme.PEACH)
        panel.add(row(start, stop) if service.game else row(start, None))
        return panel

    def _end_self_service(self) -> None:
        self.on_table(self._window.self_service.switch_off, lambda _: self.services.rebuild.emit())

    def _kiosk_panel(self) -> Panel:
        self._kiosk = Tickbox(tr("Full screen, and keep the screen awake"), self._set_kiosk)
        self._login = Tickbox(tr("Start when I log in"), self._set_login)
        leave = Pill(tr("Quit"), "Ctrl+Q", self._window.close, quiet=True)
        panel = Panel(tr("Kiosk"), theme.BLUE)
        panel.add(self._kiosk, self._login, row(leave, None))
        return panel

    def _pin_panel(self) -> Panel:
        self._pin_state = Label("", "strong", wrap=True)
        self._remove_pin = Pill(tr("Remove the PIN"), "", self._drop_pin, quiet=True)
        guards = tr(
            "It guards leaving the kiosk, settings, files and printing, the house rules, balance "
            "corrections, and voiding or correcting any round but the last one with real equipment."
        )
        panel = Panel(tr("Organiser's PIN"), theme.AMBER)
        change = Pill(tr("New PIN"), "F3", self._change_pin, colour=theme.AMBER)
        panel.add(Label(guards, wrap=True), self._pin_state, row(change, self._remove_pin))
        return panel

    def _choose_games(self, checked: bool) -> None:
        games = [game for game, box in self._games.items() if box.isChecked()]
        choose = partial(lock.choose_games, self.station, games)
        self.on_table(choose, lambda _: self.services.rebuild.emit())

    def _set_kiosk(self, kiosk: bool) -> None:
        def apply(nothing: None) -> None:
            self._window.set_kiosk(kiosk)
            self.refresh()

        self.on_table(partial(lock.set_kiosk, self.station, kiosk), apply)

    def _set_login(self, start: bool) -> None:
        self.on_table(
            partial(lock.set_start_at_login, self.station, start), lambda _: self.refresh()
        )

    def _change_pin(self) -> None:
        self.on_table(self.station.guard.require, lambda _: NewPinSheet(self, self._pin_changed))

    def _drop_pin(self) -> None:
        self.on_bank(partial(self.station.set_pin, None), lambda _: self._pin_changed())

    def _pin_changed(self) -> None:
        self.station.guard.lock()
        self.refresh()
