"""A row of a guest list, and what an import can make of it."""

import hashlib
from typing import Literal

import msgspec
from msgspec import Struct

from risa_desktop.floor.codes import SHORTEST_CODE, stored_code
from risa_desktop.floor.names import folded

Spelling = tuple[str, str]
"""Name and nickname, the same for "NOVÁK, Jan" and "Jan Novak"."""

Fate = Literal[
    "new",
    "double",  # new, but a namesake's ticket is missing from this list
    "known",
    "repeated",  # a second row for one guest
    "reissued",  # a known guest with a new ticket
    "renamed",  # a ticket that was passed on
    "other_name",  # the same, too late: its guest has checked in
    "cancelled",
    "removed",  # cancelled, and an earlier list had brought its guest
    "cancelled_late",  # the same, but the guest has checked in
]


class Listed(Struct, frozen=True, array_like=True, omit_defaults=True):
    """One row of a guest list. A guest keeps it, to be known again after a change of name."""

    row: int
    name: str
    nickname: str = ""
    ticket: str = ""
    contact: str = ""  # see `contact_of`
    surname: str = ""  # where the list tells it from the rest of the name
    crew: str = ""

    @property
    def code(self) -> str:
        """Empty for a ticket that is too short to serve as a badge."""
        code = stored_code(self.ticket)
        return code if len(code) >= SHORTEST_CODE else ""


_LISTED = msgspec.json.Decoder(Listed)


def listed_as(list_key: str | None) -> Listed | None:
    return _LISTED.decode(list_key) if list_key else None


def spelling(name: str, nickname: str) -> Spelling:
    return " ".join(sorted(folded(name).replace(",", " ").split())), folded(nickname)


def contact_of(email: str) -> str:
    """Enough of a hash to tell namesakes apart, and too little to tell the address."""
    return hashlib.sha256(email.casefold().encode()).hexdigest()[:4] if "@" in email else ""


class Imported(Struct, frozen=True):
    added: int
    known: int
    short_tickets: int
    rows: dict[Fate, list[int]] = {}  # the first few of each
