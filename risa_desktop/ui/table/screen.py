"""What a game hands to the window."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from risa_desktop.rules.game import Mode
from risa_desktop.ui.kit.help import KeyList
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.table.felt import AnyFelt


class GameScreen(Struct, frozen=True):
    felt: Callable[[], AnyFelt]
    tab_class: Callable[[Services, str, "GameScreen"], Page]  # a `GameTab`, given the game's key
    keys: Callable[[Mode], KeyList]  # the game's own keys
    # Keeps a second felt in step with what the tab shows and the table does not store.
    mirror: Callable[[Services, str, Any], None] | None = None

    def tab(self, services: Services, game: str) -> Page:
        return self.tab_class(services, game, self)
