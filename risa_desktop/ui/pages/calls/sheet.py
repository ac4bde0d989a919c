"""Call staff: one press for the reason."""

from functools import partial

from risa_desktop.floor.messages import Reason
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.sheet import Sheet
from risa_desktop.ui.pages.calls.wording import progress_text, reason_text
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import Label
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr

GUESTS_REASONS: tuple[Reason, ...] = ("question", "dispute", "chips", "laptop")
PEOPLES_REASONS: tuple[Reason, ...] = (*GUESTS_REASONS, "relief")


class CallSheet(Sheet):
    def __init__(self, page: Page, *, by_guest: bool) -> None:
        super().__init__(page, tr("Call staff"), 460, theme.PEACH)
        calls = self.station.calls
        self.add(Label(tr("What is it about? The cashier sends somebody here."), wrap=True))
        for key, reason in enumerate(GUESTS_REASONS if by_guest else PEOPLES_REASONS, 1):
            call = partial(self.commit, partial(calls.call, reason), self._tell)
            self.add(Pill(reason_text(reason), str(key), call, colour=theme.PEACH, main=True))
        states = calls.states()
        for each in states:
            text = f"{reason_text(each.reason)}: {progress_text(self.station, each)}"
            self.add(Label(text, "strong", theme.BLUE, wrap=True))
        withdraw = partial(self.commit, partial(calls.withdraw, *PEOPLES_REASONS))
        called = any(each.reason in PEOPLES_REASONS for each in states)
        self.add_buttons(*[Pill(tr("No longer needed"), "Del", withdraw)] if called else [])
        self.open()

    def scanned(self, code: str) -> None:
        self.dismiss()
        super().scanned(code)

    def _tell(self, nothing: None) -> None:
        if states := self.station.calls.states():
            self.services.notice.emit(progress_text(self.station, states[0]))
