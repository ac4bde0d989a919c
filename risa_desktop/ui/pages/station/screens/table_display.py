"""The table as the guests see it. It asks only for a spectator's view, which has no secrets."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QResizeEvent, QShowEvent

from risa_desktop.floor.changes import Topic
from risa_desktop.floor.moments import invitation_of, moment_of
from risa_desktop.floor.table_view import AnyTableView
from risa_desktop.laptop.phone_host import Invitation
from risa_desktop.laptop.preferences import DISPLAYED_GAME, TABLE_DISPLAY
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.story import Moment
from risa_desktop.ui.games import game_screen
from risa_desktop.ui.kit.services import Services
from risa_desktop.ui.pages.station.screens import table_column
from risa_desktop.ui.pages.station.screens.guest_window import STAGE, GuestWindow
from risa_desktop.ui.pages.station.screens.headings import draw_announcement, draw_occasion
from risa_desktop.ui.pages.station.screens.table_column import COLUMN, Row
from risa_desktop.ui.pages.station.screens.table_headline import BAND, paint_headline
from risa_desktop.ui.parts import theme
from risa_desktop.ui.parts.paint import around
from risa_desktop.ui.parts.qr import draw_qr_card
from risa_desktop.ui.parts.seat import name_of
from risa_desktop.ui.table.felt import AnyFelt, state_name
from risa_desktop.ui.table.idle import IdleScreen
from risa_desktop.ui.table.phones.turn_clock import Clock
from risa_desktop.ui.table.public_time import PublicTime
from risa_desktop.words import language, tr

FOLLOW = ""
_FELT = QRectF(8, 142, 992, 572)
_ANNOUNCEMENT = QRectF(8, 144, 992, 76)
PAGE_MS, _LOOK_MS = 3500, 200
_LEAST_PAGES = 3  # a result stays for the time of so many, before the next round is called


class TableDisplay(GuestWindow):
    preference = TABLE_DISPLAY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.chosen = DISPLAYED_GAME.read(services.station.preferences)
        self.felt: AnyFelt | None = None
        self.idle: IdleScreen | None = None
        self.clock: Clock | None = None
        self._game = next(iter(GAMES))
        self._language = language()
        self._invitation: Invitation | None = None
        self._announcement = ""
        self._revealed: tuple[str, object] = "", None  # by the croupier's felt, last
        self._result: tuple[str, object] | None = None  # in `_pages`: its round and fates
        self._pages: list[list[Row]] = []
        self._turned = 0  # pages, since that result
        self._paging = QTimer(self, interval=PAGE_MS)
        self._paging.timeout.connect(self.turn_page)
        self._looks = QTimer(self, interval=_LOOK_MS)
        self._looks.timeout.connect(self._look_at_clock)
        services.invited.connect(self._invite)
        services.page_shown.connect(self._follow)
        services.changed.connect(self._station_changed)
        services.revealed.connect(self._catch_up)

    def choose(self, game: str) -> None:
        """One game, or `FOLLOW` for whichever the croupier has open."""
        self.chosen = game
        self.services.remember(DISPLAYED_GAME, game)
        self._follow()

    def headline(self) -> Moment | None:
        if invitation := self._invitation:
            text = tr("{name}: scan this with your phone", name=name_of(invitation.who))
            return Moment("playing", text)
        if (felt := self.felt) is None:
            return None
        stale = felt.result and felt.table.shown.status == "paid" and self._result_was_seen
        return moment_of(felt.table, felt.table.round) if stale else felt.moment

    def listed(self) -> list[Row]:
        """The page of a result that the column shows. It outlasts the round until all were seen."""
        felt = self.felt
        if not (felt and self._pages) or (felt.revealing and felt.table.shown.status == "paid"):
            return []
        if self._result_was_seen and not (felt.result and felt.shows_seats):
            return []
        return self._pages[self._turned % len(self._pages)]

    def paint(self, painter: QPainter) -> None:
        felt, moment = self.felt, self.headline()
        if felt and self._spinning:
            return
        if moment:
            who = felt.who(moment.player) if felt and moment.player else None
            paint_headline(painter, moment, who, self.clock)
        else:
            draw_occasion(painter, BAND.adjusted(48, 16, -48, -16), theme.DIM, theme.SPACE)
        if invitation := self._invitation:
            side = self._room().height() - 20
            draw_qr_card(painter, around(self._room().center(), side, side), invitation.link)
        if felt:
            self._paint_column(painter, felt)
        if self._announcement:
            draw_announcement(painter, _ANNOUNCEMENT, self._announcement)

    def showEvent(self, event: QShowEvent) -> None:
        self.setWindowTitle(tr("Table display"))
        self._paging.start()
        self._looks.start()
        self._follow()
        self._load()

    def hideEvent(self, event: QHideEvent) -> None:
        self._paging.stop()
        self._looks.stop()
        self._drop_felt()  # or it would act out, on its return, what happened meanwhile

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_felt()

    @property
    def _spinning(self) -> bool:
        return bool(self.felt and self.felt.close_up and not self._invitation)

    @property
    def _result_was_seen(self) -> bool:
        return self._turned >= max(_LEAST_PAGES, len(self._pages))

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
        if self.felt:
            self.felt.has_croupier = self.services.phones.has_croupier
            self.felt.show_table(view)
            self._catch_up(*self._revealed)
            return
        screen = game_screen(view.game)
        self.felt = felt = screen.felt()
        felt.on_display, felt.has_croupier = True, self.services.phones.has_croupier
        felt.setParent(self)
        felt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        felt.told.connect(self._take_result)
        felt.told.connect(self._place_felt)
        PublicTime(felt, view.game, self.services.station.table.suspense)
        self.idle = IdleScreen(self, felt, self.services.phones, at_once=True)
        felt.show_table(view)
        if screen.mirror:
            screen.mirror(self.services, view.game, felt)

    def _catch_up(self, game: str, state: object) -> None:
        """The croupier has skipped a reveal, perhaps before it had even come here."""
        self._revealed = game, state
        if self.felt and self._revealed == (self._game, state_name(self.felt.table.shown)):
            self.felt.catch_up()

    def _take_result(self) -> None:
        if (felt := self.felt) is None:
            return
        last = felt.known.previous
        if result := felt.result:
            rows = [Row(felt.who(fate.player), fate) for fate in result.fates]
            if self._result != (named := (felt.table.shown.id, result.fates)):
                self._result, self._pages, self._turned = named, table_column.pages_of(rows), 0
                self._paging.start()
        elif not (last and last.status == "paid" and self._result and self._result[0] == last.id):
            self._result, self._pages = None, []  # it was taken back or voided

    def turn_page(self) -> None:
        self._turned += 1
        self.redraw(COLUMN)
        self.redraw(BAND)

    def _look_at_clock(self) -> None:
        felt, server, clock = self.felt, self.services.phones.server, None
        if felt and server and not felt.revealing:
            turn = server.turn_clock(self._game)
            running = turn if turn and turn.player == felt.round.to_act else None
            if running := running or server.countdown(self._game):
                clock = Clock(running.left, running.seconds)
        if clock != self.clock:
            self.clock = clock
            self.redraw(BAND)

    def _drop_felt(self) -> None:
        for widget in filter(None, (self.felt, self.idle)):
            widget.hide()
            widget.deleteLater()
        self.felt, self.idle, self._result, self._pages = None, None, None, []

    def _room(self) -> QRectF:
        """For the felt, which gives way to an announcement."""
        return _FELT.adjusted(0, _ANNOUNCEMENT.height() + 8 if self._announcement else 0, 0, 0)

    def _place_felt(self) -> None:
        if self.felt:
            room = STAGE if self._spinning else self._room()
            self.felt.setGeometry(self.to_widget().mapRect(room).toRect())
            self.felt.setVisible(not self._invitation)
        if self.idle:
            self.idle.keep_away(bool(self._invitation or self._announcement))
        self.update()

    def _paint_column(self, painter: QPainter, felt: AnyFelt) -> None:
        link = "" if self._invitation else self.services.phones.table_link
        table_column.paint_frame(painter, felt, link)
        if felt.step and (chances := felt.step.moment.chances):
            table_column.paint_chances(painter, felt, chances)
            return
        top, pages = table_column.TOP, self._pages
        if self.listed():
            caption = tr("Result, less the stake") if felt.result else tr("The round before")
            if felt.result and GAMES[self._game].gives_coupons:  # nothing is staked
                caption = tr("Result")
            painter.setOpacity(1 if felt.result else 0.55)  # or it is taken for this round's
            top = table_column.paint_page(painter, caption, pages, self._turned % len(pages))
            painter.setOpacity(1)
        if felt.table.seats and not felt.shows_seats:
            table_column.paint_seats(painter, felt, self._turned, top)
        else:
            table_column.paint_pitch(painter, invitation_of(felt.table).detail, top)
