"""The controls of the guest who has scanned: their scene, as a phone would have it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.table_view import Who
from risa_desktop.laptop.guests_laptop import Guest
from risa_desktop.network.phones.scene import Choice, Scene, Slots
from risa_desktop.ui.kit.camera.camera import Camera
from risa_desktop.ui.pages.self_service.buttons import BigButton, Buttons, Look, Option
from risa_desktop.ui.pages.self_service.dial import BigDial
from risa_desktop.ui.pages.self_service.greetings import reminder
from risa_desktop.ui.pages.self_service.hand import Hand
from risa_desktop.ui.pages.self_service.marks import marked_after, open_choices
from risa_desktop.ui.pages.self_service.prompt import GuestPrompt, Words
from risa_desktop.ui.pages.self_service.welcome import Welcome
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.event_guard import guard_events
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.paint import LEFT, draw_text, rounded
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.scenery.backdrop import paint_backdrop
from risa_desktop.ui.parts.seat import draw_player, name_of
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr, tr_n

_TONES = {"turn": theme.AMBER, "won": theme.GOOD, "lost": theme.PEACH}
_ERRANDS = ("ready", "hologram", "fill", "no_holograms")  # the laptop has the others elsewhere
_LOOKS: dict[str, Look] = {"": "plain", "main": "main", "quiet": "quiet"}
_HEAD, _HAND, _LARGE_HAND = 60, 100, 156
_REMINDER = 350
_ROOMY = 680  # a height at which a large hand fits above the dial


@guard_events
class Controls(QWidget):
    chosen = Signal(object)  # a `Choice`
    asked = Signal(str)  # an `Errand`
    finished = Signal()
    changed = Signal()  # the marks or the amount

    def __init__(self, camera: Camera, *, holds_hand: bool) -> None:
        """Without `holds_hand`, the page finds a place for `hand`."""
        super().__init__()
        self.guest: Guest | None = None
        self.scene = Scene("")
        self.marked: Slots = ()
        self._camera, self._holds_hand = camera, holds_hand
        self._head: tuple[Who | None, int] = None, 0
        self.done = BigButton(
            Option(tr("Done", sense="leaving"), self.finished.emit, "leave"), "Esc"
        )
        self.done.setFixedSize(px(100), px(_HEAD))
        self.prompt, self.hand = GuestPrompt(), Hand()
        self.dial, self.buttons = BigDial(), Buttons()
        self.hand.hide()
        self.reminder = Welcome(camera)
        self.reminder.setFixedHeight(px(_REMINDER))
        self.hand.pressed.connect(self.mark)
        self.dial.changed.connect(self._follow)
        layout = column(row(None, self.done), self.prompt, self.buttons, self.dial, gap=6)
        layout.addWidget(self.buttons.main)
        layout.addWidget(self.reminder)
        self.reminder.hide()
        if holds_hand:
            layout.insertWidget(2, self.hand)
        layout.setStretchFactor(self.prompt, 1)
        layout.setContentsMargins(*[px(10)] * 4)
        self.setLayout(layout)
        self._layout = layout

    @property
    def choices(self) -> list[Choice]:
        return open_choices(self.scene, self.marked)

    def show_guest(self, guest: Guest | None, credits: int = 0, watching: str = "") -> None:
        """While the felt is `watching` something out, the scene would give it away."""
        scene = Scene(watching) if watching or guest is None else guest.scene
        anew = scene.ticket != self.scene.ticket
        self.guest, self.scene = guest, scene
        if anew:
            self.marked = scene.felt.marked if scene.felt else ()
        lapse = guest.lapse if guest and not watching else ""
        self.reminder.greet(reminder(lapse, by_camera=self._camera.on))
        self.reminder.setVisible(bool(lapse))
        self.buttons.keep_room(not lapse)
        dials = (choice.dial for choice in scene.choices if choice.dial)
        self.dial.show_dial(next(dials, None), anew=anew)
        if (head := (guest.seat.who if guest else None, credits)) != self._head:
            self._head = head
            self.setAccessibleName(f"{name_of(head[0])}: {number(credits)}" if guest else "")
            self.update()
        self._follow()

    def mark(self, slot: int) -> None:
        self.mark_all(marked_after(self.scene, self.marked, slot))

    def mark_all(self, marked: Slots) -> None:
        self.marked = marked
        self._follow()

    def paintEvent(self, event: QPaintEvent) -> None:
        who, credits = self._head
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(rounded(QRectF(self.rect()), px(28)))
            paint_backdrop(painter, QRectF(self.rect()), theme.NIGHT, calm=True)
            painter.fillRect(self.rect(), theme.faded(theme.SPACE, 0.45))
            if who is None:
                return
            head = QRectF(px(10), px(10), self.done.x() - px(16), px(_HEAD))
            painter.fillPath(rounded(head, head.height() / 2), theme.RAISED)
            disc = QRectF(head.topLeft(), head.size().boundedTo(head.size().transposed()))
            draw_player(painter, disc.center(), px(22), who)
            name = head.adjusted(px(58), px(3), -px(12), -px(27))
            sizes = px(24), px(12)
            draw_fitted(
                painter, name, name_of(who), sizes, theme.TEXT, LEFT, lettering=sentence_font
            )
            amount = head.adjusted(px(58), px(32), -px(12), -px(4))
            text = tr_n("{n} credit", "{n} credits", credits)
            draw_text(painter, amount, text, theme.font("heading"), theme.PEACH, LEFT)

    def _follow(self) -> None:
        felt = self.scene.felt
        cards = [card for card in felt.hand if card.sheet != "dice"] if felt else []
        self.hand.show_cards(cards, self.marked, bool(felt and felt.marking))
        self.hand.setVisible(bool(cards))
        if self._holds_hand:
            roomy = self.dial.dial is None or self.height() >= px(_ROOMY)
            self.hand.setFixedHeight(px(_LARGE_HAND if roomy else _HAND))
        self.prompt.show_words(self._words(self.guest) if self.guest else Words())
        self.buttons.show_options(self._options())
        self._layout.activate()  # now, so that a quick click finds each button in its place
        self.changed.emit()

    def _words(self, guest: Guest) -> Words:
        scene, felt = self.scene, self.scene.felt
        hint = felt.hand[self.marked[0]].hint if felt and felt.hand and self.marked else ""
        note = felt.hand_note if felt and felt.hand and self._holds_hand and not hint else ""
        told = hint or scene.detail, note, scene.advice, *scene.news
        words = Words(scene.headline, _TONES.get(scene.tone, theme.TEXT), _sentences(*told))
        if guest.by_phone and scene is guest.scene:
            words = _about_phone(guest)
        if scene.clock and guest.clock:
            return words._replace(timer=guest.clock, timer_label=scene.clock.label)
        return words

    def _options(self) -> list[Option]:
        """The amber one is the move that was dialled or marked, or else the usual next step."""
        choices = [it for it in self.choices if it.spot != "" and not self._is_down(it)]
        actions = [action for action in self.scene.actions if action.errand in _ERRANDS]
        options = [
            *self._for_choices(choices),
            *(
                Option(each.label, partial(self.asked.emit, each.errand), "quiet")
                for each in actions
            ),
        ]
        felt = self.scene.felt
        held = bool(felt and felt.marking == "many" and self.marked != felt.marked)
        dialled = [
            at
            for at, each in enumerate(choices)
            if (each.dial and self.dial.touched) or (held and each.marked is not None)
        ]
        usual = [at for at, each in enumerate(choices) if each.look == "main"]
        urgent = [at for at, each in enumerate(actions, len(choices)) if each.urgent]
        if len(usual) > 1 and not dialled:  # targets of equal rank: a habit must not pick one
            main = None
        else:
            main = next(iter(dialled or usual or urgent[::-1]), None)
        for at in {*dialled, *usual, *urgent}:
            options[at] = replace(options[at], look="main" if at == main else "plain")
        return options

    def _is_down(self, choice: Choice) -> bool:
        """It would change the guest's stake to what it is."""
        seat = self.guest.seat if self.guest else None
        staked = seat.player.credits - seat.credits if seat and seat.stakes else 0
        return bool(choice.dial and staked) and staked == self.dial.value

    def _for_choices(self, choices: list[Choice]) -> Iterator[Option]:
        for choice in choices:
            amount = self.dial.value
            cost = amount + (choice.dial.plus if choice.dial else 0)
            label, note = (
                text.replace("{n}", number(amount)).replace("{cost}", number(cost))
                if choice.dial
                else text
                for text in (choice.label, choice.note)
            )
            yield Option(label, partial(self.chosen.emit, choice), _LOOKS[choice.look], note)


def _about_phone(guest: Guest) -> Words:
    if guest.link:
        how = tr(
            "Others play here too, so your cards must stay hidden. Scan this now, "
            "and you can join the next round."
        )
        return Words(tr("Play on your phone"), theme.AMBER, how, link=guest.link)
    if guest.has_phone:
        return Words(tr("Play on your phone"), theme.AMBER, tr("Your cards and moves are there."))
    return Words(tr("Wait for the next round"), detail=tr("Here, one guest plays at a time."))


def _sentences(*texts: str) -> str:
    return " ".join(it[0].upper() + it[1:] + "." * (it[-1] not in ".!?…") for it in texts if it)
