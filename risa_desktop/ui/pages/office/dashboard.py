"""The evening as it goes: credits, tables, one guest, and mistakes."""

from collections import Counter
from functools import partial

from PySide6.QtGui import QShowEvent

from risa_desktop.floor.bank.guests.guests import GetGuest, GuestByBadge, GuestCard
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.guests.wallets import GuestHistory, HistoryLine
from risa_desktop.floor.names import station_title
from risa_desktop.office.requests.statistics import (
    GetStatistics,
    Level,
    LevelsSince,
    Statistics,
    with_chips_won,
)
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.office.charts import Chart
from risa_desktop.ui.pages.office.figures import (
    headline_figures,
    hologram_lines,
    level_lines,
    table_name,
)
from risa_desktop.ui.pages.office.finder import GuestFinder, guest_name
from risa_desktop.ui.pages.office.plot import Curve, Lines
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import RefusalLine
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted, gain_or_loss
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.parts.tile import Tile
from risa_desktop.words import number, tr

_MOST_LEVELS = 1200
_TILE_COLOURS = (
    theme.PEACH,
    theme.AMBER,
    theme.BLUE,
    theme.BLUE,
    theme.LILAC,
    theme.PEACH,
    theme.PEACH,
)
_Followed = tuple[GuestCard, list[HistoryLine]] | None


class DashboardPage(Page):
    refresh_pause_ms = 3000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._levels: list[Level] = []
        self._guest: str | None = None  # the leader, until someone is chosen
        self._loading = self._load_again = False
        self._drawn: object = None
        names = headline_figures(Statistics(0, "open", 0, 0, 0, [], [], []), Level())
        self.tiles = {name: Tile(name, c) for name, c in zip(names, _TILE_COLOURS, strict=True)}
        self._refusal = RefusalLine()
        self.credits = Chart(tr("Credits in play"))
        self.balance = Chart(tr("One guest's credits"))
        self._balance_panel = self.balance.framed(theme.PEACH)
        choose = Pill(
            tr("Guest"), "Ctrl+F", lambda: _GuestSheet(self), quiet=True, colour=theme.PEACH
        )
        self._balance_panel.body.insertLayout(0, row(self._balance_panel.band, choose, shares=[1]))

        sums = (Column(title, 2.2, True) for title in (tr("Rounds"), tr("Staked"), tr("House")))
        nothing = tr("No round has been played yet.")
        self.tables = Listing[None](tr("Tables"), (Column(tr("Table"), 5), *sums), nothing)
        self._flag = RefusalLine()
        tables = Panel(tr("Tables"), theme.BLUE)
        tables.add(self._flag, self.tables)
        counts = (
            Column(title, 2.2, True) for title in (tr("Rounds"), tr("Voids"), tr("Corrections"))
        )
        self.croupiers = Listing[None](
            tr("Croupiers"), (Column(tr("Croupier"), 5), *counts), nothing
        )
        croupiers = Panel(tr("Voids and corrections"), theme.LILAC)
        croupiers.add(self.croupiers)

        charts, lists = column(self.credits.framed(theme.AMBER), self._balance_panel), column()
        lists.addWidget(tables, 2)
        lists.addWidget(croupiers, 1)
        halves = row()
        halves.addLayout(charts, 1)
        halves.addLayout(lists, 1)
        self.setLayout(column(row(*self.tiles.values()), self._refusal, halves))

    def refresh(self) -> None:
        self._load_again = self._loading
        if not self._loading:
            self._loading = True
            known = self._levels[-1] if self._levels else Level()
            work = partial(self._load, known, self._guest)
            self.start_job(
                lambda job: work(), lambda loaded: self._show(known, *loaded), self._fail
            )

    def showEvent(self, event: QShowEvent) -> None:
        self._levels = []  # the bank may have been restored meanwhile
        super().showEvent(event)

    def scanned(self, code: str) -> None:
        self.ask_bank(GuestByBadge(code), self.follow)

    def follow(self, guest: GuestCard) -> None:
        self._guest = guest.id
        self.refresh()

    def help(self) -> Help:
        paragraphs = (
            tr("The house result is stakes less returns, plus what the counts found in chips."),
            tr("What holograms won or lost is also part of their tables' results."),
            tr(
                "A table is flagged when it has paid half as much again as it took, and ten packs "
                "more, over the evening or lately."
            ),
        )
        keys = [("Ctrl+F", tr("Follow a guest; a scan does it too"))]
        return Help(tr("Dashboard"), [Section(tr("Dashboard"), paragraphs)], keys)

    def _load(self, known: Level, guest: str | None) -> tuple[Statistics, list[Level], _Followed]:
        ask = self.station.ask
        guest = guest or next((leader.guest for leader in ask(Standings(1))), None)
        followed = (ask(GetGuest(guest)), ask(GuestHistory(guest, 5000))) if guest else None
        return ask(GetStatistics()), ask(LevelsSince(known)), followed

    def _fail(self, refused: Refused) -> None:
        self._loading = False
        self._refusal.refuse(refused)

    def _show(
        self, known: Level, statistics: Statistics, levels: list[Level], followed: _Followed
    ) -> None:
        self._loading = False
        self._refusal.clear()
        if levels and levels[0].undone != known.undone:
            self._levels = levels
        elif known == (self._levels[-1] if self._levels else Level()):
            self._levels += levels
        if len(self._levels) > _MOST_LEVELS:
            self._levels = self._levels[::-2][::-1]
        counted = with_chips_won(self._levels, statistics.chip_results)
        now = counted[-1] if counted else Level()
        for name, text in headline_figures(statistics, now).items():
            self.tiles[name].show_text(text)
        self._show_tables(statistics)
        if self._drawn != (now, followed):
            self._drawn = now, followed
            self.credits.show_plot(level_lines(counted))
            self._show_guest(followed, now)
        if self._load_again:
            self.refresh()

    def _show_tables(self, statistics: Statistics) -> None:
        lines = []
        for table in statistics.tables:
            name = table_name(table, statistics)
            first = Tinted(f"▲ {name}", theme.BAD) if table.flagged else name
            lines.append(
                Line(
                    None,
                    (first, number(table.rounds), number(table.staked), gain_or_loss(table.result)),
                )
            )
        in_chips = Counter[str]()
        for result in statistics.chip_results:
            in_chips[f"{tr('Chips')} · {station_title(result.station_name)}"] += result.credits
        lines += [Line(None, (name, "", "", gain_or_loss(won))) for name, won in in_chips.items()]
        for name, lost in hologram_lines(statistics).items():
            lines.append(Line(None, (Tinted(name, theme.DIM), "", "", gain_or_loss(-lost))))
        self.tables.show_lines(lines)
        if any(table.flagged for table in statistics.tables):
            self._flag.refuse(tr("Pays far above its stakes"))
        else:
            self._flag.clear()
        self.croupiers.show_lines(
            [
                Line(
                    None, (one.name or "–", *map(number, (one.rounds, one.voids, one.corrections)))
                )
                for one in statistics.croupiers
            ]
        )

    def _show_guest(self, followed: _Followed, now: Level) -> None:
        if not (followed and self._levels):
            self.balance.show_plot(Lines())
            return
        card, history = followed[0], followed[1][::-1]
        # Tables' clocks may be wrong, so keep their times in order and within the evening.
        points, balance, time = [], 0, self._levels[0].time
        for line in history:
            time = max(time, min(line.time, now.time))
            points += [(time / 1000, balance), (time / 1000, line.balance)]
            balance = line.balance
        points.append((now.time / 1000, balance))
        self._balance_panel.band.set_title(f"{guest_name(card)}: {number(card.credits)}")
        curve = Curve(tr("Credits"), theme.PEACH, points, filled=True)
        self.balance.show_plot(Lines([curve], timed=True))


class _GuestSheet(Sheet):
    def __init__(self, page: DashboardPage) -> None:
        super().__init__(page, tr("Follow a guest"), 620, theme.PEACH)
        self._dashboard = page
        self._finder = GuestFinder(self)
        self._finder.setFixedHeight(px(350))
        self._finder.matches.clicked.connect(self._follow)
        self.add(self._finder)
        self.add_buttons(Pill(tr("Follow"), "Enter", self._follow, main=True))
        self.open(self._finder.field)

    def key_pressed(self, name: str) -> bool:
        return self._finder.matches.step(name)

    def scanned(self, code: str) -> None:
        self._finder.scanned(code)

    def _follow(self) -> None:
        if guest := self._finder.guest:
            self.dismiss()
            self._dashboard.follow(guest)
