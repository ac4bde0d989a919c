"""One window for each data folder."""

import hashlib
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QThread, Signal

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

_KNOCKS, _KNOCK_PAUSE_MS = 100, 100


class OnlyWindow(QObject):
    knocked = Signal()  # the program was started again on this folder

    def __init__(self, folder: Path) -> None:
        super().__init__()
        with suppress(OSError):  # opening the evening will say why
            folder.mkdir(parents=True, exist_ok=True)
        path = os.fsencode(os.path.normcase(folder.resolve()))
        self._name = f"risa-{hashlib.sha256(path).hexdigest()[:20]}"
        self._lock = QLockFile(str(folder / "window.lock"))
        self._lock.setStaleLockTime(0)  # stale only once its process is gone
        self._server: QLocalServer | None = None

    def acquire(self) -> bool:
        """False if another window has the folder. That one has then been asked to come forward."""
        for _ in range(_KNOCKS):
            if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
                break
            if self._knock():
                return False
            QThread.msleep(_KNOCK_PAUSE_MS)  # the other may still be starting
        else:
            # A lock that nobody answers for came along with a folder copied from another laptop.
            if self._lock.removeStaleLockFile():
                self._lock.tryLock(0)
        return True

    def listen(self) -> None:
        """Call it once the window is up, since Qt's sockets take a while to load."""
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        self._server.listen(self._name)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _knock(self) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        return socket.waitForConnected(1000)

    def _answer(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.close()
            socket.deleteLater()
        self.knocked.emit()
