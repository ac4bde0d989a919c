"""Watches every press at a table: what the screen shows must be what plays."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QImage, QPainter, QWindow
from PySide6.QtWidgets import QApplication

from risa_desktop.rules.game import HOUSE, Move, is_guest
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.table.live import LiveTable
from risa_desktop.ui.table.tab import GameTab

# Their buttons name a group, so the felt must show each of its guests, and the strip need not.
_FOR_EVERYONE = {("roulette", "G"), ("blackjack", "R"), ("attractions", "Y")}
_POKERS = ("draw", "holdem")
_ON_BACKGROUND = WeakKeyDictionary()  # by felt: its background's key, and the players on it


@contextmanager
def witnessing(complain):
    """`complain` is told of each stake, and each private card, that the screen misattributed."""
    witness, app = _Witness(complain), QApplication.instance()
    play, update_prompt = LiveTable.play, GameTab.update_prompt

    def watched_play(live, steps, *rest, **named):
        witness.check_stakes(live.parent(), steps)
        play(live, steps, *rest, **named)

    def watched_update(tab):
        update_prompt(tab)
        witness.check_cards(tab)

    with ExitStack() as stack:
        stack.enter_context(patch.object(LiveTable, "play", watched_play))
        stack.enter_context(patch.object(GameTab, "update_prompt", watched_update))
        app.installEventFilter(witness)
        stack.callback(app.removeEventFilter, witness)
        yield witness


def drawn_on(felt):
    """The players whom the felt looks up while it paints."""
    key, known = felt.background_key(), _ON_BACKGROUND.get(felt)
    if not (known and known[0] == key):  # as seldom as the felt itself paints it, which is slow
        known = _ON_BACKGROUND[felt] = key, _looked_up(felt, felt.paint_background)
    return known[1] | _looked_up(felt, felt.paint)


def _looked_up(felt, paint):
    drawn, who, pixel = set(), felt.who, QImage(1, 1, QImage.Format.Format_RGB32)
    with (
        patch.object(felt, "who", lambda player: drawn.add(player) or who(player)),
        patch.object(felt, "draw_cached", lambda painter, key, area, paint, *_: None),
        QPainter(pixel) as painter,
    ):
        paint(painter)
    return drawn


def _behind_holograms(felt, drawn):
    """A hologram that has won or shown its cards keeps its chair until the next deal. A guest who
    has taken that seat is in the list beside the felt meanwhile."""
    table, ended = felt.table, felt.round.status == "paid"
    showing = (each for each in felt.view.players if ended and (each.shown or each.won))
    kept = {each.place for each in showing if is_hologram(each.id) and each.id in drawn}
    guests = {seat.id for seat in table.seats if seat.who.place in kept}
    return guests | {each.id for each in table.holograms.seated if each.place in kept}


def named_on_strip(tab):
    return tab.bar.turn._player[0]


class _Witness(QObject):
    def __init__(self, complain):
        super().__init__()
        self.stakes = self.looks = 0  # that were checked
        self._complain = complain
        self._key, self._named = "", None  # of the latest press, before it had any effect
        self._click_comes = False

    def eventFilter(self, watched, event):
        """A click counts from when it reaches a widget: keys that still waited go before it."""
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(watched, QWindow):
            self._note_press(key_name(event))
        elif kind == QEvent.Type.MouseButtonPress:
            if self._click_comes and not isinstance(watched, QWindow):
                self._note_press(getattr(watched, "key", ""))
            self._click_comes = isinstance(watched, QWindow)
        return False

    def _note_press(self, key):
        tab = getattr(getattr(QApplication.activeWindow(), "console", None), "page", None)
        if isinstance(tab, GameTab):
            self._key, self._named = key, named_on_strip(tab)

    def check_stakes(self, tab, steps):
        moves = (step for step in steps if isinstance(step, Move))
        staked = {player.id for move in moves for player in move.entrants()} - {HOUSE}
        barred = {seat.id for seat in tab.table.seats if seat.barred}
        if staked <= barred:  # such as a click on a locked layout, which the rules refuse
            return
        self.stakes += 1
        felt, where = tab.felt, f"{tab.game} {tab.round.mode}"
        # A wheel has no chairs: its felt carries the picked seat's chip under the pointer.
        shown = {felt.selected} if tab.game == "roulette" else drawn_on(felt)
        in_a_group = (tab.game, self._key) in _FOR_EVERYONE or tab.game in _POKERS
        if in_a_group and tab.game in ("roulette", "attractions"):
            shown = {seat.id for seat in tab.table.seats}  # in the list beside the felt
        if tab.game in _POKERS:
            shown |= _behind_holograms(felt, shown)
        seen = f"staked {staked}, shown {shown}, named {self._named}, key {self._key!r}"
        if not staked <= shown:
            self._complain(f"{where}: a guest was staked whom the felt did not show", seen)
        guests = {felt.who(player) for player in staked if is_guest(player)}  # no holograms
        if guests and not in_a_group and guests != {self._named}:
            self._complain(f"{where}: a guest was staked whom the strip did not name", seen)

    def check_cards(self, tab):
        felt, public = tab.felt, tab.live._public
        if not felt.ready or felt.table != tab.live.view or felt.round.view == public.shown.view:
            return
        if felt.round.id != public.shown.id:
            return  # the felt is cleared for the next guest
        self.looks += 1
        if tab.viewer not in drawn_on(felt) or named_on_strip(tab) != felt.who(tab.viewer):
            self._complain(f"{tab.game}: private cards lie beside another guest's name")
