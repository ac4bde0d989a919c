import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter, QVector3D

from risa_desktop.rules.cards import DECK
from risa_desktop.ui.parts import card_art, die, theme
from risa_desktop.ui.parts.card import paint_card
from risa_desktop.ui.parts.card_entry import CardEntry
from risa_desktop.ui.parts.card_motion import CardMotion, Laid

pytestmark = pytest.mark.usefixtures("qapp")


def picture(paint):
    image = QImage(160, 100, QImage.Format.Format_RGB32)
    image.fill(theme.GREEN)
    with QPainter(image) as painter:
        paint(painter)
    return bytes(image.constBits())


def test_every_card_looks_different():
    def card(face):
        return picture(lambda painter: paint_card(painter, QPointF(50, 50), 60, face))

    assert len({card(face) for face in (*DECK, "Kx", None)}) == 54


def test_cards_and_dice_have_as_many_pips_as_they_count():
    assert [len(set(pips)) for pips in card_art.PIPS.values()] == list(range(2, 11))
    assert [len(set(pips)) for pips in die.PIPS.values()] == list(range(1, 7))


def test_a_resting_die_has_its_face_up_and_its_opposite_down():
    for face in range(1, 7):
        up = die.resting(face, 20).conjugated().rotatedVector(QVector3D(0, 0, 1))
        assert die.resting(7 - face).rotatedVector(up).z() == pytest.approx(-1, abs=1e-5)


def test_a_dealt_card_travels_face_down_and_ends_where_it_lies():
    def dealt(face):
        laid = Laid(face, QPointF(40, 50), 50)
        return CardMotion({}, {0: laid}, Laid(None, QPointF(120, 50), 40)), laid

    (ace, laid), (two, _) = dealt("As"), dealt("2h")
    assert picture(lambda p: ace.paint(p, 0.2)) == picture(lambda p: two.paint(p, 0.2))
    assert not ace.has_shown(0, 0.2)
    assert picture(lambda p: ace.paint(p, ace.seconds)) == picture(laid.paint)
    assert ace.has_shown(0, ace.seconds)


@pytest.mark.parametrize(
    ("suits", "keys", "cards"),
    [
        (True, "K H 1 0 S", ["Kh", "Ts"]),
        (True, "K Q D 5 Backspace C", ["Qd"]),
        (False, "A 1 0 T 7 S", ["Ax", "Tx", "Tx", "7x"]),
    ],
)
def test_a_real_card_is_one_or_two_keys(suits, keys, cards):
    entry, entered = CardEntry(suits=suits), []
    entry.entered.connect(entered.append)
    for key in keys.split():
        entry.press(key)
    assert entered == cards


def test_cards_that_are_gone_cannot_be_clicked():
    entry, entered = CardEntry(), []
    entry.entered.connect(entered.append)
    entry.offer(["Qd"])
    for sign in "KdQhd":
        entry.keys[sign].click()
    assert entered == ["Qd"]
