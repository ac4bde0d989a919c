"""What the balanced rules would change."""

from collections.abc import Callable, Mapping

from risa_desktop.office.rules_draft import Draft
from risa_desktop.office.rules_guide import SETTINGS, setting_title
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.listing import Column, Line, Listing, Tinted
from risa_desktop.ui.parts.panel import row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import number, tr

Take = Callable[[Mapping[str, int]], object]


def _limit(value: int) -> str:
    return number(value) if value else tr("no cap")


class BalanceSheet(Sheet):
    def __init__(self, page: Page, draft: Draft, changes: Mapping[str, int], take: Take) -> None:
        super().__init__(page, tr("Balanced rules"), None, theme.PEACH)
        about = tr(
            "These lower the stakes and the largest payouts, so that no one game decides the "
            "standings. The chances stay as they are: where guests can expect to win, they still "
            "do, but less. The values hold only once you press Apply."
        )
        lines = [
            Line(None, (setting_title(one), _limit(draft.value(one.key)), Tinted(new, theme.AMBER)))
            for one in sorted(SETTINGS, key=lambda one: one.section not in GAMES)
            if (new := number(changes[one.key]) if one.key in changes else "")
        ]
        columns = (
            Column(tr("Setting"), 5),
            Column(tr("Now", sense="value"), 1.6, True),
            Column(tr("Balanced", sense="value"), 1.6, True),
        )
        half, lists = (len(lines) + 1) // 2, row(gap=32)
        self.halves = [Listing[None](tr("Balanced rules"), columns, "") for _ in range(2)]
        for listing, part in zip(self.halves, (lines[:half], lines[half:]), strict=True):
            listing.show_lines(part)
            lists.addWidget(listing, 1)
            if not part:
                listing.hide()
        self.add(Label(about, wrap=True), lists)
        use = self.answer(take, changes)
        self.add_buttons(Pill(tr("Use these values"), "Enter", use, main=True), close=tr("Cancel"))
        self.open()
