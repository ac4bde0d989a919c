"""What everyone at the station should know: closing time, a full disk, an unreachable bank."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from risa_desktop.floor.preferences import DAMAGED, SELF_SERVICE
from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.laptop.preferences import BACKUP_FOLDER
from risa_desktop.laptop.reach import bank_warning, cards_warning, phones_warning
from risa_desktop.laptop.safety import missing_since
from risa_desktop.laptop.sticks import stick_name
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.network.wording import (
    STICK_KEY,
    check_ins_waiting,
    in_other_evening,
)
from risa_desktop.ui.shell.supplies import Supplies, measure_supplies
from risa_desktop.words import later, tr

_FIRST_CHECK_MS, _CHECK_MS = 3000, 30_000
_STAGES = {
    "last_round": later("The evening is closing: play the last round."),
    "cash_in": later("Play is over. Guests hand in their chips."),
    "count": later("Play is over. Count this station's chips."),
    "closed": later("The evening is closed."),
}


class Alerts(QObject):
    changed = Signal()

    def __init__(self, services: Services, host: BankHost, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._host = services, host
        self._supplies = Supplies()
        self._printed_cards = ""
        self._replaced = self._is_replaced()
        self._shown = self.texts()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.check_supplies)
        self._timer.start(_FIRST_CHECK_MS)
        services.changed.connect(self.check)
        services.changed.connect(self._recheck_stale_cards)

    def texts(self) -> list[str]:
        stage = _STAGES.get(self._services.station.stage)
        if self._host.names_are_swept and not self._services.station.bank:
            stage = later("The guests' names are erased from this laptop. It can go back.")
        texts = tr(stage) if stage else "", bank_warning(self._host.trouble), self._of_succession()
        return [
            *filter(
                None,
                (*texts, self._of_door(), self._of_phones(), self._of_settings(), self._of_stick()),
            ),
            *self._supplies.warnings(),
        ]

    def check_supplies(self) -> None:
        self._timer.start(_CHECK_MS)
        measure = partial(measure_supplies, self._services.station.folder.path)
        self._services.worker.submit("jobs", self, measure, self._measured, lambda _: None)
        self._ask_for_cards()

    def _of_cards(self) -> str:
        printed = self._printed_cards  # only ever known on the bank's laptop
        return printed and cards_warning(printed, self._services.phones.home_page)

    def _recheck_stale_cards(self) -> None:
        if self._of_cards():
            self._ask_for_cards()

    def _ask_for_cards(self) -> None:
        station = self._services.station
        if station.bank and self._services.phones.home_page:
            from risa_desktop.office.requests.readiness import GetPrintedCards  # and the editor

            ask = partial(station.ask, GetPrintedCards())
            self._services.worker.submit("bank", self, ask, self._note_cards, lambda _: None)

    def _note_cards(self, home: str) -> None:
        self._printed_cards = home
        self.check()

    def _is_replaced(self) -> bool:
        station = self._services.station
        return station.bank is not None and station.table.identity.bank_replaced

    def _measured(self, supplies: Supplies) -> None:
        self._supplies, station = supplies, self._services.station
        if SELF_SERVICE.read(station.preferences):  # nobody there would read the alert
            call = partial(station.calls.call_while, "battery", supplies.battery_is_low)
            self._services.worker.submit("table", self, call, None, lambda _: None)
        self.check()

    def _of_door(self) -> str:
        if count := self._host.safety.last.check_ins_offered:
            return f"{check_ins_waiting(count)} {tr('Click the status light.')}"
        return ""

    def _of_stick(self) -> str:
        safety = self._host.safety.last
        if not (safety.stick and safety.at_stake) or self._replaced:
            return ""
        return tr(
            "The USB stick {name} is plugged in. Press {key} to keep a second copy on it.",
            name=stick_name(safety.stick),
            key=STICK_KEY,
        )

    def _of_settings(self) -> str:
        station = self._services.station
        if not DAMAGED.read(station.preferences):
            return ""
        if station.bank and not BACKUP_FOLDER.read(station.preferences):
            if self._host.serving:
                return tr(
                    "This laptop's settings were lost, so backups go only to its own disk. "
                    "Check them with F12."
                )
            return tr(
                "This laptop's settings were lost, so the bank is not shared, and backups go only "
                "to its own disk. Check them with F12."
            )
        return tr("This laptop's settings were lost. Check them with F12.")

    def _of_phones(self) -> str:
        phones = self._services.phones
        if phones.problem and not self._replaced:  # which has its own alert
            return phones.problem.text()
        if phones.trouble == "stopped":
            return phones_warning("stopped")
        return self._of_cards()

    def _of_succession(self) -> str:
        station, safety = self._services.station, self._host.safety.last
        if self._replaced and safety.candidate:
            return tr("There is another bank. Hand out no chips, and click the status light.")
        if self._replaced:
            return tr("This bank has been replaced. Hand out no chips, and click the status light.")
        if station.table.identity.copied:
            return tr("This is a copy of another laptop. Click the status light, and pair it anew.")
        if in_other_evening(station.status):
            return tr("The bank holds another evening, so nothing is sent. Click the status light.")
        if safety.may_take_over and station.status.state != "online":
            return tr(
                "The bank is gone. If its laptop has died, click the status light to take over."
            )
        if safety.origin:
            redo = tr("Click the status light to see what to redo.")
            return f"{missing_since(safety.origin)} {redo}"
        return ""

    def check(self) -> None:
        if self._replaced != self._is_replaced():
            self._replaced = not self._replaced
            self._services.rebuild.emit()  # the network's page has other parts now
        if self.texts() != self._shown:
            self._shown = self.texts()
            self.changed.emit()
