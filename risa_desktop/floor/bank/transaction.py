"""The bank's database, open for one request."""

from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct, structs
from sqlalchemy import Connection, bindparam, func, select

from risa_desktop.floor.bank.caller import Caller
from risa_desktop.floor.bank.copy_progress import CopyState
from risa_desktop.floor.bank.naming import settle_names
from risa_desktop.floor.bank.settings import NAMES_ERASED
from risa_desktop.floor.codes import signature
from risa_desktop.floor.facts import Booked, encode_body
from risa_desktop.floor.messages import Stage
from risa_desktop.floor.rank import Rank
from risa_desktop.floor.stages import check_not_closed
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.house import HouseRules, parse_rules
from risa_desktop.rules.round import encode
from risa_desktop.wallet import ledger, log, schema
from risa_desktop.wallet.accounts import BANK
from risa_desktop.wallet.ledger import Entry
from risa_desktop.wallet.prepared import Prepared
from risa_desktop.wallet.schema import accounts, guests, notices, rule_versions, sittings

WALLET = func.coalesce(
    select(accounts.c.balance)
    .where(accounts.c.name == "wallet:" + guests.c.id)
    .correlate(guests)
    .scalar_subquery(),
    0,
)
COMPETES = (guests.c.packs > 0) & ~guests.c.out_of_competition
# A sitting's other states are `recovered` (by the cashier) and `closed` (by its table).
IS_OPEN = (sittings.c.state == "granted") | (sittings.c.state == "open")
WORTH = WALLET + (
    select(func.coalesce(func.sum(sittings.c.in_seat + sittings.c.at_stake), 0))
    .where(sittings.c.guest == guests.c.id, IS_OPEN)
    .correlate(guests)
    .scalar_subquery()
)
_RECOUNT = Prepared(guests.update().where(guests.c.id == bindparam("guest")).values(credits=WORTH))
_COUNT_CHANGE = Prepared(schema.evening.update().values(changes=schema.evening.c.changes + 1))
_RULES = Prepared(select(rule_versions.c.text).where(rule_versions.c.number == bindparam("number")))


class Evening(Struct, frozen=True):
    id: str
    secret: str  # signs grants and credentials, and so survives a restore
    stage: Stage
    pin: str
    began: int
    generation: int
    changes: int
    rules_version: int
    rehearsal: bool
    catching_up: bool  # after a restore, until every station has resent or the cashier waives it
    bank_id: str = ""
    replaced: bool = False  # it has heard of a bank that outranks it

    @property
    def rank(self) -> Rank:
        return Rank(self.generation, self.bank_id)

    @property
    def lasting_secret(self) -> str:
        """The part that goes on to an evening that keeps this one's laptops."""
        return self.secret.partition(":")[0]


class BankTransaction:
    def __init__(
        self, db: Connection, evening: Evening, caller: Caller, surroundings: Surroundings
    ) -> None:
        self.db, self.evening, self.caller = db, evening, caller
        self.codes = surroundings.codes
        self.now = surroundings.now()
        self.changed = False
        self.logged = False  # whether the bank keeps a log
        self.copies: dict[str, CopyState] = {}
        self.heading: log.Heading | None = None  # what its record in the log is to be named
        self._touched: set[str] = set()
        self._edited: set[str] = set()

    @cached_property
    def rules(self) -> HouseRules:
        return parse_rules(*_RULES.first(self.db, number=self.evening.rules_version))

    @cached_property
    def names_are_erased(self) -> bool:
        return self.evening.stage == "closed" and NAMES_ERASED.load(self.db)

    def balance(self, account: str) -> int:
        return ledger.balance(self.db, account)

    def book(self, *entries: Entry) -> None:
        """Add one event to the bank's own journal. Entries that move nothing are left out."""
        moving = [turned for entry in entries for turned in ledger.either_way(entry)]
        if moving:
            body = encode_body(Booked(self.caller.station), moving)
            head = ledger.head_of(self.db, BANK)
            event = ledger.event_after(BANK, head, self.now, self.caller.operator, body)
            ledger.append(self.db, BANK, event, moving)
            self.touch(*(entry.guest for entry in moving))

    def touch(self, *guest_ids: str | None) -> None:
        """These guests' credits have changed."""
        self._touched.update(filter(None, guest_ids))
        self.changed = True

    def change_evening(self, **values: Any) -> None:
        self.db.execute(schema.evening.update(), values)
        self.evening = structs.replace(self.evening, **values)
        self.changed = True

    def change_guest(self, guest: str, **values: Any) -> None:
        if any(map(values.get, ("name", "nickname", "crew"))):
            self.check_takes_names()
        self.db.execute(guests.update().where(guests.c.id == guest).values(**values))
        self._edited.add(guest)
        self.changed = True

    def notice(self, text: Phrase, *, guest: str | None = None, station: str | None = None) -> None:
        """List something for the cashier. The text holds no names, so that they can be erased."""
        row = {"code": text.code, "text": encode(text), "guest": guest, "station": station}
        self.db.execute(notices.insert(), {**row, "time": self.now, "seen": False})
        self.changed = True

    def notice_once(self, text: Phrase, *, station: str, guest: str | None = None) -> None:
        alike = select(notices.c.text).filter_by(station=station, guest=guest, code=text.code)
        listed = (msgspec.json.decode(it, type=Phrase) for it in self.db.scalars(alike).all())
        if not any(it.reworded() == text.reworded() for it in listed):
            self.notice(text, guest=guest, station=station)

    def sign(self, *parts: object) -> str:
        return signature(self.evening.secret, *parts)

    def sign_lasting(self, *parts: object) -> str:
        """For what must still hold after the play is cleared. What `sign` gave does not."""
        return signature(self.evening.lasting_secret, *parts)

    def check_not_closed(self) -> None:
        check_not_closed(self.evening.stage)

    def check_takes_names(self) -> None:
        """An order that comes late must not bring an erased name back."""
        if self.names_are_erased:
            raise Refused("takes_no_names", "The names are erased, so no name or ticket is stored.")

    def check_caught_up(self) -> None:
        if self.evening.catching_up:
            raise Refused(
                "catching_up",
                "The bank was restored, and waits for the tables to catch up. "
                "The cashier can waive the wait.",
            )

    def finish(self) -> None:
        # Closing fixes the standings: prizes and late entries change wallets, and no place.
        if self._touched and self.evening.stage != "closed":
            _RECOUNT.run(self.db, *({"guest": guest} for guest in sorted(self._touched)))
        if self.changed:
            settle_names(self.db)
            _COUNT_CHANGE.run(self.db, {})
        if self.heading and self.logged:
            concerned = self._touched | self._edited
            guest = self.heading.guest or (concerned.pop() if len(concerned) == 1 else None)
            log.entitle(log.driver(self.db), structs.replace(self.heading, guest=guest))
