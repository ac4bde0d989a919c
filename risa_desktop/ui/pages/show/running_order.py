"""The list of the finale's steps, and the ticks that leave a part out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout

from risa_desktop.floor.bank.settings import ShowPart, Step
from risa_desktop.office.requests.scenes import ShowView
from risa_desktop.office.requests.show import OPTIONAL_PARTS
from risa_desktop.office.show_wording import part_title
from risa_desktop.ui.pages.show.cards import step_title
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import Panel
from risa_desktop.words import tr


class RunningOrder(Panel):
    def __init__(self, include: Callable[[ShowPart, bool], object]) -> None:
        super().__init__(tr("Running order"), theme.LILAC)
        self.steps = Listing[Step](tr("Running order"), [Column("", 1)], "", picking=True)
        self.ticks = {part: QCheckBox(part_title(part)) for part in OPTIONAL_PARTS}
        self._include = include
        self._at: Step | None = None
        grid = QGridLayout()
        grid.setSpacing(0)
        for at, (part, tick) in enumerate(self.ticks.items()):
            tick.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # or a click would leave it with Space
            tick.clicked.connect(partial(self._ticked, part))
            grid.addWidget(tick, *divmod(at, 2))
        self.add(grid, self.steps)

    def _ticked(self, part: ShowPart, *_: object) -> None:
        self._include(part, self.ticks[part].isChecked())

    def show_view(self, view: ShowView) -> None:
        for part, tick in self.ticks.items():
            tick.setEnabled(part in view.parts)
            tick.setChecked(view.parts.get(part, False))
        now = view.now.step
        reached = view.steps.index(now) if now in view.steps else 0
        lines = []
        for at, step in enumerate(view.steps):
            title = f"{'▶ ' * (step == now)}{step_title(step, view.prizes)}"
            ahead = theme.LILAC if step.kind == "opening" else theme.TEXT
            lines.append(Line(step, [Tinted(title, theme.DIM if at < reached else ahead)]))
        self.steps.show_lines(lines)
        if now != self._at:
            self._at = now
            self.steps.rows.mark(min(reached + 2, len(lines) - 1), reveal=True)
            self.steps.rows.mark(reached, reveal=True)
