"""Decides which way a request goes: straight to the bank, through the desk's stored orders, or to
the offline door."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from risa_desktop.floor.bank.link import BankLink, Request, Unreachable, unreachable
from risa_desktop.floor.bank.tables.sittings import CallHome
from risa_desktop.floor.guard import Guard
from risa_desktop.floor.station.courier import Courier
from risa_desktop.floor.station.orders import Orders
from risa_desktop.floor.table.table import Table
from risa_desktop.refusal import Refused

T = TypeVar("T")

RETRY_SECONDS = 0.25


class Door(Protocol):
    """Stands in for the bank at check-in, from a copy of it."""

    def is_ready(self) -> bool: ...

    def ask(self, request: Request[T]) -> T: ...

    def ask_again(self, order: Request[T]) -> T:
        """For an order that the bank may have booked. Refused unless the door books it too."""


class Answer(Struct, Generic[T], frozen=True):
    result: T
    door: Door | None = None  # if that gave it, and not the bank


class Router:
    def __init__(
        self,
        table: Table,
        link: BankLink,
        courier: Courier,
        orders: Orders,
        guard: Guard,
        *,
        bank_is_here: bool,
        after_order: Callable[[], None],
    ) -> None:
        self._table, self._link, self._courier, self._orders = table, link, courier, orders
        self._guard, self._bank_is_here, self._after_order = guard, bank_is_here, after_order

    def ask(self, request: Request[T], *, patience: float, door: Door | None = None) -> Answer[T]:
        """`patience` is the seconds that another table gets to release the order's guest."""
        if request.guarded:
            self._guard.require()
        if self._table.events_waiting and self._needs_journal(request, door):
            self._courier.sync(public_only=not (request.once or request.writes or door))
        if door and self._bank_is_away and door.is_ready():
            return Answer(door.ask(request), door)
        try:
            return Answer(self._ask_bank(request, patience))
        except Unreachable as silence:
            if not (door and door.is_ready()):
                raise
            if silence.code != "no_answer":
                return Answer(door.ask(request), door)
            # The queue goes on. A check-in is booked once, whether its order arrived or not.
            with suppress(Refused):
                result = door.ask_again(request)
                self._orders.dismiss(
                    *(o.id for o in self._orders.waiting() if o.read_as(type(request)) == request)
                )
                return Answer(result, door)
            raise

    @property
    def _bank_is_away(self) -> bool:
        return self._courier.status.state == "offline"

    def _needs_journal(self, request: Request[Any], door: Door | None) -> bool:
        """Whether the bank should first get what this station has journaled."""
        if self._bank_is_here or (door and not self._bank_is_away):
            return True
        return request.once and self._courier.status.state == "online"

    def _ask_bank(self, request: Request[T], patience: float) -> T:
        """A guest who stands at the cashier has their seat called home, if the order needs it."""
        guest, deadline = getattr(request, "guest", None), time.monotonic() + patience
        while True:
            try:
                return self._send(request)
            except Refused as refused:
                if refused.code != "credits_at_table" or not guest:
                    raise
            self._send(CallHome(guest))
            if self._table.find_seat(guest=guest) or time.monotonic() >= deadline:
                return self._send(request)
            time.sleep(RETRY_SECONDS)

    def _send(self, request: Request[T]) -> T:
        if self._is_stored_first(request):
            with self._orders.sending:
                if not self._orders.is_repeat(request):
                    self._clear_the_way()
                result = self._orders.send(request, self._table.operator)
        else:
            result = self._link.call(request, "", self._table.operator)
        if request.once:
            self._after_order()
            with suppress(Refused):  # the order may have changed the terms, or called a seat home
                self._courier.exchange()
                if self._table.events_waiting:
                    self._courier.exchange()
        return result

    def _is_stored_first(self, request: Request[Any]) -> bool:
        if not request.once or isinstance(request, CallHome):  # which does no harm twice
            return False
        # A laptop that has taken over as the bank may have orders left from its time as a desk.
        return not self._bank_is_here or bool(self._orders.waiting() or self._orders.news())

    def _clear_the_way(self) -> None:
        """A new order overtakes no older one, and is not begun while the bank is away."""
        if self._orders.waiting() or self._bank_is_away:
            self._courier.sync()
            self._orders.settle()
        if self._orders.waiting() or self._bank_is_away:
            status = self._courier.status
            refused = status.problem if status.state == "refused" else None
            raise Refused.of(refused) if refused else unreachable()
