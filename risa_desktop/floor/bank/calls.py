"""The tables' calls for staff. The bank keeps one until it is answered, even if its table dies."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.settings import HEARD_CALLS, HeardCall
from risa_desktop.floor.bank.tables.stations import station_row
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.messages import Call, Reason


class OpenCall(Struct, frozen=True):
    id: str
    table: str  # its name
    reason: Reason
    waited_ms: int


def note_calls(
    transaction: BankTransaction, station: str, calls: Sequence[Call]
) -> dict[str, bool]:
    """Take all that a table has open. Gives, by id, whether each has been answered."""
    before = HEARD_CALLS.load(transaction.db, of=station)
    heard = {
        call.id: before.get(call.id, HeardCall(call.reason, transaction.now)) for call in calls
    }
    if heard != before:
        _save(transaction, station, heard)
    return {key: call.answered for key, call in heard.items()}


class GetCalls(Request[list[OpenCall]], frozen=True):
    """Those that nobody has answered, the oldest first."""

    def answer(self, transaction: BankTransaction) -> list[OpenCall]:
        found = [
            OpenCall(
                key,
                station_row(transaction, station).name,
                call.reason,
                max(0, transaction.now - call.time),
            )
            for station, calls in HEARD_CALLS.each(transaction.db).items()
            for key, call in calls.items()
            if not call.answered
        ]
        return sorted(found, key=lambda call: -call.waited_ms)


class AnswerCall(Request[None], frozen=True):
    """It does no harm twice, or after the table has taken its call back."""

    writes: ClassVar[bool] = True
    call: str

    def answer(self, transaction: BankTransaction) -> None:
        for station, calls in HEARD_CALLS.each(transaction.db).items():
            if self.call in calls:
                calls[self.call] = replace(calls[self.call], answered=True)
                _save(transaction, station, calls)


def _save(transaction: BankTransaction, station: str, calls: dict[str, HeardCall]) -> None:
    HEARD_CALLS.save(transaction.db, calls, of=station)
    transaction.changed = True
