"""The laptop of a self-service table. It is a phone that belongs to whoever scanned last."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from risa_desktop.floor.bank.link import Unreachable
from risa_desktop.floor.station.station import Station
from risa_desktop.floor.table.playing import stale
from risa_desktop.floor.table_view import AnyTableView, SeatView
from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.network.phones.games import phone_game
from risa_desktop.network.phones.links import page_at
from risa_desktop.network.phones.phone_table import PhoneTable
from risa_desktop.network.phones.scene import Clock, Errand, Scene, Tap
from risa_desktop.network.phones.seat_keys import SeatKeys
from risa_desktop.network.phones.unattended.dealer import Dealer
from risa_desktop.phrase import Phrase
from risa_desktop.refusal import Refused
from risa_desktop.rules.game import is_guest
from risa_desktop.words import tr

STAKE_SECONDS = 15  # from a scan, in which a stake can be put down. No touch lengthens them
HOLD_SECONDS = 15  # without a touch, after which the laptop wants the badge again
RESULT_SECONDS = 12  # at least, once a round that kept the guest waiting is over

Lapse = Literal["", "round", "time"]
"""Why a scan is good for no further stake: its round is over, or its time is."""


class Timer(NamedTuple):
    left: float  # seconds
    seconds: float  # in all


@dataclass(frozen=True)
class Guest:
    """The one for whom the laptop acts."""

    seat: SeatView
    scene: Scene
    clock: Timer | None  # the scene's
    forfeit: int  # what leaving now would cost
    by_phone: bool  # others hold hidden cards too, so the scene has neither cards nor moves
    has_phone: bool
    link: str  # gives the seat to a phone, if it has none yet
    lapse: Lapse  # they could enter a round, if they showed their badge again


@dataclass(frozen=True)
class Sight:
    """All that the guests' page shows."""

    table: AnyTableView  # a spectator's
    guest: Guest | None
    shut: Phrase | None  # why nobody can sit down
    turn: Timer | None
    countdown: Timer | None
    countdown_label: str  # marked with `later`
    ready: frozenset[str]
    going: Mapping[str, float]  # by sitting, the seconds until it is sent home
    on_phones: frozenset[str]


@dataclass
class _Hold:
    sitting: str
    scan: int
    turn: str  # the state of the round in which they scanned
    follows: str | None  # the round before the one that this scan is good for
    opened: float  # when their time to stake began
    touched: float


class GuestsLaptop:
    """`let_go` and `touch` never wait. `seat` waits for the bank, and the rest for the table."""

    def __init__(self, station: Station, phones: PhoneHost, game: str) -> None:
        self.game = game
        self.is_blind = False  # its camera has failed
        self._station, self._table, self._phones = station, station.table, phones
        self._without_server = PhoneTable(station, SeatKeys(None))
        self._in_use = self._without_server
        self._hold: _Hold | None = None
        self._scans = 0
        self._touched = self._closed = False

    def let_go(self) -> int:
        """Act for nobody from now on. Gives the number that the next `take` has to show."""
        self._scans += 1
        return self._scans

    def touch(self) -> None:
        self._touched = True

    def find(self, badge: str) -> str | None:
        """The sitting of a guest who needs nothing from the bank."""
        seat = self._table.find_seat(badge=badge)
        if not (seat and seat.guest and seat.game == self.game):
            return None
        return None if seat.wallet_was_filled and not self._shut() else seat.id

    def seat(self, badge: str) -> str:
        if (shut := self._shut()) and shut.code != "bank_away_seats":
            raise Refused.of(shut)
        self._table.suspense.wait()  # a seat takes the whole journal to the bank
        try:
            return self._station.sit(self.game, badge=badge)
        except Unreachable as silence:
            raise _bank_away() from silence

    def take(self, sitting: str, scan: int) -> None:
        """Act for this guest, unless somebody has scanned since."""
        with self._serving().lock:
            dealer = self._dealer()
            dealer.welcome(sitting)
            view, now = self._table.view(self.game), dealer.clocks.now()
            if len(view.seats) == 1:  # nobody waits for them
                dealer.restart_turn(sitting)
            if scan == self._scans:
                self._hold = _Hold(sitting, scan, view.round.turn, _last_round(view), now, now)

    def tap(self, sitting: str, tap: Tap) -> None:
        with (phones := self._acting_for(sitting)).lock:
            if tap.move in phones.entries_at(sitting):
                self._require_fresh_scan()
            phones.tap_at(sitting, tap)

    def run_errand(self, sitting: str, errand: Errand) -> None:
        with (phones := self._acting_for(sitting)).lock:
            if errand == "ready" and not self._dealer().routine.by_stake:
                self._require_fresh_scan()
            phones.run_errand_at(sitting, errand)

    def done(self, sitting: str) -> int | None:
        """Gives the credits that have gone home, or None if they follow after the round."""
        with self._acting_for(sitting).lock:
            self._hold, view = None, self._table.view(self.game)
            if (seat := view.seat(sitting)) is None:
                raise stale()
            return self._dealer().send_home(seat)

    def look(self) -> Sight:
        """Also does what is due, so ask several times a second."""
        phones = self._serving()
        with phones.lock:
            dealer, clocks = self._dealer(), phones.clocks
            self._note_touch(dealer)
            hold = self._hold
            dealer.at_laptop = hold.sitting if hold and hold.scan == self._scans else None
            phones.tick()
            view = self._table.view(self.game)
            stuck = self.is_blind or bool(self._unfit(view)) or dealer.is_stuck(view)
            self._station.calls.call_while("stuck", stuck)
            seats = [seat.id for seat in view.seats]
            turn, countdown = (
                clock and Timer(clocks.left(clock), clock.seconds)
                for clock in (clocks.get("turn", self.game), clocks.get("countdown", self.game))
            )
            farewells = {each: clocks.get("farewell", each) for each in seats}
            return Sight(
                view,
                self._guest(phones, dealer, view),
                self._shut(view),
                turn,
                countdown,
                dealer.routine.countdown,
                frozenset(dealer.ready),
                {each: clocks.left(clock) for each, clock in farewells.items() if clock},
                frozenset(filter(dealer.has_phone, seats)),
            )

    def close(self) -> None:
        self._closed = True
        self.let_go()
        self._in_use.do_without_croupier("")

    def _serving(self) -> PhoneTable:
        """The phones' own table while they are served, so that both keep one clock."""
        if self._closed:
            raise stale()
        server = self._phones.server
        before, self._in_use = self._in_use, server.table if server else self._without_server
        if before is not self._in_use:
            before.do_without_croupier("")
        if self._in_use.dealer is None:
            self._in_use.do_without_croupier(self.game)
        return self._in_use

    def _dealer(self) -> Dealer:
        assert self._in_use.dealer
        return self._in_use.dealer

    def _note_touch(self, dealer: Dealer) -> None:
        touched, self._touched = self._touched, False
        view = self._table.view(self.game) if touched else None
        if view and (hold := self._holding(dealer, view)):
            if self._lapse(hold, view) and hold.sitting not in view.round.books:
                return  # it may be the next person's, and must not keep this guest seated
            hold.touched = dealer.clocks.now()
            dealer.note(hold.sitting)
            if len(view.seats) == 1 and not dealer.routine.raises:
                dealer.restart_turn(hold.sitting)

    def _acting_for(self, sitting: str) -> PhoneTable:
        phones = self._serving()
        with phones.lock:
            dealer, view = self._dealer(), self._table.view(self.game)
            hold = self._holding(dealer, view)
            if hold is None or hold.sitting != sitting:
                raise _scan_first()
            hold.touched = dealer.clocks.now()
        return phones

    def _require_fresh_scan(self) -> None:
        if self._hold is None or self._lapse(self._hold, self._table.view(self.game)):
            raise _scan_first()

    def _lapse(self, hold: _Hold, view: AnyTableView) -> Lapse:
        if hold.follows != _last_round(view):
            return "round"
        return "time" if self._dealer().clocks.now() - hold.opened >= STAKE_SECONDS else ""

    def _holding(self, dealer: Dealer, view: AnyTableView) -> _Hold | None:
        if (hold := self._hold) is None:
            return None
        seat, live = view.seat(hold.sitting), view.round
        another = live.to_act not in (None, hold.sitting) and is_guest(live.to_act or "")
        if hold.follows and self._table.suspense.hides(self.game, hold.follows):
            hold.opened = hold.touched = dealer.clocks.now()  # nobody can stake during a reveal
        left = self._hold_left(dealer, view, hold)
        away = seat is None or seat.sitting_out or seat.badge_ended or left == 0
        if away or hold.scan != self._scans or (another and live.turn != hold.turn):
            self._hold = None
        return self._hold

    def _hold_left(self, dealer: Dealer, view: AnyTableView, hold: _Hold) -> float | None:
        left = HOLD_SECONDS - (dealer.clocks.now() - hold.touched)
        if dealer.has_phone(hold.sitting) and view.round.to_act != hold.sitting:
            return max(0, left)
        if dealer.needs_phone(view, hold.sitting):  # it shows a code, and takes no stake
            return max(0, left + HOLD_SECONDS)
        free = dealer.attendance.free_for(hold.sitting)
        return None if free is None else max(0, left, RESULT_SECONDS - free)

    def _guest(self, phones: PhoneTable, dealer: Dealer, view: AnyTableView) -> Guest | None:
        hold = self._holding(dealer, view)
        seat = view.seat(hold.sitting) if hold else None
        scene = phones.scene_at(seat.id) if seat else None
        if not (hold and seat and scene):
            return None
        if by_phone := dealer.needs_phone(view, seat.id):
            scene = Scene("", clock=scene.clock)
        lapse = self._lapse(hold, view)
        if lapse and not _withhold_stakes(phones, dealer, seat, scene):
            lapse = ""
        # Open hands lie on the felt, and a hand that is over may have been folded unseen.
        hidden = dealer.hides_cards(view) and dealer.under_way(view)
        if scene.felt and phone_game(self.game).secrets and not hidden:
            scene.felt.hand = ()
        due = view.seat(view.round.to_act)
        if due and due is not seat and not (due.leaving or dealer.has_phone(due.id)):
            told = tr("It is {name}'s turn, so let them show their badge.", name=due.who.title)
            scene.news = (*scene.news, told)
            if by_phone and scene.clock:  # the code leaves no room for news
                label = tr("{name}, show your badge", name=due.who.title)
                scene.clock = Clock(scene.clock.id, label, own=False)
        elif seat.stakes and seat.in_play and not dealer.hides_cards(view):
            scene.news = (*scene.news, tr("The next guest shows their badge first."))
        clock = phones.clocks.by_id(scene.clock.id) if scene.clock else None
        return Guest(
            seat,
            scene,
            clock and Timer(phones.clocks.left(clock), clock.seconds),
            dealer.forfeit(view, seat),
            by_phone,
            dealer.has_phone(seat.id),
            self._link(seat.id) if by_phone else "",
            lapse,
        )

    def _link(self, sitting: str) -> str:
        server = self._phones.server
        code = server.keys.code_for(sitting) if server else None
        address = next(iter(server.addresses()), None) if server and code else None
        return f"{page_at(*address)}#{code}" if address else ""

    def _unfit(self, view: AnyTableView) -> Refused | None:
        station = self._station
        gone = self.game not in station.rules.on_offer
        unattended = view.round.mode != "screen" or view.round.correcting
        if gone or unattended or not station.guard.has_pin:
            return Refused("needs_staff", "This table needs a member of staff, and has called one.")
        return None

    def _shut(self, view: AnyTableView | None = None) -> Phrase | None:
        view, station = view or self._table.view(self.game), self._station
        if not self._table.may_begin(self.game):
            return Refused("night_over", "Play is over for tonight. Thank you for playing!").refusal
        away = station.bank is None and station.status.state in ("offline", "refused")
        refused = self._unfit(view) or (_bank_away() if away else None)
        return refused.refusal if refused else None


def _withhold_stakes(phones: PhoneTable, dealer: Dealer, seat: SeatView, scene: Scene) -> bool:
    """Takes all staking out of the scene. True if that keeps the guest out of a round."""
    entries, offered = phones.entries_at(seat.id), scene.choices
    scene.choices = tuple(choice for choice in offered if choice.move not in entries)
    withheld = scene.choices != offered
    if seat.in_play or seat.id in dealer.ready:
        if withheld:
            scene.news = (*scene.news, tr("To change your stake, show your badge again."))
        return False
    withheld |= any(action.errand == "ready" for action in scene.actions)
    scene.actions = ()
    if withheld:
        scene.advice = ""  # it would speak of buttons that are not there
    return withheld


def _last_round(view: AnyTableView) -> str | None:
    return view.previous.id if view.previous else None


def _scan_first() -> Refused:
    return Refused("scan_first", "Show your badge first.")


def _bank_away() -> Refused:
    return Refused(
        "bank_away_seats",
        "This table cannot reach the bank just now, so nobody new can sit down. "
        "All credits are safe, and those who are seated play on.",
    )
