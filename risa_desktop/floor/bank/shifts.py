"""What a station tells of itself besides its journal: who runs it, and its last rounds."""

from msgspec import Struct

from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.wallet import store


class Shift(Struct, frozen=True):
    croupier: str = ""
    last_played: tuple[str, ...] = ()  # the games that have had their last round


def shift_of(transaction: BankTransaction, station: str) -> Shift:
    return store.load(transaction.db, f"shift:{station}", Shift) or Shift()


def note_shift(transaction: BankTransaction, station: str, shift: Shift) -> None:
    if shift != shift_of(transaction, station):
        store.save(transaction.db, f"shift:{station}", shift)
        transaction.changed = True
