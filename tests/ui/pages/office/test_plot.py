"""The charts' lines, bars and axes."""

from datetime import datetime

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from risa_desktop.ui.pages.office import plot
from risa_desktop.ui.pages.office.charts import Chart
from risa_desktop.ui.pages.office.plot import Bars, Curve, Lines, Look
from risa_desktop.ui.parts import theme

SEVEN = datetime(2027, 1, 2, 19).timestamp()


@pytest.fixture
def draw(qapp, monkeypatch):
    """Gives the picture, and where each text was put."""

    def draw(shown):
        texts = {}
        monkeypatch.setattr(plot, "draw_text", lambda _, at, text, *rest: texts.update({text: at}))
        picture = QImage(500, 200, QImage.Format.Format_RGB32)
        picture.fill(Qt.GlobalColor.black)
        with QPainter(picture) as painter:
            shown.draw(painter, QRectF(picture.rect()), Look(theme.body_font(13), theme.DIM))
        return picture, texts

    return draw


def across(picture, y, colour):
    return [x for x in range(picture.width()) if picture.pixelColor(x, round(y)) == colour]


def test_a_line_passes_its_values_at_their_labels(draw):
    points = [(SEVEN - 600, 0), (SEVEN + 3600, 0), (SEVEN + 3600, 400), (SEVEN + 4.5 * 3600, 400)]
    picture, texts = draw(Lines([Curve("Credits", theme.AMBER, points)], timed=True))
    assert [*texts] == ["0", "100", "200", "300", "400", *(f"{hour}:00" for hour in range(19, 24))]
    rising = across(picture, texts["200"].top(), theme.AMBER)
    assert rising[0] == pytest.approx(texts["20:00"].center().x(), abs=2)
    assert picture.pixelColor(round(texts["22:00"].left()), int(texts["400"].top())).red() > 200


def test_one_peak_among_thousands_of_points_is_drawn(draw):
    points = [(x, 400 if x == 4747 else 10) for x in range(10_000)]
    picture, texts = draw(Lines([Curve("Credits", theme.AMBER, points)]))
    assert across(picture, texts["300"].top(), theme.AMBER)


@pytest.mark.parametrize("points", [[(0, 0)], [(0, -5), (SEVEN, 10**12)], [(SEVEN, 3)] * 2])
@pytest.mark.parametrize("timed", [False, True])
def test_any_range_has_a_few_labels(draw, points, timed):
    _, texts = draw(Lines([Curve("Credits", theme.AMBER, points, filled=True)], timed))
    assert 2 <= len(texts) <= 14


def test_bars_are_to_scale_beside_the_longest_name(draw):
    bars = [("Stůl u šatny " * 9, 300), ("Dice", -100)]
    picture, texts = draw(Bars(bars, theme.GOOD, theme.BAD))
    gain = across(picture, texts["+300"].top(), theme.GOOD)
    loss = across(picture, texts["Dice"].top(), theme.BAD)
    assert len(gain) == pytest.approx(3 * len(loss), abs=5) and len(gain) > 150
    assert texts["Dice"].right() < loss[0] < loss[-1] < gain[0] < gain[-1] < texts["+300"].left()


def test_pointing_at_a_line_reads_it(qapp):
    chart = Chart("Credits")
    chart.show_plot(Lines([Curve("Jana", theme.AMBER, [(0, 47), (40, 747), (100, 5)])]))
    chart.resize(500, 200)
    chart.show()
    before = chart.grab().toImage()
    QTest.mouseMove(chart.windowHandle(), QPoint(300, 100))
    assert chart.reading()[1:] == ["Jana: 747"]
    assert chart.grab().toImage() != before
    chart.close()
