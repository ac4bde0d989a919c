"""Joining a bank: the code, and this table's games. The rest is optional."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QValidator

from risa_desktop.floor.codes import normal_code, shown_code
from risa_desktop.floor.names import LONGEST_NAME
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.laptop.preferences import CHOSEN_GAMES, FIRST_PAGE, HOSTING, PURPOSE
from risa_desktop.network.pairing_code import GROUP, LENGTH
from risa_desktop.network.pairing_slip import (
    FILE_NAME,
    Slip,
    files_on_sticks,
    read_slip,
    read_slips,
    strike_off,
)
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.kit.camera.viewfinder import Viewfinder
from risa_desktop.ui.kit.file_dialogs import ask_what_to_open
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, confirm
from risa_desktop.ui.pages.station.network.wording import needs_address
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, holder, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

if TYPE_CHECKING:
    from risa_desktop.network.joining import Admission

_LOOK_MS = 2000  # for a stick


class JoinSheet(Sheet):
    def __init__(self, page: Page) -> None:
        super().__init__(page, tr("Join a bank"), 900)
        self._slips: list[Slip] = []  # read from the camera or a file, and not typed over since
        self._file: Path | None = None
        self._ignored: set[Path] = set()
        self.code = TextField(tr("Pairing code"))
        self.code.setFont(theme.display_font(px(48)))
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.code.setStyleSheet(f"min-height: {px(76)}px")
        self.code.setValidator(_Grouping(self.code))
        self.address = TextField(tr("The bank's address (if it is not found)"))
        self.name = TextField(tr("Station's name (optional)"), LONGEST_NAME)
        self._games = {game: Pill(short_title(game), colour=theme.LILAC) for game in GAMES}
        for pill in self._games.values():
            pill.setCheckable(True)
        games = holder(row(*self._games.values(), gap=4))
        caption = Label(
            tr("This table's games (with none chosen, a table has all)"), "small", theme.DIM
        )
        self._doing = Label("", "strong", theme.BLUE)
        self._join = Pill(tr("Join"), "Enter", self._apply, main=True)
        self.code.textEdited.connect(self._forget_slips)
        self._how = Label("", wrap=True)
        self._camera = Pill(tr("Camera"), "F2", self._use_camera, colour=theme.BLUE)
        choose = partial(ask_what_to_open, self, tr("Codes on a USB stick"), FILE_NAME, self._read)
        ways = row(
            self._how,
            self._camera,
            Pill(tr("From a file"), "Ctrl+O", choose, quiet=True),
            shares=[1],
        )
        self._viewfinder = Viewfinder(self.services.camera)
        self._viewfinder.setFixedSize(self._viewfinder.sizeHint())
        self._viewfinder.hide()
        self.add(row(column(ways, self.code), self._viewfinder))
        self.add(caption, games, row(self.name, self.address))
        self.add_buttons(self._doing, self._join, close=tr("Cancel"))
        if pairing := self.station.table.identity.pairing:
            self.address.setText(pairing.address if self.station.status.state != "offline" else "")
            for part in (caption, games, self.name):
                part.hide()
        self._forget_slips()
        self.open(self.code)
        self._sticks = QTimer(self, singleShot=True, interval=_LOOK_MS)
        self._sticks.timeout.connect(self._look_for_stick)
        self._look_for_stick()

    def scanned(self, code: str) -> None:
        """The cashier's QR code, or very fast typing."""
        if slip := read_slip(code):
            self._take([slip], None)
            return
        field = next((each for each in (self.address, self.name) if each.hasFocus()), self.code)
        field.insert(shown_code(code))

    def dismiss(self, *result: object) -> None:
        if self._join.isEnabled():  # or the bank would have a station that never comes
            super().dismiss()

    def refuse(self, refused: Refused) -> None:
        self._set_busy(False)
        if refused.code == "other_evening":
            question = tr(
                "This laptop holds another evening than the bank. It will be kept among the "
                "earlier evenings, and none of its credits go to the bank."
            )
            join = partial(self._apply, afresh=True)
            confirm(self, tr("Join a bank"), question, tr("Set it aside and join"), join)
            return
        super().refuse(refused)
        if refused.code in ("code_used", "code_expired", "wrong_code", "code_of_other_bank"):
            self._forget_slips()
        (self.address if needs_address(refused) else self.code).setFocus()

    def _use_camera(self) -> None:
        self._camera.hide()
        self._viewfinder.show()
        self.services.camera.lend(self._viewfinder)
        self._how.setText(tr("Turn the camera to the QR code on the cashier's screen."))

    def _look_for_stick(self) -> None:
        def found(files: list[Path]) -> None:
            self._sticks.start()
            new = [file for file in files if file not in self._ignored]
            self._ignored = set(files)  # until it is plugged in again
            if new and not (self.code.text() or self._slips):
                self._read(new[0])

        self.start_job(lambda job: list(files_on_sticks()), found, lambda _: None)

    def _read(self, file: Path) -> None:
        self.start_job(lambda job: read_slips(file), lambda slips: self._take(slips, file))

    def _take(self, slips: list[Slip], file: Path | None) -> None:
        self._slips, self._file = slips, file
        self.refusal.clear()
        self.code.clear()
        self.code.setPlaceholderText(tr("Code read from the stick") if file else tr("Code read"))
        self.setFocus()  # a centred field hides its placeholder while it has the cursor
        self._how.setText(tr("The code is here. Check the rest, and press Enter."))
        self._how.set_colour(theme.GOOD)

    def _forget_slips(self) -> None:
        self._slips, self._file = [], None
        self.code.setPlaceholderText(self.code.accessibleName())
        self._how.setText(
            tr(
                "Type the code from the cashier's screen, show it to the camera, or plug in "
                "the stick."
            )
        )
        self._how.set_colour(theme.TEXT)

    def _apply(self, *, afresh: bool = False) -> None:
        station, problem = self.station, self.station.status.problem
        afresh = afresh or bool(problem and problem.code == "restored_table")
        games = [game for game, pill in self._games.items() if pill.isChecked()]
        name = self.name.text().strip() or (short_title(games[0]) if len(games) == 1 else "")
        address, file = self.address.text(), self._file
        slips = self._slips or [Slip(self.code.text())]

        def apply() -> "Admission":
            from risa_desktop.network import joining

            station.guard.require()
            network = HOSTING.read(station.preferences).host
            attempt = partial(
                joining.apply, station.folder, address, afresh=afresh, network=network
            )
            admission, used = joining.apply_with_any(
                slips, lambda slip: attempt(slip.code, name, hints=slip.addresses)
            )
            if file:
                strike_off(file, used.code)
            return admission

        def admitted(admission: "Admission") -> None:
            self.services.reopen.emit(partial(_settle_in, station, admission, games))

        self.refusal.clear()
        self._set_busy(True)
        self.on_bank(apply, admitted)

    def _set_busy(self, busy: bool) -> None:
        self._join.setEnabled(not busy)
        self._doing.setText(tr("Looking for the bank…") if busy else "")


def _settle_in(station: Station, admission: "Admission", games: list[str]) -> None:
    """The station is closed by now."""
    from risa_desktop.network.joining import settle_in

    with station.folder.held():
        settle_in(station.folder, admission)
    remember_hosting(station.preferences, on=False)
    if not admission.renewed:
        CHOSEN_GAMES.write(station.preferences, games)
        desk = admission.pairing.role == "desk"
        PURPOSE.write(station.preferences, "cashier" if desk else "table")
        FIRST_PAGE.write(station.preferences, "cashier" if desk else (games or list(GAMES))[0])


class _Grouping(QValidator):
    """Shows the code as the cashier's screen does, whatever the keyboard's layout."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        signs = normal_code(text)[:LENGTH]
        grouped = "-".join(signs[start : start + GROUP] for start in range(0, len(signs), GROUP))
        before = min(len(normal_code(text[:position])), len(signs))
        return QValidator.State.Acceptable, grouped, before + max(0, before - 1) // GROUP
