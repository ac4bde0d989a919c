"""Changing the house rules, and the log of who changed what."""

from itertools import pairwise
from typing import Any, ClassVar

from msgspec import Struct
from sqlalchemy import select

from risa_desktop.floor.bank.evening import set_rules
from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.office.rules_draft import Draft
from risa_desktop.refusal import Refused
from risa_desktop.rules.house import parse_rules
from risa_desktop.wallet.schema import rule_versions

_MOST_LOGGED = 100


class ChangeRules(Order[None], frozen=True):
    """`before` is the text that was edited, so that two desks cannot undo each other unawares."""

    guarded: ClassVar[bool] = True
    before: str
    text: str

    def answer(self, transaction: BankTransaction) -> None:
        if transaction.rules.text not in (self.before, self.text):
            raise Refused(
                "rules_stale", "The rules have just been changed at another desk. Check them again."
            )
        set_rules(transaction, self.text)


class RuleChange(Struct, frozen=True):
    time: int
    operator: str
    changed: dict[str, tuple[Any, Any]]  # by key: the old value and the new
    confirmed: list[str]


class RuleLog(Request[list[RuleChange]], frozen=True):
    """The newest first."""

    def answer(self, transaction: BankTransaction) -> list[RuleChange]:
        query = select(rule_versions).order_by(rule_versions.c.number.desc())
        rows = transaction.db.execute(query.limit(_MOST_LOGGED + 1))
        versions = [(row, Draft.of(parse_rules(row.text))) for row in rows]
        return [
            RuleChange(row.time, row.operator, new.changes_from(old), new.confirmed_since(old))
            for (row, new), (_, old) in pairwise(versions)
        ]
