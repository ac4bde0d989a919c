"""Choose what to print, leaf through it, and send it to a PDF or a printer."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent, QImage, QResizeEvent
from PySide6.QtWidgets import QStackedWidget

from risa_desktop.laptop.purpose import laptops_play
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.kit.file_dialogs import ask_for_printer, ask_where_to_save, behind_pin
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.job_bar import JobBar
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.worker import Job
from risa_desktop.ui.pages.office.printing.catalogue import printables
from risa_desktop.ui.pages.office.printing.documents import BadgeDocument, Document
from risa_desktop.ui.pages.office.printing.preview import Preview
from risa_desktop.ui.parts import paper, printout, theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, row, tab_through
from risa_desktop.ui.parts.paper import Leaf
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr, tr_n

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


class PrintingPage(Page):
    refresh_pause_ms = 3000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._phones_on = services.phones.hall.on
        self._printables = printables(services.phones)
        self._documents: dict[str, Document] = {}
        self._at = self._pages = 0
        self._previewing: Job | None = None
        self._options = QStackedWidget()
        self._tabs = {
            key: Pill(title, shortcut, partial(self.open_part, key), colour=theme.PEACH)
            for key, (title, shortcut, _) in self._printables.items()
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
        self.message, self.preview = RefusalLine(), Preview()
        self.caution = Label("", "strong", theme.PEACH, wrap=True)
        self.counter = Label("", "heading", theme.DIM)
        self._progress = JobBar(self)
        self._progress.busy.connect(self._offer)
        self._save = Pill(tr("Save as PDF"), "Ctrl+S", self._choose_file, main=True)
        self._print = Pill(
            tr("Print"), "Ctrl+P", self._choose_printer, colour=theme.BLUE, main=True
        )
        self._back = Pill(tr("Back", sense="page"), "PgUp", partial(self._turn, -1), quiet=True)
        self._on = Pill(tr("Next", sense="page"), "PgDown", partial(self._turn, 1), quiet=True)
        self._revealed = False  # the PIN was given since the page came up
        self._reveal = Pill(tr("Show the preview"), "", self._ask_to_reveal, colour=theme.AMBER)
        self._lay_out()
        self._choose("badges")
        self._reveal.hide()

    def _lay_out(self) -> None:
        options = Panel(tr("Printing"), theme.PEACH)
        tabs = list(self._tabs.values())
        options.add(*(row(*tabs[at : at + 2], shares=[1, 1]) for at in range(0, len(tabs), 2)))
        options.body.addSpacing(theme.px(theme.GAP))
        options.add(self._options, self.caution, self.message, self._progress)
        options.add(row(self._print, self._save, shares=[1, 1]))
        shown = Panel(tr("Preview"))
        shown.add(self._reveal, self.preview, row(self._back, None, self.counter, None, self._on))
        self.setLayout(row(options, shown, shares=[1, 1]))

    def open_part(self, key: str) -> None:
        self._choose(key)
        self._start_over()

    def save(self, path: Path) -> None:
        title = self._title
        self._send(lambda leaves: printout.write_pdf(path, leaves, title), str(path))

    def refresh(self) -> None:
        badges = [it for it in self._documents.values() if isinstance(it, BadgeDocument)]
        if self._phones_on != self.services.phones.hall.on:
            self._phones_on = not self._phones_on
            for document in badges:
                document.strips.setChecked(self._phones_on)
        phones = self._phones_on or laptops_play(self.station)
        self._tabs["phonecards"].setVisible(phones)
        for document in badges:
            document.strips.setVisible(phones)
        make, at, height = self.document.maker(), self._at, self.preview.pixels_high()
        guarded = self.document.opens_wallets and not self._revealed

        def draw(job: Job) -> tuple[int, int, QImage]:
            leaves = make(self.station, False)
            shown = min(at, len(leaves) - 1)
            job.report(0)
            if guarded and not self.station.guard.is_open:
                return shown, len(leaves), QImage()
            return shown, len(leaves), paper.picture_of(leaves[shown], height)

        def refused(refusal: Refused) -> None:
            self._show((0, 0, QImage()))
            self.message.refuse(refusal)

        if self._previewing:
            self._previewing.cancel()
        self._previewing = self.start_job(draw, self._show, refused)
        assumed = {key.partition(".")[0] for key in self.station.rules.assumed}
        games = ", ".join(game_title(game) for game in self.document.games() if game in assumed)
        self.caution.setText(
            games
            and tr("Confirm the assumed values in the house rules first: {games}", games=games)
        )

    def help(self) -> Help:
        advice = tr(
            "Everything is A4. Print it at its actual size, so that badges fit their holders."
        )
        return Help(tr("Printing"), [Section(tr("Print"), [advice])])

    def refuse(self, refused: Refused) -> None:
        self.message.refuse(refused)

    def hideEvent(self, event: QHideEvent) -> None:
        self._revealed = False
        self.preview.show_picture(QImage())

    def _ask_to_reveal(self) -> None:
        def reveal() -> None:
            self._revealed = True
            self.refresh()

        behind_pin(self, reveal)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self.refresh()

    def _choose(self, key: str) -> None:
        if key not in self._documents:
            document = self._documents[key] = self._printables[key].build()
            document.changed.connect(self._start_over)
            self._options.addWidget(document)
            tab_through([*self._tabs.values()][-1], document)
        self.document, self._title = self._documents[key], self._printables[key].title
        self._options.setCurrentWidget(self.document)
        for other, tab in self._tabs.items():
            tab.setChecked(other == key)

    def _start_over(self) -> None:
        self._at = 0
        self.message.clear()
        self.refresh()

    def _turn(self, pages: int) -> None:
        self._at = max(0, self._at + pages)
        self.refresh()

    def _show(self, drawn: tuple[int, int, QImage]) -> None:
        if not self._pages:
            self.message.clear()
        self._at, self._pages, picture = drawn
        self.preview.show_picture(picture)
        self._reveal.setVisible(self._pages > 0 and picture.isNull())
        self.counter.setText(f"{self._at + 1} / {self._pages}" if self._pages else "")
        self._back.setEnabled(self._at > 0)
        self._on.setEnabled(self._at < self._pages - 1)
        self._offer()

    def _choose_file(self) -> None:
        ask_where_to_save(self, self._title, self.document.file_name, self.save)

    def _choose_printer(self) -> None:
        def chosen(printer: "QPrinter") -> None:
            pages = slice(max(0, printer.fromPage() - 1), printer.toPage() or None)
            where = printer.outputFileName() or printer.printerName()
            self._send(partial(printout.print_leaves, printer), where, pages)

        ask_for_printer(self, self._title, self._pages, chosen)

    def _send(
        self, output: Callable[[Iterable[Leaf]], None], where: str, pages: slice = slice(None)
    ) -> None:
        document, make = self.document, self.document.maker()

        def work(job: Job) -> int:
            leaves = make(self.station, True)[pages]
            output(_reported(leaves, job))
            document.note_sent(self.station, pages)
            return len(leaves)

        def done(count: int) -> None:
            self.message.confirm(
                tr_n("{n} page: {where}", "{n} pages: {where}", count, where=where)
            )

        self.message.clear()
        self._progress.start(self._title, work, done)

    def _offer(self) -> None:
        for pill in (self._save, self._print):
            pill.setEnabled(self._progress.isHidden() and self._pages > 0)


def _reported(leaves: list[Leaf], job: Job) -> Iterator[Leaf]:
    for done, leaf in enumerate(leaves):
        job.report(done, len(leaves))
        yield leaf
