"""Pairing codes on a USB stick: the cashier writes them, and each laptop takes one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from risa_desktop.floor.messages import Role
from risa_desktop.network.address import Address
from risa_desktop.network.pairing import LIFE_MINUTES, IssueLongCodes
from risa_desktop.network.pairing_slip import FILE_NAME, Slip, write_slips
from risa_desktop.ui.kit.file_dialogs import ask_for_folder
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr

_USUAL_COUNT = 12


class StickSheet(Sheet):
    def __init__(self, page: Page, role: Role, addresses: Sequence[Address]) -> None:
        super().__init__(page, tr("Codes on a USB stick"), 600, theme.PEACH)
        self._role, self._addresses = role, addresses
        how = tr(
            "Plug the stick into each laptop in turn, and choose Join a bank there: it finds its "
            "code by itself. Each code works once, for {n} minutes.",
            n=LIFE_MINUTES,
        )
        name = tr("How many tables") if role == "table" else tr("How many cashiers")
        self.count = AmountField(name, _USUAL_COUNT if role == "table" else 1, digits=2)
        self.add(Label(how, wrap=True), row(Label(name, "heading"), None, self.count))
        choose = partial(ask_for_folder, self, tr("Choose the stick"), self._write)
        self.add_buttons(Pill(tr("Choose the stick"), "Enter", choose, main=True))
        self.open(self.count)

    def _write(self, folder: Path) -> None:
        request, file = IssueLongCodes(self.count.value() or 0, self._role), folder / FILE_NAME

        def write() -> None:
            write_slips(file, [Slip(code, self._addresses) for code in self.station.ask(request)])

        self.on_bank(write, lambda _: self.refusal.confirm(tr("Saved: {name}", name=str(file))))
