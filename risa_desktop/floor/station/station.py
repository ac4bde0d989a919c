"""One laptop: its table, its way to the bank, and the bank itself if it runs here."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Self, TypeVar

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.link import BankLink, Request, unreachable
from risa_desktop.floor.bank.pin import SetPin
from risa_desktop.floor.bank.recovery.lineage import RESTARTED
from risa_desktop.floor.bank.tables.stations import StationRole
from risa_desktop.floor.changes import Changes, Listener, Topic
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.guard import Guard, hash_pin
from risa_desktop.floor.matching import whole_fit
from risa_desktop.floor.messages import Ask, Stage
from risa_desktop.floor.names import tidy
from risa_desktop.floor.occasion import Occasion
from risa_desktop.floor.preferences import OPERATOR, Preferences
from risa_desktop.floor.station.bank_copy import BankCopy
from risa_desktop.floor.station.courier import Courier, LinkStatus
from risa_desktop.floor.station.next_evening import follow_bank
from risa_desktop.floor.station.orders import KnownRequests, Orders
from risa_desktop.floor.station.router import RETRY_SECONDS, Answer, Door, Router
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.floor.table.table import Table
from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import check_amount
from risa_desktop.rules.house import HouseRules

T = TypeVar("T")


class Station:
    """Made by `opening.open_station`. Properties never wait; methods may wait for the network."""

    def __init__(
        self,
        folder: Folder,
        table: Table,
        link: BankLink,
        bank: Bank | None,
        guard: Guard,
        changes: Changes,
        surroundings: Surroundings,
        known: KnownRequests,
        resources: ExitStack,
    ) -> None:
        self.folder, self.table, self.link, self.bank, self.guard = folder, table, link, bank, guard
        self.preferences = Preferences(folder.preferences_file)
        self.patience = 4.0  # seconds to wait for another table to release a guest
        self._changes, self._resources = changes, resources
        self._courier = Courier(
            table, link, changes, surroundings.steady_clock, self._follow, self.preferences
        )
        self.calls = self._courier.calls
        self.orders = Orders(table.database, link, self._courier, changes, surroundings, known)
        self._courier.after_sync = self.orders.settle
        self._router = Router(
            table,
            link,
            self._courier,
            self.orders,
            guard,
            bank_is_here=bank is not None,
            after_order=self._hurry_copy,
        )
        self._sitting_down = threading.RLock()
        self._scanned: dict[str, str] = {}  # sittings by scans that only the bank can match
        table.operator = OPERATOR.read(self.preferences)
        if bank:
            bank.changes.subscribe(changes.announce)
        self.bank_copy: BankCopy | None = None
        if self.role == "desk":
            self.bank_copy = BankCopy(folder.copy_file, table, link, surroundings)
            resources.callback(self.bank_copy.close)
            changes.subscribe(self._drop_copy_if_disconnected)
        else:
            folder.drop_copy()

    @property
    def id(self) -> str:
        return self.table.identity.station

    @property
    def role(self) -> StationRole:
        pairing = self.table.identity.pairing
        return pairing.role if pairing else "own"

    @property
    def name(self) -> str:
        terms = self.table.identity.terms
        return terms.station_name if terms else ""

    @property
    def rules(self) -> HouseRules:
        return self.table.rules

    @property
    def stage(self) -> Stage:
        return self.table.stage

    @property
    def occasion(self) -> Occasion:
        return self.table.occasion

    @property
    def announcement(self) -> str:
        """What the organiser is telling the hall now, or nothing."""
        return self._courier.announcement

    @property
    def status(self) -> LinkStatus:
        return self._courier.status

    @property
    def operator(self) -> str:
        return self.table.operator

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        return self._changes.subscribe(listener)

    def announce(self, topic: Topic) -> None:
        self._changes.announce(topic)

    def start(self) -> None:
        """Keep in touch with the bank, and watch for idle seats, on a thread of its own."""
        self._courier.start()
        if self.bank_copy:
            self.bank_copy.start()

    def sync(self) -> bool:
        """Exchange with the bank now. Says whether it has everything; `status` says why not.

        A further cashier also brings its copy of the bank up to date.
        """
        if (in_step := self._courier.sync()) and self.bank_copy:
            self.bank_copy.catch_up()
        return in_step

    def follow_bank(self) -> None:
        """Turn to the evening that the bank has gone back to. After a new one, nobody need ask."""
        self.guard.require()
        problem = self.status.problem
        if problem and problem.code == "other_evening" and problem.values.get("evening"):
            self._follow(str(problem.values["evening"]))
            self.sync()

    def sign_on(self, operator: str) -> None:
        OPERATOR.write(self.preferences, tidy(operator))
        self.table.operator = tidy(operator)

    def set_pin(self, pin: str | None) -> None:
        """Set or remove the organiser's PIN: at a cashier's desk, for every station."""
        self.guard.require()
        hashed = "" if pin is None else hash_pin(pin)
        if self.role != "table":
            self.ask(SetPin(hashed))
        self.guard.set_hash(hashed)

    def forget_names(self) -> None:
        """Of this evening's guests, once the bank has erased them."""
        self.table.forget_names()
        self.orders.forget_names()
        self._scanned.clear()

    def ask(self, request: Request[T]) -> T:
        """The bank's answer. Before an order, the bank gets what this table holds."""
        return self.route(request).result

    def route(self, request: Request[T], door: Door | None = None) -> Answer[T]:
        """As `ask`, but the door answers while the bank is away."""
        return self._router.ask(request, patience=self.patience, door=door)

    def sit(
        self,
        game: str,
        *,
        badge: str | None = None,
        guest: str | None = None,
        ending: str = "",
        credits: int | None = None,
    ) -> str:
        """Seat a guest with all their credits, or with `credits` of them. Gives the sitting.

        One who sits at this station already keeps their seat, or moves over from another game.
        `Unreachable` means that `table.sit_without_bank` is the only way left.
        """
        if credits:
            check_amount(credits)
        with self._sitting_down:
            here = guest or self.table.guest_in(self._scanned.get(badge or "", ""))
            unheard = self.bank or self.status.state == "connecting"
            if unheard and self.table.find_seat(badge=badge, guest=here):
                self.sync()
            if seat := self.table.find_seat(badge=badge, guest=here):
                self.table.move_seat(seat.id, game)
                assert seat.guest
                in_play = any(s.in_play for s in self.table.view(game).seats if s.id == seat.id)
                if in_play or not seat.wallet_was_filled or not self._in_touch:
                    return seat.id
                # Credits reach a seat only as its guest sits down.
                badge = seat.guest.record.badges[0]
                self.table.leave(seat.id, returning=True)
            sitting = self.table.ask_for_seat(game)
            try:
                self._await_grant(game, Ask(sitting, badge, guest, ending, credits, game))
            except Refused as refused:
                self.table.abandon(sitting)
                if refused.code == RESTARTED and self.sync():
                    return self.sit(game, badge=badge, guest=guest, ending=ending, credits=credits)
                raise
            return sitting

    def close(self) -> None:
        self._courier.stop()
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _in_touch(self) -> bool:
        return self.status.state == "online"

    def _follow(self, evening: str) -> None:
        with self._sitting_down:  # or a sitting of the old evening might be granted in the new
            follow_bank(self.folder, self.table, evening)
            self.orders.load()

    def _await_grant(self, game: str, ask: Ask) -> None:
        deadline = time.monotonic() + self.patience
        while True:
            answer = self._courier.exchange(ask).answer
            if answer and answer.grant and answer.guest:
                self.table.take_grant(ask.sitting, game, answer.grant, answer.guest)
                if ask.badge and not whole_fit(ask.badge, answer.guest.record.badges):
                    self._scanned[ask.badge] = ask.sitting
                return
            refused = Refused.of(answer.refusal) if answer and answer.refusal else unreachable()
            if (
                refused.code not in ("seated_elsewhere", "catching_up")
                or time.monotonic() >= deadline
            ):
                raise refused
            time.sleep(RETRY_SECONDS)

    def _hurry_copy(self) -> None:
        if self.bank_copy:
            self.bank_copy.hurry()

    def _drop_copy_if_disconnected(self, topic: Topic) -> None:
        problem = self.status.problem
        if topic == "link" and self.bank_copy and problem and problem.code == "revoked":
            self.bank_copy.drop()
