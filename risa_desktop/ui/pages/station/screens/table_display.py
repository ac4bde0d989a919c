"""The table as the guests see it. It asks only for a spectator's view, which has no secrets."""

from math import ceil

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QPainter, QResizeEvent, QShowEvent

from risa_desktop.floor.changes import Topic
from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.laptop.phone_host import Invitation
from risa_desktop.laptop.preferences import DISPLAYED_GAME, TABLE_DISPLAY
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.titles import game_title
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.screens.guest_window import GuestWindow
from risa_desktop.ui.pages.station.screens.headings import draw_announcement, draw_occasion
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.join_card import ON_SCREEN, draw_join_card, join_steps
from risa_desktop.ui.parts.paint import LEFT, around, draw_text, rounded
from risa_desktop.ui.parts.qr import draw_qr_card
from risa_desktop.ui.parts.seat import draw_seat_plate, name_of
from risa_desktop.ui.table.felt import AnyFelt
from risa_desktop.ui.table.phones.turn_clock import TurnClock
from risa_desktop.ui.table.results import result_texts
from risa_desktop.words import language, tr

FOLLOW = ""
_FELT = QRectF(230, 8, 1040, 600)
_SEATS = QRectF(10, 74, 212, 636)
_ANNOUNCEMENT = QRectF(230, 10, 1040, 76)
_STRIP = QRectF(230, 616, 1040, 94)
_CODE_ROOM, _CODE_CAPTION = 246, 34
_FEW_SEATS = 9  # past these, the table's code shrinks into the strip
IDLE_MS = 30_000


class TableDisplay(GuestWindow):
    preference = TABLE_DISPLAY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.chosen = DISPLAYED_GAME.read(services.station.preferences)
        self.felt: AnyFelt | None = None
        self._game = next(iter(GAMES))
        self._language = language()
        self._invitation: Invitation | None = None
        self._announcement = ""
        self._idle = False  # nobody has sat here for a while, and nothing has been played
        self._stillness = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._stillness.timeout.connect(self._fall_idle)
        services.invited.connect(self._invite)
        services.page_shown.connect(self._follow)
        services.changed.connect(self._station_changed)

    def choose(self, game: str) -> None:
        """One game, or `FOLLOW` for whichever the croupier has open."""
        self.chosen = game
        self.services.remember(DISPLAYED_GAME, game)
        self._follow()

    def lines(self) -> list[tuple[str, QColor]]:
        """What the strip under the felt says."""
        felt = self.felt
        if invitation := self._invitation:
            text = tr("{name}: scan this with your phone", name=name_of(invitation.who))
            return [(text, theme.AMBER)]
        if felt is None or not felt.ready or felt.revealing:
            return []
        if results := result_texts(felt):
            winners = sum(colour == theme.GOOD for _, colour in results)
            return results[: 6 if winners > 3 else 4]
        if player := felt.round.to_act:
            return [(tr("To act: {name}", name=felt.name(player)), theme.AMBER)]
        return [] if felt.table.seats else [(tr("Come and play"), theme.PEACH)]

    def paint(self, painter: QPainter) -> None:
        title = QRectF(_SEATS.left(), 10, _SEATS.width(), 56)
        painter.fillPath(rounded(title, 28), theme.LILAC)
        font = theme.display_font(32)
        draw_text(
            painter,
            title.adjusted(16, 0, -16, 0),
            game_title(self._game),
            font,
            theme.INK,
            shrink=0.5,
        )
        if self.felt and self.felt.ready:
            self._paint_seats(painter, self.felt)
        if invitation := self._invitation:
            side = self._room().height() - 20
            draw_qr_card(painter, around(self._room().center(), side, side), invitation.link)
        elif home := self._home_to_show():
            steps = join_steps(self.services.phones.hall, home)
            draw_join_card(painter, self._room().adjusted(140, 0, -140, 0), steps, ON_SCREEN)
        self._paint_lines(painter)
        self._paint_table_code(painter)
        if self._announcement:
            draw_announcement(painter, _ANNOUNCEMENT, self._announcement)

    def showEvent(self, event: QShowEvent) -> None:
        self.setWindowTitle(tr("Table display"))
        self._follow()
        self._load()

    def hideEvent(self, event: QHideEvent) -> None:
        self._drop_felt()  # or it would act out, on its return, what happened meanwhile

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_felt()

    def _invite(self, invitation: Invitation | None) -> None:
        if invitation != self._invitation:
            self._invitation = invitation
            self._place_felt()

    def _follow(self) -> None:
        game = self.chosen or self.services.worked_page
        if (game in GAMES and game != self._game) or language() != self._language:
            self._game, self._language = game if game in GAMES else self._game, language()
            self._drop_felt()
            self._load()

    def _station_changed(self, topics: frozenset[Topic]) -> None:
        if topics & {"terms", "laptop"}:
            self._place_felt()
        if topics & {"table", "terms"}:
            self._load()

    def _load(self) -> None:
        if (announcement := self.services.station.announcement) != self._announcement:
            self._announcement = announcement
            self._place_felt()
        if self.isVisible():
            table, game = self.services.station.table, self._game
            self.services.worker.submit(
                "table", self, lambda: table.view(game), self._show, lambda _: None
            )

    def _show(self, view: AnyTableView) -> None:
        if view.game != self._game or not self.isVisible():
            return
        if self.felt is None:
            screen = game_screen(view.game)
            self.felt = screen.felt()
            self.felt.setParent(self)
            self.felt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.felt.revealed.connect(self.update)
            TurnClock(self.felt, self.services.phones)
            self.felt.show_table(view)
            if screen.mirror:
                screen.mirror(self.services, view.game, self.felt)
            self._stir()
        elif view != self.felt.table:
            self.felt.show_table(view)
            self._stir()

    def _stir(self) -> None:
        self._idle = False
        self._stillness.start()
        self._place_felt()

    def _fall_idle(self) -> None:
        self._idle = bool(self.felt and not self.felt.table.seats)
        self._place_felt()

    def _home_to_show(self) -> str:
        return self.services.phones.home_page if self._idle else ""

    def _code_area(self) -> QRectF:
        """For the code with which guests seat themselves. It is empty if they cannot."""
        if self._invitation or not (self.felt and self.services.phones.table_link):
            return QRectF()
        if len(self.felt.table.seats) > _FEW_SEATS:
            return _STRIP.adjusted(_STRIP.width() - _STRIP.height(), 0, 0, 0)
        return _SEATS.adjusted(0, _SEATS.height() - _SEATS.width(), 0, 0)

    def _paint_table_code(self, painter: QPainter) -> None:
        if area := self._code_area():
            draw_qr_card(painter, area, self.services.phones.table_link)
        if _SEATS.contains(area):
            caption = QRectF(area.left(), area.top() - _CODE_CAPTION, area.width(), _CODE_CAPTION)
            draw_text(painter, caption, tr("Scan to sit down"), theme.display_font(24), theme.PEACH)

    def _drop_felt(self) -> None:
        if self.felt:
            self.felt.hide()
            self.felt.deleteLater()
            self.felt = None

    def _room(self) -> QRectF:
        """For the felt, which gives way to an announcement."""
        return _FELT.adjusted(0, _ANNOUNCEMENT.height() + 8 if self._announcement else 0, 0, 0)

    def _place_felt(self) -> None:
        if self.felt:
            self.felt.setGeometry(self.to_widget().mapRect(self._room()).toRect())
            self.felt.setVisible(not (self._invitation or self._home_to_show()))
        self.update()

    def _paint_seats(self, painter: QPainter, felt: AnyFelt) -> None:
        seats = felt.table.seats
        room = _SEATS.adjusted(0, 0, 0, -_CODE_ROOM if _SEATS.contains(self._code_area()) else 0)
        step = min(48, room.height() / max(1, len(seats)))
        to_act = None if felt.revealing else felt.round.to_act
        for index, seat in enumerate(seats):
            plate = QRectF(_SEATS.left(), _SEATS.top() + index * step, _SEATS.width(), step * 0.9)
            draw_seat_plate(
                painter, plate, seat.who, felt.credits_of(seat.id), active=seat.id == to_act
            )
        rest = room.adjusted(0, len(seats) * step + 2, -_SEATS.width() + 52, 0)
        if rest.height() > 52:
            painter.fillPath(rounded(rest, 26), theme.RAISED)

    def _paint_lines(self, painter: QPainter) -> None:
        painter.fillPath(rounded(_STRIP, 28), theme.PANEL)
        if not (lines := self.lines()):
            draw_occasion(painter, _STRIP.adjusted(28, 14, -28, -14), theme.DIM, theme.PANEL)
            return
        rows, inside = min(2, len(lines)), _STRIP.adjusted(28, 5, -8, -5)
        if _STRIP.contains(code := self._code_area()):
            inside.setRight(code.left())
        width, height = inside.width() / ceil(len(lines) / rows), inside.height() / rows
        font = theme.display_font(48 if rows == 1 else 30, capitals=False)
        for index, (text, colour) in enumerate(lines):
            column, row = divmod(index, rows)
            cell = QRectF(
                inside.left() + column * width, inside.top() + row * height, width - 20, height
            )
            draw_text(painter, cell, text, font, colour, LEFT, shrink=0.6)
