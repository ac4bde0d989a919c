"""Who has earned a diploma. Those are read out, so a guest who is left off is unnamed."""

from typing import Literal

from msgspec import Struct
from sqlalchemy import select

from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.transaction import COMPETES, BankTransaction
from risa_desktop.office.requests.rankings import by_credits, by_honour, crew_scores
from risa_desktop.office.requests.show import PODIUM_PLACES
from risa_desktop.refusal import Refused
from risa_desktop.rules.honours import HONOURS
from risa_desktop.wallet.schema import guests


class Deserved(Struct, frozen=True):
    kind: Literal["place", "honour", "crew"]
    place: int
    value: int
    name: str = ""
    nickname: str = ""
    honour: str = ""
    members: list[str] = []  # of a crew, the richest first


class GetDiplomas(Request[list[Deserved]], frozen=True):
    def answer(self, transaction: BankTransaction) -> list[Deserved]:
        if transaction.evening.stage != "closed":
            raise Refused("diplomas_too_soon", "Diplomas are printed once the evening is closed.")
        listed = select(guests).where(COMPETES, ~guests.c.unlisted)
        rows = transaction.db.execute(listed.order_by(guests.c.credits.desc(), guests.c.id)).all()
        names = {row.id: (row.name, row.nickname) for row in rows}
        deserved = [
            Deserved("place", it.place, it.value, *names.get(it.guest, ("", "")))
            for it in by_credits(transaction)
            if it.place <= PODIUM_PLACES and it.value
        ]
        for honour in HONOURS:
            deserved += [
                Deserved("honour", 1, it.value, *names.get(it.guest, ("", "")), honour=honour)
                for it in by_honour(transaction, honour)
                if it.place == 1
            ]
        for crew in crew_scores(transaction):
            if crew.place <= PODIUM_PLACES:
                aboard = (row.name or row.nickname for row in rows if row.crew == crew.name)
                members = list(filter(None, aboard))
                deserved.append(
                    Deserved("crew", crew.place, crew.score, crew.name, members=members)
                )
        return deserved
