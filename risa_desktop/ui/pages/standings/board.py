"""The podium and the ranking."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from risa_desktop.floor.bank.guests.standings import Standing
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.chip import paint_stack
from risa_desktop.ui.parts.cloth import RAIL_WIDTH, Cloth, print_text, stamp_table
from risa_desktop.ui.parts.paint import LEFT, RIGHT, around, draw_shadow, draw_text, rounded
from risa_desktop.ui.parts.rows import Rows
from risa_desktop.ui.parts.scenery.backdrop import paint_view
from risa_desktop.ui.parts.sketch import detail
from risa_desktop.ui.parts.sprite import stamp
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import number, tr

_STAGE = (600, 584)
_CLOTH = Cloth(theme.FESTIVAL, partial(paint_view, calm=True), horizon=460)
_MEDALS = (theme.AMBER, theme.BLUE, theme.PEACH)
_STEP_CORNER = 18


class Podium(QWidget):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._first_paint = services.first_paint(self)
        self._shown: tuple[Sequence[Standing], str, int] = ((), "", 0)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_top(self, ranking: Sequence[Standing], title: str) -> None:
        top = ranking[:3]
        also = sum(it.place == top[-1].place for it in ranking[3:])
        if (top, title, also) != self._shown:
            self._shown = top, title, also
            self.setAccessibleName(", ".join([title, *map(_spoken, top)]))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        top, title, also = self._shown
        zoom = min(self.width() / _STAGE[0], self.height() / _STAGE[1])
        area = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        with self._first_paint.painter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            stamp_table(painter, area, 44, _CLOTH, RAIL_WIDTH)
            painter.translate((area.width() - _STAGE[0]) / 2, (area.height() - _STAGE[1]) / 2)
            print_text(painter, QRectF(40, 36, 520, 40), title, 30)
            for index, left in enumerate((212, 34, 390)):
                _paint_step(painter, left, top[index] if index < len(top) else None, index)
            if also:
                shared = tr("More guests who share place {place}: {n}", place=top[-1].place, n=also)
                print_text(painter, QRectF(40, 528, 520, 26), shared, 17)


def _paint_step(painter: QPainter, left: float, guest: Standing | None, index: int) -> None:
    rank = guest.place - 1 if guest else index
    step = QRectF(left + 3, 290 + 46 * rank, 170, 0)
    step.setBottom(520)
    shape = rounded(step, _STEP_CORNER)
    if guest is None:
        painter.fillPath(shape, theme.faded(theme.SPACE, 0.22))
        print_text(painter, step, str(index + 1), 60)
        return
    light = QLinearGradient(step.topLeft(), step.bottomLeft())
    light.setColorAt(0, _MEDALS[rank])
    light.setColorAt(1, _MEDALS[rank].darker(122))
    width, height = step.width(), step.height()
    detail(stamp)(painter, step.center(), (width + 40, height + 40), _paint_shadow, width, height)
    painter.fillPath(shape, light)
    detail(paint_stack)(
        painter, QPointF(step.center().x(), step.top() - 22), 25, guest.credits, False
    )

    def line(top: float, height: float) -> QRectF:
        return QRectF(step.left() + 6, top, step.width() - 12, height)

    top = step.top() - 96
    if guest.nickname:
        top -= 24
        draw_text(painter, line(top, 24), guest.nickname, theme.body_font(17), theme.FELT_INK)
    for part in reversed(_halves(guest.name)):
        top -= 40
        draw_text(painter, line(top, 40), part, theme.display_font(34), theme.IVORY, shrink=0.5)
    place = line(step.top() + 8, step.height() - 74)
    draw_text(painter, place, str(guest.place), theme.display_font(112 - 30 * rank), theme.INK)
    plate = line(step.bottom() - 62, 54).adjusted(2, 0, -2, 0)
    painter.fillPath(rounded(plate, 12), theme.INK)
    credits = plate.adjusted(6, 0, -6, 0)
    draw_text(
        painter, credits, number(guest.credits), theme.display_font(36), theme.TEXT, shrink=0.5
    )


def _paint_shadow(painter: QPainter, centre: QPointF, width: float, height: float) -> None:
    draw_shadow(painter, rounded(around(centre, width, height), _STEP_CORNER))


def _halves(name: str) -> list[str]:
    """Parted at the space that is nearest to the middle."""
    spaces = [at for at, sign in enumerate(name) if sign == " "]
    cut = min(spaces, key=lambda at: abs(2 * at - len(name)), default=0)
    return [name[:cut], name[cut + 1 :]] if cut else [name]


class Ranking(Rows[Standing]):
    def __init__(self) -> None:
        super().__init__(tr("Standings"), 48)
        self.most = 1  # the credits of a full bar

    def spoken(self, item: Standing) -> str:
        return _spoken(item)

    def paint_row(self, painter: QPainter, area: QRectF, item: Standing, marked: bool) -> None:
        accent = _MEDALS[item.place - 1] if item.place <= len(_MEDALS) else theme.LILAC
        accent, ink = (theme.INK, theme.INK) if marked else (accent, theme.TEXT)
        place = QRectF(area.left(), area.top(), px(50), area.height())
        draw_text(painter, place, f"{item.place}.", theme.display_font(px(24)), accent, RIGHT)
        credits = area.adjusted(area.width() - px(104), 0, 0, 0)
        draw_text(painter, credits, number(item.credits), theme.font("amount"), ink, RIGHT)
        middle = area.adjusted(px(64), px(3), -px(112), -px(14))
        name = " · ".join(filter(None, (item.name, item.nickname)))
        draw_text(painter, middle, name, theme.body_font(px(17), True), ink, LEFT, shrink=0.85)
        bar = QRectF(middle.left(), middle.bottom() + px(2), middle.width(), px(5))
        painter.fillPath(rounded(bar, px(2)), theme.faded(accent, 0.14))
        bar.setWidth(bar.width() * max(0, item.credits) / self.most)
        painter.fillPath(rounded(bar, px(2)), accent)


def _spoken(guest: Standing) -> str:
    return f"{guest.place}. {guest.name}: {guest.credits}"
