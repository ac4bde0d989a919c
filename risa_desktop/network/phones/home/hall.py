"""What all home pages show, read from the bank in one go. No phone's poll costs a query."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import bindparam, case, exists, func, select

from risa_desktop.floor.bank.announcements import announcement_of
from risa_desktop.floor.bank.guests.passes import seat_key
from risa_desktop.floor.bank.hall_phones import coupon_tables, hall_phones, table_notices
from risa_desktop.floor.bank.occasion import occasion_of
from risa_desktop.floor.bank.settings import SHOW, Prize, TableNotice
from risa_desktop.floor.bank.tables.sittings import is_in_reach
from risa_desktop.floor.bank.transaction import COMPETES, IS_OPEN, WALLET, WORTH, BankTransaction
from risa_desktop.floor.messages import Stage
from risa_desktop.floor.occasion import Occasion
from risa_desktop.office.requests.hall_board import Leader, public_ranking
from risa_desktop.office.requests.hall_plan import freeze_is_due, plan_of
from risa_desktop.office.requests.prizes import Prizes, prizes_of
from risa_desktop.office.requests.rankings import CrewScore, crew_scores
from risa_desktop.office.requests.show import public_wins
from risa_desktop.rules.honours import MOST_GAMES
from risa_desktop.rules.house import HouseRules
from risa_desktop.wallet.ledger import last_entry
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import (
    bests,
    coupons,
    entries,
    guests,
    passes,
    rounds,
    sittings,
    stations,
)

LEADERS, ROUNDS = 20, 6

_COUPON = exists().where(coupons.c.guest == guests.c.id, coupons.c.state == "held")
_LAST_ENTRY = select(func.max(entries.c.id)).where(entries.c.guest == guests.c.id).scalar_subquery()
_GAMES = (
    select(bests.c.value)
    .where(bests.c.guest == guests.c.id, bests.c.honour == MOST_GAMES.key)
    .scalar_subquery()
)
_HOLDERS = Prepared(
    select(
        *passes.c["digest", "issue"],
        *guests.c["id", "credits", "packs", "chips_out", "marks", "unlisted"],
        *guests.c["name", "nickname", "shown", "crew", "out_of_competition"],
        _GAMES.label("games"),
        _COUPON.label("coupon"),
        _LAST_ENTRY.label("last_entry"),
        WALLET.label("wallet"),
        WORTH.label("worth"),  # closing the evening fixes `credits`, and prizes are paid from this
    )
    .join_from(passes, guests, guests.c.id == passes.c.guest)
    .where(passes.c.digest != "")
)
_CREDITS = Prepared(select(guests.c.credits).where(COMPETES).order_by(guests.c.credits))
_SEATS = Prepared(
    select(*sittings.c["id", "guest", "station", "game", "barred", "at_stake"]).where(IS_OPEN)
)
_STATIONS = Prepared(select(stations).where(~stations.c.revoked).order_by(stations.c.name))

_GAIN = case((entries.c.source.startswith("round:"), entries.c.credits), else_=-entries.c.credits)
_LAST_ROUNDS = (
    select(rounds.c.game, rounds.c.status, func.sum(_GAIN).label("net"))
    .join_from(entries, rounds, rounds.c.id == entries.c.round)
    .where(entries.c.guest == bindparam("guest"), entries.c.id <= bindparam("until"))
    .where((entries.c.kind != "void") | (rounds.c.status == "paid"))  # as it was before a void
    .where(entries.c.source.startswith("round:") | entries.c.target.startswith("round:"))
    .group_by(rounds.c.number, rounds.c.game, rounds.c.status)
    .order_by(rounds.c.number.desc())
    .limit(ROUNDS)
)


class TableLine(NamedTuple):
    name: str
    notice: TableNotice
    seated: Counter[str]  # by game
    in_reach: bool


class OwnRound(NamedTuple):
    game: str
    status: str
    net: int


@dataclass(frozen=True, eq=False)
class Hall:
    on: bool
    occasion: Occasion
    announcement: str
    rules: HouseRules
    stage: Stage
    entry: int  # the last of the bank's ledger
    holders: dict[str, Any]  # by the digest of their pass
    seats: dict[str, Any]  # by guest
    keys: dict[str, str]  # by guest, of their seat
    tables: dict[str, TableLine]  # by station
    darts: list[str]  # the names of those where a coupon can be won
    leaders: list[Leader]
    credits: list[int]  # of all who compete, the poorest first
    frozen_places: dict[str, int] | None  # by guest, while the leaderboard is frozen
    freeze_due: bool
    changes: int  # of the bank, counted
    crews: list[CrewScore]  # none while the leaderboard is frozen
    raffle: bool  # the evening has one
    wins: list[tuple[Prize, str]]  # that the hall has seen, each with its crew if it is a crew's

    @property
    def is_final(self) -> bool:
        return self.stage == "closed" and self.frozen_places is None

    def place_of(self, holder: Any) -> int | None:
        """A frozen leaderboard would be no secret if each guest saw their place move."""
        if holder.out_of_competition:
            return None
        if self.frozen_places is not None:
            return self.frozen_places.get(holder.id)
        richer = len(self.credits) - bisect_right(self.credits, holder.credits)
        return richer + 1 if holder.packs else None


def read_hall(transaction: BankTransaction) -> Hall:
    plan, open_seats = plan_of(transaction), _SEATS.run(transaction.db, {})
    snapshot, leaders = public_ranking(transaction, plan)
    holders = {row.digest: row for row in _HOLDERS.run(transaction.db, {})}
    seats = {
        seat.guest: seat for seat in open_seats if seat.guest and seat.game and not seat.barred
    }
    return Hall(
        on=hall_phones(transaction).on,
        occasion=occasion_of(transaction),
        announcement=announcement_of(transaction),
        rules=transaction.rules,
        stage=transaction.evening.stage,
        entry=last_entry(transaction.db),
        holders=holders,
        seats=seats,
        keys={
            holder.id: seat_key(transaction, seats[holder.id].id, holder.issue, holder.digest)
            for holder in holders.values()
            if holder.id in seats
        },
        tables=_tables(transaction, open_seats),
        darts=coupon_tables(transaction),
        leaders=leaders[:LEADERS],
        credits=[row.credits for row in _CREDITS.run(transaction.db, {})],
        frozen_places={guest: n for n, guest, _ in snapshot.ranking} if plan.frozen else None,
        freeze_due=plan.frozen is None and freeze_is_due(transaction, plan),
        changes=transaction.evening.changes,
        crews=[] if plan.frozen else crew_scores(transaction),
        raffle="raffle" not in SHOW.load(transaction.db).left_out
        and any(prize.goes_to == "raffle" for prize in prizes_of(transaction)),
        wins=_wins(transaction),
    )


def last_rounds(transaction: BankTransaction, guest: str, until: int) -> list[OwnRound]:
    """The newest first, up to that entry of the ledger."""
    rows = transaction.db.execute(_LAST_ROUNDS, {"guest": guest, "until": until})
    return [OwnRound(row.game, row.status, int(row.net)) for row in rows]


def _wins(transaction: BankTransaction) -> list[tuple[Prize, str]]:
    won = public_wins(transaction)
    lines = Prizes().answer(transaction) if won else ()
    crews = {it.prize.id: it.holder for it in lines if it.prize.goes_to == "crew"}
    return [(prize, crews.get(prize.id, "")) for prize in won]


def _tables(transaction: BankTransaction, seats: list[Any]) -> dict[str, TableLine]:
    notices = table_notices(transaction)
    return {
        row.id: TableLine(
            row.name,
            notices.get(row.id, TableNotice()),
            Counter(seat.game for seat in seats if seat.station == row.id and seat.game),
            is_in_reach(transaction, row.last_contact),
        )
        for row in _STATIONS.run(transaction.db, {})
    }
