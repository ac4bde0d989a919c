"""Keeps the monkey harmless, and notes all that goes wrong while it plays."""

import logging
import os
import socket
import subprocess
import sys
import traceback
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QFileDialog

from risa_desktop.refusal import Refused

_HOMES = ("HOME", "USERPROFILE", *(f"XDG_{x}_HOME" for x in ("CONFIG", "DATA", "CACHE", "STATE")))
_OFFSCREEN_NOISE = "This plugin does not support"


@contextmanager
def sandboxed(scratch, rng):
    """No network, printer, sound or other program, and no file outside `scratch`."""
    files = scratch / "files"
    files.mkdir()
    (files / "guests.csv").write_text("Jméno;Příjmení\nJana;Malá\n=1+1;<b>\n", encoding="cp1250")
    (files / "rubbish.zip").write_bytes(rng.randbytes(300))

    def some_file():
        return rng.choice(sorted([*files.glob("*.*"), *scratch.glob("data/backups/*.zip")]))

    def answer(dialog):
        if rng.random() < 0.8:
            if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
                chosen = files / f"saved.{dialog.defaultSuffix()}"
            else:
                chosen = files if dialog.fileMode() == QFileDialog.FileMode.Directory else None
            dialog.fileSelected.emit(str(chosen or some_file()))
        dialog.deleteLater()

    def no_network(*_, **__):
        raise Refused("no_network", "The network is left out.")

    def forbidden(*arguments, **_):
        raise AssertionError(f"the program reached outside: {arguments}")

    stand_ins = {
        "risa_desktop.laptop.bank_host.BankHost._serve": no_network,
        "risa_desktop.laptop.phone_host.PhoneHost._listen": no_network,
        "risa_desktop.network.joining.apply": no_network,
        "risa_desktop.ui.pages.office.printing.page.PrintingPage._choose_printer": lambda page: (
            None
        ),
        "tempfile.tempdir": str(scratch),
        "risa_desktop.laptop.awake._stay_awake": lambda enough: None,
        "risa_desktop.laptop.autostart.start_at_login": lambda command: None,
        "risa_desktop.ui.kit.sounds.Sounds.play": lambda *_, **__: None,
    }
    with ExitStack() as stack:
        for target, stand_in in stand_ins.items():
            stack.enter_context(patch(target, stand_in))
        for owner, name, stand_in in (
            (QFileDialog, "open", answer),
            (QFileDialog, "getOpenFileName", lambda *_: (str(some_file()), "")),
            (socket, "getaddrinfo", forbidden),
            *((socket.socket, call, forbidden) for call in ("bind", "connect", "sendto")),
            (subprocess.Popen, "__init__", forbidden),
        ):
            stack.enter_context(patch.object(owner, name, stand_in))
        stack.enter_context(patch.dict(os.environ, dict.fromkeys(_HOMES, str(scratch))))
        yield


class Problems(logging.Handler):
    """The program's crash hook logs the errors of every thread and slot, so they come here too."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self.found = {}  # by cause: how often. The first of each is printed
        self.context = lambda: ""

    def note(self, cause, detail=""):
        if cause not in self.found:
            self.found[cause] = 0
            print(f"PROBLEM {cause}\n{detail}\n{self.context()}\n", file=sys.stderr)
        self.found[cause] += 1

    def note_error(self, error):
        frames = traceback.extract_tb(error.__traceback__)
        where = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
        self.note(f"{type(error).__name__} at {where}", "".join(traceback.format_exception(error)))

    def emit(self, record):
        if record.exc_info:
            self.note_error(record.exc_info[1])
        else:
            self.note(f"log: {record.msg}", record.getMessage())

    @contextmanager
    def listening(self):
        def from_qt(kind, context, message):
            if kind != QtMsgType.QtDebugMsg and not message.startswith(_OFFSCREEN_NOISE):
                self.note(f"Qt: {message}", "".join(traceback.format_stack(limit=8)))

        before = qInstallMessageHandler(from_qt)
        logging.getLogger().addHandler(self)
        try:
            with (
                patch.object(sys, "unraisablehook", lambda lost: self.note_error(lost.exc_value)),
                patch.object(sys, "excepthook", lambda kind, error, _: self.note_error(error)),
                patch("warnings.showwarning", lambda text, *_: self.note(f"warning: {text}")),
            ):
                yield
        finally:
            logging.getLogger().removeHandler(self)
            qInstallMessageHandler(before)
