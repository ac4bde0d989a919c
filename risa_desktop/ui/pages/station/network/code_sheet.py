"""A pairing code, large enough to be read across the cashier's desk."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.bank.copy_progress import Copies
from risa_desktop.floor.bank.recovery.shipping import GetCopies
from risa_desktop.floor.messages import Role
from risa_desktop.floor.names import station_title
from risa_desktop.network.address import Address
from risa_desktop.network.pairing import LIFE_MINUTES, CodeState, GetCodeState, IssueCode
from risa_desktop.network.pairing_slip import Slip
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.station.network.stick import StickSheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.qr import draw_qr_card
from risa_desktop.ui.parts.switch import Switch
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_LOOK_MS = 700
_MOST_ADDRESSES = 3
_ROLE_KEYS: dict[str, Role] = {"Left": "table", "Right": "desk"}


class CodeSheet(Sheet):
    def __init__(self, page: Page, addresses: Sequence[Address]) -> None:
        super().__init__(page, tr("Add a laptop"), 930, theme.AMBER)
        self.code = ""
        self._addresses = addresses
        self._names: list[str] = []
        roles: dict[Role, str] = {"table": tr("As a table"), "desk": tr("As a further cashier")}
        self._role = Switch(roles, "table")
        self._role.switched.connect(self._choose)
        self._no_copy = self._proposing = False
        self._trust = _centred(Label("", colour=theme.BLUE, wrap=True))
        self._trust.setMinimumHeight(px(66))
        self._shown = _centred(Label("", colour=theme.AMBER))
        self._shown.setFont(theme.display_font(px(58)))
        self._shown.setFixedHeight(px(100))
        self._state = _centred(Label("", "heading"))
        self._timer = QTimer(self, singleShot=True, interval=_LOOK_MS)
        self._timer.timeout.connect(self._look)
        way = tr(
            "On the other laptop choose A table, also for a further cashier, or F12, Hall network, "
            "Join a bank. Then type this code, or turn that laptop's camera to the square."
        )
        self.square, self._joined = _Square(), _centred(Label("", "strong", theme.GOOD, wrap=True))
        words = column(row(None, self._role, None), self._trust, _centred(Label(way, wrap=True)))
        for line in (self._shown, self._state, self._joined):
            words.addWidget(line)
        if addresses:
            where = "   ·   ".join(address.short for address in addresses[:_MOST_ADDRESSES])
            caption = tr("The address, if the laptop does not find the bank")
            words.addWidget(_centred(Label(caption, "small", theme.DIM)))
            words.addWidget(_centred(Label(where, "title", theme.BLUE)))
        self.add(row(words, self.square, gap=20))
        stick = Pill(tr("Codes on a USB stick"), "Ctrl+S", self._write_stick, colour=theme.PEACH)
        self.add_buttons(stick, Pill(tr("Next code"), "Enter", self._issue, main=True))
        self.open()
        self.ask_bank(GetCopies(), self._propose)

    def key_pressed(self, name: str) -> bool:
        if role := _ROLE_KEYS.get(name):
            self._role.pills[role].click()
        return bool(role)

    def _propose(self, copies: Copies) -> None:
        self._no_copy = not (copies.second_copy or copies.falling_behind)
        if self._no_copy and not self.code:
            self._proposing = True
            self._role.pills["desk"].setChecked(True)
        self._issue()

    def _choose(self) -> None:
        self._proposing = False
        self._issue()

    def _explain_role(self) -> str:
        if self._role.chosen == "table":
            return tr("A table seats guests and plays. It gets no copy of the bank.")
        trust = tr(
            "A further cashier keeps a copy of the bank, and can still run a table. It is trusted "
            "with every guest's name and wallet, and can take over as the bank."
        )
        return f"{tr('The evening has no second copy yet.')} {trust}" if self._no_copy else trust

    def _write_stick(self) -> None:
        StickSheet(self, "table" if self._proposing else self._role.chosen, self._addresses)

    def _issue(self) -> None:
        self._show_code("")
        self._trust.setText(self._explain_role())
        self.ask_bank(IssueCode(self._role.chosen), self._show_code)

    def _show_code(self, code: str) -> None:
        self.code = code
        self.refusal.clear()
        self._shown.setText(code)
        self.square.show_text(code and str(Slip(code, self._addresses)))
        self._shown.set_colour(theme.AMBER)
        self._state.set_colour(theme.DIM)
        life = tr("It works for one laptop, for {n} minutes", n=LIFE_MINUTES)
        self._state.setText(life if code else "")
        self._timer.start()

    def _look(self) -> None:
        if code := self.code:
            show = partial(self._show_state, code)
            self.ask_bank(GetCodeState(code), show, lambda _: self._timer.start())

    def _show_state(self, code: str, found: CodeState) -> None:
        if found.state == "open" or code != self.code:
            self._timer.start()
            return
        used = found.state == "used"
        self._shown.set_colour(theme.LINE)
        self.square.show_text("")
        self._state.set_colour(theme.DIM if used else theme.BAD)
        self._state.setText("" if used else tr("The code has expired"))
        if used:
            self._names.append(station_title(found.station_name))
            self._joined.setText(tr("Joined: {name}", name=", ".join(self._names)))
            self._no_copy &= self._role.chosen != "desk"
            if self._proposing:  # one copy is enough
                self._proposing = False
                self._role.pills["table"].setChecked(True)
            self._issue()  # the next laptop may be waiting


class _Square(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.setAccessibleName(tr("Pairing code"))
        self.setFixedSize(px(290), px(290))

    def show_text(self, text: str) -> None:
        self.text = text
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text:
            with QPainter(self) as painter:
                draw_qr_card(painter, QRectF(self.rect()), self.text)


def _centred(label: Label) -> Label:
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
