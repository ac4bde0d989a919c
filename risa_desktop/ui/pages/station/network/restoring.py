"""Restoring on a spare laptop: from a backup folder, or from one file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.laptop.preferences import BACKUP_FOLDER, PURPOSE
from risa_desktop.office.backups.backup import restore
from risa_desktop.office.backups.branches import BranchLine
from risa_desktop.office.backups.checking import branches_in
from risa_desktop.office.backups.wording import damage_in
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.file_dialogs import ask_for_folder
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.reopening import reopen_behind_pin
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.kit.worker import OnRefused
from risa_desktop.ui.pages.office.branch_list import BranchList
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


def restore_folder(page: Page, refused: OnRefused) -> None:
    def read(folder: Path) -> None:
        sheet = partial(_FolderSheet, page, folder)
        page.start_job(lambda job: branches_in(folder), sheet, refused)

    known = BACKUP_FOLDER.read(page.station.preferences)
    ask_for_folder(page, tr("Restore from a folder"), read, start=known)


def restore_file(page: Page, file: Path) -> None:
    sheet = _RestoreSheet(page)
    older = tr("One file lacks what was booked after it. Its folder has that too.")
    sheet.add(Label(file.name, "strong", elide=True), Label(older, colour=theme.AMBER, wrap=True))
    sheet.ask(file, lambda: None)


class _RestoreSheet(Sheet):
    def __init__(self, page: Page, width: int = 760) -> None:
        super().__init__(page, tr("Restore", sense="backup"), width, theme.PEACH)

    def ask(self, source: Path, branch: Callable[[], str | None]) -> None:
        def agree(share: bool) -> None:
            try:
                reopen_behind_pin(self, partial(_restore, self.station, source, branch(), share))
            except Refused as refused:
                self.refuse(refused)

        warning = tr(
            "This laptop's present evening is kept among the earlier ones. If the old bank still "
            "runs somewhere, switch it off first. For a trial, cancel and choose Check the stick."
        )
        self.add(Label(warning, wrap=True))
        self.add_buttons(
            Pill(tr("Only restore"), "", partial(agree, False)),
            Pill(tr("Restore and share"), "Enter", partial(agree, True), main=True),
            close=tr("Cancel"),
        )
        self.open()


class _FolderSheet(_RestoreSheet):
    def __init__(self, page: Page, folder: Path, found: list[BranchLine]) -> None:
        super().__init__(page, 980)
        self._branches = BranchList(found)
        if any(branch.standing == "open" for branch in found):
            choose = tr(
                "Several banks have written to this folder, and none of them has all that was "
                "booked. Pick the one to go on with. What only the others booked is then "
                "listed under Notices."
            )
            self.add(Label(choose, "strong", theme.AMBER, wrap=True))
        self.add(self._branches)
        for damage in damage_in(found)[:2]:
            self.add(Label(damage, "strong", theme.BAD, wrap=True))
        self.ask(folder, self._chosen)

    def key_pressed(self, name: str) -> bool:
        return self._branches.step(name)

    def _chosen(self) -> str:
        if (picked := self._branches.picked) is None:
            raise Refused("pick_a_bank", "Pick a bank first, with the arrows or a click.")
        if picked.figures is None:
            raise Refused("branch_unreadable", "No backup of this bank can be read.")
        return picked.id


def _restore(station: Station, source: Path, branch: str | None, share: bool) -> None:
    """The station is closed by now. A bank that goes on keeps its second copy on that stick."""
    restore(station.folder.path, source, choice=branch)
    if not PURPOSE.read(station.preferences):
        PURPOSE.write(station.preferences, "everything")
    remember_hosting(station.preferences, on=share)
    if share and source.is_dir():
        BACKUP_FOLDER.write(station.preferences, str(source))
