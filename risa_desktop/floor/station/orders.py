"""A further cashier's orders. Each is stored with its id before it is sent, and kept until the
cashier knows what became of it."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypeVar

from msgspec.structs import replace

from risa_desktop.floor.bank.answers import WithdrawOrder, never_arrived
from risa_desktop.floor.bank.link import BankLink, Request, Unreachable, decode_result, stored_name
from risa_desktop.floor.changes import Changes
from risa_desktop.floor.codes import random_code
from risa_desktop.floor.station.courier import Courier
from risa_desktop.floor.station.stored_order import StoredOrder
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.refusal import Refused
from risa_desktop.rules.round import encode
from risa_desktop.wallet.database import Database
from risa_desktop.wallet.store import Stored

T = TypeVar("T")

KnownRequests = Callable[[], Iterable[type[Request[Any]]]]
"""Those that a stored order may be. They are slow to load, and only a waiting order needs them."""

ORDERS = Stored("orders", tuple[StoredOrder, ...], (), holds_names=True)
# The first release kept only ids, by a hash of the order.
RELEASED_IDS = Stored("unanswered", dict[str, str], {})


class Orders:
    """They reach the bank in the order in which they were given. A change announces `link`."""

    def __init__(
        self,
        database: Database,
        link: BankLink,
        courier: Courier,
        changes: Changes,
        surroundings: Surroundings,
        known: KnownRequests,
    ) -> None:
        self._known = known
        self._database, self._link, self._courier = database, link, courier
        self._changes, self._surroundings = changes, surroundings
        self.sending, self._saving = threading.RLock(), threading.Lock()
        self._in_hand = ""  # the order whose caller still waits for the answer
        self.load()

    def load(self) -> None:
        """Again whenever the database has turned to another evening."""
        with self._saving, self._database.read() as db:
            self._orders = ORDERS.load(db)
            self._released_ids = RELEASED_IDS.load(db)

    # These two never wait, so the window may read them directly.

    def waiting(self) -> list[StoredOrder]:
        """Those that the bank has yet to answer, the oldest first."""
        return [o for o in self._orders if o.state == "waiting" and o.id != self._in_hand]

    def news(self) -> list[StoredOrder]:
        """Those that were booked or refused while nobody waited, until they are dismissed."""
        ended = (o for o in self._orders if o.state != "waiting" and not _is_done(o))
        return [order for order in ended if order.id != self._in_hand]

    def is_repeat(self, request: Request[Any]) -> bool:
        return self._repeated(request) is not None

    def send(self, request: Request[T], operator: str) -> T:
        """The result, or the bank's refusal. After `no_answer` the outcome comes as `news`;
        after any other refusal the order is not booked, and never will be."""
        with self.sending:
            order = self._repeated(request) or replace(
                self._new(request, operator), repeatable=True
            )
            self._in_hand = order.id
            try:
                if order.state == "waiting":
                    order = self._ask(order, request, first=order not in self._orders)
                with suppress(Refused):  # if the disk fails now, the outcome is merely told twice
                    self.dismiss(order.id)
            finally:
                self._in_hand = ""
                if self._orders:
                    self._changes.announce("link")
        if order.refusal:
            raise Refused.of(order.refusal)
        return decode_result(request, order.answer)

    def queue(self, request: Request[Any], operator: str) -> StoredOrder:
        """Store an order for the bank's next contact. It becomes `news` only if it is refused."""
        order = replace(self._new(request, operator), queued=True)
        self._add(order)
        return order

    def settle(self) -> None:
        """Find out what became of the waiting orders, as far as the bank answers."""
        if self.waiting() and self.sending.acquire(blocking=False):
            try:
                with suppress(Refused):
                    for order in self.waiting():
                        self._put(self._outcome(order))
            finally:
                self.sending.release()

    def mark_told(self, order_id: str) -> None:
        """The cashier sees its outcome, so the same request from now on is a new order."""
        self._save(lambda o: replace(o, repeatable=False) if o.id == order_id else o)

    def dismiss(self, *order_ids: str) -> None:
        self._save(lambda o: None if o.id in order_ids else o)

    def forget_names(self) -> None:
        self._save(lambda order: None if order.may_name_guest else order)

    def _repeated(self, request: Request[Any]) -> StoredOrder | None:
        """A caller who has not heard an order's outcome, and asks again, is asking for that."""
        asked = stored_name(type(request)), encode(request)
        same = (o for o in self._orders if o.repeatable and (o.name, o.body) == asked)
        return next((order for order in same if order.state != "refused"), None)

    def _new(self, request: Request[Any], operator: str) -> StoredOrder:
        name, body = stored_name(type(request)), encode(request)
        released = f"{name} {sha256(body.encode()).hexdigest()}"
        order_id = self._released_ids.get(released) or random_code(self._surroundings.codes, 16)
        when, guest = self._surroundings.now(), getattr(request, "guest", None)
        return StoredOrder(order_id, name, body, operator, when, guest)

    def _ask(self, order: StoredOrder, request: Request[Any], *, first: bool) -> StoredOrder:
        if first:
            self._add(order)
        try:
            return self._outcome(order, request)
        except Refused as failure:
            if first and not isinstance(failure, Unreachable):  # the bank will not hear this desk
                return replace(order, state="refused", refusal=failure.refusal)
            raise _no_answer() from failure

    def _outcome(self, order: StoredOrder, asked: Request[Any] | None = None) -> StoredOrder:
        """Raises only if the outcome stays unknown."""
        request, refusal = asked or order.read_as(*self._known()), order.refusal
        try:
            # One that takes the PIN concerns the whole evening, and must not strike late.
            if request and not refusal and (asked or not request.guarded):
                try:
                    result = self._link.call(request, order.id, order.operator)
                    return replace(order, state="booked", answer=encode(result))
                except Unreachable:
                    raise
                except Refused as refused:
                    refusal = refused.refusal
            # A copy may still be on its way, and be booked when the cause has passed.
            answer = self._link.call(WithdrawOrder(order.id), "", order.operator)
        except Unreachable as silence:
            self._courier.note_failure(silence)
            if refusal != order.refusal:  # asked again, the bank could not give the cause
                self._put(replace(order, refusal=refusal))
            raise
        if answer is None:
            cause = never_arrived() if request else _unreadable()
            return replace(order, state="refused", refusal=refusal or cause.refusal)
        return replace(order, state="booked", answer=answer, refusal=None)

    def _add(self, new: StoredOrder) -> None:
        def overtaken(order: StoredOrder) -> StoredOrder:
            return replace(order, repeatable=False) if order.guest in (None, new.guest) else order

        self._save(overtaken, [new])

    def _put(self, changed: StoredOrder) -> None:
        self._save(lambda o: replace(changed, repeatable=o.repeatable) if o.id == changed.id else o)

    def _save(
        self,
        change: Callable[[StoredOrder], StoredOrder | None],
        added: Iterable[StoredOrder] = (),
    ) -> None:
        with self._saving:
            kept = (order for order in map(change, self._orders) if order and not _is_done(order))
            orders = (*kept, *added)
            with self._database.write() as db:
                ORDERS.save(db, orders)
                if self._released_ids:
                    RELEASED_IDS.save(db, {})
            self._orders, self._released_ids = orders, {}
        if not self._in_hand:
            self._changes.announce("link")


def _is_done(order: StoredOrder) -> bool:
    """The cashier took it as booked when it was queued, and so it is."""
    return order.queued and order.state == "booked"


def _unreadable() -> Refused:
    return Refused("unreadable_order", "This version of the program cannot read it.")


def _no_answer() -> Unreachable:
    unsure = Refused(
        "no_answer",
        "The bank has not answered yet. Do not enter it again: "
        "this desk finds out whether it is booked, and tells you.",
    )
    return Unreachable.of(unsure.refusal)
