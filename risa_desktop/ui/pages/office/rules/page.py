"""Editing the house rules, and putting them in force."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent

from risa_desktop.laptop.purpose import laptops_play
from risa_desktop.office.balance import balancing
from risa_desktop.office.means import MEANS
from risa_desktop.office.requests.rule_log import ChangeRules
from risa_desktop.office.rules_draft import Draft
from risa_desktop.office.rules_guide import ADVANCED, SETTINGS
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.guide import Section
from risa_desktop.rules.house import HouseRules, default_rules, read_rules
from risa_desktop.rules.titles import short_title
from risa_desktop.ui.kit.file_dialogs import ask_what_to_open, ask_where_to_save
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.office.rules.balance_sheet import BalanceSheet
from risa_desktop.ui.pages.office.rules.editing import Editing
from risa_desktop.ui.pages.office.rules.form import Form
from risa_desktop.ui.pages.office.rules.log import LogSheet
from risa_desktop.ui.pages.office.rules.odds_panel import OddsPanel
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, column, row, scrolling
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.switch import Switch
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr, tr_n

_FILE_NAME = "house_rules.toml"
_EQUIPMENT = (*MEANS["chips"], "chips.denominations")


class RulesPage(Page):
    concerns = ("terms",)

    _shown: tuple[Draft, Draft]

    def __init__(self, services: Services, editing: Editing) -> None:
        super().__init__(services)
        self._editing = editing
        editing.follow_bank()
        sections = {"assumed": tr("To confirm"), "general": tr("General")}
        sections |= {game: short_title(game) for game in GAMES}
        sections["advanced"] = tr("Advanced")
        first = editing.section or ("assumed" if editing.draft.assumed else "general")
        self.sections = Switch(sections, first, theme.PEACH)
        self.sections.switched.connect(self._turn_to_section)
        self.form = Form(editing, after=[*self.sections.pills.values()][-1])
        self.form.changed.connect(self._show_state)
        self.form.unfolding.connect(self.sections.pills["advanced"].click)
        self._scroll = scrolling(self.form)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.odds = OddsPanel(self)
        self.odds.setFixedWidth(px(330))
        self.odds.suggested.connect(self._take_suggestion)
        self._message = RefusalLine()
        self._pending = Label("", "strong", theme.AMBER, elide=True)
        self._discard = Pill(tr("Discard changes"), "", self._discard_changes, quiet=True)
        self._apply = Pill(tr("Apply"), "Ctrl+S", self._put_in_force, main=True)
        tools = (
            Pill(tr("Import"), "", self._choose_import, quiet=True),
            Pill(tr("Export", sense="verb"), "", self._choose_export, quiet=True),
            Pill(tr("Sheets' rules"), "", self._restore_sheets, quiet=True),
            Pill(tr("Balanced rules"), "", self._balance, colour=theme.PEACH, quiet=True),
            Pill(tr("Log"), "", lambda: LogSheet(self), quiet=True),
        )
        bar = row(*tools, None, self._pending, self._discard, self._apply)
        self.setLayout(column(self.sections, row(self._scroll, self.odds), self._message, bar))
        self._show_form()

    def refresh(self) -> None:
        self._editing.follow_bank()
        if self._shown != (self._editing.draft, self._editing.in_force):
            self.form.take_edits()

    def hideEvent(self, event: QHideEvent) -> None:
        self.form.take_edits()

    def refuse(self, refused: Refused) -> None:
        self._message.refuse(refused)

    def take_key(self, name: str) -> bool:
        if name in ("Enter", "Ctrl+S"):
            self.form.take_edits()
        return super().take_key(name)

    def help(self) -> Help:
        paragraphs = (
            tr(
                "Nothing changes until you apply it. Each table then uses the new rules from its "
                "next round."
            ),
            tr("A return is what comes back to the hand, stake included: 25 on red returns 50."),
        )
        keys = [("Tab", tr("The next setting")), ("Ctrl+S", tr("Apply"))]
        return Help(tr("House rules"), [Section(tr("House rules"), paragraphs)], keys)

    def import_file(self, path: Path) -> None:
        self.start_job(lambda job: read_rules(path), self._load)

    def export_file(self, path: Path) -> None:
        from risa_desktop.office.exports import export_rules  # with the other exports

        text, saved = self._editing.draft.text, tr("Saved as {path}", path=str(path))
        self.start_job(lambda job: export_rules(path, text), lambda _: self._message.confirm(saved))

    def _turn_to_section(self) -> None:
        self.form.take_edits()
        self._editing.section = self.sections.chosen
        self._show_form()
        self._scroll.verticalScrollBar().setValue(0)

    def _show_form(self) -> None:
        section, editing = self.sections.chosen, self._editing
        if section == "assumed":
            drafts = editing.in_force, editing.draft
            settings = [one for one in SETTINGS if any(d.is_assumed(one.key) for d in drafts)]
            lost = tr(
                "The rule sheets have lost these numbers, so they are our guesses. Confirm or "
                "change each."
            )
            self.form.show_settings(
                settings,
                lost if settings else tr("Every assumed value has been confirmed."),
                folded=ADVANCED,
            )
        elif section == "advanced":
            settings = [one for one in SETTINGS if one.key in ADVANCED]
            self.form.show_settings(
                settings, tr("Few evenings need to change these."), first=self._forecast_panel()
            )
        elif section == "general":
            left_out = (*GAMES, *(() if laptops_play(self.station) else ("seats", "holograms")))
            settings = [one for one in SETTINGS if one.section not in left_out]
            self.form.show_settings(settings, tr("These hold at every table."))
        else:
            own = (one for one in SETTINGS if one.section == section)
            self.form.show_settings([one for one in own if one.key not in ADVANCED])
        self._show_state()

    def _forecast_panel(self) -> Panel:
        about = tr("Simulate a whole evening by these rules, and see which game decides it.")
        forecast = partial(self.services.open_page.emit, "office/forecast")
        line = row(
            Label(about, wrap=True),
            Pill(tr("Forecast"), "F2", forecast, colour=theme.BLUE),
            shares=[1],
        )
        panel = Panel()
        panel.add(line)
        return panel

    def _show_state(self) -> None:
        self._shown = draft, in_force = self._editing.draft, self._editing.in_force
        rules, wrong = None, None
        try:
            rules = draft.rules()
        except Refused as refused:
            wrong = refused
        self._message.clear()
        if unplaced := self.form.point_at(wrong):
            self._message.refuse(unplaced)
        self.odds.show_rules(draft if rules else None, self.sections.chosen)
        left = draft.to_confirm
        self.sections.pills["assumed"].relabel(tr("To confirm") + (f" ({left})" if left else ""))
        edits = len(draft.changes_from(in_force)) + len(draft.confirmed_since(in_force))
        pending = tr_n("{n} change not yet applied", "{n} changes not yet applied", edits)
        self._pending.setText(pending if edits else "")
        self._discard.setEnabled(self._editing.unapplied or self.form.unreadable)
        self._apply.setEnabled(self._editing.unapplied and not (wrong or self.form.unreadable))

    def _take_suggestion(self, changes: Mapping[str, object]) -> None:
        self.form.take_edits()
        self._editing.draft = self._editing.draft.with_values(changes)
        self.form.take_edits()

    def _balance(self) -> None:
        self.form.take_edits()
        if changes := balancing(self._editing.draft):
            BalanceSheet(self, self._editing.draft, changes, self._take_suggestion)
        elif self._message.isHidden():
            self._message.confirm(tr("No limit here is above that of the balanced rules."))

    def _restore_sheets(self) -> None:
        """The sheets know nothing of the organiser's chips and of what was added, so those stay."""
        self.form.take_edits()
        sheets, draft = Draft.of(default_rules()), self._editing.draft
        own = [one.key for one in SETTINGS if sheets.value(one.key) == [] or one.key in _EQUIPMENT]
        if draft.value("packs.credits") != sheets.value("packs.credits"):
            own.remove("packs.chips")
        self._editing.draft = sheets.with_values({key: draft.value(key) for key in own})
        self._show_loaded()

    def _load(self, rules: HouseRules) -> None:
        self._editing.draft = Draft.of(rules)
        self._show_loaded()

    def _show_loaded(self) -> None:
        self._show_form()
        if not self._editing.unapplied:
            self._message.confirm(tr("These rules are in force."))

    def _discard_changes(self) -> None:
        self._editing.draft = self._editing.in_force
        self._show_form()

    def _choose_import(self) -> None:
        ask_what_to_open(self, tr("House rules"), _FILE_NAME, self.import_file)

    def _choose_export(self) -> None:
        self.form.take_edits()
        ask_where_to_save(self, tr("House rules"), _FILE_NAME, self.export_file)

    def _put_in_force(self) -> None:
        def applied(_: None) -> None:
            self.refresh()
            self.services.notice.emit(tr("The new rules hold from each table's next round."))

        self.form.take_edits()
        if self._apply.isEnabled():
            self.ask_bank(
                ChangeRules(self._editing.in_force.text, self._editing.draft.text), applied
            )
