"""The one interface to the bank: in this process, or over the network."""

from functools import cache
from typing import Any, ClassVar, Generic, Protocol, TypeVar, get_type_hints

import msgspec
from msgspec import Struct

from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.messages import Role
from risa_desktop.floor.rank import RankProof
from risa_desktop.refusal import Refused

T = TypeVar("T")


class Request(Struct, Generic[T], frozen=True):
    """Something asked of the bank. Its class name is its name on the network.

    There the bank answers only those that their room's `request_list.py` names.
    """

    role: ClassVar[Role] = "desk"
    writes: ClassVar[bool] = False
    once: ClassVar[bool] = False  # the bank keeps the result, and gives it again to a repeat
    guarded: ClassVar[bool] = False  # needs the organiser's PIN
    brief: ClassVar[bool] = False  # a queue waits for it, so a silent bank is given up on soon
    when_replaced: ClassVar[bool] = False  # it writes, and itself decides what a replaced bank does
    when_revoked: ClassVar[bool] = False  # a station that was disconnected may ask it too

    def known_bank(self) -> RankProof | None:
        """The highest that the sender has met, if the request tells."""
        return None

    def answer(self, transaction: BankTransaction) -> T:
        """Runs at the bank, in one transaction. Its annotation says how a reply is decoded."""
        raise NotImplementedError


class Order(Request[T], frozen=True):
    """A request that changes something, and is booked once however often it is sent.

    Its result is stored, so it should be small, and hold no names.
    """

    writes: ClassVar[bool] = True
    once: ClassVar[bool] = True
    stored_as: ClassVar[str] = ""  # its released name, once the class has been renamed


class BankLink(Protocol):
    def call(self, request: Request[T], call_id: str, operator: str) -> T:
        """The bank's answer, its `Refused`, or `Unreachable` if neither came."""

    def close(self) -> None: ...


class Unreachable(Refused):
    """No reply came. The request may have arrived or not."""


def unreachable() -> Unreachable:
    return Unreachable.of(Refused("bank_away", "The bank cannot be reached.").refusal)


def decode_result(request: Request[T], encoded: bytes | str) -> T:
    result: T = _result_decoder(type(request)).decode(encoded)
    return result


@cache
def _result_decoder(kind: type[Request[Any]]) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(get_type_hints(kind.answer)["return"])


def stored_name(kind: type[Request[Any]]) -> str:
    """Its name in a desk's stored orders and in the bank's log, which outlives a renaming."""
    return (issubclass(kind, Order) and kind.stored_as) or kind.__name__
