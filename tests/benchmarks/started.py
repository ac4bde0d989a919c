"""Run as a child: open a window, print a line once it is painted, and wait to be measured.

`empty` is an empty PySide6 window, and `query FILE` adds one SQLAlchemy query. Any other arguments
are for `risa` itself. Given a line, it runs on for a while and prints another.
"""

import os
import sys

from PySide6.QtWidgets import QApplication, QWidget

SETTLING_MS = 2000
BASELINE = sys.argv[1] in ("empty", "query")


def report(*_):
    while not any(
        w.windowHandle().isExposed() for w in QApplication.topLevelWidgets() if w.isVisible()
    ):
        QApplication.processEvents()
    QApplication.processEvents()
    if not BASELINE:
        (window,) = (w for w in QApplication.topLevelWidgets() if w.isVisible())
        while window.services.worker.busy("table", "bank"):
            QApplication.processEvents()
        QApplication.processEvents()
    print(flush=True)
    if sys.stdin.readline():
        settle()
        print(flush=True)
        sys.stdin.read()
    if BASELINE:
        os._exit(0)
    return 0


def settle():
    """So that the memory includes whatever is loaded after the first paint."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(SETTLING_MS, loop.quit)
    loop.exec()


def query(file):
    from sqlalchemy import URL, create_engine, text

    with create_engine(URL.create("sqlite", database=file)).connect() as db:
        assert db.scalar(text("SELECT count(*) FROM guests"))


if BASELINE:
    app, empty = QApplication([]), QWidget()
    if sys.argv[1] == "query":
        query(sys.argv[2])
    empty.showMaximized()
    report()
else:
    from risa_desktop.cli import main

    QApplication.exec = report  # in place of waiting for the user
    main(sys.argv[1:])
