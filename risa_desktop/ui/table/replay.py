"""Steps through a past round on its own felt."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from risa_desktop.floor.table_view import AnyRoundView, TableView
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.results import ResultList
from risa_desktop.words import tr

_RESULT_WIDTH = 170


class Replay(QWidget):
    """Inside a page, Left and Right step it. It opens on the last step."""

    def __init__(self, game: str, felt: AnyFelt) -> None:
        super().__init__()
        self._game = game
        self._steps: Sequence[AnyRoundView] = ()
        self.step = 0
        self.felt = felt
        self.felt.surround = theme.PANEL
        self.result = ResultList()
        self.result.setFixedWidth(px(_RESULT_WIDTH))
        policy = self.result.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or the felt would jump at the last step
        self.result.setSizePolicy(policy)
        self._count = Label("", "heading", theme.BLUE)
        self._first = Pill(tr("First"), "Home", lambda: self.go_to(0), quiet=True)
        self._back = Pill(tr("Back"), "Left", lambda: self.go_to(self.step - 1), quiet=True)
        self._on = Pill(tr("Next"), "Right", lambda: self.go_to(self.step + 1), quiet=True)
        controls = row(None, self._first, self._back, self._count, self._on, None)
        self.setLayout(column(row(self.felt, self.result), controls))

    def show_steps(self, steps: Sequence[AnyRoundView]) -> None:
        self._steps = steps
        self.step = len(steps) - 1
        self.go_to(self.step)

    def go_to(self, step: int) -> None:
        if not 0 <= step < len(self._steps):
            return
        self.step = step
        table = TableView(self._game, step, (), self._steps[step], None, ())
        self.felt.show_table(table, animate=False)
        self.result.show_result(self.felt)
        self._count.setText(f"{step + 1} / {len(self._steps)}")
        self._first.setEnabled(step > 0)
        self._back.setEnabled(step > 0)
        self._on.setEnabled(step < len(self._steps) - 1)
