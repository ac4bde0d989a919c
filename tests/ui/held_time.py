"""Felts whose motions move only when they are told to."""

from PySide6.QtWidgets import QApplication


class HeldTime:
    def __init__(self, *felts):
        self._now, self._motions = 0, [felt._motions for felt in felts]
        for felt, motions in zip(felts, self._motions, strict=True):
            felt.skip()
            motions._clock = self
            motions._frames.blockSignals(True)

    def elapsed(self):
        return self._now

    def run(self, milliseconds):
        self._now += milliseconds
        for motions in self._motions:
            motions._advance()
        QApplication.processEvents()
