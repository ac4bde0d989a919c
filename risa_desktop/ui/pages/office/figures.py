"""The evening's figures as the dashboard and the report both show them."""

from collections.abc import Sequence

from risa_desktop.floor.names import station_title
from risa_desktop.office.requests.statistics import Level, Statistics, TableFigures
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.pages.office.plot import Curve, Lines
from risa_desktop.ui.parts import theme
from risa_desktop.words import number, signed, tr


def headline_figures(statistics: Statistics, now: Level) -> dict[str, str]:
    return {
        tr("Guests"): number(statistics.guests),
        tr("Credits in play"): number(now.in_play),
        tr("Packs issued"): number(statistics.packs),
        tr("Guests out of packs"): number(statistics.out_of_packs),
        tr("Chips still out"): number(now.chips_out),
        tr("Rounds"): number(statistics.rounds),
        tr("House result"): signed(statistics.result),
    }


def level_lines(levels: Sequence[Level], *, darker: int = 100) -> Lines:
    curves = []
    for figure, name, colour in (
        ("in_play", tr("All credits"), theme.AMBER),
        ("from_packs", tr("From packs"), theme.BLUE),
        ("chips_out", tr("As chips"), theme.LILAC),
    ):
        points = [(level.time / 1000, getattr(level, figure)) for level in levels]
        if any(value for _, value in points):
            filled, dashed = figure == "in_play", figure == "from_packs"
            curves.append(Curve(name, colour.darker(darker), points, filled, dashed))
    return Lines(curves, timed=True)


def table_name(table: TableFigures, statistics: Statistics) -> str:
    alone = all(other.station == table.station for other in statistics.tables)
    return short_title(table.game) + ("" if alone else f" · {station_title(table.station_name)}")


def hologram_lines(statistics: Statistics) -> dict[str, int]:
    """What each table's holograms have lost, under its title."""
    alone = len({table.station for table in statistics.tables}) == 1
    title = tr("Of poker: holograms (budget {n})", n=statistics.hologram_budget)
    return {
        title + ("" if alone else f" · {station_title(station)}"): lost
        for station, lost in statistics.hologram_losses.items()
    }
