"""A desk's orders to a bank across the network, each booked once however the replies fare."""

from contextlib import suppress
from hashlib import sha256
from typing import TypeVar

from risa_desktop.floor.codes import random_code
from risa_desktop.floor.courier import Courier
from risa_desktop.floor.link import BankLink, Request, Unreachable
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.refusal import Refused
from risa_desktop.rules.round import encode
from risa_desktop.wallet import store
from risa_desktop.wallet.database import Database

T = TypeVar("T")

REPEAT_SECONDS = 180
"""Once the bank has been in reach for so long, the same order again is meant as a new one."""


class Orders:
    def __init__(
        self, database: Database, link: BankLink, courier: Courier, surroundings: Surroundings
    ) -> None:
        self._database, self._link, self._courier = database, link, courier
        self._codes = surroundings.codes

    def send(self, request: Request[T], operator: str) -> T:
        """An order keeps its stored id until it succeeds."""
        key = f"{type(request).__name__} {sha256(encode(request).encode()).hexdigest()}"
        with self._database.write() as db:
            recent = self._courier.seconds_in_reach() < REPEAT_SECONDS
            ids = (store.load(db, "unanswered", dict[str, str]) if recent else None) or {}
            call_id = ids.setdefault(key, random_code(self._codes, 16))
            store.save(db, "unanswered", ids)
        try:
            result = self._link.call(request, call_id, operator)
        except Unreachable as silence:
            self._courier.note_failure(silence)
            unsure = Refused(
                "no_answer",
                "The bank did not answer, so this may or may not be booked. "
                "Do the same again: it is never booked twice.",
            )
            raise Unreachable.of(unsure.refusal) from silence
        with (
            suppress(Refused),
            self._database.write() as db,
        ):  # it is booked, whatever the disk says
            ids = store.load(db, "unanswered", dict[str, str]) or {}
            store.save(db, "unanswered", {other: ids[other] for other in ids.keys() - {key}})
        return result
