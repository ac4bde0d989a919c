from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter

from risa_desktop.ui.parts.chip import (
    DENOMINATIONS,
    chip_colour,
    chips_for,
    paint_player_chip,
    paint_stack,
)


def drawn(paint, *arguments):
    image = QImage(120, 120, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.darkGreen)
    with QPainter(image) as painter:
        paint(painter, QPointF(60, 60), 20, *arguments)
    return bytes(image.constBits())


def test_an_amount_is_made_of_the_largest_chips():
    assert chips_for(47) == {25: 1, 10: 2, 1: 2}
    assert chips_for(47, [1, 20]) == {20: 2, 1: 7}


def test_each_denomination_has_its_own_colour():
    assert len({chip_colour(value).name() for value in DENOMINATIONS}) == len(DENOMINATIONS)


def test_twenty_players_chips_all_differ(qapp):
    assert len({drawn(paint_player_chip, place) for place in range(20)}) == 20


def test_stacks_show_nothing_up_to_the_largest_amount(qapp):
    amounts = (0, 1, 47, 999, 1_000_000_000)
    assert len({drawn(paint_stack, amount, False) for amount in amounts}) == len(amounts)
