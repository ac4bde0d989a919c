"""Logos as organisers have them, chosen in the window."""

from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QImage

from risa_desktop.refusal import Refused
from risa_desktop.ui.pages.office.logo_file import read_logo

LOGOS = Path(__file__).parent / "logos"
RED = QColor("red")


@pytest.fixture
def drawn(qapp, tmp_path):
    def draw(inside, encoding="utf-8"):
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200">{inside}</svg>'
        (tmp_path / "logo.svg").write_text(svg, encoding=encoding)
        return QImage.fromData(read_logo(tmp_path / "logo.svg"))

    return draw


@pytest.mark.parametrize("name", ["logo-clipped.svg", "logo-nested.svg"])
def test_a_clipped_or_nested_drawing_is_its_red_circle(qapp, name):
    picture = QImage.fromData(read_logo(LOGOS / name))
    assert (picture.width(), picture.height()) == (900, 450)
    assert [picture.pixelColor(x, y) == RED for x, y in [(450, 225), (450, 60), (290, 60)]] == [
        True,
        True,
        False,
    ]


def test_a_tiff_is_read(qapp):
    assert not QImage.fromData(read_logo(LOGOS / "logo.tif")).isNull()


def test_text_in_a_font_that_is_missing_is_still_drawn(drawn):
    picture = drawn(
        '<text y="180" font-size="240" font-family="Nope" fill="red">ŘÍ</text>', "utf-16"
    )
    assert any(picture.pixelColor(x, 300) == RED for x in range(900))


def copies(levels):
    groups = (f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(levels))
    first = '<rect id="a0" width="9" height="9"/>'
    return f'<defs>{first}{"".join(groups)}</defs><use href="#a{levels}"/>'


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        (copies(5), "too intricate"),
        (copies(30), "too intricate"),
        ('<g id="a"><use href="#a"/></g>', "too intricate"),
        ("<g>" * 5000 + "</g>" * 5000, "too intricate"),
        ('<image href="photo.png" width="9" height="9"/>', "another file"),
        ("", "blank"),
        ("<g>", "damaged"),
    ],
    ids=lambda value: value[:14],
)
def test_a_drawing_that_cannot_be_shown_is_refused(drawn, inside, cause):
    with pytest.raises(Refused, match=cause):
        drawn(inside)


def test_a_few_copies_are_drawn(drawn):
    assert drawn(copies(2)).pixelColor(5, 5) == QColor("black")
