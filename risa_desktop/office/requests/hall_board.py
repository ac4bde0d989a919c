"""What the hall's leaderboard shows. A guest who asked to be left off is in none of it."""

from collections.abc import Collection, Iterator
from itertools import accumulate, islice
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, case, func, or_, select

from risa_desktop.floor.bank.guests.bookings import is_undone
from risa_desktop.floor.bank.guests.former_guests import current_guest, ids_of
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.settings import HallPlan, Moment
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.messages import Stage
from risa_desktop.floor.names import folded, nameless_ending
from risa_desktop.floor.past import paid_round
from risa_desktop.floor.shown_names import shown_name
from risa_desktop.office.requests.auction import prize_on_show
from risa_desktop.office.requests.hall_plan import freeze_is_due, plan_of, this_moment
from risa_desktop.wallet.schema import entries, guests, rounds

ROWS, RACERS, WINS, RACE_STEPS = 8, 5, 3, 60
_ROUNDS_SEARCHED = 300
_PODIUM_PLACES = 3


class Leader(Struct, frozen=True):
    place: int  # as in the standings, so a guest who is left off leaves a gap
    guest: str
    name: str  # the shown one; empty on the podium for one who is left off
    credits: int


class BigWin(Struct, frozen=True):
    round: str
    guest: str
    name: str
    game: str
    credits: int  # the gain
    jackpot: bool


class Lot(Struct, frozen=True):
    """The prize on show."""

    name: str
    price: int
    bid: int  # 0 before the first
    bidder: str  # empty as a leader's name is
    sold: bool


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
    lot: Lot | None = None
    awaited: list[Awaited] = []


class GetHallBoard(Request[HallBoard], frozen=True):
    def answer(self, transaction: BankTransaction) -> HallBoard:
        plan = plan_of(transaction)
        moment, leaders = public_ranking(transaction, plan)
        leaders, as_chips = leaders[:ROWS], transaction.rules.packs.as_chips
        return HallBoard(
            leaders,
            _race(transaction, leaders[:RACERS], moment.entry),
            list(islice(_big_wins(transaction, plan.big_win, moment.entry), WINS)),
            frozen=plan.frozen is not None,
            stage=transaction.evening.stage,
            closes_in_ms=None if plan.closes is None else plan.closes - transaction.now,
            freeze_minutes=plan.freeze_minutes,
            freeze_due=plan.frozen is None and freeze_is_due(plan, transaction.now),
            big_win=plan.big_win,
            lot=_lot(transaction),
            awaited=_awaited(transaction),
            chips_missing=as_chips and transaction.evening.stage != "closed",
        )


class GetPodium(Request[list[Leader]], frozen=True):
    """The true first three places, frozen or not. One who is left off stands there unnamed."""

    def answer(self, transaction: BankTransaction) -> list[Leader]:
        ranking = _named(transaction, this_moment(transaction), with_unlisted=True)
        return [each for each in ranking if each.place <= _PODIUM_PLACES]


def public_ranking(transaction: BankTransaction, plan: HallPlan) -> tuple[Moment, list[Leader]]:
    """As it stands or was frozen, without those who are left off."""
    moment = _without_undone(transaction, plan.frozen) if plan.frozen else this_moment(transaction)
    leaders = _named(transaction, moment, with_unlisted=False)
    return moment, [
        each for each in leaders if each.credits or not transaction.rules.packs.as_chips
    ]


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


def _lot(transaction: BankTransaction) -> Lot | None:
    if not (found := prize_on_show(transaction)):
        return None
    prize, shown = found
    name = _public_names(transaction, [shown.bidder]).get(shown.bidder, "") if shown.bidder else ""
    return Lot(prize.name, prize.price, shown.bid, name, prize.buyer is not None)


def _named(transaction: BankTransaction, moment: Moment, *, with_unlisted: bool) -> list[Leader]:
    names = _public_names(transaction, [guest for _, guest, _ in moment.ranking])
    return [
        Leader(place, guest, names.get(guest, ""), credits)
        for place, guest, credits in moment.ranking
        if with_unlisted or guest in names
    ]


def _public_names(transaction: BankTransaction, ids: Collection[str]) -> dict[str, str]:
    listed = select(*guests.c["id", "name", "nickname", "shown"]).where(
        guests.c.id.in_(ids), ~guests.c.unlisted
    )
    return {guest: shown_name(*names) for guest, *names in transaction.db.execute(listed)}


def _gain() -> ColumnElement[int]:
    """What an entry gave its guest."""

    def is_own(account: Any) -> Any:
        own = or_(*(account.startswith(kind) for kind in ("wallet:", "transit:", "seat:")))
        return case((own, 1), else_=0)

    gain: ColumnElement[int] = entries.c.credits * (
        is_own(entries.c.target) - is_own(entries.c.source)
    )
    return gain


def _without_undone(transaction: BankTransaction, frozen: Moment) -> Moment:
    """A mistake that was on the board when it froze leaves it once it is undone."""
    undone = select(entries.c.guest, func.sum(_gain())).where(
        is_undone(), entries.c.id <= frozen.entry
    )
    gains = {
        guest: int(gain) for guest, gain in transaction.db.execute(undone.group_by(entries.c.guest))
    }
    if not any(gains.values()):
        return frozen
    absent = set(
        transaction.db.scalars(
            select(guests.c.id).where(guests.c.id.in_(gains), guests.c.packs == 0)
        )
    )
    held = {
        guest: credits - gains.get(guest, 0)
        for _, guest, credits in frozen.ranking
        if guest not in absent
    }
    ranking = [
        (1 + sum(other > credits for other in held.values()), guest, credits)
        for guest, credits in sorted(held.items(), key=lambda each: -each[1])
    ]
    return Moment(frozen.entry, ranking)


def _race(
    transaction: BankTransaction, racers: list[Leader], last_entry: int
) -> dict[str, list[int]]:
    """Steps follow the order of the journal: the tables' clocks may say anything."""
    owners = {one: racer.guest for racer in racers for one in ids_of(transaction, racer.guest)}
    # A round counts in one step, at its end, so that a stake on the felt is no dip.
    moves = (
        select(entries.c.guest, func.max(entries.c.id).label("id"), func.sum(_gain()).label("gain"))
        .where(entries.c.guest.in_(owners), entries.c.id <= last_entry, ~is_undone())
        .group_by(entries.c.guest, entries.c.round, case((entries.c.round.is_(None), entries.c.id)))
    )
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
            for name in _public_names(transaction, [guest]).values():
                yield BigWin(round_id, guest, name, game, position.net, position.jackpot)
