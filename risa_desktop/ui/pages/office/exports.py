"""Taking the evening away: spreadsheets, and the report."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from risa_desktop.office.exports import (
    WHOLE_STANDINGS,
    export_honours,
    export_journal,
    export_standings,
)
from risa_desktop.office.requests.journal import ReadLedger
from risa_desktop.office.requests.rankings import Honours
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.file_dialogs import ask_where_to_save
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.job_bar import JobBar
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.worker import Job
from risa_desktop.ui.pages.office.printing.preview import Preview
from risa_desktop.ui.pages.office.report import gather_facts, report_leaves
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.paper import picture_of
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.printout import write_pdf
from risa_desktop.ui.parts.switch import Switch
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import language, tr


class ExportsPage(Page):
    refresh_pause_ms = 30_000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        separators = {";": tr("Semicolon, for Czech Excel"), ",": tr("Comma")}
        self._delimiter = Switch(separators, ";" if language() == "cs" else ",")
        self._message = RefusalLine()
        self.job = JobBar(self)
        panels = []
        for title, about, name, kinds, save, colour in (
            (
                tr("Standings"),
                tr("Every guest who checked in, with their place and credits."),
                "standings",
                ("xlsx", "csv"),
                self.save_standings,
                theme.PEACH,
            ),
            (
                tr("Honours"),
                tr("Who holds each honour, and with what."),
                "honours",
                ("xlsx", "csv"),
                self.save_honours,
                theme.AMBER,
            ),
            (
                tr("Journal"),
                tr("The whole ledger, one row for each movement of credits."),
                "journal",
                ("xlsx", "csv"),
                self.save_journal,
                theme.BLUE,
            ),
            (
                tr("Report"),
                tr("The evening in figures and charts, with the richest guests, on A4."),
                "report",
                ("pdf",),
                self.save_report,
                theme.LILAC,
            ),
        ):
            line = row(Label(about, wrap=True), shares=[1])
            for kind in kinds:
                ask = partial(ask_where_to_save, self, title, f"risa-{name}.{kind}", save)
                pill = Pill(tr("Save as {kind}", kind=kind), "", ask, colour=colour)
                pill.setAccessibleName(f"{title}: {kind}")
                self.job.busy.connect(pill.setDisabled)
                line.addWidget(pill)
            panels.append(Panel(title, colour))
            panels[-1].add(line)
        delimiter = row(
            None, Label(tr("Between the columns of a CSV file"), colour=theme.DIM), self._delimiter
        )
        self.preview = Preview()
        self.preview.setFixedWidth(px(400))
        choices = column(*panels[:-1], delimiter, panels[-1], None, self._message, self.job)
        self.setLayout(row(choices, self.preview, gap=14))

    def refresh(self) -> None:
        height = self.preview.pixels_high()
        self.start_job(
            lambda job: picture_of(report_leaves(gather_facts(self.station))[0], height),
            self.preview.show_picture,
        )

    def refuse(self, refused: Refused) -> None:
        self._message.refuse(refused)

    def help(self) -> Help:
        whole = tr(
            "A file is replaced only once the new one is whole. Names stay text, even those that "
            "look like a formula."
        )
        return Help(tr("Export"), [Section(tr("Export"), [whole])], [("Esc", tr("Cancel"))])

    def save_standings(self, path: Path) -> None:
        ask, delimiter = self.station.ask, self._delimiter.chosen
        self._save(path, lambda job: export_standings(path, ask(WHOLE_STANDINGS), delimiter))

    def save_honours(self, path: Path) -> None:
        ask, delimiter = self.station.ask, self._delimiter.chosen
        self._save(path, lambda job: export_honours(path, ask(Honours()), delimiter))

    def save_journal(self, path: Path) -> None:
        ask, delimiter = self.station.ask, self._delimiter.chosen
        self._save(
            path,
            lambda job: export_journal(
                path, lambda after: ask(ReadLedger(after)), delimiter, job.report
            ),
        )

    def save_report(self, path: Path) -> None:
        title = tr("Report of the evening")
        self._save(
            path, lambda job: write_pdf(path, report_leaves(gather_facts(self.station)), title)
        )

    def _save(self, path: Path, work: Callable[[Job], None]) -> None:
        self._message.clear()
        saved = tr("Saved as {path}", path=str(path))
        self.job.start(tr("Saving…"), work, lambda _: self._message.confirm(saved))
