"""What a backup folder holds: one branch in large figures, or several to pick from."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from risa_desktop.floor.bank.settings import Figures
from risa_desktop.floor.occasion import USUAL_NAME
from risa_desktop.office.backups.branches import BranchLine
from risa_desktop.office.backups.wording import figure_titles, last_booking, standing
from risa_desktop.office.times import date, moment
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.tile import Tile
from risa_desktop.words import number, tr

_MOST_IN_VIEW = 4
_COLOURS = {"best": theme.GOOD, "open": theme.AMBER, "unreadable": theme.BAD}


class BranchList(QWidget):
    """The branch that a restore would take comes first, and then those with the most play."""

    def __init__(self, branches: Sequence[BranchLine]) -> None:
        super().__init__()
        self._first, *others = ordered = sorted(branches, key=_order)
        columns = Column(tr("Evening"), 4.6), *figure_columns(), Column(tr("State"), 3.4)
        self.listing = Listing[BranchLine](tr("Branches"), columns, "", picking=True)
        if others:
            self.listing.show_lines([_line(branch) for branch in ordered])
            rows = min(len(ordered), _MOST_IN_VIEW + 0.5)
            self.listing.setFixedHeight(theme.px(round(rows * theme.TOUCH) + 32))
            self.setLayout(column(self.listing))
        elif figures := self._first.figures:
            title = f"{self._first.name or USUAL_NAME} · {date(figures.last_booking)}"
            self.setLayout(column(Label(title, "title", wrap=True), row(*figure_tiles(figures))))

    @property
    def picked(self) -> BranchLine:
        return self.listing.picked or self._first


def figure_tiles(figures: Figures) -> list[Tile]:
    counts = map(number, (figures.guests, figures.rounds, figures.credits))
    texts = *counts, moment(figures.last_booking) if figures.last_booking else "–"
    tiles = [Tile(title, theme.PEACH) for title in figure_titles()]
    for tile, text in zip(tiles, texts, strict=True):
        tile.show_text(text)
    return tiles


def figure_columns() -> list[Column]:
    shares = 1.1, 1.3, 1.6, 3.2
    return [
        Column(title, share, True) for title, share in zip(figure_titles(), shares, strict=True)
    ]


def figure_cells(figures: Figures | None) -> list[str]:
    if figures is None:
        return ["–"] * len(figure_titles())
    return [*map(number, (figures.guests, figures.rounds, figures.credits)), last_booking(figures)]


def _order(branch: BranchLine) -> tuple[object, ...]:
    figures = branch.figures
    play = (-figures.rounds, -figures.guests, -figures.credits) if figures else (1,)
    return branch.standing != "best", branch.standing != "open", play


def _line(branch: BranchLine) -> Line[BranchLine]:
    state = Tinted(standing(branch), _COLOURS.get(branch.standing, theme.DIM))
    name = (branch.name or USUAL_NAME) if branch.figures else "–"
    return Line(branch, [name, *figure_cells(branch.figures), state])
