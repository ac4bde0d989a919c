"""Keys that came close together, and whether a hand or a scanner pressed them.

A finger rests on a key for 40 ms or more and keeps no even beat. A scanner taps, and evenly.
Times are the events' own, in milliseconds, so a busy window changes nothing.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from risa_desktop.floor.codes import SHORTEST_CODE, is_badge, scan_of
from risa_desktop.laptop.typed_line import looks_like_name
from risa_desktop.ui.parts.key_positions import keypad_sign, us_sign

WAIT_MS = 120  # of a typed key, and so the longest stall after a scan's first key
_UNFINISHED_WAIT_MS = 250  # of a scan that no Enter has ended
_FINGER_MS = 40
_BEYOND_HANDS_MS, _FAST_MS, _SLOW_MS = 10, 30, 80  # from one key to the next
_SHORTEST_SLOW, _SHORTEST_HELD, _SHORTEST_SLOWEST = 5, 6, 8  # signs of a scan
_TICK_MS = 15.625  # Windows stamps keys no finer
_TICK_BLUR_MS = 17  # a tick, with both its ends rounded
_SAMPLE = 24  # the latest keys, by which a long run is judged

_HELD = Qt.KeyboardModifier
_ALT_GR = _HELD.ControlModifier | _HELD.AltModifier  # as Windows reports it
_ENDINGS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)
_ODD = re.compile(r"""[^ -~]|[!@#$%^*()<>"'~`\[{}\\|;]""")


class _Stroke(Struct):
    at: int
    key: int
    typed: str  # by the laptop's layout; a space for Enter and other keys with no sign
    placed: str  # by a US layout
    held: int | None = None  # until it is released


class KeyRun:
    def __init__(self, *, after_hand: bool = False) -> None:
        self._after_hand = after_hand
        self._strokes: list[_Stroke] = []
        self._down: dict[int, _Stroke] = {}
        self.let_go_at = 0
        self._alt_digits = ""
        self._composed = ""

    @property
    def begun(self) -> bool:
        return bool(self._strokes)

    @property
    def last_at(self) -> int:
        return self._strokes[-1].at if self._strokes else 0

    def press(self, event: QKeyEvent) -> None:
        if digit := alt_code_digit(event):
            self._alt_digits += digit
            typed = placed = ""
        elif not event.key() and self._strokes and self._awaits_sign():
            # Windows adds the sign of an Alt code, or of an accent that no letter would take.
            self.end_alt_code()
            self._strokes[-1].typed = event.text()
            self._strokes[-1].key = 0
            self._down[key_id(event)] = _Stroke(event.timestamp(), 0, "", "")
            return
        else:
            self.end_alt_code()
            typed, placed = _signs(event)
        self._down[key_id(event)] = self._add(event, typed, placed)

    def release(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Alt:
            self.end_alt_code()
        if stroke := self._down.pop(key_id(event), None):
            self.let_go_at = event.timestamp()
            stroke.held = self.let_go_at - stroke.at

    def release_unpressed(self, event: QKeyEvent, shift: bool) -> None:
        """In a text field the system keeps the press of a dead key, and of the letter after it."""
        shift = shift or bool(event.modifiers() & _HELD.ShiftModifier)
        self._add(event, "", us_sign(event, shift) or " ").held = -1

    def compose(self, text: str) -> None:
        """What the system made of the presses that it kept."""
        self._composed += text

    def end_alt_code(self) -> None:
        digits, self._alt_digits = self._alt_digits, ""
        if digits:
            page = "cp1252" if digits.startswith("0") else "cp437"
            sign = bytes([int(digits[-4:]) % 256]).decode(page, "replace")
            last = self._strokes[-1]
            last.key = Qt.Key.Key_Alt
            last.typed = last.placed = sign if sign.isprintable() else " "

    def time_left(self, now: int) -> int:
        """Until the run is over, if no key comes."""
        since = abs(now - self.last_at)
        return self._patience() - (max(0, since - _TICK_BLUR_MS) if _is_ticks(since) else since)

    def _patience(self) -> int:
        """How long after its last key the run is over."""
        if not self._strokes or self.fingered:
            return WAIT_MS
        if not self.finished and self.is_scan():
            return _UNFINISHED_WAIT_MS
        # A stall comes on top of a slow scanner's own pace.
        return WAIT_MS + (self._pace() if len(self._strokes) > 1 else self._strokes[0].held or 0)

    @property
    def finished(self) -> bool:
        """As a scanner ends a code: by Enter or Tab, and perhaps one more key."""
        return any(it.key in _ENDINGS or it.typed == "\r" for it in self._strokes[-2:])

    @property
    def tapped(self) -> bool:
        """Too briefly for a finger."""
        return bool(self._strokes) and not self.fingered and not self._down

    def is_hand(self) -> bool:
        """Surely enough that its keys need not wait for the run to end."""
        long = [held for held in self._holds() if held >= _FINGER_MS]
        if self._after_hand:
            return bool(long) and self.fingered
        return len(long) >= 3 and self.fingered and not self._even()

    def is_scan(self, *, in_text: bool = False) -> bool:
        """`in_text`: a field is open in which a name may be typed."""
        count, fingered = len(self._strokes), self.fingered
        if count < 2 or (fingered and not self._even()):
            return False
        signs = sum(it.placed != " " for it in self._strokes)
        quick = self._pace() if fingered else sorted(self._gaps())[len(self._gaps()) // 4]
        if quick <= _BEYOND_HANDS_MS and (count > 2 or self.tapped):
            return signs > 0
        if len({it.key for it in self._strokes}) == 1 and not self.finished:
            return False  # a key that repeats unflagged
        if self._pace() <= _FAST_MS:
            return signs >= SHORTEST_CODE
        if self.finished:
            least = _SHORTEST_HELD if fingered else SHORTEST_CODE
        else:
            least = _SHORTEST_SLOWEST if fingered or self._pace() > _SLOW_MS else _SHORTEST_SLOW
        return signs >= least and not (in_text and looks_like_name(self._typed()))

    @property
    def has_signs(self) -> bool:
        return bool(self._typed().strip())

    def reads_as_typing(self) -> bool:
        """A name, or less than any code, however fast it came."""
        typed = self._typed().strip()
        return looks_like_name(typed) or 0 < len(typed) < SHORTEST_CODE

    def scan(self) -> str:
        """Both readings, since a scanner may be set to the laptop's layout. The plainer first."""
        self.end_alt_code()
        typed, placed = self._typed(), "".join(it.placed for it in self._strokes)
        return scan_of(
            sorted((placed, typed), key=lambda it: (not is_badge(it), len(_ODD.findall(it))))
        )

    def _awaits_sign(self) -> bool:
        last = self._strokes[-1]
        return bool(self._alt_digits) or last.key == Qt.Key.Key_Alt or not last.typed

    def _add(self, event: QKeyEvent, typed: str, placed: str) -> _Stroke:
        stroke = _Stroke(event.timestamp(), event.key(), self._composed + typed, placed)
        self._composed = ""
        self._strokes.append(stroke)
        return stroke

    def _typed(self) -> str:
        return "".join(it.typed for it in self._strokes) + self._composed

    def _gaps(self) -> list[int]:
        return [abs(b.at - a.at) for a, b in pairwise(self._strokes[-_SAMPLE:])]

    def _holds(self) -> list[int]:
        return [it.held for it in self._strokes[-_SAMPLE:] if it.held is not None and it.held >= 0]

    def _pace(self) -> int:
        return median_low(self._gaps())

    @property
    def fingered(self) -> bool:
        holds = self._holds()
        return 2 * sum(held >= _FINGER_MS for held in holds) > len(holds)

    def _even(self) -> bool:
        gaps, holds = self._gaps(), self._holds()
        alike = _alike_in_ticks if all(map(_is_ticks, (*gaps, *holds))) else _alike
        return alike(gaps) and alike(holds)


def _is_ticks(span: int) -> bool:
    """Whether Windows' clock could have measured it, and so could be a tick off."""
    return abs(span - round(span / _TICK_MS) * _TICK_MS) <= 1


def may_begin_scan(event: QKeyEvent) -> bool:
    """Any other key, such as an arrow or F2, is passed on at once."""
    held = event.modifiers()
    commands = held & (_HELD.ControlModifier | _HELD.AltModifier | _HELD.MetaModifier)
    if commands and commands != _ALT_GR:
        return bool(alt_code_digit(event))
    sign = event.text().isprintable() and event.text()
    return bool(sign or us_sign(event) or keypad_sign(event)) or event.key() in _ENDINGS


def key_id(event: QKeyEvent) -> int:
    """The same for a press and its release, even if Shift has changed between them."""
    return event.nativeScanCode() or -(event.nativeVirtualKey() or event.key())


def alt_code_digit(event: QKeyEvent) -> str:
    held = event.modifiers()
    if not held & _HELD.AltModifier or held & _HELD.ControlModifier:
        return ""
    digit = keypad_sign(event) or (chr(event.key() & 0x7F) if held & _HELD.KeypadModifier else "")
    return digit if digit.isdigit() else ""


def _signs(event: QKeyEvent) -> tuple[str, str]:
    held, text = event.modifiers(), event.text()
    if held & _HELD.ControlModifier and not held & _HELD.AltModifier:
        return "\r" if event.key() in (Qt.Key.Key_J, Qt.Key.Key_M) else " ", " "
    placed = us_sign(event, bool(held & _HELD.ShiftModifier)) or keypad_sign(event)
    placed = placed if event.key() else ""  # a sign that came with no key of its own
    typed = text if text.isprintable() else ""
    return (typed, placed) if placed else (typed or " ", typed or " ")


def _alike(times: Sequence[int]) -> bool:
    """Most of them, as a stall or two leaves them."""
    if not times:
        return True
    usual = median_low(times)
    return 3 * sum(abs(it - usual) <= max(3, usual // 8) for it in times) >= 2 * len(times)


def _alike_in_ticks(times: Sequence[int]) -> bool:
    """An even beat falls on two neighbouring counts of ticks. A hand spreads over three."""
    within = (sum(least <= it <= least + _TICK_BLUR_MS for it in times) for least in set(times))
    return 5 * max(within, default=0) >= 4 * len(times)
