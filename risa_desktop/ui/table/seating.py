"""Sitting down, as the croupier does it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.limits import limits_of
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.table_view import SeatView
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import game_named
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet, confirm
from risa_desktop.ui.kit.worker import OnRefused
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.table.chips import open_buy_in
from risa_desktop.ui.table.holograms import arrival_news
from risa_desktop.ui.table.live import LiveTable
from risa_desktop.ui.table.messages import TableToast
from risa_desktop.words import tr

_KEYS_WAIT_MS = 1000


class Seating:
    def __init__(
        self, page: Page, live: LiveTable, toast: TableToast, select: Callable[[str], object]
    ) -> None:
        self._page, self._live, self._toast, self._select = page, live, toast, select
        self._game, self._station, self._table = live.game, page.station, page.station.table
        self._badge_waiting: str | None = None  # scanned in a round, with the bank away

    def open(self) -> None:
        from risa_desktop.ui.table.search import SearchSheet

        badge, self._badge_waiting = self._badge_waiting, None
        if badge and bank_is_away(self._station):
            self._seat_without_bank(badge)
        else:
            SearchSheet(self._page, self._game, self.sit, self.open_walk_up)

    def open_walk_up(self) -> None:
        note = tr("Take the player's chips. They need no badge, and leave with chips again.")
        self._buy_in(tr("A player with chips"), note, partial(self._table.walk_up, self._game))

    def scanned(self, badge: str) -> None:
        """What is typed next is meant for this guest, so it waits a moment for their seat."""
        keyboard, token = self._page.services.keyboard, object()
        release = partial(keyboard.release, token)
        keyboard.hold(token)
        QTimer.singleShot(_KEYS_WAIT_MS, keyboard, release)
        self._badge_waiting = None

        def refused(error: Refused) -> None:
            if not isinstance(error, Unreachable):
                self._toast.refuse(error)
            elif self._live.table.round.status == "blank":
                self._seat_without_bank(badge)
            else:
                self._badge_waiting = badge
                self._toast.refuse(
                    tr("The bank cannot be reached. Press F2 to seat this badge without it.")
                )
            release()

        def found(sitting: str | None) -> None:
            if sitting:
                self._seated(sitting, release)
            else:
                self.sit(partial(self._station.sit, self._game, badge=badge), release, refused)

        def find() -> str | None:
            seat = self._table.find_seat(badge=badge)
            if not (seat and seat.game == self._game and seat.credits):
                return None
            if seat.guest and seat.guest.record.wallet > seat.kept_in_wallet:
                return None  # the station fetches what has come since they sat down
            self._table.sit_out(seat.id, False)
            return seat.id

        self._page.on_table(find, found, refused)

    def sit(self, ask: Callable[[], str], then: Callable[[], object], refused: OnRefused) -> None:
        self._page.on_bank(ask, lambda sitting: self._seated(sitting, then), refused)

    def _seated(self, sitting: str, then: Callable[[], object]) -> None:
        def pick() -> None:
            seat = self._live.table.seat(sitting)
            try:
                self._check_may_come(seat if seat and not seat.in_play else None)
            except Refused as refused:
                self._turn_away(sitting, refused, then)
                return
            self._toast.hide()
            self._page.services.sounds.play("scan")
            if seat and (news := arrival_news(self._live.table, seat)):
                self._toast.say(news)
            try:
                self._select(sitting)
            finally:
                then()

        self._live.load(pick)

    def _check_may_come(self, seat: SeatView | None) -> None:
        """A game for coupons has no seat for a guest who may not play it."""
        game, played = game_named(self._game), self._live.table.round
        if seat and game.gives_coupons:
            game.stakes(game.begin(played.settings, played.mode), seat.player)

    def _turn_away(self, sitting: str, refused: Refused, then: Callable[[], object]) -> None:
        seat = self._live.table.seat(sitting)
        said = f"{name_of(seat.who)}: {refused}" if seat else str(refused)

        def tell(*_: object) -> None:
            self._toast.refuse(said)
            then()

        self._live.act(lambda seen: self._table.leave(sitting), tell, tell)

    def _seat_without_bank(self, badge: str) -> None:
        sit = partial(self._table.sit_without_bank, self._game, badge)
        if limits_of(self._live.table.round.settings):  # a game with stakes
            note = tr("The wallet cannot be reached now, but the guest can play for chips.")
            self._buy_in(tr("The bank is away"), note, sit)
        else:
            question = tr(
                "The guest's credits cannot be checked now. Seat them all the same? "
                "The cashier checks a coupon when it is redeemed."
            )
            seat = partial(self.sit, sit, lambda: None, self._toast.refuse)
            confirm(self._page, tr("The bank is away"), question, tr("Seat", sense="verb"), seat)

    def _buy_in(self, title: str, note: str, sit: Callable[[int], str]) -> None:
        def take(sheet: Sheet, chips: int) -> None:
            sheet.commit(lambda: sit(chips), lambda sitting: self._seated(sitting, lambda: None))

        open_buy_in(self._page, title, note, take)


def bank_is_away(station: Station) -> bool:
    return station.bank is None and station.status.state != "online"
