"""The hall's leaderboard."""

import time
from dataclasses import replace
from functools import partial
from itertools import takewhile
from math import ceil

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QShowEvent

from risa_desktop.floor.changes import Topic
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.laptop.preferences import LEADERBOARD
from risa_desktop.office.requests.hall_board import BigWin, HallBoard, Leader, Lot
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.screens import awaited, ranking, wins
from risa_desktop.ui.pages.station.screens.guest_window import GuestWindow
from risa_desktop.ui.pages.station.screens.headings import (
    draw_announcement,
    draw_band,
    draw_occasion,
)
from risa_desktop.ui.pages.station.screens.leaderboard_feed import LeaderboardFeed
from risa_desktop.ui.pages.station.screens.lot import draw_lot
from risa_desktop.ui.pages.station.screens.podium import Podium, draw_podium
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.chart_library import load_charts
from risa_desktop.ui.parts.join_card import ON_SCREEN, draw_join_card, join_steps
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.motion import Motion, Motions, ease_in_out
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.parts.plot_picture import PlotPicture
from risa_desktop.ui.parts.scenery.backdrop import paint_backdrop
from risa_desktop.words import language, tr

_TITLE, _CLOCK = QRectF(24, 18, 724, 74), QRectF(772, 18, 484, 74)
_RACE, _WINS = QRectF(772, 108, 484, 336), QRectF(772, 452, 484, 252)
_BAND = 42
JOIN_CARD_SECONDS = 20  # of each minute


class Leaderboard(GuestWindow):
    preference = LEADERBOARD

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.feed = LeaderboardFeed(services, self)
        self.board: HallBoard | None = None
        self.podium: Podium | None = None
        self.fanfare: BigWin | None = None
        self._before: list[Leader] = []
        self._announced: set[tuple[str, str]] = set()
        self._race: PlotPicture | None = None
        self._clock_shown = ("", language())
        self._opened, self._invited_to = time.monotonic(), ""
        self._turn = 0  # of the pages of those who are called to the cashier
        self._motions = Motions(self)
        self._motions.moved.connect(self.redraw)
        self._ticks = QTimer(self, interval=250)
        self._ticks.timeout.connect(self._tick)
        self.feed.updated.connect(self._show_board)
        services.changed.connect(self._station_changed)

    @property
    def lot(self) -> Lot | None:
        return self.board.lot if self.board else None

    @property
    def announcement(self) -> str:
        return self.services.station.announcement

    def begin_podium(self, winners: list[Leader]) -> None:
        self._set_podium(Podium(winners))

    def reveal_next(self) -> None:
        if self.podium and self.podium.next_place:
            self.services.sounds.play("jackpot" if self.podium.next_place == 1 else "fine")
            self._set_podium(replace(self.podium, steps_taken=self.podium.steps_taken + 1))
            self._animate("podium", 6000)

    def end_podium(self) -> None:
        self._set_podium(None)

    def clock_text(self) -> str:
        left, stage = self.feed.seconds_left, self.board.stage if self.board else "open"
        if self.feed.out_of_touch:
            return tr("Waiting for the bank")
        if stage == "last_round":
            return tr("Last round")
        if not play_goes_on(stage) or left == 0:
            return tr("Play is over")
        if left is None:
            return tr("The richest guests") if brand.is_own() else brand.current().name
        return tr("Closing in {time}", time=_countdown(left))

    def paint(self, painter: QPainter) -> None:
        board = self.board
        self._paint_view(painter)
        if self.podium:
            self._paint_top(painter, tr("The winners of the evening"))
            draw_podium(painter, self.podium, self._motions.progress("podium"))
            return
        if self.lot:
            self._paint_top(painter, tr("Prizes"))
            draw_lot(painter, self.lot, self._motions.progress("lot"))
            return
        if board and board.frozen:
            draw_band(painter, _TITLE, tr("Frozen until the finale"), theme.BLUE)
        elif board and board.chips_missing:
            draw_band(painter, _TITLE, tr("Only chips handed in count"), theme.AMBER)
        elif brand.is_own():
            draw_occasion(painter, _TITLE, theme.AMBER, theme.SPACE)
        else:
            draw_band(painter, _TITLE, tr("The richest guests"), theme.AMBER)
        painter.fillPath(rounded(_CLOCK, _CLOCK.height() / 2), theme.PEACH)
        clock = _CLOCK.adjusted(24, 0, -24, 0)
        draw_text(painter, clock, self.clock_text(), theme.display_font(50), theme.INK, shrink=0.6)
        if board:
            self._paint_board(painter, board)
        if board and board.awaited:
            # An announcement takes the upper part.
            area = _WINS if self.announcement else _RACE | _WINS
            self._clear(painter, area)
            awaited.draw_awaited(painter, area, board.awaited, self._turn)
        if self.announcement:
            self._clear(painter, _RACE)
            draw_announcement(painter, _RACE, self.announcement)
        elif home := self._home_to_show():
            self._clear(painter, _RACE | _WINS)
            draw_join_card(
                painter, _RACE | _WINS, join_steps(self.services.phones.hall, home), ON_SCREEN
            )

    def showEvent(self, event: QShowEvent) -> None:
        self.setWindowTitle(tr("Hall leaderboard"))
        self.feed.polling.start()
        self.feed.load()
        self._ticks.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._motions.skip()
        self._ticks.stop()
        if not self.is_open:
            # Or it would open on a ranking that has moved on, or been frozen, since.
            self.feed.stop()
            self.board, self._before, self.fanfare = None, [], None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if key_name(event) in ("Space", "Enter", "Right", "PgDown") and not event.isAutoRepeat():
            self.reveal_next()
        else:
            super().keyPressEvent(event)

    def _home_to_show(self) -> str:
        """The guests' home page, while the card that leads to it takes its turn."""
        due = (time.monotonic() - self._opened) % 60 < JOIN_CARD_SECONDS
        quiet = self.board and self.board.stage == "open" and self._motions.progress("fanfare") >= 1
        return self.services.phones.home_page if due and quiet else ""

    def _paint_view(self, painter: QPainter) -> None:
        """Sunset over the ranking, with shade for its right column, and night for the ceremony."""
        whole = self.to_widget().inverted()[0].mapRect(QRectF(self.rect()))
        if self.podium or self.lot:
            paint_backdrop(painter, whole, theme.FESTIVAL, suns_at=0.65)
        else:
            paint_backdrop(painter, whole, theme.SUNSET, suns_at=0.34)
            column = rounded((_RACE | _WINS).adjusted(-12, -8, 12, 4), 28)
            painter.fillPath(column, theme.faded(theme.SPACE, 0.62))

    def _clear(self, painter: QPainter, area: QRectF) -> None:
        painter.save()
        painter.setClipRect(area.adjusted(-2, -2, 2, 2))
        self._paint_view(painter)
        painter.restore()

    def _paint_top(self, painter: QPainter, title: str) -> None:
        if self.announcement:
            draw_announcement(painter, _TITLE | _CLOCK, self.announcement)
        elif brand.is_own():
            draw_band(painter, _TITLE, title, theme.AMBER)
            draw_occasion(painter, _CLOCK, theme.PEACH, theme.SPACE)
        else:
            draw_band(painter, _TITLE | _CLOCK, title, theme.AMBER)

    def _paint_board(self, painter: QPainter, board: HallBoard) -> None:
        slid = ease_in_out(self._motions.progress("slide"))
        ranking.draw_rows(painter, self._before, board.leaders, slid)
        if not board.leaders:
            draw_text(
                painter, ranking.AREA, tr("Come and play"), theme.display_font(70), theme.TEXT
            )
        for area, title, colour in (
            (_RACE, tr("The race"), theme.LILAC),
            (_WINS, tr("Big wins"), theme.GOOD),
        ):
            draw_band(
                painter, QRectF(area.left(), area.top(), area.width(), _BAND - 6), title, colour
            )
        if self._race and board.race:
            fill = partial(ranking.fill_race, board.leaders, board.race)
            self._race.draw(
                painter, _RACE.adjusted(0, _BAND, 0, 0), (board.leaders, board.race), fill
            )
        wins.draw_wins(painter, _WINS.adjusted(0, _BAND + 4, 0, 0), board.wins)
        if self.fanfare in board.wins and self.fanfare:
            wins.draw_fanfare(painter, _RACE, self.fanfare, self._motions.progress("fanfare"))

    def _station_changed(self, topics: frozenset[Topic]) -> None:
        if "terms" in topics:
            self.update()
            self.state_changed.emit()
        if "bank" in topics and self.is_open and self.services.station.stage == "closed":
            self.feed.load()  # a bid should not wait for the next poll

    def _news(self) -> list[BigWin]:
        """Wins that came in on top. An older one moves up when a later one is voided."""
        latest = self.feed.board.wins if self.feed.board else []
        return list(takewhile(lambda win: (win.round, win.guest) not in self._announced, latest))

    def _show_board(self) -> None:
        before, news, self.board = self.board, self._news(), self.feed.board
        if self.board is None:
            return
        if not self._race:
            load_charts(self, self._make_race)
        self._announced.update((win.round, win.guest) for win in self.board.wins)
        if before is None or before.leaders != self.board.leaders:
            self._before = before.leaders if before else []
            self._animate("slide", 1200, ranking.AREA.adjusted(-2, -2, 2, 80))
        if before and news and before.big_win == self.board.big_win:
            self._announce(max(news, key=lambda win: (win.jackpot, win.credits)))
        if self.lot and before and self.lot != before.lot:
            self.podium = None
            self._animate("lot", 6000 if self.lot.sold else 3000)
        self.update()
        self.state_changed.emit()

    def _make_race(self) -> None:
        self._race = self._race or PlotPicture(self)
        self.update()

    def _announce(self, win: BigWin) -> None:
        jackpot_showing = (
            self.fanfare and self.fanfare.jackpot and self._motions.progress("fanfare") < 1
        )
        if not jackpot_showing and not self.podium:
            self.fanfare = win
            self._animate("fanfare", 9000 if win.jackpot else 5000, None if win.jackpot else _RACE)
            if win.jackpot:
                self.services.sounds.play("jackpot")

    def _animate(self, name: str, milliseconds: int, area: QRectF | None = None) -> None:
        if self.isVisible():
            self._motions.add(name, Motion(0, milliseconds, False, area, None), None)

    def _set_podium(self, podium: Podium | None) -> None:
        self.podium = podium
        self._motions.skip()
        self.update()
        self.state_changed.emit()

    def _tick(self) -> None:
        turn = int((time.monotonic() - self._opened) // awaited.PAGE_SECONDS)
        if self.board and self.board.awaited and turn != self._turn:
            self._turn = turn
            self.update()
        if (home := self._home_to_show()) != self._invited_to:
            self._invited_to = home
            self.update()
        shown, self._clock_shown = self._clock_shown, (self.clock_text(), language())
        if shown != self._clock_shown:
            self.redraw(_CLOCK if shown[1] == language() else None)


def _countdown(seconds: float) -> str:
    """Seconds show only near the end, where they cannot be taken for a time of day."""
    hours, minutes = divmod(ceil(seconds / 60), 60)
    if hours:
        return f"{hours} h {minutes:02} min"
    return f"{minutes} min" if minutes > 5 else "{}:{:02}".format(*divmod(ceil(seconds), 60))
