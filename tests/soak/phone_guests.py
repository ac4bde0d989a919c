"""Guests of the whole-night rehearsal who join once, and then seat themselves and bet by phone."""

import threading
from contextlib import closing, suppress
from random import Random

import httpx

from risa_desktop.floor.bank.guests.guests import GetGuest
from risa_desktop.floor.bank.guests.packs import Register
from risa_desktop.floor.bank.guests.passes import StripCodes
from risa_desktop.floor.bank.guests.wallets import CorrectBalance
from risa_desktop.floor.folder import Folder
from risa_desktop.floor.station.opening import open_bank, open_table_database
from risa_desktop.words import number
from tests.loopback import eventually
from tests.phones import PassPhone

_CREDITS = 900


class PhoneGuests:
    def __init__(self, bank_folder, table_folder, home, count, seed):
        self.bets = self.sittings = 0
        self._rng, self._phones, self._seats = Random(seed), {}, {}
        with open_table_database(Folder(table_folder)) as (_, identity):
            self._table_code = identity.terms.table_code
        with open_bank(bank_folder) as bank:
            for place in range(count):
                card = bank.ask(GetGuest(bank.ask(Register(f"Phone {place}"))))
                bank.ask(CorrectBalance(card.id, _CREDITS, "to last the night"))
                self._phones[card.id] = phone = PassPhone("{}:{}".format(*home))
                phone.join(*bank.ask(StripCodes((card.badge,)))).raise_for_status()
        self._stop, self._thread = threading.Event(), threading.Thread(target=self._play)
        self._thread.start()

    def check(self):
        assert self._thread.is_alive()

    def stop(self):
        self._stop.set()
        self._thread.join()

    def close(self):
        self.stop()
        for phone in (*self._phones.values(), *self._seats.values()):
            phone.close()

    def audit(self, cards):
        """The passes that the first bank gave still open the wallets."""
        for card in cards:
            if phone := self._phones.get(card.id):
                due = number(card.credits)
                eventually(lambda phone=phone, due=due: phone.home()["wallet"]["credits"] == due)
        return {"sittings by phone": self.sittings, "bets by phone": self.bets}

    def _play(self):
        while not self._stop.wait(0.25):
            with suppress(httpx.HTTPError):  # the bank is away, or the table has yet to tell it
                self._act(self._rng.choice(list(self._phones)))

    def _act(self, guest):
        if guest not in self._seats:
            self._seats[guest] = self._phones[guest].sit(self._table_code)
            self.sittings += bool(self._seats[guest].answer.get("key"))
        seat = self._seats[guest]
        answer = seat.get("/scene")
        scene = answer.json()["scene"] if answer.is_success else {}
        if "me" not in scene or self._rng.random() < 0.1:
            with closing(self._seats.pop(guest)):
                seat.errand("leave")
            return
        for choice in scene.get("choices", ()):
            if choice["label"] == "Bet {n}":
                spot = self._rng.choice(["red", "black"])
                tap = {"ticket": scene["ticket"], "move": choice["move"], "amount": 5, "spot": spot}
                self.bets += seat.send_tap(tap).is_success
                return
