"""The part of a game's tab that its helpers may use."""

from typing import Protocol, TypeVar

from risa_desktop.floor.table_view import AnyRoundView, AnyTableView, SeatView
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import Move
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.live import Moves, Then

FeltT_co = TypeVar("FeltT_co", bound=AnyFelt, covariant=True)


class Controls(Protocol[FeltT_co]):
    """`GameTab` says what each does."""

    @property
    def felt(self) -> FeltT_co: ...

    @property
    def table(self) -> AnyTableView: ...

    @property
    def round(self) -> AnyRoundView: ...

    @property
    def seat(self) -> SeatView | None: ...

    @property
    def viewer(self) -> str | None: ...

    def select(self, sitting: str | None) -> None: ...

    def play(self, *steps: Moves, then: Then | None = None, viewer: str | None = None) -> None: ...

    def amend(self, at: int, *moves: Move, count: int = 1, then: Then | None = None) -> None: ...

    def spend_press(self) -> None: ...

    def look_as(self, player: str | None) -> None: ...

    def refuse(self, refused: Refused | Phrase | str) -> None: ...

    def update_prompt(self) -> None: ...
