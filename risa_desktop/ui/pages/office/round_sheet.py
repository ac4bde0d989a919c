"""One past round on its own felt, to settle a dispute."""

from collections.abc import Callable, Sequence
from functools import partial

from risa_desktop.floor.bank.tables.disputes import ChangeStake, GetRound, SittersAround, VoidRound
from risa_desktop.floor.past import PastRound
from risa_desktop.floor.sitters import Sitter
from risa_desktop.floor.table_view import AnyRoundView
from risa_desktop.office.times import clock
from risa_desktop.rules.catalogue import game_named
from risa_desktop.rules.restake import StakeChange
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, top_sheet
from risa_desktop.ui.pages.office.journal_lines import ending_of
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.table.mending import ask_to_void, named
from risa_desktop.ui.table.replay import Replay
from risa_desktop.ui.table.stake_sheet import StakeSheet, has_stakes_to_change, round_title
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
        self._played, self._ordered = played, ""  # what its table has yet to do
        self.replay = Replay(played.game, game_screen(played.game).felt())
        self._ending = Label("", "strong", theme.BAD, elide=True)
        self._void = Pill(tr("Void"), "V", self._ask_to_void, colour=theme.BAD)
        self._stake = Pill(tr("Change one stake"), "S", self._change_stake, colour=theme.PEACH)
        self.add(self.replay)
        self.add_buttons(self._ending, self._stake, self._void)
        self._stake.setVisible(game_named(played.game).stakes_apart)
        self.replay.show_steps(steps)
        self._show_ending(played)
        self.open()

    def refresh(self) -> None:
        self.ask_bank(GetRound(self._played.id), self._show_ending)

    def _ask_to_void(self) -> None:
        played = self._played

        def void(sheet: Sheet, reason: str) -> None:
            waiting = tr("Its table will void the round as soon as it hears of it.")
            self._order(sheet, VoidRound(played.id, reason), waiting)

        def ask(sitters: list[Sitter]) -> None:
            names = {each.id: named(each.who, each.has_left) for each in sitters}
            ask_to_void(self, round_title(played), played.books, names, void)

        self._with_sitters(ask)

    def _change_stake(self) -> None:
        played, spots = self._played, self.replay.felt.spot_names()

        def change(sheet: Sheet, change: StakeChange, reason: str) -> None:
            waiting = tr("Its table will change the stake as soon as it hears of it.")
            self._order(sheet, ChangeStake(played.id, change, reason), waiting)

        self._with_sitters(lambda sitters: StakeSheet(self, played, sitters, spots, change))

    def _with_sitters(self, open_sheet: Callable[[list[Sitter]], object]) -> None:
        ask = SittersAround(self._played.id)
        self.ask_bank(ask, lambda sitters: top_sheet(self) or open_sheet(sitters))

    def _order(self, sheet: Sheet, order: VoidRound | ChangeStake, waiting: str) -> None:
        def ordered(_: None) -> None:
            self._ordered = waiting
            self.refresh()

        sheet.commit(partial(self.station.ask, order), ordered, at_bank=True)

    def _show_ending(self, played: PastRound) -> None:
        if played.status != self._played.status:
            self.on_bank(played.steps, self.replay.show_steps)
        self._played = played
        stands = played.status == "paid"
        self._void.setEnabled(stands)
        self._stake.setEnabled(has_stakes_to_change(played))
        if stands and self._ordered:
            self._ending.setText(self._ordered)
        else:
            self._ending.setText(
                ": ".join(filter(None, (ending_of(played).capitalize(), played.reason)))
            )
