"""What a station tells of itself besides its journal: who runs it, and its last rounds."""

from risa_desktop.floor.bank.settings import SHIFT, Shift
from risa_desktop.floor.bank.transaction import BankTransaction


def shift_of(transaction: BankTransaction, station: str) -> Shift:
    return SHIFT.load(transaction.db, of=station)


def note_shift(transaction: BankTransaction, station: str, shift: Shift) -> None:
    if shift != shift_of(transaction, station):
        SHIFT.save(transaction.db, shift, of=station)
        transaction.changed = True
