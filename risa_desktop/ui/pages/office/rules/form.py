"""Settings with their explanations, each beside the control that changes it."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from risa_desktop.office.rules_draft import overlap
from risa_desktop.office.rules_guide import setting_title, shown_value
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.guide import Setting
from risa_desktop.ui.pages.office.rules.control import Control
from risa_desktop.ui.pages.office.rules.controls import control_for
from risa_desktop.ui.pages.office.rules.editing import Editing
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.panel import Panel, column, empty, row, tab_through
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_TYPING_PAUSE_MS = 350


class Form(QWidget):
    changed = Signal()
    unfolding = Signal()

    def __init__(self, editing: Editing, after: QWidget) -> None:
        """Tab goes from `after` to the first setting."""
        super().__init__()
        self._editing, self._after = editing, after
        self._entries: dict[str, _Entry] = {}
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.take_edits)
        self._box = column(gap=4)
        self._box.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(self._box)

    @property
    def unreadable(self) -> bool:
        """Something is typed that is no value at all."""
        return any(entry.problem for entry in self._entries.values())

    def show_settings(
        self,
        settings: Sequence[Setting],
        intro: str = "",
        *,
        folded: Collection[str] = (),
        first: QWidget | None = None,
    ) -> None:
        """With an `intro` they are from all over, so each names its section.

        A `folded` one can only be confirmed here, and has a button that leads to its control.
        """
        empty(self._box)
        self._entries = {}
        if first:
            self._box.addWidget(first)
        if intro:
            self._box.addWidget(Label(intro, colour=theme.PEACH, wrap=True))
        for setting in settings:
            unfold = self.unfolding.emit if setting.key in folded else None
            entry = _Entry(setting, self._editing, unfold, with_section=bool(intro))
            entry.edited.connect(self._pause.start)
            entry.rebuilt.connect(self._order_tabs)
            entry.confirm.clicked.connect(partial(self._confirm, setting.key))
            self._entries[setting.key] = entry
            self._box.addWidget(entry)
        self._order_tabs()

    def take_edits(self) -> None:
        self._pause.stop()
        for entry in self._entries.values():
            entry.take_edit()
        for entry in self._entries.values():
            entry.follow_draft()
        self._order_tabs()
        self.changed.emit()

    def point_at(self, wrong: Refused | None) -> Refused | Phrase | None:
        """Show a refusal beside its setting, if that is here. Gives what is left to say."""
        values = wrong.refusal.values if wrong else {}
        left: Refused | Phrase | None = wrong
        for key, entry in self._entries.items():
            reason = values.get("reason") if overlap(key, str(values.get("key"))) else None
            if isinstance(reason, Phrase):
                left = reason if entry.control.tall else None
            entry.show_state(reason if isinstance(reason, Phrase) and not left else None)
        return left

    def _order_tabs(self) -> None:
        panels = self.findChildren(Panel, options=Qt.FindChildOption.FindDirectChildrenOnly)
        tab_through(self._after, *panels)

    def _confirm(self, key: str, *checked: bool) -> None:
        self._entries[key].take_edit()
        self._editing.draft = self._editing.draft.confirmed(key)
        self.take_edits()


class _Folded(Control):
    """In place of a control, and so never edited."""

    def __init__(self, unfold: Callable[[], object]) -> None:
        super().__init__()
        self.setLayout(row(Pill(tr("Advanced"), "", unfold, quiet=True)))


class _Entry(Panel):
    edited = Signal()
    rebuilt = Signal()
    control: Control

    def __init__(
        self,
        setting: Setting,
        editing: Editing,
        unfold: Callable[[], object] | None,
        *,
        with_section: bool,
    ) -> None:
        super().__init__()
        self._key, self._editing = setting.key, editing
        self._name = setting_title(setting) if with_section else tr(setting.label)
        self._dirty, self._unfold = False, unfold
        self.problem: Phrase | None = None
        self._mark = Label("", "caption", theme.AMBER, elide=True)
        self._refusal: RefusalLine | None = None  # until it has one
        self.confirm = Pill(tr("Confirm"), colour=theme.PEACH)
        self.confirm.setAccessibleName(f"{tr('Confirm')}: {self._name}")
        self._beside, self._below = row(), column()
        explanation = Label(tr(setting.explanation), "small", theme.DIM, wrap=True)
        words = column(
            row(Label(self._name, "strong", elide=True), self._mark, None), explanation, gap=0
        )
        line = row(words, self.confirm, self._beside, gap=10, shares=[1])
        self.body.setContentsMargins(px(14), px(6), px(8), px(6))
        self.add(line, self._below)
        self._place_control()

    def take_edit(self) -> None:
        if self._dirty:
            self._dirty = False
            try:
                self._shown, self.problem = self.control.value(), None
            except Refused as refused:
                self.problem = refused.refusal
                return
            self._editing.draft = self._editing.draft.changed(self._key, self._shown)

    def follow_draft(self) -> None:
        """One setting may change another."""
        draft = self._editing.draft
        if self._shown != draft.value(self._key) or self.control.outdated(draft):
            self._place_control()

    def show_state(self, wrong: Phrase | None) -> None:
        draft, old = self._editing.draft, self._editing.in_force.value(self._key)
        assumed, changed = draft.is_assumed(self._key), draft.value(self._key) != old
        self.confirm.setVisible(assumed)
        marks = [tr("assumed")] if assumed else []
        if changed:
            marks.append(
                tr("changed")
                if self.control.wide or self._unfold
                else tr("was {value}", value=shown_value(self._key, old))
            )
        self._mark.setText(" · ".join(marks))
        if reason := self.problem or wrong:
            if not self._refusal:
                self._refusal = RefusalLine()
                self.add(self._refusal)
            self._refusal.refuse(reason)
        elif self._refusal:
            self._refusal.clear()

    def _place_control(self) -> None:
        self._shown, self.problem = self._editing.draft.value(self._key), None
        self.control = (
            _Folded(self._unfold)
            if self._unfold
            else control_for(self._editing.draft, self._key, self._name)
        )
        self.control.typing.connect(self._touch)
        self.control.edited.connect(self._touch)
        self.control.edited.connect(self.edited)
        self.control.rebuilt.connect(self.rebuilt)
        place = self._below if self.control.wide else self._beside
        empty(place)
        place.addWidget(self.control)

    def _touch(self) -> None:
        self._dirty = True
