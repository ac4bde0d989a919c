"""What the hall's leaderboard shows. A guest who asked to be left off is in none of it."""

from collections.abc import Collection, Iterator
from itertools import accumulate, islice
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Select, case, func, or_, select

from risa_desktop.floor.bank.guests.bookings import is_undone
from risa_desktop.floor.bank.guests.former_guests import current_guest, ids_of
from risa_desktop.floor.bank.guests.standings import places_of
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.settings import SHOW, HallPlan, Snapshot
from risa_desktop.floor.bank.transaction import COMPETES, BankTransaction
from risa_desktop.floor.messages import Stage
from risa_desktop.floor.names import folded, nameless_ending
from risa_desktop.floor.past import paid_round
from risa_desktop.floor.shown_names import shown_name
from risa_desktop.office.requests.hall_plan import freeze_is_due, plan_of, take_snapshot
from risa_desktop.office.requests.rankings import (
    CrewScore,
    crew_scores,
    holders_of,
    record_of,
)
from risa_desktop.office.requests.scenes import Scene, public_names, scene_now
from risa_desktop.rules.honours import HONOURS
from risa_desktop.wallet.schema import bookings, entries, guests, rounds

ROWS, RACERS, WINS, RACE_STEPS = 8, 5, 3, 60
CREWS, ARRIVALS = 8, 8
_ROUNDS_SEARCHED = 300
_HOLDERS_NAMED = 3


class Leader(Struct, frozen=True):
    place: int  # as in the standings, so a guest who is left off leaves a gap
    guest: str
    name: str  # the shown one
    credits: int


class BigWin(Struct, frozen=True):
    round: str
    guest: str
    name: str
    game: str
    credits: int  # the gain
    jackpot: bool


class Held(Struct, frozen=True):
    """An honour as it stands."""

    honour: str
    value: int
    names: list[str]  # of some of its holders; empty for one who is left off
    holders: int


class Arrivals(Struct, frozen=True):
    guests: int
    latest: list[str]  # the newest first


class Awaited(Struct, frozen=True, array_like=True):
    """A guest who has yet to hand in their chips."""

    name: str
    ending: str  # of a nameless guest's badge, by which they know that they are meant


class HallBoard(Struct, frozen=True):
    leaders: list[Leader]
    race: dict[str, list[int]]  # each of the first leaders' credits, from the start until now
    wins: list[BigWin]  # the newest first
    frozen: bool
    stage: Stage
    closes_in_ms: int | None
    freeze_minutes: int
    freeze_due: bool
    big_win: int
    chips_missing: bool = False  # the evening is played with chips, which count only once handed in
    awaited: list[Awaited] = []
    crews: list[CrewScore] = []  # these two would give a frozen board away, and are then left out
    honours: list[Held] = []
    arrivals: Arrivals | None = None  # only while the board lacks the chips
    scene: Scene | None = None  # the finale's, which takes the board's place


class GetHallBoard(Request[HallBoard], frozen=True):
    def answer(self, transaction: BankTransaction) -> HallBoard:
        plan = plan_of(transaction)
        snapshot, leaders = public_ranking(transaction, plan)
        leaders = leaders[:ROWS]
        chips_missing = transaction.rules.packs.as_chips and transaction.evening.stage != "closed"
        return HallBoard(
            leaders,
            _race(transaction, leaders[:RACERS], snapshot.entry),
            list(islice(_big_wins(transaction, plan.big_win, snapshot.entry), WINS)),
            frozen=plan.frozen is not None,
            stage=transaction.evening.stage,
            closes_in_ms=None if plan.closes is None else plan.closes - transaction.now,
            freeze_minutes=plan.freeze_minutes,
            freeze_due=plan.frozen is None and freeze_is_due(transaction, plan),
            big_win=plan.big_win,
            awaited=_awaited(transaction),
            chips_missing=chips_missing,
            crews=[] if plan.frozen else crew_scores(transaction)[:CREWS],
            honours=[] if plan.frozen else list(_honours(transaction)),
            arrivals=_arrivals(transaction) if chips_missing else None,
            scene=scene_now(transaction),
        )


def public_ranking(transaction: BankTransaction, plan: HallPlan) -> tuple[Snapshot, list[Leader]]:
    """As it stands or was frozen, without those who are left off."""
    snapshot = _as_mended(transaction, plan.frozen) if plan.frozen else take_snapshot(transaction)
    names = public_names(transaction, [guest for _, guest, _ in snapshot.ranking])
    return snapshot, [
        Leader(place, guest, names[guest], credits)
        for place, guest, credits in snapshot.ranking
        if guest in names and (credits or not transaction.rules.packs.as_chips)
    ]


def credit_moves(ids: Collection[str]) -> Select[Any, Any, int]:
    """Each with its `guest`, its last entry's `id` and its `gain`.

    A round counts in one move, at its end, so that a stake on the felt is no dip.
    """
    return (
        select(entries.c.guest, func.max(entries.c.id).label("id"), func.sum(_gain()).label("gain"))
        .where(entries.c.guest.in_(ids), ~is_undone())
        .group_by(entries.c.guest, entries.c.round, case((entries.c.round.is_(None), entries.c.id)))
    )


def _awaited(transaction: BankTransaction) -> list[Awaited]:
    if transaction.evening.stage not in ("cash_in", "count"):
        return []
    holders = select(guests).where(guests.c.chips_held > 0, ~guests.c.unlisted)
    awaited = (
        Awaited(
            shown_name(it.name, it.nickname, it.shown),
            nameless_ending(it.name, it.nickname, it.badge),
        )
        for it in transaction.db.execute(holders)
    )
    return sorted(awaited, key=lambda it: (bool(it.ending), folded(it.name)))


def _honours(transaction: BankTransaction) -> Iterator[Held]:
    for honour in () if "honours" in SHOW.load(transaction.db).left_out else HONOURS:
        if record := record_of(transaction, honour):
            some, holders = holders_of(transaction, honour, record, _HOLDERS_NAMED)
            names = public_names(transaction, some)
            yield Held(honour, record, [names.get(guest, "") for guest in some], holders)


def _arrivals(transaction: BankTransaction) -> Arrivals:
    checked_in = select(bookings.c.guest).filter_by(kind="check_in", undone_by=None)
    latest = transaction.db.scalars(checked_in.order_by(bookings.c.id.desc()).limit(ARRIVALS)).all()
    names = public_names(transaction, latest)
    arrived = transaction.db.scalar(select(func.count()).where(guests.c.packs > 0)) or 0
    return Arrivals(arrived, [names[it] for it in dict.fromkeys(latest) if names.get(it)])


def _gain() -> ColumnElement[int]:
    """What an entry gave its guest."""

    def is_own(account: Any) -> Any:
        own = or_(*(account.startswith(kind) for kind in ("wallet:", "transit:", "seat:")))
        return case((own, 1), else_=0)

    gain: ColumnElement[int] = entries.c.credits * (
        is_own(entries.c.target) - is_own(entries.c.source)
    )
    return gain


def _as_mended(transaction: BankTransaction, frozen: Snapshot) -> Snapshot:
    """A mistake that was on the board when it froze leaves it once it is undone.

    So does a guest who has been taken out of competition since.
    """
    undone = select(entries.c.guest, func.sum(_gain())).where(
        is_undone(), entries.c.id <= frozen.entry
    )
    gains = {
        guest: int(gain) for guest, gain in transaction.db.execute(undone.group_by(entries.c.guest))
    }
    ranked = guests.c.id.in_([guest for _, guest, _ in frozen.ranking])
    gone = set(transaction.db.scalars(select(guests.c.id).where(ranked, ~COMPETES)))
    held = [(it, n - gains.get(it, 0)) for _, it, n in frozen.ranking if it not in gone]
    held.sort(key=lambda each: -each[1])
    places = places_of(credits for _, credits in held)
    return Snapshot(frozen.entry, [(place, *it) for place, it in zip(places, held, strict=True)])


def _race(
    transaction: BankTransaction, racers: list[Leader], last_entry: int
) -> dict[str, list[int]]:
    """Steps follow the order of the journal: the tables' clocks may say anything."""
    owners = {one: racer.guest for racer in racers for one in ids_of(transaction, racer.guest)}
    moves = credit_moves(owners).where(entries.c.id <= last_entry)
    gains = {racer.guest: [0] * RACE_STEPS for racer in racers}
    for move in transaction.db.execute(moves):
        gains[owners[move.guest]][(move.id - 1) * RACE_STEPS // last_entry] += int(move.gain)
    return {
        racer.guest: [
            0,
            *(max(0, total) for total in accumulate(gains[racer.guest][:-1])),
            racer.credits,
        ]
        for racer in racers
    }


def _big_wins(transaction: BankTransaction, least: int, last_entry: int) -> Iterator[BigWin]:
    candidates = (
        select(rounds.c.id, rounds.c.game)
        .where(rounds.c.status == "paid", rounds.c.returned >= least)
        .order_by(rounds.c.number.desc())
        .limit(_ROUNDS_SEARCHED)
    )
    for round_id, game in transaction.db.execute(candidates).all():
        yield from _wins_in(transaction, round_id, game, least, last_entry)


def _wins_in(
    transaction: BankTransaction, round_id: str, game: str, least: int, last_entry: int
) -> Iterator[BigWin]:
    paid = select(entries.c.sitting, entries.c.guest).where(
        entries.c.round == round_id, entries.c.kind == "payout", entries.c.id <= last_entry
    )
    winners = {
        row.sitting: current_guest(transaction, row.guest)
        for row in transaction.db.execute(paid)
        if row.guest
    }
    if not winners:
        return
    positions = paid_round(transaction.db, round_id).books
    for sitting in sorted(winners, key=lambda sitting: -positions[sitting].net):
        position, guest = positions[sitting], winners[sitting]
        if position.net >= least or position.jackpot:
            for name in public_names(transaction, [guest]).values():
                yield BigWin(round_id, guest, name, game, position.net, position.jackpot)
