"""What the bank keeps about phones: the organiser's choice, and what each table offers them."""

from typing import ClassVar

from msgspec.structs import replace
from sqlalchemy import select

from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import HALL_PHONES, TABLE_NOTICE, TableNotice
from risa_desktop.floor.bank.tables.sittings import is_in_reach
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.messages import HallPhones, Role
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.wallet.schema import stations

LONGEST_WIFI_NAME = 32  # bytes
PASSWORD_LENGTHS = range(8, 64)


def hall_phones(transaction: BankTransaction) -> HallPhones:
    return HALL_PHONES.load(transaction.db)


def note_home_port(transaction: BankTransaction, port: int) -> None:
    """Where the bank's laptop serves the home page, or 0 if it does not."""
    _change(transaction, port=port)


def table_code(transaction: BankTransaction, station: str) -> str:
    """Shows that a guest has stood at the table. It stays the same all night."""
    return f"{station}.{transaction.sign_lasting('table code', station)[:8]}"


def table_notices(transaction: BankTransaction) -> dict[str, TableNotice]:
    return TABLE_NOTICE.each(transaction.db)


def coupon_tables(transaction: BankTransaction) -> list[str]:
    """The names of the stations in reach whose croupier runs a game that gives coupons."""
    notices = table_notices(transaction)
    giving = [
        key for key, it in notices.items() if it.game in GAMES and GAMES[it.game].gives_coupons
    ]
    rows = transaction.db.execute(
        select(stations).where(stations.c.id.in_(giving), ~stations.c.revoked).order_by("name")
    )
    return [row.name for row in rows if is_in_reach(transaction, row.last_contact)]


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


class PostNotice(Request[list[str]], frozen=True):
    """Gives the `coupon_tables`, to which this table's phones send a guest with no credits."""

    role: ClassVar[Role] = "table"
    writes: ClassVar[bool] = True
    notice: TableNotice

    def answer(self, transaction: BankTransaction) -> list[str]:
        station = transaction.caller.station
        if TABLE_NOTICE.load(transaction.db, of=station) != self.notice:
            TABLE_NOTICE.save(transaction.db, self.notice, of=station)
            transaction.changed = True
        return coupon_tables(transaction)


def _change(transaction: BankTransaction, **values: object) -> None:
    before = hall_phones(transaction)
    if (after := replace(before, **values)) != before:
        HALL_PHONES.save(transaction.db, after)
        transaction.changed = True
