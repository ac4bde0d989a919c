"""What the cashier decides about the hall's leaderboard. The bank keeps it, for every desk."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.settings import HALL_PLAN, HallPlan, Snapshot
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.rules.game import PositiveAmount
from risa_desktop.wallet.ledger import last_entry

RANKED = 100  # enough to fill the screen after those who are left off


def plan_of(transaction: BankTransaction) -> HallPlan:
    return HALL_PLAN.load(transaction.db)


def take_snapshot(transaction: BankTransaction) -> Snapshot:
    ranking = [(row.place, row.guest, row.credits) for row in Standings(RANKED).answer(transaction)]
    return Snapshot(last_entry(transaction.db), ranking)


class PlanHall(Order[None], frozen=True):
    """The closing time is sent as a wait, so the desk's clock need not agree with the bank's."""

    closes_in_ms: Annotated[int, Meta(ge=-86_400_000, le=86_400_000)] | None
    freeze_minutes: Annotated[int, Meta(ge=0, le=999)]
    big_win: PositiveAmount

    def answer(self, transaction: BankTransaction) -> None:
        closes = None if self.closes_in_ms is None else transaction.now + self.closes_in_ms
        _save(
            transaction,
            HallPlan(closes, self.freeze_minutes, self.big_win, plan_of(transaction).frozen),
        )


class FreezeHall(Order[None], frozen=True):
    frozen: bool

    def answer(self, transaction: BankTransaction) -> None:
        plan = plan_of(transaction)
        if self.frozen:
            _save(transaction, replace(plan, frozen=plan.frozen or take_snapshot(transaction)))
        else:
            minutes = 0 if freeze_is_due(transaction, plan) else plan.freeze_minutes
            _save(transaction, replace(plan, frozen=None, freeze_minutes=minutes))


def freeze_is_due(transaction: BankTransaction, plan: HallPlan) -> bool:
    """Never once the evening is closed: one that ended early would freeze after its finale."""
    if plan.closes is None or not plan.freeze_minutes or transaction.evening.stage == "closed":
        return False
    return transaction.now >= plan.closes - plan.freeze_minutes * 60_000


def _save(transaction: BankTransaction, plan: HallPlan) -> None:
    HALL_PLAN.save(transaction.db, plan)
    transaction.changed = True
