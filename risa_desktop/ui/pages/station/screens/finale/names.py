"""Several names in one area, all of one size, and that as large as can be."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from risa_desktop.floor.shown_names import spoken
from risa_desktop.office.requests.scenes import Scene
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.fitting import PITCH, draw_fitted, fitted
from risa_desktop.ui.parts.paint import grid_places
from risa_desktop.words import tr

_LEAST, _GUTTER = 16, 22


def names_on(scene: Scene, place: int) -> tuple[str, ...]:
    names = [spoken(winner.name) for winner in scene.winners if winner.place == place]
    more = scene.sharing.get(place, 0) - len(names)
    return (*names, tr("and {n} more", n=more)) if names and more > 0 else tuple(names)


def size_for(names: Sequence[str], area: QRectF, largest: int) -> int:
    return _best_grid(tuple(names), area.width(), area.height(), largest)[0]


def draw_names(
    painter: QPainter, area: QRectF, names: Sequence[str], largest: int, *, on_floor: bool = False
) -> None:
    size, columns, lines = _best_grid(tuple(names), area.width(), area.height(), largest)
    rows, width = ceil(len(names) / columns), area.width() / columns
    height = min(area.height() / rows, size * (lines * PITCH + 0.3))
    spare = area.height() - rows * height
    for name, (column, row) in zip(names, grid_places(len(names), columns), strict=True):
        left = area.left() + column * width + _GUTTER / 2
        top = area.top() + (spare if on_floor else spare / 2) + row * height
        cell = QRectF(left, top, width - _GUTTER, height)
        draw_fitted(painter, cell, name, (size, min(size, _LEAST)), theme.TEXT)


@lru_cache(32)
def _best_grid(
    names: tuple[str, ...], width: float, height: float, largest: int
) -> tuple[int, int, int]:
    """The size, the columns, and the most lines that a name takes."""
    grids = []
    for columns in range(1, min(len(names), 6) + 1):
        cell = width / columns - _GUTTER, height / ceil(len(names) / columns) / 1.3

        def fits(size: int, cell: tuple[float, float] = cell) -> list[tuple[int, tuple[str, ...]]]:
            return [fitted(name, *cell, size, _LEAST, theme.display_font) for name in names]

        size = min(size for size, _ in fits(largest))
        grids.append((size, columns, max(len(lines) for _, lines in fits(size))))
    return max(grids, key=lambda grid: (grid[0], -grid[2], -grid[1]))
