"""Restoring on a spare laptop: from a backup folder, or from one file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from risa_desktop.floor.occasion import USUAL_NAME
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.bank_host import remember_hosting
from risa_desktop.laptop.preferences import BACKUP_FOLDER
from risa_desktop.office.backups.backup import KeptEvening, evenings_in, restore
from risa_desktop.office.times import date, moment
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.reopening import reopen_behind_pin
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.kit.worker import OnRefused
from risa_desktop.ui.pages.station.network.taking_over import evening_tiles
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import number, tr


def restore_folder(page: Page, refused: OnRefused, folder: Path) -> None:
    page.start_job(lambda job: evenings_in(folder), partial(_FolderSheet, page, folder), refused)


def restore_file(page: Page, file: Path) -> None:
    sheet = _RestoreSheet(page)
    older = tr("One file lacks what was booked after it. Its folder has that too.")
    sheet.add(Label(file.name, "strong", elide=True), Label(older, colour=theme.AMBER, wrap=True))
    sheet.ask(file, lambda: "")


class _RestoreSheet(Sheet):
    def __init__(self, page: Page) -> None:
        super().__init__(page, tr("Restore", sense="backup"), 760, theme.PEACH)

    def ask(self, source: Path, evening: Callable[[], str]) -> None:
        def agree(share: bool) -> None:
            reopen_behind_pin(self, partial(_restore, self.station, source, evening(), share))

        warning = tr(
            "This laptop's present evening is kept among the earlier ones. If the old bank still "
            "runs somewhere, switch it off first."
        )
        self.add(Label(warning, wrap=True))
        self.add_buttons(
            Pill(tr("Only restore"), "", partial(agree, False)),
            Pill(tr("Restore and share"), "Enter", partial(agree, True), main=True),
            close=tr("Cancel"),
        )
        self.open()


class _FolderSheet(_RestoreSheet):
    def __init__(self, page: Page, folder: Path, found: list[KeptEvening]) -> None:
        super().__init__(page)
        columns = (
            Column(tr("Evening"), 5),
            Column(tr("Guests"), 1.5, True),
            Column(tr("Last booking"), 3.5, True),
        )
        self._choice = Listing[str](tr("Evenings"), columns, "", picking=True)
        latest, *others = found
        if others:
            self._choice.show_lines([_line(evening) for evening in found])
            self._choice.setMinimumHeight(theme.px(180))
            self.add(self._choice)
        else:
            tiles = evening_tiles(latest.guests, latest.rounds, latest.last_booking)
            self._choice.setParent(self)
            self._choice.hide()
            self.add(Label(_title(latest), "title", wrap=True), row(*tiles))
        self.ask(folder, lambda: self._choice.picked or latest.id)

    def key_pressed(self, name: str) -> bool:
        return self._choice.step(name)


def _title(evening: KeptEvening) -> str:
    return f"{evening.name or USUAL_NAME} · {date(evening.last_booking)}"


def _line(evening: KeptEvening) -> Line[str]:
    return Line(evening.id, [_title(evening), number(evening.guests), moment(evening.last_booking)])


def _restore(station: Station, source: Path, evening: str, share: bool) -> None:
    """The station is closed by now. A bank that goes on keeps its second copy on that stick."""
    restore(station.folder.path, source, evening=evening)
    remember_hosting(station.preferences, on=share)
    if share and source.is_dir():
        BACKUP_FOLDER.write(station.preferences, str(source))
