"""The event's name, date and logo, as the bank keeps them."""

from typing import ClassVar

from msgspec import structs

from risa_desktop.floor.bank.link import Order
from risa_desktop.floor.bank.settings import OCCASION_DIGEST, OCCASION_LOGO, OCCASION_WORDS
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.occasion import Occasion, checked, digest_of


def occasion_of(transaction: BankTransaction, *, with_logo: bool = True) -> Occasion:
    occasion = OCCASION_WORDS.load(transaction.db)
    logo = OCCASION_LOGO.load(transaction.db) if with_logo else None
    return structs.replace(occasion, logo=logo or b"")


def occasion_digest(transaction: BankTransaction) -> str:
    """It changes with the occasion, and is empty until an organiser has set one."""
    return OCCASION_DIGEST.load(transaction.db)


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
        OCCASION_WORDS.save(transaction.db, structs.replace(occasion, logo=b""))
        OCCASION_LOGO.save(transaction.db, occasion.logo)
        OCCASION_DIGEST.save(transaction.db, digest_of(occasion))
