"""What the organiser tells the whole hall. Times go by the bank's clock, and travel as waits."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from risa_desktop.floor.bank.link import Order, Request
from risa_desktop.floor.bank.settings import ANNOUNCEMENTS, Announcements, Planned
from risa_desktop.floor.bank.transaction import BankTransaction
from risa_desktop.floor.messages import Announcement
from risa_desktop.floor.names import tidy
from risa_desktop.refusal import Refused

LONGEST_ANNOUNCEMENT = 140
MOST_ANNOUNCEMENTS = 50
MOST_MINUTES = 600

_MINUTE = 60_000
_AHEAD = 30 * _MINUTE


def announcement_of(transaction: BankTransaction) -> str:
    """What shows now, or nothing."""
    showing = showing_after(announcements_soon(transaction), 0)
    return showing.text if showing else ""


def announcements_soon(transaction: BankTransaction) -> tuple[Announcement, ...]:
    """A table is told ahead, so that it shows them on time with the network down."""
    planned = GetAnnouncements().answer(transaction)
    return tuple(one for one in planned if one.starts_in_ms <= _AHEAD)


def showing_after(planned: Sequence[Announcement], waited_ms: float) -> Announcement | None:
    """Of several whose time it is, the one that began last."""
    due = (one for one in reversed(planned) if one.starts_in_ms <= waited_ms < one.ends_in_ms)
    return next(due, None)


class GetAnnouncements(Request[list[Announcement]], frozen=True):
    """Those that have not ended."""

    def answer(self, transaction: BankTransaction) -> list[Announcement]:
        plan, now = _plan(transaction), transaction.now
        return [
            Announcement(one.id, one.text, one.starts - now, one.ends - now) for one in plan.planned
        ]


class Announce(Order[None], frozen=True):
    text: str
    minutes: int = 5
    starts_in_ms: Annotated[int, Meta(ge=0, le=86_400_000)] = 0

    def answer(self, transaction: BankTransaction) -> None:
        plan, text = _plan(transaction), tidy(self.text, LONGEST_ANNOUNCEMENT)
        if not text:
            raise Refused("needs_text", "Write the announcement first.")
        if not 1 <= self.minutes <= MOST_MINUTES:
            raise Refused(
                "bad_minutes", "An announcement shows for 1 to {most} minutes.", most=MOST_MINUTES
            )
        if len(plan.planned) >= MOST_ANNOUNCEMENTS:
            raise Refused(
                "too_many_announcements",
                "At most {most} announcements can wait.",
                most=MOST_ANNOUNCEMENTS,
            )
        starts = transaction.now + self.starts_in_ms
        added = Planned(plan.next_id, text, starts, starts + self.minutes * _MINUTE)
        planned = sorted([*plan.planned, added], key=lambda one: one.starts)
        ANNOUNCEMENTS.save(transaction.db, Announcements(planned, plan.next_id + 1))


class WithdrawAnnouncement(Order[None], frozen=True):
    announcement: int

    def answer(self, transaction: BankTransaction) -> None:
        plan = _plan(transaction)
        others = [one for one in plan.planned if one.id != self.announcement]
        ANNOUNCEMENTS.save(transaction.db, Announcements(others, plan.next_id))


def _plan(transaction: BankTransaction) -> Announcements:
    plan = ANNOUNCEMENTS.load(transaction.db)
    return Announcements([one for one in plan.planned if one.ends > transaction.now], plan.next_id)
