"""Starts the window: checks the system, and only then loads Qt."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from risa_desktop.ui.shell.libraries import check_system
from risa_desktop.words import Language, tr

if TYPE_CHECKING:
    from risa_desktop.floor.station.opening import Connect

_AFTER_FIRST_PAINT_MS = 200


def run_window(
    folder: Path,
    connect: "Connect",
    *,
    demo: bool = False,
    language: Language | None = None,
    kiosk: bool = False,
    camera: str | Path | None = None,
) -> int:
    check_system()
    gc.disable()  # `Program` collects, on the one thread where a widget may be destroyed

    from PySide6.QtCore import QTimer

    from risa_desktop.ui.parts.style import new_application
    from risa_desktop.ui.shell.instance import OnlyWindow

    with _explaining_aborts():
        app = new_application()
    with ExitStack() as stack:
        if demo:
            scratch = TemporaryDirectory("-risa-demo", ignore_cleanup_errors=True)
            folder = Path(stack.enter_context(scratch))
        only = OnlyWindow(folder)
        if not only.acquire():
            return 0
        stack.callback(only.release)

        from risa_desktop.ui.shell.program import Program

        program = stack.enter_context(
            Program(app, folder, connect, language, kiosk=kiosk, camera=camera)
        )
        only.knocked.connect(program.come_forward)
        if demo:
            program.start_demo()
        else:
            program.start()
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, only, only.listen)
        return program.run()


@contextmanager
def _explaining_aborts() -> Iterator[None]:
    """Qt aborts when it cannot reach a screen. Say so in one line instead."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    said: list[str] = []

    def hear(kind: QtMsgType, context: object, message: str) -> None:
        said.append(message.partition("\n")[0])
        if kind == QtMsgType.QtFatalMsg:
            problem = tr("The window cannot be opened: {detail}", detail=said[0])
            print("risa:", problem, file=sys.stderr, flush=True)
            os._exit(1)

    before = qInstallMessageHandler(hear)
    try:
        yield
    finally:
        qInstallMessageHandler(before)
