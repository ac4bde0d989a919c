"""The evening's report on A4."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from risa_desktop.floor.bank.guests.standings import Standing, Standings
from risa_desktop.floor.names import mystery_guest, station_title
from risa_desktop.floor.station.station import Station
from risa_desktop.office.requests.prizes import PrizeLine, Prizes
from risa_desktop.office.requests.statistics import (
    GetStatistics,
    Level,
    LevelsSince,
    Statistics,
    with_chips_won,
)
from risa_desktop.office.requests.trays import Tray, Trays
from risa_desktop.office.show_wording import goes_to
from risa_desktop.office.times import clock, date
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.pages.office.figures import (
    headline_figures,
    hologram_lines,
    level_lines,
    table_name,
)
from risa_desktop.ui.pages.office.plot import Bars, Lines, Look
from risa_desktop.ui.pages.office.printing.lettering import draw_line
from risa_desktop.ui.pages.office.tray import tray_outcome
from risa_desktop.ui.parts import paper, theme
from risa_desktop.ui.parts.paint import LEFT, RIGHT, draw_text, rounded
from risa_desktop.ui.parts.paper import BODY, Leaf
from risa_desktop.words import number, signed, tr

LAST_PLACE = 10
_MOST_LEADERS = 30  # where ties share the last place
_DARKER = 150  # the console's colours are too pale for paper
_HEADING, _LINE, _BAR = 130, 54, 40
_MOST_BARS = int((BODY.height() - _HEADING) / _BAR)
_Block = tuple[float, Callable[[QPainter, QRectF], None]]
"""A height that is kept on one page, and what draws into it."""


@dataclass(frozen=True)
class Facts:
    statistics: Statistics
    levels: list[Level]
    leaders: list[Standing]
    trays: list[Tray]
    prizes: list[PrizeLine]


def gather_facts(station: Station) -> Facts:
    ask = station.ask
    leaders = [one for one in ask(Standings(_MOST_LEADERS)) if one.place <= LAST_PLACE]
    statistics = ask(GetStatistics())
    levels = with_chips_won(ask(LevelsSince()), statistics.chip_results)
    return Facts(statistics, levels, leaders, ask(Trays()), ask(Prizes()))


def report_leaves(facts: Facts) -> list[Leaf]:
    pages: list[list[tuple[QRectF, Callable[[QPainter, QRectF], None]]]] = [[]]
    top = BODY.top()
    for height, draw in _blocks(facts):
        if top + height > BODY.bottom():
            pages.append([])
            top = BODY.top()
        pages[-1].append((QRectF(BODY.left(), top, BODY.width(), height), draw))
        top += height

    times = [level.time for level in facts.levels] or [facts.statistics.began]
    about = [f"{date(times[0])} {clock(times[0])}–{clock(times[-1])}"]
    if facts.statistics.stage != "closed":
        about.append(tr("The evening is not closed, so these figures may still change."))
    title = tr("Report of the evening")

    def leaf(place: int, painter: QPainter) -> None:
        paper.draw_frame(painter, title, "  ·  ".join([*about, f"{place + 1} / {len(pages)}"]))
        for area, draw in pages[place]:
            draw(painter, area)

    return [partial(leaf, place) for place in range(len(pages))]


def _both_names(guest: Standing) -> str:
    if guest.unlisted:  # the report gets passed round
        return tr("Anonymous")
    return " · ".join(filter(None, (guest.name, guest.nickname))) or mystery_guest(guest.ending)


def _blocks(facts: Facts) -> Iterator[_Block]:
    statistics = facts.statistics
    figures = headline_figures(statistics, facts.levels[-1] if facts.levels else Level())
    yield 190, partial(_draw_figures, figures)
    yield from _table(
        tr("The richest guests"),
        (tr("Guest"), tr("Packs"), tr("Credits")),
        [
            (
                f"{s.place}.  {_both_names(s)}",
                number(s.packs),
                number(s.credits),
            )
            for s in facts.leaders
        ],
    )
    yield _chart(tr("Credits in play"), level_lines(facts.levels, darker=_DARKER), 600)
    bars = Bars(_result_bars(facts), theme.GOOD.darker(_DARKER), theme.BAD.darker(_DARKER))
    yield _chart(tr("House result"), bars, max(500, len(bars.bars) * _BAR))
    yield from _table(
        tr("Tables"),
        (tr("Table"), tr("Rounds"), tr("Staked"), tr("House")),
        [
            (table_name(t, statistics), number(t.rounds), number(t.staked), signed(t.result))
            for t in statistics.tables
        ]
        + [(name, "", "", signed(-lost)) for name, lost in hologram_lines(statistics).items()],
    )
    yield from _table(
        tr("Chips"),
        (tr("Station"), tr("Handed out, net"), tr("Result in chips")),
        [
            (station_title(t.station_name), number(t.handed_out), tray_outcome(t))
            for t in facts.trays
            if t.in_use
        ],
    )
    yield from _table(
        tr("Voids and corrections"),
        (tr("Croupier"), tr("Rounds"), tr("Voids"), tr("Corrections")),
        [
            (c.name or "–", *map(number, (c.rounds, c.voids, c.corrections)))
            for c in statistics.croupiers
        ],
    )
    yield from _table(
        tr("Prizes"),
        (tr("Sold to"), tr("Credits")),
        [(_holding(p), number(p.prize.paid)) for p in facts.prizes if p.prize.buyer],
    )
    yield from _table(
        tr("Prizes won"),
        (tr("Winner"),),
        [(f"{goes_to(p.prize)} · {_holding(p)}",) for p in facts.prizes if p.prize.winner],
    )


def _holding(line: PrizeLine) -> str:
    return f"{tr('Anonymous') if line.unlisted else line.holder_title}: {line.prize.name}"


def _result_bars(facts: Facts) -> list[tuple[str, int]]:
    """Of each game, and each table with no laptop. Past one page, the smallest are left out."""
    results = Counter[str]()
    for table in facts.statistics.tables:
        results[short_title(table.game)] += table.result
    results.update({t.station_name: t.result for t in facts.trays if t.result and not t.laptop})
    largest = sorted(results.items(), key=lambda bar: -abs(bar[1]))[:_MOST_BARS]
    return sorted(largest, key=lambda bar: -bar[1])


def _draw_figures(figures: dict[str, str], painter: QPainter, area: QRectF) -> None:
    width = area.width() / len(figures)
    for place, (name, value) in enumerate(figures.items()):
        tile = QRectF(area.left() + place * width, area.top(), width - 24, 10)
        painter.fillPath(rounded(tile, 5), paper.BANDS[place % len(paper.BANDS)])
        draw_text(
            painter,
            tile.adjusted(0, 30, 0, 100),
            value,
            paper.display(72),
            paper.INK,
            LEFT,
            shrink=0.3,
        )
        draw_text(
            painter, tile.adjusted(0, 120, 0, 150), name, paper.display(30), paper.FAINT, LEFT
        )


def _draw_heading(painter: QPainter, area: QRectF, title: str) -> QRectF:
    """Gives what is left of `area`."""
    heading = QRectF(area.left(), area.top() + 50, area.width(), _HEADING - 50)
    draw_text(painter, heading, title, paper.display(56), paper.INK, LEFT)
    return area.adjusted(0, _HEADING, 0, 0)


def _table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[_Block]:
    def draw_top(painter: QPainter, area: QRectF) -> None:
        rest = _draw_heading(painter, area, title)
        _draw_row(header, painter, rest.adjusted(0, 0, 0, -_LINE), faint=True)
        _draw_row(rows[0], painter, rest.adjusted(0, _LINE, 0, 0))

    if rows:
        yield _HEADING + 2 * _LINE, draw_top
        yield from ((_LINE, partial(_draw_row, cells)) for cells in rows[1:])


def _draw_row(
    cells: Sequence[str], painter: QPainter, area: QRectF, *, faint: bool = False
) -> None:
    font, ink = (paper.display(30), paper.FAINT) if faint else (paper.body(31), paper.INK)
    width, right = 270, area.right()
    for text in reversed(cells[1:]):
        right -= width
        draw_text(
            painter, QRectF(right + 20, area.top(), width - 20, _LINE), text, font, ink, RIGHT
        )
    first = QRectF(area.left(), area.top(), right - area.left(), _LINE)
    draw_line(painter, first, cells[0], font, ink)
    painter.fillRect(QRectF(area.left(), area.bottom() - 1, area.width(), 1.5), paper.RULE)


def _chart(title: str, plot: Lines | Bars, height: int) -> _Block:
    def draw(painter: QPainter, area: QRectF) -> None:
        plot.draw(painter, _draw_heading(painter, area, title), Look(paper.body(29), paper.FAINT))

    return _HEADING + height, draw
