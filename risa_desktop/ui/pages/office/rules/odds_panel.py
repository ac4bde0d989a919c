"""What each game returns under the rules being edited."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.laptop.purpose import laptops_play
from risa_desktop.office.balance import balanced, balancing
from risa_desktop.office.rules_draft import Draft
from risa_desktop.office.rules_guide import SETTINGS, section_title
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import Settings
from risa_desktop.rules.guide import Odds
from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.hologram_odds import hologram_odds
from risa_desktop.rules.house import HouseRules
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.worker import Job
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text
from risa_desktop.ui.parts.panel import Panel, column, scrolling, tab_through
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr

_LABELS = {setting.key: setting.label for setting in SETTINGS}
_SECTIONS = (*GAMES, "holograms")
_FITTING = {game: guide.fitting_label for game, guide in GUIDES.items() if guide.fitting_label}
_UNKNOWN = Odds("…", "")
_HEADING = 28
_Action = Callable[[str], None]  # on a game


class _Found(NamedTuple):
    odds: Odds
    changes: dict[str, int]  # that would balance the game
    advice: str  # what they are, and what they would mean


class OddsPanel(Panel):
    """Works the games out one at a time, and drops work on values that have changed since."""

    suggested = Signal(object)  # values by their settings' keys

    def __init__(self, page: Page) -> None:
        super().__init__(tr("What a credit returns"), theme.BLUE)
        self._page = page
        self._draft: Draft | None = None
        self._wanted: dict[str, Settings] = {}
        self._working: tuple[str, Settings, Job] | None = None
        self.games = {game: _GameOdds(game, self._balance, self._fit) for game in _SECTIONS}
        self._section = ""
        self._scale = Label("", "small", theme.DIM, wrap=True)
        self._box = column(self._scale, *self.games.values(), None, gap=10)
        self._list = scrolling(self._box)
        self.add(self._list)

    @property
    def working(self) -> bool:
        return self._working is not None

    def show_rules(self, draft: Draft | None, section: str) -> None:
        """`None` while the rules cannot work. The game of `section` comes first, explained."""
        rules = draft.rules() if draft else None
        section = "holograms" if section == "general" else section  # their settings are there
        self._draft = draft
        self._wanted = {game: rules.games[game] for game in rules.on_offer} if rules else {}
        if rules and rules.holograms.allowed and laptops_play(self._page.station):
            self._wanted["holograms"] = rules.holograms
        if draft and rules:
            self._scale.setText(
                tr("For comparison, a guest starts with {n} credits.", n=rules.packs.credits)
            )
            for game, shown in self.games.items():
                shown.setVisible(game in self._wanted)
                shown.assumed = draft.is_assumed(game)
        if section != self._section:
            self._put_first(section)
        if self._working and self._wanted.get(self._working[0]) != self._working[1]:
            self._working[2].cancel()
            self._working = None
        self._go_on()

    def _put_first(self, section: str) -> None:
        self._section = section
        for place, game in enumerate(sorted(_SECTIONS, key=lambda game: game != section), 1):
            self._box.removeWidget(self.games[game])
            self._box.insertWidget(place, self.games[game])
        self._list.verticalScrollBar().setValue(0)

    def _go_on(self) -> None:
        for game, shown in self.games.items():
            shown.show_odds(self._wanted.get(game), explained=game == self._section)
        missing = [game for game in self._wanted if not self.games[game].found]
        if missing and self._draft and not self._working:
            # A game that is fitted is simulated, and so the slowest.
            game = min(missing, key=lambda game: (game in _FITTING, game != self._section))
            settings = self._wanted[game]
            found = partial(self._found, game, settings)
            job = self._page.start_job(
                partial(_work_out, self._draft, game),
                found,
                lambda refused: found(_Found(Odds("?", "", warning=str(refused)), {}, "")),
            )
            self._working = game, settings, job

    def _found(self, game: str, settings: Settings, found: _Found) -> None:
        self.games[game].known[settings] = found
        self._working = None
        self._go_on()
        tab_through(self._list, *self.games.values())

    def _balance(self, game: str) -> None:
        if found := self.games[game].found:
            self.suggested.emit(found.changes)

    def _fit(self, game: str) -> None:
        settings = self._wanted[game]

        def fitted(changes: dict[str, Any]) -> None:
            if self._wanted.get(game) == settings:
                self.suggested.emit(changes)

        self._page.start_job(lambda job: GUIDES[game].fitting(settings, job.report), fitted)


def _odds(rules: HouseRules, section: str, job: Job) -> Odds:
    if section in GUIDES:
        return GUIDES[section].odds(rules.games[section], job.report)
    return hologram_odds(rules.holograms)


def _work_out(draft: Draft, game: str, job: Job) -> _Found:
    odds = _odds(draft.rules(), game, job)
    if not (changes := balancing(draft, game)):
        return _Found(odds, {}, "")
    after = _odds(balanced(draft, game).rules(), game, job)
    listed = ", ".join(f"{tr(_LABELS[key])} {number(value)}" for key, value in changes.items())
    meaning = ". ".join(new for new in after.meaning.split(". ") if new not in odds.meaning)
    return _Found(
        odds,
        changes,
        tr("Balanced: {changes}. {meaning}", changes=listed, meaning=meaning),
    )


class _GameOdds(QWidget):
    """It paints its heading itself: ten of them as labels would slow the page's opening."""

    def __init__(self, game: str, balance: _Action, fit: _Action) -> None:
        super().__init__()
        self.known: dict[Settings, _Found] = {}
        self.found: _Found | None = None
        self.assumed = False
        self._name, self._odds = section_title(game), _UNKNOWN
        self._make_details = partial(_Details, game, balance, fit)
        self._details: _Details | None = None  # until there is something to say
        self._box = column()
        self._box.setContentsMargins(0, px(_HEADING), 0, 0)
        self.setLayout(self._box)

    def show_odds(self, settings: Settings | None, *, explained: bool) -> None:
        self.found = self.known.get(settings) if settings else None
        self._odds = self.found.odds if self.found else _UNKNOWN
        self.setAccessibleName(f"{self._name}: {self._odds.headline}")
        self.update()
        if self.found and not self._details:
            self._details = self._make_details()
            self._box.addWidget(self._details)
        if self._details:
            if self.found:
                self._details.show_found(self.found, explained=explained)
            self._details.setVisible(bool(self.found))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, gap = QRectF(0, 0, self.width(), px(_HEADING)), px(theme.GAP)
        ink = theme.AMBER if self._odds.warning else theme.BLUE
        with QPainter(self) as painter:
            draw_text(painter, line, self._odds.headline, theme.font("heading"), ink, RIGHT)
            line.setWidth(line.width() - _width(self._odds.headline, "heading") - gap)
            draw_text(painter, line, self._name, theme.font("strong"), theme.TEXT, LEFT)
            line.setLeft(_width(self._name, "strong") + gap)
            if self.assumed and line.width() > 0:
                draw_text(painter, line, tr("assumed"), theme.font("caption"), theme.AMBER, LEFT)


def _width(text: str, role: theme.Role) -> float:
    return QFontMetricsF(theme.font(role)).horizontalAdvance(text)


class _Details(QWidget):
    def __init__(self, game: str, balance: _Action, fit: _Action) -> None:
        super().__init__()
        self._meaning = Label("", "small", wrap=True)
        self._explanation = Label("", "small", theme.DIM, wrap=True)
        self._warning = Label("", "small", theme.AMBER, wrap=True)
        self._advice = Label("", "small", theme.PEACH, wrap=True)
        title = tr("Balance this game")
        self._balance = Pill(title, "", partial(balance, game), colour=theme.PEACH, quiet=True)
        self._balance.setAccessibleName(f"{title}: {section_title(game)}")
        self._fit = Pill(tr(_FITTING.get(game, "")), "", partial(fit, game), quiet=True)
        lines = self._warning, self._meaning, self._explanation, self._advice
        self.setLayout(column(*lines, self._balance, self._fit, gap=2))

    def show_found(self, found: _Found, *, explained: bool) -> None:
        odds, _, advice = found
        advised = explained or bool(odds.warning)
        texts = {
            self._warning: odds.warning and f"▲ {odds.warning}",
            self._meaning: odds.meaning,
            self._explanation: odds.explanation if explained else "",
            self._advice: advice if advised else "",
        }
        for label, text in texts.items():
            label.setText(text)
            label.setVisible(bool(text))
        self._balance.setVisible(bool(advice) and advised)
        self._fit.setVisible(bool(self._fit.text()) and advised)
