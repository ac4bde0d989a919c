"""An order as a desk keeps it on disk, where a later release must still read it."""

from functools import cache
from importlib import import_module
from typing import Any, Literal, cast

import msgspec
from msgspec import Struct

from risa_desktop.floor.bank.link import Request, decode_result, stored_name
from risa_desktop.phrase import Phrase


class StoredOrder(Struct, frozen=True, omit_defaults=True):
    id: str
    kind: str  # see `stored_name`; one release put the Python module before it
    body: str
    operator: str
    time: int
    guest: str | None = None
    state: Literal["waiting", "booked", "refused"] = "waiting"
    answer: str = "null"
    refusal: Phrase | None = None
    queued: bool = False  # nobody waited for its answer
    repeatable: bool = False  # the same request again means this very order

    @property
    def name(self) -> str:
        return self.kind.rpartition(".")[2]

    @property
    def request(self) -> Request[Any] | None:
        """None if this version of the program cannot read it."""
        try:
            kind = orders_by_name()[self.name]
            return cast(Request[Any], msgspec.json.decode(self.body, type=kind))
        except (KeyError, msgspec.DecodeError):
            return None

    @property
    def may_name_guest(self) -> bool:
        """Whether it has any text but a guest's id: a name, a ticket or a reason."""
        fields = msgspec.json.decode(self.body, type=dict[str, Any])
        return any(key != "guest" and not isinstance(it, int | None) for key, it in fields.items())

    @property
    def result(self) -> Any:
        request = self.request
        return decode_result(request, self.answer) if request and self.state == "booked" else None


@cache
def orders_by_name() -> dict[str, type[Request[Any]]]:
    # The whole list is above this room and slow to load, and only a waiting order needs it.
    answered = import_module("risa_desktop.network.request_list").ANSWERED
    return {stored_name(kind): kind for kind in answered.values() if kind.once}
