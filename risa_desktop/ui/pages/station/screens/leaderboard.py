"""The hall's projector: the board during the night, and then the steps of the finale."""

import time
from functools import partial
from itertools import takewhile
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QShowEvent, QTransform

from risa_desktop.floor.bank.settings import BOARD, Step
from risa_desktop.floor.changes import Topic
from risa_desktop.floor.stages import play_goes_on
from risa_desktop.laptop.preferences import LEADERBOARD
from risa_desktop.office.requests.hall_board import BigWin, HallBoard, Leader
from risa_desktop.office.requests.scenes import Scene
from risa_desktop.ui.kit.double_press import DOUBLE_MS
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.screens import awaited, contests, ranking, turns, wins
from risa_desktop.ui.pages.station.screens.finale import ceremony, scene
from risa_desktop.ui.pages.station.screens.guest_window import STAGE, GuestWindow
from risa_desktop.ui.pages.station.screens.headings import (
    draw_announcement,
    draw_band,
    draw_occasion,
)
from risa_desktop.ui.pages.station.screens.leaderboard_feed import LeaderboardFeed
from risa_desktop.ui.pages.station.screens.rotation import Rotation
from risa_desktop.ui.parts import brand, theme
from risa_desktop.ui.parts.chart_library import load_charts
from risa_desktop.ui.parts.join_card import ON_SCREEN, draw_join_card, join_steps
from risa_desktop.ui.parts.keys import key_name
from risa_desktop.ui.parts.motion import Motion, Motions, ease_in_out, ease_out
from risa_desktop.ui.parts.paint import draw_text, rounded
from risa_desktop.ui.parts.plot_picture import PlotPicture
from risa_desktop.ui.parts.scenery.backdrop import paint_backdrop
from risa_desktop.words import language, tr

_TITLE, _CLOCK = QRectF(24, 18, 724, 74), QRectF(772, 18, 484, 74)
_RACE, _WINS = QRectF(772, 108, 484, 336), QRectF(772, 452, 484, 252)
_SIDE, _FOOT = _RACE | _WINS, QRectF(24, 634, 1232, 74)
_BAND = 42
_OVER_FOOT = 0.86  # what is left of a picture's size above an announcement
JOIN_CARD_SECONDS = 20  # of each minute


class Leaderboard(GuestWindow):
    preference = LEADERBOARD

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.feed = LeaderboardFeed(services, self)
        self.board: HallBoard | None = None
        self.ceremony = ceremony.Ceremony(services.sounds, self)
        self.rotation = Rotation(self)
        self.fanfare: BigWin | None = None
        self.side = "race"  # what stands beside the ranking
        self._before: list[Leader] = []
        self._announced: set[tuple[str, str]] = set()
        self._race: PlotPicture | None = None
        self._clock_shown = ("", language())
        self._opened = time.monotonic()
        self._page = 0  # of those who are called to the cashier
        self._pressed = 0
        self._motions = Motions(self)
        self._motions.moved.connect(self.redraw)
        self.ceremony.moved.connect(self.update)
        self._ticks = QTimer(self, interval=250)
        self._ticks.timeout.connect(self._tick)
        self.feed.updated.connect(self._show_board)
        services.changed.connect(self._station_changed)

    @property
    def step(self) -> Step:
        return self.ceremony.scene.step if self.ceremony.scene else BOARD

    @property
    def announcement(self) -> str:
        return self.services.station.announcement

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
        whole = self._whole()
        if shown := self.ceremony.scene:
            paint_backdrop(
                painter, whole, scene.hour_of(shown), calm=not shown.totals, suns_at=0.65
            )
            self._paint_scene(painter, shown)
            return
        paint_backdrop(painter, whole, theme.SUNSET, suns_at=0.34)
        if self.board and self.rotation.turn != "ranking":
            self._paint_turn(painter, self.board, self.rotation.turn)
            return
        self._paint_title(painter)
        self._paint_clock(painter)
        if self.board:
            self._paint_ranking(painter, self.board)
        if self.board and self.fanfare and self.fanfare in self.board.wins:
            wins.draw_fanfare(painter, _RACE, self.fanfare, self._motions.progress("fanfare"))
        if self.announcement:
            draw_announcement(painter, _RACE, self.announcement)

    def showEvent(self, event: QShowEvent) -> None:
        self.setWindowTitle(tr("Hall leaderboard"))
        self.feed.polling.start()
        self.feed.load()
        self._ticks.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._motions.skip()
        self.ceremony.rest()
        self._ticks.stop()
        if not self.is_open:
            # Or it would open on a ranking that has moved on, or been frozen, since.
            self.feed.stop()
            self.board, self._before, self.fanfare = None, [], None
            self.ceremony.show(None, acted=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """It has the keys where it covers the laptop's own screen."""
        name, station, shown = key_name(event), self.services.station, self.ceremony.scene
        if name not in (*ceremony.ON_KEYS, *ceremony.BACK_KEYS, ceremony.ABSENT_KEY):
            super().keyPressEvent(event)
            return
        bounced = 0 < event.timestamp() - self._pressed <= DOUBLE_MS
        self._pressed = event.timestamp()
        if event.isAutoRepeat() or bounced or not self.board or self.ceremony.takes_press():
            return
        work = partial(ceremony.move_show, station, self.step, back=name in ceremony.BACK_KEYS)
        if name == ceremony.ABSENT_KEY:
            if not (order := shown and ceremony.pass_prize_on(shown)):
                return
            work = partial(station.ask, order)
        warn = self.services.warning.emit
        self.services.worker.submit(
            "bank", self, work, lambda _: self.feed.load(), lambda refused: warn(str(refused))
        )

    def _paint_title(self, painter: QPainter) -> None:
        if self.board and self.board.frozen:
            draw_band(painter, _TITLE, tr("Frozen until the finale"), theme.BLUE)
        elif self.board and self.board.chips_missing:
            draw_band(painter, _TITLE, tr("Only chips handed in count"), theme.AMBER)
        elif brand.is_own():
            draw_occasion(painter, _TITLE, theme.AMBER, theme.SPACE)
        else:
            draw_band(painter, _TITLE, tr("The richest guests"), theme.AMBER)

    def _paint_clock(self, painter: QPainter) -> None:
        painter.fillPath(rounded(_CLOCK, _CLOCK.height() / 2), theme.PEACH)
        clock = _CLOCK.adjusted(24, 0, -24, 0)
        draw_text(painter, clock, self.clock_text(), theme.display_font(50), theme.INK, shrink=0.6)

    def _paint_scene(self, painter: QPainter, shown: Scene) -> None:
        painter.save()
        painter.setTransform(self._above_foot(), combine=True)
        scene.draw_scene(painter, shown, self.ceremony.beat)
        painter.restore()
        if brand.is_own() and not shown.totals:
            draw_band(painter, _TITLE, scene.title_of(shown), theme.AMBER)
            draw_occasion(painter, _CLOCK, theme.PEACH, theme.SPACE)
        elif not shown.totals:
            draw_band(painter, _TITLE | _CLOCK, scene.title_of(shown), theme.AMBER)
        if self.announcement:
            draw_announcement(painter, self._foot(), self.announcement)

    def _paint_turn(self, painter: QPainter, board: HallBoard, turn: turns.Turn) -> None:
        counting = turn != "countdown" and self._is_counting()
        draw_occasion(painter, _TITLE if counting else _TITLE | _CLOCK, theme.AMBER, theme.SPACE)
        if counting:
            self._paint_clock(painter)
        if turn == "announcement":
            draw_announcement(painter, turns.BODY, self.announcement)
            return
        if self.announcement:
            draw_announcement(painter, self._foot(), self.announcement)
        painter.setTransform(self._above_foot(), combine=True)
        if turn == "countdown":
            turns.draw_countdown(painter, self.clock_text())
        elif turn == "arrivals" and board.arrivals:
            turns.draw_arrivals(painter, board.arrivals)
        elif self.rotation.lesson:
            turns.draw_lesson_title(painter, self.rotation.lesson.game)
        else:
            self._paint_panel(painter, turns.draw_plate(painter), board, turn)

    def _paint_ranking(self, painter: QPainter, board: HallBoard) -> None:
        slid = ease_in_out(self._motions.progress("slide"))
        ranking.draw_rows(painter, self._before, board.leaders, slid)
        if not board.leaders:
            font = theme.display_font(70)
            draw_text(painter, ranking.AREA, tr("Come and play"), font, theme.TEXT)
        shade = rounded(_SIDE.adjusted(-12, -8, 12, 4), 28)
        painter.fillPath(shade, theme.faded(theme.SPACE, 0.62))
        if board.awaited:
            area = _WINS if self.announcement else _SIDE
            awaited.draw_awaited(painter, area, board.awaited, self._page)
        elif self.side != "race" and not self.announcement:
            self._paint_panel(painter, _SIDE, board, self.side)
        else:
            if not self.announcement:
                self._paint_race(painter, board)
            draw_band(painter, _band_of(_WINS), tr("Big wins"), theme.GOOD)
            wins.draw_wins(painter, _WINS.adjusted(0, _BAND + 4, 0, 0), board.wins)

    def _paint_race(self, painter: QPainter, board: HallBoard) -> None:
        draw_band(painter, _band_of(_RACE), tr("The race"), theme.LILAC)
        if self._race and board.race:
            fill = partial(ranking.fill_race, board.leaders, board.race)
            area = _RACE.adjusted(0, _BAND, 0, 0)
            self._race.draw(painter, area, (board.leaders, board.race), fill)

    def _paint_panel(self, painter: QPainter, area: QRectF, board: HallBoard, panel: str) -> None:
        phones = self.services.phones
        if panel == "crews":
            flown = ease_out(self._motions.progress("flight"))
            contests.draw_crews(painter, area, board.crews, flown, aboard=area != _SIDE)
        elif panel == "honours":
            contests.draw_honours(painter, area, board.honours)
        elif phones.home_page:
            draw_join_card(painter, area, join_steps(phones.hall, phones.home_page), ON_SCREEN)

    def _whole(self) -> QRectF:
        return self.to_widget().inverted()[0].mapRect(QRectF(self.rect()))

    def _foot(self) -> QRectF:
        """An announcement's place. A screen of 4:3 has room for it under the stage."""
        below = _FOOT.translated(0, STAGE.bottom() + 10 - _FOOT.top())
        return below if self._whole().contains(below) else _FOOT

    def _above_foot(self) -> QTransform:
        crowded = self.announcement and self._foot() == _FOOT
        zoom, top = _OVER_FOOT if crowded else 1, QPointF(STAGE.center().x(), 104)
        return QTransform(zoom, 0, 0, zoom, top.x() * (1 - zoom), top.y() * (1 - zoom))

    def _is_counting(self) -> bool:
        calls_last = self.board is not None and self.board.stage == "last_round"
        return self.feed.seconds_left is not None or calls_last or self.feed.out_of_touch

    def _is_inviting(self) -> bool:
        return bool(self.board and self.board.stage == "open" and self.services.phones.home_page)

    def _side_due(self, board: HallBoard) -> str:
        """The card for phones has its share of each minute, and the others share the rest."""
        second = (time.monotonic() - self._opened) % 60
        if self._motions.progress("fanfare") < 1:
            return "race"
        if self._is_inviting():
            if second < JOIN_CARD_SECONDS:
                return "phones"
            second = (second - JOIN_CARD_SECONDS) * 60 / (60 - JOIN_CARD_SECONDS)
        sides = ["race", *["crews"] * bool(board.crews), *["honours"] * bool(board.honours)]
        return sides[int(second * len(sides) / 60)]

    def _station_changed(self, topics: frozenset[Topic]) -> None:
        if "terms" in topics:
            self.update()
            self.state_changed.emit()
        if "bank" in topics and self.is_open and self.services.station.stage == "closed":
            self.feed.load()  # a step or a bid should not wait for the next poll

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
        self.ceremony.show(self.board.scene, acted=before is not None and self.isVisible())
        self._announced.update((win.round, win.guest) for win in self.board.wins)
        if before is None or before.leaders != self.board.leaders:
            self._before = before.leaders if before else []
            self._animate("slide", 1200, ranking.AREA.adjusted(-2, -2, 2, 80))
        self._turn(self.board)
        if before and news and before.big_win == self.board.big_win:
            self._announce(max(news, key=lambda win: (win.jackpot, win.credits)))
        self.update()
        self.state_changed.emit()

    def _make_race(self) -> None:
        self._race = self._race or PlotPicture(self)
        self.update()

    def _announce(self, win: BigWin) -> None:
        jackpot_showing = (
            self.fanfare and self.fanfare.jackpot and self._motions.progress("fanfare") < 1
        )
        if not jackpot_showing and not self.ceremony.scene:
            self.fanfare = win
            self._animate("fanfare", 9000 if win.jackpot else 5000, None if win.jackpot else _RACE)
            if win.jackpot:
                self.services.sounds.play("jackpot")
            if self.board:
                self._turn(self.board)

    def _animate(self, name: str, milliseconds: int, area: QRectF | None = None) -> None:
        if self.isVisible():
            self._motions.add(name, Motion(0, milliseconds, False, area, None), None)

    def _turn(self, board: HallBoard) -> None:
        due = turns.turns_of(
            board,
            counting=self._is_counting(),
            announcing=bool(self.announcement),
            inviting=self._is_inviting(),
            cheering=self._motions.progress("fanfare") < 1,
        )
        turned = self.rotation.follow(due, self.services.station.rules)
        side, self.side = self.side, self._side_due(board)
        if turned or side != self.side:
            self.update()
            if "crews" in (self.rotation.turn if turned else "", self.side * (side != self.side)):
                self._animate("flight", 2500, None if turned else _SIDE)
        lesson = (self._above_foot() * self.to_widget()).mapRect(turns.LESSON)
        self.rotation.place_lesson(lesson.toRect())

    def _tick(self) -> None:
        page = int((time.monotonic() - self._opened) // awaited.PAGE_SECONDS)
        if self.board and self.board.awaited and page != self._page:
            self._page = page
            self.update()
        if self.board:
            self._turn(self.board)
        shown, self._clock_shown = self._clock_shown, (self.clock_text(), language())
        if shown != self._clock_shown:
            in_corner = shown[1] == language() and self.rotation.turn == "ranking"
            self.redraw(_CLOCK if in_corner else None)


def _band_of(area: QRectF) -> QRectF:
    return QRectF(area.left(), area.top(), area.width(), _BAND - 6)


def _countdown(seconds: float) -> str:
    """Seconds show only near the end, where they cannot be taken for a time of day."""
    hours, minutes = divmod(ceil(seconds / 60), 60)
    if hours:
        return f"{hours} h {minutes:02} min"
    return f"{minutes} min" if minutes > 5 else "{}:{:02}".format(*divmod(ceil(seconds), 60))
