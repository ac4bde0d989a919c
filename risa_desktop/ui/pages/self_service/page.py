"""The game's felt, and beside it either a welcome or the controls of the guest who scanned last."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget
from shiboken6 import isValid

from risa_desktop.laptop.guests_laptop import GuestsLaptop, Sight
from risa_desktop.network.phones.guest_words import for_guest
from risa_desktop.network.phones.scene import Choice, Errand, Tap
from risa_desktop.refusal import Refused
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.sheet import Sheet, confirm
from risa_desktop.ui.pages.self_service.buttons import Pressable
from risa_desktop.ui.pages.self_service.controls import Controls
from risa_desktop.ui.pages.self_service.greetings import greeting_of, parting
from risa_desktop.ui.pages.self_service.seats import SeatStrip
from risa_desktop.ui.pages.self_service.touch import touch_for
from risa_desktop.ui.pages.self_service.welcome import Greeting, Welcome
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.table.felt import state_name
from risa_desktop.ui.table.idle import IdleScreen
from risa_desktop.ui.table.messages import TableToast
from risa_desktop.ui.table.public_time import PublicTime
from risa_desktop.ui.table.seating import bank_is_away
from risa_desktop.words import tr

T = TypeVar("T")
LOOK_MS = 250
_PARTING_MS = 6000
_UNNOTICED_MS = 1200  # in which a press is still meant for the guest whom a scan has replaced
_TURNING_AWAY_MS = 4000  # in which the badge of one who has left does not seat them again
_SIDE = 346
_STEPS = {"Tab": 1, "Right": 1, "Down": 1, "Shift+Tab": -1, "Left": -1, "Up": -1}
_OWN_WORDS = ("scan_first", "night_over", "needs_staff", "bank_away_seats", "holograms_spent")


class SelfServicePage(Page):
    concerns = ("table", "terms", "link")
    refresh_pause_ms = 0

    def __init__(self, services: Services, laptop: GuestsLaptop) -> None:
        super().__init__(services)
        self.game, self.laptop = laptop.game, laptop
        self.sight: Sight | None = None
        self.felt = felt = game_screen(self.game).felt()
        felt.has_croupier = False
        touch = touch_for(felt)
        self.controls = Controls(services.camera, holds_hand=not touch.holds_hand)
        self.welcome, self.seats = Welcome(services.camera), SeatStrip()
        self.toast = TableToast(felt, services.sounds)
        self._touch = touch(felt, self.controls)
        self._side = QStackedWidget()
        self._side.setFixedWidth(px(_SIDE))
        for each in (self.welcome, self.controls):
            self._side.addWidget(each)
        self.setLayout(row(column(felt, self.seats, gap=4), self._side))
        self._looking = self._acting = False
        self._scan = 0  # a sight that was asked for before the latest scan shows nobody
        self._passing: Greeting | None = None
        self._pointed: Pressable | None = None
        self._passes = QTimer(self, singleShot=True, interval=_PARTING_MS)
        self._passes.timeout.connect(lambda: self._say_in_passing(None))
        self._code = ""  # the latest that was scanned
        self._unnoticed = QTimer(self, singleShot=True, interval=_UNNOTICED_MS)
        self._turning_away = QTimer(self, singleShot=True, interval=_TURNING_AWAY_MS)
        self._looks = QTimer(self, interval=LOOK_MS)
        self._looks.timeout.connect(self._look_if_idle)
        PublicTime(felt, self.game, self.station.table.suspense)
        self.idle = IdleScreen(felt, felt, services.phones)
        felt.setAccessibleName(game_title(self.game))
        felt.installEventFilter(self)
        felt.sounded.connect(services.sounds.play)
        felt.hushed.connect(services.sounds.stop)
        felt.revealed.connect(self._revealed)
        felt.stepped.connect(self._draw)
        self.controls.chosen.connect(self._choose)
        self.controls.asked.connect(self._ask)
        self.controls.finished.connect(self._finish)

    def refresh(self) -> None:
        self._looking = True
        self.laptop.is_blind = self.services.camera.on and self.services.camera.trouble is not None
        self.on_table(self.laptop.look, partial(self._show, self._scan), self._not_seen)

    def scanned(self, code: str) -> None:
        """Another badge takes the laptop at once. The same one keeps what was dialled."""
        if self.services.camera.on and self._is_seen_in_passing(code):
            return
        if code != self._code or self.controls.guest is None:
            self._code, self._scan = code, self.laptop.let_go()
            self._say_in_passing(Greeting(tr("One moment…"), takes_badges=True))
        scan = self._scan
        self.idle.wake()

        def take(sitting: str) -> None:
            self.on_table(partial(self.laptop.take, sitting, scan), taken, refused)

        def taken(nothing: None) -> None:
            self.services.sounds.play("scan")
            self._passing = None
            self.toast.hide()
            self.refresh()

        def found(sitting: str | None) -> None:
            if sitting:
                take(sitting)
            else:
                self.on_bank(partial(self.laptop.seat, code), take, refused)

        def refused(error: Refused) -> None:
            self.services.sounds.play("refusal")
            if scan == self._scan:
                self._scan = self.laptop.let_go()
            shut = error.code in _OWN_WORDS
            headline = tr("No new seats just now") if shut else tr("No seat for this badge")
            self._say_in_passing(Greeting(headline, _words(error)))

        self.on_table(partial(self.laptop.find, code), found, refused)

    def help(self) -> Help | None:
        from risa_desktop.ui.table.game_help import game_help

        if not self.felt.ready:
            return None
        keys = [
            ("Enter", tr("The amber button")),
            ("Tab", tr("Go to another button or card, and press it with Enter")),
            ("1…9", tr("Type an amount, or mark a card or a die")),
            ("Esc", tr("Done: leave with your credits")),
        ]
        return game_help(self.felt, keys)

    def take_key(self, name: str) -> bool:
        controls = self.controls
        self.idle.wake()
        if controls.guest is None:
            if name in ("Enter", "Space"):
                self._ask_for_badge()
        elif controls.reminder.isVisible() and name in ("Enter", "Space") and not self._pointed:
            self._ask_for_badge()
        elif self._touch.take_key(name) or controls.dial.take_key(name):
            self._point(None)
        elif name in _STEPS:
            self._step(_STEPS[name])
        elif name in ("Enter", "Space"):
            self._press(self._pointed or controls.buttons.main)
        elif name == "Esc" and self._pointed:
            self._point(None)
        elif name == "Esc":
            self._finish()
        elif len(name) == 1 and name in "123456789":
            controls.mark(int(name) - 1)
        return True

    def refuse(self, refused: Refused) -> None:
        self.toast.refuse(_words(refused))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            backwards = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if key_name(event) == "Tab" and self.hasFocus():
                return self.take_key("Shift+Tab" if backwards else "Tab")
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """One guest does not skip what the others are watching."""
        if event.type() not in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            return False
        if self.controls.guest is None or self.controls.reminder.isVisible():
            self._ask_for_badge()
            return True
        return self.felt.revealing and len(self.felt.table.seats) > 1

    def showEvent(self, event: QShowEvent) -> None:
        self._looks.start()
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._looks.stop()

    def _is_seen_in_passing(self, code: str) -> bool:
        """A camera also sees badges that merely hang in front of it."""
        playing = self.controls.guest is not None
        if code != self._code and playing:
            self._unnoticed.start()
        return code == self._code and not playing and self._turning_away.isActive()

    def _look_if_idle(self) -> None:
        if not self._looking:
            self.refresh()

    def _not_seen(self, refused: Refused) -> None:
        self._looking = False
        if refused.code != "stale":  # which says that staff have come
            self.controls.show_guest(None)
            self.on_table(partial(self.station.calls.call_while, "stuck", True))

    def _show(self, scan: int, sight: Sight) -> None:
        self._looking = False
        if scan != self._scan:
            return
        self.sight, felt = sight, self.felt
        if felt.selected != (holder := sight.guest.seat.id if sight.guest else None):
            felt.selected = holder
            felt.update()
        felt.show_table(sight.table)
        self.idle.keep_away(bool(sight.guest or sight.shut))
        self._draw()

    def _revealed(self) -> None:
        self.services.revealed.emit(self.game, state_name(self.felt.table.shown))
        self._draw()
        self.refresh()

    def _say_in_passing(self, greeting: Greeting | None) -> None:
        self._passing = greeting
        if greeting:
            self._passes.start()
            self.sight = self.sight and replace(self.sight, guest=None)
        self._draw()

    def _draw(self) -> None:
        sight, felt, controls = self.sight, self.felt, self.controls
        if sight is None:
            return
        guest, before = sight.guest, (controls.guest, controls.scene)
        if (guest and guest.seat.id) != (before[0] and before[0].seat.id):
            for sheet in self.findChildren(Sheet):
                sheet.dismiss()  # its question was another guest's
            self.toast.hide()
        watching = (felt.moment.headline or tr("Watch the table…")) if felt.revealing else ""
        controls.show_guest(guest, felt.credits_of(guest.seat.id) or 0 if guest else 0, watching)
        if controls.scene.ticket != before[1].ticket:
            self._point(None)
            if controls.scene.tone == "turn" != before[1].tone:
                self.services.sounds.play("turn")
        self.seats.show_seats(sight, felt)
        camera = self.services.camera
        link = "" if self.idle.isVisible() else self.services.phones.table_link  # which has it too
        usual = greeting_of(sight, link, by_camera=camera.on, revealing=felt.revealing)
        self.welcome.greet(self._passing or usual)
        self._side.setCurrentWidget(controls if guest else self.welcome)

    def _ask_for_badge(self) -> None:
        if not (self.sight and self.sight.shut):
            self.toast.say(tr("Show your badge first."))

    def _choose(self, choice: Choice) -> None:
        if (guest := self.controls.guest) is None:
            return
        amount = self.controls.dial.value if choice.dial else None
        tap = Tap(self.controls.scene.ticket, choice.move, amount, choice.spot)
        play = partial(self._act, partial(self.laptop.tap, guest.seat.id, tap))
        all_in = choice.dial.question if choice.dial and amount == choice.dial.all_in else ""
        if question := choice.question or all_in:
            self._confirm(question, choice.label.replace("{n}", str(amount)), play)
        else:
            play()

    def _ask(self, errand: Errand) -> None:
        if guest := self.controls.guest:
            self._act(partial(self.laptop.run_errand, guest.seat.id, errand))

    def _finish(self) -> None:
        if (guest := self.controls.guest) is None:
            return

        def part(credits: int | None) -> None:
            away = bank_is_away(self.station)
            # An amount would give away a result that the felt is still showing.
            told = None if self.felt.revealing else credits
            self._turning_away.start()
            self._say_in_passing(parting(guest.seat.who.title, told, bank_away=away))

        leave = partial(self._act, partial(self.laptop.done, guest.seat.id), part)
        if guest.forfeit:
            question = tr("Leave now, and lose the {n} that you have put in?", n=guest.forfeit)
            self._confirm(question, tr("Leave the table"), leave)
        else:
            leave()

    def _confirm(self, question: str, deed: str, then: Callable[[], object]) -> None:
        confirm(self, tr("Are you sure?"), question, deed, then)

    def _act(self, work: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        """Keys wait, and further clicks are dropped, until the result is on screen."""
        if self._unnoticed.isActive():
            self.toast.refuse(tr("Another badge was read. Look whose name is at the top."))
        if self._acting or self._unnoticed.isActive() or self.services.keyboard.scanning:
            return
        keyboard, scan = self.services.keyboard, self._scan

        def finish(sight: Sight | None = None) -> None:
            self._acting = False
            try:
                if sight:
                    self._show(scan, sight)
            finally:
                keyboard.release(self)

        def done(result: T) -> None:
            if then:
                then(result)
            self.on_table(self.laptop.look, finish, lambda _: finish())

        def refused(error: Refused) -> None:
            self.refuse(error)
            finish()

        self._acting = True
        self.services.presses.spend()
        keyboard.hold(self)
        self.toast.hide()
        self.on_table(work, done, refused)

    def _step(self, by: int) -> None:
        controls = self.controls
        parts = controls.hand, controls.buttons, controls.dial
        stops = [
            button
            for part in parts
            for button in sorted(part.findChildren(Pressable), key=_reading_order)
            if button.isEnabled()
        ]
        stops = [it for it in (*stops, controls.buttons.main, controls.done) if it.isVisible()]
        at = stops.index(self._pointed) if self._pointed in stops else -1 if by > 0 else 0
        self._point(stops[(at + by) % len(stops)])

    def _point(self, button: Pressable | None) -> None:
        for each in filter(isValid, filter(None, (self._pointed, button))):
            each.pointed = each is button
            each.update()
        self._pointed = button

    def _press(self, button: Pressable) -> None:
        if isValid(button) and button.isVisible():
            button.click()
        if self.controls.hand.isAncestorOf(button) and self.controls.scene.felt:
            self._point(None)  # so that the next Enter plays the card


def _reading_order(button: Pressable) -> tuple[int, int]:
    return button.y(), button.x()


def _words(refused: Refused) -> str:
    return str(refused) if refused.code in _OWN_WORDS else for_guest(refused.refusal)
