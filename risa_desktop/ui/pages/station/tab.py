"""The Station tab: this laptop's settings, its chips, its place in the network and its screens."""

from collections.abc import Sequence

from risa_desktop.ui.kit.menu import Bookmark, Part
from risa_desktop.ui.kit.page import Page, bring_to_front
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.kit.side_menu import SideMenuTab, turning_hint
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.panel import column, holder, row
from risa_desktop.ui.parts.theme import px


class StationTab(SideMenuTab):
    def __init__(self, services: Services, parts: Sequence[Part], bookmark: Bookmark) -> None:
        super().__init__(services, parts, bookmark)
        pills = [self.add_pill(part, "", theme.BLUE) for part in parts]
        menu = holder(column(*pills, turning_hint(), None, gap=4))
        menu.setFixedWidth(px(200))
        layout = row(menu, self.stack, gap=12)
        layout.setContentsMargins(0, px(4), 0, 0)
        self.setLayout(layout)
        self.open_part(bookmark.part)

    def bring_forward(self, page: Page) -> None:
        bring_to_front(self.stack, page)
