"""Choose a file, see the guests in it, and import them."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QProgressBar

from risa_desktop.office.guest_list import limits
from risa_desktop.office.guest_list.columns import Columns
from risa_desktop.office.guest_list.listed import Imported
from risa_desktop.office.guest_list.sifting import Ticks
from risa_desktop.office.guest_list.summary import forecast, summary
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.file_dialogs import ask_what_to_open, behind_pin
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.office.guest_list.choices import Choices
from risa_desktop.ui.pages.office.guest_list.preview import Preview
from risa_desktop.ui.pages.office.guest_list.ticked_rows import AnswerRows, PreviewRows
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, column, row, scrolling, tab_through
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr, tr_n


class GuestListPage(Page):
    def __init__(self, services: Services, last: list[Preview]) -> None:
        """`last` keeps the open file and its ticks while the page is built anew."""
        super().__init__(services)
        self._preview, self._last = Preview(Path()), last
        self._importing = False
        self.setAcceptDrops(True)
        self.rows, self.message = PreviewRows(), RefusalLine()
        self.answers = AnswerRows()
        self.remarks = Label("\n\n".join(_explanation()), wrap=True)
        self.remarks.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._hint = Label(tr("Untick whoever is not coming."), colour=theme.DIM, elide=True)
        self.progress = QProgressBar(maximum=0)
        self.progress.setAccessibleName(tr("Progress"))
        self._choose = Pill(tr("Choose a file"), "Ctrl+O", self._choose_file, colour=theme.BLUE)
        self._file_name = Label(tr("Or drop it here."), colour=theme.DIM, elide=True)
        self.main = Pill(tr("Import"), "Enter", self._import, main=True)

        self._source = source = Panel(tr("Guest list"), theme.BLUE)
        source.setFixedWidth(px(350))
        source.add(self._choose, self._file_name, None)
        result = Panel(tr("Preview"))
        self.answers.setFixedWidth(px(320))
        result.add(self.message, row(scrolling(column(self.remarks)), self.answers), self.rows)
        result.body.setStretch(2, 2)
        result.body.setStretch(3, 3)
        result.add(row(self._hint, None, self.progress, self.main))
        self.setLayout(row(source, result))
        for later_shown in (self.answers, self.rows, self._hint):
            later_shown.hide()
        self.main.setEnabled(False)
        self.progress.hide()
        self.rows.toggled.connect(self._row_toggled)
        self.answers.toggled.connect(self._answer_toggled)

    @cached_property
    def choices(self) -> Choices:
        """Its ten lists are built for the first file."""
        choices = Choices()
        choices.encoding_chosen.connect(lambda name: self._read(Preview(self._preview.path, name)))
        choices.sheet_chosen.connect(self._sheet_chosen)
        choices.columns_chosen.connect(self._columns_chosen)
        choices.hide()
        self._source.body.insertWidget(self._source.body.count() - 1, choices)
        tab_through(self._choose, choices)
        return choices

    def refresh(self) -> None:
        if self._preview.path == Path() and self._last:
            (before,) = self._last
            self._file_name.setText(before.path.name)
            self._read(replace(before))

    def open_file(self, path: Path) -> None:
        self._file_name.setText(path.name)
        self.rows.mark(None)
        self.rows.scrollToTop()
        self._read(Preview(path))

    def help(self) -> Help:
        keys = [("Down", tr("The next row")), ("Space", tr("Tick or untick it"))]
        return Help(tr("Guest list"), [Section(tr("Import"), _explanation())], keys)

    def key_pressed(self, name: str) -> bool:
        return self.rows.take_key(name)

    def refuse(self, refused: Refused) -> None:
        self._work(False)
        self.message.refuse(refused)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        event.setAccepted(len(urls) == 1 and urls[0].isLocalFile() and self._choose.isEnabled())

    def dropEvent(self, event: QDropEvent) -> None:
        file = Path(event.mimeData().urls()[0].toLocalFile())
        behind_pin(self, lambda: self.open_file(file))

    def _choose_file(self) -> None:
        kinds = "*.csv *.tsv *.txt *.xlsx *.xls *.ods *.zip"
        ask_what_to_open(self, tr("Guest list"), kinds, self.open_file)

    def _sheet_chosen(self, index: int) -> None:
        was = self._preview
        self._read(Preview(was.path, was.encoding, was.sheets, was.sheets[index]))

    def _columns_chosen(self, columns: Columns | None) -> None:
        self._read(replace(self._preview, columns=columns))

    def _row_toggled(self, index: int) -> None:
        line, ticks = self.rows.items[index], self._preview.ticks
        if line.ticked is not None:
            # The line may be older than the last click.
            ticked = not ticks.rows.get(line.listed.row, line.ticked)
            self._tick(replace(ticks, rows={**ticks.rows, line.listed.row: ticked}))

    def _answer_toggled(self, index: int) -> None:
        answer, ticks = self.answers.items[index], self._preview.ticks
        coming = not ticks.answers.get(answer.choice, answer.coming)
        self._tick(replace(ticks, answers={**ticks.answers, answer.choice: coming}))

    def _tick(self, ticks: Ticks) -> None:
        if self._preview.columns and not self._importing:
            self._read(replace(self._preview, ticks=ticks))

    def _read(self, preview: Preview, news: str = "") -> None:
        self._preview, self._last[:] = preview, [preview]
        self._work(True)
        self.choices.ensurePolished()  # now, since showing the guests takes long enough
        show = partial(self._show, news=news)
        self.start_job(lambda job: preview.complete(self.station.ask), show)

    def _show(self, preview: Preview, news: str) -> None:
        if preview is not self._preview:
            return
        self.choices.show_source(preview.sheets, preview.sheet, preview.encoding)
        self.choices.show_columns(preview.sheet, preview.columns or Columns())
        self.choices.show()
        self.rows.show_items(preview.lines)
        self.rows.show()
        self.answers.show_items(preview.outcome[0].answers if preview.outcome else ())
        self.answers.setVisible(bool(self.answers.items))
        self._hint.setVisible(any(line.ticked for line in preview.lines))
        self.main.relabel(tr("Import"))
        if preview.refused:
            self.message.refuse(preview.refused)
        elif preview.outcome:
            _, outcome = preview.outcome
            self.message.confirm(news or forecast(outcome))
            if outcome.added:
                self.main.relabel(tr_n("Import {n} guest", "Import {n} guests", outcome.added))
        self.remarks.setText("\n".join(f"•\u00a0{it}" for it in preview.remarks))
        self._work(False)
        if news:  # a second Enter would only report that it added nobody
            self.main.setEnabled(False)

    def _import(self) -> None:
        was = self._preview

        def done(imported: Imported) -> None:
            self._read(replace(was), summary(imported))

        if was.outcome:
            order = ImportGuests(was.outcome[0].guests, was.outcome[0].cancelled)
            self._importing = True
            self._work(True)
            self.start_job(lambda job: self.station.ask(order), done)

    def _work(self, busy: bool) -> None:
        self._importing = self._importing and busy
        self.progress.setVisible(busy)
        self._choose.setEnabled(not busy)
        self.main.setEnabled(not busy and self._preview.outcome is not None)


def _explanation() -> list[str]:
    return [
        tr(
            "Take the file as it came from a ticket shop, a form or Excel: CSV, xlsx, zip or a "
            "bare list of names, up to {mb} MB and {rows} rows.",
            mb=limits.MOST_MEGABYTES,
            rows=limits.MOST_ROWS,
        ),
        tr(
            "Only the name, the nickname, the crew, the ticket code and a fingerprint of the "
            "e-mail address are kept. A ticket works as a badge. Guests get their first pack at "
            "the door."
        ),
        tr(
            "Importing a list again adds only the guests who are new, and follows tickets that "
            "were cancelled, passed on or issued anew."
        ),
    ]
