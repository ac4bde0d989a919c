"""Shows a newcomer one turn of each power, on a felt of its own. Nothing is staked or stored."""

from functools import partial

from risa_desktop.floor.table_view import RoundView, TableView, Who
from risa_desktop.rules.tribbles.cards import POWER_EFFECTS, POWER_NAMES, POWERS
from risa_desktop.rules.tribbles.lessons import OTHERS, PUPIL, lesson
from risa_desktop.rules.tribbles.settings import TribblesSettings
from risa_desktop.rules.tribbles.view import view_of
from risa_desktop.rules.tribbles.wording import card_text, news
from risa_desktop.ui.games.tribbles.choice import Choice
from risa_desktop.ui.games.tribbles.felt import TribblesFelt
from risa_desktop.ui.games.tribbles.signs import POWER_COLOURS
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


class LessonSheet(Sheet):
    def __init__(self, page: Page, settings: TribblesSettings) -> None:
        super().__init__(page, tr("A turn with each power"), None, theme.LILAC)
        self._settings, self._at, self._played = settings, 0, False
        self.felt = TribblesFelt()
        self.felt.surround = theme.PANEL
        self._words = Label("", "strong", wrap=True)
        self._words.setFixedWidth(px(250))
        self._powers = [
            Pill(
                POWER_NAMES[power],
                str(at + 1),
                partial(self._show, at),
                colour=POWER_COLOURS[power],
            )
            for at, power in enumerate(POWERS)
        ]
        for pill in self._powers:
            pill.setCheckable(True)
        self._on = Pill("", "Enter", self._go_on, main=True)
        self.add(row(column(*self._powers, self._words, None, gap=4), self.felt, gap=14))
        self.add_buttons(self._on)
        self._show(0)
        self.open()

    def _go_on(self) -> None:
        self.services.presses.spend()
        if not self._played:
            self._show(self._at, played=True)
        elif self._at + 1 < len(POWERS):
            self._show(self._at + 1)
        else:
            self.dismiss()

    def _show(self, at: int, played: bool = False) -> None:
        self._at, self._played, power = at, played, POWERS[at]
        turn = lesson(power, self._settings)
        view = view_of(turn.after if played else turn.before, PUPIL)
        who = {other: Who(tr("Player {n}", n=int(other)), int(other) - 1) for other in OTHERS}
        who[PUPIL] = Who(tr("Newcomer"), 0)
        shown = RoundView(power, str(played), "live", "screen", self._settings, view, (), {}, who)
        self.felt.choice = None if played else Choice((turn.play,))
        self.felt.show_table(TableView("tribbles", 0, (), shown, None, ()), animate=played)
        for index, pill in enumerate(self._powers):
            pill.setChecked(index == at)
        if played:
            self._words.setText(news(view, lambda player: self.felt.name(player or "")))
            self._on.relabel(tr("Next power") if at + 1 < len(POWERS) else tr("Done"))
        else:
            card, effect = card_text(turn.play.card), tr(POWER_EFFECTS[power])
            self._words.setText(tr("{card} fits the chain. {effect}", card=card, effect=effect))
            self._on.relabel(tr("Play the card"))
