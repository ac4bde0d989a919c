"""A tab that holds several pages, and builds each when it is first chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QColor

from risa_desktop.ui.kit.curtain import paint_once
from risa_desktop.ui.kit.page import Page, PageStack
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.parts.pill import Pill


class Part(NamedTuple):
    key: str
    title: str
    build: Callable[[], Page]
    used: Callable[[], bool] = lambda: True  # a side menu leaves out what this evening does not use
    under: str = ""  # the part that leads to it, if it has no place in a side menu


@dataclass
class Bookmark:
    """The part that is open. It outlives the tab, which a new size or language rebuilds."""

    part: str


class MenuTab(Page):
    def __init__(self, services: Services, parts: Sequence[Part], bookmark: Bookmark) -> None:
        super().__init__(services)
        self.bookmark = bookmark
        self.pills: dict[str, Pill] = {}
        self.stack = PageStack()
        self.parts = {part.key: part for part in parts}
        self._pages: dict[str, Page] = {}

    @property
    def current(self) -> Page:
        return self._pages[self.bookmark.part]

    def add_pill(self, part: Part, key: str, colour: QColor) -> Pill:
        pill = Pill(part.title, key, partial(self.open_part, part.key), colour=colour)
        pill.setCheckable(True)
        self.pills[part.key] = pill
        return pill

    def open_part(self, key: str) -> None:
        """`key` may go on to a part of that part: "network/backups"."""
        key, _, inner = key.partition("/")
        if key not in self._pages:
            self._pages[key] = self.parts[key].build()
            self.stack.addWidget(self._pages[key])
        paint_once(self, self.services.worker)
        self.bookmark.part = key
        for other, pill in self.pills.items():
            pill.setChecked(other == key)
        self.setFocusProxy(self.current)
        self.bring_forward(self.current)
        if inner:
            self.current.open_part(inner)

    def bring_forward(self, page: Page) -> None:
        raise NotImplementedError
