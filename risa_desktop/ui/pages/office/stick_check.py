"""Check the stick: a trial restore that changes nothing."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QColor

from risa_desktop.laptop.preferences import BACKUP_FOLDER
from risa_desktop.office.backups.backup_places import is_apart
from risa_desktop.office.backups.checking import Checked, check
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.file_dialogs import ask_for_folder
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.office.branch_list import BranchList
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, holder
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


def check_stick(page: Page) -> None:
    """The folder that this laptop's backups go to. If none was chosen, it asks for one."""
    if chosen := BACKUP_FOLDER.read(page.station.preferences):
        _CheckSheet(page, Path(chosen))
    else:
        _ask_for_stick(page)


def _ask_for_stick(page: Page) -> None:
    ask_for_folder(page, tr("Check the stick"), partial(_CheckSheet, page))


class _CheckSheet(Sheet):
    def __init__(self, page: Page, folder: Path) -> None:
        super().__init__(page, tr("Check the stick"), 980, theme.BLUE)
        self._own = folder == Path(BACKUP_FOLDER.read(self.station.preferences))
        self._branches: BranchList | None = None
        self._verdict = Label(tr("Trying a restore…"), "title", theme.DIM, wrap=True)
        self._found = column()
        harmless = tr("This was only a trial. Nothing has changed, here or on the stick.")
        self._harmless = Label(harmless, colour=theme.DIM, wrap=True)
        self._harmless.hide()
        self.add(Label(str(folder), colour=theme.DIM, elide=True), self._verdict)
        self.add(holder(self._found), self._harmless)
        self.add_buttons(Pill(tr("Another folder"), "F3", self._choose_another, quiet=True))
        self.open()
        self.start_job(lambda job: self._check(folder), self._show)

    def key_pressed(self, name: str) -> bool:
        return bool(self._branches and self._branches.step(name))

    def refuse(self, refused: Refused) -> None:
        self._say(tr("Nothing could be restored from here."), theme.BAD)
        super().refuse(refused)

    def _check(self, folder: Path) -> tuple[Checked, bool]:
        return check(folder), is_apart(folder, self.station.table.database)

    def _show(self, found: tuple[Checked, bool]) -> None:
        checked, apart = found
        self._branches = BranchList(checked.branches)
        warnings, best = checked.problems[:2], self._branches.picked
        if checked.must_choose:
            warnings.append(
                tr("Several banks have written here, so a restore will ask you which to take.")
            )
        elif self._own and best and best.evening != self.station.table.identity.evening:
            warnings.append(tr("A restore would take another evening than the one that is open."))
        if not apart:
            warnings.append(tr("This folder is on this laptop's own disk, and would die with it."))
        if checked.problems:
            self._say(tr("The check has found a problem."), theme.BAD)
        else:
            self._say(tr("The backup can be restored, and its books add up."), theme.GOOD)
        for warning in warnings:
            self._found.addWidget(Label(warning, "strong", theme.AMBER, wrap=True))
        self._found.addWidget(self._branches)
        self._harmless.show()

    def _say(self, verdict: str, colour: QColor) -> None:
        self._verdict.setText(verdict)
        self._verdict.set_colour(colour)

    def _choose_another(self) -> None:
        self.dismiss()
        _ask_for_stick(self.page)
