"""The steps of the finale, and how far it has come. The bank keeps that, for every desk."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import ClassVar, get_args

from msgspec.structs import replace

from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.settings import (
    BOARD,
    PRIZES,
    SHOW,
    GoesTo,
    Prize,
    ShowPart,
    Step,
)
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.office.requests.draws import draw
from risa_desktop.office.requests.hall_plan import FreezeHall
from risa_desktop.office.requests.prizes import find_prize, prizes_of, put_back
from risa_desktop.office.requests.rankings import by_credits, crew_scores, record_of
from risa_desktop.refusal import Refused
from risa_desktop.rules.honours import HONOURS

PARTS: tuple[ShowPart, ...] = get_args(ShowPart)
OPTIONAL_PARTS = PARTS[1:-1]
PODIUM_PLACES = 3
DRUM_MS = 4500  # names whirl on the projector for so long before a draw's winner stands
_PROJECTOR_LAG_MS = 2000


def all_steps(transaction: BankTransaction) -> list[Step]:
    """Those of the parts that are left out too. A part that has nothing to show has none."""
    prizes = prizes_of(transaction)

    def going_to(whom: GoesTo) -> list[Prize]:
        return [prize for prize in prizes if prize.goes_to == whom]

    crews = [crew.place for crew in crew_scores(transaction)]
    return [
        BOARD,
        *_honours(transaction, going_to("honour")),
        *_podium("crews", crews, going_to("crew")),
        *_raffle(going_to("raffle")),
        *_podium("podium", [it.place for it in by_credits(transaction)], going_to("place")),
        *(Step("auction", "lot", alike[0].id) for alike in lots(prizes)),
        Step("thanks"),
    ]


def lots(prizes: Sequence[Prize]) -> list[list[Prize]]:
    """What is for sale. Items that are alike share a step."""
    alike: dict[tuple[str, int], list[Prize]] = {}
    for prize in prizes:
        if prize.goes_to == "sale":
            alike.setdefault((prize.name, prize.price), []).append(prize)
    return list(alike.values())


def public_wins(transaction: BankTransaction) -> list[Prize]:
    """The prizes whose winners the hall has been shown."""
    show = SHOW.load(transaction.db)
    whirling = transaction.now < show.since + DRUM_MS + _PROJECTOR_LAG_MS
    secret = show.step.number if show.step.kind == "prize" and whirling else None
    won = (prize for prize in prizes_of(transaction) if prize.winner)
    return [prize for prize in won if not (prize.id == secret and prize.is_drawn)]


class GoToStep(Order[None], frozen=True):
    """`seen` is the step on the host's screen, so that a second press or desk skips none.

    A prize's winner is stored in the same commit, and so before anybody sees it.
    """

    seen: Step
    step: Step

    def answer(self, transaction: BankTransaction) -> None:
        show, step = SHOW.load(transaction.db), self.step
        if show.step == step:
            return
        if show.step != self.seen:
            raise Refused("show_stale", "The show has just been moved on at another desk.")
        if transaction.evening.stage != "closed":
            raise Refused("show_not_closed", "The show begins once the evening is closed.")
        if step not in all_steps(transaction):
            raise Refused("no_such_step", "This step is no longer in the show.")
        if step.kind == "prize":
            draw(transaction, find_prize(transaction, step.number))
        if PARTS.index(step.part) > PARTS.index("podium"):
            FreezeHall(False).answer(transaction)  # the phones now tell the final places
        SHOW.save(transaction.db, replace(show, step=step, since=transaction.now))


class CallNext(Order[None], frozen=True):
    """`absent` has won the prize and is not here, so it passes on."""

    prize: int
    absent: str

    def answer(self, transaction: BankTransaction) -> None:
        prize = find_prize(transaction, self.prize)
        if prize.winner == self.absent:
            passed = replace(prize, winner=None, among=0, absent=(*prize.absent, self.absent))
            put_back(transaction, passed)
            draw(transaction, passed)
            SHOW.save(transaction.db, replace(SHOW.load(transaction.db), since=transaction.now))


class CallBack(Order[None], frozen=True):
    """The last one who was taken for absent is here after all."""

    prize: int
    present: str

    def answer(self, transaction: BankTransaction) -> None:
        prize = find_prize(transaction, self.prize)
        if prize.absent[-1:] == (self.present,):
            back = replace(prize, winner=self.present, among=0, absent=prize.absent[:-1])
            put_back(transaction, back)


class IncludePart(Order[None], frozen=True):
    part: ShowPart
    included: bool

    def answer(self, transaction: BankTransaction) -> None:
        show = SHOW.load(transaction.db)
        SHOW.save(transaction.db, show.with_part(self.part, included=self.included))


class StartShowOver(Order[None], frozen=True):
    """Takes back every prize that was won. What was sold stays sold."""

    guarded: ClassVar[bool] = True

    def answer(self, transaction: BankTransaction) -> None:
        shelf = PRIZES.load(transaction.db)
        PRIZES.save(transaction.db, replace(shelf, prizes=[it.unwon() for it in shelf.prizes]))
        SHOW.save(transaction.db, SHOW.load(transaction.db).unbegun(transaction.now))


def _honours(transaction: BankTransaction, prizes: list[Prize]) -> Iterator[Step]:
    if earned := [honour for honour in HONOURS if record_of(transaction, honour)]:
        yield Step("honours")
    for honour in earned:
        yield Step("honours", "honour", honour=honour)
        yield from (Step("honours", "prize", it.id) for it in prizes if it.honour == honour)


def _podium(part: ShowPart, places: list[int], prizes: list[Prize]) -> Iterator[Step]:
    """From the lowest place up. Of the prizes that equals share, the best is drawn first."""
    due = sorted((it for it in prizes if it.place <= len(places)), key=lambda it: it.place)
    by_place = {
        place: [Step(part, "prize", prize.id) for prize in theirs]
        for place, theirs in groupby(due, key=lambda prize: places[prize.place - 1])
    }
    for place in sorted(by_place, reverse=True):
        if place > PODIUM_PLACES:
            yield from by_place[place]
    if places:
        yield Step(part)
    for place in sorted({it for it in places if it <= PODIUM_PLACES}, reverse=True):
        yield Step(part, "place", place)
        yield from by_place.get(place, ())


def _raffle(prizes: list[Prize]) -> Iterator[Step]:
    for _, alike in groupby(prizes, key=lambda prize: prize.name):
        ids = [prize.id for prize in alike]
        yield Step("raffle", "offer", ids[0])
        yield from (Step("raffle", "prize", prize) for prize in ids)
