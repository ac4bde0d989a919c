"""The stages of closing, in a row, and what the present one asks of the hall."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.messages import STAGES, Stage
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.parts.panel import column
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import later, tr

_STRIP_HEIGHT = 44
_WORDS: dict[Stage, tuple[str, str]] = {
    "open": (later("Open for play"), later("The evening is in full swing.")),
    "last_round": (
        later("Last round"),
        later("Each table plays its last round. One that is under way counts as the last."),
    ),
    "cash_in": (
        later("Chips come in"),
        later("Seats send their credits home. Guests hand in their chips at any station."),
    ),
    "count": (later("Final count"), later("Each station counts its chips for the last time.")),
    "closed": (later("Closed"), later("The standings are fixed, and prizes can be bought.")),
}


def stage_title(stage: Stage) -> str:
    return tr(_WORDS[stage][0])


def stage_meaning(stage: Stage) -> str:
    return tr(_WORDS[stage][1])


class StageStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._stage: Stage | None = None
        self._stages = STAGES
        self._meaning = Label("", "strong", theme.PEACH, wrap=True)
        layout = column(self._meaning)
        layout.setContentsMargins(px(4), px(_STRIP_HEIGHT + 8), 0, 0)
        self.setLayout(layout)

    def show_stage(self, stage: Stage, stages: tuple[Stage, ...] = STAGES) -> None:
        if (stage, stages) != (self._stage, self._stages):
            self._stage, self._stages = stage, stages
            self._meaning.setText(stage_meaning(stage))
            self.setAccessibleName(stage_title(stage))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        reached, gap = self._stages.index(self._stage or "open"), px(5)
        width = (self.width() + gap) / len(self._stages)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, stage in enumerate(self._stages):
                area = QRectF(place * width, 0, width - gap, px(_STRIP_HEIGHT))
                ground, ink = (
                    (theme.AMBER, theme.INK) if place == reached else (theme.PANEL, theme.DIM)
                )
                mark = "✓" if place < reached else str(place + 1)
                painter.fillPath(rounded(area, px(8)), ground)
                ink = theme.GOOD if place < reached else ink
                draw_text(
                    painter, area, f"{mark}  {stage_title(stage)}", theme.font("heading"), ink
                )
