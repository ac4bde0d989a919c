"""A whole evening simulated under the edited rules."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QWidget

from risa_desktop.office.balance import balanced
from risa_desktop.office.forecast import Forecast, Plan, forecasts, usual_tables
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Section, percent
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.job_bar import JobBar
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.worker import Job
from risa_desktop.ui.pages.office.charts import Chart
from risa_desktop.ui.pages.office.plot import Bars, Curve, Lines
from risa_desktop.ui.pages.office.rules.editing import Editing
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, column, holder, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.switch import Switch
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.parts.tile import Tile
from risa_desktop.words import number, tr

_EVENINGS = 5  # in one run, since a single evening is mostly luck


class Run(NamedTuple):
    balanced: bool
    evenings: list[Forecast]


class ForecastPage(Page):
    concerns = ("terms",)

    def __init__(self, services: Services, editing: Editing, runs: list[Run]) -> None:
        super().__init__(services)
        self._editing, self._runs = editing, runs
        plan = runs[-1].evenings[-1].plan if runs else Plan()
        self.guests = AmountField(tr("Guests"), plan.guests, digits=5)
        self.hours = AmountField(tr("Hours"), plan.hours, digits=2)
        self.hits = AmountField(tr("Ring hits in 100"), round(100 * plan.hit_rate), digits=3)
        evening = QGridLayout()
        evening.setVerticalSpacing(0)
        for across, field in enumerate((self.guests, self.hours, self.hits)):
            evening.addWidget(Label(field.accessibleName(), "caption", theme.LILAC), 0, across)
            evening.addWidget(field, 1, across)
        self.tables = {
            game: AmountField(short_title(game), count, digits=2)
            for game, count in (usual_tables() | dict(plan.tables)).items()
        }
        self._table_lines = {game: _table_line(field) for game, field in self.tables.items()}
        games = QGridLayout()
        games.setVerticalSpacing(px(2))
        for place, line in enumerate(self._table_lines.values()):
            games.addWidget(line, *divmod(place, 2))
        self.balanced = Switch(_rules_titles(), bool(runs) and runs[-1].balanced)
        self._which_rules = Label("", "small", theme.DIM, wrap=True)
        self.balanced.switched.connect(lambda: self._which_rules.setHidden(self.balanced.chosen))
        self._refusal = RefusalLine()
        self._start = Pill(tr("Simulate"), "Enter", self._simulate, main=True)
        self.job = JobBar(self)
        self.job.busy.connect(self._start.setDisabled)
        settings = Panel(tr("The evening"), theme.PEACH)
        settings.setFixedWidth(px(320))
        settings.body.setSpacing(px(4))
        settings.add(evening, Label(tr("Tables"), "caption", theme.LILAC), games, None)
        to_rules = partial(services.open_page.emit, "office/rules")
        back = Pill(tr("Back", sense="return"), "", to_rules, quiet=True)
        settings.add(self._which_rules, self.balanced, self._refusal, row(back, self._start))

        self.tiles = [
            Tile(tr("Credits at the end"), theme.AMBER),
            Tile(tr("Guests out of packs"), theme.LILAC),
            Tile(tr("Packs issued"), theme.BLUE),
            Tile(tr("The richest guest"), theme.PEACH),
        ]
        self.verdict = Label(_purpose(), "strong", wrap=True)
        self.credits = Chart(tr("Credits in play, by minutes"))
        self._leaders = Chart(tr("Where the top ten won"))
        self._out = Chart(tr("Guests out of packs"))
        self._results = Chart(tr("House result"))
        upper = row(self._leaders.framed(theme.PEACH), self._results.framed(theme.BLUE))
        lower = row(self.credits.framed(theme.AMBER), self._out.framed(theme.LILAC))
        charts = column(row(*self.tiles), self.verdict, upper, lower, self.job)
        charts.setStretchFactor(upper, 5)
        charts.setStretchFactor(lower, 4)
        self.setLayout(row(settings, charts))
        self._which_rules.setHidden(self.balanced.chosen)
        self._show_runs()

    def refresh(self) -> None:
        self._editing.follow_bank()
        with suppress(Refused):  # simulating says what is wrong
            on_offer = self._editing.draft.rules().on_offer
            for game, line in self._table_lines.items():
                line.setVisible(game in on_offer)
        edited = self._editing.unapplied
        self._which_rules.setText(
            tr("By the edited rules, which are not yet applied.")
            if edited
            else tr("By the rules in force.")
        )

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def help(self) -> Help:
        paragraphs = (
            _purpose(),
            tr(
                "A game decides the standings if the ten richest guests won more there than at all "
                "the others together. The balanced rules lower stakes and the largest payouts to "
                "prevent that. To use them, press Balanced rules under House rules."
            ),
            tr(
                "A run plays several possible evenings, and charts the last. The run before is "
                "dashed."
            ),
        )
        return Help(
            tr("Forecast"),
            [Section(tr("Forecast"), paragraphs)],
            [("Enter", tr("Simulate")), ("Esc", tr("Cancel"))],
        )

    def _simulate(self) -> None:
        guests, hours, hits = (field.value() or 0 for field in (self.guests, self.hours, self.hits))
        tables = {game: field.value() or 0 for game, field in self.tables.items()}
        plan = Plan(guests, hours, tables, hits / 100, SystemRandom().getrandbits(32))
        draft, balance = self._editing.draft, self.balanced.chosen

        def run(job: Job) -> Run:
            rules = (balanced(draft) if balance else draft).rules()
            return Run(balance, forecasts(rules, plan, _EVENINGS, job.report))

        self._refusal.clear()
        self.job.start(tr("Simulating…"), run, self._add_run)

    def _add_run(self, run: Run) -> None:
        self._runs[:] = [*self._runs[-1:], run]
        self._show_runs()

    def _show_runs(self) -> None:
        self.credits.show_plot(self._lines("credits", theme.AMBER))
        self._out.show_plot(self._lines("out_of_packs", theme.LILAC))
        if self._runs:
            run = self._runs[-1]
            last = run.evenings[-1]
            self._results.show_plot(Bars(_bars(last.house_results), theme.GOOD, theme.BAD))
            self._leaders.show_plot(Bars(_bars(last.leaders_results), theme.PEACH, theme.DIM))
            end = last.moments[-1]
            decided = any(one.is_decided_by_one_game for one in run.evenings)
            luck = tr("The figures are of the last evening. Luck varies, so simulate a few times.")
            rules = _rules_titles()[run.balanced]
            self.verdict.setText(f"{'▲ ' * decided}{rules}: {_verdict(run.evenings)} {luck}")
            self.verdict.set_colour(theme.AMBER if decided else theme.GOOD)
            out = f"{number(end.out_of_packs)} / {number(last.plan.guests)}"
            texts = number(end.credits), out, number(end.packs), number(last.richest)
            for tile, text in zip(self.tiles, texts, strict=True):
                tile.show_text(text)

    def _lines(self, figure: str, colour: QColor) -> Lines:
        curves = []
        for run in self._runs:
            points = [(at.minutes, getattr(at, figure)) for at in run.evenings[-1].moments]
            if run is self._runs[-1]:
                curves.append(Curve(tr("This run"), colour, points, filled=True))
            else:
                curves.append(Curve(tr("The run before"), theme.DIM, points, dashed=True))
        return Lines(curves)


def _table_line(field: AmountField) -> QWidget:
    field.setFixedWidth(px(52))
    line = row(field, Label(field.accessibleName(), "small", wrap=True), gap=5, shares=[0, 1])
    return holder(line)


def _bars(results: dict[str, int]) -> list[tuple[str, int]]:
    return [(short_title(game), result) for game, result in results.items() if result]


def _rules_titles() -> dict[bool, str]:
    return {False: tr("Your rules"), True: tr("Balanced rules")}


def _purpose() -> str:
    return tr("Simulated guests play a whole evening by the real rules. Nothing is stored.")


def _verdict(evenings: Sequence[Forecast]) -> str:
    deciding = Counter(one.leading[0] for one in evenings if one.is_decided_by_one_game)
    if deciding:
        return tr(
            "One game decided the standings in {n} of {count} evenings: {games}.",
            n=deciding.total(),
            count=len(evenings),
            games=", ".join(short_title(game) for game, _ in deciding.most_common()),
        )
    return tr(
        "No one game decided the standings in {count} evenings. None gave the top ten more than "
        "{share} of their gains.",
        count=len(evenings),
        share=percent(max(one.leading[1] for one in evenings), 0),
    )
