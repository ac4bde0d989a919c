"""A felt on screen, the tab's or the display's, decides when its results become public."""

from PySide6.QtCore import QEvent, QObject

from risa_desktop.floor.table.suspense import Reached, Suspense
from risa_desktop.ui.table.felt import AnyFelt


class PublicTime(QObject):
    """Holds each result back while the felt is on screen and has yet to show it."""

    def __init__(self, felt: AnyFelt, game: str, suspense: Suspense) -> None:
        super().__init__(felt)
        self._felt, self._game, self._suspense = felt, game, suspense
        felt.installEventFilter(self)
        felt.told.connect(self._reveal)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self._suspense.act_out(self._game, event.type() == QEvent.Type.Show, id(self))
        return False

    def _reveal(self) -> None:
        felt = self._felt
        if not (felt.ready and (last := felt.table.previous)):
            return
        if not felt.revealing:
            self._suspense.reveal(self._game, last.id)
        elif felt.acted_from and felt.steps_begun and felt.round.id == last.id:
            self._suspense.reach(self._game, Reached(last.id, felt.acted_from, felt.steps_begun))
