"""A table's first paint: all that play needs at once, and the fine work a moment later.

The first paint gets a `Sketcher`. Drawings see that, leave out their details, and note the pictures
that take long. A job makes those, and the next paint is whole.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from threading import current_thread, main_thread
from typing import Any, Concatenate, NamedTuple, ParamSpec

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

P = ParamSpec("P")
Drawing = Callable[Concatenate[QPainter, P], None]
StartJob = Callable[[Callable[[], None], Callable[[], None]], object]
"""Runs the first on another thread, and then the second on this one, also if the first failed."""

SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_HEAD_START_S = 0.016  # for keys that were typed meanwhile, before the job competes for Python
_REST_EVERY_S, _REST_S = 0.002, 0.0001


class _Piece(NamedTuple):
    zoom: float
    area: QRectF
    paint: Callable[..., object]
    values: tuple[object, ...]


_Pictures = list[tuple[_Piece, QImage]]
_at_hand: dict[QWidget, _Pictures] = {}  # during the paint that follows a sketch


class Sketcher(QPainter):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.pieces: list[_Piece] = []
        self.later: list[Callable[[], object]] = []  # what fills a cache, on any thread


class JobPainter(QPainter):
    """Rests now and then, off the GUI thread, so that the window can take Python's lock.

    Qt lets go of it for each small path too briefly, and the window's wait begins anew each time.
    """

    def __init__(self, picture: QImage) -> None:
        super().__init__(picture)
        self._rested = math.inf if current_thread() is main_thread() else time.perf_counter()

    def fillPath(self, path: QPainterPath, brush: Any, /) -> None:
        super().fillPath(path, brush)
        if time.perf_counter() - self._rested > _REST_EVERY_S:
            time.sleep(_REST_S)
            self._rested = time.perf_counter()


def detail(draw: Drawing[P]) -> Drawing[P]:
    """Marks what a sketch leaves out."""

    @wraps(draw)
    def unless_sketched(painter: QPainter, /, *values: P.args, **named: P.kwargs) -> None:
        if not isinstance(painter, Sketcher):
            draw(painter, *values, **named)

    return unless_sketched


def draw_slow(
    painter: QPainter, area: QRectF, paint: Callable[..., object], *values: object
) -> None:
    """`paint(painter, *values)`, which after a sketch comes as a picture that a job has made.

    So `paint` must stay inside `area`, and read nothing but its values.
    """
    device = painter.deviceTransform()
    piece = _Piece(round(math.hypot(device.m11(), device.m12()), 5), area, paint, values)
    if isinstance(painter, Sketcher):
        painter.pieces.append(piece)
    made = (picture for each in [*_at_hand.values()] for its, picture in each if its == piece)
    painter.save()
    if device.isRotating() or (picture := next(made, None)) is None:
        paint(painter, *values)
    else:
        painter.setTransform(device.inverted()[0], combine=True)
        painter.drawImage(device.map(area.topLeft()).toPoint(), picture)
    painter.restore()


class FirstPaint:
    """Hands out a widget's painters. With no `start_job` it never sketches."""

    def __init__(self, start_job: StartJob | None = None) -> None:
        self._start_job = start_job
        self._sketched: QSize | None = None  # the size that the job is drawing for
        self._made: _Pictures | None = None

    @property
    def whole(self) -> bool:
        return self._start_job is None

    @contextmanager
    def painter(self, widget: QWidget) -> Iterator[QPainter]:
        if self._made is not None and self._sketched != widget.size():
            self._sketched = self._made = None
        if self._start_job and self._made is None:
            sketcher = Sketcher(widget)
            with sketcher:
                yield sketcher
            if self._sketched is None:
                self._sketched, made = widget.size(), _Pictures()
                work = partial(_finish, sketcher.pieces, sketcher.later, made)
                self._start_job(work, partial(self._finished, widget, made))
            return
        _at_hand[widget], self._made, self._start_job = self._made or [], None, None
        try:
            with QPainter(widget) as painter:
                yield painter
        finally:
            del _at_hand[widget]

    def _finished(self, widget: QWidget, made: _Pictures) -> None:
        self._made = made
        widget.update()


def _finish(pieces: list[_Piece], later: list[Callable[[], object]], made: _Pictures) -> None:
    time.sleep(_HEAD_START_S)
    for fill in later:
        fill()
    for piece in pieces:
        zoom, area, paint, values = piece
        size = QSize(math.ceil(area.width() * zoom), math.ceil(area.height() * zoom))
        picture = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(Qt.GlobalColor.transparent)
        with JobPainter(picture) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(zoom, zoom)
            painter.translate(-area.topLeft())
            paint(painter, *values)
        made.append((piece, picture))
