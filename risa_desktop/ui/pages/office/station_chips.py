"""A table's own share of the office: its chips, the stage of closing, and the evening's end."""

from risa_desktop.office.requests.trays import OwnTray, Tray
from risa_desktop.refusal import Refused
from risa_desktop.ui.kit.help import Help
from risa_desktop.ui.kit.page import Page
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.office.new_evening import ask_to_start_anew
from risa_desktop.ui.pages.office.stages import StageStrip
from risa_desktop.ui.pages.office.tray import TrayView, count_pills, tray_help
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.label import RefusalLine
from risa_desktop.ui.parts.panel import column, row
from risa_desktop.ui.parts.pill import Pill
from risa_desktop.words import tr


class StationChipsPage(Page):
    refresh_pause_ms = 1000

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._stages = StageStrip()
        self.tray = TrayView()
        self._refusal = RefusalLine()
        self._counts = count_pills(self)
        anew = Pill(tr("New evening"), "", lambda: ask_to_start_anew(self), quiet=True)
        bar = row(anew, None, *self._counts.values())
        self.setLayout(column(self._stages, self.tray, self._refusal, bar))
        # A desk has this in its office.
        anew.setVisible(self.station.role == "table")

    def refresh(self) -> None:
        stage = self.station.stage
        self._stages.show_stage(stage)
        self._counts["final"].set_colour(theme.AMBER if stage == "count" else theme.BLUE)
        self.ask_bank(OwnTray(), self._show_tray, self._without_bank)

    def refuse(self, refused: Refused) -> None:
        self._refusal.refuse(refused)

    def help(self) -> Help:
        return tray_help()

    def _show_tray(self, tray: Tray) -> None:
        self._refusal.clear()
        self.tray.show_tray(tray)

    def _without_bank(self, refused: Refused) -> None:
        kept = tr("Counts are kept on this laptop, and appear here once the bank has them.")
        self._refusal.refuse(f"{refused} {kept}")
