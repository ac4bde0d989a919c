"""Keeps one game's latest view, and sends its moves in order."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from risa_desktop.floor.table_view import AnyRoundView, AnyTableView
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Move
from risa_desktop.rules.holograms import is_hologram
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.worker import OnRefused

Then = Callable[[], object]
Moves = Move | Callable[[AnyRoundView], Move | None]
"""A move, or a function that is asked for the next move until it has none."""

_Views = tuple[AnyTableView, str | None, AnyTableView | None]


@dataclass(frozen=True)
class _Change:
    work: Callable[[AnyTableView], object]
    then: Then | None
    refused: OnRefused


class LiveTable(QObject):
    updated = Signal()

    def __init__(self, page: Page, game: str) -> None:
        super().__init__(page)
        self._page, self.game = page, game
        self._table = page.station.table
        self._public: AnyTableView | None = None
        self._private: AnyTableView | None = None
        self.viewer: str | None = None
        self._changes: deque[_Change] = deque()
        self._gesture = ("", 1)  # the turn that it led to, and how many moves undo it

    @property
    def view(self) -> AnyTableView | None:
        return self._private or self._public

    @property
    def table(self) -> AnyTableView:
        """`view`, once the first one has come."""
        assert self.view
        return self.view

    def look_as(self, viewer: str | None) -> None:
        viewer = None if is_hologram(viewer) else viewer
        if viewer == self.viewer:
            return
        self.viewer, was_private, self._private = viewer, self._private, None
        if was_private:
            self.updated.emit()
        if viewer:
            self.load()

    def load(self, then: Then | None = None) -> None:
        def loaded(views: _Views) -> None:
            self._show(views)
            if then:
                then()

        self._page.on_table(self._read, loaded)

    def play(
        self, steps: Sequence[Moves], then: Then | None, refused: OnRefused, viewer: str | None
    ) -> None:
        """A step that is a function is shown the round as `viewer` may see it."""

        def shown(seen: AnyTableView) -> AnyRoundView:
            return (self._table.view(self.game, viewer) if viewer else seen).round

        def work(seen: AnyTableView) -> None:
            made: list[Move] = []
            for step in steps:
                while move := step if isinstance(step, Move) else step(shown(seen)):
                    seen = self._table.play(self.game, move, seen.round.turn)
                    made.append(move)
                    # A stake stays down when the entry that came with it is taken back.
                    alike = len({bool(each.entrants()) for each in made}) == 1
                    self._gesture = seen.round.turn, len(made) if alike else 1
                    if move is step:
                        break

        self.act(work, then, refused)

    def take_back(self, then: Then | None, refused: OnRefused) -> None:
        """Moves that one gesture made, such as everyone's check, go back together."""

        def work(seen: AnyTableView) -> None:
            turn, count = self._gesture
            for _ in range(count if turn == seen.round.turn else 1):
                seen = self._table.take_back(self.game, seen.round.turn)
                if not seen.round.can_take_back:
                    break

        self.act(work, then, refused)

    def act(
        self, work: Callable[[AnyTableView], object], then: Then | None, refused: OnRefused
    ) -> None:
        """Change the table. Keys, and further changes, wait until the result is on screen."""
        self._page.services.presses.spend()
        self._changes.append(_Change(work, then, refused))
        if len(self._changes) == 1:
            self._page.services.keyboard.hold(self)
            self._start()

    def _start(self) -> None:
        change, seen = self._changes[0], self.table

        def work() -> _Views:
            change.work(seen)
            return self._read()

        def done(views: _Views) -> None:
            # A second click was meant for the round that was on screen, not for the next one.
            goes_on = views[0].round.status == "live"
            try:
                self._show(views)
                if not goes_on:
                    self._changes = deque([change])
                if change.then:
                    change.then()
            finally:
                self._finish()

        def refused(error: Refused) -> None:
            self._changes = deque([change])
            try:
                change.refused(error)
                self.load()
            finally:
                self._finish()

        self._page.on_table(work, done, refused)

    def _finish(self) -> None:
        self._changes.popleft()
        if self._changes:
            self._start()
        else:
            self._page.services.keyboard.release(self)

    def _read(self) -> _Views:
        viewer = self.viewer
        public = self._table.view(self.game)
        if viewer is None and (lone := public.round.lone_person):
            # Holograms do not look at the screen. The croupier's own moves stay on offer.
            own = self._table.view(self.game, lone)
            extra = [offer for offer in public.round.offers if offer not in own.round.offers]
            offers = (
                (*own.round.offers, *extra) if own.version == public.version else own.round.offers
            )
            public = replace(own, round=replace(own.round, offers=offers))
        return public, viewer, self._table.view(self.game, viewer) if viewer else None

    def _show(self, views: _Views) -> None:
        before = self.view
        self._public, viewer, private = views
        self._private = private if viewer == self.viewer else None
        if self.view != before:
            self.updated.emit()
