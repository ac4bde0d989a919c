"""The status light in the top bar: how the network and the bank's copies are doing."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from risa_desktop.floor.bank.tables.disputes import Notices
from risa_desktop.floor.bank.tables.stations import ListStations
from risa_desktop.laptop.bank_host import BankHost
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.network.wording import link_state, what_waits
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import LEFT, draw_text
from risa_desktop.ui.parts.theme import px
from risa_desktop.words import tr

_FIRST_LOOK_MS, _LOOK_MS = 700, 2000


class Reading(NamedTuple):
    title: str
    colour: QColor
    details: list[str]  # the first is shown
    second_copy: bool | None = None  # None where it does not matter, or is not known
    part: str = ""  # of the network's page, where it is dealt with


class Trouble(NamedTuple):
    text: str
    colour: QColor
    part: str


class Reach(NamedTuple):
    stations: int = 0  # other than this laptop, and not written off
    in_reach: int = 0
    new_notice: bool = False


class StatusLight(QAbstractButton):
    """A laptop that runs alone shows none, unless something needs the organiser."""

    def __init__(self, services: Services, host: BankHost) -> None:
        super().__init__()
        self.reading: Reading | None = None
        self._services, self._station, self._host = services, services.station, host
        self._reach, self._safety = Reach(), host.safety.last
        self.setFixedSize(0, px(theme.TOUCH))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open_page)
        services.changed.connect(self._show)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.look)
        if self._station.role != "table":  # others fall silent without any change at the bank
            self._timer.start(_FIRST_LOOK_MS)
        if self._host.serving:
            self.look()
        self._show()

    def look(self) -> None:
        self._timer.start(_LOOK_MS)
        self._services.worker.submit("jobs", self, self._survey, self._surveyed, lambda _: None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.reading is None:
            return
        title, colour, details, second_copy, _ = self.reading
        area = QRectF(self.rect()).adjusted(px(2), px(2), -px(2), -px(1))
        calm = colour in (theme.GOOD, theme.DIM)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.RAISED if calm else colour, px(2)))
            painter.setBrush(theme.PANEL if calm else theme.mixed(theme.PANEL, colour, 0.14))
            painter.drawRoundedRect(area, px(10), px(10))
            line = QRectF(px(25), px(5), area.width() - px(28), px(20))
            painter.setPen(QPen(colour, px(2)))
            painter.setBrush(colour if calm else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(px(15), line.center().y()), px(4), px(4))
            draw_text(painter, line, title, theme.display_font(px(16)), colour, LEFT)
            if second_copy is not None:
                _paint_copies(
                    painter, QPointF(line.right() - px(5), line.center().y()), second_copy
                )
            line = QRectF(px(10), px(24), area.width() - px(13), px(16))
            small = theme.body_font(px(12), bold=not calm)
            draw_text(painter, line, details[0], small, theme.DIM if calm else theme.TEXT, LEFT)

    def _open_page(self) -> None:
        part = self.reading.part if self.reading else ""
        safety = self._host.safety.last
        if part not in ("replaced", "link") and (safety.origin or safety.check_ins_offered):
            part = "notices"  # as the alert above the page promises
        self._services.open_page.emit(f"station/network/{part}")

    def _survey(self) -> Reach:
        self._host.safety.look()
        if (bank := self._station.bank) is None:
            return Reach()
        others = [
            s for s in bank.ask(ListStations()) if s.role != "own" and not (s.revoked or s.lost)
        ]
        new_notice = any(not notice.seen for notice in bank.ask(Notices(1)))
        return Reach(len(others), sum(line.in_reach for line in others), new_notice)

    def _surveyed(self, reach: Reach) -> None:
        self._reach = reach
        if self._safety != self._host.safety.last:
            self._safety = self._host.safety.last
            self._services.announce("laptop")
        self._show()

    def _show(self) -> None:
        reading = self._of_bank() if self._station.bank else self._of_link()
        if reading != self.reading:
            self.reading = reading
            self.setFixedWidth(px(112) if reading else 0)
            said = [reading.title, *reading.details] if reading else []
            self.setAccessibleName(", ".join(said))
            self.setToolTip("\n".join(said))
            self.update()

    def _of_link(self) -> Reading:
        status = self._station.status
        waits = what_waits(status.waiting) or [tr("nothing waits")]
        return Reading(*link_state(status), waits, part="" if status.state == "online" else "link")

    def _of_bank(self) -> Reading | None:
        title, safety = tr("Bank", sense="station"), self._host.safety.last
        if self._station.table.identity.bank_replaced:
            state = tr("two banks") if safety.candidate else tr("replaced")
            return Reading(title, theme.BAD, [state], part="replaced")
        copied = bool(safety.copies and safety.copies.second_copy)
        troubles = list(self._troubles())
        said = [trouble.text for trouble in troubles]
        if self._host.serving and not troubles:
            said.append(self._count() if self._reach.stations else tr("no tables yet"))
        if copied:
            said.append(tr("second copy"))
        if not said:
            return None
        first = troubles[0] if troubles else Trouble("", theme.GOOD, "")
        second_copy = copied if copied or safety.at_stake else None
        return Reading(title, first.colour, said, second_copy, first.part)

    def _troubles(self) -> Iterator[Trouble]:
        """The worst first."""
        reach, backup, safety = self._reach, self._host.last_backup, self._host.safety.last
        if self._host.problem or (reach.stations and not self._host.serving):
            yield Trouble(tr("not shared"), theme.BAD, "stations")
        if backup and backup.problem:
            yield Trouble(tr("backup failed"), theme.BAD, "backups")
        if safety.origin:
            yield Trouble(tr("restored"), theme.AMBER, "notices")
        if self._host.serving and reach.in_reach < reach.stations:
            yield Trouble(self._count(), theme.AMBER, "stations")
        alone = safety.at_stake and safety.copies and not safety.copies.second_copy
        behind = alone and safety.copies and safety.copies.falling_behind
        if behind:
            yield Trouble(tr("copy behind"), theme.AMBER, "backups")
        if reach.new_notice:
            yield Trouble(tr("new notice"), theme.AMBER, "notices")
        if alone and not behind:
            yield Trouble(tr("no second copy"), theme.AMBER, "backups")

    def _count(self) -> str:
        return tr("{n} of {all} online", n=self._reach.in_reach, all=self._reach.stations)


def _paint_copies(painter: QPainter, right: QPointF, second: bool) -> None:
    """Two sheets. The second is only an outline while there is no second copy."""
    sheet = QRectF(right.x() - px(9), right.y() - px(6), px(8), px(12))
    colour = theme.GOOD if second else theme.AMBER
    painter.setPen(QPen(colour, 1, Qt.PenStyle.SolidLine if second else Qt.PenStyle.DotLine))
    painter.setBrush(colour if second else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(sheet, px(2), px(2))
    painter.setPen(QPen(colour, 1))
    painter.setBrush(colour)
    painter.drawRoundedRect(sheet.translated(-px(11), 0), px(2), px(2))
