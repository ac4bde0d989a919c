"""A table at which guests serve themselves, and the one guest for whom its laptop acts."""

from contextlib import suppress
from typing import TYPE_CHECKING

from risa_desktop.floor.preferences import KIOSK, SELF_SERVICE
from risa_desktop.floor.station.station import Station
from risa_desktop.laptop.lock import chosen_games
from risa_desktop.laptop.phone_host import PhoneHost
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.game import HOUSE

if TYPE_CHECKING:
    from risa_desktop.laptop.guests_laptop import GuestsLaptop


class SelfService:
    """Properties never wait. The methods do, so they belong on the worker's lane for moves."""

    def __init__(self, station: Station, phones: PhoneHost) -> None:
        self.visited = False  # by staff, who have given the PIN. A restart ends a visit
        self._station, self._phones = station, phones
        self._laptop: GuestsLaptop | None = None

    @property
    def game(self) -> str:
        """Nothing at a croupier's table."""
        game = SELF_SERVICE.read(self._station.preferences)
        return game if game in GAMES else ""

    @property
    def for_guests(self) -> bool:
        """The window shows none of the staff's pages."""
        return bool(self.game) and not self.visited

    @property
    def laptop(self) -> "GuestsLaptop":
        """It outlives the pages, so a new language or size does not lose the guest."""
        from risa_desktop.laptop.guests_laptop import GuestsLaptop

        if self._laptop is None:
            self._laptop = GuestsLaptop(self._station, self._phones, self.game)
        return self._laptop

    def switch_on(self, game: str, *, kiosk: bool = False) -> None:
        from risa_desktop.network.phones.games import phone_game

        station, table = self._station, self._station.table
        if not station.guard.has_pin:
            raise Refused(
                "needs_pin", "Set the organiser's PIN first. It keeps guests off the staff's pages."
            )
        station.guard.require()
        if set(table.games_by_sitting().values()) - {game}:
            raise Refused(
                "guests_elsewhere", "Guests sit at another game here. Let them leave first."
            )
        if table.view(game).round.books:
            raise Refused("round_going_on", "A round is going on. Finish it first.")
        self._prepare(game)
        if "open_hands" in GAMES[game].table_settings:  # or only those with phones could play
            table.choose(game, "open_hands", True)
        elif phone_game(game).secrets:
            with suppress(Refused):  # one guest at a time can still play with holograms
                self._phones.switch_on()
        self._phones.choose(self_seating=True)
        if kiosk:
            KIOSK.write(station.preferences, True)
        SELF_SERVICE.write(station.preferences, game)
        self._turn_to_guests()

    def switch_off(self) -> None:
        self._station.guard.require()
        SELF_SERVICE.write(self._station.preferences, "")
        self._stop()
        self._station.calls.withdraw("stuck", "battery")
        self.visited = False

    def admit_staff(self) -> None:
        """The table's clocks stand still during the visit, which also answers its calls."""
        self._station.guard.require()
        self.visited = True
        self._stop()
        self._station.calls.withdraw("question", "dispute", "chips", "laptop", "stuck")

    def hand_back(self) -> None:
        self._prepare(self.game)
        self._turn_to_guests()

    def leave_unattended(self) -> None:
        """Staff have walked off. A table that they left unfit calls them back by itself."""
        with suppress(Refused):
            self._prepare(self.game)
        self._turn_to_guests()

    def _prepare(self, game: str) -> None:
        table = self._station.table
        view = table.view(game)
        if game not in games_without_croupier(self._station):
            raise Refused("needs_croupier", "This game cannot be played without a croupier.")
        if not all(seat.has_wallet for seat in view.seats):
            raise Refused(
                "chips_at_table", "A player here has to be paid in chips. Let them leave first."
            )
        if HOUSE in view.round.books:
            raise Refused("round_going_on", "A round is going on. Finish it first.")
        if view.round.mode != "screen" or view.round.correcting:
            table.set_mode(game, "screen")

    def _turn_to_guests(self) -> None:
        self._station.guard.lock()
        self._stop()
        self.visited = False

    def _stop(self) -> None:
        if laptop := self._laptop:
            self._laptop = None
            laptop.close()


def games_without_croupier(station: Station) -> list[str]:
    """Of this station's. It waits for the table."""
    from risa_desktop.network.phones.unattended.games import ROUTINES

    def fits(game: str) -> bool:
        settings = station.table.view(game).round.settings
        free = getattr(getattr(settings, "attraction", None), "free", False)  # prizes for nothing
        return "screen" in GAMES[game].modes_under(settings) and not free

    return [game for game in chosen_games(station) if game in ROUTINES and fits(game)]
