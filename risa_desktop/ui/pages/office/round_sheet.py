"""One past round on its own felt, to settle a dispute."""

from collections.abc import Sequence

from risa_desktop.floor.bank.tables.disputes import GetRound, VoidRound
from risa_desktop.floor.past import PastRound
from risa_desktop.floor.table_view import AnyRoundView
from risa_desktop.office.times import clock
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, top_sheet
from risa_desktop.ui.pages.office.journal_lines import ending_of
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.table.replay import Replay
from risa_desktop.ui.table.voiding import ask_to_void
from risa_desktop.words import tr


def open_round(page: Page, round_id: str) -> None:
    def load() -> tuple[PastRound, Sequence[AnyRoundView]]:
        played = page.station.ask(GetRound(round_id))
        return played, played.steps()

    page.on_bank(load, lambda loaded: top_sheet(page) or RoundSheet(page, *loaded))


class RoundSheet(Sheet):
    refresh_pause_ms = 1000

    def __init__(self, page: Page, played: PastRound, steps: Sequence[AnyRoundView]) -> None:
        about = game_title(played.game), played.id, clock(played.time), played.operator
        super().__init__(page, "  ·  ".join(filter(None, about)), None, theme.BLUE)
        self._played, self._void_asked = played, False
        self.replay = Replay(played.game, game_screen(played.game).felt())
        self._ending = Label("", "strong", theme.BAD, elide=True)
        self._void = Pill(tr("Void"), "V", self._ask_to_void, colour=theme.BAD)
        self.add(self.replay)
        self.add_buttons(self._ending, self._void)
        self.replay.show_steps(steps)
        self._show_ending(played)
        self.open()

    def refresh(self) -> None:
        self.ask_bank(GetRound(self._played.id), self._show_ending)

    def _ask_to_void(self) -> None:
        ask_to_void(self, self._played.id, self._order_void)

    def _order_void(self, sheet: Sheet, reason: str) -> None:
        def ordered(_: None) -> None:
            sheet.dismiss()
            self._void_asked = True
            self.refresh()

        sheet.ask_bank(VoidRound(self._played.id, reason), ordered)

    def _show_ending(self, played: PastRound) -> None:
        if played.status != self._played.status:
            self.on_bank(played.steps, self.replay.show_steps)
        self._played = played
        stands = played.status == "paid"
        self._void.setEnabled(stands)
        if stands and self._void_asked:
            self._ending.setText(tr("Its table will void the round as soon as it hears of it."))
        else:
            self._ending.setText(
                ": ".join(filter(None, (ending_of(played).capitalize(), played.reason)))
            )
