"""The invitation that an idle table shows: the game, its lesson, the free seats and the code."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.moments import free_seats, invitation_of, moment_of
from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.circles import disc
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.join_card import ON_SCREEN, draw_join_card, join_steps
from risa_desktop.ui.parts.nameplate import draw_nameplate
from risa_desktop.ui.parts.paint import LEFT, around, draw_text, fitted_into, grid_places, rounded
from risa_desktop.ui.parts.qr import draw_qr_card
from risa_desktop.ui.parts.scenery.backdrop import paint_backdrop
from risa_desktop.ui.parts.seat import draw_place
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import tr, tr_n

if TYPE_CHECKING:
    from risa_desktop.ui.table.lesson_view import LessonView

IDLE_MS, PAGE_MS = 30_000, 10_000
_POINTED_MS = 200  # a touch comes as a move and a press, and must not bet on what it uncovers
_PATIENCE = 6  # so much longer where guests sit, or play with chips that the laptop never sees
_PAGES = 4  # three hold the longest lesson, and the last tells a phone how to join the Wi-Fi
_LESSON, _PICTURE = QRectF(30, 150, 596, 426), QRectF(30, 150, 624, 360)
_TITLE, _HEADLINE = QRectF(34, 14, 300, 36), QRectF(30, 66, 980, 78)
_PITCH = QRectF(34, 514, 620, 74)
_SIDE = QRectF(690, 150, 320, 426)
_NAMEPLATE = QPointF(700, 32)
_SEATS_IN_ROW = 7


class IdleScreen(QWidget):
    """Lies over `felt` once nothing has been played for a while, and fills its own parent.

    On a display it comes `at_once` to an empty table. On the laptop it gives way to a touch or the
    pointer, and the tab calls `wake` for a key.
    """

    def __init__(
        self, parent: QWidget, felt: AnyFelt, phones: PhoneHost, *, at_once: bool = False
    ) -> None:
        super().__init__(parent)
        self._felt, self._phones, self._at_once = felt, phones, at_once
        self.lesson: LessonView | None = None
        self._picture = QPixmap()
        self._page, self._away = 0, False
        self._stillness = QTimer(self, singleShot=True)
        self._stillness.timeout.connect(self.fall_idle)
        self._pointed = QTimer(self, singleShot=True, interval=_POINTED_MS)
        self._pointed.timeout.connect(self.wake)
        self._pages = QTimer(self, interval=PAGE_MS)
        self._pages.timeout.connect(self._turn_page)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self.hide()
        parent.installEventFilter(self)
        felt.told.connect(self.wake)

    def wake(self) -> None:
        felt = self._felt
        if not felt.ready:
            return
        table = felt.table
        unseen_play = table.round.mode == "real" and "screen" in GAMES[table.game].modes
        if self._at_once and felt.moment.kind == "waiting" and not unseen_play:
            self.fall_idle()
        else:
            self.hide()
            self._stillness.start(IDLE_MS * (_PATIENCE if table.seats or unseen_play else 1))

    def keep_away(self, away: bool) -> None:
        """While the parent has something else to show."""
        if away != self._away:
            self._away = away
            self.wake()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        elif event.type() in (QEvent.Type.MouseMove, QEvent.Type.Show):
            self.wake()
        return False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (self._at_once or self._pointed.isActive() or event.buttons()):
            self._pointed.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointed.stop()  # it stays for the release, which must not reach the felt either

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._at_once:
            self.wake()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(not self._at_once)  # a display's window goes to the full screen

    def showEvent(self, event: QShowEvent) -> None:
        self._pages.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pages.stop()
        self._page = 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_lesson()

    def paintEvent(self, event: QPaintEvent) -> None:
        table = self._felt.table
        invitation = invitation_of(table)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.SPACE)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(fitted_into(STAGE, self.size()))
            painter.setClipPath(rounded(STAGE, 48))
            paint_backdrop(painter, STAGE, self._felt.cloth.hour, calm=True, suns_at=0.25)
            painter.setClipping(False)
            title, font = game_title(table.game), theme.display_font(32)
            draw_text(painter, _TITLE, title, font, theme.FELT_INK, LEFT)
            font = theme.display_font(72)
            draw_text(painter, _HEADLINE, invitation.headline, font, theme.TEXT, LEFT, shrink=0.5)
            if self._tells_how_to_join:
                room = _PICTURE.united(_PITCH).adjusted(0, 0, 0, -16)
                painter.fillPath(rounded(room, 24), theme.PANEL)
                steps = join_steps(self._phones.hall, self._phones.home_page)
                draw_join_card(painter, room.adjusted(14, 6, -14, -6), steps, ON_SCREEN)
            elif self.lesson is None:
                self._paint_game(painter, invitation.detail)
            self._paint_side(painter)
            painter.translate(_NAMEPLATE)
            painter.scale(1.5, 1.5)
            draw_nameplate(painter, QPointF())

    @property
    def _tells_how_to_join(self) -> bool:
        return self._page == _PAGES - 1 and bool(self._phones.home_page)

    def fall_idle(self) -> None:
        felt = self._felt
        live = felt.table.round
        nobody_plays = not live.books and felt.moment.kind in ("waiting", "bets", "result")
        self.hide()
        if not self._away and (nobody_plays or moment_of(felt.table, live).kind == "waiting"):
            self._keep_lesson()
            if self.lesson is None:
                self._picture = felt.grab(felt.widget_area(STAGE))
            parent = self.parentWidget()
            self.resize(parent.size() if parent else felt.size())
            self._place_lesson()
            self.raise_()
            self.show()

    def _keep_lesson(self) -> None:
        """It is made when it is first needed, and again when the rules have changed."""
        if self.lesson and self.lesson.settings == self._felt.table.round.settings:
            return
        if self.lesson:
            self.lesson.hide()
            self.lesson.deleteLater()
        from risa_desktop.ui.table.lesson_view import lesson_for  # not needed for the first paint

        self.lesson = lesson = lesson_for(self._felt)
        if lesson:
            lesson.setParent(self)
            lesson.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % _PAGES
        self._place_lesson()
        self.update()

    def _place_lesson(self) -> None:
        if self.lesson:
            self.lesson.setGeometry(fitted_into(STAGE, self.size()).mapRect(_LESSON).toRect())
            self.lesson.setVisible(not self._tells_how_to_join)

    def _paint_game(self, painter: QPainter, pitch: str) -> None:
        painter.save()
        painter.setClipPath(rounded(_PICTURE, 30))
        painter.drawPixmap(_PICTURE, self._picture, QRectF(self._picture.rect()))
        painter.restore()
        draw_fitted(painter, _PITCH, pitch, (28, 18), theme.TEXT, LEFT, lettering=sentence_font)

    def _paint_side(self, painter: QPainter) -> None:
        table, link = self._felt.table, self._phones.table_link
        painter.fillPath(rounded(_SIDE, 30), theme.PANEL)
        inside = _SIDE.adjusted(18, 12, -18, -14)
        line = QRectF(inside.left(), inside.top(), inside.width(), 48)
        font = theme.display_font(38)
        draw_text(painter, line, seats_text(free_seats(table)), font, theme.AMBER, shrink=0.5)
        most, taken = GAMES[table.game].most_seats, {seat.who.place for seat in table.seats}
        rest = inside.adjusted(0, 54, 0, 0)
        rest.setTop(_paint_chairs(painter, rest, most, taken) + 6)
        if link:
            side = min(rest.height() - 38, rest.width())
            draw_qr_card(painter, around(rest.center() - QPointF(0, 19), side, side), link)
            rest.setTop(rest.bottom() - 34)
            draw_text(painter, rest, tr("Scan to sit down"), theme.display_font(26), theme.PEACH)
        else:
            how = tr("Show your badge to the croupier, and take a seat.")
            if not self._phones.has_croupier:
                how = tr("Show your badge to the laptop, and play.")
            draw_fitted(painter, rest, how, (34, 20), theme.PEACH, lettering=sentence_font)


def seats_text(free: int) -> str:
    return tr_n("{n} free seat", "{n} free seats", free) if free else tr("The table is full")


def _paint_chairs(painter: QPainter, area: QRectF, count: int, taken: set[int]) -> float:
    """Returns where they end."""
    rows = -(-count // _SEATS_IN_ROW)
    columns = -(-count // rows)
    step = min(60, area.width() / columns, 104 / rows)
    for place, (column, row) in enumerate(grid_places(count, columns)):
        across = area.center().x() + (column - (columns - 1) / 2) * step
        centre = QPointF(across, area.top() + (row + 0.5) * step)
        if place in taken:
            draw_place(painter, centre, step * 0.42, place)
        else:
            painter.strokePath(disc(step * 0.38).translated(centre), QPen(theme.DIM, 2))
    return area.top() + rows * step
