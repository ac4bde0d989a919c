"""Dresses Qt's stock widgets in the theme, and sets their language."""

import builtins
import re
import sys
from functools import cache

from PySide6.QtCore import QLibraryInfo, QTranslator
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from risa_desktop.paths import RESOURCES
from risa_desktop.ui.parts import theme
from risa_desktop.words import Language, language, set_language


def new_application() -> QApplication:
    # For its `__feature__`, which we do not use, PySide 6.12 reads and keeps the source of each
    # module that is imported. That slows the start, and takes megabytes.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    # As an argument, because `setStyle` makes PySide build all of QStyle, which slows the start.
    return QApplication([*sys.argv[:1], "-style", "fusion"])


def apply_style(app: QApplication, scale: float = 1.0) -> None:
    theme.set_scale(scale)
    sheet = _stylesheet()
    if app.styleSheet() == sheet:
        return
    if not app.styleSheet():
        app.setPalette(_palette())
        app.setCursorFlashTime(0)  # an idle window never repaints
    app.setFont(theme.font())
    app.setStyleSheet(sheet)


def other_language() -> str:
    return "English" if language() == "cs" else "Čeština"


def speak(app: QApplication, language: Language) -> None:
    """Our own words, and Qt's in its menus and file dialogs."""
    set_language(language)
    translator = _translator(app)
    app.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language != "en" and translator.load(f"qtbase_{language}", folder):
        app.installTranslator(translator)


@cache
def _translator(app: QApplication) -> QTranslator:
    return QTranslator(app)


def _stylesheet() -> str:
    sheet = (RESOURCES / "console.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"(\d+)px", lambda found: f"{theme.px(int(found[1]))}px", sheet)
    sheet = re.sub(r"@([A-Z]+)", lambda found: getattr(theme, found[1]).name(), sheet)
    return sheet.replace("@icons", (RESOURCES / "icons").as_posix())


def _palette() -> QPalette:
    role = QPalette.ColorRole
    colours: dict[QPalette.ColorRole, QColor] = {
        role.Window: theme.SPACE,
        role.WindowText: theme.TEXT,
        role.Base: theme.PANEL,
        role.AlternateBase: theme.mixed(theme.PANEL, theme.RAISED, 0.45),
        role.Text: theme.TEXT,
        role.PlaceholderText: theme.DIM,
        role.Button: theme.RAISED,
        role.ButtonText: theme.TEXT,
        role.Highlight: theme.AMBER,
        role.HighlightedText: theme.INK,
        role.ToolTipBase: theme.RAISED,
        role.ToolTipText: theme.TEXT,
        role.Link: theme.BLUE,
    }
    palette = QPalette(theme.RAISED, theme.SPACE)
    for which, colour in colours.items():
        palette.setColor(which, colour)
    for which in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, which, theme.DIM)
    return palette
