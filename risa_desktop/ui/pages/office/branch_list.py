"""What a backup folder holds: one branch in large figures, or several to pick from."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from risa_desktop.floor.bank.settings import Figures
from risa_desktop.floor.occasion import USUAL_NAME
from risa_desktop.office.backups.branches import BranchLine
from risa_desktop.office.backups.wording import figure_titles, last_booking, standing, which_bank
from risa_desktop.office.times import date, moment
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.tile import Tile
from risa_desktop.words import number, tr

_MOST_IN_VIEW = 4
_COLOURS = {"best": theme.GOOD, "open": theme.AMBER}


class BranchList(QWidget):
    """In the command's order. Where a person must choose, nothing is picked for them."""

    def __init__(self, branches: Sequence[BranchLine]) -> None:
        super().__init__()
        self._branches = branches
        columns = Column(tr("Which bank"), 4.6), *figure_columns(), Column(tr("State"), 3.4)
        self.listing = Listing[BranchLine](tr("Banks"), columns, "", picking=True)
        several_evenings = len({branch.evening for branch in branches}) > 1
        self.listing.show_lines([_line(branch, named=several_evenings) for branch in branches])
        best = (place for place, branch in enumerate(branches) if branch.standing == "best")
        self.listing.rows.mark(next(best, None), reveal=True)
        in_view = min(len(branches), _MOST_IN_VIEW + 0.5)
        self.listing.setFixedHeight(theme.px(round(in_view * theme.TOUCH) + 32))
        first, shown = branches[0], column()
        if len(branches) == 1 and first.figures:
            title = f"{first.name or USUAL_NAME} · {date(first.figures.last_booking)}"
            shown = column(Label(title, "title", wrap=True), row(*figure_tiles(first.figures)))
        elif not several_evenings:
            name = next((one.name for one in branches if one.figures), "")
            shown = column(Label(name or USUAL_NAME, "strong", wrap=True))
        shown.addWidget(self.listing)
        self.setLayout(shown)
        self.listing.setVisible(len(branches) > 1)

    @property
    def picked(self) -> BranchLine | None:
        return self.listing.picked

    def step(self, key: str) -> bool:
        if key in ("Up", "Down") and self.picked is None:
            self.listing.rows.mark(0 if key == "Down" else len(self._branches) - 1, reveal=True)
            return True
        return self.listing.step(key)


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


def _line(branch: BranchLine, *, named: bool) -> Line[BranchLine]:
    """`named`: the folder has several evenings, so the event's name tells them apart."""
    colour = theme.BAD if branch.damaged else _COLOURS.get(branch.standing, theme.DIM)
    which = which_bank(branch)
    if named and branch.figures:
        name = branch.name or USUAL_NAME
        which = f"{which} · {name}" if branch.origin else name
    return Line(branch, [which, *figure_cells(branch.figures), Tinted(standing(branch), colour)])
