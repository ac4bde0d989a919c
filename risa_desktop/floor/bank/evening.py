"""What holds for the whole evening: the rules and the stage."""

from typing import ClassVar

from msgspec import Struct
from sqlalchemy import func, select

from risa_desktop.floor.bank.guests.results import recount_all_bests
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.occasion import occasion_of
from risa_desktop.floor.bank.settings import LATE_CREDITS, SHOW
from risa_desktop.floor.bank.transaction import IS_OPEN, WORTH, BankTransaction
from risa_desktop.floor.messages import Role, Stage
from risa_desktop.floor.occasion import USUAL_NAME
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.refusal import Refused
from risa_desktop.rules.house import MOST_BYTES, parse_rules
from risa_desktop.wallet.schema import guests, rounds, rule_versions, sittings


class EveningState(Struct, frozen=True):
    id: str
    began: int
    stage: Stage
    rehearsal: bool
    catching_up: bool
    rules: str
    guests: int
    rounds: int
    name: str = USUAL_NAME
    date: str = ""


class GetEvening(Request[EveningState], frozen=True):
    role: ClassVar[Role] = "table"

    def answer(self, transaction: BankTransaction) -> EveningState:
        evening, occasion = transaction.evening, occasion_of(transaction, with_logo=False)
        return EveningState(
            id=evening.id,
            began=evening.began,
            stage=evening.stage,
            rehearsal=evening.rehearsal,
            catching_up=evening.catching_up,
            rules=transaction.rules.text,
            guests=transaction.db.scalar(select(func.count()).select_from(guests)) or 0,
            rounds=transaction.db.scalar(select(func.count()).select_from(rounds)) or 0,
            name=occasion.name,
            date=occasion.date,
        )


def set_rules(transaction: BankTransaction, text: str) -> None:
    """The text of a rules file. It holds from each table's next round, and is logged."""
    if len(text) > MOST_BYTES:
        raise Refused("rules_too_large", "A rules file has at most {kb} kB.", kb=MOST_BYTES // 1024)
    parse_rules(text)
    if text != transaction.rules.text:
        number = transaction.evening.rules_version + 1
        row = {"number": number, "operator": transaction.caller.operator, "time": transaction.now}
        transaction.db.execute(rule_versions.insert(), {**row, "text": text})
        transaction.change_evening(rules_version=number)


def set_stage(transaction: BankTransaction, stage: Stage) -> None:
    """Go on with closing, or back. From `cash_in` on, seats go home as their rounds end."""
    reopens = transaction.evening.stage == "closed" and stage != "closed"
    transaction.change_evening(stage=stage)
    if reopens:
        recount_all_bests(transaction)
        transaction.db.execute(guests.update().values(credits=WORTH))
        LATE_CREDITS.delete(transaction.db)
        SHOW.save(transaction.db, SHOW.load(transaction.db).unbegun(transaction.now))
    seated = sittings.update().where(IS_OPEN, sittings.c.guest.is_not(None))
    transaction.db.execute(seated, {"wanted": not play_goes_on(stage)})
