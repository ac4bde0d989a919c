"""Reading a data folder of any kind: with a bank of its own, joined to another, or empty."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank, open_table_database
from risa_desktop.office.requests.journal import LedgerStretch, ReadLedger, ledger_after
from risa_desktop.rules.house import HouseRules, default_rules, parse_rules
from risa_desktop.wallet.schema import known_guests


@contextmanager
def open_ledger(path: Path, url: str | None) -> Iterator[Callable[[int], LedgerStretch]]:
    """The bank's ledger, or a joined table's own part of it."""
    if not url:
        with open_table_database(Folder(path)) as (table, identity):
            if table and identity and identity.pairing:
                with table.read() as db:
                    yield lambda after: ledger_after(db, known_guests, after)
                return
    with open_bank(path, url) as bank:
        yield lambda after: bank.ask(ReadLedger(after))


def rules_in_force(path: Path, url: str | None) -> HouseRules:
    """An empty folder has the defaults, and a joined table what its bank last sent."""
    if not url:
        if not Folder(path).has_evening:
            return default_rules()
        with open_table_database(Folder(path)) as (_, identity):
            if identity and identity.pairing:
                return parse_rules(identity.terms.rules) if identity.terms else default_rules()
    with open_bank(path, url) as bank:
        return parse_rules(bank.ask(GetEvening()).rules)
