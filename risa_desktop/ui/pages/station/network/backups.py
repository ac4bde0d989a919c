"""The bank's copies: where they are and how fresh, and restoring one on a spare laptop."""

from functools import partial
from pathlib import Path

from risa_desktop.floor.names import station_title
from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.laptop.sticks import stick_name
from risa_desktop.office.backups.backup_keeper import EVERY_SECONDS
from risa_desktop.office.backups.backup_writing import KEPT
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.file_dialogs import ask_for_folder, ask_what_to_open
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.office.stick_check import check_stick
from risa_desktop.ui.pages.station.network.restoring import restore_file, restore_folder
from risa_desktop.ui.pages.station.network.wording import STICK_KEY, copies_state, copy_state
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class BackupsPage(Page):
    concerns = ("laptop",)

    def __init__(self, services: Services, host: BankHost) -> None:
        super().__init__(services)
        self._host, self._failing = host, False
        self._state, self._last = Label("", "title"), Label("", colour=theme.DIM)
        advice = tr(
            "The evening would die with this laptop. Choose a folder on a USB stick, or pair any "
            "other laptop as a further cashier."
        )
        self._risk = Label(advice, "strong", theme.AMBER, wrap=True)
        columns = Column(tr("Copy", sense="of the bank"), 7), Column(tr("State"), 3)
        self.copies = Listing[str](tr("Backups"), columns, "")
        self._refusal, self._restoring = RefusalLine(), RefusalLine()
        how = tr(
            "Each booking goes to the copies at once. The folder also gets a whole backup every "
            "{minutes} minutes, and keeps the last {kept}.",
            minutes=EVERY_SECONDS // 60,
            kept=KEPT,
        )
        keeping = Panel(tr("Backups"), theme.BLUE)
        self._stick = Pill("", STICK_KEY, self._use_stick, colour=theme.GOOD)
        self._stick.hide()
        at_risk = row(self._risk, self._stick, shares=[1])
        keeping.add(row(self._state, None, self._last), at_risk, self.copies, self._refusal)
        folder = Pill(tr("Choose a folder"), "F3", self._ask_for_folder, main=True)
        buttons = row(
            Label(how, wrap=True), Pill(tr("Back up now"), "F2", self._back_up), folder, shares=[1]
        )
        keeping.add(buttons)
        self.setLayout(column(keeping, self._restoring_panel(), shares=[1]))

    def refresh(self) -> None:
        self.on_bank(self._host.safety.look, lambda _: self._show())

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def _restoring_panel(self) -> Panel:
        why = tr(
            "If the bank's laptop has died, plug its USB stick in here. The tables carry on "
            "without pairing again."
        )
        file = Pill(tr("Choose a backup"), "Ctrl+O", self._ask_for_backup, quiet=True)
        folder = Pill(tr("Restore from a folder"), "F4", self._ask_for_stick, colour=theme.PEACH)
        trial = Pill(tr("Check the stick"), "F8", partial(check_stick, self), colour=theme.BLUE)
        line = row(None, file, trial, folder)
        panel = Panel(tr("Restore", sense="backup"), theme.PEACH)
        panel.add(Label(why, wrap=True), line, self._restoring)
        return panel

    def _show(self) -> None:
        last, copies = self._host.last_backup, self._host.safety.last.copies
        made = last.time if last else None
        self._last.setText(
            tr("Last backup: {time}", time=f"{made:%H:%M}")
            if made
            else tr("No backup since the program started")
        )
        text, colour = copies_state(copies)
        self._state.setText(text)
        self._state.set_colour(colour)
        self._risk.setVisible(not (copies and (copies.second_copy or copies.falling_behind)))
        stick = self._host.safety.last.stick
        self._stick.setVisible(stick is not None)
        if stick:
            self._stick.relabel(tr("Use the stick {name}", name=stick_name(stick)), STICK_KEY)
        lines = copies.lines if copies else []
        self.copies.show_lines(
            [Line(c.name, [station_title(c.name), Tinted(*copy_state(c))]) for c in lines]
        )
        if last and last.problem:
            self._refusal.refuse(last.problem)
            self._failing = True
        elif self._failing:
            self._refusal.clear()
            self._failing = False

    def _back_up(self) -> None:
        self.start_job(lambda job: self._host.back_up(), self._backed_up)

    def _backed_up(self, nothing: None) -> None:
        self._failing = False
        self._refusal.confirm(tr("The backup is up to date."))
        self.services.announce("laptop")

    def _ask_for_folder(self) -> None:
        ask_for_folder(self, tr("Choose a folder"), self._use_folder)

    def _use_stick(self) -> None:
        if stick := self._host.safety.last.stick:
            self._use_folder(stick)

    def _use_folder(self, folder: Path) -> None:
        self.start_job(lambda job: self._host.choose_backup_folder(folder), self._backed_up)

    def _ask_for_stick(self) -> None:
        self._restoring.clear()
        restore_folder(self, self._restoring.refuse)

    def _ask_for_backup(self) -> None:
        ask_what_to_open(self, tr("Choose a backup"), "backup.zip", partial(restore_file, self))
