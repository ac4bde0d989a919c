"""Before the play is cleared: what the trial did to badges and guests, each to undo or keep."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from risa_desktop.office.requests.practice import Practised
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_ROWS_SHOWN = 5


class PractisedList(QWidget):
    def __init__(self, practised: Sequence[Practised]) -> None:
        super().__init__()
        self.kept: frozenset[str] = frozenset()
        self._practised = practised
        columns = Column(tr("In the trial run"), 8), Column(tr("After clearing"), 2.6)
        self.listing = Listing[str](tr("In the trial run"), columns, "", picking=True)
        self.listing.setFixedHeight(px(30 + theme.TOUCH * min(len(practised), _ROWS_SHOWN)))
        self.listing.moved.connect(self._show)
        self._one = Pill("", "Space", self._turn_one, colour=theme.BLUE)
        self._all = Pill("", "F2", self._turn_all, colour=theme.BLUE, quiet=True)
        advice = tr(
            "These are undone, and the spares go back in the box. Keep what was meant for real."
        )
        heading = Label(advice, "strong", wrap=True)
        self.setLayout(column(heading, self.listing, row(None, self._all, self._one)))
        self._show()

    def _turn_one(self) -> None:
        if key := self.listing.picked:
            self.kept ^= {key}
            self._show()

    def _turn_all(self) -> None:
        self.kept = frozenset(() if self._all_are_kept else (it.key for it in self._practised))
        self._show()

    @property
    def _all_are_kept(self) -> bool:
        return len(self.kept) == len(self._practised)

    def _show(self) -> None:
        stays, goes = Tinted(tr("is kept"), theme.GOOD), Tinted(tr("is undone"), theme.PEACH)
        self.listing.show_lines(
            [
                Line(it.key, (it.text(), stays if it.key in self.kept else goes))
                for it in self._practised
            ]
        )
        kept = self.listing.picked in self.kept
        self._one.relabel(tr("Undo this one") if kept else tr("Keep this one"))
        self._all.relabel(tr("Undo all") if self._all_are_kept else tr("Keep all", sense="changes"))
