"""The crews. A crew is only the name that its members share."""

from sqlalchemy import select

from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.names import folded, sort_key, tidy
from risa_desktop.wallet.schema import guests


class Crews(Request[list[str]], frozen=True):
    besides: str = ""  # a guest, whose crew is listed only if it has another member

    def answer(self, transaction: BankTransaction) -> list[str]:
        named = select(guests.c.crew).where(guests.c.crew != "", guests.c.id != self.besides)
        return sorted(transaction.db.scalars(named.distinct()), key=sort_key)


class CrewSpellings:
    """A crew keeps its first spelling, so that "ENTERPRISE" joins "Enterprise"."""

    def __init__(self, transaction: BankTransaction, besides: str = "") -> None:
        self._known = {folded(crew): crew for crew in Crews(besides).answer(transaction)}

    def of(self, typed: str) -> str:
        crew = tidy(typed)
        return crew and self._known.setdefault(folded(crew), crew)
