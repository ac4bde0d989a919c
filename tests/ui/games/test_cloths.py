from itertools import islice
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from risa_desktop.floor.occasion import Occasion
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.scenery.backdrop import paint_backdrop
from risa_desktop.ui.table.stage import STAGE
from tests.benchmarks.play import steps
from tests.fair import open_fair


def felt_of(station, game):
    open_fair(station)
    felt = game_screen(game).felt()
    felt.resize(STAGE.size().toSize())
    felt.show_table(station.table.view(game))
    return felt


class Reader(QPainter):
    """Notes each text's contrast with what was drawn under it, where that is poorest."""

    def __init__(self, image):
        super().__init__(image)
        self.image, self.contrasts = image, {}

    def drawText(self, at, *rest):
        ink, text = self.pen().color(), rest[-1]
        if isinstance(at, QPointF) and text.strip() and self.opacity() == 1:
            metrics = self.fontMetrics()
            area = QRectF(at.x(), at.y(), metrics.horizontalAdvance(text), -metrics.capHeight())
            found = []
            for step in range(40):
                dot = QPointF(
                    area.width() * (step + 0.5) / 40, area.height() * (step % 4 + 0.5) / 4
                )
                ground = self.image.pixelColor(self.transform().map(at + dot).toPoint())
                found.append(theme.contrast(theme.mixed(ground, ink, ink.alphaF()), ground))
            # A star or a printed line may cross a letter.
            self.contrasts[text] = min(sorted(found)[4], self.contrasts.get(text, 21))
        super().drawText(at, *rest)


@pytest.mark.parametrize("game", GAMES)
def test_words_read_on_the_cloth(qapp, station, game):
    felt, poor, read = felt_of(station, game), {}, 0
    for move, step in enumerate(islice(steps(station, game, Random(1)), 13)):
        if move % 4 == 0:
            felt.grab()
            image = QImage(felt.size(), QImage.Format.Format_RGB32)
            image.fill(theme.SPACE)
            with Reader(image) as reader:
                reader.save()
                felt.paint_background(reader)
                reader.restore()
                felt.paint(reader)
            read += len(reader.contrasts)
            poor |= {text: round(it, 1) for text, it in reader.contrasts.items() if it < 4.5}
        step()
        felt.show_table(station.table.view(game), animate=False)
    assert read and poor == {}


def test_each_game_has_its_own_light(qapp, station):
    assert len({felt_of(station, game).cloth.hour for game in GAMES}) == len(GAMES)


@pytest.mark.parametrize("game", ["attractions", "darts"])
def test_the_events_plate_stays_on_the_rail(qapp, station, game, monkeypatch):
    felt, inside = felt_of(station, game), STAGE.adjusted(0, 28, 0, 0).toRect()
    plain, whole = felt.grab(inside).toImage(), felt.grab().toImage()
    monkeypatch.setattr(brand, "_current", Occasion("Velký galaktický večer na Rise"))
    assert felt.grab(inside).toImage() == plain
    assert felt.grab().toImage() != whole


@pytest.mark.parametrize("name", [k for k, v in vars(theme).items() if isinstance(v, theme.Hour)])
def test_words_read_anywhere_on_a_calm_backdrop(qapp, name):
    image = QImage(1280, 720, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_backdrop(painter, QRectF(image.rect()), getattr(theme, name))
    # Each dot is as large as a letter, beside which a star or a lit window is nothing.
    dots = image.scaled(40, 22, mode=Qt.TransformationMode.SmoothTransformation)
    grounds = [dots.pixelColor(x, y) for x in range(40) for y in range(22)]
    assert min(theme.contrast(theme.FELT_INK, ground) for ground in grounds) >= 4.5
