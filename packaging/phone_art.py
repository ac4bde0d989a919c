"""Export the window's cards, views and colours for the phones. Run it after changing one."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from risa_desktop.paths import RESOURCES
from risa_desktop.rules.cards import RANKS, SUITS
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.tribbles.cards import POWERS
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.games.poker.cloth import DRAW, HOLDEM
from risa_desktop.ui.games.tribbles.card import paint_front
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.card_art import CARD, paint_back, paint_face
from risa_desktop.ui.parts.chip import DENOMINATIONS, chip_colour
from risa_desktop.ui.parts.scenery.backdrop import paint_view
from risa_desktop.ui.table.felt import AnyFelt

FOLDER = RESOURCES / "phone"
ZOOM = 2.4
LITTER_SIZES = 5
VIEW = (720, 1000)

Grid = Sequence[Sequence[Callable[[QPainter], None]]]


def grids() -> dict[str, Grid]:
    faces = [[partial(paint_face, card=rank + suit) for rank in RANKS] for suit in SUITS]
    fronts = [
        [partial(paint_front, power=power, size=size) for power in POWERS]
        for size in range(LITTER_SIZES)
    ]
    return {"cards": [*faces, [paint_back]], "tribbles": fronts}


def sheet(grid: Grid) -> QImage:
    size = CARD.size() * ZOOM
    width, height = round(size.width()), round(size.height())
    image = QImage(width * len(grid[0]), height * len(grid), QImage.Format.Format_RGB32)
    image.fill(theme.IVORY)
    for row, cards in enumerate(grid):
        for column, paint in enumerate(cards):
            with QPainter(image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(column * width, row * height)
                painter.scale(ZOOM, ZOOM)
                paint(painter)
    return image


def hours() -> dict[str, theme.Hour]:
    """Each game's light. The two pokers share a felt, which picks its cloth by the rules."""
    felts = {game: cast(type[AnyFelt], game_screen(game).felt) for game in GAMES}
    cloths = {game: felt.cloth for game, felt in felts.items()} | {"draw": DRAW, "holdem": HOLDEM}
    return {game: cloth.hour for game, cloth in cloths.items()}


def view(hour: theme.Hour) -> QImage:
    image = QImage(*VIEW, QImage.Format.Format_RGB32)
    image.fill(hour.shade)
    with QPainter(image) as painter:
        paint_view(painter, QRectF(image.rect()), hour, calm=True)
    return image


def pictures() -> dict[str, QImage]:
    views = {f"view-{game}": view(hour) for game, hour in hours().items()}
    return views | {name: sheet(grid) for name, grid in grids().items()}


def lighting(selector: str, game: str) -> str:
    """The colours stand in for the view until it has come."""
    hour = hours()[game]
    colours = {"felt": hour.sky[-2], "felt-edge": hour.sky[0], "rail": hour.rail}
    tints = " ".join(f"--{name}: {colour.name()};" for name, colour in colours.items())
    return f"{selector} {{ {tints} --view: url(view-{game}.webp); }}\n"


def palette() -> str:
    colours = {name: value for name, value in vars(theme).items() if isinstance(value, QColor)}
    for place, colour in enumerate(theme.PLACE_COLOURS):
        colours |= {f"place_{place}": colour, f"on_place_{place}": theme.ink_on(colour)}
    for value in DENOMINATIONS:
        colour = chip_colour(value)
        colours |= {f"chip_{value}": colour, f"on_chip_{value}": theme.ink_on(colour)}
    lines = (f"  --{name.lower().replace('_', '-')}: {c.name()};\n" for name, c in colours.items())
    games = "".join(lighting(f'body[data-game="{game}"]', game) for game in GAMES)
    root = f":root {{\n{''.join(lines)}}}\n{lighting('body', 'holdem')}"
    return f"/* Written by packaging/phone_art.py. */\n{root}{games}"


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QGuiApplication()
    (FOLDER / "palette.css").write_text(palette(), encoding="utf-8", newline="\n")
    for name, picture in pictures().items():
        if not picture.save(str(FOLDER / f"{name}.webp"), quality=80):
            raise SystemExit(f"{name}.webp cannot be written")
    application.shutdown()


if __name__ == "__main__":
    main()
