import numpy as np
import zxingcpp
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from risa_desktop.floor.messages import HallPhones
from risa_desktop.ui.parts.join_card import ON_PAPER, draw_join_card, join_steps


def test_the_card_gives_a_wifis_name_in_utf_8(qapp):
    picture = QImage(1000, 1200, QImage.Format.Format_Grayscale8)
    picture.fill(255)
    with QPainter(picture) as painter:
        steps = join_steps(HallPhones(wifi="Kavárna"), "")
        draw_join_card(painter, QRectF(picture.rect()), steps, ON_PAPER)
    (code,) = zxingcpp.read_barcodes(np.reshape(picture.constBits(), (1200, 1000)))
    assert code.bytes == "WIFI:T:nopass;S:Kavárna;;".encode()
