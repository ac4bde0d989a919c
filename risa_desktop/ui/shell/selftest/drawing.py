"""The parts of the self-test that need Qt."""

import gc
import os
import sys
from functools import cache
from typing import TYPE_CHECKING

from risa_desktop.paths import RESOURCES
from risa_desktop.ui.shell.libraries import check_system
from risa_desktop.ui.shell.selftest.bench import CZECH_NAME, Bench, expect
from risa_desktop.words import tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_CZECH_LETTERS = "ěščřžýáíéúůďťňĚŠČŘŽÝÁÍÉÚŮĎŤŇ"


def fonts(bench: Bench) -> str:
    from PySide6.QtGui import QFontDatabase, QIcon, QRawFont

    from risa_desktop.ui.parts import theme

    application()
    for wanted in (theme.display_font(20), theme.body_font(20)):
        missing = f"the font {wanted.family()} is missing"
        expect(bool(QFontDatabase.families()), missing)  # with no font at all, QRawFont crashes
        found = QRawFont.fromFont(wanted)
        expect(found.familyName() == wanted.family(), missing)
        expect(all(found.glyphIndexesForString(_CZECH_LETTERS)), "a font lacks Czech letters")
    icon = QIcon(str(RESOURCES / "icons" / "risa.svg"))
    expect(not icon.pixmap(32).isNull(), "the icon cannot be drawn")
    return "our fonts and icon are in use"


def czech(bench: Bench) -> str:
    from risa_desktop.ui.parts.style import speak

    app = application()
    speak(app, "cs")
    expect(tr("Cashier") == "Pokladna", "the program's Czech is missing")
    expect(app.translate("QPlatformTheme", "Cancel") == "Zrušit", "Qt's Czech is missing")
    return "the program and Qt's dialogs speak it"


def logo(bench: Bench) -> str:
    from PySide6.QtGui import QImageReader

    from risa_desktop.ui.pages.office.logo_file import read_logo

    application()
    known = {kind.toStdString() for kind in QImageReader.supportedImageFormats()}
    missing = {"png", "jpeg", "gif", "bmp"} - known
    expect(not missing, f"Qt cannot read {', '.join(sorted(missing))}")
    read_logo(RESOURCES / "icons" / "risa.svg")
    return "PNG, JPEG, GIF and BMP are known, and an SVG is drawn"


def pdf(bench: Bench) -> str:
    from risa_desktop.ui.pages.office.printing.badges import Badge, badge_leaves
    from risa_desktop.ui.parts.printout import write_pdf

    application()
    path = bench.folder / "badges.pdf"
    write_pdf(path, badge_leaves([Badge("SELFTEST", CZECH_NAME)]), "Risa")
    written = path.read_bytes()
    expect(written.startswith(b"%PDF") and b"/FontFile" in written, "the PDF has no text")
    return "a badge with its QR code is written"


def charts(bench: Bench) -> str:
    app = application()

    import pyqtgraph

    chart = pyqtgraph.PlotWidget(background="black")
    chart.addItem(pyqtgraph.BarGraphItem(x=[0], height=[1], width=1, brush="red"))
    chart.resize(300, 200)
    app.processEvents()
    middle = chart.grab().toImage()
    expect(middle.pixelColor(middle.rect().center()).name() == "#ff0000", "a bar is not drawn")
    return "a bar chart is drawn"


def window(bench: Bench) -> str:
    app = application()

    from risa_desktop.ui.shell.selftest.tour import tour

    return f"{tour(app, bench)} pages drawn on “{app.platformName()}”"


@cache
def application() -> "QApplication":
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    check_system()
    gc.disable()  # or a worker's thread might destroy a widget

    from risa_desktop.ui.parts.style import new_application

    return new_application()
