"""Plays a game's lesson on a felt of its own, over and over while it is on screen."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from risa_desktop.floor.lesson_table import lesson_table
from risa_desktop.rules.game import Settings
from risa_desktop.rules.lesson import BEAT_MS, PICTURE_MS, Lesson, Picture
from risa_desktop.rules.lessons import LESSONS
from risa_desktop.rules.round import AnyRound
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import draw_fitted, sentence_font
from risa_desktop.ui.parts.paint import LEFT, draw_text, fitted_into, rounded
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.lesson_pointer import LessonPointer
from risa_desktop.ui.table.stage import STAGE
from risa_desktop.words import tr

AREA = QRectF(0, 0, STAGE.width(), STAGE.height() + 144)
"""The felt with the line under it, in the felt's units."""

_LINE = QRectF(196, STAGE.bottom() + 8, STAGE.width() - 220, 128)
_LABEL, _STEPS = QRectF(24, STAGE.bottom() + 26, 148, 44), QRectF(24, STAGE.bottom() + 84, 148, 22)


class LessonView(QWidget):
    """Give it a new felt of its game. It begins anew when it is shown, and rests while hidden."""

    ended = Signal()  # its last picture has had its time

    def __init__(self, game: str, settings: Settings, felt: AnyFelt) -> None:
        super().__init__()
        self.game, self.settings, self.felt = game, settings, felt
        self.lesson: Lesson = LESSONS[game](settings)
        self.at = 0
        self._coming: list[AnyRound] = []
        self._pictures = QTimer(self, singleShot=True, interval=PICTURE_MS)
        self._pictures.timeout.connect(self._go_on)
        self._beats = QTimer(self, interval=BEAT_MS)
        self._beats.timeout.connect(self._beat)
        felt.setParent(self)
        felt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        felt.surround, felt.celebrates = theme.PANEL, False  # nobody has really won
        self._pointer = LessonPointer(self, felt)
        self.setAccessibleName(tr("How to play"))

    @property
    def picture(self) -> Picture:
        return self.lesson.pictures[self.at]

    def step(self, by: int) -> None:
        """By hand. The picture then stays until the next such step."""
        self._show_picture((self.at + by) % len(self.lesson.pictures))
        self._pictures.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self.lesson = LESSONS[self.game](self.settings)  # the language may have changed
        self._show_picture(0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pictures.stop()
        self._beats.stop()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.step(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        inside = STAGE.adjusted(14, 14, -14, 0)  # clear of the panel's round corners
        self.felt.setGeometry(fitted_into(AREA, self.size()).mapRect(inside).toRect())
        self._pointer.setGeometry(self.felt.geometry())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(fitted_into(AREA, self.size()))
            painter.fillPath(rounded(AREA, 44), theme.PANEL)
            if event.rect().bottom() <= self.felt.geometry().bottom():
                return
            label, font = tr("Lesson"), theme.display_font(40)
            draw_text(painter, _LABEL, label, font, theme.AMBER, shrink=0.5)
            pitch = _STEPS.width() / len(self.lesson.pictures)
            for at in range(len(self.lesson.pictures)):
                step = QRectF(
                    _STEPS.left() + at * pitch + 2, _STEPS.top(), pitch - 4, _STEPS.height()
                )
                painter.fillPath(rounded(step, 8), theme.AMBER if at <= self.at else theme.LINE)
            line = self.picture.line
            draw_fitted(painter, _LINE, line, (48, 24), theme.TEXT, LEFT, lettering=sentence_font)

    def _go_on(self) -> None:
        last = self.at + 1 == len(self.lesson.pictures)
        self._show_picture(0 if last else self.at + 1)
        if last:
            self.ended.emit()

    def _show_picture(self, at: int) -> None:
        self.at = at
        self.felt.show_table(lesson_table(self.lesson, self.picture.opening), animate=False)
        self._coming = list(self.picture.beats)
        self._pictures.start()
        self._beats.start()
        self._beat()
        self._pointer.show_picture(self.picture)
        self.setAccessibleDescription(self.picture.line)
        self.update()

    def _beat(self) -> None:
        if self._coming:
            self.felt.show_table(lesson_table(self.lesson, self._coming.pop(0)))
        else:
            self._beats.stop()


def lesson_for(felt: AnyFelt) -> LessonView | None:
    """Of the game on this felt, under the rules of its round."""
    game, settings = felt.table.game, felt.table.round.settings
    return LessonView(game, settings, type(felt)()) if game in LESSONS else None
