"""The event's name, date and logo, as the bank keeps them."""

from typing import ClassVar

from msgspec import structs

from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.link import Order
from risa_desktop.floor.occasion import Occasion, checked, digest_of
from risa_desktop.wallet import store

_WORDS, _LOGO, _DIGEST = "occasion", "occasion_logo", "occasion_digest"


def occasion_of(transaction: BankTransaction, *, with_logo: bool = True) -> Occasion:
    occasion = store.load(transaction.db, _WORDS, Occasion) or Occasion()
    logo = store.load(transaction.db, _LOGO, bytes) if with_logo else None
    return structs.replace(occasion, logo=logo or b"")


def occasion_digest(transaction: BankTransaction) -> str:
    """It changes with the occasion, and is empty until an organiser has set one."""
    return store.load(transaction.db, _DIGEST, str) or ""


def occasion_unless(transaction: BankTransaction, digest: str | None) -> Occasion | None:
    """For a table that has another one. A logo is too large to go with every reply."""
    if digest is None or digest == (occasion_digest(transaction) or digest_of(Occasion())):
        return None
    return occasion_of(transaction)


class SetOccasion(Order[None], frozen=True):
    guarded: ClassVar[bool] = True
    occasion: Occasion

    def answer(self, transaction: BankTransaction) -> None:
        occasion = checked(self.occasion)
        store.save(transaction.db, _WORDS, structs.replace(occasion, logo=b""))
        store.save(transaction.db, _LOGO, occasion.logo)
        store.save(transaction.db, _DIGEST, digest_of(occasion))
