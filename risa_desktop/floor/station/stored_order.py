"""An order as a desk keeps it on disk, where a later release must still read it."""

from contextlib import suppress
from typing import Any, Literal, TypeVar, cast

import msgspec
from msgspec import Struct

from risa_desktop.floor.bank.link import Request, stored_name
from risa_desktop.phrase import Phrase

RequestT = TypeVar("RequestT", bound=Request[Any])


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

    def read_as(self, *kinds: type[RequestT]) -> RequestT | None:
        """None if it is none of these, or has fields that this version cannot read."""
        for kind in kinds:
            if stored_name(kind) == self.name:
                with suppress(msgspec.DecodeError):
                    return cast(RequestT, msgspec.json.decode(self.body, type=kind))
        return None

    @property
    def may_name_guest(self) -> bool:
        """Whether it has any text but a guest's id: a name, a ticket or a reason."""
        fields = msgspec.json.decode(self.body, type=dict[str, Any])
        return any(key != "guest" and not isinstance(it, int | None) for key, it in fields.items())
