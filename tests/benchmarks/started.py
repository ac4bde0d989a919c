"""Run as a child: open a window, print a line once it is painted, and wait to be measured.

With arguments it is `risa` itself. With none it is an empty PySide6 window.
"""

import os
import sys

from PySide6.QtWidgets import QApplication, QWidget


def report(*_):
    while not any(
        w.windowHandle().isExposed() for w in QApplication.topLevelWidgets() if w.isVisible()
    ):
        QApplication.processEvents()
    QApplication.processEvents()
    if sys.argv[1:]:
        (window,) = (w for w in QApplication.topLevelWidgets() if w.isVisible())
        while window.services.worker.busy("table", "bank"):
            QApplication.processEvents()
        QApplication.processEvents()
    print(flush=True)
    sys.stdin.read()
    if not sys.argv[1:]:
        os._exit(0)
    return 0


if sys.argv[1:]:
    from risa_desktop.cli import main

    QApplication.exec = report  # in place of waiting for the user
    main(sys.argv[1:])
else:
    app, empty = QApplication([]), QWidget()
    empty.showMaximized()
    report()
