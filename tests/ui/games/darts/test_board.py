from PySide6.QtCore import QPointF

from risa_desktop.rules.darts import POINTS
from risa_desktop.ui.games.darts.board import field_at, outline, point_in


def test_every_dart_is_drawn_in_the_field_that_a_click_there_means():
    for field in POINTS:
        for dart in range(6):
            point = point_in(field, dart)
            assert field_at(point) == field
            assert outline(field).contains(point)


def test_the_board_hangs_the_usual_way_up():
    points = [QPointF(0, -60), QPointF(104, 0), QPointF(0, 176), QPointF(-140, 0), QPointF(300, 0)]
    assert [field_at(point) for point in points] == ["S20", "T6", "D3", "S11", None]
