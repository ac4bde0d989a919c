"""The organiser's PIN at the bank. Only a person sets or removes it, and the latest word holds."""

from typing import ClassVar

from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.settings import PIN_EDITION
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.codes import same_secret
from risa_desktop.floor.messages import SignedPin

_NEVER_SET, _INHERITED = (0, 0), (0, 1)


class SetPin(Order[None], frozen=True):
    """Pass the hash of the organiser's PIN on to every station. An empty one removes it."""

    guarded: ClassVar[bool] = True
    hashed: str

    def answer(self, transaction: BankTransaction) -> None:
        # With the generation, it outdoes what was decided after the backup of a restored bank.
        generation, count = _edition(transaction)
        edition = max(generation, transaction.evening.generation), count + 1
        _keep(transaction, self.hashed, edition)


def latest_pin(transaction: BankTransaction, told: SignedPin | None) -> SignedPin:
    """The bank takes a later one than its own from a laptop, if its lineage has signed that."""
    edition = _edition(transaction)
    if told and told.edition > edition and not transaction.evening.replaced:
        due = _signed(transaction, told.hashed, told.edition).signature
        if same_secret(told.signature, due):
            _keep(transaction, told.hashed, told.edition)
            return told
    return _signed(transaction, transaction.evening.pin, edition)


def never_had_pin(transaction: BankTransaction) -> bool:
    return _edition(transaction) == _NEVER_SET and not transaction.evening.replaced


def inherit_pin(transaction: BankTransaction, hashed: str) -> None:
    """That of the bank's own laptop. Any that a person has set for this evening outdoes it."""
    _keep(transaction, hashed, _INHERITED)


def _edition(transaction: BankTransaction) -> tuple[int, int]:
    unnumbered = _INHERITED if transaction.evening.pin else _NEVER_SET
    return PIN_EDITION.load(transaction.db) or unnumbered


def _keep(transaction: BankTransaction, hashed: str, edition: tuple[int, int]) -> None:
    PIN_EDITION.save(transaction.db, edition)
    transaction.change_evening(pin=hashed)


def _signed(transaction: BankTransaction, hashed: str, edition: tuple[int, int]) -> SignedPin:
    signature = transaction.sign_lasting("pin", hashed, *edition)
    return SignedPin(hashed, transaction.sign_lasting("lineage of a pin"), edition, signature)
