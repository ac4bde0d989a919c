"""The results of orders, which the bank keeps so that none is booked twice."""

from typing import Annotated, ClassVar, TypeVar

from msgspec import Meta
from sqlalchemy import select

from risa_desktop.floor.bank.link import Request, decode_result
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.messages import Role
from risa_desktop.refusal import Refused
from risa_desktop.rules.round import encode
from risa_desktop.wallet.schema import answers

T = TypeVar("T")

WITHDRAWN = "withdrawn"  # which no result is, since those are JSON


def answer_once(transaction: BankTransaction, order: Request[T], call_id: str) -> T:
    stored = _stored(transaction, call_id) if call_id else None
    if stored == WITHDRAWN:
        raise never_arrived()
    if stored:
        return decode_result(order, stored)
    result = order.answer(transaction)
    if call_id:
        _store(transaction, call_id, encode(result))
    transaction.changed = True
    return result


def never_arrived() -> Refused:
    return Refused("never_arrived", "It did not reach the bank in time.")


class WithdrawOrder(Request[str | None], frozen=True):
    """Gives the order's encoded result if it was booked. If not, it now never will be."""

    role: ClassVar[Role] = "table"
    writes: ClassVar[bool] = True
    call_id: Annotated[str, Meta(max_length=64)]

    def answer(self, transaction: BankTransaction) -> str | None:
        stored = _stored(transaction, self.call_id)
        if stored is None:
            _store(transaction, self.call_id, WITHDRAWN)
        return None if stored == WITHDRAWN else stored


def _stored(transaction: BankTransaction, call_id: str) -> str | None:
    key = f"{transaction.caller.station}/{call_id}"
    stored: str | None = transaction.db.scalar(select(answers.c.result).filter_by(id=key))
    return stored


def _store(transaction: BankTransaction, call_id: str, result: str) -> None:
    transaction.db.execute(
        answers.insert(), {"id": f"{transaction.caller.station}/{call_id}", "result": result}
    )
