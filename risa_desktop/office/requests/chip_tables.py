"""Tables with no laptop. They play for chips, and a cashier enters their floats and counts."""

from sqlalchemy import select

from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.settings import CHIP_TABLES, ChipTable
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import random_code
from risa_desktop.floor.facts import CountKind
from risa_desktop.floor.names import folded, tidy
from risa_desktop.refusal import Refused
from risa_desktop.rules.checks import check_amount
from risa_desktop.wallet.schema import chip_counts, stations

MOST_CHIP_TABLES = 100


def chip_tables(transaction: BankTransaction) -> list[ChipTable]:
    return CHIP_TABLES.load(transaction.db)


class AddChipTable(Order[str], frozen=True):
    """Gives its id."""

    name: str

    def answer(self, transaction: BankTransaction) -> str:
        tables = chip_tables(transaction)
        if len(tables) >= MOST_CHIP_TABLES:
            raise Refused(
                "too_many_tables", "There may be {most} such tables at most.", most=MOST_CHIP_TABLES
            )
        added = ChipTable(
            f"chips-{random_code(transaction.codes, 8)}", _new_name(transaction, self.name)
        )
        CHIP_TABLES.save(transaction.db, [*tables, added])
        return added.id


class RenameChipTable(Order[None], frozen=True):
    table: str
    name: str

    def answer(self, transaction: BankTransaction) -> None:
        old = _find(transaction, self.table)
        new = ChipTable(old.id, _new_name(transaction, self.name, but=old))
        CHIP_TABLES.save(
            transaction.db, [new if it == old else it for it in chip_tables(transaction)]
        )


class RemoveChipTable(Order[None], frozen=True):
    table: str

    def answer(self, transaction: BankTransaction) -> None:
        old = _find(transaction, self.table)
        if transaction.db.scalar(select(chip_counts.c.id).filter_by(station=old.id).limit(1)):
            raise Refused("table_counted", "This table has a float or a count, so it stays.")
        CHIP_TABLES.save(transaction.db, [it for it in chip_tables(transaction) if it != old])


class CountChipTable(Order[None], frozen=True):
    table: str
    kind: CountKind
    credits: int

    def answer(self, transaction: BankTransaction) -> None:
        if self.credits:
            check_amount(self.credits)
        stamp = {"operator": transaction.caller.operator, "time": transaction.now}
        count = {"kind": self.kind, "credits": self.credits, "booked": 0}
        station = _find(transaction, self.table).id
        transaction.db.execute(chip_counts.insert(), {"station": station, **stamp, **count})


def _find(transaction: BankTransaction, table: str) -> ChipTable:
    for found in chip_tables(transaction):
        if found.id == table:
            return found
    raise Refused("no_such_table", "This table is no longer on the list.")


def _new_name(transaction: BankTransaction, typed: str, but: ChipTable | None = None) -> str:
    if not (name := tidy(typed)):
        raise Refused("needs_name", "Give the table a name.")
    taken = [it.name for it in chip_tables(transaction) if it != but]
    if folded(name) in map(folded, [*taken, *transaction.db.scalars(select(stations.c.name))]):
        raise Refused("name_taken", "Another table has this name.")
    return name
