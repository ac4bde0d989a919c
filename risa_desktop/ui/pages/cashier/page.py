"""The desk: one line to type in, the guest being served, and one main button."""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QShowEvent

from risa_desktop.floor.bank.guests.guests import GuestCard
from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.names import LONGEST_NAME
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.laptop.clerk import Clerk, PackIssued, Question, Served
from risa_desktop.laptop.purpose import laptops_play
from risa_desktop.laptop.typed_line import newcomer_in, search_in
from risa_desktop.office.requests.desk import Desk, GetDesk
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.reloading import Reloading
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import top_sheet
from risa_desktop.ui.pages.cashier import wording
from risa_desktop.ui.pages.cashier.actions import ActionButtons, Banner
from risa_desktop.ui.pages.cashier.chip_sheets import TakeChips, take_entered_chips
from risa_desktop.ui.pages.cashier.guest_panel import GuestPanel
from risa_desktop.ui.pages.cashier.lists import GuestRows, HistoryRows
from risa_desktop.ui.pages.cashier.mending_sheets import Bookings, offer_undo
from risa_desktop.ui.pages.cashier.serving import Serving
from risa_desktop.ui.pages.cashier.sheets import GuestSheet, put_question
from risa_desktop.ui.pages.cashier.steps import (
    Step,
    is_handing_in,
    may_show_paper,
    step_for_guest,
    step_for_line,
)
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fields import TextField
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import top_row_digits, tr


class _Line(TextField):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) == "Ctrl+Z":  # it undoes a booking, and not the typing
            event.ignore()
        else:
            super().keyPressEvent(event)


class CashierPage(Page):
    refresh_pause_ms = 700

    def __init__(self, services: Services, serving: Serving) -> None:
        super().__init__(services)
        self._serving = serving
        self._clerk = Clerk(self.station)
        self._view: Desk | None = None
        self._answered: GetDesk | None = None  # the question that `_view` answers
        self._views = Reloading(self, self._loaded, self._not_loaded)
        # Those on their way to the bank, each with the count of chips that was entered meanwhile.
        self._orders: deque[int | None] = deque()
        self._news: tuple[str, QColor] | None = None
        self._news_is_silence = False  # it goes once the bank answers again
        self._marked_by_hand = False  # or else a search has marked its first match
        self._just_booked = False  # a key pressed twice must not issue a second pack
        self._gets_chips: str | None = None  # the guest whose pack is to be handed over now

        self.line = _Line(tr("Name, nickname or badge"), 2 * LONGEST_NAME)
        self.line.setFont(theme.body_font(px(19)))
        self.line.setText(self._serving.line)
        self.found = GuestRows(tr("Guests"))
        self.waiting = GuestRows(tr("Coupons to redeem"))
        self.waiting.when_empty = tr("Nobody holds a coupon.")
        self.history = HistoryRows()
        self.guest_panel, self.banner = GuestPanel(self.station.name), Banner()
        self.buttons = ActionButtons(self._begin)
        self.main = Pill("", "Enter", self._go_on, main=True)
        self.second = Pill("", "F3", self._second, colour=theme.PEACH)
        self.undo = Pill(
            tr("Undo the last booking"), "Ctrl+Z", self._undo, colour=theme.PEACH, quiet=True
        )
        self.mend = Pill(
            tr("Undo, merge or remove"),
            "Ctrl+O",
            partial(self._begin, Bookings),
            colour=theme.BLUE,
            quiet=True,
        )
        self.phone = Pill(tr("Phone"), "Ctrl+P", self._open_pass, colour=theme.LILAC, quiet=True)
        self.register = Pill(tr("Register as a new guest"), "F2", self._register)
        self._queued = Label("", "strong", theme.PEACH, wrap=True)
        self._side = Panel(" ", theme.BLUE)
        self._lay_out()
        self.line.textChanged.connect(self._typed)
        for rows in (self.found, self.waiting):
            rows.clicked.connect(partial(self._clicked, rows))
        self.history.clicked.connect(lambda: self._begin(Bookings))
        self._show()

    def _lay_out(self) -> None:
        guests = Panel(tr("Guests"), theme.LILAC)
        guests.add(self.line, self.found, self._queued, self.register)
        self._queued.hide()
        self._side.add(self.history, self.waiting, self.phone, self.mend, self.undo)
        last = row(self.second, self.main, shares=[0, 1])
        middle = column(self.guest_panel, self.banner, self.buttons, last)
        columns = row(guests, middle, self._side, gap=14, shares=[27, 48, 25])
        self.setLayout(columns)
        self.setFocusProxy(self.line)

    def refresh(self) -> None:
        question = self._question()
        self._views.load(lambda: (question, self._clerk.ask(question)))

    def scanned(self, code: str) -> None:
        if sheet := top_sheet(self):
            sheet.dismiss()
        served = self._guest()
        meant = self._chosen() or (served if served and not served.packs else None)
        self._serving.guest = None  # after a misread, no key may act on the guest before
        self._order(partial(self._clerk.scan, code, self.line.text(), meant))

    def help(self) -> Help:
        return wording.cashier_help(self._view)

    def refuse(self, refused: Refused) -> None:
        self.services.sounds.play("refusal")
        self._tell(f"▲ {refused}", theme.BAD)
        self._news_is_silence = isinstance(refused, Unreachable)

    def key_pressed(self, name: str) -> bool:
        if name in ("Up", "Down") and self.found.items:
            self.found.mark(self.found.next_to_mark(name), reveal=True)
            self._marked_by_hand = True
            self._news = None
            self._show()
        elif name in ("PgUp", "PgDown"):
            rows = self.history if self.history.isVisible() else self.found
            rows.turn_page(1 if name == "PgDown" else -1)
        elif name == "Esc":
            self._serve(None)
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if not event.isAccepted() and event.text().isalnum():  # typed while a button had the focus
            self.line.setFocus()
            self.line.insert(event.text())
            event.accept()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not top_sheet(self):
            self.line.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._clerk.ask_about_spares()

    # What is shown.

    def _question(self) -> GetDesk:
        return GetDesk(search_in(self.line.text()), self._serving.guest)

    def _loaded(self, answer: tuple[GetDesk, Desk]) -> None:
        if self._news_is_silence and self.station.status.state == "online":
            self._news, self._news_is_silence = None, False
        if answer[0] == self._question():
            self._take(*answer)

    def _not_loaded(self, refused: Refused) -> None:
        if refused.code == "no_such_guest":
            self._serve(None)
            return
        # What is on screen may be another guest than the one at the desk.
        self._view = self._answered = self._serving.guest = None
        self.found.mark(None)
        for rows in (self.found, self.waiting):
            rows.show_items([])
        self.found.when_empty = ""
        self.guest_panel.show_nothing()
        self._show()
        if not self._news:
            self.banner.say(f"▲ {refused}", theme.BAD)

    def _take(self, question: GetDesk, view: Desk) -> None:
        chosen = self._chosen() if self._answered == question else None
        self._view, self._answered = view, question
        # The guest under the mark stays under it when another desk adds one above.
        still = (index for index, it in enumerate(view.found) if chosen and it.id == chosen.id)
        self.found.when_empty = tr("Nobody found.") if question.search else tr("No guests yet.")
        self.found.show_items(view.found)
        first = 0 if question.search and view.found else None
        self.found.mark(next(still, first), reveal=not chosen)
        self.waiting.show_items(view.with_coupon)
        self.history.show_items(view.history)
        self._queued.setText(wording.queued(view))
        self._queued.setVisible(view.offline)
        self._show()

    def _show(self) -> None:
        view, line, chosen = self._view, self.line.text().strip(), self._chosen()
        step, served = self._step(), view.guest if view and not (line or chosen) else None
        self.register.setEnabled(bool(line) and play_goes_on(self.station.stage))
        if self._news:
            self.banner.say(*self._news)
        if view and (self._orders or self._answered != self._question()):
            # Until the answer comes the panel stays as it is, or it would flicker with each letter.
            self.main.setEnabled(self.main.isEnabled() or bool(line))
            return
        if view:
            newcomer = newcomer_in(line) if step.issues_pack and line else None
            handing = bool(served and served.id == self._gets_chips)
            self.guest_panel.show_view(view, chosen or newcomer or served or view.turnout, handing)
        self.buttons.offer(view, chosen or served)
        self.main.relabel(step.label)
        self.main.setEnabled(bool(line or chosen or self._guest()))
        usual = self._clerk.packs_are_chips
        self.second.relabel(wording.other_way(usual) if step.issues_pack else tr("Paper coupon"))
        with_chips = self.station.rules.means != "badges"
        self.second.setVisible((step.issues_pack and with_chips) or self._takes_paper())
        self.mend.setVisible(bool(served and view and not view.offline))
        self.phone.setVisible(not self.mend.isHidden() and self.services.phones.hall.on)
        coupons = not served and (laptops_play(self.station) or bool(self.waiting.items))
        self._side.band.set_title(tr("Coupons to redeem") if coupons else tr("History"))
        self.history.when_empty = wording.no_history(view if served else None)
        self.history.setVisible(not coupons)
        self.waiting.setVisible(coupons)
        self.banner.say(*self._news or (step.sentence, theme.PEACH))

    def _tell(self, text: str, colour: QColor = theme.GOOD) -> None:
        self._news, self._news_is_silence = (text, colour), False
        self._show()

    def _step(self) -> Step:
        if self._view and (guest := self._guest()):
            return step_for_guest(self._view, guest)
        return step_for_line(self._view, self.line.text(), self._chosen() is not None)

    def _takes_paper(self) -> bool:
        view, guest = self._view, self._guest()
        return bool(view and guest and may_show_paper(view, guest) and not self._just_booked)

    def _guest(self) -> GuestCard | None:
        """The guest being served, once the panel shows them as they are."""
        if not self._view or self._orders or self.line.text().strip() or self._chosen():
            return None
        guest = self._view.guest
        return guest if guest and guest.id == self._serving.guest else None

    def _chosen(self) -> GuestCard | None:
        marked, items = self.found.marked, self.found.items
        return items[marked] if marked is not None and marked < len(items) else None

    # What is done.

    def _typed(self, text: str) -> None:
        if self._serving.line and not text:
            self._clerk.ask_about_spares()
        self._serving.line, self._news, self._marked_by_hand = text, None, False
        self.found.mark(None)
        self._show()
        self.refresh()

    def _clicked(self, rows: GuestRows, index: QModelIndex) -> None:
        self._order(partial(self._clerk.open, rows.items[index.row()].id))

    def _serve(self, guest: str | None) -> None:
        if guest != self._serving.guest or guest is None:
            self._clerk.next_guest()
        self._serving.guest, self._gets_chips = guest, None
        self._clear_line()
        self.history.scrollToTop()
        self._typed("")

    def _clear_line(self) -> None:
        self.line.blockSignals(True)
        self.line.clear()
        self.line.blockSignals(False)
        self.line.setFocus()
        self._serving.line = ""
        self.found.mark(None)

    def _go_on(self, as_chips: bool | None = None) -> None:
        line, guest = self.line.text(), self._guest()
        if self._orders and (count := self._typed_count()) is not None:
            self._orders[-1] = count
            self._clear_line()
        elif (chosen := self._chosen()) and self._marked_by_hand:
            self._order(partial(self._clerk.open, chosen.id))
        elif chosen:
            self._order(partial(self._clerk.open_found, chosen, list(self.found.items)))
        elif line.strip():
            self._order(partial(self._clerk.enter, line, as_chips))
        elif guest and self._step().issues_pack:
            self._order(partial(self._clerk.issue_pack, guest, as_chips))
        else:
            self._serve(None)

    def _second(self) -> None:
        if self._step().issues_pack:
            self._go_on(not self._clerk.packs_are_chips)
        elif (guest := self._guest()) and self._takes_paper():
            self._order(partial(self._clerk.issue_pack, guest, None, paper=True))

    def _undo(self) -> None:
        offer_undo(self, self._clerk, partial(self._booked, ends_visit=True))

    def _register(self) -> None:
        self._order(partial(self._clerk.register, self.line.text()))

    def _begin(self, sheet: type[GuestSheet]) -> None:
        if self._view and not self._view.offline and (guest := self._chosen() or self._guest()):
            self._serve(guest.id)
            sheet(
                self, self._view, guest, self._chips_taken if sheet is TakeChips else self._booked
            )

    def _open_pass(self) -> None:
        from risa_desktop.ui.pages.cashier.pass_sheet import PassSheet

        self._begin(PassSheet)

    def _typed_count(self) -> int | None:
        """At closing, a count may be typed before the bank has answered the scan."""
        digits = top_row_digits(self.line.text().strip())
        expected = self._view and is_handing_in(self._view)
        return int(digits) if expected and digits.isdecimal() and len(digits) < 10 else None

    def _ask_for_chips(self, view: Desk, guest: GuestCard, entered: int | None) -> None:
        if entered is not None:
            take_entered_chips(self, view, guest, entered, self._chips_taken)
        elif (view.packs.as_chips or guest.chips_held) and not (self._orders or top_sheet(self)):
            if (begun := self._typed_count()) is not None:
                self._serve(guest.id)
            TakeChips(self, view, guest, self._chips_taken).counter.total.set_value(begun)

    def _chips_taken(self, outcome: str, ends_visit: bool) -> None:
        busy = self._orders or self.line.text() or top_sheet(self)
        self._booked(outcome, ends_visit and not busy)

    def _booked(self, outcome: str, ends_visit: bool) -> None:
        self.services.sounds.play("chip")
        self._just_booked = True
        if ends_visit:
            self._serve(None)
        self._tell(outcome)
        self.refresh()

    def _order(self, work: Callable[[], Served | Question]) -> None:
        """The line is free at once for the next guest, and comes back if the bank refuses."""
        line = self.line.text()

        def put_back(*, stored: bool = False) -> None:
            self._orders.popleft()
            if not (stored or self.line.text()):
                self.line.setText(line)
            self._typed(self.line.text())

        def done(result: Served | Question) -> None:
            if isinstance(result, Question):
                put_back()
                if not self._orders:  # or a later scan has overtaken it
                    put_question(self, result, lambda choice: self._order(choice.then))
                else:
                    self.services.warning.emit(result.text.partition("\n")[0])
                return
            entered = self._orders.popleft()
            self._serving.guest, self._just_booked = result.guest, bool(result.booked)
            if result.booked == PackIssued(as_chips=True):
                self._gets_chips = result.guest
            elif not result.booked:  # their spare badge leaves the chips on show
                self._gets_chips = None
            self._news = (wording.booked(result), theme.GOOD) if result.booked else None
            self.history.scrollToTop()
            self._take(GetDesk("", result.guest), result.view)
            if self.line.text():
                self.refresh()
            self.services.sounds.play("chip" if result.booked else "scan")
            guest, counting = result.view.guest, entered is not None or is_handing_in(result.view)
            if counting and guest and guest.packs and not result.booked:
                self._ask_for_chips(result.view, guest, entered)

        def refused(refusal: Refused) -> None:
            put_back(stored=refusal.code == "no_answer")
            self.refuse(refusal)

        self._orders.append(None)
        self._news = None
        self._clear_line()
        self._show()
        self.on_bank(work, done, refused)
