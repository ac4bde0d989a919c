"""What an earlier bank booked that this one never had. It is listed for people, never merged."""

from collections.abc import Iterable
from datetime import datetime
from typing import ClassVar

from msgspec import Struct, structs
from sqlalchemy import select

from risa_desktop.floor.bank.answers import WITHDRAWN
from risa_desktop.floor.bank.link import Request
from risa_desktop.floor.bank.recovery.lacks import Lack, lacked_by
from risa_desktop.floor.bank.recovery.succession import replaced_by
from risa_desktop.floor.bank.settings import LACKS_LISTED
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.phrase import Phrase
from risa_desktop.wallet.schema import answers, guests, sittings

_TEXTS = {
    text.code: text
    for text in (
        Phrase("chips_in", "Chips were handed in: {credits}."),
        Phrase("chips_out", "Chips were handed out: {credits}."),
        Phrase("pack", "A starter pack was issued: {credits}."),
        Phrase("prize", "A prize changed the wallet by {credits}."),
        Phrase("booked", "The wallet was changed by {credits}."),
        Phrase("played", "Rounds on the bank's own laptop came to {credits}."),
        Phrase("registered", "A new guest was registered ({badge})."),
        Phrase("imported", "A guest list was imported."),
        Phrase("badge", "The badge was replaced, and the old one works again."),
        Phrase("phone", "The guest's phone was let in, or shut out."),
        Phrase("merged", "A guest was merged into another, removed, or brought back."),
        Phrase("renamed", "The guest's name was changed."),
        Phrase("spares", "Spare badges were made."),
        Phrase("rules", "The house rules were changed."),
        Phrase("stage", "The evening was moved to another stage."),
        Phrase("disconnected", "A station was disconnected."),
        Phrase("void", "A round was to be voided."),
        Phrase("spare", "The guest was given a spare badge."),
        Phrase("no_chips", "The guest had no chips to hand in."),
        Phrase("undone", "A booking was taken back."),
        Phrase("guest", "Something about this guest was changed."),
        Phrase("other", "Prizes or other settings of the evening were changed."),
        Phrase("earlier", "Earlier bookings may be missing too: their records are gone."),
    )
}


class LackLine(Struct, frozen=True):
    time: int
    guest: str | None
    guest_name: str
    text: Phrase


def lines_of(transaction: BankTransaction, lacks: Iterable[Lack]) -> list[LackLine]:
    """Each guest's rounds are summed into one line."""
    summed: dict[object, Lack] = {}
    for place, lack in enumerate(lacks):
        guest = lack.guest or transaction.db.scalar(
            select(sittings.c.guest).filter_by(id=lack.sitting)
        )
        if lack.sitting and not guest:
            continue  # a walk-up player, who has left with chips
        key = guest if lack.kind == "played" else place
        credits = lack.credits + (summed[key].credits if key in summed else 0)
        summed[key] = structs.replace(lack, guest=guest, credits=credits)
    lines = []
    for lack in summed.values():
        if lack.kind in _TEXTS and (lack.credits or lack.kind != "played"):
            row = transaction.db.execute(select(guests).filter_by(id=lack.guest)).first()
            name = (("" if row.unlisted else row.name) or row.nickname or row.badge) if row else ""
            values = {"credits": lack.credits, "badge": lack.badge or "…"}
            text = structs.replace(_TEXTS[lack.kind], values=values)
            lines.append(LackLine(lack.time, lack.guest, name, text))
    return lines


class GetLeftBehind(Request[list[LackLine] | None], frozen=True):
    """None unless this bank has been replaced."""

    def answer(self, transaction: BankTransaction) -> list[LackLine] | None:
        if (successor := replaced_by(transaction)) is None:
            return None
        return lines_of(
            transaction, lacked_by(transaction, successor) if transaction.logged else ()
        )


class NoteLeftBehind(Request[int], frozen=True):
    """Each becomes a notice once, however many copies tell of it. Gives the count of new ones."""

    writes: ClassVar[bool] = True
    lacks: list[Lack]

    def answer(self, transaction: BankTransaction) -> int:
        listed = LACKS_LISTED.load(transaction.db)
        known = set(listed)
        new = [lack for lack in dict.fromkeys(self.lacks) if (lack.rank, lack.number) not in known]
        LACKS_LISTED.save(
            transaction.db, sorted(known | {(lack.rank, lack.number) for lack in new})
        )
        orders = select(answers.c.id).where(answers.c.id.in_({lack.order for lack in new}))
        booked = set(transaction.db.scalars(orders.where(answers.c.result != WITHDRAWN)))
        lines = lines_of(transaction, [lack for lack in new if lack.order not in booked])
        for line in lines:
            text = Phrase(
                "left_behind",
                "Booked at {time}, but only at another bank. {what} "
                "If that was no trial, redo it, unless the guest's history has it.",
                {"what": line.text, "time": f"{datetime.fromtimestamp(line.time / 1000):%H:%M:%S}"},
            )
            transaction.notice(text, guest=line.guest)
        return len(lines)
