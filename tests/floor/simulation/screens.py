"""Reading the staff's screens, and passing on to the model what they say."""

from collections import Counter, defaultdict

from risa_desktop.floor.bank.tables.disputes import Notices
from tests.floor.simulation.model import Listed

# A notice's code: the part of `Listed` that it adds to, and how much.
NOTICES = {
    "claim_borne": ("borne", lambda said: said["credits"]),
    "claim_repaid": ("borne", lambda said: -said["credits"]),
    "winnings_spent": ("borne", lambda said: said["credits"]),
    "shortfall": ("borne", lambda said: said["credits"]),
    "recovery_borne": ("borne", lambda said: said["credits"]),
    "recovery_repaid": ("borne", lambda said: -said["credits"]),
    "pack_twice": ("door", lambda said: said["borne"]),
    "explained": ("restore", lambda said: -said["credits"]),
    "unexplained": ("restore", lambda said: said["credits"]),
}


def listed_for_the_cashier(bank):
    listed = defaultdict(Listed)
    for notice in bank.ask(Notices(100_000)):
        if notice.text.code in NOTICES:
            part, credits = NOTICES[notice.text.code]
            of_guest = listed[notice.guest]
            setattr(of_guest, part, getattr(of_guest, part) + credits(notice.text.values))
    return listed


class TableScreen:
    """What the croupier of one station has seen."""

    def __init__(self, simulation, station_id):
        self._simulation, self._model, self._id = simulation, simulation.model, station_id
        self.games = []  # that anyone has sat at here
        self.guest_at = {}  # by sitting; None for a walk-up player
        self.paid = {}  # the game of each round that stands
        self.disputed = set()  # paid rounds that someone has set out to change
        self._live = {}  # by game

    def read(self, station):
        self.read_rounds(station)
        if station.status.state == "online" and not station.table.events_waiting:
            self._model.heard(self._id)

    def read_rounds(self, station):
        for game in self.games:
            self.read_game(station, station.table.view(game))
        for game in sorted({self.paid[round_id] for round_id in self.disputed}):
            for past in station.table.past_rounds(game):
                if past.id in self.disputed and past.status == "voided":
                    self._stands(past.id, {})
                    self._forget(past.id)

    def read_game(self, station, view):
        for seat in view.seats:
            if seat.id not in self.guest_at:
                self.guest_at[seat.id] = self._simulation.guest_in(seat)
                if seat.has_wallet:
                    self._model.seated(self.guest_at[seat.id], seat.credits)
        if view.round.correcting:
            return
        last, ended = self._live.get(view.game), view.previous
        self._live[view.game] = view.round.id
        if any(self.paid[round_id] == view.game for round_id in self.disputed):
            self._read_corrections(station, view.game)
        if ended and ended.status == "paid" and ended.id not in self._simulation.reported:
            self._note_paid(ended, view.game)
        if last and last != view.round.id and last not in self._simulation.reported:
            self._stands(last, {})
        if view.round.id:
            self._stands(view.round.id, {p: -book.staked for p, book in view.round.books.items()})

    def _read_corrections(self, station, game):
        """They stand among the past rounds, in the place of those that they correct."""
        for past in reversed(station.table.past_rounds(game)):
            if past.corrects in self.disputed and past.id not in self._simulation.reported:
                self._model.corrected(past.corrects, past.id)
                self._forget(past.corrects)
                self._simulation.seen["corrections"] += 1
                self._note_paid(past, game)
                if past.status != "paid":
                    self.disputed.add(past.id)

    def _note_paid(self, played, game):
        self._simulation.reported.add(played.id)
        self.paid[played.id] = game
        self._stands(played.id, {player: book.net for player, book in played.books.items()})

    def _stands(self, round_id, by_sitting):
        nets = Counter()
        for sitting, net in by_sitting.items():
            if guest := self.guest_at.get(sitting):
                nets[guest] += net
        self._model.round_stands(self._id, round_id, nets)

    def _forget(self, round_id):
        del self.paid[round_id]
        self.disputed.remove(round_id)
