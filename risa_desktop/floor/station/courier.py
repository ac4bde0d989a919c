"""Carries the table's reports to the bank, and knows how the link is doing."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal

from msgspec import Struct, structs

from risa_desktop.floor.bank.announcements import showing_after
from risa_desktop.floor.bank.exchange import Exchange
from risa_desktop.floor.bank.link import BankLink, Unreachable
from risa_desktop.floor.bank.recovery.lineage import RESTARTED
from risa_desktop.floor.changes import Changes, Topic
from risa_desktop.floor.messages import Announcement, Ask, Reply, Report
from risa_desktop.floor.preferences import SELF_SERVICE, Preferences
from risa_desktop.floor.rank import stale_bank
from risa_desktop.floor.station.calls import Calls
from risa_desktop.floor.table.state import Waiting
from risa_desktop.floor.table.table import Table
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused

POLL_SECONDS = 1.0
_MOST_STALLS = 3  # replies that take nothing new
_GATHER_SECONDS = 0.1  # moves that come in a burst travel together

_log = logging.getLogger(__name__)


class LinkStatus(Struct, frozen=True):
    state: Literal["connecting", "online", "offline", "refused"] = "connecting"
    problem: Phrase | None = None
    waiting: Waiting = Waiting()  # counted only while the bank is not taking it


class Courier:
    def __init__(
        self,
        table: Table,
        link: BankLink,
        changes: Changes,
        clock: Callable[[], float],
        follow: Callable[[str], None],
        preferences: Preferences,
    ) -> None:
        """`follow` turns the table to the evening that has taken the place of its own."""
        self.status = LinkStatus()
        self.after_sync: Callable[[], None] = lambda: None  # runs when the bank has everything
        self.announcement = ""
        self.calls = Calls(preferences, changes, clock)
        self._follow, self._preferences = follow, preferences
        self._announcements: tuple[float, Sequence[Announcement]] = (0, ())  # and when they came
        self._table, self._link, self._changes = table, link, changes
        self._bank_changes = (0, 0)
        self._clock = clock
        self._wake, self._stop = threading.Event(), threading.Event()
        self._thread: threading.Thread | None = None
        changes.subscribe(self._on_change)

    def exchange(self, ask: Ask | None = None, *, public_only: bool = False) -> Reply:
        """Report until the bank has all that was in the journal, and has answered `ask`."""
        had, stalled = None, 0
        try:
            self._table.identity.check_original()
            while True:
                report = structs.replace(
                    self._table.report(ask, public_only=public_only),
                    calls=self.calls.waiting,
                    self_service=bool(SELF_SERVICE.read(self._preferences)),
                )
                reply = self._call(report)
                self._table.receive(reply)
                self._announcements = self._clock(), reply.announcements
                self.calls.hear(reply)
                if reply.rejected:
                    raise Refused.of(reply.rejected)
                if reply.replaced:
                    raise stale_bank()
                if reply.have.seq >= report.last or self._stop.is_set():
                    break
                if (stalled := stalled + (reply.have == had)) > _MOST_STALLS:
                    raise stale_bank()
                had = reply.have
        except Refused as refused:
            identity = self._table.identity
            if refused.code == "restored_table" and identity.pairing and not identity.is_duplicate:
                self._table.change_identity(copied=True)  # another has written its journal
            if refused.code != RESTARTED:
                self.note_failure(refused)
            elif ask is None and self._table.identity.evening != report.evening:
                return self.exchange()
            raise
        finally:
            self._show_announcement()
        self._set_status(LinkStatus("online"))
        if (reply.generation, reply.changes) != self._bank_changes:
            self._bank_changes = (reply.generation, reply.changes)
            self._changes.announce("bank")
        return reply

    def note_failure(self, refused: Refused) -> None:
        state: Literal["offline", "refused"]
        state = "offline" if isinstance(refused, Unreachable) else "refused"
        self._set_status(LinkStatus(state, refused.refusal, self._table.waiting()))

    def sync(self, *, public_only: bool = False) -> bool:
        """Whether the bank now has everything, what it asked the table to do included.

        `public_only` leaves out a result that the felt has yet to show, and all that follows it.
        """
        with suppress(Refused):
            known = self._table.identity.rank
            reply = self.exchange(public_only=public_only)
            public_only = public_only and not reply.releases  # a guest waits for their credits
            if public_only and self._table.suspense.last_public_event() is not None:
                return True
            if self._table.events_waiting or self._table.identity.rank != known:
                self.exchange(public_only=public_only)
            if self._table.events_waiting:  # a void has led to a claim on one of its seats
                self.exchange(public_only=public_only)
            self.after_sync()
            return True
        return False

    def start(self) -> None:
        self._thread = threading.Thread(target=self._run, name="courier", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._wake.set()
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        if self.status.state == "online":  # it has just exchanged, and the window is being drawn
            self._wake.wait(POLL_SECONDS)
        while not self._stop.is_set():
            self._wake.clear()
            online = False
            try:
                with suppress(Refused):  # a full disk: the next move will say so
                    self._table.release_idle()
                online = self.sync(public_only=True)
            except Exception:
                _log.exception("The exchange with the bank failed")
            (self._wake if online else self._stop).wait(POLL_SECONDS)
            self._stop.wait(_GATHER_SECONDS)

    def _call(self, report: Report) -> Reply:
        try:
            return self._link.call(Exchange(report), "", self._table.operator)
        except Refused as refused:
            if refused.code == RESTARTED:
                self._follow(str(refused.refusal.values["evening"]))
            raise

    def _show_announcement(self) -> None:
        came, planned = self._announcements
        showing = showing_after(planned, (self._clock() - came) * 1000)
        if (text := showing.text if showing else "") != self.announcement:
            self.announcement = text
            self._changes.announce("terms")

    def _on_change(self, topic: Topic) -> None:
        if topic == "table" and self._table.events_waiting:
            self._wake.set()

    def _set_status(self, status: LinkStatus) -> None:
        if status != self.status:
            self.status = status
            self._changes.announce("link")
