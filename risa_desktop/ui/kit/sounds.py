"""Playing the sounds, each made when it is first asked for."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from risa_desktop.ui.kit.multimedia import load_multimedia
from risa_desktop.ui.kit.scores import Sound, write_sound

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    """`play` returns at once, and is silent on a machine with no speaker."""

    _written = Signal(str, str)

    def __init__(self, muted: bool) -> None:
        super().__init__()
        self.muted = muted
        self.effects: dict[str, QSoundEffect] = {}
        self._asked: set[str] = set()
        self._due: set[str] = set()  # to be played as soon as they are made
        self._closed = False
        self._thread = ThreadPoolExecutor(1, "risa-sounds")
        self._folder: TemporaryDirectory[str] | None = None
        self._written.connect(self._load, Qt.ConnectionType.QueuedConnection)

    def play(self, name: Sound, *, even_if_muted: bool = False) -> None:
        if self._closed or (self.muted and not even_if_muted):
            return
        if name in self.effects:
            self._start(self.effects[name])
            return
        self._due.add(name)
        if name not in self._asked:
            self._asked.add(name)
            self._thread.submit(self._write, name)

    def stop(self) -> None:
        self._due.clear()
        for effect in self.effects.values():
            effect.stop()

    def close(self) -> None:
        self.stop()
        self._closed = True
        self._thread.shutdown(cancel_futures=True)
        if self._folder:
            self._folder.cleanup()

    def _write(self, name: Sound) -> None:
        # A sound that cannot be played is not worth a message.
        with suppress(OSError, ImportError):
            load_multimedia()
            self._folder = self._folder or TemporaryDirectory("-risa", ignore_cleanup_errors=True)
            path = Path(self._folder.name, f"{name}.wav")
            write_sound(name, path)
            self._written.emit(name, str(path))

    def _load(self, name: str, path: str) -> None:
        from PySide6.QtCore import QUrl
        from PySide6.QtMultimedia import QSoundEffect

        if not self._closed:
            self.effects[name] = effect = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(path))
            if name in self._due:
                self._start(effect)

    def _start(self, effect: "QSoundEffect") -> None:
        """On the speaker that is in use now: a projector or headphones may have come or gone."""
        from PySide6.QtMultimedia import QMediaDevices

        speaker = QMediaDevices.defaultAudioOutput()
        if not speaker.isNull():
            if effect.audioDevice().id() != speaker.id():
                effect.setAudioDevice(speaker)
            effect.play()
