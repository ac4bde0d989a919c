"""Whatever is done at a laptop, in whatever order, credits only move."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from sqlalchemy import select

from risa_desktop.floor.bank.guests.guests import FindGuests
from risa_desktop.floor.bank.guests.packs import IssuePack
from risa_desktop.floor.bank.guests.wallets import CorrectBalance, DrawChips, HandInChips
from risa_desktop.floor.station.opening import open_station
from risa_desktop.office.verify.verify import verify
from risa_desktop.refusal import Refused
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.wallet import accounts, schema
from tests.evenings import register, seeded

games = st.sampled_from(["roulette", "blackjack", "dice", "draw", "holdem", "rings", "darts"])
picks = st.integers(0, 11)
amounts = st.integers(-2, 60)


class Laptop(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10**6), game=games, real=st.booleans())
    def open(self, seed, game, real):
        self.folder, self.surroundings, self.game = TemporaryDirectory(), seeded(seed), game
        self.station = open_station(Path(self.folder.name), surroundings=self.surroundings)
        self.guests = [register(self.station, name) for name in "ABC"]
        self.table.set_mode(game, "real" if real else GAMES[game].modes[0])
        for pick in range(3):
            self.sit(pick, None)

    @property
    def table(self):
        return self.station.table

    def seat(self, pick):
        seats = [seat for game in GAMES for seat in self.table.view(game).seats]
        return seats[pick % len(seats)].id if seats else "nobody"

    def past_round(self, pick):
        ids = [past.id for past in self.table.past_rounds(self.game)]
        return [*ids, self.table.view(self.game).round.id][pick % (len(ids) + 1)]

    @rule(pick=picks, game=st.none() | games)
    def sit(self, pick, game):
        with suppress(Refused):
            self.station.sit(game or self.game, badge=self.guests[pick % 3].badge)

    @rule(moves=st.integers(1, 30))
    def play(self, moves):
        with suppress(Refused):
            for _ in range(moves):
                view = self.table.view(self.game)
                if view.round.status == "due":
                    self.table.pay(self.game)
                    continue
                state, players = self.table.current_round(self.game).state, view.seats
                chance = self.surroundings.chance
                if move := GAMES[self.game].simulate(state, [s.player for s in players], chance):
                    self.table.play(self.game, move)

    @rule(pick=picks, amount=amounts, what=st.integers(0, 4))
    def at_the_seat(self, pick, amount, what):
        table, seat = self.table, self.seat(pick)
        with suppress(Refused):
            [
                lambda: table.buy_in(seat, amount),
                lambda: table.cash_out(seat, amount),
                lambda: table.leave(seat),
                lambda: table.leave(seat, with_chips=True),
                lambda: table.walk_up(self.game, amount),
            ][what]()

    @rule(pick=picks, what=st.integers(0, 3))
    def mend(self, pick, what):
        with suppress(Refused):
            [
                lambda: self.table.take_back(self.game),
                lambda: self.table.void(self.past_round(pick), "mistake"),
                lambda: (self.table.correct(self.past_round(pick)), self.play(1 + pick)),
                lambda: self.table.cancel_correction(self.game),
            ][what]()

    @rule(pick=picks, amount=amounts, what=st.integers(0, 3))
    def at_the_cashier(self, pick, amount, what):
        guest = self.guests[pick % 3].id
        orders = DrawChips(guest, amount), HandInChips(guest, amount), IssuePack(guest)
        with suppress(Refused):
            self.station.ask((*orders, CorrectBalance(guest, -amount, "why"))[what])

    @rule()
    def restart(self):
        self.table.cancel_correction(self.game)
        before = self.table.view(self.game)
        self.station.close()
        self.station = open_station(Path(self.folder.name), surroundings=self.surroundings)
        after = self.table.view(self.game)
        assert (after.round.view, after.round.books) == (before.round.view, before.round.books)

    @invariant()
    def credits_are_constant_and_the_screens_show_them(self):
        assert self.station.sync(), self.station.status
        with self.station.bank.transaction() as transaction:
            balances = dict(transaction.db.execute(select(schema.accounts)).all())
        assert sum(balances.values()) == 0
        shown = {accounts.wallet(g.id): g.wallet for g in self.station.ask(FindGuests())}
        for game in GAMES:
            view = self.table.view(game)
            shown |= {accounts.seat(seat.id): seat.credits for seat in view.seats}
            balances.pop(accounts.pot(view.round.id), None)
        held = {a: n for a, n in balances.items() if accounts.kind_of(a) not in ("house", "chips")}
        if not self.table.view(self.game).round.correcting:
            assert {a: n for a, n in held.items() if n} == {a: n for a, n in shown.items() if n}

    def teardown(self):
        if hasattr(self, "station"):
            self.station.close()
            problems = verify(Path(self.folder.name)).problems
            self.folder.cleanup()
            assert problems == []


TestLaptop = Laptop.TestCase
TestLaptop.settings = settings(max_examples=15, stateful_step_count=25)
