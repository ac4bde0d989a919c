"""Looking into rounds from the cashier's desk, and what the bank could not settle alone."""

from typing import ClassVar

import msgspec
from msgspec import Struct
from sqlalchemy import bindparam, select

from risa_desktop.floor import past
from risa_desktop.floor.bank.guests.guests import Limit
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.naming import OPEN_NAME
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.messages import VoidOrder
from risa_desktop.floor.names import nameless_ending, needed_reason
from risa_desktop.floor.past import PastRound
from risa_desktop.floor.sitters import Sitter, sitters_around
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Record
from risa_desktop.rules.restake import StakeChange, restaked
from risa_desktop.rules.round import encode
from risa_desktop.wallet import store
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import guests, notices, rounds, stations, void_orders

# Only earlier releases gave these notices. Their words stand here so that they are translated.
EARLIER_NOTICES = (
    Phrase(
        "shortfall", "Round {round} changed after the player had left. The house bears {credits}."
    ),
    Phrase(
        "after_recovery",
        "Round {round} changed a recovered seat by {credits}. The wallet stays as it is.",
    ),
    Phrase(
        "recovery_differs",
        "A recovered seat was paid as {paid}, and really held {held}. "
        "The house booked the difference.",
    ),
)
_ORDERS = Prepared(select(void_orders).where(void_orders.c.station == bindparam("station")))


class GetRound(Request[PastRound], frozen=True):
    round: str

    def answer(self, transaction: BankTransaction) -> PastRound:
        found = past.past_rounds(transaction.db, guests, rounds.c.id == self.round, limit=1)
        if not found:
            raise past.no_such_round(self.round)
        return found[0]


class VoidRound(Order[None], frozen=True):
    """Only a round's own table voids it, so this asks it to, until it answers."""

    guarded: ClassVar[bool] = True
    round: str
    reason: str

    def answer(self, transaction: BankTransaction) -> None:
        _order(transaction, self.round, self.reason, None)


class ChangeStake(Order[None], frozen=True):
    """Like `VoidRound`, for one player's stake."""

    guarded: ClassVar[bool] = True
    round: str
    change: StakeChange
    reason: str

    def answer(self, transaction: BankTransaction) -> None:
        played = past.paid_round(transaction.db, self.round).play.replayed()
        restaked(played, self.change, Record())  # what the rules refuse is refused at once
        if transaction.db.scalar(select(void_orders.c.round).filter_by(round=self.round)):
            raise Refused(
                "round_has_order",
                "The table has yet to carry out an earlier change to this round. Try again then.",
            )
        _order(transaction, self.round, self.reason, encode(self.change))


class SittersAround(Request[list[Sitter]], frozen=True):
    round: str

    def answer(self, transaction: BankTransaction) -> list[Sitter]:
        return sitters_around(transaction.db, guests, self.round)


def _order(transaction: BankTransaction, round_id: str, reason: str, change: str | None) -> None:
    past.paid_round(transaction.db, round_id)
    station = past.round_row(transaction.db, round_id).station
    order = {"round": round_id, "station": station, "operator": transaction.caller.operator}
    row = {**order, "reason": needed_reason(reason), "change": change}
    store.upsert(transaction.db, void_orders, row)


def void_orders_for(transaction: BankTransaction, station: str) -> tuple[VoidOrder, ...]:
    return tuple(
        VoidOrder(
            row.round,
            row.operator,
            row.reason,
            msgspec.json.decode(row.change, type=StakeChange) if row.change else None,
        )
        for row in _ORDERS.run(transaction.db, {"station": station})
    )


class Notice(Struct, frozen=True):
    id: int
    time: int
    text: Phrase
    guest: str | None
    guest_name: str
    station_name: str
    seen: bool
    ending: str = ""  # of a nameless guest's badge


class Notices(Request[list[Notice]], frozen=True):
    """Differences, shortfalls and figures paid twice, the newest first."""

    limit: Limit = 500

    def answer(self, transaction: BankTransaction) -> list[Notice]:
        query = (
            select(
                notices,
                OPEN_NAME,
                *guests.c["nickname", "badge"],
                stations.c.name.label("station_name"),
            )
            .outerjoin(guests, guests.c.id == notices.c.guest)
            .outerjoin(stations, stations.c.id == notices.c.station)
            .order_by(notices.c.id.desc())
            .limit(self.limit)
        )
        return [
            Notice(
                id=row.id,
                time=row.time,
                text=msgspec.json.decode(row.text, type=Phrase).reworded(),
                guest=row.guest,
                guest_name=row.name or row.nickname or "",
                station_name=row.station_name or "",
                seen=row.seen,
                ending=nameless_ending(row.name, row.nickname, row.badge),
            )
            for row in transaction.db.execute(query)
        ]


class MarkNoticesSeen(Order[None], frozen=True):
    up_to: int

    def answer(self, transaction: BankTransaction) -> None:
        transaction.db.execute(notices.update().where(notices.c.id <= self.up_to), {"seen": True})
