"""Names for keys that hold under any layout and system, and how each system shows them."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from risa_desktop.ui.parts.key_positions import us_sign
from risa_desktop.words import top_row_digits, tr

ON_MAC = sys.platform == "darwin"
MEDIA_KEY = "Media"
"""The name of what an F-key sends on a laptop that wants Fn with it."""

_HELD = Qt.KeyboardModifier
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_MAC_KEYS = {"PgUp": "fn ↑", "PgDown": "fn ↓", "Home": "fn ←", "End": "fn →", "Del": "fn ⌫"}
_MAC_KEYS |= {"Backspace": "⌫"}
_RENAMED = {"Return": "Enter", "Backtab": "Tab"}
_MEDIA = ("Volume", "Media", "Monitor Brightness", "Keyboard Brightness", "Toggle Media", "Microph")
_MODIFIERS = {
    Qt.Key.Key_Shift,
    Qt.Key.Key_Control,
    Qt.Key.Key_Alt,
    Qt.Key.Key_AltGr,
    Qt.Key.Key_Meta,
    Qt.Key.Key_CapsLock,
    Qt.Key.Key_NumLock,
}


def is_modifier(event: QKeyEvent) -> bool:
    return event.key() in _MODIFIERS


def key_name(event: QKeyEvent) -> str:
    """The name of a key: "R", "7", "-", "Space", "Enter", "Left", "Esc", "F2", "Ctrl+Z".

    Letters are capitals whatever Shift and Caps Lock say, and the top row gives digits, so "+"
    comes from the keypad or with Shift. On a Mac, Ctrl is Command or Control. A bare modifier has
    no name.
    """
    if is_modifier(event):
        return ""
    held, text = event.modifiers(), event.text()
    commands = held & (_HELD.ControlModifier | _HELD.AltModifier | _HELD.MetaModifier)
    # With Option a Mac types another sign, such as ¡ for 1.
    if (commands and event.key()) or not (text.isprintable() and text.strip()):
        text = QKeySequence(event.key()).toString()
    if text.startswith(_MEDIA):
        return MEDIA_KEY
    if us_sign(event).isdigit() and not held & (_HELD.ShiftModifier | _HELD.GroupSwitchModifier):
        text = us_sign(event)
    elif not (text == "+" and held & (_HELD.KeypadModifier | _HELD.ShiftModifier)):
        text = top_row_digits(text)
    name = text.upper() if len(text) == 1 else _RENAMED.get(text, text)
    if held & _HELD.AltModifier:
        name = f"Alt+{name}"
    if held & _HELD.ControlModifier or (ON_MAC and held & _HELD.MetaModifier):
        return f"Ctrl+{name}"
    return f"Meta+{name}" if held & _HELD.MetaModifier else name


def key_label(name: str) -> str:
    """A key's name as it is shown."""
    held, plus, key = name.rpartition("+")
    if name == "Space":
        return tr("Space", sense="key")
    if not ON_MAC:
        return held + plus + _ARROWS.get(key, key)
    control = "⌃" if key == "Tab" else "⌘"  # the system keeps ⌘Tab
    held = (held + plus).replace("Ctrl+", control).replace("Alt+", "⌥").replace("Shift+", "⇧")
    return held + (_ARROWS | _MAC_KEYS).get(key, key)


def about_fn() -> str:
    return tr("If F1 to F12 change the volume or the brightness, hold Fn with them.")
