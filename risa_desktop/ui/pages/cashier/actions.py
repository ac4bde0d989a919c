"""The buttons under the guest's panel, and the line that says what happened or what to do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from risa_desktop.floor.bank.guests.guests import GuestCard
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.office.requests.desk import Desk
from risa_desktop.ui.pages.cashier import chip_sheets, sheets
from risa_desktop.ui.pages.cashier.steps import has_chips
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.paint import rounded
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_LINE = 53  # characters


class Banner(Label):
    """It keeps its height, so that no button moves under the hand."""

    def __init__(self) -> None:
        super().__init__("", "strong", wrap=True)
        self._tint = theme.DIM
        self.setFixedHeight(px(62))
        self.setContentsMargins(px(16), 0, px(12), 0)
        self.setAlignment(Qt.AlignmentFlag.AlignVCenter)

    def say(self, text: str, colour: QColor) -> None:
        self._tint = colour
        self.set_colour(colour)
        self.setText(text)
        lines = sum(-(-len(line) // _LINE) for line in text.splitlines())
        self.setFont(theme.body_font(px(17 if lines <= 2 else 14), bold=True))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ground = theme.mixed(theme.SPACE, self._tint, 0.13)
            painter.fillPath(rounded(self.rect().toRectF(), px(theme.RADIUS)), ground)
        super().paintEvent(event)


class ActionButtons(QWidget):
    """Always in the same places; those that cannot be done now are greyed out."""

    def __init__(self, begin: Callable[[type[sheets.GuestSheet]], None]) -> None:
        super().__init__()
        offered: list[tuple[str, str, type[sheets.GuestSheet], QColor]] = [
            (tr("Give chips"), "F4", chip_sheets.GiveChips, theme.PEACH),
            (tr("Take chips in"), "F5", chip_sheets.TakeChips, theme.PEACH),
            (tr("Coupon"), "Ctrl+T", sheets.TypeCoupon, theme.PEACH),
            (tr("New badge"), "F6", sheets.NewBadge, theme.BLUE),
            (tr("Correction"), "F7", sheets.Correction, theme.BLUE),
            (tr("Name"), "F8", sheets.Naming, theme.BLUE),
        ]
        self._pills: dict[type[sheets.GuestSheet], Pill] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(theme.GAP))
        for index, (text, key, sheet, colour) in enumerate(offered):
            pill = Pill(text, key, partial(begin, sheet), colour=colour, quiet=index >= 3)
            self._pills[sheet] = pill
            grid.addWidget(pill, *divmod(index, 3))
            grid.setColumnStretch(index % 3, 1)
        for pill in self._pills.values():
            pill.setEnabled(False)

    def offer(self, view: Desk | None, guest: GuestCard | None) -> None:
        possible = _possible(view, guest) if view and guest and not view.offline else {}
        for sheet, pill in self._pills.items():
            pill.setEnabled(possible.get(sheet, False))


def _possible(view: Desk, guest: GuestCard) -> dict[type[sheets.GuestSheet], bool]:
    playing = view.stage != "closed" and guest.packs > 0
    return {
        chip_sheets.GiveChips: has_chips(view) and play_goes_on(view.stage) and guest.credits > 0,
        chip_sheets.TakeChips: view.stage != "closed",
        sheets.TypeCoupon: playing and guest.packs < view.packs.per_guest,
        sheets.NewBadge: True,
        sheets.Correction: playing,
        sheets.Naming: True,
    }
