"""Colours, fonts and sizes: a starship's console over the lagoons of Risa.

Lay widgets out for a 1280×640 window and pass every length through `px`. The window picks the
scale from its size and rebuilds its pages when that changes, so never keep a `px` at import time.
A felt draws in its own stage units, and needs no `px`.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from PySide6.QtGui import QColor, QFont, QFontDatabase

from risa_desktop.paths import RESOURCES

# The console.
SPACE = QColor("#07080d")
PANEL = QColor("#13151f")
RAISED = QColor("#212536")
LINE = QColor("#3a4059")
TEXT = QColor("#f4eee4")
DIM = QColor("#a6abc2")
INK = QColor("#0b0b10")  # text on any of the bright colours
AMBER = QColor("#ffab2e")  # the main action, and whose turn it is
PEACH = QColor("#ffc49b")
LILAC = QColor("#c7a3e8")
BLUE = QColor("#94bfff")
GOOD = QColor("#7fe0a1")
BAD = QColor("#ff8577")

# The table.
GREEN = QColor("#11694a")  # the zero, and leaves
FELT_INK = QColor("#f3e6b8")  # printed markings
WOOD = QColor("#6b3718")
BRASS = QColor("#d9b25f")
IVORY = QColor("#fbf6ea")
RED = QColor("#c01f2f")
BLACK = QColor("#16161b")
SAND = QColor("#eabe86")
GOLD = QColor("#ffd98a")  # lamplight


@dataclass(frozen=True, eq=False)
class Hour:
    """The light of one time of day on Risa. `FELT_INK` reads on each of its colours."""

    sky: tuple[QColor, ...]  # from overhead down to the horizon
    water: tuple[QColor, ...]  # from the horizon, or the shallows, to the deep
    shade: QColor  # whatever stands against the light
    rail: QColor


def _hour(sky: str, water: str, shade: str, rail: str) -> Hour:
    above, below = (tuple(map(QColor, codes.split())) for codes in (sky, water))
    return Hour(above, below, QColor(shade), QColor(rail))


LAGOON = _hour("#082c4a #0a4f6c #0b6c70", "#06706f #055b69 #06344f", "#03222b", "#8a5c2a")
REEF = _hour("#061a38 #0a3358 #0d5266", "#0f568c #103f7c #0c1c4c", "#050d29", "#6a4a2c")
SUNSET = _hour("#25154f #5c1d63 #97265a #a63620", "#722650 #2f2a5e #0b3550", "#170a28", "#5c2418")
DAWN = _hour("#0b2a52 #2c4078 #77407c #a8404e", "#3d4a80 #0a5a6c #06384e", "#0a1530", "#7c5028")
DUSK = _hour("#1a1240 #3a1a58 #5c2060 #7c2850", "#44205a #1e1c4c #0c1834", "#100822", "#46203c")
EMBER = _hour("#2c0d2c #661538 #9c2a2c #a84812", "#6e2230 #3c1434 #1c0c28", "#1a0714", "#3a1a1c")
NIGHT = _hour("#090d30 #14215c #27408a #7a3f80", "#2b2f74 #101f54 #081232", "#050720", "#1c2352")
AURORA = _hour("#071430 #082c48 #084a56 #0c6258", "#094a52 #07304a #05162e", "#030f1c", "#12333c")
FESTIVAL = _hour("#130b38 #2e1766 #5a2280 #963070", "#4a1f6c #251658 #100c34", "#0c0624", "#341a52")
SUNS = (  # the greater and the lesser, each from its crown to its foot
    (QColor("#ffe9a0"), QColor("#ff8a3c")),
    (QColor("#ffd0c0"), QColor("#ff5f7e")),
)
LANTERNS = (AMBER, QColor("#ff7a66"), QColor("#ffd27a"), QColor("#e58ae0"), QColor("#6fe0d0"))

# Neighbours differ most, and the first ten also differ for the colour-blind.
PLACE_COLOURS = tuple(
    QColor(code)
    for code in (
        "#ffd21f",
        "#2a62e0",
        "#ff7f1f",
        "#f5f5f0",
        "#8a2fc2",
        "#45d9f0",
        "#ff8fc7",
        "#8a4b1f",
        "#b6ee3c",
        "#d81b4a",
        "#1b2a78",
        "#ffd9ad",
        "#00796f",
        "#d5b8ff",
        "#6e0f2a",
        "#a8f5cd",
        "#565d6b",
        "#f03cdc",
        "#9c9412",
        "#8fb4e8",
    )
)

TOUCH = 44  # the least height of anything that is pressed
GAP = 8
RADIUS = 14
TIGHT_WINDOW = (1180, 620)  # the least that holds the design at full size
LEAST_WINDOW = (826, 434)  # 1366×768 at 150% leaves 910×440 under its task bar and title
_DESIGN_WINDOW = (1280, 640)

Role = Literal["body", "strong", "small", "caption", "heading", "title", "amount", "huge"]
_ROLES: dict[Role, tuple[bool, int, bool]] = {  # condensed, size, bold
    "body": (False, 15, False),
    "strong": (False, 15, True),
    "small": (False, 13, False),
    "caption": (True, 15, False),
    "heading": (True, 20, True),
    "title": (True, 30, True),
    "amount": (True, 28, True),
    "huge": (True, 56, True),
}

_scale = 1.0


def scale() -> float:
    return _scale


def set_scale(factor: float) -> None:
    global _scale
    _scale = factor


def scale_for(width: int, height: int) -> float:
    """The largest step at which the design fits this window: quarters up, twentieths down."""
    if (tight := min(width / TIGHT_WINDOW[0], height / TIGHT_WINDOW[1])) < 1:
        return int(tight * 20 + 0.01) / 20
    room = min(width / _DESIGN_WINDOW[0], height / _DESIGN_WINDOW[1])
    return max(1.0, int(room * 4 + 0.1) / 4)


def px(length: float) -> int:
    return round(length * _scale)


def font(role: Role = "body") -> QFont:
    """A font for widgets, at the window's scale."""
    condensed, size, bold = _ROLES[role]
    return display_font(px(size), bold) if condensed else body_font(px(size), bold)


def display_font(size: float, bold: bool = True, capitals: bool = True) -> QFont:
    """Condensed capitals with digits of equal width. `size` is taken as it is."""
    return QFont(_font("Antonio", round(size), bold, capitals))


def body_font(size: float, bold: bool = False) -> QFont:
    """The plain sans. `size` is taken as it is."""
    return QFont(_font("Inter", round(size), bold, False))


def place_colour(place: int) -> QColor:
    """`place` counts from 0. Always show its number, `place + 1`, with the colour."""
    return PLACE_COLOURS[place % len(PLACE_COLOURS)]


def ink_on(ground: QColor) -> QColor:
    """Black or white, whichever reads better on this colour."""
    return max(QColor("black"), QColor("white"), key=lambda ink: contrast(ink, ground))


def contrast(one: QColor, other: QColor) -> float:
    """The WCAG contrast ratio."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(max(0.0, min(1.0, opacity)))
    return result


def mixed(one: QColor, other: QColor, share: float) -> QColor:
    """`one`, moved `share` of the way to `other`."""
    return QColor.fromRgbF(
        one.redF() + (other.redF() - one.redF()) * share,
        one.greenF() + (other.greenF() - one.greenF()) * share,
        one.blueF() + (other.blueF() - one.blueF()) * share,
    )


@cache
def load_fonts() -> None:
    for file in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(file))


@lru_cache(maxsize=256)
def _font(family: str, size: int, bold: bool, capitals: bool) -> QFont:
    load_fonts()
    made = QFont(family)
    made.setPixelSize(max(1, size))
    made.setBold(bold)
    # Unhinted text keeps its width when a felt is scaled.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    if capitals:
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 103)
    return made


def _luminance(colour: QColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
