"""The strip under the felt: whose turn it is, what to do next, and the buttons for it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.floor.table_view import Who
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.seat import draw_seat_plate, name_of
from risa_desktop.ui.parts.theme import px
from risa_desktop.ui.table.amount import AmountDial
from risa_desktop.ui.table.prompt import Action, Prompt
from risa_desktop.words import tr

SIDE_WIDTH = 210
_CROWD = 5  # other buttons, to which the main one gives up its spare width
_COLOURS = (theme.LILAC, theme.BLUE, theme.PEACH)

Resolve = Callable[[Action], Callable[[], object] | None]
"""What pressing an action does now, or `None` if it cannot be pressed."""


class PromptBar(QWidget):
    def __init__(self, amount: AmountDial, resolve: Resolve) -> None:
        super().__init__()
        self._amount, self._resolve = amount, resolve
        self._actions: dict[Pill, Action] = {}
        self._others: list[Pill] = []
        self._widgets: Sequence[QWidget] = ()
        self.turn = _TurnPlate()
        self.sentence = Label("", "strong", wrap=True)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.sentence.setMinimumWidth(px(190))
        self.sentence.setIndent(px(8))
        self.main = self._new_pill(main=True)
        self._widget_row, self._other_row = row(gap=6), row(gap=6)
        layout = row(
            self.turn,
            self.sentence,
            self._widget_row,
            amount,
            self._other_row,
            self.main,
            gap=6,
            shares=[0, 1],
        )
        self.setLayout(layout)
        self.setFixedHeight(px(56))
        amount.hide()
        self.main.hide()

    def show_prompt(self, prompt: Prompt, who: Who | None, credits: int | None) -> None:
        self.turn.show_player(who, credits)
        self.sentence.setText(prompt.sentence)
        self._amount.set_caption(prompt.amount)
        self._amount.setVisible(bool(prompt.amount))
        self._show_widgets(prompt.widgets)
        while len(self._others) < len(prompt.others):
            self._others.append(self._new_pill(main=False))
            self._other_row.addWidget(self._others[-1])
        for index, pill in enumerate(self._others):
            self._show(pill, prompt.others[index] if index < len(prompt.others) else None)
        self.main.setMinimumWidth(px(130 if len(prompt.others) >= _CROWD else 170))
        self._show(self.main, prompt.main)

    def _new_pill(self, main: bool) -> Pill:
        colour = None if main else _COLOURS[len(self._others) % len(_COLOURS)]
        pill = Pill("", main=main, colour=colour)
        pill.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        pill.clicked.connect(partial(self._press, pill))
        return pill

    def _show(self, pill: Pill, action: Action | None) -> None:
        if action:
            self._actions[pill] = action
            if (pill.text(), pill.key) != (action.label, action.key):
                pill.relabel(action.label, action.key)
            pill.setCheckable(action.checked is not None)
            pill.setChecked(bool(action.checked))
            pill.setEnabled(self._resolve(action) is not None)
        pill.setVisible(action is not None)

    def _show_widgets(self, widgets: Sequence[QWidget]) -> None:
        if list(widgets) == list(self._widgets):
            return
        for widget in self._widgets:
            self._widget_row.removeWidget(widget)
            widget.hide()
        self._widgets = tuple(widgets)
        for widget in widgets:
            self._widget_row.addWidget(widget)
            widget.show()

    def _press(self, pill: Pill, *checked: bool) -> None:
        if do := self._resolve(self._actions[pill]):
            do()


class _TurnPlate(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._player: tuple[Who | None, int | None] = (None, None)
        self.setFixedSize(px(SIDE_WIDTH), px(52))
        self.setAccessibleName(name_of(None))

    def show_player(self, who: Who | None, credits: int | None) -> None:
        if (who, credits) != self._player:
            self._player = who, credits
            self.setAccessibleName(name_of(who))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area = QRectF(self.rect()).adjusted(1, px(2), -1, -px(2))
            who, credits = self._player
            draw_seat_plate(painter, area, who, credits, note=tr("to act"), active=who is not None)
