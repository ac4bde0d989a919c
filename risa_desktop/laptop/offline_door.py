"""A further cashier's door while the bank is away.

Guests are found in this laptop's copy of the bank, which is never written to. A check-in is an
event of the laptop's own journal, so the bank gets it as it gets a table's rounds: once, and again
if it has been restored. Until the copy has that event, it is laid over what the copy says.
"""

from typing import Any, TypeVar, cast

from msgspec.structs import replace

from risa_desktop.floor.bank.guests.bookings import Booking
from risa_desktop.floor.bank.guests.door import JournalEnd, NameGuest
from risa_desktop.floor.bank.guests.guests import (
    GetGuest,
    GuestByBadge,
    GuestCard,
    Namesakes,
)
from risa_desktop.floor.bank.guests.packs import AddBadge, Arrival, CheckIn, IssuePack, Register
from risa_desktop.floor.bank.guests.undo import UndoLast
from risa_desktop.floor.bank.link import Request, Unreachable
from risa_desktop.floor.codes import is_badge, normal_code, readings
from risa_desktop.floor.facts import AdmissionUndone, Admitted
from risa_desktop.floor.name_parts import search_words
from risa_desktop.floor.names import folded, tidy
from risa_desktop.floor.stages import check_not_closed, check_packs_are_given
from risa_desktop.floor.station.bank_copy import BankCopy, no_copy
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.station.unsent_check_ins import DoorCheckIn, check_ins_after
from risa_desktop.office.requests.close_names import CloseNames
from risa_desktop.office.requests.desk import Desk, GetDesk, GetLastBooking, LastBooking
from risa_desktop.refusal import Refused

T = TypeVar("T")

_NEWCOMER = "spare:"  # with the code, the id of a guest whom the bank has yet to make


class _Queued(DoorCheckIn):
    @property
    def guest(self) -> str:
        return self.fact.guest or f"{_NEWCOMER}{self.fact.spare}"


class OfflineDoor:
    """It answers the door's requests as the bank would, and refuses all others."""

    def __init__(self, station: Station) -> None:
        self._station = station

    def is_ready(self) -> bool:
        try:
            self._copy().ask(JournalEnd())
        except Refused:
            return False
        return True

    def ask(self, request: Request[T]) -> T:
        return cast(T, _Visit(self._station, self._copy(), retried=False).answer(request))

    def ask_again(self, order: Request[T]) -> T:
        visit = _Visit(self._station, self._copy(), retried=True)
        result = visit.answer(order)
        if not visit.recorded:
            raise _needs_bank()
        return cast(T, result)

    def _copy(self) -> BankCopy:
        if self._station.bank_copy is None:
            raise no_copy()
        return self._station.bank_copy


class _Visit:
    """Serves one request. `retried`: that went to the bank too, and got no answer."""

    def __init__(self, station: Station, copy: BankCopy, *, retried: bool) -> None:
        self._station, self._copy, self._retried = station, copy, retried
        in_copy = copy.ask(JournalEnd())
        with station.table.database.read() as db:
            self._all = [_Queued(*each) for each in check_ins_after(db, station.id, in_copy)]
        self.recorded = False

    def answer(self, request: Request[Any]) -> object:
        match request:
            case GetDesk():
                return self._desk(request)
            case GetGuest():
                return self._card(request.guest)
            case GuestByBadge():
                return self._holder(request.badge)
            case Namesakes() | CloseNames():
                return [self._overlaid(card) for card in self._copy.ask(request)]
            case CheckIn():
                return self._check_in(request)
            case AddBadge():
                guest, spare = self._card(request.guest), self._spare(request.code)
                return self._admit(guest, spare, request.as_chips)
            case IssuePack() if not (guest := self._card(request.guest)).packs:
                self._admit(guest, None, request.as_chips)
                return None
            case Register():
                return self._register(request)
            case GetLastBooking() if self._all:
                return self._last()
            case UndoLast() if self._all and -request.booking == self._all[-1].event.seq:
                self._undo(self._all[-1])
                return None
        raise _needs_bank()

    # What the copy says, with the queue laid over it.

    @property
    def _queue(self) -> list[_Queued]:
        return [queued for queued in self._all if not queued.undone]

    def _desk(self, question: GetDesk) -> Desk:
        listed = None if (question.guest or "").startswith(_NEWCOMER) else question.guest
        view, queue = self._copy.ask(GetDesk(question.search, listed)), self._queue
        words, code = search_words(question.search), normal_code(question.search)
        found = {card.id: card for card in view.found}
        for queued in (queued for queued in queue if queued.guest not in found):
            if not queued.fact.guest:
                card = self._newcomer(queued.guest)
                if all(word in folded(f"{card.name} {card.nickname}") for word in words):
                    found[card.id] = card
            if queued.fact.spare == code:
                found[queued.guest] = self._card(queued.guest)
        changed, packs = {it.guest for it in queue}, [it.fact for it in queue if it.fact.credits]
        turnout = replace(
            view.turnout,
            guests=view.turnout.guests + sum(not fact.guest for fact in packs),
            arrived=view.turnout.arrived + len(packs),
            packs=view.turnout.packs + len(packs),
            credits=view.turnout.credits + sum(it.credits for it in packs if not it.as_chips),
        )
        return replace(
            view,
            turnout=turnout,
            found=[self._overlaid(it) if it.id in changed else it for it in found.values()],
            guest=self._card(question.guest) if question.guest else None,
            history=[],
            queued=len(packs),
            has_badge=view.has_badge
            or any(it.fact.spare for it in queue if it.guest == question.guest),
        )

    def _card(self, guest: str) -> GuestCard:
        new = guest.startswith(_NEWCOMER)
        return self._overlaid(self._newcomer(guest) if new else self._copy.ask(GetGuest(guest)))

    def _newcomer(self, guest: str) -> GuestCard:
        spare = guest.removeprefix(_NEWCOMER)
        named = next(iter(self._namings(spare).values()), NameGuest(spare, "", ""))
        return GuestCard(guest, named.name, named.nickname, spare, 0, 0, 0, False, 0, None, False)

    def _namings(self, spare: str | None) -> dict[str, NameGuest]:
        orders = ((order.id, order.read_as(NameGuest)) for order in self._station.orders.waiting())
        return {id_: it for id_, it in orders if it and it.badge == spare}

    def _overlaid(self, card: GuestCard) -> GuestCard:
        for fact in (queued.fact for queued in self._queue if queued.guest == card.id):
            card = replace(card, badge=fact.spare or card.badge)
            if fact.credits and not card.packs:
                places = ("chips_out", "chips_held") if fact.as_chips else ("credits", "wallet")
                card = replace(
                    card, packs=1, **{it: getattr(card, it) + fact.credits for it in places}
                )
        return card

    def _holder(self, code: str) -> GuestCard:
        badge = _badge_in(code)
        for queued in self._queue:
            if badge and queued.fact.spare == badge:
                return self._card(queued.guest)
        try:
            return self._overlaid(self._copy.ask(GuestByBadge(code)))
        except Refused as refused:
            if refused.code != "no_such_badge":
                raise
            raise Refused(
                "not_in_copy",
                "This code is not in this desk's copy of the guest list. "
                "Find the guest by name, or give them a spare badge.",
            ) from refused

    def _last(self) -> LastBooking:
        """Its id is negative, so that the bank takes it for none of its own."""
        (event, fact, undone), guest = self._all[-1], self._card(self._all[-1].guest)
        booking = Booking(
            id=-event.seq,
            kind="check_in" if fact.credits else "badge",
            guest=guest.id,
            credits=fact.credits,
            chips=fact.credits * fact.as_chips,
            time=event.time,
            operator=event.operator,
            undone=undone,
        )
        return LastBooking(booking, guest.name, guest.nickname, guest.badge)

    # What is queued.

    def _spare(self, code: str) -> str:
        try:
            self._holder(code)
        except Refused as refused:
            if refused.code == "badge_spare" and (spare := _badge_in(code)):
                return spare
            raise
        raise Refused("badge_taken", "This badge has been issued already.")

    def _check_in(self, order: CheckIn) -> Arrival:
        try:
            guest = self._holder(order.code)
        except Refused:
            spare = self._spare(order.code)
            return self._admit(self._newcomer(_NEWCOMER + spare), spare, order.as_chips)
        return Arrival(guest.id, False) if guest.packs else self._admit(guest, None, order.as_chips)

    def _register(self, order: Register) -> str:
        if not order.badge:
            raise _silence(
                Refused(
                    "bank_away",
                    "The bank cannot be reached, so a new guest needs a spare badge. Scan one.",
                )
            )
        spare, names = self._spare(order.badge), (tidy(order.name), tidy(order.nickname))
        guest = self._admit(self._newcomer(_NEWCOMER + spare), spare, order.as_chips).guest
        if any(names):  # no journal holds a name, so that names can be erased
            self._station.orders.queue(NameGuest(spare, *names), self._station.operator)
        return guest

    def _admit(self, guest: GuestCard, spare: str | None, as_chips: bool | None) -> Arrival:
        check_not_closed(self._station.stage)
        new, first = guest.id.startswith(_NEWCOMER), not guest.packs
        if first:
            check_packs_are_given(self._station.stage)
        if new and not first:
            raise _needs_bank()
        credits = self._station.rules.packs.credits if first else 0
        fact = Admitted(
            None if new else guest.id, spare, credits, first and bool(as_chips), self._retried
        )
        self._station.table.record_at_door(fact)
        self.recorded = True
        return Arrival(guest.id, first)

    def _undo(self, queued: _Queued) -> None:
        if queued.undone:
            raise Refused("undone_already", "This has been undone already.")
        self._station.table.record_at_door(AdmissionUndone(queued.event.seq))
        self._station.orders.dismiss(*self._namings(queued.fact.spare))


def _badge_in(code: str) -> str | None:
    return next((normal_code(text) for text in readings(code) if is_badge(text)), None)


def _needs_bank() -> Unreachable:
    return _silence(
        Refused(
            "bank_away", "The bank cannot be reached. Until then this desk only checks guests in."
        )
    )


def _silence(refused: Refused) -> Unreachable:
    return Unreachable.of(refused.refusal)
