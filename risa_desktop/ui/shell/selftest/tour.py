"""Opens the real window on a sample evening, and draws each of its pages."""

import logging
import time
from collections.abc import Iterator
from logging.handlers import BufferingHandler

from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from risa_desktop.network.client import connect
from risa_desktop.office.demo import fill_demo
from risa_desktop.ui.kit.menu import MenuTab
from risa_desktop.ui.parts import theme
from risa_desktop.ui.shell.console import Console
from risa_desktop.ui.shell.program import Program
from risa_desktop.ui.shell.selftest.bench import Bench, Flaw, expect
from risa_desktop.ui.shell.window import Window

_PATIENCE_SECONDS = 120
_TURN_MS = 30


def tour(app: QApplication, bench: Bench) -> int:
    """Gives the number of pages."""
    fill_demo(bench.folder)
    errors = BufferingHandler(capacity=10_000)  # the program survives its errors, and logs them
    errors.setLevel(logging.ERROR)
    logging.getLogger().addHandler(errors)
    try:
        with Program(app, bench.folder, connect, "cs") as program:
            program.start()
            if not isinstance(program.window, Window):
                raise Flaw("the sample evening does not open")
            return _draw_pages(program.window, bench, errors.buffer)
    finally:
        logging.getLogger().removeHandler(errors)
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _draw_pages(window: Window, bench: Bench, errors: list[logging.LogRecord]) -> int:
    warnings: list[str] = []
    window.services.warning.connect(warnings.append)
    # A new size would build the console anew in mid-tour.
    window.showNormal()
    window.setFixedSize(*theme.TIGHT_WINDOW)
    window.services.rebuild.emit()
    _settle(window)
    drawn = 0
    for name in _pages(window.console):
        _settle(window)
        picture = window.console.page.grab().toImage()
        if bench.pictures:
            bench.pictures.mkdir(parents=True, exist_ok=True)
            expect(window.grab().save(str(bench.pictures / f"{name}.png")), f"{name} is not saved")
        warnings += [repr(e.exc_info[1]) if e.exc_info else e.getMessage() for e in errors]
        expect(not warnings, f"{name}: {' '.join(warnings[:1])}")
        expect(not _blank(picture), f"{name} is blank")
        drawn += 1
    return drawn


def _pages(console: Console) -> Iterator[str]:
    """Turns to each page before it gives its name."""
    for key in console.tabs:
        console.open_page(key)
        page = console.page
        if not isinstance(page, MenuTab):
            yield key
            continue
        for number, part in enumerate(page.parts, 1):
            page.open_part(part)
            yield f"{key}-{number}"


def _settle(window: Window) -> None:
    deadline, loop = time.monotonic() + _PATIENCE_SECONDS, QEventLoop()
    while time.monotonic() < deadline:
        QTimer.singleShot(_TURN_MS, loop.quit)
        loop.exec()
        if not window.services.worker.busy():
            return
    raise Flaw(f"{window.console.current} does not finish loading")


def _blank(picture: QImage) -> bool:
    plain = picture.copy()
    plain.fill(picture.pixelColor(0, 0))
    return picture == plain
