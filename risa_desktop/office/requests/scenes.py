"""What one step of the finale shows. A guest who asked to be left off is unnamed in all of it."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import func, select

from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.settings import BOARD, SHOW, Prize, ShowPart, Step
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import ENDING_LENGTH
from risa_desktop.floor.messages import Stage
from risa_desktop.floor.shown_names import shown_name
from risa_desktop.office.requests.draws import chances, line_for, tickets
from risa_desktop.office.requests.hall_plan import plan_of
from risa_desktop.office.requests.prizes import prizes_of
from risa_desktop.office.requests.rankings import (
    Entrant,
    by_credits,
    by_crew,
    by_honour,
    counted_members,
    record_of,
)
from risa_desktop.office.requests.show import OPTIONAL_PARTS, PARTS, PODIUM_PLACES, all_steps, lots
from risa_desktop.rules.honours import HONOURS
from risa_desktop.wallet.schema import guests, rounds

MOST_NAMED = 24  # of those who share one place


class Winner(Struct, frozen=True):
    """A guest, or a crew."""

    name: str  # the shown one; empty for a guest who is left off
    place: int = 0
    value: int = 0
    ending: str = ""  # of the badge, by which a guest with no name here knows that they are meant
    full_name: str = ""  # only on the host's card
    members: list[str] = []  # those of a crew who count


class Totals(Struct, frozen=True):
    guests: int
    rounds: int
    paid_out: int


class Scene(Struct, frozen=True):
    step: Step
    winners: list[Winner] = []  # for a lot, its highest bidder or its buyer
    sharing: dict[int, int] = {}  # by place, how many are on it; also those not revealed yet
    prize: Prize | None = None
    among: list[str] = []  # some of those whom the prize is drawn among
    entrants: int = 0  # how many those are
    tickets: int = 0  # that they hold in the raffle
    left: int = 0  # items like this prize that are still to be had
    absent: list[Winner] = []  # who had won the prize before; only on the host's card
    honours: list[str] = []  # those that were earned
    totals: Totals | None = None


class ShowView(Struct, frozen=True):
    stage: Stage
    frozen: bool
    steps: list[Step]  # without those that are left out
    now: Scene
    following: Scene | None
    preceding: Step | None
    parts: dict[ShowPart, bool]  # those that have something to show, and whether each is in
    prizes: dict[int, Prize]


class GetShow(Request[ShowView], frozen=True):
    """For the host."""

    def answer(self, transaction: BankTransaction) -> ShowView:
        show, possible = SHOW.load(transaction.db), all_steps(transaction)
        steps = [step for step in possible if step.part not in show.left_out]
        if show.step in steps:
            at = steps.index(show.step)
            before, after = steps[:at], steps[at + 1 :]
        else:  # its part was left out meanwhile, or its prize or place is gone
            before = [it for it in steps if PARTS.index(it.part) < PARTS.index(show.step.part)]
            after = steps[len(before) :]
        present = {"honours", *(step.part for step in possible)}
        return ShowView(
            transaction.evening.stage,
            plan_of(transaction).frozen is not None,
            steps,
            scene_of(transaction, show.step, for_host=True),
            scene_of(transaction, after[0], for_host=True) if after else None,
            before[-1] if before else None,
            {part: part not in show.left_out for part in OPTIONAL_PARTS if part in present},
            {prize.id: prize for prize in prizes_of(transaction)},
        )


def scene_now(transaction: BankTransaction) -> Scene | None:
    """None while the hall sees the board."""
    step = SHOW.load(transaction.db).step
    return None if step == BOARD else scene_of(transaction, step)


def scene_of(transaction: BankTransaction, step: Step, *, for_host: bool = False) -> Scene:
    stage = _Stage(transaction, step, for_host)
    if step.kind in ("offer", "prize", "lot"):
        prizes = prizes_of(transaction)
        if prize := next((it for it in prizes if it.id == step.number), None):
            return stage.lot(prize, prizes) if step.kind == "lot" else stage.prize(prize, prizes)
    elif step.kind == "honour":
        return stage.places(by_honour(transaction, step.honour), 1, 1)
    elif step.part in ("crews", "podium"):
        line = by_crew(transaction) if step.part == "crews" else by_credits(transaction)
        return stage.places(line, step.number or PODIUM_PLACES + 1, PODIUM_PLACES)
    elif step.part == "honours":
        return Scene(step, honours=[it for it in HONOURS if record_of(transaction, it)])
    elif step.part == "thanks":
        return Scene(step, totals=_totals(transaction))
    return Scene(step)


def public_names(transaction: BankTransaction, ids: Collection[str]) -> dict[str, str]:
    """Without those who asked to be left off."""
    listed = select(*guests.c["id", "name", "nickname", "shown"]).where(
        guests.c.id.in_(ids), ~guests.c.unlisted
    )
    return {guest: shown_name(*names) for guest, *names in transaction.db.execute(listed)}


class _Stage:
    def __init__(self, transaction: BankTransaction, step: Step, for_host: bool) -> None:
        self._transaction, self._step, self._for_host = transaction, step, for_host

    def places(self, line: Sequence[Entrant], first: int, last: int) -> Scene:
        """The winners from place `first` on are revealed."""
        sharing: dict[int, int] = {}
        named = []
        for entrant in (it for it in line if it.place <= last):
            sharing[entrant.place] = sharing.get(entrant.place, 0) + 1
            if entrant.place >= first and sharing[entrant.place] <= MOST_NAMED:
                named.append(entrant)
        return Scene(self._step, self._winners(named), sharing)

    def prize(self, prize: Prize, prizes: Sequence[Prize]) -> Scene:
        transaction, weights = self._transaction, chances(self._transaction, prize)
        winner = prize.winner or (next(iter(weights)) if len(weights) == 1 else None)
        if prize.goes_to == "raffle":
            held = tickets(transaction).get(prize.winner or "", 0)
            won = [Entrant(0, prize.winner, held)] if prize.winner else []
        else:
            line = {entrant.guest: entrant for entrant in line_for(transaction, prize)}
            won = [line.get(winner, Entrant(0, winner, 0))] if winner else []
        among = self._winners([Entrant(0, guest, 0) for guest in sorted(weights)[:MOST_NAMED]])
        alike = (it for it in prizes if (it.name, it.goes_to) == (prize.name, prize.goes_to))
        return Scene(
            self._step,
            self._winners(won) if self._step.kind == "prize" else [],
            prize=prize,
            among=[it.name for it in among],
            entrants=prize.among or len(weights),
            tickets=sum(weights.values()),
            left=sum(it.winner is None for it in alike),
            absent=self._winners([Entrant(0, it, 0) for it in prize.absent if self._for_host]),
        )

    def lot(self, first: Prize, prizes: Sequence[Prize]) -> Scene:
        """The item that is being bid for, or else the last that was sold."""
        alike = next((lot for lot in lots(prizes) if first in lot), [first])
        sold = [it for it in alike if it.buyer]
        prize = next((it for it in alike if it.bids and not it.buyer), (sold or [first])[-1])
        bids = [(prize.buyer, prize.paid)] if prize.buyer else prize.bids[-1:]
        bidder = self._winners([Entrant(0, *bid) for bid in bids])
        return Scene(self._step, bidder, prize=prize, left=len(alike) - len(sold))

    def _winners(self, entrants: Sequence[Entrant]) -> list[Winner]:
        theirs = select(guests).where(guests.c.id.in_([it.guest for it in entrants]))
        rows = {row.id: row for row in self._transaction.db.execute(theirs)}
        winner = self._crew if self._step.part == "crews" else self._guest
        return [winner(it, rows[it.guest]) for it in entrants if it.guest in rows]

    def _guest(self, entrant: Entrant, row: Any) -> Winner:
        if row.unlisted or not (row.name or row.nickname):
            return Winner("", entrant.place, entrant.value, row.badge[-ENDING_LENGTH:])
        name, full_name = shown_name(row.name, row.nickname, row.shown), row.name * self._for_host
        return Winner(name, entrant.place, entrant.value, full_name=full_name)

    def _crew(self, entrant: Entrant, row: Any) -> Winner:
        members = counted_members(self._transaction, row.crew) if entrant.place else []
        names = public_names(self._transaction, members)
        listed = [names[guest] for guest in members if names.get(guest)]
        return Winner(row.crew, entrant.place, entrant.value, members=listed[:MOST_NAMED])


def _totals(transaction: BankTransaction) -> Totals:
    arrived = transaction.db.scalar(select(func.count()).where(guests.c.packs > 0))
    paid = select(func.count(), func.sum(rounds.c.returned)).where(rounds.c.status == "paid")
    played, returned = transaction.db.execute(paid).one()
    return Totals(arrived or 0, played, int(returned or 0))
