"""Telling the whole hall something, now or at a set time."""

from datetime import datetime, timedelta

from risa_desktop.floor.bank.announcements import (
    LONGEST_ANNOUNCEMENT,
    Announce,
    GetAnnouncements,
    WithdrawAnnouncement,
    showing_after,
)
from risa_desktop.floor.messages import Announcement
from risa_desktop.office.times import clock_in, time_until
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import AmountField, TextField
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr


class AnnouncementsSheet(Sheet):
    refresh_pause_ms = 1000
    poll_ms = 5000  # one that waits behind another ends unseen

    def __init__(self, page: Page) -> None:
        super().__init__(page, tr("Announcements"), 900, theme.BLUE)
        self.text = TextField(tr("What should everyone know?"), LONGEST_ANNOUNCEMENT)
        self.text.setFont(theme.body_font(px(19)))
        self.minutes = AmountField(tr("For how many minutes"), 5, digits=3)
        self.time = TextField(tr("From what time"), 5)
        self.time.setPlaceholderText(tr("now"))
        self.time.setFont(self.minutes.font())
        self.time.setAlignment(self.minutes.alignment())
        for field in (self.time, self.minutes):
            field.setFixedWidth(px(96))
        self._send = Pill(tr("Announce"), "Enter", self._announce, main=True)
        when = [(Label(each.accessibleName()), each) for each in (self.time, self.minutes)]
        where = tr("It shows on the leaderboard, at every table and on the guests' phones.")
        overlap = tr("When two overlap, the later one shows.")
        self.add(Label(f"{where} {overlap}", colour=theme.DIM, wrap=True), self.text)
        self.add(row(*when[0], *when[1], None, self._send, gap=14))

        columns = Column(tr("Time"), 2), Column(tr("State"), 1.6), Column(tr("Announcement"), 10)
        nothing = tr("Nothing is being announced.")
        self.planned = Listing[int](tr("Announcements"), columns, nothing, picking=True)
        self._withdraw = Pill(tr("Take it down"), "F4", self._take_down, quiet=True)
        self._withdraw.setEnabled(False)
        self.planned.setFixedHeight(px(200))
        self.add(self.planned)
        self.add_buttons(self._withdraw)
        self.open(self.text)

    def refresh(self) -> None:
        self.ask_bank(GetAnnouncements(), self._show)

    def refuse(self, refused: Refused) -> None:
        self._send.setEnabled(True)
        super().refuse(refused)

    def key_pressed(self, name: str) -> bool:
        return self.planned.step(name)

    def _announce(self) -> None:
        try:
            wait = time_until(self.time.text(), datetime.now()) or timedelta()
            if wait < -timedelta(minutes=1):
                raise Refused("time_passed", "That time has passed. Leave it empty for now.")
        except Refused as refused:
            self.refuse(refused)
            return
        self._send.setEnabled(False)
        starts_in = max(0, wait // timedelta(milliseconds=1))
        self.ask_bank(Announce(self.text.text(), self.minutes.value() or 0, starts_in), self._sent)

    def _sent(self, nothing: None) -> None:
        self._send.setEnabled(True)
        self.refusal.clear()
        self.text.clear()
        self.time.clear()
        self.text.setFocus()
        self.refresh()

    def _take_down(self) -> None:
        if picked := self.planned.picked:
            self.ask_bank(WithdrawAnnouncement(picked), lambda _: self.refresh())

    def _show(self, planned: list[Announcement]) -> None:
        self.planned.show_lines([_line(one, one == showing_after(planned, 0)) for one in planned])
        self._withdraw.setEnabled(bool(planned))


def _line(one: Announcement, showing: bool) -> Line[int]:
    # A little later, or 21:00 might come back as 20:59.
    starts, ends = (clock_in(ms + 5000) for ms in (one.starts_in_ms, one.ends_in_ms))
    state = Tinted(tr("Showing"), theme.GOOD) if showing else Tinted(tr("Waiting"), theme.DIM)
    return Line(one.id, (f"{starts}–{ends}", state, one.text))
