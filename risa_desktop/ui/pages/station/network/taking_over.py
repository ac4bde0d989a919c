"""Becoming the bank: what a further cashier is asked, and what it is told afterwards."""

from functools import partial

from risa_desktop.floor.bank.recovery.succession import MarkOriginSeen
from risa_desktop.floor.bank.settings import Figures, Origin
from risa_desktop.laptop import succession
from risa_desktop.laptop.safety import missing_since, what_to_redo
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.reopening import reopen_behind_pin
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.office.branch_list import figure_tiles
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


def offer_takeover(page: Page) -> None:
    assert page.station.bank_copy
    page.on_table(page.station.bank_copy.summary, partial(_ask, page))


def become_bank(sheet: Sheet, *, from_running: bool = False) -> None:

    path = sheet.station.folder.path
    reopen_behind_pin(sheet, partial(succession.become_bank, path, from_running=from_running))


def _ask(page: Page, copy: Figures) -> None:
    sheet = Sheet(page, tr("Take over as the bank"), 760, theme.PEACH)
    how = tr(
        "This laptop becomes the bank, from its own copy. The tables find it and carry on. "
        "Guests who sat at the old bank's laptop get their credits back."
    )
    alive = page.station.status.state == "online"
    caution = (
        tr("The bank is still answering. If you take over, it stops.")
        if alive
        else tr("Look at the bank's laptop first. If only the Wi-Fi is down, wait for it instead.")
    )
    sheet.add(row(*figure_tiles(copy)))
    sheet.add(Label(how, wrap=True), Label(caution, "strong", theme.AMBER, wrap=True))
    take_over = partial(become_bank, sheet, from_running=alive)
    agree = Pill(tr("Take over"), "" if alive else "Enter", take_over, main=True)
    sheet.add_buttons(agree, close=tr("Cancel"))
    sheet.open()


class GapPanel(Panel):
    """After a restore or a takeover: from when something may be missing, and what to redo."""

    def __init__(self, page: Page) -> None:
        super().__init__(tr("What may be missing"), theme.AMBER)
        self._since, self._redo = Label("", "strong", theme.AMBER, wrap=True), Label(wrap=True)
        done = Pill(tr("All is redone"), "", lambda: page.ask_bank(MarkOriginSeen(), self._seen))
        self.add(self._since, row(self._redo, done, shares=[1]))
        self._services = page.services
        self.hide()

    def show_origin(self, origin: Origin | None) -> None:
        self.setVisible(origin is not None and not origin.seen)
        if origin:
            self._since.setText(missing_since(origin))
            self._redo.setText(what_to_redo(origin))

    def _seen(self, nothing: None) -> None:
        self.hide()
        self._services.announce("bank")
