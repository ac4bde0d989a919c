"""A card laid over a page. It stands in for a dialog, and blocks nothing but its own page."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar
from weakref import WeakSet

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSpacerItem, QWidget
from shiboken6 import isValid

from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.label import Label, RefusalLine
from risa_desktop.ui.parts.paint import rounded
from risa_desktop.ui.parts.panel import Item, Panel, column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

T = TypeVar("T")
P = ParamSpec("P")
_sheets: "WeakSet[Sheet]" = WeakSet()


class Sheet(Page):
    """`add` the content, `add_buttons`, then `open`. Esc closes it, and closing deletes it.

    Refusals appear beside the buttons. `width` is in design pixels; with none it fills the page.
    """

    closed = Signal()
    asks = False  # it wants an answer, so an Enter that ends stray typing or follows a scan is none

    def __init__(
        self, page: Page, title: str, width: int | None = 560, colour: QColor = theme.LILAC
    ) -> None:
        super().__init__(page.services)
        _sheets.add(self)
        self.page = page
        self.setParent(page)
        self.setProperty("sheet", True)
        self.setAccessibleName(title)
        self.panel = Panel(title, colour)
        self.refusal = RefusalLine()
        self._committing = False
        self._focus_before: QWidget | None = None
        layout = QHBoxLayout(self)
        layout.setContentsMargins(*[px(theme.GAP)] * 4)
        if width:
            self.panel.setFixedWidth(px(width))
        # A card grows downwards by its refusal, and this keeps its top where it was.
        self._counterweight = QSpacerItem(0, 0) if width else None
        middle = column(None, self.panel, None) if width else column(self.panel)
        if self._counterweight:
            middle.insertSpacerItem(1, self._counterweight)
        layout.addLayout(middle)
        page.installEventFilter(self)
        self.panel.installEventFilter(self)

    def add(self, *items: Item) -> None:
        self.panel.add(*items)

    def add_buttons(self, *buttons: QWidget, close: str = "") -> None:
        """The bottom row: a closing pill on the left, and these on the right."""
        leave = Pill(close or tr("Close"), "Esc", self.dismiss, quiet=True)
        self.add_last(row(leave, None, *buttons))

    def add_last(self, buttons: Item) -> None:
        """With the refusal on the side where it moves nothing that can be pressed."""
        self.add(*((buttons, self.refusal) if self._counterweight else (self.refusal, buttons)))

    def open(self, focus: QWidget | None = None) -> None:
        self._focus_before = self.window().focusWidget()
        self.setGeometry(self.page.rect())
        self.show()
        self.raise_()
        (focus or self).setFocus()

    def dismiss(self, *result: object) -> None:
        """Close it. It takes and ignores a result, so that it can be a `done` callback."""
        if self.isHidden():
            return
        before = self._focus_before
        if self.isAncestorOf(self.window().focusWidget() or self):
            (before if before and isValid(before) and before.isVisible() else self.page).setFocus()
        self.hide()
        self.closed.emit()
        self.deleteLater()

    def answer(
        self, then: Callable[P, object], *arguments: P.args, **named: P.kwargs
    ) -> Callable[[], None]:
        """For a button that closes the sheet, and then makes this call."""

        def press() -> None:
            self.dismiss()
            then(*arguments, **named)

        return press

    def commit(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        *,
        at_bank: bool = False,
    ) -> None:
        """Do this once, however often its button is pressed, and close if it works."""
        if self._committing:
            return

        def succeed(result: T) -> None:
            self.guarded(self.dismiss)()
            if done:
                done(result)

        def fail(refused: Refused) -> None:
            self._committing = False
            (self if isValid(self) and self.isVisible() else self.page).refuse(refused)

        self._committing = True
        (self.page.on_bank if at_bank else self.page.on_table)(work, succeed, fail)

    def guarded(self, method: Callable[P, object]) -> Callable[P, None]:
        """A call to `method` that does nothing once the sheet is gone."""

        def call(*arguments: P.args, **named: P.kwargs) -> None:
            if isValid(self):
                method(*arguments, **named)

        return call

    def refuse(self, refused: Refused) -> None:
        if refused.code == "no_answer":  # the order is stored, so Enter must not give it again
            self.dismiss()
            self.page.refuse(refused)
        else:
            self.refusal.refuse(refused)

    def scanned(self, code: str) -> None:
        self.page.scanned(code)
        if self.asks and self.isVisible():
            self.distrust_enter()

    def distrust_enter(self) -> None:
        """Whoever is at the keys has gone on to something else, and has not seen the sheet."""
        for pill in self.panel.findChildren(Pill):
            if pill.key == "Enter":
                pill.relabel(pill.text(), "Ctrl+Enter")
        self.services.sounds.play("refusal")
        self.refusal.refuse(tr("Answer this first. What you typed or scanned was not used."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.asks and event.text().isalnum() and len(key_name(event)) <= 1:
            self.distrust_enter()
        super().keyPressEvent(event)

    def take_key(self, name: str) -> bool:
        if not super().take_key(name) and name == "Esc":
            self.dismiss()
        return True

    def focusNextPrevChild(self, next: bool) -> bool:
        # Not nextInFocusChain: PySide makes the window that it returns a child of the caller.
        stops = [each for each in self.findChildren(QWidget) if _takes_tab(each)]
        if stops:
            focus = self.window().focusWidget()
            at = stops.index(focus) if focus in stops else -1 if next else 0
            stops[(at + (1 if next else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self.parent():
            self.setGeometry(self.page.rect())
        elif event.type() == QEvent.Type.Resize:
            self._keep_top()
            self.update()
        return False

    def _keep_top(self) -> None:
        if (spacer := self._counterweight) and (layout := self.layout()):
            grown = 0 if self.refusal.isHidden() else self.refusal.height() + px(theme.GAP)
            if grown != spacer.sizeHint().height():
                spacer.changeSize(0, grown, vData=QSizePolicy.Policy.Maximum)
                layout.invalidate()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.faded(theme.SPACE, 0.78))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = QRectF(self.panel.geometry()).adjusted(-px(1), -px(1), px(1), px(1))
            painter.fillPath(rounded(edge, px(theme.RADIUS + 1)), theme.LINE)


def _takes_tab(widget: QWidget) -> bool:
    tabbed = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    return bool(tabbed) and widget.isVisible() and widget.isEnabled()


def confirm(
    page: Page, title: str, question: str, yes: str, then: Callable[[], object], key: str = "Enter"
) -> Sheet:
    """Ask once more. `yes` names the deed."""
    sheet = Sheet(page, title, colour=theme.PEACH)
    sheet.asks = True
    sheet.add(Label(question, wrap=True))
    sheet.add_buttons(Pill(yes, key, sheet.answer(then), main=True), close=tr("Cancel"))
    sheet.open()
    return sheet


def open_sheets(page: QWidget) -> list[Sheet]:
    """Those on this page, from the bottom up."""
    # Every key asks, and the search goes through all the widgets of the window.
    if not any(isValid(each) and each.isVisible() for each in _sheets):
        return []
    return [each for each in page.findChildren(Sheet) if each.isVisible()]


def top_sheet(page: QWidget) -> Sheet | None:
    """The open sheet that lies over all others on this page."""
    return next(reversed(open_sheets(page)), None)
