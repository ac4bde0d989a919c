"""Ready for tonight: a checklist that ticks itself. Each line leads to its page."""

from datetime import date
from functools import partial

from PySide6.QtCore import QModelIndex, QPointF, QRectF
from PySide6.QtGui import QPainter, QShowEvent

from risa_desktop.floor.names import station_title
from risa_desktop.office.means import MEANS, put_in_force
from risa_desktop.office.requests.readiness import StationReadiness
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.rules.house import Means
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.reloading import Reloading
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.office.checklist import OCCASION, PACK, Check, Survey, checks_of, survey
from risa_desktop.ui.pages.office.means_sheet import MeansSheet
from risa_desktop.ui.pages.office.occasion_sheet import OccasionCard, OccasionSheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text
from risa_desktop.ui.parts.panel import Panel, column, holder, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.rows import Rows
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.parts.tick import draw_tick
from risa_desktop.words import tr

_STEPS = {"Up": -1, "Down": 1}


class ReadyPage(Page):
    refresh_pause_ms = 1000
    poll_ms = 3000  # a table that falls silent announces nothing

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._surveys = Reloading(self, self._show, self.refuse)
        self._steered, self._guests = False, 0
        self.checks = _Checks(tr("Ready for tonight"), 48)
        self.checks.clicked.connect(self._click)
        self._progress = Label("", "strong", theme.DIM, wrap=True)
        self._refusal = RefusalLine()
        self._go = Pill(tr("Open"), "Enter", self._follow, main=True)
        paper = partial(services.open_page.emit, "office/printing/guides")
        bar = row(
            self._progress,
            Pill(tr("Print"), "Ctrl+P", paper, colour=theme.BLUE),
            self._go,
            shares=[1],
        )
        checklist = Panel(tr("Ready for tonight"), theme.PEACH)
        checklist.add(self.checks, self._refusal, bar)

        self._card = OccasionCard(self.station.occasion)
        poster = Panel()
        change = Pill(tr("Name, date and logo"), "F2", lambda: OccasionSheet(self), quiet=True)
        means = Pill(tr("Badges or chips"), "F3", self._ask_means, quiet=True)
        self._pack = Pill(tr("Chips in a pack"), "F4", self._open_pack, quiet=True)
        poster.add(self._card, change, row(means, self._pack))
        columns = Column(tr("Station"), 5), Column(tr("Croupier"), 3.6), Column(tr("Chips"), 1.9)
        self.stations = Listing[str](tr("Stations"), columns, "")
        laptops = Panel()
        self._clear = Pill(tr("Clear the play"), "", self._ask_to_clear, quiet=True)
        stick = Pill(tr("Check the stick"), "F8", self._check_stick, quiet=True)
        stick.setEnabled(self.station.bank is not None)
        self._cleared_where = Label(_where_to_clear(), "small", theme.DIM, wrap=True)
        laptops.add(self.stations, self._cleared_where, row(stick, self._clear))
        self._cleared_where.hide()
        self._clear.hide()
        side = holder(column(poster, laptops))
        side.setFixedWidth(px(370))
        self.setLayout(row(checklist, side))

    def refresh(self) -> None:
        self._surveys.load(partial(survey, self.station))

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def key_pressed(self, name: str) -> bool:
        if name not in _STEPS or self.checks.marked is None:
            return False
        self._steered = True
        self.checks.mark((self.checks.marked + _STEPS[name]) % len(self.checks.items), reveal=True)
        return True

    def help(self) -> Help:
        about = [
            tr("Each line ticks itself, and leads to its page. None of them holds up play."),
            tr("After a trial run, clear the play: guests, badges, rules and laptops stay."),
            _where_to_clear(),
        ]
        keys = [
            ("Up Down Enter", tr("Open a line")),
            ("F2", tr("Name, date and logo")),
            ("F3", tr("Badges, chips, or both?")),
            ("F4", tr("Chips in a pack")),
        ]
        return Help(tr("Ready for tonight"), [Section(tr("Ready for tonight"), about)], keys)

    def showEvent(self, event: QShowEvent) -> None:
        self._steered = False
        super().showEvent(event)

    def _show(self, found: Survey) -> None:
        self._refusal.clear()
        self._card.show_occasion(found.occasion)
        means, self._guests = found.rules.means, found.expected
        self._pack.setVisible(means != "badges")
        doors_open, at_bank = _doors_are_open(found), self.station.bank is not None
        self._clear.setVisible(at_bank and not doors_open)
        self._cleared_where.setVisible(at_bank and doors_open)
        checks, marked = checks_of(found), self.checks.marked or 0
        todo = [place for place, check in enumerate(checks) if not check.done]
        if checks != self.checks.items:
            self.checks.mark(None)
            self.checks.show_items(checks)
        self.checks.mark(min(marked, len(checks) - 1) if self._steered else next(iter(todo), 0))
        count = tr(
            "{n} of {all} done. You can play at any time.",
            n=len(checks) - len(todo),
            all=len(checks),
        )
        self._progress.setText(count if todo else tr("Everything is ready. Enjoy the evening!"))
        self._progress.set_colour(theme.DIM if todo else theme.GOOD)
        lines = [
            _line(station, with_chips=means != "badges") for station in found.readiness.stations
        ]
        if lines != self.stations.rows.items:
            self.stations.show_lines(lines)

    def _click(self, index: QModelIndex) -> None:
        self.checks.mark(index.row())
        self._follow()

    def _follow(self) -> None:
        if self.checks.marked is None:
            return
        place = self.checks.items[self.checks.marked].place
        if place == OCCASION:
            self._steered = False
            OccasionSheet(self)
        elif place == PACK:
            self._steered = False
            self._open_pack()
        else:
            self.services.open_page.emit(place)

    def _ask_means(self) -> None:
        station = self.station

        def choose(means: Means) -> None:
            if means != station.rules.means:
                put_in_force(station, MEANS[means])

        note = tr("Credits and chips that guests hold already stay theirs.")
        whole_window = self.window().findChild(Page) or self
        MeansSheet(whole_window, station.rules.means, note, choose, lambda _: self.refresh())

    def _check_stick(self) -> None:
        from risa_desktop.ui.pages.office.stick_check import check_stick

        check_stick(self)

    def _ask_to_clear(self) -> None:
        from risa_desktop.ui.pages.office.new_evening import ask_to_clear

        ask_to_clear(self)

    def _open_pack(self) -> None:
        from risa_desktop.ui.pages.office.pack_sheet import PackSheet

        PackSheet(self, self._guests).closed.connect(self.refresh)


class _Checks(Rows[Check]):
    def paint_row(self, painter: QPainter, area: QRectF, item: Check, marked: bool) -> None:
        ink = theme.INK if marked else theme.GOOD if item.done else theme.AMBER
        draw_tick(painter, QPointF(area.left() + px(14), area.center().y()), px(11), item.done, ink)
        title = QRectF(area.left() + px(40), area.top(), px(150), area.height())
        draw_text(painter, title, item.title, theme.font("heading"), ink, LEFT)
        detail = area.adjusted(px(198), 0, -px(18), 0)
        plain = theme.INK if marked else theme.DIM if item.done else theme.TEXT
        draw_text(painter, detail, item.detail, theme.font(), plain, LEFT, shrink=0.85)
        draw_text(painter, area, "›", theme.body_font(px(24)), plain, RIGHT)

    def spoken(self, item: Check) -> str:
        return f"{item.title}, {tr('done') if item.done else tr('to do')}. {item.detail}"


def _doors_are_open(found: Survey) -> bool:
    """Check-ins before the event's date are a trial run."""
    return found.readiness.arrived > 0 and found.occasion.date <= date.today().isoformat()


def _where_to_clear() -> str:
    return tr("If the check-ins were only a trial, clear the play under Evenings.")


def _line(station: StationReadiness, *, with_chips: bool) -> Line[str]:
    sign, colour = ("●", theme.GOOD) if station.in_reach else ("○", theme.BAD)
    missing = Tinted("–", theme.AMBER)
    float_ = Tinted("✓", theme.GOOD) if station.has_float else missing
    name = Tinted(f"{sign} {station_title(station.name)}", colour)
    if station.self_service:
        return Line(station.id, (name, Tinted(tr("Self-service"), theme.BLUE), ""))
    return Line(station.id, (name, station.croupier or missing, float_ if with_chips else ""))
