"""What the bank keeps about phones: the organiser's choice, and what each table offers them."""

from typing import Annotated, ClassVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from sqlalchemy import select

from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.link import Order, Request, Role
from risa_desktop.floor.messages import HallPhones
from risa_desktop.refusal import Refused
from risa_desktop.wallet import store
from risa_desktop.wallet.schema import settings, stations

LONGEST_WIFI_NAME = 32  # bytes
PASSWORD_LENGTHS = range(8, 64)

_KEY, _NOTICE = "hall_phones", "table_notice:"
Port = Annotated[int, Meta(ge=0, le=65535)]
Host = Annotated[str, Meta(pattern=r"^[0-9a-f.:]{2,45}\Z")]


class TableNotice(Struct, frozen=True):
    game: Annotated[str, Meta(max_length=80)] = ""  # the one that its croupier runs
    hosts: Annotated[tuple[Host, ...], Meta(max_length=16)] = ()  # none while it serves no page
    port: Port = 0


def hall_phones(transaction: BankTransaction) -> HallPhones:
    return store.load(transaction.db, _KEY, HallPhones) or HallPhones()


def note_home_port(transaction: BankTransaction, port: int) -> None:
    """Where the bank's laptop serves the home page, or 0 if it does not."""
    _change(transaction, port=port)


def table_code(transaction: BankTransaction, station: str) -> str:
    """Shows that a guest has stood at the table. It stays the same all night."""
    return f"{station}.{transaction.sign_lasting('table code', station)[:8]}"


def carry_over(old: BankTransaction, new: BankTransaction) -> None:
    store.save(new.db, _KEY, hall_phones(old))


def table_notices(transaction: BankTransaction) -> dict[str, TableNotice]:
    rows = transaction.db.execute(select(settings).where(settings.c.key.startswith(_NOTICE)))
    return {
        row.key.removeprefix(_NOTICE): msgspec.json.decode(row.value, type=TableNotice)
        for row in rows
    }


class SwitchPhones(Order[None], frozen=True):
    guarded: ClassVar[bool] = True
    on: bool

    def answer(self, transaction: BankTransaction) -> None:
        _change(transaction, on=self.on)


class SetWifi(Order[None], frozen=True):
    """For the card that gets a phone onto the hall's network. No password is an open one."""

    guarded: ClassVar[bool] = True
    name: str
    password: str

    def answer(self, transaction: BankTransaction) -> None:
        if len(self.name.encode()) > LONGEST_WIFI_NAME or not self.name.isprintable():
            raise Refused(
                "bad_wifi_name",
                "A Wi-Fi's name has at most {most} plain characters.",
                most=LONGEST_WIFI_NAME,
            )
        sound = len(self.password) in PASSWORD_LENGTHS and self.password.isprintable()
        if self.password and not sound:
            raise Refused("bad_wifi_password", "A Wi-Fi's password has 8 to 63 characters.")
        _change(transaction, wifi=self.name, password=self.password)


class TableCodes(Request[list[tuple[str, str]]], frozen=True):
    """Each station's name and code, to be printed."""

    def answer(self, transaction: BankTransaction) -> list[tuple[str, str]]:
        rows = transaction.db.execute(
            select(stations).where(~stations.c.revoked).order_by(stations.c.name)
        )
        return [(row.name, table_code(transaction, row.id)) for row in rows.all()]


class PostNotice(Request[None], frozen=True):
    role: ClassVar[Role] = "table"
    writes: ClassVar[bool] = True
    notice: TableNotice

    def answer(self, transaction: BankTransaction) -> None:
        key = _NOTICE + transaction.caller.station
        if store.load(transaction.db, key, TableNotice) != self.notice:
            store.save(transaction.db, key, self.notice)
            transaction.changed = True


def _change(transaction: BankTransaction, **values: object) -> None:
    before = hall_phones(transaction)
    if (after := replace(before, **values)) != before:
        store.save(transaction.db, _KEY, after)
        transaction.changed = True
