"""One transaction with a bank that is not running, by its file."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.surroundings import Surroundings
from risa_desktop.wallet.database import open_file


@contextmanager
def reading(file: Path) -> Iterator[BankTransaction]:
    with closing(open_file(file)) as database, Bank(database).transaction() as transaction:
        yield transaction


@contextmanager
def rising(file: Path, surroundings: Surroundings | None) -> Iterator[BankTransaction]:
    """See `Bank.rising`."""
    with closing(open_file(file)) as database, Bank(database, surroundings).rising() as transaction:
        yield transaction
