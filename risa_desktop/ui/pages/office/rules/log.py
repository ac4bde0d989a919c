"""Who changed which rule, and when."""

from risa_desktop.office.requests.rule_log import RuleChange, RuleLog
from risa_desktop.office.rules_guide import SETTINGS, setting_title, shown_value
from risa_desktop.office.times import clock, date
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.parts.listing import Column, Line, Listing
from risa_desktop.words import tr


class LogSheet(Sheet):
    def __init__(self, page: Page) -> None:
        super().__init__(page, tr("Changes of the rules"), None)
        columns = (
            Column(tr("Time"), 2),
            Column(tr("Entered by"), 2),
            Column(tr("Setting"), 4),
            Column(tr("Old and new"), 4),
        )
        self.changes = Listing[None](
            tr("Changes of the rules"), columns, tr("The rules have not been changed.")
        )
        self.add(self.changes)
        self.add_buttons()
        self.open(self.changes.rows)

    def refresh(self) -> None:
        self.ask_bank(RuleLog(), self._show_log)

    def _show_log(self, log: list[RuleChange]) -> None:
        lines = []
        for change in log:
            when = f"{date(change.time)} {clock(change.time)}"
            for name, what in _described(change) or [("–", tr("Only comments"))]:
                lines.append(Line(None, (when, change.operator, name, what)))
        self.changes.show_lines(lines)


def _described(change: RuleChange) -> list[tuple[str, str]]:
    lines = []
    for setting in SETTINGS:
        name = setting_title(setting)
        if setting.key in change.changed:
            old, new = (shown_value(setting.key, value) for value in change.changed[setting.key])
            lines.append((name, f"{old} → {new}" if old else tr("changed")))
        elif setting.key in change.confirmed:
            lines.append((name, tr("confirmed")))
    return lines
